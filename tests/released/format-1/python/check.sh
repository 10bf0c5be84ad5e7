#!/bin/sh
# The CI step. Extra arguments go to the check of the built-in corpus, and paths in them start from this
# folder, as in: sh check.sh --write-baseline baseline.csv
set -eu
cd "$(dirname "$0")"

# Your own cases. Their report goes to stderr, and a failure does not keep the rest from running.
status=0
glmm-oracle generate
glmm-oracle check --golden golden -- python3 adapter.py >&2 || status=$?

# The built-in corpus. Drop `--tag ordinary` for the hard and extreme cases too.
case " $*" in
*" --baseline"* | *" --write-baseline"*) ;;
*) if [ -f baseline.csv ]; then set -- --baseline baseline.csv "$@"; fi ;;
esac
glmm-oracle check --tag ordinary "$@" -- python3 adapter.py
if [ "$status" -ne 0 ]; then echo "The cases of spec/ failed: see the first report." >&2; fi
exit "$status"
