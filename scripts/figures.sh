#!/bin/sh
# Draws the pictures of the docs. Usage: sh scripts/figures.sh [folder], with glmm-oracle on the path.
set -eu
out=${1:-docs/img}
mkdir -p "$out"

glmm-oracle plot group --successes 1 --trials 1 --eta 0 --tau 4 --out "$out/group.svg"
glmm-oracle plot marginal --tau 1 --out "$out/marginal-tau-1.svg"
glmm-oracle plot marginal --tau 3 --out "$out/marginal-tau-3.svg"
glmm-oracle plot bias --x 0,1 --beta0 -2 --beta1 1 --tau 3 --out "$out/bias-rare.svg"
glmm-oracle plot bias --x 0,1 --beta0 1 --beta1 1 --tau 3 --out "$out/bias-common.svg"
