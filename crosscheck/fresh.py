"""Draw random cases, prove them with glmm-oracle, and have Arb confirm every digit.

Tau, |eta| and the trials are log-uniform up to the oracle's limits. A refusal, a crash, a hang or one
digit that differs fails the run, and the batch is kept for a closer look.
"""

import argparse
import json
import math
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

BATCH = 100
SECONDS_A_CASE = 120
ADAPTER = Path(__file__).with_name("arb_adapter.py")

Settings = dict[str, object]


def log_uniform(rng: Random, low: float, high: float) -> float:
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def decimal(rng: Random, value: float) -> str:
    """Few digits make ties and symmetries likelier."""
    return f"{value:.{rng.choice([1, 2, 4, 17])}g}"


def predictor(rng: Random) -> Settings:
    if rng.random() < 0.15:
        rare, common = rng.randint(1, 9), round(log_uniform(rng, 1, 1e12))
        return {"probability": f"{rng.choice([rare, common])}/{rare + common}"}
    smallest = rng.choice([1e-2, 1e-2, 1e-2, 1e-30])
    return {"eta": "0" if rng.random() < 0.03 else decimal(rng, rng.choice([-1, 1]) * log_uniform(rng, smallest, 1000))}


def row(rng: Random, most_trials: float) -> Settings:
    trials = round(log_uniform(rng, 1, most_trials))
    few = min(trials, round(log_uniform(rng, 1, trials)))
    successes = rng.choice([0, trials, few, trials - few, rng.randint(0, trials)])
    return {"successes": successes, "trials": trials, **predictor(rng)}


def spread(rng: Random, tau: float) -> Settings:
    return {"tau2": decimal(rng, tau * tau)} if rng.random() < 0.2 else {"tau": decimal(rng, tau)}


def group(rng: Random, tau: float) -> Settings:
    most_trials = rng.choice([1e9, 1e9, 30])
    settings = {"rows": [row(rng, most_trials) for _ in range(rng.choice([1, rng.randint(1, 10)]))], **spread(rng, tau)}
    if rng.random() < 0.3:
        settings["agq"] = [round(log_uniform(rng, 1, 200))]
    # Elsewhere the density may be too small to write.
    if most_trials == 30 and tau <= 3:
        settings["at"] = [decimal(rng, rng.gauss(0, 2 * tau))]
    return settings


def case(seed: int, number: int) -> Settings:
    rng = Random(f"{seed}/{number}")
    tau, kind = log_uniform(rng, rng.choice([1e-12, 1e-12, 0.1]), 1000), rng.random()
    head: Settings = {"id": f"case-{number}", "digits": rng.randint(1, 60)}
    if kind < 0.75:
        return {**head, "group": group(rng, tau)}
    if kind < 0.97:
        extras = {"beta1": decimal(rng, rng.gauss(0, 2)), "orders": [2 * rng.randint(1, 20)]}
        return {**head, "marginal": {**predictor(rng), **spread(rng, tau), **extras}}
    return {**head, "working": row(rng, 1e9)}


def confirm(binary: str, seed: int, numbers: range) -> bool:
    folder = Path(tempfile.mkdtemp(prefix="crosscheck-"))
    spec, golden = folder / "fresh.yaml", folder / "golden"
    spec.write_text("format: 1\ntitle: Random\ncases:\n" + "".join(f"- {json.dumps(case(seed, n))}\n" for n in numbers))
    options = ["--exact", "--require-all", "--timeout", str(SECONDS_A_CASE)]
    for command in (
        ["generate", str(spec), "--out", str(golden)],
        ["check", "--golden", str(golden), *options, "--", sys.executable, str(ADAPTER)],
    ):
        try:
            subprocess.run([binary, *command], capture_output=True, check=True, timeout=5 * SECONDS_A_CASE)
        except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as failure:
            print(failure, *((output or b"").decode() for output in (failure.stdout, failure.stderr)), sep="\n")
            return False
    shutil.rmtree(folder)
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--binary", default="glmm-oracle")
    arguments = parser.parse_args()
    confirmed = 0
    for start in range(0, arguments.count, BATCH):
        numbers = range(start, min(start + BATCH, arguments.count))
        confirmed += len(numbers) * confirm(arguments.binary, arguments.seed, numbers)
        print(f"seed {arguments.seed}: {confirmed} of {numbers.stop} cases confirmed", flush=True)
    sys.exit(confirmed != arguments.count)


if __name__ == "__main__":
    main()
