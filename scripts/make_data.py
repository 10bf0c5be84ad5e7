"""Write the synthetic data sets of the corpus (spec/data) and of the tests (tests/data/sets).

Each set draws from its own generator, seeded by its name, and only through `random()`, whose
sequence Python keeps the same across versions.

    python3 scripts/make_data.py [ROOT]
"""

import csv
import math
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import NormalDist

Row = dict[str, object]
Rows = Iterator[Row]


def normal(rng: Random, sd: float) -> float:
    return NormalDist(0, sd).inv_cdf(rng.random())


def successes(rng: Random, trials: int, probability: float) -> int:
    return sum(rng.random() < probability for _ in range(trials))


def count(rng: Random, mean: float) -> int:
    """The arrivals of a Poisson process."""
    arrivals, time = 0, 0.0
    while (time := time - math.log1p(-rng.random())) < mean:
        arrivals += 1
    return arrivals


def draw(rng: Random, group: int | str, trials: int, eta: float, **covariates: object) -> Row:
    """A row whose successes are binomial at the log odds `eta`."""
    return {"group": group, "y": successes(rng, trials, 1 / (1 + math.exp(-eta))), "n": trials, **covariates}


def sparse_binary(rng: Random) -> Rows:
    """A trial with four visits a patient and few events."""
    for group in range(1, 41):
        b, treated = normal(rng, 1.5), group % 2
        for time in range(4):
            eta = -0.5 - 0.3 * time - 0.4 * treated * time + b
            yield draw(rng, group, 1, eta, treatment="treated" if treated else "control", time=time)


def binomial(rng: Random) -> Rows:
    """A dose response in batches at three sites."""
    for group in range(1, 13):
        b, site = normal(rng, 0.8), group % 3
        for dose in (0, 0.5, 2):
            eta = -1.5 + 0.9 * dose + 0.4 * site + b
            yield draw(rng, group, 8 + int(12 * rng.random()), eta, dose=dose, site="abc"[site])


def matched_pairs(_: Random) -> Rows:
    """Twice as many discordant pairs go up as down, so the exact slope is log 2."""
    pairs = [(0, 0)] * 18 + [(0, 1)] * 10 + [(1, 0)] * 5 + [(1, 1)] * 15
    for group, pair in enumerate(pairs, 1):
        for x, y in enumerate(pair):
            yield {"group": group, "y": y, "n": 1, "x": x}


def offsets(rng: Random) -> Rows:
    """The odds are proportional to the exposure."""
    for group in range(1, 13):
        b = normal(rng, 1)
        for x in (0, 1):
            exposure = round(0.5 + 4 * rng.random(), 1)
            yield draw(rng, group, 10, -2 + 0.7 * x + math.log(exposure) + b, x=x, exposure=exposure)


def boundary(_: Random) -> Rows:
    """The groups differ less than chance would make them, so tau is estimated as 0."""
    for group, counts in enumerate([(3, 6), (4, 5), (3, 7), (2, 7), (4, 6), (3, 5)], 1):
        for x, y in enumerate(counts):
            yield {"group": group, "y": y, "n": 12, "x": x}


def large_tau(rng: Random) -> Rows:
    """Most groups have no success, or no failure."""
    for group in range(1, 25):
        b = normal(rng, 6)
        for x in (0, 1):
            yield draw(rng, group, 4, -0.5 + x + b, x=x)


def badly_scaled(rng: Random) -> Rows:
    """One covariate is near 1e5 and the other near 1e-6."""
    for group in range(1, 13):
        b = normal(rng, 1)
        for _ in range(2):
            income, concentration = 100 * int(400 + 1200 * rng.random()), 1 + int(40 * rng.random())
            eta = -1 + 1.5e-5 * income - 0.04 * concentration + b
            yield draw(rng, group, 12, eta, income=income, concentration=f"{concentration}e-7")


def nearly_collinear(rng: Random) -> Rows:
    """The two covariates agree to about three decimals."""
    for group in range(1, 13):
        b = normal(rng, 1)
        for _ in range(2):
            x1 = round(normal(rng, 1), 2)
            yield draw(rng, group, 12, -0.3 + 0.8 * x1 + b, x1=x1, x2=f"{x1 + normal(rng, 2e-4):.5f}")


def balanced(_: Random) -> Rows:
    """Each group has a mirror image, and a twin with z negated: the intercept and z's slope are exactly 0."""
    halves = [(0, 2), (1, 1), (1, 4), (2, 5), (0, 1)]
    counts = halves + [(6 - high, 6 - low) for low, high in halves]
    for group, (z, pair) in enumerate(((z, pair) for z in (-1, 1) for pair in counts), 1):
        for x, y in zip((-1, 1), pair, strict=True):
            yield {"group": group, "y": y, "n": 6, "x": x, "z": z}


def shuffled(rng: Random, rows: list[Row]) -> Rows:
    return iter(sorted(rows, key=lambda _: rng.random()))


def clinics(rng: Random) -> Rows:
    """Patients in order of arrival, at clinics of 1 to 25 patients with codes for names."""
    rows: list[Row] = []
    for number in range(1, 46):
        b, code = normal(rng, 1.1), f"{'NESW'[number % 4]}-{int(900 * rng.random()) + 100}"
        for _ in range(int(26 ** rng.random())):
            age, arm = 20 + int(60 * rng.random()), int(3 * rng.random())
            eta = -1.6 + 0.025 * age - 0.45 * arm + b
            rows.append(draw(rng, code, 1, eta, age=age, arm=["control", "low", "high"][arm]))
    return shuffled(rng, rows)


