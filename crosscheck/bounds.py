"""Tests each factor's derivatives, and its bounds off the real line, at random points.

A bound that was too low would not show in the results, since Arb's rule is far better than its own estimate.
"""

from collections.abc import Callable
from random import Random

from flint import acb, arb, ctx

from factors import Factor, Logistic, NoEvent, Normal, SomeEvent

DEFINITIONS: list[tuple[Factor, Callable[[acb], acb]]] = [
    (Logistic(), lambda z: 1 / (1 + z.exp())),
    (Normal(1), lambda z: (-z / arb(2).sqrt()).erfc() / 2),
    (Normal(-1), lambda z: (z / arb(2).sqrt()).erfc() / 2),
    (NoEvent(), lambda z: (-z.exp()).exp()),
    (SomeEvent(), lambda z: -(-z.exp()).expm1()),
]


def differences(f: Callable[[acb], acb], z: acb) -> tuple[acb, acb, acb]:
    """The first three derivatives, to some 90 decimal places of f."""
    h = arb(2) ** -160
    far_down, down, middle, up, far_up = (f(z + k * h) for k in range(-2, 3))
    return (up - down) / (2 * h), (up + down - 2 * middle) / h**2, (far_up - 2 * up + 2 * down - far_down) / (2 * h**3)


def faults(factor: Factor, f: Callable[[acb], acb], rng: Random) -> list[str]:
    reach = arb(rng.uniform(-6, 6) * rng.choice([1, 1, 0.3]) - rng.choice([0, 0, 0, 20]), 10 ** rng.uniform(-4, 0))
    height = arb(10 ** rng.uniform(-3, 0.8))
    u = rng.choice([reach.lower(), reach.mid(), reach.upper()])
    z, value = acb(u, height * rng.choice([1, rng.random()])), f(acb(u)).real
    whole, rest, bend = factor.slopes(u)
    claims = [factor.log(u), whole + rest, -bend, factor.third_derivative(u)]
    truths = [f(acb(u)).log(), *differences(lambda w: f(w).log(), acb(u))]
    envelope = value * factor.growth(reach, height).exp()
    tests = {
        "derivatives": any(not abs(a - b.real) < 1e-60 for a, b in zip(claims, truths, strict=True)),
        "real slopes": abs(whole + rest).max(bend) > 1 - factor.log(u),
        "growth": abs(f(z)) > envelope,
        "steepness": any(abs(d) > envelope * factor.steepness(reach, height) for d in differences(f, z)[:2]),
    }
    return [f"{type(factor).__name__}: {name} at {z.str(8)}" for name, fails in tests.items() if fails]


def main() -> None:
    rng = Random(0)
    with ctx.workprec(1000):
        found = [fault for factor, f in DEFINITIONS for _ in range(1000) for fault in faults(factor, f, rng)]
    if found:
        raise SystemExit("\n".join(found))


if __name__ == "__main__":
    main()
