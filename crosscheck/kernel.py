"""The conditional density of one group's random intercept, and all that follows from it without integration."""

import math
from dataclasses import dataclass
from functools import cache, cached_property
from typing import cast

from flint import acb, arb, ctx, fmpz_poly


def expit(u: arb) -> arb:
    return 1 / (1 + (-u).exp())


def softplus(u: arb) -> arb:
    return u + (-u).exp().log1p() if u > 0 else u.exp().log1p()


def total(terms: list[arb]) -> arb:
    return sum(terms, arb(0))


def log_choose(n: int, k: int) -> arb:
    return arb(0) if k in (0, n) else arb(n + 1).lgamma() - arb(k + 1).lgamma() - arb(n - k + 1).lgamma()


@cache
def gauss_hermite(points: int, bits: int) -> list[tuple[arb, arb]]:
    """The nodes and weights for a standard normal variable, from Arb's enclosures of the roots of He_n."""
    x = fmpz_poly([0, 1])
    below, hermite = fmpz_poly([1]), x
    for n in range(1, points):
        below, hermite = hermite, x * hermite - n * below
    with ctx.workprec(bits + 2 * points):
        # python-flint's stubs leave out the multiplicities.
        nodes = [root.real for root, _ in cast("list[tuple[acb, int]]", hermite.complex_roots())]
        return [(node, math.factorial(points) / (points * arb(below(node))) ** 2) for node in nodes]


@dataclass(frozen=True)
class Kernel:
    """l(b) = successes b - sum m softplus(eta + b) - b^2 / (2 tau2), over `rows` of (m, eta).

    This is the log of the joint density but for sum y eta and the constants, which do not depend on b.
    """

    successes: int
    rows: list[tuple[int, arb]]
    tau2: arb

    def binomial_part(self, b: arb) -> arb:
        return self.successes * b - total([m * softplus(eta + b) for m, eta in self.rows])

    def log(self, b: arb) -> arb:
        return self.binomial_part(b) - b * b / (2 * self.tau2)

    def residual(self, b: arb) -> arb:
        """sum (y - m p), with whole numbers kept apart so that a p close to 1 loses nothing."""
        whole, rest = self.successes, arb(0)
        for m, eta in self.rows:
            if (u := eta + b) > 0:
                whole, rest = whole - m, rest + m * expit(-u)
            else:
                rest -= m * expit(u)
        return whole + rest

    def information(self, b: arb) -> arb:
        """sum m p (1 - p)."""
        return total([m / (2 + 2 * (eta + b).cosh()) for m, eta in self.rows])

    def score(self, b: arb) -> arb:
        return self.residual(b) - b / self.tau2

    def curvature(self, b: arb) -> arb:
        return -self.information(b) - 1 / self.tau2

    def third_derivative(self, b: arb) -> arb:
        return total([m * ((eta + b) / 2).tanh() / (2 + 2 * (eta + b).cosh()) for m, eta in self.rows])

    def _rough_mode(self) -> float:
        """Bisects in doubles, over asinh(b)."""
        rows, tau2 = [(m, float(eta)) for m, eta in self.rows], float(self.tau2)
        high = math.asinh(tau2 * sum(m for m, _ in rows))
        low = -high
        for _ in range(44):
            middle = (low + high) / 2
            b, whole, rest = math.sinh(middle), self.successes, 0.0
            for m, eta in rows:
                odds = math.exp(-abs(eta + b))
                rest += math.copysign(m * odds / (1 + odds), eta + b)
                whole -= m * (eta + b >= 0)
            low, high = (middle, high) if whole + rest > b / tau2 else (low, middle)
        return math.sinh(low)

    @cached_property
    def mode(self) -> arb:
        """The score falls at a rate of at least 1 / tau2, so the mode is within tau2 |score(b)| of any b."""
        if self.tau2.is_zero():
            return arb(0)
        b = arb(self._rough_mode())
        score = self.score(b)
        for _ in range(40):
            if score.contains(0):
                break
            b = (b - score / self.curvature(b)).mid()
            score = self.score(b)
        return b + arb(0, (score * self.tau2).abs_upper())

    @cached_property
    def laplace(self) -> arb:
        """Laplace's formula for log E exp(binomial_part(b)), where b is normal with variance tau2."""
        if self.tau2.is_zero():
            return self.binomial_part(arb(0))
        return self.log(self.mode) - (self.tau2 * self.information(self.mode)).log1p() / 2

    def adaptive(self, points: int) -> arb:
        """The same by adaptive Gauss-Hermite quadrature."""
        if self.tau2.is_zero():
            return self.laplace
        scale, peak = (-self.curvature(self.mode)).rsqrt(), self.log(self.mode)
        rule = gauss_hermite(points, ctx.prec)
        ratio = total([weight * (self.log(self.mode + scale * x) - peak + x * x / 2).exp() for x, weight in rule])
        return self.laplace + ratio.log()
