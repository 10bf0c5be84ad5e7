"""Connects your library to `glmm-oracle check -- python3 adapter.py`.

Replace the bodies of `group` and `fit` with calls to your library, and take one that it cannot do
out of `serve`. Add `marginal`, `working` or `model` in the same way: protocol.py says what they
receive. A quantity that you leave out is not covered. In `serve`, list the families that it has.
"""

import math
from collections.abc import Sequence

from protocol import FAMILIES, Case, Skip, Values, serve


def expit(u: float) -> float:
    return 1 / (1 + math.exp(-u)) if u > 0 else math.exp(u) / (1 + math.exp(u))


def score_and_weight(family: str, y: int, m: int, u: float) -> tuple[float, float]:
    """A row's score and Fisher's weight, at the linear predictor u."""
    if family == "poisson-log":
        return y - math.exp(u), math.exp(u)
    # The slopes of log(p) and of -log(1 - p).
    if family == "binomial-logit":
        up, down = expit(-u), expit(u)
    elif family == "binomial-probit":
        up, down = (math.sqrt(2 / math.pi) * math.exp(-u * u / 2) / math.erfc(v / math.sqrt(2)) for v in (-u, u))
    else:
        up, down = math.exp(u - math.exp(u)) / -math.expm1(-math.exp(u)), math.exp(u)
    return y * up - (m - y) * down, m * up * down


def group(case: Case) -> Values:
    """The conditional mode, by bisection, and the variance that Laplace's approximation gives."""
    rows, tau2 = list(zip(*case.rows(), strict=True)), case.input["tau2"]
    if tau2 == 0:
        raise Skip("needs tau > 0")

    def at(b: float) -> tuple[float, float]:
        scores, weights = zip(*(score_and_weight(case.family, y, m, eta + b) for y, m, eta in rows), strict=True)
        return sum(scores) - b / tau2, sum(weights) + 1 / tau2

    low, high = -1.0, 1.0
    while at(low)[0] < 0 or at(high)[0] > 0:
        low, high = low - 1, high + 1
    while low < (b := (low + high) / 2) < high:
        low, high = (b, high) if at(b)[0] > 0 else (low, b)
    values = {"mode": b, "laplace_variance_fisher": 1 / at(b)[1]}
    # Under a canonical link, Fisher's weights give the observed curvature.
    return values | ({"laplace_variance": 1 / at(b)[1]} if case.family in ("binomial-logit", "poisson-log") else {})


def inverse(matrix: list[list[float]]) -> list[list[float]]:
    """Of a positive definite matrix, by Gauss-Jordan elimination."""
    size = len(matrix)
    rows = [row + [float(i == j) for j in range(size)] for i, row in enumerate(matrix)]
    for i in range(size):
        pivot = [entry / rows[i][i] for entry in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[size:] for row in rows]


def dot(*vectors: Sequence[float]) -> float:
    return sum(map(math.prod, zip(*vectors, strict=True)))


def fit(case: Case) -> Values:
    """The estimates, here of a regression without the groups, by Fisher scoring.

    A mixed model's methods are "exact", "laplace", "agq-9" and its like, "pql-ml", "pql-reml" and "pql-mass"; and
    "laplace-fisher" and "agq-9-fisher" if its curvature comes from Fisher's weights. It uses `design.group` too, and
    adds `tau`, `tau2`, `tau_se`, and its log-likelihood as `objective`.
    """
    if case.input["method"] != "glm":
        raise Skip(f"no method {case.input['method']}")
    design = case.design()
    columns = list(design.columns.values())
    eta = [math.log1p(y) if case.family == "poisson-log" else 0.0 for y in design.response]
    for _ in range(50):
        rows = zip(design.response, design.trials, eta, strict=True)
        scores, weights = zip(*(score_and_weight(case.family, *row) for row in rows), strict=True)
        covariance = inverse([[dot(x, weights, z) for z in columns] for x in columns])
        target = [dot(x, scores) + dot(x, weights, eta) - dot(x, weights, design.offset) for x in columns]
        beta = [dot(row, target) for row in covariance]
        eta = [offset + dot(x, beta) for offset, *x in zip(design.offset, *columns, strict=True)]
    values: Values = {}
    for i, name in enumerate(design.columns):
        values |= {f"beta[{name}]": beta[i], f"beta_se[{name}]": math.sqrt(covariance[i][i])}
    return values


if __name__ == "__main__":
    serve(families=FAMILIES, group=group, fit=fit)
