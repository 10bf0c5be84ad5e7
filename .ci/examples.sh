# Sourced by steps that run the examples of a page. Sets $root, puts the program on the path, and moves to $work.

root=$PWD
PATH="$(dirname "$(realpath "${ORACLE:-target/release/glmm-oracle}")"):$PATH"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Writes each block of a page that names a file.
write_examples() {
    mkdir -p rust/tests rust/src
    awk '/^```/ { file = sub(/^```[a-z]+ file=/, "") ? $0 : ""; next } file { print > file }' "$1"
}

test_rust_without_gmp() (
    ln -s "$root" glmm-oracle
    cd rust
    touch src/lib.rs
    cp "$root/Cargo.lock" .
    { printf '[package]\nname = "example"\nedition = "2024"\n'; cat dependencies.toml; } > Cargo.toml
    cargo test --quiet --target-dir "$root/target/examples" | grep '^test result'
    if grep -q gmp-mpfr-sys Cargo.lock; then
        echo "without default features, the crate still needs GMP" >&2
        exit 1
    fi
)
