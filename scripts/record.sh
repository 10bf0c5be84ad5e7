#!/usr/bin/env bash
# Records the baselines of the built-in adapters, and rewrites the scoreboard. Read the diff before you commit it.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/tools.sh
[ -n "${ORACLE:-}" ] || cargo build --quiet --release --locked
python scripts/check_libraries.py --record "${ORACLE:-target/release/glmm-oracle}"
