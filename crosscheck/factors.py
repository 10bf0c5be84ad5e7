"""The functions of u = eta + b whose powers make up a likelihood, and their bounds off the real line."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from flint import arb, ctx

# A power of a factor at u + shift, given the shift and its exponential.
Power = Callable[[arb, arb], arb]


def cosine(height: arb) -> arb:
    """The least cos v for |v| <= height."""
    return height.cos().lower() if height < 3 else arb(-1)


class Factor(ABC):
    """A log-concave F, with 0 < F <= 1, whose logarithm has two derivatives no larger in size than 1 - log F.

    The bounds hold at u + iv for every u in `reach` and |v| <= height. They are not finite if that may be a pole.
    """

    @abstractmethod
    def log(self, u: arb) -> arb: ...

    @abstractmethod
    def slopes(self, u: arb) -> tuple[int, arb, arb]:
        """(log F)' as a whole number and the rest, so that a slope near that number loses nothing; and -(log F)''."""

    @abstractmethod
    def third_derivative(self, u: arb) -> arb:
        """Of log F."""

    @abstractmethod
    def power(self, count: int, u: arb) -> Power: ...

    @abstractmethod
    def growth(self, reach: arb, height: arb) -> arb:
        """A g >= 0 such that |F(u + iv)| <= F(u) exp(g)."""

    @abstractmethod
    def steepness(self, reach: arb, height: arb) -> arb:
        """Bounds |F'| and |F''| at u + iv, over F(u) exp(g)."""

    def is_level(self, reach: arb) -> bool:
        """Whether to take F for 1 there. If so, 1 - F, |F'| and |F''| are below exp(-precision) at real u."""
        return False


def second_order_growth(slope: arb, second: arb, height: arb) -> arb:
    """If |F'(u)| <= slope F(u) and |F''(u + iv)| <= second F(u), then Taylor's theorem gives

    |F(u + iv)| / F(u) <= |1 + i v slope| + second v^2 / 2 <= exp((slope^2 + second) v^2 / 2).
    """
    return (slope * slope + second) * height * height / 2


class Logistic(Factor):
    """F = q = 1 - p, where p = expit(u)."""

    def log(self, u: arb) -> arb:
        return -u - (-u).exp().log1p() if u > 0 else -u.exp().log1p()

    def slopes(self, u: arb) -> tuple[int, arb, arb]:
        is_high = u > 0
        rarer = 1 / (1 + (u if is_high else -u).exp())
        return -is_high, rarer if is_high else -rarer, rarer * (1 - rarer)

    def third_derivative(self, u: arb) -> arb:
        return (u / 2).tanh() / (2 + 2 * u.cosh())

    def power(self, count: int, u: arb) -> Power:
        odds = u.exp()
        return lambda _, tilt: (1 + odds * tilt) ** -count

    def _variance(self, reach: arb, height: arb) -> arb:
        """|p q| = 1 / (4 sinh^2(u/2) + 4 cos^2(v/2))."""
        return 1 / (4 * (reach.abs_lower() / 2).sinh() ** 2 + 2 * (1 + cosine(height)))

    def growth(self, reach: arb, height: arb) -> arb:
        """By Taylor's theorem for log F, whose second derivative is -p q."""
        return self._variance(reach, height) * height * height / 2

    def steepness(self, reach: arb, height: arb) -> arb:
        """F' = -p F and F'' = p (2p - 1) F, and |p|^2 <= max(1, |tanh(u/2 + iv/2)|^2) <= 1 + 4 |p q|."""
        return 3 * (1 + 4 * self._variance(reach, height))


