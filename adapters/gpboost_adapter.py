"""GPBoost: Laplace's approximation at given parameters, and its maximum."""

import math
from typing import Any

import gpboost
import numpy as np
from numpy.typing import ArrayLike

from protocol import Case, Skip, Values, serve

# It has no cloglog. For these its curvature is the observed one.
LIKELIHOODS = {"binomial-logit": "binomial_logit", "binomial-probit": "binomial_probit", "poisson-log": "poisson"}


def build(family: str, labels: list[str], response: list[int], trials: list[int]) -> tuple[Any, Any]:
    """The model and its response. GPBoost takes proportions, with the trials as weights."""
    codes = np.unique(labels, return_inverse=True)[1]
    weights = np.array(trials, float)
    model = gpboost.GPModel(likelihood=LIKELIHOODS[family], group_data=codes, weights=weights, num_parallel_threads=1)
    # By default the search for the modes stops at 1e-8, and that for the estimates after two or three digits.
    model.set_optim_params({"delta_conv_mode_finding": 1e-16, "delta_rel_conv": 1e-12})
    return model, np.array(response) / weights


def at_parameters(case: Case, indices: list[str], response: list[int], trials: list[int], eta: ArrayLike) -> Values:
    """`indices` holds each row's group as it is written after a quantity's name."""
    if case.input["tau"] == 0:
        raise Skip("GPBoost needs a positive variance")
    model, y = build(case.family, indices, response, trials)
    variance, offset, groups = np.array([case.input["tau2"]]), np.array(eta, float), sorted(set(indices))
    values = {"log_likelihood_laplace": -model.neg_log_likelihood(cov_pars=variance, y=y, fixed_effects=offset)}
    b = model.predict(
        y=y,
        cov_pars=variance,
        offset=offset,
        group_data_pred=np.arange(len(groups)),
        offset_pred=np.zeros(len(groups)),
        predict_response=False,
        predict_var=True,
    )
    for index, mode, spread in zip(groups, b["mu"], b["var"], strict=True):
        values |= {f"mode{index}": mode, f"laplace_variance{index}": spread}
    return values


def group(case: Case) -> Values:
    response, trials, eta = case.rows()
    return at_parameters(case, [""] * len(eta), response, trials, eta)


def model(case: Case) -> Values:
    design = case.design()
    eta = design.offset + np.array(case.input["beta"]) @ np.array(list(design.columns.values()))
    return at_parameters(case, [f"[{label}]" for label in design.group], design.response, design.trials, eta)


def fit(case: Case) -> Values:
    if case.input["method"] != "laplace":
        raise Skip("GPBoost has Laplace's approximation only, with the observed curvature")
    design = case.design()
    model, y = build(case.family, design.group, design.response, design.trials)
    x = np.array(list(design.columns.values())).T
    model.fit(y=y, X=x, offset=np.array(design.offset))
    tau2 = model.get_cov_pars(format_pandas=False)[0]
    # Its standard errors hold tau fixed, which is another quantity than `beta_se`.
    betas = zip(design.columns, model.get_coef(format_pandas=False), strict=True)
    values = {"tau": math.sqrt(tau2), "tau2": tau2, "objective": -model.get_current_neg_log_likelihood()}
    return values | {f"beta[{name}]": beta for name, beta in betas}


if __name__ == "__main__":
    serve(families=LIKELIHOODS, group=group, model=model, fit=fit)
