# Sourced by steps that need a copy of the checkout to work in. Sets $scratch, with the copy in $scratch/source.
# Their builds share one folder, which starts with the dependencies that are already built.

export CARGO_TARGET_DIR=$PWD/target/scratch
if [ ! -d "$CARGO_TARGET_DIR" ]; then
    mkdir -p "$CARGO_TARGET_DIR"
    find target -mindepth 1 -maxdepth 1 \( -name debug -o -name release \) -exec cp -a {} "$CARGO_TARGET_DIR" \;
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/source"
tar --create --exclude=./target --exclude=./.git --exclude=./.venv . | tar --extract --touch --directory "$scratch/source"
git -C "$scratch/source" init --quiet
git -C "$scratch/source" add --all
git -C "$scratch/source" -c user.name=CI -c user.email=ci@example.invalid commit --quiet --message Copy
