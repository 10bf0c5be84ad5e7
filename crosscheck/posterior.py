"""Expectations under a group's conditional density, by Arb's adaptive Gauss-Legendre integrator."""

import math
from dataclasses import dataclass

from flint import acb, arb, ctx

from kernel import Kernel, expit, total

# The bits of the working precision that the integrals leave for rounding errors.
GUARD_BITS = 64
MAX_POWER = 4

# (k, rows) stands for x^k times the probabilities of those rows, of which there are at most two.
Weight = tuple[int, tuple[int, ...]]
ONE: Weight = (0, ())


@dataclass(slots=True)
class Sample:
    """What is known of the integrands over `ball`: a bound for them all, or their factors at a real point."""

    ball: acb
    bound: acb | None
    density: arb
    growth: arb


class Posterior:
    """The density in x = (b - centre) / scale, where it is f(x) = exp(l(b) - l(centre)).

    All the integrands share one bound, so Arb asks for the same nodes each time, and f is computed once.
    """

    def __init__(self, kernel: Kernel, weights: list[Weight]) -> None:
        self.kernel = kernel
        self.centre = kernel.mode.mid()
        self.scale = arb(float((-kernel.curvature(self.centre)).rsqrt()))
        self._peak = kernel.log(self.centre)
        self._chances = [(m, expit(eta + self.centre), expit(-eta - self.centre)) for m, eta in kernel.rows]
        self._linear = (kernel.successes - self.centre / kernel.tau2) * self.scale
        self._quadratic = self.scale**2 / (2 * kernel.tau2)
        self._weighted = bool(weights)
        self._samples: list[Sample] = []
        self._tolerance = arb(2) ** (GUARD_BITS - ctx.prec)
        self._ends = self._end(-1), self._end(1)
        self._tails = arb(0, total([self._tail(end) for end in self._ends]).abs_upper())

        wanted = [ONE, *weights]
        integrals: dict[Weight, arb] = {}
        for at in range(0, len(wanted), 2):
            pair = wanted[at : at + 2]
            both = self._integrate(pair)
            integrals.update(zip(pair, (both.real + self._tails, both.imag + self._tails), strict=False))
        self.expectation = {weight: integral / integrals[ONE] for weight, integral in integrals.items()}
        # log E exp(binomial_part(b)) under the prior.
        self.log_integral = self._peak + (integrals[ONE] * self.scale / (2 * arb.pi() * kernel.tau2).sqrt()).log()

    def _drop(self, x: arb) -> arb:
        """-log f(x)."""
        return self._peak - self.kernel.log(self.centre + self.scale * x)

    def _end(self, side: int) -> arb:
        """A point past which the tail is below the tolerance."""
        enough = (ctx.prec - GUARD_BITS) * math.log(2) + 20
        near, far = 0.0, math.sqrt(2 * enough)
        while not self._drop(arb(side * far)) > enough + 5 * math.log(far):
            near, far = far, 2 * far
        for _ in range(4):
            middle = (near + far) / 2
            beyond = self._drop(arb(side * middle)) > enough + 5 * math.log1p(middle)
            near, far = (near, middle) if beyond else (middle, far)
        return arb(side * far)

    def _tail(self, end: arb) -> arb:
        """Bounds the integral of max(1, |x|)^4 f beyond `end`.

        log f is concave and is 0 at 0, so f(x) <= exp(-drop x / end) there; and (x / end)^4 <= exp(4 (x / end - 1)).
        """
        drop = self._drop(end)
        if not drop > MAX_POWER:
            return arb.nan()
        return abs(end).max(arb(1)) ** MAX_POWER * abs(end) * (-drop).exp() / (drop - MAX_POWER)

    def _bound(self, ball: acb) -> acb:
        """A ball round 0 that holds every integrand on `ball`, and is not finite if that may hold a pole.

        Along the real axis log f lies below its tangents. Away from it, Taylor's theorem adds at most
        sup |l''| v^2 / 2, and |p (1 - p)| = 1 / (4 sinh^2(u/2) + 4 cos^2(v/2)) at log odds u + iv.
        """
        kernel = self.kernel
        reach, height = self.centre + self.scale * ball.real, (self.scale * ball.imag).abs_upper()
        gap = 4 * (height / 2).cos() ** 2 if height < 3 else arb(0)
        variances = [1 / (4 * ((eta + reach).abs_lower() / 2).sinh() ** 2 + gap) for _, eta in kernel.rows]
        if not all(variance.is_finite() for variance in variances):
            return acb(arb.nan())
        bending = total([m * variance for (m, _), variance in zip(kernel.rows, variances, strict=True)])

        low, high = reach.lower(), reach.upper()
        touch = low if low > self.centre else high if high < self.centre else self.centre
        slope = kernel.score(touch)
        rise = (slope * (low - touch)).upper().max((slope * (high - touch)).upper())
        bound = (kernel.log(touch) - self._peak + rise + (bending + 1 / kernel.tau2) * height**2 / 2).upper().exp()
        if self._weighted:
            # |p|^2 <= max(1, |tanh(u/2 + iv/2)|^2) <= 1 + 4 |p (1 - p)|, and a pair of integrands is at most twice one.
            bound *= 2 * ball.abs_upper().max(arb(1)) ** MAX_POWER * (1 + 4 * total(variances))
        return acb(arb(0, bound.abs_upper()), arb(0, bound.abs_upper()))

    def _sample(self, ball: acb, analytic: bool) -> Sample:
        x = ball.real
        # A node's radius is a rounding error. Any wider ball is one on which Arb wants a bound.
        if analytic or x.rad() > self._tolerance:
            return Sample(ball, self._bound(ball), x, x)
        growth, divisor = (self.scale * x).exp(), arb(1)
        for m, p, q in self._chances:
            divisor *= q + p * growth if m == 1 else (q + p * growth) ** m
        return Sample(ball, None, (x * (self._linear - x * self._quadratic)).exp() / divisor, growth)

    def _weigh(self, sample: Sample, weight: Weight) -> arb:
        power, rows = weight
        value = sample.density * sample.ball.real**power if power else sample.density
        for row in rows:
            _, p, q = self._chances[row]
            tilted = p * sample.growth
            value *= tilted / (q + tilted)
        return value

    def _integrate(self, pair: list[Weight]) -> acb:
        """The integrals for one or two weights, as the real and imaginary parts."""
        earlier, samples = iter(self._samples), []

        def integrand(ball: acb, analytic: bool) -> acb:
            sample = next(earlier, None)
            if sample is None or not sample.ball.contains(ball) or (analytic and sample.bound is None):
                sample = self._sample(ball, analytic)
            samples.append(sample)
            if sample.bound is not None:
                return sample.bound
            return acb(*[self._weigh(sample, weight) for weight in pair])

        integral = acb.integral(integrand, *self._ends, abs_tol=self._tolerance, eval_limit=10**7, depth_limit=10**4)
        self._samples = samples
        return integral
