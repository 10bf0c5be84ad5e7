"""The kind `group`, and what a `model` says of each of its groups."""

import math
from collections import Counter
from functools import cached_property

from flint import arb, fmpq

from exact import known, rational, total
from families import Family
from given import Given, Predictor, split, variance_of
from kernel import Kernel
from posterior import Posterior
from rounding import Beside, Value, enclosure


class Conditional:
    """The distribution of b given a group's data, with moments up to `order`. `constant` completes the kernel."""

    def __init__(self, kernel: Kernel, tau2: fmpq, constant: arb, order: int) -> None:
        self.kernel, self.tau2, self.constant, self.order = kernel, tau2, constant, order

    @cached_property
    def posterior(self) -> Posterior:
        return Posterior(self.kernel)

    @cached_property
    def integrals(self) -> tuple[arb, list[arb]]:
        return self.posterior.moments(self.order)

    def central_moment(self, order: int) -> arb:
        raw, powers = self.integrals[1], [arb(1)]
        for _ in range(order):
            powers.append(-raw[1] * powers[-1])
        return total(math.comb(order, k) * raw[k] * powers[order - k] for k in range(order + 1))

    def mean(self) -> arb:
        return self.posterior.centre + self.posterior.scale * self.integrals[1][1]

    def log_density(self, b: arb) -> arb:
        return self.kernel.log(b) - self.integrals[0] - (2 * arb.pi() * self.kernel.tau2).log() / 2

    def score(self, b: fmpq) -> Value:
        """With no failure, the likelihood rises."""
        score = self.kernel.derivatives(arb(b))[0]
        rises = self.kernel.family.is_binomial and all(y == m for y, m, _ in self.kernel.rows)
        return Beside(score, -b / self.tau2, 1) if rises else score

    def quantity(self, stem: str, index: str = "") -> Value:
        """The likelihood is strictly log-concave, so each variance is below the prior's (by Brascamp and Lieb)."""
        kernel, fisher = self.kernel, stem.endswith("_fisher")
        if self.tau2 == 0:
            return self.constant + kernel.log_likelihood(arb(0)) if stem.startswith("log_likelihood") else arb(0)
        point = rational(index.replace(":", "/") or "0")
        match stem.removesuffix("_fisher"):
            case "mode":
                return kernel.mode
            case "mean":
                return self.mean()
            case "mean_minus_mode":
                return self.mean() - kernel.mode
            case "variance":
                return Beside(self.posterior.scale**2 * self.central_moment(2), self.tau2, -1)
            case "skewness":
                return self.central_moment(3) * self.central_moment(2).rsqrt() ** 3
            case "excess_kurtosis":
                return self.central_moment(4) / self.central_moment(2) ** 2 - 3
            case "laplace_variance":
                return Beside(kernel.laplace_variance(fisher), self.tau2, -1)
            case "log_likelihood":
                return self.constant + self.integrals[0]
            case "log_likelihood_laplace" | "log_likelihood_agq":
                return self.constant + kernel.adaptive(int(index or 1), fisher)
            case "density":
                return self.log_density(arb(point)).exp()
            case "log_density":
                return self.log_density(arb(point))
            case "score":
                return self.score(point)
            case "curvature":
                return Beside(kernel.derivatives(arb(point) if index else kernel.mode)[1], -1 / self.tau2, -1)
            case "third_derivative":
                return kernel.third_derivative(arb(point) if index else kernel.mode)
        raise ArithmeticError(f"no quantity is called {stem}")


def symmetry_point(
    family: Family, successes: Counter[Predictor], trials: Counter[Predictor], tau2: fmpq
) -> fmpq | None:
    """The point about which the density is symmetric, if its rows pair off."""
    if not family.is_symmetric:
        return None
    if family.is_canonical:
        centre = tau2 * (successes.total() - fmpq(trials.total(), 2))
        return centre if all(trials[eta.mirrored(centre)] == m for eta, m in trials.items()) else None
    failures = Counter({eta.mirrored(fmpq(0)): m - successes[eta] for eta, m in trials.items()})
    return fmpq(0) if +failures == +successes else None


class Group:
    def __init__(self, family: Family, given: Given, names: list[str]) -> None:
        counts = given["successes" if family.is_binomial else "count"]
        rows, absent = list(zip(counts, given.get("trials", [1] * len(counts)), strict=True)), [None] * len(counts)
        successes, trials, tau2 = Counter[Predictor](), Counter[Predictor](), variance_of(given)
        for (y, m), *predictor in zip(rows, given.get("eta", absent), given.get("probability", absent), strict=True):
            eta = Predictor.of(family, *predictor)
            successes[eta] += y
            trials[eta] += m
        kernel = Kernel(family, [(successes[eta], m, arb(eta.eta())) for eta, m in trials.items()], arb(tau2))
        self.constants = {
            "binomial_constant": total(family.constant(y, m) for y, m in rows),
            "saturated_log_likelihood": total(family.saturated(y, m) for y, m in rows),
        }
        order = 4 if {"skewness", "excess_kurtosis"} & set(names) else 2
        self.conditional = Conditional(kernel, tau2, self.constants["binomial_constant"] + kernel.left_out, order)
        self.symmetry = symmetry_point(family, successes, trials, tau2)

    def __call__(self, name: str) -> Value:
        if name in self.constants:
            return self.constants[name]
        value = self.conditional.quantity(*split(name))
        if self.symmetry is not None and name in ("mode", "mean"):
            return known(enclosure(value), self.symmetry)
        if self.symmetry is not None and name in ("mean_minus_mode", "skewness", "third_derivative"):
            return known(enclosure(value), fmpq(0))
        return value
