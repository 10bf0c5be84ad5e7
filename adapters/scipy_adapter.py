"""A careful implementation in doubles, on NumPy and SciPy: what any library could reach.

It covers `group`, `marginal`, `working`, `model`, and the fits `exact` and `glm`. It leaves out a
difference that cancellation has reduced to rounding noise.
"""

import math
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.optimize import brentq, minimize
from scipy.special import betaln, expit, log_expit, logsumexp, roots_hermitenorm
from scipy.stats import binom

from protocol import Case, Design, Skip, Values, serve

Array = NDArray[np.floating[Any]]
LOG_ROOT_2PI = math.log(2 * math.pi) / 2


def significant(values: Values, scale: float) -> Values:
    """Drops the differences that are under a millionth of the terms they came from."""
    return {name: value for name, value in values.items() if abs(value) > 1e-6 * scale}


class Group:
    """The conditional distribution of b, on a grid around its mode. Needs tau > 0."""

    def __init__(self, successes: ArrayLike, trials: ArrayLike, eta: ArrayLike, tau: float) -> None:
        self.y, self.m, self.eta = (np.array(column, float).reshape(-1, 1) for column in (successes, trials, eta))
        self.tau, self.tau2 = tau, tau * tau
        low, high = self.tau2 * (self.y - self.m).sum(), self.tau2 * self.y.sum()
        self.mode: float = brentq(self.score, 2 * low, 2 * high, xtol=1e-320, maxiter=5000)
        self.information = float(self.weights(self.mode).sum())
        self.width = tau / math.sqrt(1 + self.tau2 * self.information)
        at_mode = binomial_log_likelihood(self.y, self.m, self.eta + self.mode) - self.mode**2 / (2 * self.tau2)
        self.laplace = at_mode - math.log1p(self.tau2 * self.information) / 2
        # The trapezoid rule converges geometrically once the step is below both the peak's width and pi.
        step = min(0.2, self.width / 3)
        self.offsets = step * np.arange(-self.reach(-step), self.reach(step) + 1)
        mass = np.exp(self.drop(self.offsets))
        self.mass = mass / mass.sum()
        self.log_area = math.log(step * mass.sum())
        self.log_likelihood = self.laplace + self.log_area - math.log(self.width) - LOG_ROOT_2PI
        if self.log_likelihood > -1e-4:
            self.log_likelihood = math.log1p(-self.other_outcomes(step))
        self.shift = float(self.mass @ self.offsets)
        self.variance = self.moment(2)
        # Stein's identity keeps the mean's relative accuracy where the data say next to nothing.
        stein = self.tau2 * float(self.residuals(self.mode + self.offsets).sum(0) @ self.mass)
        self.mean = stein if self.tau2 * self.information < 1 else self.mode + self.shift

    def residuals(self, b: float | Array) -> Array:
        return np.asarray(self.y * expit(-self.eta - b) - (self.m - self.y) * expit(self.eta + b))

    def weights(self, b: float | Array) -> Array:
        return np.asarray(self.m * expit(self.eta + b) * expit(-self.eta - b))

    def score(self, b: float) -> float:
        return float(self.residuals(b).sum()) - b / self.tau2

    def drop(self, d: Array) -> Array:
        """l(mode + d) - l(mode), without subtracting two large numbers."""
        u = self.eta + self.mode
        side = np.where(u > 0, -1, 1)
        near = np.log1p(expit(side * u) * np.expm1(side * np.clip(d, -1, 1)))
        softplus = np.where(abs(d) < 1, near, log_expit(-side * u) - log_expit(-side * (u + d)))
        rows = (self.y - self.m * (u > 0)) * d - self.m * softplus
        return np.asarray(rows.sum(0) - d * (self.mode + d / 2) / self.tau2)

    def reach(self, step: float) -> int:
        """Steps to where the density is negligible."""
        count = 16
        while self.drop(np.array([count * step]))[0] > -60:
            count += count // 2
        return count

    def other_outcomes(self, step: float) -> float:
        """One minus the likelihood of all successes or all failures, with its relative accuracy."""
        b = np.arange(-40 * self.tau, 40 * self.tau, step)
        log_chance = (self.y * log_expit(self.eta + b) + (self.m - self.y) * log_expit(-self.eta - b)).sum(0)
        return float(np.average(-np.expm1(log_chance), weights=np.exp(-b * b / (2 * self.tau2))))

    def moment(self, order: int) -> float:
        return float(self.mass @ (self.offsets - self.shift) ** order)

    def agq(self, points: int) -> float:
        nodes, weights = roots_hermitenorm(points)
        return float(self.laplace + logsumexp(self.drop(self.width * nodes) + nodes**2 / 2, b=weights) - LOG_ROOT_2PI)

    def derivatives(self, b: float, index: str) -> Values:
        weights = self.weights(b)
        third = {f"third_derivative{index}": float((weights * np.tanh((self.eta + b) / 2)).sum())}
        return {f"curvature{index}": -weights.sum() - 1 / self.tau2, **significant(third, weights.sum())}


def binomial_constant(y: Array, m: Array) -> float:
    return float(np.where((y == 0) | (y == m), 0, -np.log1p(m) - betaln(y + 1, m - y + 1)).sum())


