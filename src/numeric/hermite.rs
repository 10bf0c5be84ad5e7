//! Gauss-Hermite rules, with proven nodes and weights.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::{Ball, Bound, Real};

/// One node of a rule that approximates the integral of `F` by the sum of `weight * F(z)`.
#[derive(Clone, Debug)]
pub(crate) struct Node<T> {
    pub z: T,
    pub weight: T,
}

/// The rule with `points` nodes that is exact for `exp(-z^2 / 2)` times a polynomial of degree
/// below `2 points`. Its nodes are the roots of the Hermite polynomial `He_points`.
pub(crate) fn gauss_hermite<T: Real>(points: u32, precision: u32) -> Vec<Node<T>> {
    type Rules = HashMap<(u32, u32), Arc<[Node<Ball>]>>;
    static RULES: LazyLock<Mutex<Rules>> = LazyLock::new(Mutex::default);
    let rules = || RULES.lock().unwrap_or_else(PoisonError::into_inner);
    let known = rules().get(&(points, precision)).cloned();
    let rule = known.unwrap_or_else(|| {
        let rule: Arc<[_]> = prove_rule(points, precision).into();
        rules().insert((points, precision), Arc::clone(&rule));
        rule
    });
    rule.iter()
        .map(|node| Node { z: T::of_ball(&node.z), weight: T::of_ball(&node.weight) })
        .collect()
}

/// `He_k(x)` and `He_(k-1)(x)`, by `He_(n+1) = x He_n - n He_(n-1)`.
fn hermite(k: u32, x: &Ball) -> (Ball, Ball) {
    (1..k).fold((x.clone(), x.int(1)), |(this, last), n| (&this * x - last * i64::from(n), this))
}

/// A start for the `index`-th root, by bisection: the count of roots above `x` is the count of
/// negative ratios `He_n(x) / He_(n-1)(x)`.
fn approximate_root(k: u32, index: u32) -> f64 {
    let (mut low, mut high) = (0.0, 2.0 * f64::from(k).sqrt() + 0.1);
    for _ in 0..55 {
        let x = f64::midpoint(low, high);
        let (mut ratio, mut above) = (1.0, 0);
        for n in 0..k {
            ratio = x - f64::from(n) / ratio;
            above += u32::from(ratio < 0.0);
        }
        if above >= k - index { low = x } else { high = x }
    }
    low
}

/// Encloses some root near `start`.
///
/// `P'/P` is the sum of `1 / (x - root)` over the `k` roots, so one lies within `k |P/P'|` of any
/// `x`. As `He_k' = k He_(k-1)`, that distance is `|He_k / He_(k-1)|`.
pub(super) fn enclose_root(k: u32, start: f64, precision: u32) -> Ball {
    let distance = |x: &Ball| {
        let (this, last) = hermite(k, x);
        this / last
    };
    let mut x = Ball::dyadic(start, precision);
    for _ in 0..=(precision / 32).ilog2() {
        x = (&x - distance(&x) / i64::from(k)).centre();
    }
    let radius = distance(&x).magnitude();
    x.widened(radius)
}

/// Disjoint balls that each hold a positive root, as many as there are, hold one each.
/// The weight of a root is `sqrt(2 pi) exp(z^2 / 2) (k - 1)! / (k He_(k-1)(z)^2)`.
fn prove_rule(k: u32, precision: u32) -> Vec<Node<Ball>> {
    // The recurrence widens a ball by up to 1.5 bits a term, and runs twice.
    let working = precision + 4 * k + 64;
    let scale = (Ball::pi(working) * 2).sqrt() * Ball::factorial(k - 1, working) / i64::from(k);
    let node = |z: &Ball| {
        let weight = &scale * (z.square() / 2).exp() / hermite(k, z).1.square();
        Node { z: z.with_precision(precision), weight: weight.with_precision(precision) }
    };
    let mut previous = Ball::integer(0, working);
    let mut rule = if k % 2 == 1 { vec![node(&previous)] } else { Vec::new() };
    for index in k.div_ceil(2)..k {
        let mut root = enclose_root(k, approximate_root(k, index), working);
        if !(&root - &previous).is_positive() {
            root = root.widened(Bound::INFINITE);
        }
        let right = node(&root);
        rule.extend([Node { z: -right.z.clone(), weight: right.weight.clone() }, right]);
        previous = root;
    }
    rule
}
