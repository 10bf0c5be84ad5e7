"""Draw random cases, prove them with glmm-oracle, and have Arb confirm every digit.

Tau, |eta| and the trials are log-uniform up to the oracle's limits. A refusal, a crash, a hang, one digit that
differs or a case that Arb leaves undecided fails the run, and the batch is kept for a closer look.
"""

import argparse
import json
import math
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

from families import FAMILIES, LOGIT

BATCH = 250
SECONDS_A_CASE = 120
ADAPTER = Path(__file__).with_name("arb_adapter.py")

GROUP_QUANTITIES = [
    *("mode", "mean", "mean_minus_mode", "variance", "skewness", "excess_kurtosis", "curvature", "third_derivative"),
    *("laplace_variance", "log_likelihood", "log_likelihood_laplace", "binomial_constant", "saturated_log_likelihood"),
    *("laplace_variance_fisher", "log_likelihood_laplace_fisher"),
]
# The outcomes that do not fail a run.
CONFIRMED, PRESUMED = "confirmed", "confirmed but for a presumed zero or tie"

Settings = dict[str, Any]


def log_uniform(rng: Random, low: float, high: float) -> float:
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def decimal(rng: Random, value: float) -> str:
    """Few digits make ties and symmetries likelier."""
    return f"{value:.{rng.choice([1, 2, 4, 17])}g}"


def predictor(rng: Random, family: str) -> Settings:
    if rng.random() < 0.15 and FAMILIES[family].is_binomial:
        rare, common = rng.randint(1, 9), round(log_uniform(rng, 1, 1e12))
        return {"probability": f"{rng.choice([rare, common])}/{rare + common}"}
    sizes = rng.choice([1e-2, 1e-2, 1e-2, 1e-30]), 1000 if family == LOGIT else 50
    return {"eta": "0" if rng.random() < 0.03 else decimal(rng, rng.choice([-1, 1]) * log_uniform(rng, *sizes))}


def row(rng: Random, family: str, most_trials: float) -> Settings:
    trials = round(log_uniform(rng, 1, most_trials))
    few = min(trials, round(log_uniform(rng, 1, trials)))
    successes = rng.choice([0, trials, few, trials - few, rng.randint(0, trials)])
    outcome = {"successes": successes, "trials": trials} if FAMILIES[family].is_binomial else {"count": successes}
    return {**outcome, **predictor(rng, family)}


def spread(rng: Random, tau: float) -> Settings:
    return {"tau2": decimal(rng, tau * tau)} if rng.random() < 0.2 else {"tau": decimal(rng, tau)}


def group(rng: Random, family: str, tau: float) -> Settings:
    most_trials = rng.choice([1e9, 1e9, 30])
    rows = [row(rng, family, most_trials) for _ in range(rng.choice([1, rng.randint(1, 10)]))]
    settings = {"rows": rows, **spread(rng, tau)}
    if rng.random() < 0.3:
        settings["agq"] = [round(log_uniform(rng, 1, 200))]
    # Elsewhere the density may be too small to write.
    if most_trials == 30 and tau <= 3:
        settings["at"] = [decimal(rng, rng.gauss(0, 2 * tau))]
    return settings


def quantities(family: str, settings: Settings) -> list[str]:
    """All of a group's, with Fisher's curvature too; but no Poisson density that may be too small to write."""
    stems = ["log_likelihood_agq", "log_likelihood_agq_fisher"] if "agq" in settings else []
    if "at" in settings:
        stems += ["log_density", "score", "curvature", "third_derivative"]
        if FAMILIES[family].is_binomial or all(
            float(r["eta"]) + float(settings["at"][0]) < 10 for r in settings["rows"]
        ):
            stems.append("density")
    return GROUP_QUANTITIES + [f"{stem}[*]" for stem in stems]


