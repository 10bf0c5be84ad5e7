"""Random data sets of the sorts that make a search for an estimate go astray."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, log_expit, log_ndtr, ndtr, ndtri

Array = NDArray[np.float64]

# The mean, spread and decimals of each sort of covariate that is recorded in its own units.
UNITS = {"z": (0, 1, 2), "age": (50, 15, 0), "year": (2010, 4, 0), "income": (6e4, 2e4, -2), "dose": (4e-6, 1e-6, 8)}


LOGIT, POISSON = "binomial-logit", "poisson-log"


@dataclass(frozen=True)
class Link:
    """The chance of a success, the logarithms of it and of its complement, and the eta that gives a small chance."""

    mean: Callable[[Array], Array]
    log_success: Callable[[Array], Array]
    log_failure: Callable[[Array], Array]
    rare_eta: Callable[[float], float]


def hazard(eta: Array) -> Array:
    return np.exp(np.minimum(eta, 600))


LINKS = {
    LOGIT: Link(expit, log_expit, lambda eta: log_expit(-eta), np.log),
    "binomial-probit": Link(ndtr, log_ndtr, lambda eta: log_ndtr(-eta), ndtri),
    "binomial-cloglog": Link(
        lambda eta: -np.expm1(-hazard(eta)),
        lambda eta: np.minimum(eta + 40, 0) + np.log(-np.expm1(-hazard(np.maximum(eta, -40)))),
        lambda eta: -hazard(eta),
        np.log,
    ),
}
FAMILIES = [*LINKS, POISSON]


@dataclass(frozen=True)
class DataSet:
    """A Poisson row has its count for `successes`, and its exposure for `trials`."""

    family: str
    group: NDArray[np.int64]
    successes: NDArray[np.int64]
    trials: NDArray[np.int64]
    covariates: dict[str, Array]

    @property
    def formula(self) -> str:
        if self.family == POISSON:
            return f"y ~ {' + '.join([*self.covariates, 'offset(log(n))'])} + (1 | g)"
        return f"cbind(y, n - y) ~ {' + '.join(self.covariates) or 1} + (1 | g)"

    @property
    def outcomes(self) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """The rows whose likelihood vanishes as eta falls for ever, and those where it does as eta rises."""
        return self.successes > 0, (self.successes < self.trials) | (self.family == POISSON)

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


def draw(rng: np.random.Generator, family: str) -> DataSet:
    groups = int(log_uniform(rng, 5, 201))
    sizes = rng.integers(1, int(log_uniform(rng, 2, 14)) + 1, groups)
    group = rng.permutation(np.repeat(np.arange(groups), sizes))
    most_trials = [1, 1, int(log_uniform(rng, 2, 50)), int(log_uniform(rng, 50, 1e9))][rng.integers(4)]
    trials = rng.integers(most_trials // 3 + 1, most_trials + 1, len(group))

    # A third of the sets have rare events: some 3 to 40 in all, before the groups spread them.
    rare = min(log_uniform(rng, 3, 40) / trials.sum(), np.exp(-1))
    rare_eta = np.log(rare) if family == POISSON else LINKS[family].rare_eta(rare)
    eta = np.full(len(group), rare_eta if rng.random() < 1 / 3 else rng.normal(-0.5, 1))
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
    if family == POISSON:
        # The exposures shrink until the largest count is within the oracle's limit, or else that count is cut.
        trials = np.maximum(1, trials // max(1, int(2e-9 * (trials * np.exp(eta)).max())))
        return DataSet(family, group, rng.poisson(np.minimum(trials * np.exp(eta), 9e8)), trials, covariates)
    return DataSet(family, group, rng.binomial(trials, LINKS[family].mean(eta)), trials, covariates)
