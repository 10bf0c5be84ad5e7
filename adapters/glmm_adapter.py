"""The `glmm` package: fits by Laplace's approximation, adaptive quadrature and regression without the groups."""

import math

import glmm
import numpy as np

from protocol import FAMILIES, Case, Skip, Values, serve

POINTS = {"glm": 1, "laplace": 1} | {f"agq-{k}": k for k in range(1, 26, 2)}


def fit(case: Case) -> Values:
    method, design = case.input["method"], case.design()
    if method not in POINTS:
        raise Skip(f"glmm has no method {method}")
    x = {f"x{i}": column for i, column in enumerate(design.columns.values())}
    data = {"y": np.divide(design.response, design.trials), "g": design.group, **x}
    formula = " + ".join(["y ~ 0", *x] + ([] if method == "glm" else ["(1 | g)"]))
    family, link = case.family.split("-")
    result = glmm.fit(
        data, formula, family, link=link, weights=design.trials, offset=design.offset, nagq=POINTS[method]
    )
    if not result.converged:
        raise RuntimeError("glmm reports that the fit did not converge")
    values = {"objective": result.loglik}
    for name, beta, se in zip(design.columns, result.beta, result.se, strict=True):
        values |= {f"beta[{name}]": beta, f"beta_se[{name}]": se}
    if method != "glm":
        values |= {"tau": math.sqrt(result.tau2[0]), "tau2": result.tau2[0], "tau_se": result.stddev_se[0]}
    return values


if __name__ == "__main__":
    serve(families=FAMILIES, fit=fit)
