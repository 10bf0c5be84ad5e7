"""A careful implementation in doubles, on NumPy and SciPy: what any library could reach.

It covers `group`, `marginal`, `working`, `model`, and the fits `exact` and `glm`, in every family. It
leaves out a difference that cancellation has reduced to rounding noise.
"""

import math
from abc import ABC, abstractmethod
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.optimize import brentq, minimize
from scipy.special import (
    betaln,
    erfcx,
    eval_hermitenorm,
    expit,
    gammainc,
    gammaln,
    log_expit,
    log_ndtr,
    logsumexp,
    ndtri_exp,
    roots_hermitenorm,
    roots_legendre,
)
from scipy.stats import binom, norm, poisson

from protocol import Case, Design, Skip, Values, serve

Array = NDArray[np.floating[Any]]
LOG_ROOT_2PI = math.log(2 * math.pi) / 2
LEGENDRE = roots_legendre(6)


def significant(values: Values, scale: float) -> Values:
    """Drops the differences that are under a millionth of the terms they came from."""
    return {name: value for name, value in values.items() if abs(value) > 1e-6 * scale}


def rate(u: Array) -> Array:
    """exp(u), kept where its square is still a double."""
    return np.asarray(np.exp(np.clip(u, -350, 350)))


class Family(ABC):
    """Rows with the response y in m trials, at the predictor u. A count has m = 1."""

    # The trapezoid rule converges geometrically with a step well below the scale on which a row's likelihood turns.
    step = 0.2

    @abstractmethod
    def derivative(self, order: int, y: Array, m: Array, u: Array) -> Array:
        """Of each row's log-likelihood without its constant, for an order of 0 to 3."""

    @abstractmethod
    def fisher(self, m: Array, u: Array) -> Array:
        """Fisher's weights."""

    @abstractmethod
    def residual(self, y: Array, m: Array, u: Array) -> Array:
        """The score over Fisher's weight."""

    @abstractmethod
    def constants(self, y: Array, m: Array) -> tuple[float, float]:
        """The log-likelihood's constant, and the saturated log-likelihood."""

    @abstractmethod
    def mean_derivatives(self, eta: float, order: int) -> list[Fraction]:
        """The inverse link, and its derivatives through `order`."""

    @abstractmethod
    def rho(self, eta: float) -> tuple[float, float]:
        """The inverse link's second derivative over its first, and the derivative of that."""

    @abstractmethod
    def marginal(self, eta: float, tau: float) -> Values:
        """The mean over b of the inverse link, its variance, its link, and the slope of that."""

    def log_likelihood(self, y: Array, m: Array, u: Array) -> float:
        return self.constants(y, m)[0] + float(self.derivative(0, y, m, u).sum())

    def score_range(self, y: Array, m: Array, eta: Array) -> tuple[float, float]:
        """Bounds the rows' score at the mode. It has the mode's sign, and falls with b."""
        return 0, float(self.derivative(1, y, m, eta).sum())

    def change(self, y: Array, m: Array, u: Array, d: Array) -> Array:
        """In each row's log-likelihood from u to u + d. Near u it is the score's integral, to avoid cancellation."""
        change, near = self.derivative(0, y, m, u + d) - self.derivative(0, y, m, u), abs(d) < self.step
        scores = (w * self.derivative(1, y, m, u + d[near] * (1 + x) / 2) for x, w in zip(*LEGENDRE, strict=True))
        change[:, near] = d[near] / 2 * sum(scores)
        return change


