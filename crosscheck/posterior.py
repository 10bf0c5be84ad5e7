"""Expectations under a group's conditional density, by Arb's adaptive Gauss-Legendre integrator."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from flint import acb, arb, ctx

from exact import total
from kernel import Kernel

# The bits of the working precision that the integrals leave for rounding errors.
GUARD_BITS = 64
MAX_POWER = 4


@dataclass(slots=True)
class Sample:
    """What is known of the integrands over `ball`: a bound for them all, or their values at a real point."""

    ball: acb
    bound: acb | None
    values: list[arb]


class Posterior:
    """The density in x = (b - centre) / scale, where it is f(x) = exp(l(b) - l(centre)).

    All the integrands share one bound, so Arb asks for the same nodes each time, and f is computed once.
    """

    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.centre = kernel.mode.mid()
        self._slope, curvature = kernel.derivatives(self.centre)
        self.scale = arb(float((-curvature).rsqrt()))
        self._peak = kernel.log(self.centre)
        self._powers = [factor.power(power, eta + self.centre) for factor, power, eta, _ in kernel.terms]
        self._constant = kernel.linear * self.centre - self.centre**2 / (2 * kernel.tau2) - self._peak
        self._linear = (kernel.linear - self.centre / kernel.tau2) * self.scale
        self._quadratic = self.scale**2 / (2 * kernel.tau2)
        self._tolerance = arb(2) ** (GUARD_BITS - ctx.prec)
        self._ends = self._end(-1), self._end(1)

    def moments(self, order: int) -> tuple[arb, list[arb]]:
        """log E exp(log_likelihood(b)) under the prior, and E x^k for k = 0, ..., order <= MAX_POWER."""
        mass, means = self.expect(lambda x: [x**power for power in range(1, order + 1)], order, None)
        return self._peak + (mass * self.scale / (2 * arb.pi() * self.kernel.tau2).sqrt()).log(), [arb(1), *means]

    def expect(self, weights: Callable[[arb], list[arb]], count: int, loading: arb | None) -> tuple[arb, list[arb]]:
        """The integral of f, and the expectations of `count` weights. Each is a power of x, up to MAX_POWER.

        With a `loading`, a weight times f may also be a second derivative of f, or a first one times 1, x or x^2,
        in directions that move no eta at a rate above loading >= 1.
        """
        samples: list[Sample] = []

        def integrate(first: int) -> acb:
            """Two integrals, as the real and imaginary parts."""
            earlier = iter(samples.copy())
            samples.clear()

            def integrand(ball: acb, analytic: bool) -> acb:
                sample = next(earlier, None)
                if sample is None or not sample.ball.contains(ball) or (analytic and sample.bound is None):
                    # A node's radius is a rounding error. Any wider ball is one on which Arb wants a bound.
                    if analytic or ball.real.rad() > self._tolerance:
                        sample = Sample(ball, self._bound(ball, count > 0, loading), [])
                    else:
                        density = self._density(ball.real)
                        sample = Sample(ball, None, [density, *[density * weight for weight in weights(ball.real)]])
                samples.append(sample)
                return acb(*sample.values[first : first + 2]) if sample.bound is None else sample.bound

            return acb.integral(integrand, *self._ends, abs_tol=self._tolerance, eval_limit=10**7, depth_limit=10**4)

        error = arb(0, total(self._left_out(end, loading) for end in self._ends).abs_upper())
        pairs = [integrate(first) for first in range(0, count + 1, 2)]
        mass, *others = [part + error for pair in pairs for part in (pair.real, pair.imag)][: count + 1]
        return mass, [integral / mass for integral in others]

    def _density(self, x: arb) -> arb:
        shift = self.scale * x
        tilt, density = shift.exp(), (self._constant + x * (self._linear - x * self._quadratic)).exp()
        for power in self._powers:
            density *= power(shift, tilt)
        return density

    def _drop(self, x: arb) -> arb:
        """-log f(x)."""
        return self._peak - self.kernel.log(self.centre + self.scale * x)

    def _end(self, side: int) -> arb:
        """A point past which the tail is below the tolerance, and which is not far down a wall."""
        enough = (ctx.prec - GUARD_BITS) * math.log(2) + 20

        def spare(distance: float) -> arb:
            return self._drop(arb(side * distance)) - enough - 5 * math.log1p(distance)

        near, far = 0.0, 1.1 * math.sqrt(2 * enough)
        while not (excess := spare(far)) > 0:
            near, far = far, 2 * far
        for _ in range(50):
            if excess < enough / 4:
                break
            middle = (near + far) / 2
            near, far, excess = (near, middle, there) if (there := spare(middle)) > 0 else (middle, far, excess)
        return arb(side * far)

    def _left_out(self, end: arb, loading: arb | None) -> arb:
        """Bounds each integral beyond `end`, and the error of taking level factors for 1 between there and 0.

        log f is concave and is 0 at 0, so f(x) <= exp(-drop t) for t = x / end >= 1; and t^4 <= exp(4 (t - 1)).
        The derivatives of a log F are at most 1 - log F, and -sum power log F <= |linear b| + |peak| - log f.

        A level factor changes an integrand by a share of at most 2 power exp(-precision) of its bound. That counts
        twice: in the integral, and in the rule, whose weights are positive.
        """
        kernel, drop = self.kernel, self._drop(end)
        if not drop > MAX_POWER:
            return arb.nan()
        size, powers = abs(end).max(arb(1)) ** MAX_POWER, sum(term.power for term in kernel.terms)
        if loading is not None:
            furthest = abs(self.centre) + self.scale * abs(end)
            size *= (loading * (1 + powers + kernel.linear * furthest + abs(self._peak) + drop)) ** 2
        highest = abs(self._slope * self.scale * end).exp()
        level = 8 * powers * arb(-ctx.prec).exp() * highest
        return size * abs(end) * ((-drop).exp() / (drop - MAX_POWER) + level)

    def _bound(self, ball: acb, weighted: bool, loading: arb | None) -> acb:
        """A ball round 0 that holds every integrand on `ball`, and is not finite if that may hold a pole.

        Along the real axis log f lies below its tangents. Away from it, each factor and the prior add their growth.
        """
        kernel = self.kernel
        reach, height = self.centre + self.scale * ball.real, (self.scale * ball.imag).abs_upper()
        terms = [(factor, power, u) for factor, power, eta, _ in kernel.terms if not factor.is_level(u := eta + reach)]
        growth = height * height / (2 * kernel.tau2)
        if height > 0:
            growth += total(power * factor.growth(u, height).upper() for factor, power, u in terms)
        if not growth.is_finite():
            return acb(arb.nan())

        low, high = reach.lower(), reach.upper()
        touch = low if low > self.centre else high if high < self.centre else None
        if touch is None:
            touch, slope, level = self.centre, self._slope, arb(0)
        else:
            slope, level = kernel.derivatives(touch)[0], kernel.log(touch) - self._peak
        rise = (slope * (low - touch)).upper().max((slope * (high - touch)).upper())
        # The 2 allows for the level factors, which l includes.
        bound = 2 * (level + rise + growth).upper().exp()
        if weighted:
            # A pair of integrands is at most twice one.
            bound *= 2 * ball.abs_upper().max(arb(1)) ** MAX_POWER
        if loading is not None:
            bound *= (loading * (1 + total(power * factor.steepness(u, height) for factor, power, u in terms))) ** 2
        return acb(arb(0, bound.abs_upper()), arb(0, bound.abs_upper()))
