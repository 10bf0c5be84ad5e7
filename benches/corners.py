"""Time single groups in the corners of the limits: all quantities, at 40 digits.

python benches/corners.py [--count 400] [--seed 1]
"""

import json
from collections.abc import Iterator
from random import Random

from timing import arguments, print_header, print_row, run_once

Row = tuple[int, int, str]
BILLION = 10**9


def spread_out(successes: int, trials: int, first: int, gap: int, count: int) -> list[Row]:
    return [(successes, trials, str(first + gap * row)) for row in range(count)]


def nearly_mirrored(trials: int, eta: int, places: int) -> list[Row]:
    """Ten rows that would be symmetric, but for one eta that is off in a far decimal place."""
    rows = spread_out(trials, trials, eta, -1, 5) + spread_out(0, trials, -eta, 1, 5)
    return [*rows[:-1], (0, trials, f"{rows[-1][2]}.{'0' * (places - 1)}1")]


# The slowest sorts of group that are known: first without cancellation, then with it.
BY_DESIGN: list[tuple[str, list[Row], str]] = [
    ("one row, widest prior", [(BILLION, BILLION, "-1000")], "1000"),
    ("ten walls of 10^9 trials, widest prior", spread_out(BILLION, BILLION, -900, 200, 10), "1000"),
    ("ten rows of 10^9 trials at eta near 1000", spread_out(BILLION, BILLION, 1000, -1, 10), "20"),
    ("one row, 1e-1000 from symmetry", [(1, 2, "1e-1000")], "1000"),
    ("ten single trials, 1e-1000 from symmetry", nearly_mirrored(1, 1000, 1000), "1000"),
    ("ten rows of 10^9 trials, 1e-300 from symmetry", nearly_mirrored(BILLION, 1000, 300), "1000"),
    ("ten rows of 10^9 trials, 1e-1000 from symmetry", nearly_mirrored(BILLION, 1000, 1000), "1000"),
]


def random_groups(count: int, seed: int) -> Iterator[tuple[list[Row], str]]:
    """Log-uniform draws, with half of all values at or near an end of their range."""
    rng = Random(seed)

    def size(low: float, high: float) -> float:
        return float(10 ** rng.choice([rng.uniform(low, high), rng.uniform(low, high), high, high - 2 * rng.random()]))

    def row(side: int) -> Row:
        trials = round(size(0, 9))
        successes = [0, trials, rng.randint(0, trials)][side]
        return successes, trials, f"{rng.choice([-1, 1]) * size(-3, 3):.4g}"

    for _ in range(count):
        sides = rng.choice([[0], [1], [0, 1, 2]])
        yield [row(rng.choice(sides)) for _ in range(rng.randint(1, 10))], f"{size(-12, 3):.3g}"


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--count", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    def seconds(rows: list[Row], tau: str) -> float:
        listed = json.dumps([{"successes": y, "trials": m, "eta": eta} for y, m, eta in rows])
        return run_once([options.binary, "eval", "group", "--rows", listed, "--tau", tau, "--jobs", 1]).seconds

    print_header("One group, all quantities at 40 digits", "group", "tau", "seconds")
    timed = sorted((seconds(rows, tau), tau, rows) for rows, tau in random_groups(options.count, options.seed))
    for name, (took, tau, _) in [("median", timed[len(timed) // 2]), ("slowest", timed[-1])]:
        print_row(f"{name} of {options.count} random corner groups", tau, f"{took:.3f}")
    for name, rows, tau in BY_DESIGN:
        print_row(name, tau, f"{seconds(rows, tau):.2f}")
    print(f"\nThe slowest random group: {timed[-1][2]}")


if __name__ == "__main__":
    main()
