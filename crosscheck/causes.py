"""Tests, in doubles and on scipy, of each cause that the oracle gives for having no estimate."""

import numpy as np
from scipy.optimize import linprog, minimize
from scipy.special import log_ndtr, logsumexp

from simulate import LINKS, POISSON, Array, DataSet

# Two log-likelihoods from these optimisers that are closer than this cannot be told apart.
NOISE = 1e-6


def is_separated(data: DataSet) -> bool:
    """Whether some direction moves the eta of some row, and of each only toward its one outcome."""
    x, (won, lost) = data.standardised, data.outcomes
    side = won.astype(int) - lost
    signed, mixed = (side[:, None] * x)[side != 0], x[side == 0]
    found = linprog(-signed.sum(0), -signed, np.zeros(len(signed)), mixed, np.zeros(len(mixed)), bounds=(-1, 1))
    return bool(found.fun < -1e-7)


def limit_at_infinity(data: DataSet) -> float:
    """The highest log-likelihood that can be approached as tau grows for ever.

    With beta = tau gamma, a trial then succeeds exactly when x'gamma + z > 0, for its group's standard normal z.
    """
    x, (won, lost) = data.standardised, data.outcomes
    groups = [data.group == group for group in np.unique(data.group)]
    gaps = np.array([a - b for rows in groups for a in x[rows & won] for b in x[rows & lost]]).reshape(-1, x.shape[1])
    inside = linprog(np.zeros(x.shape[1]), -gaps, -np.ones(len(gaps)), bounds=(None, None))
    if not inside.success:
        return -np.inf

    def deviance(gamma: Array) -> float:
        eta = x @ gamma
        high = log_ndtr([eta[rows & won].min(initial=np.inf) for rows in groups])
        low = log_ndtr([eta[rows & lost].max(initial=-np.inf) for rows in groups])
        return float(-(high + np.log(-np.expm1(low - high))).sum()) if (low < high).all() else np.inf

    # The function is convex, but has corners, at which a simplex stalls until it is started again.
    gamma = inside.x / (np.abs(x @ inside.x).max() or 1)
    for _ in range(12):
        simplex = gamma + np.vstack([np.zeros(len(gamma)), 0.05 * np.eye(len(gamma))])
        options = {"initial_simplex": simplex, "xatol": 1e-8, "fatol": 1e-10}
        gamma = minimize(deviance, gamma, method="Nelder-Mead", options=options).x
    return -deviance(gamma)


def profile(data: DataSet, tau: float) -> float:
    """The highest log-likelihood at this tau, for binomial rows that each have one outcome."""
    x, won, link = data.standardised, data.successes[:, None] > 0, LINKS[data.family]
    z = np.arange(-8, 8, step := 0.25 / max(tau, 1))
    members = (np.unique(data.group)[:, None] == data.group) * data.trials

    def deviance(beta: Array) -> float:
        eta = (x @ beta)[:, None] + tau * z
        terms = members @ np.where(won, link.log_success(eta), link.log_failure(eta)) - z * z / 2
        return float(-logsumexp(terms, axis=1, b=step / np.sqrt(2 * np.pi)).sum())

    return float(-minimize(deviance, np.zeros(x.shape[1])).fun)


def holds(cause: str, data: DataSet) -> bool:
    """Whether the cause is true of the data. Any other message, such as a failure to converge, is not."""
    if cause.startswith("separation"):
        return is_separated(data)
    if cause.startswith("collinear"):
        return bool(np.linalg.matrix_rank(data.standardised) <= len(data.covariates))
    if data.family == POISSON:
        return False
    if cause.startswith("tau is not identified"):
        return bool(data.trials.sum() == len(np.unique(data.group)))
    if cause.startswith("tau is infinite"):
        limit = limit_at_infinity(data)
        return all(profile(data, tau) < limit + NOISE for tau in (0, 0.5, 1, 2, 4, 8, 16))
    return False