def binomial_log_likelihood(y: Array, m: Array, eta: Array) -> float:
    return binomial_constant(y, m) + float((y * log_expit(eta) + (m - y) * log_expit(-eta)).sum())


def totals(case: Case, y: Array, m: Array, eta: Array, groups: list[Group]) -> Values:
    """The log-likelihoods and constants. With no groups, tau is 0."""
    flat = 0 if groups else binomial_log_likelihood(y, m, eta)
    rules = case.indices("log_likelihood_agq")
    return {
        "log_likelihood": flat + sum(g.log_likelihood for g in groups),
        "log_likelihood_laplace": flat + sum(g.laplace for g in groups),
        "binomial_constant": binomial_constant(y, m),
        "saturated_log_likelihood": np.log(binom.pmf(y, m, y / m)).sum(),
        **{f"log_likelihood_agq[{k}]": flat + sum(g.agq(int(k)) for g in groups) for k in rules},
    }


def summaries(g: Group, index: str = "") -> Values:
    values = {"mode": g.mode, "mean": g.mean, "variance": g.variance, "laplace_variance": g.width**2}
    return {name + index: value for name, value in (values | {"log_likelihood": g.log_likelihood}).items()}


def group(case: Case) -> Values:
    y, m, eta = (np.array(case.input[key], float) for key in ("successes", "trials", "eta"))
    if case.input["tau"] == 0:
        point_mass = dict.fromkeys(["mode", "mean", "mean_minus_mode", "variance", "laplace_variance"], 0.0)
        return point_mass | totals(case, y, m, eta, [])
    g = Group(y, m, eta, case.input["tau"])
    values = summaries(g) | totals(case, y, m, eta, [g]) | g.derivatives(g.mode, "")
    shape = {"skewness": g.moment(3) / g.variance**1.5, "excess_kurtosis": g.moment(4) / g.variance**2 - 3}
    values |= significant(shape, 10) | significant({"mean_minus_mode": g.shift}, g.width)
    pointwise = ("density", "log_density", "score", "curvature", "third_derivative")
    for index in {index for quantity in pointwise for index in case.indices(quantity)}:
        b = float(Fraction(index.replace(":", "/")))
        log_density = g.drop(np.array([b - g.mode]))[0] - g.log_area
        values |= {f"density[{index}]": math.exp(log_density), f"log_density[{index}]": log_density}
        values |= g.derivatives(b, f"[{index}]") | significant({f"score[{index}]": g.score(b)}, abs(b) / g.tau2)
    return values


