"""The kinds `marginal` and `working`, which are about one predictor."""

import math
from functools import cached_property

from flint import arb, fmpq, fmpz_poly

from exact import Real, known, rational, sharpened
from families import Family
from given import Given, Predictor, split, variance_of
from kernel import Kernel
from posterior import Posterior


class Marginal:
    """Probabilities are computed on the side of the rarer outcome, so that one close to 1 loses nothing."""

    def __init__(self, family: Family, given: Given, _: list[str]) -> None:
        predictor = Predictor.of(family, given.get("eta"), given.get("probability"))
        self.family, self.eta, (self.p, self.q) = family, predictor.eta(), predictor.chances()
        self.tau2, self.beta1 = variance_of(given), rational(given.get("beta1", "1"))
        self.by_failure = family.is_binomial and arb(self.q) < arb(self.p)

    def moment(self, power: int) -> tuple[arb, arb]:
        """E r^power for the rarer outcome's chance r, and by Stein's identity the derivative of its log in eta."""
        row = (0 if self.by_failure else power, power if self.family.is_binomial else 0, arb(self.eta))
        posterior = Posterior(kernel := Kernel(self.family, [row], arb(self.tau2)))
        log_integral, (_, first) = posterior.moments(1)
        return (kernel.left_out + log_integral).exp(), (posterior.centre + posterior.scale * first) / self.tau2

    @cached_property
    def first_moment(self) -> tuple[arb, arb]:
        return self.moment(1)

    @cached_property
    def exact(self) -> dict[str, Real]:
        family, (rarer, log_slope) = self.family, self.first_moment
        p, q = (1 - rarer, rarer) if self.by_failure else (rarer, 1 - rarer if family.is_binomial else arb(1))
        link = family.link(p, q)
        on_link: tuple[Real, Real] = link, log_slope / ((-p if self.by_failure else q) * family.gain(link, p, q))
        if closed := family.closed_marginal(self.eta, self.tau2):
            on_link = known(on_link[0], closed[0]), known(on_link[1], closed[1])
        values = {**self.on_link_scale(on_link[0] - self.eta, on_link[1]), "probability": p}
        if family.is_symmetric and self.eta == 0:
            values |= {key: known(values[key], fmpq(0)) for key in ("shift", "logit")}
            values["probability"] = known(p, fmpq(1, 2))
        return values

    @cached_property
    def taylor(self) -> dict[str, Real]:
        rho, half = self.family.rho, self.tau2 / 2
        shift, slope_factor = half * self.at(rho), 1 + half * self.at(rho.derivative() * self.family.pace)
        return {**self.on_link_scale(shift, slope_factor), "probability": self.p + self.corrections(2)}

    def on_link_scale(self, shift: Real, factor: Real) -> dict[str, Real]:
        return {"shift": shift, "logit": self.eta + shift, "slope_factor": factor, "slope": factor * self.beta1}

    def at(self, polynomial: fmpz_poly) -> Real:
        return sharpened(polynomial(self.family.variable(self.eta, self.p)) + fmpq(0))

    def corrections(self, order: int) -> Real:
        """The series less p. Each derivative of p is p' times a polynomial, and E b^2j / (2j)! = (tau2 / 2)^j / j!."""
        family, polynomial = self.family, fmpz_poly([1])
        terms: Real = fmpq(0)
        for k in range(2, order + 1):
            polynomial = polynomial.derivative() * family.pace + polynomial * family.rho
            if k % 2 == 0:
                terms += self.at(polynomial) * (self.tau2 / 2) ** (k // 2) / math.factorial(k // 2)
        gain = sharpened(family.gain(arb(self.eta), arb(self.p), arb(self.q)))
        return fmpq(0) if terms == 0 else terms * self.p * self.q * gain

    def error(self, key: str) -> Real:
        if key != "probability" or (self.family.is_symmetric and self.eta == 0):
            return self.taylor[key] - self.exact[key]
        rarer = self.first_moment[0]
        return self.corrections(2) - (self.q - rarer if self.by_failure else rarer - self.p)

    def __call__(self, name: str) -> Real:
        stem, index = split(name)
        key = stem.removeprefix("taylor_").removeprefix("marginal_").removesuffix("_error")
        if index:
            return self.p + self.corrections(int(index))
        if stem == "conditional_probability":
            return self.p
        if stem == "probability_variance":
            return self.moment(2)[0] - self.first_moment[0] ** 2 if self.tau2 else fmpq(0)
        if stem.endswith("_error"):
            return self.error(key) if self.tau2 else fmpq(0)
        return self.taylor[key] if stem.startswith("taylor_") or not self.tau2 else self.exact[key]


class Working:
    def __init__(self, family: Family, given: Given, _: list[str]) -> None:
        y, m = (given["successes"], given["trials"]) if family.is_binomial else (given["count"], 1)
        predictor = Predictor.of(family, given.get("eta"), given.get("probability"))
        eta, (p, q) = predictor.eta(), predictor.chances()
        gain = sharpened(family.gain(arb(eta), arb(p), arb(q)))
        weight = m * p * q * gain * gain
        self.values: dict[str, Real] = {
            "eta": eta,
            "probability": p,
            "weight": weight,
            "response": eta + sharpened((y / p - (m - y * family.is_binomial) / q) / (m * gain)),
            "response_mean": eta,
            "response_variance": 1 / weight,
        }

    def __call__(self, name: str) -> Real:
        return self.values[name]
