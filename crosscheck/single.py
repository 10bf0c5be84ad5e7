"""The kinds `group`, `marginal` and `working`."""

import math
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from flint import arb, fmpq, fmpz_poly

from kernel import Kernel, expit, log_choose, total
from posterior import Posterior

Given = dict[str, Any]


def ball(number: Fraction | str) -> arb:
    return arb(fmpq(*Fraction(number).as_integer_ratio()))


def variance_of(given: Given) -> Fraction:
    return Fraction(given["tau2"]) if "tau2" in given else Fraction(given["tau"]) ** 2


def split(name: str) -> tuple[str, str]:
    """`density[1:3]` is `density` at `1/3`."""
    stem, _, index = name.partition("[")
    return stem, index.removesuffix("]").replace(":", "/")


def saturated(successes: int, trials: int) -> arb:
    parts = [count * (arb(count) / trials).log() for count in (successes, trials - successes) if count]
    return log_choose(trials, successes) + total(parts)


def known(computed: arb, exact: Fraction) -> arb:
    """A value that symmetry gives exactly, once the enclosure is seen to agree."""
    if not computed.overlaps(ball(exact)):
        raise ArithmeticError(f"symmetry gives {exact}, but Arb gives {computed}")
    return ball(exact)


@dataclass(frozen=True)
class LogOdds:
    """shift + log(odds), which is exact for an `eta` and for a `probability`."""

    shift: Fraction
    odds: Fraction

    @staticmethod
    def of(eta: str | None, probability: str | None) -> "LogOdds":
        if probability is None:
            return LogOdds(Fraction(str(eta)), Fraction(1))
        return LogOdds(Fraction(0), Fraction(probability) / (1 - Fraction(probability)))

    def mirrored(self, centre: Fraction) -> "LogOdds":
        return LogOdds(-self.shift - 2 * centre, 1 / self.odds)

    def ball(self) -> arb:
        return ball(self.shift) + ball(self.odds).log()


class Group:
    def __init__(self, given: Given, names: list[str]) -> None:
        absent = [None] * len(given["trials"])
        etas = list(map(LogOdds.of, given.get("eta", absent), given.get("probability", absent)))
        self.rows = list(zip(given["successes"], given["trials"], etas, strict=True))
        self.powers = 4 if {"skewness", "excess_kurtosis"} & set(names) else 2
        trials: Counter[LogOdds] = Counter()
        for _, m, eta in self.rows:
            trials[eta] += m
        successes, tau2 = sum(given["successes"]), variance_of(given)
        self.kernel = Kernel(successes, [(m, eta.ball()) for eta, m in trials.items()], ball(tau2))
        centre = tau2 * (successes - Fraction(trials.total(), 2))
        self.symmetry = centre if all(trials[eta.mirrored(centre)] == m for eta, m in trials.items()) else None

    @cached_property
    def binomial_constant(self) -> arb:
        return total([log_choose(m, y) for y, m, _ in self.rows])

    @cached_property
    def constant(self) -> arb:
        """The part of the log-likelihood that the kernel leaves out."""
        return self.binomial_constant + total([y * eta.ball() for y, _, eta in self.rows])

    @cached_property
    def posterior(self) -> Posterior:
        return Posterior(self.kernel, [(power, ()) for power in range(1, self.powers + 1)])

    def central_moment(self, order: int) -> arb:
        raw = [self.posterior.expectation[power, ()] for power in range(order + 1)]
        powers = [arb(1)]
        for _ in range(order):
            powers.append(-raw[1] * powers[-1])
        return total([math.comb(order, k) * raw[k] * powers[order - k] for k in range(order + 1)])

    def mean(self) -> arb:
        return self.posterior.centre + self.posterior.scale * self.posterior.expectation[1, ()]

    def __call__(self, name: str) -> arb:
        if self.kernel.tau2.is_zero() and not name.endswith(("constant", "saturated_log_likelihood")):
            return self.constant + self.kernel.laplace if name.startswith("log_likelihood") else arb(0)
        value = self.enclose(*split(name))
        if self.symmetry is not None and name in ("mode", "mean"):
            return known(value, self.symmetry)
        if self.symmetry is not None and name in ("mean_minus_mode", "skewness", "third_derivative"):
            return known(value, Fraction(0))
        return value

    def enclose(self, stem: str, index: str) -> arb:
        kernel = self.kernel
        match stem:
            case "binomial_constant":
                return self.binomial_constant
            case "saturated_log_likelihood":
                return total([saturated(y, m) for y, m, _ in self.rows])
            case "mode":
                return kernel.mode
            case "mean":
                return self.mean()
            case "mean_minus_mode":
                return self.mean() - kernel.mode
            case "variance":
                return self.posterior.scale**2 * self.central_moment(2)
            case "skewness":
                return self.central_moment(3) * self.central_moment(2).rsqrt() ** 3
            case "excess_kurtosis":
                return self.central_moment(4) / self.central_moment(2) ** 2 - 3
            case "laplace_variance":
                return -1 / kernel.curvature(kernel.mode)
            case "log_likelihood":
                return self.constant + self.posterior.log_integral
            case "log_likelihood_laplace":
                return self.constant + kernel.laplace
            case "log_likelihood_agq":
                return self.constant + kernel.adaptive(int(index))
            case "density":
                return self.enclose("log_density", index).exp()
            case "log_density":
                return kernel.log(ball(index)) - self.posterior.log_integral - (2 * arb.pi() * kernel.tau2).log() / 2
        derivative = {"score": kernel.score, "curvature": kernel.curvature, "third_derivative": kernel.third_derivative}
        return derivative[stem](ball(index) if index else kernel.mode)