class Binomial(Family):
    @abstractmethod
    def success(self, order: int, u: Array) -> Array:
        """log p, or a derivative of it."""

    def failure(self, order: int, u: Array) -> Array:
        """log(1 - p), or a derivative of it. This holds for a symmetric link."""
        return np.asarray((-1) ** order * self.success(order, -u))

    @abstractmethod
    def link(self, log_p: float, log_q: float) -> float:
        """Of p, given the logarithms of p and 1 - p."""

    def derivative(self, order: int, y: Array, m: Array, u: Array) -> Array:
        return y * self.success(order, u) + (m - y) * self.failure(order, u)

    def fisher(self, m: Array, u: Array) -> Array:
        return -m * self.success(1, u) * self.failure(1, u)

    def residual(self, y: Array, m: Array, u: Array) -> Array:
        up, down = np.where(y > 0, y / self.failure(1, u), 0), np.where(y < m, (m - y) / self.success(1, u), 0)
        return np.asarray(-(up + down) / m)

    def constants(self, y: Array, m: Array) -> tuple[float, float]:
        log_choose = np.where((y == 0) | (y == m), 0, -np.log1p(m) - betaln(y + 1, m - y + 1))
        return float(log_choose.sum()), float(np.log(binom.pmf(y, m, y / m)).sum())

    def log_moment(self, y: int, m: int, eta: float, tau: float) -> float:
        """log E p^y (1 - p)^(m - y)."""
        if tau == 0:
            return float(self.derivative(0, *map(np.array, (y, m, eta))))
        return float(Group(self, y, m, eta, tau).log_likelihood - math.log(math.comb(m, y)))

    def slope_factor(self, eta: float, tau: float, link: float) -> float:
        """By Stein's identity, the log of the rarer outcome's probability has the slope E(b | it) / tau^2."""
        y = int(link < 0)
        mean = Group(self, y, 1, eta, tau).mean
        return mean / tau**2 / float(self.derivative(1, *map(np.array, (y, 1, link))))

    def marginal(self, eta: float, tau: float) -> Values:
        log_p, log_q = self.log_moment(1, 1, eta, tau), self.log_moment(0, 1, eta, tau)
        link, rarer = self.link(log_p, log_q), int(log_p < log_q)
        values = {"marginal_probability": math.exp(log_p), "marginal_logit": link}
        values["slope_factor"] = self.slope_factor(eta, tau, link) if tau else 1
        square = math.exp(self.log_moment(2 * rarer, 2, eta, tau))
        return values | significant({"probability_variance": square - math.exp(2 * min(log_p, log_q))}, square)


class Logit(Binomial):
    def success(self, order: int, u: Array) -> Array:
        """For an order of 0 or 1, as `derivative` has the others."""
        return np.asarray(expit(-u) if order else log_expit(u))

    def derivative(self, order: int, y: Array, m: Array, u: Array) -> Array:
        """From the second on, they do not depend on the outcome."""
        if order < 2:
            return super().derivative(order, y, m, u)
        return np.asarray(m * expit(u) * expit(-u) * (np.tanh(u / 2) if order == 3 else -1))

    def score_range(self, y: Array, m: Array, eta: Array) -> tuple[float, float]:
        return float((y - m).sum()), float(y.sum())

    def change(self, y: Array, m: Array, u: Array, d: Array) -> Array:
        """The logit has a closed form that does not cancel."""
        side = np.where(u > 0, -1, 1)
        near = np.log1p(expit(side * u) * np.expm1(side * np.clip(d, -1, 1)))
        softplus = np.where(abs(d) < 1, near, log_expit(-side * u) - log_expit(-side * (u + d)))
        return np.asarray((y - m * (u > 0)) * d - m * softplus)

    def link(self, log_p: float, log_q: float) -> float:
        return log_p - log_q

    def slope_factor(self, eta: float, tau: float, link: float) -> float:
        both, success, failure = (self.log_moment(y, m, eta, tau) for y, m in [(1, 2), (1, 1), (0, 1)])
        return math.exp(both - success - failure)

    def mean_derivatives(self, eta: float, order: int) -> list[Fraction]:
        """Each is a polynomial in p, summed exactly."""
        p = Fraction(expit(eta)) if eta < 0 else 1 - Fraction(expit(-eta))
        polynomial, derivatives = [0, 1], [p]
        for _ in range(order):
            slopes = [power * coefficient for power, coefficient in enumerate(polynomial)]
            polynomial = [a - b for a, b in zip([*slopes, 0], [0, *slopes], strict=True)]
            derivatives.append(Fraction(sum(coefficient * p**power for power, coefficient in enumerate(polynomial))))
        return derivatives

    def rho(self, eta: float) -> tuple[float, float]:
        return -math.tanh(eta / 2), -2 * expit(eta) * expit(-eta)


