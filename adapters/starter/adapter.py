"""Connects your library to `glmm-oracle check -- python3 adapter.py`.

Replace the bodies of `group` and `fit` with calls to your library, and take one that it cannot do
out of `serve`. Add `marginal`, `working` or `model` in the same way: protocol.py says what they
receive. A quantity that you leave out is not covered.
"""

import math
from collections.abc import Sequence

from protocol import Case, Skip, Values, serve


def expit(u: float) -> float:
    return 1 / (1 + math.exp(-u)) if u > 0 else math.exp(u) / (1 + math.exp(u))


def group(case: Case) -> Values:
    """The conditional mode, by bisection, and the variance that Laplace's approximation gives."""
    rows = list(zip(case.input["successes"], case.input["trials"], case.input["eta"], strict=True))
    tau2 = case.input["tau2"]
    if tau2 == 0:
        raise Skip("needs tau > 0")
    low, high = tau2 * sum(y - m for y, m, _ in rows), tau2 * sum(y for y, _, _ in rows)
    while low < (b := (low + high) / 2) < high:
        score = sum(y * expit(-eta - b) - (m - y) * expit(eta + b) for y, m, eta in rows) - b / tau2
        low, high = (b, high) if score > 0 else (low, b)
    information = sum(m * expit(eta + b) * expit(-eta - b) for _, m, eta in rows)
    return {"mode": b, "laplace_variance": 1 / (information + 1 / tau2)}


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
    """The estimates, here of plain logistic regression by Newton's method.

    A mixed model's methods are "exact", "laplace", "agq-9" and its like, "pql-ml", "pql-reml" and "pql-mass". It uses
    `design.group` too, and adds `tau`, `tau2`, `tau_se`, and its log-likelihood as `objective`.
    """
    if case.input["method"] != "glm":
        raise Skip(f"no method {case.input['method']}")
    design = case.design()
    columns = list(design.columns.values())
    beta = [0.0] * len(columns)
    for _ in range(25):
        p = [expit(offset + dot(x, beta)) for offset, *x in zip(design.offset, *columns, strict=True)]
        score = [dot(x, design.successes) - dot(x, design.trials, p) for x in columns]
        variances = [m * mean * (1 - mean) for m, mean in zip(design.trials, p, strict=True)]
        covariance = inverse([[dot(x, variances, z) for z in columns] for x in columns])
        beta = [b + dot(row, score) for b, row in zip(beta, covariance, strict=True)]
    values: Values = {}
    for i, name in enumerate(design.columns):
        values |= {f"beta[{name}]": beta[i], f"beta_se[{name}]": math.sqrt(covariance[i][i])}
    return values


if __name__ == "__main__":
    serve(group=group, fit=fit)
