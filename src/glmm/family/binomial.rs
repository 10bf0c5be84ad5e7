//! The parts of a binomial log-likelihood that do not depend on the link.

use rug::{Integer, Rational};

use super::given::{GivenRow, Scale};
use super::results::{Linearisation, OutcomeClass};
use crate::glmm::density::KernelRow;
use crate::numeric::{Ball, Enclosure, Real};

/// `sum log C(m, y)` over `(y, m)` pairs; exactly zero where every `y` is 0 or `m`.
pub(super) fn constant(counts: impl Iterator<Item = (u64, u64)>, precision: u32) -> Ball {
    sum_over(counts.filter(is_mixed), precision, |y, m| {
        Ball::ln_binomial(m as u32, y as u32, precision)
    })
}

/// The log-likelihood, binomial coefficients included, of giving each row its own `p = y / m`.
pub(super) fn saturated(counts: impl Iterator<Item = (u64, u64)>, precision: u32) -> Ball {
    sum_over(counts.filter(is_mixed), precision, |y, m| {
        let part =
            |count: u64| (Ball::integer(count as i64, precision) / m as i64).ln() * count as i64;
        Ball::ln_binomial(m as u32, y as u32, precision) + part(y) + part(m - y)
    })
}

fn is_mixed(&(y, m): &(u64, u64)) -> bool {
    0 < y && y < m
}

/// Sums over `(y, m)` pairs, computing each distinct one once.
pub(super) fn sum_over(
    counts: impl Iterator<Item = (u64, u64)>,
    precision: u32,
    term: impl Fn(u64, u64) -> Ball,
) -> Ball {
    let mut counts: Vec<_> = counts.collect();
    counts.sort_unstable();
    let runs =
        counts.chunk_by(|a, b| a == b).map(|run| term(run[0].0, run[0].1).scaled(run.len() as i64));
    runs.fold(Ball::integer(0, precision), |sum, term| sum + term)
}

/// `p` and `1 - p`.
pub(super) fn with_complement(p: Rational) -> [Enclosure; 2] {
    [p.clone().into(), (1u8 - p).into()]
}

/// `y - m p`, if the row is given by its probability.
pub(super) fn exact_residual(row: &GivenRow) -> Option<Rational> {
    let Scale::Probability(p) = &row.predictor else { return None };
    Some(row.successes - Rational::from(p.rational() * row.trials))
}

/// From `p` and `q`, and the hazard `p' / q`.
pub(super) fn linearise(
    row: &GivenRow,
    [p, q]: [Enclosure; 2],
    hazard: &Enclosure,
) -> Linearisation {
    let (successes, trials) = (row.successes as i64, row.trials as i64);
    let density = hazard * &q;
    let weight = &density * hazard * trials / &p;
    Linearisation {
        // `y - m p`, in a form that keeps a tiny p or q whole.
        residual: Some((q * successes - &p * (trials - successes)) / density / trials),
        variance: Some(Enclosure::from(1) / &weight),
        weight,
        probability: p,
    }
}

/// One class for each outcome of the rows.
pub(super) fn every_outcome(rows: &[KernelRow<Ball>]) -> Vec<OutcomeClass> {
    let precision = rows[0].eta.precision();
    let class = |mut index: u64| {
        let (mut total, mut ways, mut moments) = (0, Integer::from(1), Vec::new());
        for row in rows {
            let successes = index % (row.trials + 1);
            index /= row.trials + 1;
            total += successes;
            ways *= Integer::from(Integer::binomial_u(row.trials as u32, successes as u32));
            moments.push([1, 2].map(|power| Ball::integer(successes.pow(power) as i64, precision)));
        }
        OutcomeClass { total, moments, multiplicity: Ball::rational(&ways.into(), precision) }
    };
    (0..rows.iter().map(|row| row.trials + 1).product()).map(class).collect()
}
