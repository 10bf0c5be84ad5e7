"""The exact definition of a case, and the names of its quantities."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from flint import arb, fmpq

from exact import Real, rational, sharpened
from families import Family

Given = dict[str, Any]


def variance_of(given: Given) -> fmpq:
    return rational(given["tau2"]) if "tau2" in given else rational(given["tau"]) ** 2


def split(name: str) -> tuple[str, str]:
    """`density[1:3]` is `density` at `1:3`."""
    stem, _, index = name.partition("[")
    return stem, index.removesuffix("]")


@dataclass(frozen=True)
class Predictor:
    """`shift`, plus the link of `probability` if there is one."""

    family: Family
    shift: fmpq
    probability: fmpq | None

    @staticmethod
    def of(family: Family, eta: str | None, probability: str | None) -> "Predictor":
        if probability is None or (family.is_symmetric and Fraction(probability) == Fraction(1, 2)):
            return Predictor(family, rational(eta or "0"), None)
        return Predictor(family, fmpq(0), rational(probability))

    def mirrored(self, centre: fmpq) -> "Predictor":
        """-eta - 2 centre, for a symmetric link."""
        other = None if self.probability is None else 1 - self.probability
        return Predictor(self.family, -self.shift - 2 * centre, other)

    def eta(self) -> Real:
        if self.probability is None:
            return self.shift
        return self.shift + self.family.link(arb(self.probability), arb(1 - self.probability))

    def chances(self) -> tuple[Real, Real]:
        if self.probability is not None and self.shift == 0:
            return self.probability, 1 - self.probability
        p, q = self.family.chances(arb(self.eta()))
        return sharpened(p), sharpened(q)
