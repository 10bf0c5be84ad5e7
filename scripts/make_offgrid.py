"""Write spec/offgrid.yaml: groups and marginals between the round numbers of the other suites.

Each input follows its own sequence of multiples of an irrational number, which leaves no long stretch of its range
empty. Every eta and tau is a multiple of 1/128, and so exact in a double.

    python3 scripts/make_offgrid.py [ROOT]
"""

import math
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

HEADER = """\
# Written by scripts/make_offgrid.py.
format: 1
title: Groups and marginals between the round numbers, for faults that lie in a narrow range
digits: 25
cases:
"""


@dataclass(frozen=True)
class Range:
    tag: str
    tau: tuple[float, float]
    eta: float
    trials: int


ORDINARY = Range("ordinary", (0.25, 3), 4, 1000)
HARD = Range("hard", (3, 24), 24, 1_000_000)


def share(step: int, prime: int) -> float:
    return step * math.sqrt(prime) % 1


def dyadic(value: float) -> float:
    return round(128 * value) / 128


def tau(step: int, within: Range) -> float:
    low, high = within.tau
    return dyadic(low + (high - low) * share(step, 2))


def eta(step: int, within: Range) -> float:
    return dyadic(within.eta * (2 * share(step, 3) - 1))


def row(step: int, within: Range, most_trials: int) -> str:
    trials = int((most_trials + 1) ** share(step, 5))
    return f"successes: {int((trials + 1) * share(step, 7))}, trials: {trials}, eta: {eta(step, within)}"


def cases() -> Iterator[str]:
    def case(name: str, within: Range, question: str) -> str:
        return f"  - {{id: {name}, tags: [{within.tag}], {question}}}\n"

    for prefix, within, count in [("", ORDINARY, 90), ("hard-", HARD, 24)]:
        for step in range(1, count + 1):
            group = f"{row(step, within, within.trials)}, tau: {tau(step, within)}"
            yield case(f"{prefix}one-row-{step}", within, f"group: {{{group}}}")
        for step in range(1, count // 3 + 1):
            marginal = f"eta: {eta(step, within)}, tau: {tau(step, within)}"
            yield case(f"{prefix}marginal-{step}", within, f"marginal: {{{marginal}}}")
    sizes = [2, 3, 4, 6, 8, 9, 11, 13, 16, 19, 23, 27, 33, 41, 52, 65, 83, 129, 257]
    for step, size in enumerate(sizes, 1):
        most_trials = min(12, ORDINARY.trials // size)
        rows = ",\n".join(f"      {{{row(100 * step + at, ORDINARY, most_trials)}}}" for at in range(size))
        yield case(f"rows-{size}", ORDINARY, f"group: {{tau: {tau(step, ORDINARY)}, rows: [\n{rows}]}}")


def main() -> None:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent.parent
    (root / "spec/offgrid.yaml").write_text(HEADER + "".join(cases()), newline="\n")


if __name__ == "__main__":
    main()