@dataclass(frozen=True)
class Normal(Factor):
    """F = Phi(sign u)."""

    sign: int

    def value(self, u: arb) -> arb:
        x = -self.sign * u / arb(2).sqrt()
        # Arb's erfc carries the radius of a huge argument too loosely.
        return ((-x * x).exp() * (x * x).hypgeom_u(0.5, 0.5) / arb.pi().sqrt() if x > 1000 else x.erfc()) / 2

    def log(self, u: arb) -> arb:
        return (-self.value(-u)).log1p() if self.sign * u > 0 else self.value(u).log()

    def _ratio(self, u: arb) -> arb:
        """phi / F, which falls as F rises."""
        return (-u * u / 2).exp() / ((2 * arb.pi()).sqrt() * self.value(u))

    def slopes(self, u: arb) -> tuple[int, arb, arb]:
        ratio = self._ratio(u)
        return 0, self.sign * ratio, ratio * (ratio + self.sign * u)

    def third_derivative(self, u: arb) -> arb:
        ratio, t = self._ratio(u), self.sign * u
        return self.sign * ratio * ((t + ratio) * (t + 2 * ratio) - 1)

    def power(self, count: int, u: arb) -> Power:
        unit = -self.sign / arb(2).sqrt()
        start = unit * u
        return lambda shift, _: ((start + unit * shift).erfc() / 2) ** count

    def _lowest(self, reach: arb) -> arb:
        return reach.lower() if self.sign > 0 else reach.upper()

    def growth(self, reach: arb, height: arb) -> arb:
        """|phi(u + iv)| = phi(u) exp(v^2 / 2), and integrating along the line gives the same factor for F.

        Where F is near 1, use |F''(z)| = |z phi(z)|, and that |u| phi(u) falls from |u| = 1 on.
        """
        anywhere, u = height * height / 2, self._lowest(reach)
        if not self.sign * u > 1:
            return anywhere
        # There F > 5/6, so phi / F is below this.
        ratio = (-u * u / 2).exp() / 2
        return anywhere.min(second_order_growth(ratio, ratio * (abs(u) + height) * anywhere.exp(), height))

    def steepness(self, reach: arb, height: arb) -> arb:
        return self._ratio(self._lowest(reach)) * (height * height / 2).exp() * (1 + reach.abs_upper() + height)


class NoEvent(Factor):
    """F = exp(-rate), where rate = exp(u)."""

    def log(self, u: arb) -> arb:
        return -u.exp()

    def slopes(self, u: arb) -> tuple[int, arb, arb]:
        rate = u.exp()
        return 0, -rate, rate

    def third_derivative(self, u: arb) -> arb:
        return -u.exp()

    def power(self, count: int, u: arb) -> Power:
        exponent = -count * u.exp()
        return lambda _, tilt: (exponent * tilt).exp()

    def growth(self, reach: arb, height: arb) -> arb:
        """|F(u + iv)| = exp(-rate cos v)."""
        return reach.upper().exp() * (1 - cosine(height))

    def steepness(self, reach: arb, height: arb) -> arb:
        return (1 + reach.upper().exp()) ** 2


class SomeEvent(Factor):
    """F = 1 - exp(-rate), where rate = exp(u). So F' = rate exp(-rate) and F'' = (1 - rate) F'."""

    def log(self, u: arb) -> arb:
        return (-(-u.exp()).exp()).log1p() if u > 0 else (-(-u.exp()).expm1()).log()

    def _parts(self, u: arb) -> tuple[arb, arb, arb]:
        """The rate, F' / F, and rate / F - 1."""
        rate = u.exp()
        chance = -(-rate).expm1()
        gap = rate * rate / 2 * (-rate).hypgeom_1f1(1, 3) if u < -20 else rate - chance
        return rate, rate * (-rate).exp() / chance, gap / chance

    def slopes(self, u: arb) -> tuple[int, arb, arb]:
        rate, slope, excess = self._parts(u)
        return (1, excess - rate, slope * excess) if u < 0 else (0, slope, slope * excess)

    def third_derivative(self, u: arb) -> arb:
        rate, slope, excess = self._parts(u)
        return slope * (excess * excess - (1 + excess) * (rate - excess))

    def power(self, count: int, u: arb) -> Power:
        exponent = -u.exp()
        return lambda _, tilt: (-(exponent * tilt).expm1()) ** count

    def growth(self, reach: arb, height: arb) -> arb:
        """F = rate G(rate), where G(r) is the integral of exp(-t r) over 0 < t < 1; so |G(r e^iv)| <= G(r cos v).

        The slope of log G is within (-1, 0), and within [-1/2, 0) for r >= 0; and r G(r) rises. Where F is near 1,
        use |F''| <= rate (1 + rate) exp(-rate cos v), which falls from rate cos v = 2 on.
        """
        least, rate = cosine(height), reach.lower().exp()
        anywhere = reach.upper().exp() * (1 - least)
        if not least > 0:
            return anywhere
        best = (anywhere.upper() / 2).min(-least.log())
        if rate * least > 2:
            # There F > 1/2.
            slope = 2 * rate * (-rate * least).exp()
            best = best.min(second_order_growth(slope, slope * (1 + rate), height))
        return best

    def steepness(self, reach: arb, height: arb) -> arb:
        """rate / F <= 1 + rate."""
        rate = reach.upper().exp()
        return (1 + rate) ** 2 * (arb(1) if cosine(height) > 0 else rate.exp())

    def is_level(self, reach: arb) -> bool:
        """F is wild past |v| = pi/2 however close to 1 it is at u, which would keep every step short."""
        return reach.lower().exp() > 2 * ctx.prec
