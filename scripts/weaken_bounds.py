"""Removes or shrinks each error term in turn, and requires that a unit test then fails.

    python scripts/weaken_bounds.py

A copy of the mathematics is compiled once, with every weakened term behind a run-time switch.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ZERO, ONE = "crate::numeric::Bound::ZERO", "crate::numeric::Bound::ONE"

# For each file: the code with the term between « and », and what takes the term's place.
TERMS: dict[str, list[tuple[str, str]]] = {
    "numeric/bound.rs": [
        ("+ «u64::from(aligned << BITS != 0)»", "0"),
        ("Self::new(leading + «1», exponent)", "0"),
        ("/ leading + «1»,", "0"),
        (".isqrt() + «1»", "0"),
        ("Self::of_f64(«1.443»)", "1.3"),
        ("as i64 + «1»)", "0"),
        ("{ self + «self * self» }", "Self::ZERO"),
        ("self * self * «2»", "1"),
        (">> shift) + «1»", "0"),
        ("(1.0 - «self.rough()»).sqrt()", "self.rough() * 0.9"),
    ],
    "numeric/ball.rs": [
        ("i64::from(result.prec()) - «1»", "2"),
        ("half_unit.map_or(«MIN_EXPONENT»", "-(1 << 40)"),
        ("precision).widened(«self.radius»)", ZERO),
        ("Bound::of_float(&self.midpoint) + «self.radius»", ZERO),
        ("«self.radius.exp_m1()»; self.map_relative", "self.radius"),
        ("self.precision()).widened(«size»)", ZERO),
        ("self.magnitude() + «Bound::ONE»)", ZERO),
        ("self.radius * «(&self + 1).recip().magnitude()»", ONE),
        ("«self.relative_radius().over_complement()»; self.map_relative(relative, |x| x.sqrt", ZERO),
        (
            "«self.relative_radius().over_complement()»; self.map_relative(relative, |x| x.recip",
            "self.relative_radius()",
        ),
        ("let moved = «self.relative_radius().over_complement()»", "self.relative_radius()"),
        ("let moved = «self.radius»;", ZERO),
        ("«self.magnitude()» * other.radius", "Bound::of_float(&self.midpoint)"),
        ("Bound::of_float(&other.midpoint) * «self.radius»", ZERO),
        ("«self.radius» + a.product_spread(b)", ZERO),
        ("self.radius + «other.radius»; self.apply(other.precision(), |x| x.add", ZERO),
        ("self.radius + «other.radius»; self.apply(other.precision(), |x| x.sub", ZERO),
        ("«(other.radius * reciprocal).over_complement()»", "other.radius * reciprocal"),
        ("(«self.radius» + self.magnitude() * relative)", ZERO),
    ],
    "numeric/limbs.rs": [("Bound::power_of_two(«6» - 64", "2")],
    "numeric/short_ball/mod.rs": [
        ("size.exponent()) + «Self::UNIT») * ROUND_UP", "0.0"),
        ("Self::within(«self.magnitude()», 0)", ZERO),
        ("self.size.fraction() + «self.radius») * ROUND_UP", "0.0"),
        ("(size.log2_ceiling(), «1.0»)", "0.5"),
        ("self.size.fraction() + «self.radius») * other.radius", "0.0"),
        ("+ «other.size.fraction() * self.radius»", "0.0"),
        ("aligned(self) + «aligned(other)»", "0.0"),
        ("«relative.rough()», size.exponent()", "0.0"),
        ("{ «4.0» * self.radius }", "1.0"),
        ("«self.radius * times as f64»", "self.radius"),
    ],
    "numeric/short_ball/exponential.rs": [
        ("«self.radius * power_of_two(exponent)»", "0.0"),
        ("* exponent > «-64 * N as i64»", "16 - 64 * N as i64"),
        ("-(1 << «(FAR - 1)»)", "FAR + 3"),
    ],
    "numeric/normal.rs": [
        ("ratio.widened(«spread»)", ZERO),
        ("(«self.radius()» + Bound::ONE)", ZERO),
        ("B::within(«Bound::from(2)»,", ZERO),
        ("«(earlier - &later).magnitude()»", ZERO),
        ("x.widened(«residual.magnitude() * 2»)", ZERO),
        ("B::within(«square.magnitude().exp()»,", ZERO),
        ("«self.coefficients[first_left_out].0.magnitude() * rest»", ZERO),
    ],
    "numeric/gaussian_sum.rs": [("«self.remainder(k, terms, radius)»", ZERO)],
    "numeric/positive.rs": [
        ("«ball.relative_radius().over_complement()» + Self", ZERO),
        ("over_complement() + «Self::unit(bits)»", ZERO),
        ("«error.exp_m1()»", "error"),
        ("Bound::power_of_two(«1» - i64::from(bits))", "-1"),
        ("u64::from(«bits / gain as u32 + 1»)", "bits / gain as u32 - 1"),
    ],
    "numeric/trapezoid.rs": [
        ("«9.06» * half_width", "9.1"),
        ("«height» * width * 4", ONE),
        ("height * «width * 4»", ONE),
        ("(«width * 2» + half_width)", ZERO),
        ("(width * 2 + «half_width»)", ZERO),
        ("line_integral * «4»", "1"),
        ("«last_term.log2_ceiling() > LAST_TERM_EXPONENT»", "false"),
        (".pow(«power + 1») * last_term", "power"),
    ],
    "numeric/hermite.rs": [("x.widened(«radius»)", ZERO)],
    "numeric/krawczyk.rs": [
        ("self.size() * «3»", "1"),
        ("contraction.log2_ceiling() < «0»", "2"),
        ("(ball - x).magnitude().is_below(«self.radius»)", "self.radius * 2"),
        ("end.widened(«contraction * self.radius()»)", ZERO),
    ],
    "glmm/density/mode.rs": [
        ("(travelled + step).widened(«error»)", ZERO),
        ("{ «scaled * size» }", "scaled * size * Bound::power_of_two(-2)"),
    ],
    "glmm/family/factored/rows.rs": [
        ("«point.kernel.tau2.magnitude() * powers * THIRD_DERIVATIVE»", ZERO),
        ("THIRD_DERIVATIVE + «Bound::ONE»", ZERO),
    ],
    "glmm/family/factored/strip.rs": [
        ("«(0.79, rate, slope * rate)»", "(0.3, rate, slope * rate)"),
        ("«Bound::of_f64(1.34)»", "Bound::of_f64(0.2)"),
        ("«(self.steepness * square).log_excess()»", ONE),
        ("plain + «slope * part.power»", "slope * part.power * Bound::of_f64(0.8)"),
        ("plain + «part.power.into()»", "Bound::of_f64(0.5) * part.power"),
        ("half_square * «excess»", ONE),
        ("«half_square * self.per_variance»", ZERO),
        ("«(self.score * self.tau).pow(2)»", ZERO),
        ("(«slope» + Bound::from(2))", ZERO),
        ("(slope + «Bound::from(2)»)", ZERO),
    ],
    "glmm/family/factored/walk.rs": [
        ("B::within(«shortfall»,", ZERO),
        ("«length» + Bound::ONE", ZERO),
        ("«length.exp()»", ONE),
        (".pow(«SERIES_TERMS»)", "SERIES_TERMS + 1"),
        ("magnitude() * «self.power» }", "1"),
    ],
    "glmm/family/factored/integrate.rs": [
        ("«trapezoid::step_error(&envelope, strip.decay, power)»", ZERO),
        ("«shape.derivative_ceiling(strip)»", ONE),
        ("«shape.size.pow(2) * 3»", ONE),
        ("«trapezoid::tail_error(walk.distance, term, power)»", ZERO),
        ("«sum.magnitude() * error»", ZERO),
    ],
    "glmm/family/logit/strip.rs": [
        ("secant: «secant.magnitude()»", ONE),
        ("self.trials * «strip.growth_per_trial»", "strip.growth_per_trial * Bound::of_f64(0.8)"),
        ("self.weight * «strip.growth_per_weight»", "strip.growth_per_weight * Bound::of_f64(0.5)"),
        ("«Bound::of_f64(strip.a).pow(2) * self.half_per_variance»", ZERO),
        ("«(self.score * self.tau).pow(2)»", ZERO),
    ],
    "glmm/family/logit/integrate.rs": [
        ("«trapezoid::step_error(&envelope, decay, power)»", ZERO),
        ("let ceiling = «integrands.ceiling()»", ONE),
        ("«start.factor_error» +", ZERO),
        ("(«start.growth_error» + unit)", ZERO),
        ("(start.growth_error + «unit»)", ZERO),
        ("* n + «unit * 2»", ZERO),
        ("(factor + «unit»)", ZERO),
        ("unit) * «self.centre.kernel.trials()»", "1"),
        ("«(start.ratio_error + unit) * n»", ZERO),
        ("(«start.squeeze_error» + unit)", ZERO),
        ("(start.squeeze_error + «unit»)", ZERO),
        ("denominator + «division»", ZERO),
        ("«probability * I::DEGREE as u64»", ZERO),
        ("+ «summand_error» +", ZERO),
        ("«ceiling» * trapezoid::tail_error", ONE),
        ("«trapezoid::tail_error(n, last_term, power)»", ZERO),
    ],
    "glmm/family/logit/integrands.rs": [
        ("«P::unit(bits) * self.0 as u64»", ZERO),
        ("«Bound::from(2 * self.trials).pow(2)»", "Bound::from(2 * self.trials)"),
        ("«load_error * 2»", ZERO),
        ("«P::unit(bits) * roundings»", ZERO),
    ],
}

LIBRARY = """
#![allow(unused)]
mod catalogue;
mod glmm;
mod literal;
mod numeric;

