# Sourced at the top of the checkout. Installs what CI needs, and activates the Python environment.

if ! command -v micromamba > /dev/null; then
    echo "micromamba is not on the path. It installs the packages of .ci/conda.yml: see docs/install.md." >&2
    exit 1
fi
if ! cmp --silent .ci/conda.yml target/conda/conda.yml; then
    rm -rf target/conda
    micromamba create --quiet --yes --prefix "$PWD/target/conda" --file .ci/conda.yml
    cp .ci/conda.yml target/conda/
fi

packages=(m4 qemu-user r-base-core r-cran-{glmmtmb,hsaur3,jsonlite,lintr,lme4,mass,mlmrev,testthat,yaml})
if ! dpkg --status "${packages[@]}" > /dev/null 2>&1; then
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"
fi
{ cargo fmt --version && cargo clippy --version; } > /dev/null 2>&1 || rustup component add rustfmt clippy
python3 -m venv .venv
source .venv/bin/activate
pip install --quiet --requirement requirements-dev.txt
