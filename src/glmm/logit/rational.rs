//! The cases in which a group's values are rational, and so may be an exact zero or a tie.
//!
//! Missing a case could only cost a proof, never give a wrong digit.

use rug::Rational;

use crate::glmm::input::{Row, Scale};

/// A group in exact terms: rows sorted by predictor, no two with the same, and `tau^2 > 0`.
pub(crate) struct ExactKernel<'a> {
    pub rows: &'a [Row],
    pub tau2: &'a Rational,
}

/// The derivatives of `l` at a point where the score is rational.
pub(crate) struct ExactDerivatives {
    pub score: Rational,
    /// Rational only where every row's probability is.
    pub curvature: Option<Rational>,
    pub third_derivative: Rational,
}

/// Whether the values `eta + b`, counted with their trials, mirror about zero.
///
/// The logit of a rational is transcendental, so such rows mirror only among themselves, at `b = 0`.
fn mirrors(rows: &[Row], b: &Rational) -> bool {
    let pair = |(low, high): (&Row, &Row)| {
        low.trials == high.trials
            && match (&low.predictor.0, &high.predictor.0) {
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
fn split(rows: &[Row]) -> (&[Row], &[Row]) {
    rows.split_at(rows.partition_point(|row| matches!(row.predictor.0, Scale::Eta(_))))
}

/// `sum (y - m/2)`.
fn excess(rows: &[Row]) -> Rational {
    let twice: i64 = rows.iter().map(|row| 2 * row.successes as i64 - row.trials as i64).sum();
    Rational::from((twice, 2))
}

impl ExactKernel<'_> {
    /// The point about which the density is symmetric, if there is one.
    ///
    /// `y u - m log(1 + e^u) = (y - m/2) u - m log(2 cosh(u/2))`. So `exp(l)` is a Gaussian about
    /// `c = tau^2 sum (y - m/2)`, over a product of `cosh((eta + b)/2)^m`. If the `eta + c` mirror,
    /// both are even about `c`. Conversely a symmetry must map the poles `b = -eta + i pi` to each
    /// other, which makes the product even about that point, and so the Gaussian too.
    pub fn symmetry_point(&self) -> Option<Rational> {
        let centre = excess(self.rows) * self.tau2;
        mirrors(self.rows, &centre).then_some(centre)
    }

    /// Zero, if the score vanishes there. Away from a symmetry point, no other mode is rational.
    pub fn mode_at_zero(&self) -> Option<Rational> {
        let zero = Rational::new();
        self.derivatives(&zero)?.score.is_zero().then_some(zero)
    }

    /// The derivatives at `b`, where the rows given by eta mirror and the rest have rational `p`.
    ///
    /// A mirrored pair has `p + p' = 1`, and its terms of the third derivative cancel.
    pub fn derivatives(&self, b: &Rational) -> Option<ExactDerivatives> {
        let (by_eta, by_probability) = split(self.rows);
        if !mirrors(by_eta, b) || !(by_probability.is_empty() || b.is_zero()) {
            return None;
        }
        let mut score = excess(by_eta) - Rational::from(b / self.tau2);
        // A single mirrored row has p = 1/2.
        let mut weight = Rational::from((by_eta.first().map_or(0, |row| row.trials), 4));
        let mut third_derivative = Rational::new();
        for row in by_probability {
            let (Scale::Probability(p) | Scale::Eta(p)) = &row.predictor.0;
            let (p, expected) = (p.rational(), Rational::from(p.rational() * row.trials));
            let variance = Rational::from(1 - p) * &expected;
            score += row.successes - expected;
            third_derivative += (Rational::from(p * 2) - 1) * &variance;
            weight += variance;
        }
        let curvature = (by_eta.len() <= 1).then(|| -(weight + self.tau2.clone().recip()));
        Some(ExactDerivatives { score, curvature, third_derivative })
    }
}
