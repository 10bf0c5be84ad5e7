//! The cases in which a group's values are rational, and so may be an exact zero or a tie.
//!
//! Missing a case could only cost a proof, never give a wrong digit.

use rug::Rational;

use crate::glmm::family::{ExactDerivatives, ExactKernel, GivenRow, Scale};

/// Whether the values `eta + b`, counted with their trials, mirror about zero.
///
/// The logit of a rational is transcendental, so such rows mirror only among themselves, at `b = 0`.
fn mirrors(rows: &[GivenRow], b: &Rational) -> bool {
    let pair = |(low, high): (&GivenRow, &GivenRow)| {
        low.trials == high.trials
            && match (&low.predictor, &high.predictor) {
                (Scale::Eta(low), Scale::Eta(high)) => {
                    (Rational::from(low.rational() + high.rational()) / -2) == *b
                }
                (Scale::Probability(low), Scale::Probability(high)) => {
                    b.is_zero() && Rational::from(low.rational() + high.rational()) == 1
                }
                _ => false,
            }
    };
    let (by_eta, by_probability) = split(rows);
    [by_eta, by_probability].iter().all(|rows| rows.iter().zip(rows.iter().rev()).all(pair))
}

/// The rows given by eta, and those given by probability.
fn split(rows: &[GivenRow]) -> (&[GivenRow], &[GivenRow]) {
    rows.split_at(rows.partition_point(|row| matches!(row.predictor, Scale::Eta(_))))
}

/// `sum (y - m/2)`.
fn excess(rows: &[GivenRow]) -> Rational {
    let twice: i64 = rows.iter().map(|row| 2 * row.successes as i64 - row.trials as i64).sum();
    Rational::from((twice, 2))
}

/// The point about which the density is symmetric, if there is one.
///
/// `y u - m log(1 + e^u) = (y - m/2) u - m log(2 cosh(u/2))`. So `exp(l)` is a Gaussian about
/// `c = tau^2 sum (y - m/2)`, over a product of `cosh((eta + b)/2)^m`. If the `eta + c` mirror,
/// both are even about `c`. Conversely a symmetry must map the poles `b = -eta + i pi` to each
/// other, which makes the product even about that point, and so the Gaussian too.
pub(super) fn symmetry_point(ExactKernel { rows, tau2 }: ExactKernel) -> Option<Rational> {
    let centre = excess(rows) * tau2;
    mirrors(rows, &centre).then_some(centre)
}

/// The derivatives at `b`, where the rows given by eta mirror and the rest have rational `p`.
///
/// A mirrored pair has `p + p' = 1`, and its terms of the third derivative cancel.
pub(super) fn derivatives(
    ExactKernel { rows, tau2 }: ExactKernel,
    b: &Rational,
) -> ExactDerivatives {
    let (by_eta, by_probability) = split(rows);
    if !mirrors(by_eta, b) || !(by_probability.is_empty() || b.is_zero()) {
        return ExactDerivatives::default();
    }
    let mut score = excess(by_eta) - Rational::from(b / tau2);
    // A single mirrored row has p = 1/2.
    let mut weight = Rational::from((by_eta.first().map_or(0, |row| row.trials), 4));
    let mut third_derivative = Rational::new();
    for row in by_probability {
        let (Scale::Probability(p) | Scale::Eta(p)) = &row.predictor;
        let (p, expected) = (p.rational(), Rational::from(p.rational() * row.trials));
        let variance = Rational::from(1 - p) * &expected;
        score += row.successes - expected;
        third_derivative += (Rational::from(p * 2) - 1) * &variance;
        weight += variance;
    }
    // The curvature is rational only where every row's probability is.
    let curvature = (by_eta.len() <= 1).then(|| -(weight + tau2.clone().recip()));
    ExactDerivatives { score: Some(score), curvature, third_derivative: Some(third_derivative) }
}