class Probit(Binomial):
    step = 0.05

    def success(self, order: int, u: Array) -> Array:
        if order == 0:
            return np.asarray(log_ndtr(u))
        hazard = np.asarray(math.sqrt(2 / math.pi) / erfcx(-u / math.sqrt(2)))
        if order == 1:
            return hazard
        # In the lower tail u + hazard cancels. It is t1 of the continued fraction t_k = k / (t_(k+1) - u).
        x = np.maximum(-u, 5)
        t1 = t2 = t3 = np.zeros_like(x)
        for k in range(30, 0, -1):
            t1, t2, t3 = k / (x + t1), t1, t2
        if order == 2:
            return np.asarray(-hazard * np.where(u < -5, t1, u + hazard))
        return np.asarray(hazard * np.where(u < -5, t1 * t1 * t2 * (t3 - t2), (u + hazard) * (u + 2 * hazard) - 1))

    def link(self, log_p: float, log_q: float) -> float:
        return float(ndtri_exp(log_p) if log_p < log_q else -ndtri_exp(log_q))

    def mean_derivatives(self, eta: float, order: int) -> list[Fraction]:
        return [*map(Fraction, [norm.cdf(eta), *(eval_hermitenorm(k, -eta) * norm.pdf(eta) for k in range(order))])]

    def rho(self, eta: float) -> tuple[float, float]:
        return -eta, -1


class Cloglog(Binomial):
    step = 0.025

    def success(self, order: int, u: Array) -> Array:
        z = rate(u)
        p, q = -np.expm1(-z), np.exp(-z)
        if order == 0:
            return np.where(u < -40, u, np.where(z < 1, np.log(p), np.log1p(-q)))
        score = z * q / p
        if order == 1:
            return np.asarray(score)
        # The second derivative over the first is 1 - z / p, which would cancel for a small z.
        ratio = gammainc(2, z) / p - z
        return np.asarray(score * (ratio if order == 2 else ratio * (ratio - score) - z))

    def failure(self, order: int, u: Array) -> Array:
        return -rate(u)

    def link(self, log_p: float, log_q: float) -> float:
        return log_p if log_p < -40 else math.log(-log_q)

    def mean_derivatives(self, eta: float, order: int) -> list[Fraction]:
        """Each is exp(-z) times a polynomial in z = exp(eta), summed exactly."""
        z = math.exp(eta)
        polynomial, derivatives = [-1], [Fraction(-math.expm1(-z))]
        for _ in range(order):
            slopes = [power * coefficient for power, coefficient in enumerate(polynomial)]
            polynomial = [a - b for a, b in zip([*slopes, 0], [0, *polynomial], strict=True)]
            derivatives.append(Fraction(math.exp(-z)) * sum(c * Fraction(z) ** k for k, c in enumerate(polynomial)))
        return derivatives

    def rho(self, eta: float) -> tuple[float, float]:
        return -math.expm1(eta), -math.exp(eta)


class Poisson(Family):
    def derivative(self, order: int, y: Array, m: Array, u: Array) -> Array:
        return np.asarray((y * u if order == 0 else y if order == 1 else 0) - rate(u))

    def fisher(self, m: Array, u: Array) -> Array:
        return rate(u)

    def residual(self, y: Array, m: Array, u: Array) -> Array:
        return y / rate(u) - 1

    def constants(self, y: Array, m: Array) -> tuple[float, float]:
        return -float(gammaln(y + 1).sum()), float(poisson.logpmf(y, y).sum())

    def mean_derivatives(self, eta: float, order: int) -> list[Fraction]:
        return [Fraction(math.exp(eta))] * (order + 1)

    def rho(self, eta: float) -> tuple[float, float]:
        return 1, 0

    def marginal(self, eta: float, tau: float) -> Values:
        link = eta + tau**2 / 2
        values = {"marginal_probability": np.exp(link), "probability_variance": np.exp(2 * link) * np.expm1(tau**2)}
        return values | {"marginal_logit": link, "slope_factor": 1}


