"""Time `generate` beside Arb's integrator, on one thread each.

    python benches/against_arb.py --flint PREFIX            the standard groups
    python benches/against_arb.py --flint PREFIX --seed 7   random groups of the same sorts
    python benches/against_arb.py --flint PREFIX --family poisson-log binomial-probit

The oracle's time is that of the whole command, reading and writing included, for the mode, mean, variance and
log-likelihood, over the number of cases. Arb's is that of its three integrals: see arb_groups.c.
"""

import math
import subprocess
import tempfile
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from random import Random
from statistics import NormalDist, geometric_mean

import yaml

from timing import FAMILIES, LOGIT, POISSON, arguments, measure, print_header, print_row, run_once, write_spec

QUANTITIES = ["mode", "mean", "variance", "log_likelihood"]
SECONDS_A_RUN = 0.15


@dataclass(frozen=True)
class Sample:
    """A group whose tau and eta a double holds exactly, so that both sides answer the same question."""

    name: str
    tau: float
    rows: list[tuple[int, int, float]]
    family: str = LOGIT

    def line(self) -> str:
        return " ".join(map(str, [self.name, self.tau, len(self.rows), *(value for row in self.rows for value in row)]))

    def case(self, copy: int) -> dict[str, object]:
        """Copies differ slightly in tau, so that no result can be used twice."""
        rows = [
            {"count": y, "eta": eta} if self.family == POISSON else {"successes": y, "trials": m, "eta": eta}
            for y, m, eta in self.rows
        ]
        named = {} if self.family == LOGIT else {"family": self.family}
        tau = Decimal(self.tau) * (1 + Decimal(copy) / 10**6)
        return {"group": {**named, "tau": str(tau), "rows": rows}, "quantities": QUANTITIES}


STANDARD = [
    Sample("one-success", 1, [(1, 1, 0)]),
    Sample("tight-prior", 1 / 16, [(1, 1, -1.5)]),
    Sample("wide-prior", 8, [(0, 3, -1)]),
    Sample("very-wide", 64, [(5, 5, 0.5)]),
    Sample("binomial-30", 0.75, [(4, 30, -1.5)]),
    Sample("binomial-1e4", 1, [(3000, 10**4, -1)]),
    Sample("rare-1e6", 2, [(3, 10**6, -12)]),
    Sample("visits-7", 4, [(int(visit < 2), 1, -1.625 - 0.375 * visit) for visit in range(7)]),
    Sample("cluster-100", 0.5, [(int(i % 3 == 0), 1, (i - 50) / 32) for i in range(100)]),
]


def of_same_sort(sample: Sample, rng: Random) -> Sample:
    """Moves tau and the trials by up to a factor of 1.5, and each eta by up to 1; redraws mixed outcomes."""

    def scaled(value: float) -> float:
        return value * math.pow(1.5, rng.uniform(-1, 1))

    def row(y: int, m: int, eta: float) -> tuple[int, int, float]:
        trials = round(scaled(m)) if m > 1 else 1
        if len(sample.rows) > 1:
            y = int(rng.random() < 1 / 3)
        successes = trials if y == m else min(round(scaled(y * trials / m)), trials)
        return successes, trials, eta + rng.randint(-64, 64) / 64

    return Sample(sample.name, round(1024 * scaled(sample.tau)) / 1024, [row(*each) for each in sample.rows])


def in_family(sample: Sample, family: str) -> Sample:
    """The same tau and outcomes, with each eta moved so that its row expects as many successes as under the logit."""

    def row(y: int, m: int, eta: float) -> tuple[int, int, float]:
        p = 1 / (1 + math.exp(-eta))
        if family == POISSON:
            # Many successes and no failure bound b on one side only. Of counts, only 0 does that.
            return 0 if y == m > 1 else y, 1, round(1024 * math.log(m * p)) / 1024
        link = NormalDist().inv_cdf(p) if family == "binomial-probit" else math.log(-math.log1p(-p))
        return y, m, round(1024 * link) / 1024

    return sample if family == LOGIT else Sample(sample.name, sample.tau, [row(*each) for each in sample.rows], family)


def build_peer(flint: Path, folder: Path) -> Path:
    source, peer = Path(__file__).with_name("arb_groups.c"), folder / "arb_groups"
    paths = [f"-I{flint}/include", f"-L{flint}/lib", f"-Wl,-rpath,{flint}/lib"]
    subprocess.run(["cc", "-O2", "-w", source, *paths, "-lflint", "-lmpfr", "-lgmp", "-lm", "-o", peer], check=True)
    return peer


def race(binary: Path, peer: Path, sample: Sample, digits: int, folder: Path) -> tuple[float, float]:
    """The microseconds a case of the oracle and of the peer, once their means are seen to agree."""
    spec = folder / "groups.yaml"
    command = [binary, "generate", spec, "--out", folder / "golden", "--jobs", 1]
    write_spec(spec, digits, map(sample.case, range(20)))
    copies = max(20, int(20 * SECONDS_A_RUN / run_once(command).seconds))
    golden = yaml.safe_load((folder / "golden/groups.yaml").read_text())
    write_spec(spec, digits, map(sample.case, range(copies)))
    ours = 1e6 * measure(command).seconds / copies

    _, theirs, mean = subprocess.check_output(
        [peer, str(digits), sample.family], input=sample.line(), text=True
    ).split()
    if abs(Decimal(mean) - Decimal(golden["cases"][0]["values"]["mean"])) > Decimal(10) ** (5 - digits):
        raise SystemExit(f"the means of {sample.line()} differ")
    return ours, float(theirs)


def print_table(binary: Path, peer: Path, samples: list[Sample], all_digits: list[int], folder: Path) -> None:
    columns = [name for digits in all_digits for name in (f"oracle, {digits} digits", "Arb", "ratio")]
    print_header(f"{samples[0].family}: microseconds a case, on one thread", "group", *columns)
    ratios = []
    for sample in samples:
        times = [race(binary, peer, sample, digits, folder) for digits in all_digits]
        ratios.append([theirs / ours for ours, theirs in times])
        print_row(sample.name, *(f"{ours:.0f} | {theirs:.0f} | {theirs / ours:.1f}" for ours, theirs in times))
    print_row("geometric mean", *(f"| | {geometric_mean(column):.1f}" for column in zip(*ratios, strict=True)))


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--flint", type=Path, default=Path("/usr"), help="the prefix under which FLINT 3 is installed")
    parser.add_argument("--peer", type=Path, help="another program that reads and prints as arb_groups.c does")
    parser.add_argument("--digits", type=int, nargs="+", default=[20, 50, 100])
    parser.add_argument("--family", nargs="+", choices=FAMILIES, default=FAMILIES)
    parser.add_argument("--seed", type=int)
    options = parser.parse_args()
    rng = Random(options.seed)
    samples = STANDARD if options.seed is None else [of_same_sort(sample, rng) for sample in STANDARD]

    with tempfile.TemporaryDirectory() as scratch:
        peer = options.peer or build_peer(options.flint, Path(scratch))
        for family in options.family:
            print_table(options.binary, peer, [in_family(s, family) for s in samples], options.digits, Path(scratch))


if __name__ == "__main__":
    main()
