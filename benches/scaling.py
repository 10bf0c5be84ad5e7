"""Time the oracle as cases, threads, rows and groups grow.

python benches/scaling.py [cases] [rows]
"""

import math
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

from timing import Cost, arguments, measure, print_header, print_row, write_spec

SIZES = [1_000, 10_000, 100_000]


def ordinary_groups(count: int) -> Iterator[dict[str, object]]:
    rng = Random(count)
    for _ in range(count):
        trials = round(math.pow(1000, rng.random()))
        row = {"successes": rng.randint(0, trials), "trials": trials, "eta": rng.randint(-256, 256) / 64}
        yield {"group": {**row, "tau": rng.randint(16, 192) / 64}}


def write_data(file: Path, rows: int, groups: int) -> Path:
    """Binary rows with a continuous covariate, so that no two groups are alike."""
    rng = Random(rows)
    effects = [rng.gauss(0, 1) for _ in range(groups)]
    with file.open("w") as data:
        data.write("group,y,x,z\n")
        for row in range(rows):
            group, x, z = row % groups, rng.gauss(0, 1), rng.randint(0, 1)
            success = rng.random() < 1 / (1 + math.exp(1 - x / 2 - z - effects[group]))
            data.write(f"{group},{success:d},{x:.4f},{z}\n")
    return file


def cell(cost: Cost) -> str:
    return f"{cost.seconds:.2f} s, {cost.megabytes:.0f} MB"


def cases(binary: Path, folder: Path) -> None:
    columns = ["cases", "generate", "generate, 2 threads", "speed-up", "verify, 2 threads"]
    print_header("Ordinary groups, all quantities at 40 digits", *columns)
    for count in SIZES:
        spec, golden = write_spec(folder / "groups.yaml", 40, ordinary_groups(count)), folder / "golden"
        one, two = (measure([binary, "generate", spec, "--out", golden, "--jobs", jobs]) for jobs in (1, 2))
        verify = measure([binary, "verify", spec, "--golden", golden, "--jobs", 2])
        print_row(f"{count:,}", cell(one), cell(two), f"{one.seconds / two.seconds:.2f}", cell(verify))


def rows(binary: Path, folder: Path) -> None:
    print_header("The exact fit at 20 digits, on one thread", "rows", "in groups of 10", "in 100 groups")
    options = ["y ~ x + z + (1 | group)", "--method", "exact", "--digits", 20, "--jobs", 1]
    for count in SIZES:
        files = [write_data(folder / f"{groups}.csv", count, groups) for groups in (count // 10, 100)]
        print_row(f"{count:,}", *(cell(measure([binary, "fit", file, *options])) for file in files))


def main() -> None:
    parts = {"cases": cases, "rows": rows}
    parser = arguments(__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    options = parser.parse_args()
    for part in options.parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[part](options.binary, Path(scratch))


if __name__ == "__main__":
    main()
