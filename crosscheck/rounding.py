"""From Arb's enclosures to correctly rounded decimals."""

import decimal
from collections.abc import Callable
from decimal import Decimal

from flint import arb, ctx

from posterior import GUARD_BITS

# Gives a quantity by name, at the precision that was in force when it was made.
Quantities = Callable[[str], arb]


def bits_for(digits: int) -> int:
    """A working precision, in steps of 64 bits so that Arb's caches of nodes are used again."""
    return GUARD_BITS + 64 * ((digits * 10 // 3 + 84) // 64)


def context(digits: int) -> decimal.Context:
    return decimal.Context(digits, decimal.ROUND_HALF_EVEN, Emin=decimal.MIN_EMIN, Emax=decimal.MAX_EMAX)


def rounded_ends(value: arb, digits: int) -> tuple[Decimal, Decimal]:
    middle, radius, exponent = map(int, value.mid_rad_10exp(ctx.dps))
    low, high = (Decimal(end).scaleb(exponent, context(digits)) for end in (middle - radius, middle + radius))
    return low, high


def settle(value: arb, digits: int, last_try: bool) -> Decimal | None:
    """The rounded value, if both ends agree. At the last try, a zero or a tie within a tight ball is the value."""
    if not value.is_finite() or not value.abs_upper() < arb(10) ** 10**7:
        return None
    if not value.contains(0) or value.is_zero():
        low, high = rounded_ends(value, digits)
        if low == high:
            return low
        if last_try and value.rel_accuracy_bits() > ctx.prec // 2:
            exact = context(digits + 5)
            return context(digits).plus(exact.divide(exact.add(low, high), 2))
    elif last_try and value.rad() < arb(2) ** (-ctx.prec // 2):
        return Decimal(0)
    return None


def round_all(make: Callable[[], Quantities], names: list[str], digits: int) -> dict[str, str]:
    """Doubles the precision until each quantity is settled."""
    values: dict[str, str] = {}
    working, ceiling = digits, 2 * digits + 2500
    while True:
        with ctx.workprec(bits_for(working)):
            quantity = make()
            for name in names:
                if name not in values and (value := settle(quantity(name), digits, working == ceiling)) is not None:
                    values[name] = str(value)
        if len(values) == len(names):
            return values
        if working == ceiling:
            raise ArithmeticError(f"Arb did not settle {sorted(set(names) - set(values))}")
        working = min(2 * working + 20, ceiling)
