"""From Arb's enclosures to correctly rounded decimals."""

import decimal
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TypeAlias

from flint import arb, ctx, fmpq

from exact import Real
from posterior import GUARD_BITS


@dataclass(frozen=True)
class Beside:
    """A value that is strictly above `limit` (side 1) or below it (side -1), perhaps by less than Arb can see."""

    enclosure: arb
    limit: fmpq
    side: int


Value: TypeAlias = Real | Beside
# Gives a quantity by name, at the precision that was in force when it was made.
Quantities = Callable[[str], Value]


@dataclass(frozen=True)
class Answer:
    values: dict[str, str]
    # Those taken for the zero or the tie that their enclosure still held at the highest precision.
    presumed: list[str] = field(default_factory=list)


def bits_for(digits: int) -> int:
    """A working precision, in steps of 64 bits so that Arb's caches of nodes are used again."""
    return GUARD_BITS + 64 * ((digits * 10 // 3 + 84) // 64)


def context(digits: int, rounding: str = decimal.ROUND_HALF_EVEN) -> decimal.Context:
    return decimal.Context(digits, rounding, Emin=decimal.MIN_EMIN, Emax=decimal.MAX_EMAX)


def rounded_ends(value: arb, digits: int) -> tuple[Decimal, Decimal]:
    middle, radius, exponent = map(int, value.mid_rad_10exp(ctx.dps))
    low, high = (Decimal(end).scaleb(exponent, context(digits)) for end in (middle - radius, middle + radius))
    return low, high


def rounded(value: fmpq, digits: int, side: int = 0) -> Decimal:
    """The value, or with a `side` the numbers just above or below it."""
    outward = decimal.ROUND_HALF_UP if (value > 0) == (side > 0) else decimal.ROUND_HALF_DOWN
    return context(digits, outward if side else decimal.ROUND_HALF_EVEN).divide(int(value.p), int(value.q))


def enclosure(value: Value) -> arb:
    return value.enclosure if isinstance(value, Beside) else arb(value)


def is_writable(ball: arb) -> bool:
    return ball.is_finite() and arb(10) ** -(10**7) < ball.abs_lower() and ball.abs_upper() < arb(10) ** 10**7


def settle(value: Value, digits: int, negligible: int | None) -> Decimal | None:
    """The rounded value, if both ends agree. It is 0 if it is below 10^-(digits + negligible)."""
    ball = enclosure(value)
    if ball.is_zero():
        return Decimal(0)
    if negligible is not None and not abs(ball) >= (least := arb(10) ** -(digits + negligible)):
        return Decimal(0) if abs(ball) < least else None
    if isinstance(value, fmpq):
        return rounded(value, digits)
    if not is_writable(ball):
        return None
    low, high = rounded_ends(ball, digits)
    if isinstance(value, Beside) and ball.overlaps(arb(value.limit)):
        edge = rounded(value.limit, digits, value.side)
        low, high = (edge, high) if value.side > 0 else (low, edge)
    return low if low == high else None


def presume(ball: arb, digits: int) -> Decimal | None:
    """The zero or the tie within a tight ball."""
    if ball.contains(0):
        return Decimal(0) if ball.rad() < arb(2) ** (-ctx.prec // 2) else None
    if not is_writable(ball) or ball.rel_accuracy_bits() <= ctx.prec // 2:
        return None
    exact = context(digits + 5)
    return context(digits).plus(exact.divide(exact.add(*rounded_ends(ball, digits)), 2))


def round_all(make: Callable[[], Quantities], negligible: dict[str, int | None], digits: int, spare: int = 0) -> Answer:
    """Starts with `spare` digits more than asked, and doubles them until each quantity in `negligible` is settled."""
    answer = Answer({})
    working, ceiling = digits + spare, 2 * digits + 2500
    while True:
        with ctx.workprec(bits_for(working)):
            quantity = make()
            for name in [name for name in negligible if name not in answer.values]:
                value = quantity(name)
                result = settle(value, digits, negligible[name])
                if result is None and working == ceiling and (result := presume(enclosure(value), digits)) is not None:
                    answer.presumed.append(name)
                if result is not None:
                    answer.values[name] = str(result)
        if len(answer.values) == len(negligible):
            return answer
        if working == ceiling:
            raise ArithmeticError(f"Arb did not settle {sorted(set(negligible) - set(answer.values))}")
        working = min(2 * working + 20, ceiling)