fn weakened(term: usize) -> bool {
    use std::sync::LazyLock;
    static CHOSEN: LazyLock<Option<usize>> = LazyLock::new(|| {
        let chosen = std::env::var("WEAKENED").ok()?.parse().ok()?;
        // The first failure is enough.
        std::panic::set_hook(Box::new(|_| std::process::exit(1)));
        Some(chosen)
    });
    *CHOSEN == Some(term)
}
"""


def add_switches(source: str, terms: list[tuple[str, str]], first: int) -> str:
    """Wraps each term in a switch. The code is matched whatever its white space."""
    sites = []
    for number, (code, weaker) in enumerate(terms, first):
        parts = (r"\s*".join(map(re.escape, re.findall(r"\w+|\S", part))) for part in re.split("[«»]", code))
        matches = list(re.finditer(r"{}\s*({})\s*{}".format(*parts), source))
        if len(matches) != 1:
            sys.exit(f"{code} is in the code {len(matches)} times")
        sites.append((matches[0].span(1), number, weaker))
    for (start, end), number, weaker in sorted(sites, reverse=True):
        switch = f"(if crate::weakened({number}) {{ {weaker} }} else {{ {source[start:end]} }})"
        source = source[:start] + switch + source[end:]
    return source


def build(copy: Path) -> str:
    """Compiles the copy's unit tests, and gives their executable."""
    for module in ("catalogue", "glmm", "numeric"):
        shutil.copytree(ROOT / "src" / module, copy / "src" / module)
    shutil.copy(ROOT / "src/literal.rs", copy / "src")
    shutil.copy(ROOT / "Cargo.lock", copy)
    (copy / "Cargo.toml").write_text((ROOT / "Cargo.toml").read_text().replace('"glmm-oracle"', '"weakened"'))
    (copy / "src/lib.rs").write_text(LIBRARY)
    (copy / "src/main.rs").write_text("fn main() {}")
    first = 0
    for name, terms in TERMS.items():
        path = copy / "src" / name
        path.write_text(add_switches(path.read_text(), terms, first))
        first += len(terms)
    command = ["cargo", "test", "--quiet", "--lib", "--no-run", "--message-format=json-render-diagnostics"]
    command += ["--manifest-path", str(copy / "Cargo.toml"), "--target-dir", str(ROOT / "target")]
    messages = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    return next(str(m["executable"]) for m in map(json.loads, messages.splitlines()) if m.get("executable"))


