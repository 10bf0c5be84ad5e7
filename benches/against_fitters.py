"""Time `fit` at 20 digits beside two fitters in double precision, on public data and one thread each.

    python benches/against_fitters.py [cbpp toenail Contraception guImmun]

The oracle's time is that of the whole command. For lme4's glmer and the `glmm` package, both with 25 quadrature
points, it is that of the fitting call alone, with the data in memory. Their estimates of tau are shown, since a
fitter may stop early; docs/certified.md has the true ones.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import yaml

from timing import ROOT, arguments, measure, print_header, print_row

METHODS = ["exact", "laplace", "agq-25", "pql-ml", "pql-reml", "pql-mass", "glm"]
POINTS = 25
ONE_THREAD = os.environ | dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS"], "1")


def fit_command(binary: Path, folder: Path, fit: dict[str, Any]) -> list[object]:
    command: list[object] = [binary, "fit", folder / fit["data"], fit["formula"], "--digits", 20, "--jobs", 1]
    for column, levels in fit.get("levels", {}).items():
        command += ["--levels", f"{column}={','.join(levels)}"]
    return command + (["--success", fit["success"]] if "success" in fit else [])


def time_peer(folder: Path, *command: object) -> tuple[float, float]:
    """The seconds and the estimate of tau that a script prints."""
    seconds, tau = subprocess.check_output([*map(str, command), str(POINTS)], cwd=folder, env=ONE_THREAD).split()
    return float(seconds), float(tau)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("names", nargs="*", default=["cbpp", "toenail", "Contraception", "guImmun"])
    options = parser.parse_args()
    spec = yaml.safe_load((ROOT / "scripts/public.yaml").read_text(encoding="utf-8"))
    fits = {case["id"]: case["fit"] for case in spec["cases"]}

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        subprocess.run(["Rscript", ROOT / "scripts/export_public.R", folder], check=True)
        print_header("Seconds, on one thread", "data", *METHODS, "MB, exact", "glmer", "glmm", "glmer / exact")
        for name in options.names:
            command = fit_command(options.binary, folder, fits[name])
            costs = [measure([*command, "--method", method]) for method in METHODS]
            glmer, glmer_tau = time_peer(folder, "Rscript", ROOT / "benches/glmer.R", name, fits[name]["formula"])
            glmm, glmm_tau = time_peer(folder, sys.executable, ROOT / "benches/time_glmm.py", "design.csv")
            ours = [f"{cost.seconds:.3f}" for cost in costs]
            peers = [f"{glmer:.3f} (tau {glmer_tau:.4f})", f"{glmm:.3f} (tau {glmm_tau:.4f})"]
            print_row(name, *ours, f"{costs[0].megabytes:.0f}", *peers, f"{glmer / costs[0].seconds:.1f}")


if __name__ == "__main__":
    main()
