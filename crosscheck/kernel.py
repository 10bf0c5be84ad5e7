"""The conditional density of one group's random intercept, and all that follows from it without integration."""

import math
from functools import cache, cached_property
from typing import NamedTuple, cast

from flint import acb, arb, ctx, fmpz_poly

from exact import total
from factors import Factor
from families import Family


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


class Term(NamedTuple):
    """The factor at eta + b to this power, which comes from this row."""

    factor: Factor
    power: int
    eta: arb
    row: int


class Kernel:
    """l(b) = linear b + sum power log F(eta + b) - b^2 / (2 tau2), for `rows` of (successes, trials, eta).

    This is the log of the joint density but for the constants and, with a canonical link, sum y eta.
    """

    def __init__(self, family: Family, rows: list[tuple[int, int, arb]], tau2: arb) -> None:
        self.family, self.rows, self.tau2 = family, rows, tau2
        self.linear = sum(y for y, _, _ in rows) if family.is_canonical else 0
        self.terms = [
            Term(factor, power, eta, row)
            for row, (y, m, eta) in enumerate(rows)
            for factor, power in family.factors(y, m)
            if power
        ]

    @property
    def left_out(self) -> arb:
        """sum y eta, where l leaves it out."""
        return total(y * eta for y, _, eta in self.rows if self.family.is_canonical)

    def log_likelihood(self, b: arb) -> arb:
        return self.linear * b + total(power * factor.log(eta + b) for factor, power, eta, _ in self.terms)

    def log(self, b: arb) -> arb:
        return self.log_likelihood(b) - b * b / (2 * self.tau2)

    def slopes(self, b: arb) -> tuple[arb, arb]:
        """The derivative of the log-likelihood, and its observed information."""
        whole, rest, information = self.linear, arb(0), arb(0)
        for factor, power, eta, _ in self.terms:
            its_whole, its_rest, bend = factor.slopes(eta + b)
            whole, rest, information = whole + power * its_whole, rest + power * its_rest, information + power * bend
        return whole + rest, information

    def derivatives(self, b: arb) -> tuple[arb, arb]:
        """l' and l''."""
        slope, information = self.slopes(b)
        return slope - b / self.tau2, -information - 1 / self.tau2

    def third_derivative(self, b: arb) -> arb:
        return total(power * factor.third_derivative(eta + b) for factor, power, eta, _ in self.terms)

    def _rough_mode(self) -> float:
        """Newton's method, which bisects over asinh(b) when a step leaves the bracket or is not half the last."""
        b, last = 0.0, math.inf
        score, curvature = self.derivatives(arb(0))
        high = 2 * float(abs(score) * self.tau2)
        low = -high
        while last > 1e-10 and (score > 0 or score < 0):
            low, high = (b, high) if score > 0 else (low, b)
            step = -score / curvature
            if low <= b + float(step) <= high and abs(step) < last / 2 and step.rel_accuracy_bits() > 4:
                b, last = b + float(step), abs(float(step))
            else:
                b, last = math.sinh((math.asinh(low) + math.asinh(high)) / 2), math.asinh(high) - math.asinh(low)
            score, curvature = self.derivatives(arb(b))
        return b

    @cached_property
    def mode(self) -> arb:
        """The score falls at a rate of at least 1 / tau2, so the mode is within tau2 |score(b)| of any b."""
        if self.tau2.is_zero():
            return arb(0)
        with ctx.workprec(128):
            b = arb(self._rough_mode())
        score, curvature = self.derivatives(b)
        for _ in range(40):
            if score.contains(0):
                break
            b = (b - score / curvature).mid()
            score, curvature = self.derivatives(b)
        return b + arb(0, (score * self.tau2).abs_upper())

    def information(self, fisher: bool) -> arb:
        """At the mode: the sum of Fisher's weights, or the observed one."""
        if fisher:
            return total(m * self.family.weight(eta + self.mode) for _, m, eta in self.rows)
        return self.slopes(self.mode)[1]

    def laplace_variance(self, fisher: bool) -> arb:
        return self.tau2 / (1 + self.tau2 * self.information(fisher))

    def adaptive(self, points: int, fisher: bool) -> arb:
        """Adaptive Gauss-Hermite quadrature for log E exp(log_likelihood(b)), where b is normal with variance tau2.

        One point is Laplace's formula.
        """
        if self.tau2.is_zero():
            return self.log_likelihood(arb(0))
        peak, gained = self.log(self.mode), self.tau2 * self.information(fisher)
        laplace = peak - gained.log1p() / 2
        if points == 1:
            return laplace
        scale, rule = (self.tau2 / (1 + gained)).sqrt(), gauss_hermite(points, ctx.prec)
        ratio = total(weight * (self.log(self.mode + scale * x) - peak + x * x / 2).exp() for x, weight in rule)
        return laplace + ratio.log()