def passes(tests: str, module: str, term: int | None) -> bool:
    """Runs the tests of one module, with one term weakened."""
    environment = {**os.environ, "WEAKENED": str(term), "PROPTEST_MAX_SHRINK_ITERS": "0"}
    return subprocess.run([tests, f"{module}::"], env=environment, capture_output=True, check=False).returncode == 0


def tested_in(file: str) -> str:
    """The module whose tests are to notice a weakened term of this file."""
    if file.startswith("glmm/family/"):
        return "::".join(file.split("/")[:3])
    return "numeric" if file.startswith("numeric/") else "glmm::family"


def main() -> None:
    with tempfile.TemporaryDirectory() as copy:
        tests = build(Path(copy))
    if not (passes(tests, "numeric", None) and passes(tests, "glmm::family", None)):
        sys.exit("the tests fail with nothing weakened")
    terms = [(name, code) for name, terms in TERMS.items() for code, _ in terms]
    unnoticed = [term for number, term in enumerate(terms) if passes(tests, tested_in(term[0]), number)]
    for name, code in unnoticed:
        print(f"no test notices {name}: {code}")
    print(f"{len(terms) - len(unnoticed)} of {len(terms)} weakened terms are noticed")
    sys.exit(1 if unnoticed else 0)


if __name__ == "__main__":
    main()