def plots(rng: Random) -> Rows:
    """Seedlings that survived of 1 to 60, counted one to five times in a plot, in no order."""
    rows: list[Row] = []
    for number in range(1, 24):
        b, name = normal(rng, 0.7), f"{['ridge', 'Old Wood', 'fen'][number % 3]} {number}"
        for _ in range(1 + int(5 * rng.random() ** 2)):
            shade = round(rng.random(), 2)
            rows.append(draw(rng, name, int(61 ** rng.random()), 0.6 - 1.3 * shade + b, shade=shade))
    return shuffled(rng, rows)


def households(rng: Random) -> Rows:
    """20,000 groups of one row, with tau = 4."""
    for group in range(1, 20_001):
        x = int(3 * rng.random())
        yield draw(rng, group, 2 + int(7 * rng.random()), -1 + 0.5 * x + normal(rng, 4), x=x)


def assay(rng: Random) -> Rows:
    """A probit dose response in 14 batches, in no order. Each jar has a known shift, for its temperature."""
    rows: list[Row] = []
    for number in range(1, 15):
        b = normal(rng, 0.6)
        for dose in (-1, 0, 0.5, 1)[: 2 + number % 3]:
            n, shift = 2 + int(8 * rng.random()), round(rng.random() - 0.5, 2)
            y = successes(rng, n, NormalDist().cdf(-0.3 + 0.7 * dose + shift + b))
            rows.append({"group": f"batch {number}", "y": y, "n": n, "dose": dose, "shift": shift})
    return shuffled(rng, rows)


def herds(rng: Random) -> Rows:
    """Animals infected within some weeks, at a constant hazard, in no order: a cloglog with the offset log(weeks)."""
    rows: list[Row] = []
    for number in range(1, 15):
        b = normal(rng, 0.7)
        for pen in range(2 + number % 3):
            n, weeks, housed = 2 + int(8 * rng.random()), 1 + int(6 * rng.random()), pen % 2
            y = successes(rng, n, -math.expm1(-weeks * math.exp(-2.2 + 0.8 * housed + b)))
            rows.append({"group": f"herd {number}", "y": y, "n": n, "housed": housed, "weeks": weeks})
    return shuffled(rng, rows)


def traps(rng: Random) -> Rows:
    """Insects caught over 1 to 7 nights, one to five times at a site, in no order."""
    rows: list[Row] = []
    for number in range(1, 17):
        b, name = normal(rng, 0.6), f"{['heath', 'Long Mead', 'carr'][number % 3]} {number}"
        for _ in range(1 + int(5 * rng.random())):
            nights, wind = 1 + int(7 * rng.random()), round(2 * rng.random(), 1)
            y = count(rng, nights * math.exp(0.4 - 0.6 * wind + b))
            rows.append({"group": name, "y": y, "wind": wind, "nights": nights})
    return shuffled(rng, rows)


def pairs_of_counts(rng: Random, groups: int, intercept: float, tau: float) -> Rows:
    """A count before and one after. The slope's estimate is then the log of the ratio of their totals."""
    for group in range(1, groups + 1):
        b = normal(rng, tau)
        for x in (0, 1):
            yield {"group": group, "y": count(rng, math.exp(intercept + 0.5 * x + b)), "x": x}


def sparse_counts(rng: Random) -> Rows:
    """About half of the counts are 0."""
    return pairs_of_counts(rng, 30, -0.7, 1)


def large_counts(rng: Random) -> Rows:
    """Counts in the tens of thousands."""
    return pairs_of_counts(rng, 10, 10, 0.8)


def separation(_: Random) -> Rows:
    """No trial succeeds at x = 1, so the slope is minus infinity."""
    for group, y in enumerate([1, 5, 2, 6, 3], 1):
        yield {"group": group, "y": y, "n": 7, "x": 0}
        yield {"group": group, "y": 0, "n": 7, "x": 1}


def infinite_tau(_: Random) -> Rows:
    """Within a group all outcomes are the same."""
    for group, y in enumerate([0, 3, 3, 0, 0, 3, 0], 1):
        yield {"group": group, "y": y, "n": 3}


def singletons(rng: Random) -> Rows:
    """One trial a group says nothing of tau."""
    for group in range(1, 21):
        yield draw(rng, group, 1, -0.5)


SETS: dict[str, list[Callable[[Random], Rows]]] = {
    "spec/data": [
        sparse_binary,
        binomial,
        matched_pairs,
        offsets,
        boundary,
        large_tau,
        badly_scaled,
        nearly_collinear,
        balanced,
        clinics,
        plots,
        households,
        assay,
        herds,
        traps,
        sparse_counts,
        large_counts,
    ],
    "tests/data/sets": [separation, infinite_tau, singletons],
}


def main() -> None:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent.parent
    for folder, makers in SETS.items():
        (root / folder).mkdir(parents=True, exist_ok=True)
        for make in makers:
            rows = list(make(Random(make.__name__)))
            with (root / folder / f"{make.__name__}.csv").open("w", newline="") as file:
                writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
                writer.writeheader()
                writer.writerows(rows)


if __name__ == "__main__":
    main()