FAMILIES: dict[str, Family] = {
    "binomial-logit": Logit(),
    "binomial-probit": Probit(),
    "binomial-cloglog": Cloglog(),
    "poisson-log": Poisson(),
}


class Group:
    """The conditional distribution of b, on a grid around its mode. Needs tau > 0."""

    def __init__(self, family: Family, response: ArrayLike, trials: ArrayLike, eta: ArrayLike, tau: float) -> None:
        self.y, self.m, self.eta = (np.array(column, float).reshape(-1, 1) for column in (response, trials, eta))
        self.family, self.tau, self.tau2 = family, tau, tau * tau
        low, high = (2 * self.tau2 * score for score in family.score_range(self.y, self.m, self.eta))
        self.mode: float = brentq(self.score, low, high, xtol=1e-320, maxiter=5000)
        self.at_mode = family.log_likelihood(self.y, self.m, self.eta + self.mode) - self.mode**2 / (2 * self.tau2)
        # What each curvature takes for the data's information, by the suffix of its quantities.
        self.information = {
            "": -float(self.rows(2, self.mode).sum()),
            "_fisher": float(family.fisher(self.m, self.eta + self.mode).sum()),
        }
        step = min(family.step, self.width() / 3)
        self.offsets = step * np.arange(-self.reach(-step), self.reach(step) + 1)
        mass = np.exp(self.drop(self.offsets))
        self.mass = mass / mass.sum()
        self.log_area = math.log(step * mass.sum())
        self.log_likelihood = self.laplace("") + self.log_area - math.log(self.width()) - LOG_ROOT_2PI
        self.shift = float(self.mass @ self.offsets)
        self.variance = self.moment(2)
        # Stein's identity keeps the mean's relative accuracy where the data say next to nothing.
        stein = self.tau2 * float(self.rows(1, self.mode + self.offsets).sum(0) @ self.mass)
        self.mean = stein if self.tau2 * self.information[""] < 1 else self.mode + self.shift
        if self.log_likelihood > -1e-4:
            self.log_likelihood, self.mean = self.nearly_certain(step)

    def rows(self, order: int, b: float | Array) -> Array:
        return self.family.derivative(order, self.y, self.m, self.eta + b)

    def score(self, b: float) -> float:
        return float(self.rows(1, b).sum()) - b / self.tau2

    def width(self, suffix: str = "") -> float:
        return self.tau / math.sqrt(1 + self.tau2 * self.information[suffix])

    def laplace(self, suffix: str) -> float:
        return float(self.at_mode - math.log1p(self.tau2 * self.information[suffix]) / 2)

    def drop(self, d: Array) -> Array:
        """l(mode + d) - l(mode)."""
        rows = self.family.change(self.y, self.m, self.eta + self.mode, d)
        return np.asarray(rows.sum(0) - d * (self.mode + d / 2) / self.tau2)

    def reach(self, step: float) -> int:
        """Steps to where the density is negligible."""
        count = 16
        while self.drop(np.array([count * step]))[0] > -60:
            count += count // 2
        return count

    def nearly_certain(self, step: float) -> tuple[float, float]:
        """The log-likelihood and the mean, when both are tiny and come from far out in the prior."""
        b = np.arange(-40 * self.tau, 40 * self.tau, step)
        log_chance, prior = self.rows(0, b).sum(0), np.exp(-b * b / (2 * self.tau2))
        score = float(np.average(self.rows(1, b).sum(0), weights=prior * np.exp(log_chance)))
        return math.log1p(np.average(np.expm1(log_chance), weights=prior)), self.tau2 * score

    def moment(self, order: int) -> float:
        return float(self.mass @ (self.offsets - self.shift) ** order)

    def agq(self, points: int, suffix: str) -> float:
        nodes, weights = roots_hermitenorm(points)
        terms = self.drop(self.width(suffix) * nodes) + nodes**2 / 2
        return float(self.laplace(suffix) + logsumexp(terms, b=weights) - LOG_ROOT_2PI)

    def derivatives(self, b: float, index: str) -> Values:
        second, third = (float(self.rows(order, b).sum()) for order in (2, 3))
        values = significant({f"third_derivative{index}": third}, -second)
        return values | {f"curvature{index}": second - 1 / self.tau2}


