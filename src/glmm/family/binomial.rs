//! The parts of a binomial log-likelihood that do not depend on the link.

use crate::numeric::{Ball, Real};

/// `sum log C(m, y)` over `(y, m)` pairs; exactly zero where every `y` is 0 or `m`.
pub(super) fn constant(counts: impl Iterator<Item = (u64, u64)>, precision: u32) -> Ball {
    sum_over_mixed(counts, precision, |y, m| Ball::ln_binomial(m as u32, y as u32, precision))
}

/// The log-likelihood, binomial coefficients included, of giving each row its own `p = y / m`.
pub(super) fn saturated(counts: impl Iterator<Item = (u64, u64)>, precision: u32) -> Ball {
    sum_over_mixed(counts, precision, |y, m| {
        let part =
            |count: u64| (Ball::integer(count as i64, precision) / m as i64).ln() * count as i64;
        Ball::ln_binomial(m as u32, y as u32, precision) + part(y) + part(m - y)
    })
}

/// Sums over the rows that have both outcomes, computing each distinct one once.
fn sum_over_mixed(
    counts: impl Iterator<Item = (u64, u64)>,
    precision: u32,
    term: impl Fn(u64, u64) -> Ball,
) -> Ball {
    let mut mixed: Vec<_> = counts.filter(|&(y, m)| 0 < y && y < m).collect();
    mixed.sort_unstable();
    let runs =
        mixed.chunk_by(|a, b| a == b).map(|run| term(run[0].0, run[0].1).scaled(run.len() as i64));
    runs.fold(Ball::integer(0, precision), |sum, term| sum + term)
}
