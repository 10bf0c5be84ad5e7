"""Each family's likelihood as a product of factors, and its link."""

from abc import ABC, abstractmethod

from flint import arb, fmpq, fmpz_poly

from exact import Real, sharpened, total
from factors import Factor, Logistic, NoEvent, Normal, SomeEvent


class Family(ABC):
    """A trial has the mean p and the variance p q. A Poisson row is one trial, with its count for successes."""

    # Whether the likelihood has the factor exp(successes u), and depends on the successes in no other way.
    is_canonical = False
    # Whether p(-u) = q(u).
    is_symmetric = False
    is_binomial = True
    # Any value below 10^-(digits + this) is written as 0.
    negligible: int | None = None
    # p'' / p' and dt/du, as polynomials in t = `variable`.
    rho: fmpz_poly
    pace: fmpz_poly

    @abstractmethod
    def factors(self, successes: int, trials: int) -> list[tuple[Factor, int]]: ...

    @abstractmethod
    def chances(self, u: arb) -> tuple[arb, arb]:
        """p and q."""

    @abstractmethod
    def link(self, p: arb, q: arb) -> arb: ...

    @abstractmethod
    def variable(self, u: Real, p: Real) -> Real: ...

    def gain(self, u: arb, p: arb, q: arb) -> arb:
        """p' / (p q)."""
        return arb(1)

    def closed_marginal(self, eta: Real, tau2: fmpq) -> tuple[Real, Real] | None:
        """The link of E p(eta + b) and its derivative in eta, where they have closed forms."""
        return None

    def weight(self, u: arb) -> arb:
        """Fisher's, for one trial."""
        p, q = self.chances(u)
        return p * q * self.gain(u, p, q) ** 2

    def constant(self, y: int, m: int) -> arb:
        return arb(0) if y in (0, m) else arb(m + 1).lgamma() - arb(y + 1).lgamma() - arb(m - y + 1).lgamma()

    def saturated(self, y: int, m: int) -> arb:
        return self.constant(y, m) + total(count * (arb(count) / m).log() for count in (y, m - y) if count)


class Logit(Family):
    is_canonical = is_symmetric = True
    rho, pace = fmpz_poly([1, -2]), fmpz_poly([0, 1, -1])

    def factors(self, successes: int, trials: int) -> list[tuple[Factor, int]]:
        return [(Logistic(), trials)]

    def chances(self, u: arb) -> tuple[arb, arb]:
        return 1 / (1 + (-u).exp()), 1 / (1 + u.exp())

    def link(self, p: arb, q: arb) -> arb:
        return (p / q).log()

    def variable(self, u: Real, p: Real) -> Real:
        return p


class Probit(Family):
    is_symmetric = True
    rho, pace = fmpz_poly([0, -1]), fmpz_poly([1])

    def factors(self, successes: int, trials: int) -> list[tuple[Factor, int]]:
        return [(Normal(1), successes), (Normal(-1), trials - successes)]

    def chances(self, u: arb) -> tuple[arb, arb]:
        rarer = Normal(1).value(-u if u > 0 else u)
        return (1 - rarer, rarer) if u > 0 else (rarer, 1 - rarer)

    def link(self, p: arb, q: arb) -> arb:
        return arb(2).sqrt() * ((2 * q).erfcinv() if q < p else -(2 * p).erfcinv())

    def variable(self, u: Real, p: Real) -> Real:
        return u

    def gain(self, u: arb, p: arb, q: arb) -> arb:
        return (-u * u / 2).exp() / ((2 * arb.pi()).sqrt() * p * q)

    def closed_marginal(self, eta: Real, tau2: fmpq) -> tuple[Real, Real]:
        square = 1 + tau2
        root = fmpq(square.p.isqrt(), square.q.isqrt())
        factor = 1 / root if root * root == square else arb(square).rsqrt()
        return sharpened(eta * factor), factor


class Cloglog(Family):
    negligible = 400
    rho, pace = fmpz_poly([1, -1]), fmpz_poly([0, 1])

    def factors(self, successes: int, trials: int) -> list[tuple[Factor, int]]:
        return [(SomeEvent(), successes), (NoEvent(), trials - successes)]

    def chances(self, u: arb) -> tuple[arb, arb]:
        return -(-u.exp()).expm1(), (-u.exp()).exp()

    def link(self, p: arb, q: arb) -> arb:
        return (-(q.log() if q < p else (-p).log1p())).log()

    def variable(self, u: Real, p: Real) -> Real:
        return arb(u).exp()

    def gain(self, u: arb, p: arb, q: arb) -> arb:
        return u.exp() / p


class Poisson(Family):
    is_canonical, is_binomial = True, False
    rho, pace = fmpz_poly([1]), fmpz_poly([])

    def factors(self, successes: int, trials: int) -> list[tuple[Factor, int]]:
        return [(NoEvent(), trials)]

    def chances(self, u: arb) -> tuple[arb, arb]:
        return u.exp(), arb(1)

    def link(self, p: arb, q: arb) -> arb:
        return p.log()

    def variable(self, u: Real, p: Real) -> Real:
        return u

    def closed_marginal(self, eta: Real, tau2: fmpq) -> tuple[Real, Real]:
        return eta + tau2 / 2, fmpq(1)

    def constant(self, y: int, m: int) -> arb:
        return -arb(y + 1).lgamma()

    def saturated(self, y: int, m: int) -> arb:
        return self.constant(y, m) + (y * arb(y).log() - y if y else 0)


LOGIT = "binomial-logit"
FAMILIES = {LOGIT: Logit(), "binomial-probit": Probit(), "binomial-cloglog": Cloglog(), "poisson-log": Poisson()}