def case(family: str, seed: int, number: int) -> Settings:
    named = {} if family == LOGIT else {"family": family}
    rng = Random("/".join(map(str, [*named.values(), seed, number])))
    tau, kind = log_uniform(rng, rng.choice([1e-12, 1e-12, 0.1]), 1000), rng.random()
    head: Settings = {"id": f"case-{number}", "digits": rng.randint(1, 60)}
    if kind < 0.75:
        settings = group(rng, family, tau)
        return {**head, "group": named | settings, "quantities": quantities(family, settings)}
    if kind < 0.97:
        extras = {"beta1": decimal(rng, rng.gauss(0, 2)), "orders": [2 * rng.randint(1, 20)]}
        return {**head, "marginal": {**named, **predictor(rng, family), **spread(rng, tau), **extras}}
    return {**head, "working": named | row(rng, family, 1e9)}


def run(command: list[object], cases: int) -> subprocess.CompletedProcess[str]:
    words = list(map(str, command))
    try:
        return subprocess.run(words, capture_output=True, text=True, timeout=SECONDS_A_CASE * min(cases + 1, 10))
    except subprocess.TimeoutExpired as hang:
        return subprocess.CompletedProcess(words, 1, "", str(hang))


def judge(binary: str, folder: Path, cases: list[Settings]) -> Counter[str]:
    """Each case's outcome. A batch that cannot be generated is halved until the cases at fault stand alone."""
    spec, golden, notes = folder / "fresh.yaml", folder / "golden", folder / "notes.tsv"
    folder.mkdir(exist_ok=True)
    spec.write_text("format: 1\ntitle: Random\ncases:\n" + "".join(f"- {json.dumps(each)}\n" for each in cases))
    if (generated := run([binary, "generate", spec, "--out", golden], len(cases))).returncode:
        if half := len(cases) // 2:
            return judge(binary, folder / "a", cases[:half]) + judge(binary, folder / "b", cases[half:])
        print(f"refused: {json.dumps(cases[0])}\n{generated.stderr}")
        return Counter(refused=1)

    notes.touch()
    options = ["--exact", "--require-all", "--timeout", SECONDS_A_CASE, "--format", "json"]
    checked = run(
        [binary, "check", "--golden", golden, *options, "--", sys.executable, ADAPTER, golden, notes], len(cases)
    )
    if not checked.stdout:
        print(checked.stderr)
        return Counter(unchecked=len(cases))
    report, outcomes = json.loads(checked.stdout), Counter[str]()
    noted = {line.split("\t")[0] for line in notes.read_text().splitlines()}
    for asked, result in zip(cases, report["cases"], strict=True):
        if result["status"] == "pass":
            outcomes[PRESUMED if result["case"] in noted else CONFIRMED] += 1
        else:
            outcomes[outcome := "differing" if result["status"] == "wrong" else "undecided"] += 1
            wrong = [value for value in result.get("values", []) if value["status"] != "pass"]
            print(f"{outcome}: {json.dumps(asked)}", *wrong, sep="\n  ")
    if not report["passed"]:
        print(report["verdict"], *report["problems"], sep="\n")
    return outcomes if report["passed"] or fails(outcomes) else Counter(unchecked=len(cases))


def fails(outcomes: Counter[str]) -> bool:
    return bool(set(outcomes) - {CONFIRMED, PRESUMED})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--family", choices=FAMILIES, default=LOGIT)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--binary", default="glmm-oracle")
    arguments = parser.parse_args()
    outcomes = Counter({CONFIRMED: 0})
    for start in range(0, arguments.count, BATCH):
        folder, stop = Path(tempfile.mkdtemp(prefix="crosscheck-")), min(start + BATCH, arguments.count)
        batch = judge(arguments.binary, folder, [case(arguments.family, arguments.seed, n) for n in range(start, stop)])
        if fails(batch):
            print(f"kept {folder}")
        else:
            shutil.rmtree(folder)
        outcomes.update(batch)
        counts = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.items())
        print(f"{arguments.family}, seed {arguments.seed}, {stop} cases: {counts}", flush=True)
    sys.exit(fails(outcomes))


if __name__ == "__main__":
    main()