def taylor_series(eta: float, tau2: float, order: int) -> float:
    """E expit(eta + b) through tau^order. Each derivative is a polynomial in p, summed exactly."""
    p = Fraction(expit(eta)) if eta < 0 else 1 - Fraction(expit(-eta))
    polynomial, total = [0, 1], p
    for n in range(1, order + 1):
        slopes = [power * coefficient for power, coefficient in enumerate(polynomial)]
        polynomial = [a - b for a, b in zip([*slopes, 0], [0, *slopes], strict=True)]
        if n % 2 == 0:
            derivative = sum(coefficient * p**power for power, coefficient in enumerate(polynomial))
            total += derivative * (Fraction(tau2) / 2) ** (n // 2) / math.factorial(n // 2)
    return float(total)


def marginal(case: Case) -> Values:
    eta, tau, tau2, beta1 = (case.input[key] for key in ("eta", "tau", "tau2", "beta1"))

    def log_moment(successes: int, failures: int) -> float:
        """log E p^successes (1 - p)^failures."""
        if tau == 0:
            return float(successes * log_expit(eta) + failures * log_expit(-eta))
        trials = successes + failures
        return float(Group(successes, trials, eta, tau).log_likelihood - math.log(math.comb(trials, successes)))

    log_m, log_rest = log_moment(1, 0), log_moment(0, 1)
    logit, factor = log_m - log_rest, math.exp(log_moment(1, 1) - log_m - log_rest)
    shift, taylor_factor = -tau2 / 2 * math.tanh(eta / 2), 1 - tau2 * expit(eta) * expit(-eta)
    values = {"marginal_probability": math.exp(log_m), "marginal_logit": logit, "conditional_probability": expit(eta)}
    values |= {"slope_factor": factor, "slope": beta1 * factor} | significant({"shift": logit - eta}, 1 + abs(eta))
    square, rarer = (log_moment(2, 0), log_m) if eta < 0 else (log_moment(0, 2), log_rest)
    values |= significant({"probability_variance": math.exp(square) - math.exp(2 * rarer)}, math.exp(square))
    for name, taylor, exact, scale in [
        ("taylor_probability", taylor_series(eta, tau2, 2), math.exp(log_m), math.exp(log_m)),
        ("taylor_shift", shift, logit - eta, 1 + abs(eta)),
        ("taylor_logit", eta + shift, logit, 1 + abs(eta)),
        ("taylor_slope_factor", taylor_factor, factor, 1),
        ("taylor_slope", beta1 * taylor_factor, beta1 * factor, abs(beta1)),
    ]:
        values |= {name: taylor} | significant({name + "_error": taylor - exact}, scale)
    orders = case.indices("taylor_probability")
    return values | {f"taylor_probability[{k}]": taylor_series(eta, tau2, int(k)) for k in orders}


def working(case: Case) -> Values:
    y, m, eta = (case.input[key] for key in ("successes", "trials", "eta"))
    p, q = expit(eta), expit(-eta)
    response = eta + (y / (m * p) if y > 0 else 0) - ((m - y) / (m * q) if y < m else 0)
    values = {"eta": eta, "probability": p, "weight": m * p * q, "response": response}
    return values | {"response_mean": eta, "response_variance": 1 / (m * p * q)}


class Model:
    """A data set's exact log-likelihood, with its gradient and Hessian in (beta, tau)."""

    def __init__(self, design: Design, beta: Array, tau: float) -> None:
        self.y, self.m, labels = np.array(design.successes, float), np.array(design.trials, float), design.group
        x = np.array(list(design.columns.values())).reshape(-1, len(labels)).T
        self.eta = design.offset + x @ beta
        self.groups: dict[str, Group] = {}
        self.gradient, self.hessian = np.zeros(len(beta) + 1), np.zeros((len(beta) + 1,) * 2)
        members: dict[str, list[int]] = {}
        for row, label in enumerate(labels):
            members.setdefault(label, []).append(row)
        # A large data set of small groups repeats itself, and groups with the same rows are integrated once.
        table = np.column_stack([self.y, self.m, self.eta, x])
        alike: dict[bytes, list[str]] = {}
        for label, rows in members.items():
            alike.setdefault(table[rows].tobytes(), []).append(label)
        for same in alike.values():
            rows = members[same[0]]
            g = Group(self.y[rows], self.m[rows], self.eta[rows], tau)
            self.groups |= dict.fromkeys(same, g)
            b = g.mode + g.offsets
            # With b = tau z, tau is the coefficient of z. Louis's formula then gives the Hessian.
            z = np.concatenate([np.repeat(x[rows].T[:, :, None], len(b), 2), np.tile(b / tau, (1, len(rows), 1))])
            scores = (z * g.residuals(b)).sum(1)
            mean = scores @ g.mass
            spread = scores - mean[:, None]
            information = np.tensordot(z * g.weights(b) * g.mass, z, ((1, 2), (1, 2)))
            self.gradient += len(same) * mean
            self.hessian += len(same) * ((spread * g.mass) @ spread.T - information)
        self.log_likelihood = sum(g.log_likelihood for g in self.groups.values())


def model(case: Case) -> Values:
    if case.input["tau"] == 0:
        raise Skip("tau is 0")
    design = case.design()
    at = Model(design, np.array(case.input["beta"]), case.input["tau"])
    values = totals(case, at.y, at.m, at.eta, list(at.groups.values()))
    for label, g in at.groups.items():
        values |= summaries(g, f"[{label}]")
    names = [f"beta[{name}]" for name in design.columns] + ["tau"]
    for i, name in enumerate(names):
        values[f"gradient[{name}]"] = at.gradient[i]
        values |= {f"hessian[{name},{other}]": at.hessian[i, j] for j, other in enumerate(names)}
    return values


def fit(case: Case) -> Values:
    method, design = case.input["method"], case.design()
    if method not in ("exact", "glm"):
        raise Skip(f"no method {method}")
    size = len(design.columns) + (method == "exact")
    # Optimising over orthonormal columns removes bad scaling and near collinearity.
    back = np.eye(size)
    triangle = np.linalg.qr(np.array(list(design.columns.values())).T, mode="r")
    back[: len(triangle), : len(triangle)] = np.linalg.inv(triangle) * math.sqrt(len(design.group))

    def at(point: Array) -> tuple[float, Array, Array]:
        theta = back @ point
        # A tau of 1e-9 is 0 in doubles, and the likelihood is even in tau.
        tau = theta[-1] if method == "exact" else 0
        m = Model(design, theta[: len(triangle)], max(abs(tau), 1e-9))
        turn = back * np.append(np.ones(size - 1), -1 if tau < 0 else 1)[:, None]
        return -m.log_likelihood, -turn.T @ m.gradient[:size], -turn.T @ m.hessian[:size, :size] @ turn

    start = np.append(np.zeros(size - 1), 1.0)
    point = minimize(lambda p: at(p)[:2], start, jac=True, hess=lambda p: at(p)[2], method="trust-exact").x
    for _ in range(3):
        loss, gradient, hessian = at(point)
        point = point - np.linalg.solve(hessian, gradient)
    theta, se = back @ point, np.sqrt(np.diag(back @ np.linalg.inv(hessian) @ back.T))
    values = {"objective": -loss, "log_likelihood": -loss}
    for i, name in enumerate(design.columns):
        values |= {f"beta[{name}]": theta[i], f"beta_se[{name}]": se[i]}
    return values | ({"tau": abs(theta[-1]), "tau2": theta[-1] ** 2, "tau_se": se[-1]} if method == "exact" else {})


if __name__ == "__main__":
    serve(group=group, marginal=marginal, working=working, model=model, fit=fit)
