"""Numbers that stay rational for as long as they can, since no enclosure settles a zero or a tie."""

from collections.abc import Iterable
from fractions import Fraction
from typing import TypeAlias

from flint import arb, fmpq

Real: TypeAlias = arb | fmpq


def rational(number: Fraction | str) -> fmpq:
    return fmpq(*Fraction(number).as_integer_ratio())


def ball(number: Fraction | str) -> arb:
    return arb(rational(number))


def total(terms: Iterable[arb]) -> arb:
    return sum(terms, arb(0))


def sharpened(value: Real) -> Real:
    return value.fmpq() if isinstance(value, arb) and value.is_exact() else value


def known(computed: Real, exact: Real) -> Real:
    """A value that symmetry or a closed form gives, once the enclosure from its definition is seen to agree."""
    if not arb(computed).overlaps(arb(exact)):
        raise ArithmeticError(f"the value should be {exact}, but Arb gives {computed}")
    return exact
