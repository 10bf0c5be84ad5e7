"""Connects your library to `glmm-oracle check -- python3 adapter.py`.

Replace the body of `group` with calls to your library. Add `marginal`, `working`, `model` or `fit`
in the same way: protocol.py says what they receive. A quantity that you leave out is not covered.
"""

import math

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


if __name__ == "__main__":
    serve(group=group)
