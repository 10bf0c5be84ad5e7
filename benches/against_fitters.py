"""Time `fit` at 20 digits beside two fitters in double precision, on public data and one thread each.

    python benches/against_fitters.py [cbpp toenail Contraception guImmun grouseticks epil Mmmec]
    python benches/against_fitters.py --family poisson-log binomial-probit --method exact

The oracle's time is that of the whole command. For lme4's glmer and the `glmm` package, both with 25 quadrature
points, it is that of the fitting call alone, with the data in memory. Their estimates of tau are shown, since a
fitter may stop early; the oracle's is shown too.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import yaml

from timing import FAMILIES, LOGIT, POISSON, ROOT, arguments, measure, print_header, print_row

METHODS = ["exact", "laplace", "agq-25", "pql-ml", "pql-reml", "pql-mass", "glm"]
FISHER_METHODS = ["laplace-fisher", "agq-25-fisher"]
POINTS = 25
BINOMIAL_SETS = ["cbpp", "toenail", "Contraception", "guImmun"]
# The data that export_counts.R writes.
COUNT_FORMULAS = {
    "grouseticks": "TICKS ~ factor(YEAR) + scale(HEIGHT) + (1 | BROOD)",
    "epil": "y ~ lbase * trt + lage + V4 + (1 | subject)",
    "Mmmec": "deaths ~ uvb + offset(log(expected)) + (1 | region)",
}
ONE_THREAD = os.environ | dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS"], "1")


def fit_command(binary: Path, folder: Path, fit: dict[str, Any], family: str) -> list[object]:
    command: list[object] = [binary, "fit", folder / fit["data"], fit["formula"], "--digits", 20, "--jobs", 1]
    command += [] if family == LOGIT else ["--family", family]
    for column, levels in fit.get("levels", {}).items():
        command += ["--levels", f"{column}={','.join(levels)}"]
    return command + (["--success", fit["success"]] if "success" in fit else [])


def time_peer(folder: Path, *command: object) -> tuple[float, float]:
    """The seconds and the estimate of tau that a script prints."""
    seconds, tau = subprocess.check_output([*map(str, command), str(POINTS)], cwd=folder, env=ONE_THREAD).split()
    return float(seconds), float(tau)


def print_race(binary: Path, folder: Path, name: str, fit: dict[str, Any], family: str, methods: list[str]) -> None:
    command = fit_command(binary, folder, fit, family)
    exact, *others = [measure([*command, "--method", method]) for method in methods]
    output = subprocess.check_output([*map(str, command), "--method", "exact", "--format", "json"])
    tau = float(json.loads(output)["methods"]["exact"]["values"]["tau"])
    glmer = time_peer(folder, "Rscript", ROOT / "benches/glmer.R", name, fit["formula"], family)
    glmm = time_peer(folder, sys.executable, ROOT / "benches/time_glmm.py", "design.csv", family)
    ours, *peers = ["{:.3f} (tau {:.4f})".format(*each) for each in ((exact.seconds, tau), glmer, glmm)]
    rest = [f"{cost.seconds:.3f}" for cost in others]
    print_row(name, ours, *rest, f"{exact.megabytes:.0f}", *peers, f"{glmer[0] / exact.seconds:.1f}")


def main() -> None:
    spec = yaml.safe_load((ROOT / "scripts/public.yaml").read_text(encoding="utf-8"))
    binomial = {case["id"]: case["fit"] for case in spec["cases"]}
    counts = {name: {"data": f"{name}.csv", "formula": formula} for name, formula in COUNT_FORMULAS.items()}
    parser = arguments(__doc__)
    parser.add_argument("names", nargs="*", default=[*BINOMIAL_SETS, *counts])
    parser.add_argument("--family", nargs="+", choices=FAMILIES, default=FAMILIES)
    parser.add_argument("--method", nargs="+", choices=METHODS + FISHER_METHODS, default=METHODS)
    options = parser.parse_args()
    if unknown := set(options.names) - {*binomial, *counts}:
        parser.error(f"no data set is called {', '.join(sorted(unknown))}")
    methods = list(dict.fromkeys(["exact", *options.method]))

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for script in ("scripts/export_public.R", "benches/export_counts.R"):
            subprocess.run(["Rscript", ROOT / script, folder], check=True)
        for family in options.family:
            fits = counts if family == POISSON else binomial
            if names := [name for name in options.names if name in fits]:
                columns = [*methods, "MB, exact", "glmer", "glmm", "glmer / exact"]
                print_header(f"{family}: seconds, on one thread", "data", *columns)
            for name in names:
                print_race(options.binary, folder, name, fits[name], family, methods)


if __name__ == "__main__":
    main()
