//! A cluster's outcomes, by their total of successes.
//!
//! The log density in `b` depends on the outcomes only through their total. Given the total, `b`
//! drops out: the rows' counts `k` have probability proportional to the product of
//! `C(m, k) e^(eta k)`. Sums over such outcomes are coefficients of the product of the polynomials
//! `(1 + e^eta s)^m`.

use crate::glmm::density::KernelRow;
use crate::glmm::family::OutcomeClass;
use crate::numeric::{Ball, Real, dot};

/// The product of two polynomials.
fn convolve(a: &[Ball], b: &[Ball]) -> Vec<Ball> {
    let coefficient = |degree: usize| {
        let reach = degree.saturating_sub(b.len() - 1)..=degree.min(a.len() - 1);
        dot(a[0].int(0), reach.map(|i| (&a[i], &b[degree - i])))
    };
    (0..a.len() + b.len() - 1).map(coefficient).collect()
}

/// One class for each total, from zero up.
pub(super) fn by_total(rows: &[KernelRow<Ball>]) -> Vec<OutcomeClass> {
    let number = |n: u64| rows[0].eta.int(n as i64);
    let polynomial = |row: &KernelRow<Ball>| {
        let odds = row.eta.clone().exp();
        let mut terms = vec![number(1)];
        (0..row.trials).for_each(|k| {
            terms.push(&terms[k as usize] * &odds * number(row.trials - k) / number(k + 1))
        });
        terms
    };
    let polynomials: Vec<Vec<Ball>> = rows.iter().map(polynomial).collect();
    let product = |skip: Option<usize>| {
        let others = polynomials.iter().enumerate().filter(|(i, _)| Some(*i) != skip);
        others.fold(vec![number(1)], |product, (_, other)| convolve(&product, other))
    };
    // For each row and total, the sums of the count and of its square.
    let sums = polynomials.iter().enumerate().map(|(i, own)| {
        let others = product(Some(i));
        [1, 2].map(|power| {
            let weighted: Vec<_> =
                own.iter().zip(0u64..).map(|(term, k)| term * number(k.pow(power))).collect();
            convolve(&weighted, &others)
        })
    });
    let sums: Vec<[Vec<Ball>; 2]> = sums.collect();

    let class = |(total, mass): (usize, Ball)| {
        let moments: Vec<_> =
            sums.iter().map(|row| row.each_ref().map(|sums| &sums[total] / &mass)).collect();
        // The likelihood of any outcome with this total is `exp(sum k eta)` times the same integral.
        let tilt =
            dot(number(0), moments.iter().zip(rows).map(|([mean, _], row)| (mean, &row.eta)));
        OutcomeClass { total: total as u64, moments, multiplicity: mass / tilt.exp() }
    };
    product(None).into_iter().enumerate().map(class).collect()
}
