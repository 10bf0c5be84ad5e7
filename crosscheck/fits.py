"""Fits simulated data sets, and tests what no proof covers: that the search finds the estimate, or the true cause.

    python crosscheck/fits.py --seed 1 --count 500 [--family poisson-log]

It needs scipy, and R with glmmTMB (`Rscript`, or GLMM_ORACLE_RSCRIPT). It fails if `exact` gives neither an estimate
nor a true cause, or an estimate that is not the highest; or if, where the exact tau is below 5, `laplace` agrees with
glmmTMB on under 98% of the sets.
"""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np

import causes
from simulate import FAMILIES, LOGIT, DataSet, draw

HERE = Path(__file__).resolve().parent
MODEST_TAU = 5
LEAST_AGREEMENT = 0.98
# Two fits agree when no estimate differs by more than this share of its standard error.
CLOSE = 0.05

Outcome = dict[str, Any]


def fit(binary: Path, file: Path, data: DataSet, seconds: float) -> dict[str, Outcome]:
    command = [str(binary), "fit", str(file), data.formula, "-m", "exact,laplace", "--digits", "15", "--format", "json"]
    command += ["--family", data.family]
    try:
        output = subprocess.run(command, capture_output=True, timeout=seconds).stdout
    except subprocess.TimeoutExpired:
        return {method: {"error": f"no answer in {seconds:g} s"} for method in ("exact", "laplace")}
    methods: dict[str, Outcome] = json.loads(output)["methods"]
    return methods


def fault(data: DataSet, exact: Outcome, laplace: Outcome) -> str | None:
    """What is wrong with the exact fit."""
    if "error" in exact:
        return None if causes.holds(exact["error"], data) else str(exact["error"])
    rivals = [causes.limit_at_infinity(data), float(laplace.get("values", {}).get("log_likelihood", "-inf"))]
    is_highest = float(exact["values"]["log_likelihood"]) > max(rivals) - causes.NOISE
    return None if is_highest else "the likelihood is higher elsewhere"


def agrees(laplace: Outcome, other: list[float]) -> bool:
    """At the boundary tau has no standard error, and the other fit's tau must be below 0.01."""
    values = {name: float(value) for name, value in laplace.get("values", {}).items()}
    names = ["tau", *(name for name in values if name.startswith("beta["))]
    errors = [values.get(name.replace("beta", "beta_se").replace("tau", "tau_se")) for name in names]
    return len(other) == len(names) > 1 and all(
        abs(values[name] - value) <= (CLOSE * error if error else 0.01)
        for name, value, error in zip(names, other, errors, strict=True)
    )


def glmmtmb_fits(sets: dict[Path, DataSet]) -> list[list[float]]:
    command = [os.environ.get("GLMM_ORACLE_RSCRIPT", "Rscript"), str(HERE / "glmmtmb_fits.R")]
    lines = "".join(f"{file}\t{data.formula}\t{data.family}\n" for file, data in sets.items())
    output = subprocess.run(command, input=lines, stdout=subprocess.PIPE, text=True, check=True).stdout
    return [[math.nan if word == "NA" else float(word) for word in line.split()] for line in output.splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--binary", type=Path, default=HERE.parent / "target/release/glmm-oracle")
    parser.add_argument("--family", choices=FAMILIES, default=LOGIT)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument("--timeout", type=float, default=120, help="the seconds after which a fit counts as a fault")
    parser.add_argument("--keep", type=Path, help="a folder to leave the data sets in")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        tally, faults, modest, ours = Counter[str](), 0, {}, []
        for number in range(arguments.count):
            data = draw(np.random.default_rng([arguments.seed, number]), arguments.family)
            data.write(file := (arguments.keep or Path(scratch)) / f"{number}.csv")
            exact, laplace = fit(arguments.binary, file, data, arguments.timeout).values()
            tally[exact["error"].split(":")[0].split(",")[0] if "error" in exact else exact["facts"]["status"]] += 1
            if found := fault(data, exact, laplace):
                faults += 1
                print(f"{file.name} '{data.formula}': exact: {found}", flush=True)
            if float(exact.get("values", {}).get("tau", "inf")) < MODEST_TAU:
                modest[file] = data
                ours.append(laplace)
        agreed = 0
        for (file, data), laplace, other in zip(modest.items(), ours, glmmtmb_fits(modest), strict=True):
            agreed += (same := agrees(laplace, other))
            if not same:
                tau = laplace.get("error") or laplace["values"]["tau"]
                print(f"{file.name} '{data.formula}': laplace has tau {tau}, and glmmTMB {other[0]}")

    print(f"exact: {', '.join(f'{count} {what}' for what, count in tally.most_common())}; {faults} faults")
    print(f"laplace agrees with glmmTMB on {agreed} of {len(modest)}")
    sys.exit(1 if faults or agreed < LEAST_AGREEMENT * len(modest) or not modest else 0)


if __name__ == "__main__":
    main()