def totals(case: Case, y: Array, m: Array, eta: Array, groups: list[Group]) -> Values:
    """The log-likelihoods and constants. With no groups, tau is 0."""
    family = FAMILIES[case.family]
    flat = 0 if groups else family.log_likelihood(y, m, eta)
    values = dict(zip(["binomial_constant", "saturated_log_likelihood"], family.constants(y, m), strict=True))
    for suffix in ("", "_fisher"):
        values[f"log_likelihood_laplace{suffix}"] = flat + sum(g.laplace(suffix) for g in groups)
        for k in case.indices(f"log_likelihood_agq{suffix}"):
            values[f"log_likelihood_agq{suffix}[{k}]"] = flat + sum(g.agq(int(k), suffix) for g in groups)
    return values | {"log_likelihood": flat + sum(g.log_likelihood for g in groups)}


def summaries(g: Group, index: str = "") -> Values:
    values = {"mode": g.mode, "mean": g.mean, "variance": g.variance, "log_likelihood": g.log_likelihood}
    values |= {f"laplace_variance{suffix}": g.width(suffix) ** 2 for suffix in g.information}
    return {name + index: value for name, value in values.items()}


def group(case: Case) -> Values:
    y, m, eta = (np.array(column, float) for column in case.rows())
    if case.input["tau"] == 0:
        zeros = ["mode", "mean", "mean_minus_mode", "variance", "laplace_variance", "laplace_variance_fisher"]
        return dict.fromkeys(zeros, 0.0) | totals(case, y, m, eta, [])
    g = Group(FAMILIES[case.family], y, m, eta, case.input["tau"])
    values = summaries(g) | totals(case, y, m, eta, [g]) | g.derivatives(g.mode, "")
    shape = {"skewness": g.moment(3) / g.variance**1.5, "excess_kurtosis": g.moment(4) / g.variance**2 - 3}
    # The grid is centred on the rounded mode. Where that rounding shows, the true mode is a Newton step away.
    gap = g.shift - (g.score(g.mode) * g.width() ** 2 if abs(g.shift) < 1e-7 * abs(g.mode) else 0)
    values |= significant(shape, 10) | significant({"mean_minus_mode": gap}, g.width())
    pointwise = ("density", "log_density", "score", "curvature", "third_derivative")
    for index in {index for quantity in pointwise for index in case.indices(quantity)}:
        b = float(Fraction(index.replace(":", "/")))
        log_density = g.drop(np.array([b - g.mode]))[0] - g.log_area
        values |= {f"density[{index}]": math.exp(log_density), f"log_density[{index}]": log_density}
        values |= g.derivatives(b, f"[{index}]") | significant({f"score[{index}]": g.score(b)}, abs(b) / g.tau2)
    return values


def marginal(case: Case) -> Values:
    family = FAMILIES[case.family]
    eta, tau, tau2, beta1 = (case.input[key] for key in ("eta", "tau", "tau2", "beta1"))

    def taylor_series(order: int) -> float:
        even = family.mean_derivatives(eta, order)[::2]
        return float(sum(term * (Fraction(tau2) / 2) ** k / math.factorial(k) for k, term in enumerate(even)))

    values = family.marginal(eta, tau)
    mean, logit, factor = (values[name] for name in ("marginal_probability", "marginal_logit", "slope_factor"))
    rho, rho_slope = family.rho(eta)
    shift, taylor_factor = tau2 / 2 * rho, 1 + tau2 / 2 * rho_slope
    values |= {"conditional_probability": taylor_series(0), "slope": beta1 * factor}
    values |= significant({"shift": logit - eta}, 1 + abs(eta))
    for name, taylor, exact, scale in [
        ("taylor_probability", taylor_series(2), mean, mean),
        ("taylor_shift", shift, logit - eta, 1 + abs(eta)),
        ("taylor_logit", eta + shift, logit, 1 + abs(eta)),
        ("taylor_slope_factor", taylor_factor, factor, 1),
        ("taylor_slope", beta1 * taylor_factor, beta1 * factor, abs(beta1)),
    ]:
        values |= {name: taylor} | significant({name + "_error": taylor - exact}, scale)
    orders = case.indices("taylor_probability")
    return values | {f"taylor_probability[{k}]": taylor_series(int(k)) for k in orders}