class Marginal:
    def __init__(self, given: Given, _: list[str]) -> None:
        self.eta = LogOdds.of(given.get("eta"), given.get("probability")).ball()
        self.tau2, self.beta1 = ball(variance_of(given)), ball(given.get("beta1", "1"))
        self.p, self.q = expit(self.eta), expit(-self.eta)

    def moment(self, successes: int, trials: int, eta: arb) -> arb:
        """E p^successes (1 - p)^(trials - successes)."""
        return (successes * eta + Posterior(Kernel(successes, [(trials, eta)], self.tau2), []).log_integral).exp()

    @cached_property
    def exact(self) -> dict[str, arb]:
        if self.tau2.is_zero():
            return {**self.taylor, "variance": arb(0)}
        rarer = self.moment(1, 1, -abs(self.eta))
        if self.eta.is_zero():
            rarer = known(rarer, Fraction(1, 2))
        m, rest = (1 - rarer, rarer) if self.eta > 0 else (rarer, 1 - rarer)
        derivative, logit = self.moment(1, 2, self.eta), (m / rest).log()
        return {
            **self.on_logit_scale(logit - self.eta, derivative / (m * rest)),
            "probability": m,
            "variance": m * rest - derivative,
        }

    @cached_property
    def taylor(self) -> dict[str, arb]:
        shift, slope_factor = self.tau2 / 2 * (self.q - self.p), 1 - self.tau2 * self.p * self.q
        return {**self.on_logit_scale(shift, slope_factor), "probability": self.series(2)}

    def on_logit_scale(self, shift: arb, factor: arb) -> dict[str, arb]:
        return {"shift": shift, "logit": self.eta + shift, "slope_factor": factor, "slope": factor * self.beta1}

    def series(self, order: int) -> arb:
        """The derivatives of expit are polynomials in p, and E b^(2j) / (2j)! is (tau2 / 2)^j / j!."""
        derivative, variance = fmpz_poly([0, 1]), fmpz_poly([0, 1, -1])
        terms = [self.p]
        for j in range(1, order // 2 + 1):
            derivative = (derivative.derivative() * variance).derivative() * variance
            terms.append(arb(derivative(self.p)) * (self.tau2 / 2) ** j / math.factorial(j))
        return total(terms)

    def __call__(self, name: str) -> arb:
        stem, index = split(name)
        if index:
            return self.series(int(index))
        if stem == "conditional_probability":
            return self.p
        if stem.endswith("_error"):
            key = stem.removeprefix("taylor_").removesuffix("_error")
            return self.taylor[key] - self.exact[key]
        if stem.startswith("taylor_"):
            return self.taylor[stem.removeprefix("taylor_")]
        return self.exact[stem.removeprefix("marginal_").removeprefix("probability_")]


class Working:
    def __init__(self, given: Given, _: list[str]) -> None:
        y, m = given["successes"], given["trials"]
        eta = LogOdds.of(given.get("eta"), given.get("probability")).ball()
        p, q = expit(eta), expit(-eta)
        self.values: dict[str, arb] = {
            "eta": eta,
            "probability": p,
            "weight": m * p * q,
            "response": eta + (y * q - (m - y) * p) / (m * p * q),
            "response_mean": eta,
            "response_variance": 1 / (m * p * q),
        }

    def __call__(self, name: str) -> arb:
        return self.values[name]
