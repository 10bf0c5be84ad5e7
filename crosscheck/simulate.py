"""Random data sets of the sorts that make a search for an estimate go astray."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

Array = NDArray[np.float64]

# The mean, spread and decimals of each sort of covariate that is recorded in its own units.
UNITS = {"z": (0, 1, 2), "age": (50, 15, 0), "year": (2010, 4, 0), "income": (6e4, 2e4, -2), "dose": (4e-6, 1e-6, 8)}


@dataclass(frozen=True)
class DataSet:
    group: NDArray[np.int64]
    successes: NDArray[np.int64]
    trials: NDArray[np.int64]
    covariates: dict[str, Array]

    @property
    def formula(self) -> str:
        return f"cbind(y, n - y) ~ {' + '.join(self.covariates) or 1} + (1 | g)"

    @property
    def standardised(self) -> Array:
        """The design matrix, with an intercept and each covariate centred and scaled."""
        columns = [(x - x.mean()) / (x.std() or 1) for x in self.covariates.values()]
        return np.column_stack([np.ones(len(self.group)), *columns])

    def write(self, file: Path) -> None:
        columns = {"g": self.group, "y": self.successes, "n": self.trials, **self.covariates}
        rows = zip(*(column.tolist() for column in columns.values()), strict=True)
        file.write_text("".join(",".join(map(str, row)) + "\n" for row in [columns, *rows]))


def log_uniform(rng: np.random.Generator, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def draw(rng: np.random.Generator) -> DataSet:
    groups = int(log_uniform(rng, 5, 201))
    sizes = rng.integers(1, int(log_uniform(rng, 2, 14)) + 1, groups)
    group = rng.permutation(np.repeat(np.arange(groups), sizes))
    most_trials = [1, 1, int(log_uniform(rng, 2, 50)), int(log_uniform(rng, 50, 1e9))][rng.integers(4)]
    trials = rng.integers(most_trials // 3 + 1, most_trials + 1, len(group))

    # A third of the sets have rare events: some 3 to 40 in all, before the groups spread them.
    rare = np.log(log_uniform(rng, 3, 40) / trials.sum())
    eta = np.full(len(group), min(rare, -1.0) if rng.random() < 1 / 3 else rng.normal(-0.5, 1))
    covariates = {}
    for number in range(rng.integers(5)):
        sort = str(rng.choice([*UNITS, "arm"]))
        z = rng.normal(size=groups)[group] if rng.random() < 0.4 else rng.normal(size=len(group))
        if sort == "arm":
            covariates[f"arm{number}"] = z = (z > 0).astype(float)
        else:
            mean, spread, decimals = UNITS[sort]
            covariates[f"{sort}{number}"] = x = np.round(mean + spread * z, decimals)
            z = (x - mean) / spread
        eta += rng.normal(0, 0.6) * z
    tau = 0 if rng.random() < 0.1 else log_uniform(rng, 0.1, 6)
    eta += tau * rng.normal(size=groups)[group]
    return DataSet(group, rng.binomial(trials, expit(eta)), trials, covariates)