def working(case: Case) -> Values:
    family, eta = FAMILIES[case.family], case.input["eta"]
    y, m, u = (np.array(column, float) for column in case.rows())
    weight, response = family.fisher(m, u)[0], eta + family.residual(y, m, u)[0]
    values = {"eta": eta, "probability": float(family.mean_derivatives(eta, 0)[0]), "weight": weight}
    return values | {"response": response, "response_mean": eta, "response_variance": 1 / weight}


class Model:
    """A data set's exact log-likelihood, with its gradient and Hessian in (beta, tau)."""

    def __init__(self, family: Family, design: Design, beta: Array, tau: float) -> None:
        self.y, self.m, labels = np.array(design.response, float), np.array(design.trials, float), design.group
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
            g = Group(family, self.y[rows], self.m[rows], self.eta[rows], tau)
            self.groups |= dict.fromkeys(same, g)
            b = g.mode + g.offsets
            # With b = tau z, tau is the coefficient of z. Louis's formula then gives the Hessian.
            z = np.concatenate([np.repeat(x[rows].T[:, :, None], len(b), 2), np.tile(b / tau, (1, len(rows), 1))])
            scores = (z * g.rows(1, b)).sum(1)
            mean = scores @ g.mass
            spread = scores - mean[:, None]
            information = -np.tensordot(z * g.rows(2, b) * g.mass, z, ((1, 2), (1, 2)))
            self.gradient += len(same) * mean
            self.hessian += len(same) * ((spread * g.mass) @ spread.T - information)
        self.log_likelihood = sum(g.log_likelihood for g in self.groups.values())


def model(case: Case) -> Values:
    if case.input["tau"] == 0:
        raise Skip("tau is 0")
    design = case.design()
    at = Model(FAMILIES[case.family], design, np.array(case.input["beta"]), case.input["tau"])
    values = totals(case, at.y, at.m, at.eta, list(at.groups.values()))
    for label, g in at.groups.items():
        values |= summaries(g, f"[{label}]")
    names = [f"beta[{name}]" for name in design.columns] + ["tau"]
    for i, name in enumerate(names):
        values[f"gradient[{name}]"] = at.gradient[i]
        values |= {f"hessian[{name},{other}]": at.hessian[i, j] for j, other in enumerate(names)}
    return values


def fit(case: Case) -> Values:
    family, method, design = FAMILIES[case.family], case.input["method"], case.design()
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
        m = Model(family, design, theta[: len(triangle)], max(abs(tau), 1e-9))
        turn = back * np.append(np.ones(size - 1), -1 if tau < 0 else 1)[:, None]
        return -m.log_likelihood, -turn.T @ m.gradient[:size], -turn.T @ m.hessian[:size, :size] @ turn

    start = np.append(np.zeros(size - 1), 1.0)
    point = minimize(lambda p: at(p)[:2], start, jac=True, hess=lambda p: at(p)[2], method="trust-exact").x
    for _ in range(3):
        loss, gradient, hessian = at(point)
        point = point - np.linalg.solve(hessian, gradient)
    theta = back @ point
    if method == "glm":
        # As in R, its standard errors come from Fisher's weights.
        x = np.array(list(design.columns.values())).T @ back
        hessian = x.T * family.fisher(np.array(design.trials, float), design.offset + x @ point) @ x
    se = np.sqrt(np.diag(back @ np.linalg.inv(hessian) @ back.T))
    values = {"objective": -loss, "log_likelihood": -loss}
    for i, name in enumerate(design.columns):
        values |= {f"beta[{name}]": theta[i], f"beta_se[{name}]": se[i]}
    return values | ({"tau": abs(theta[-1]), "tau2": theta[-1] ** 2, "tau_se": se[-1]} if method == "exact" else {})


if __name__ == "__main__":
    np.seterr(divide="ignore", invalid="ignore", over="ignore")
    serve(families=FAMILIES, group=group, marginal=marginal, working=working, model=model, fit=fit)
