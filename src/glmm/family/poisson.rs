//! The Poisson family with the log link: a count with mean `lambda = e^u`.
//!
//! A row's `successes` are its count, and its `trials` the rows that it stands for.

use rug::Rational;

use super::factored::{Factor, Factored};
use super::{
    Averaged, ExactDerivatives, ExactKernel, Formulas, GivenRow, Linearisation, Scale, sum_over,
};
use crate::catalogue::Family;
use crate::glmm::problem::working_precision;
use crate::numeric::{Ball, Enclosure, Exact};

/// The Poisson family with the log link.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Poisson;

impl Factored for Poisson {
    const FAMILY: Family = Family::PoissonLog;
    const FACTORS: [Factor; 2] = [Factor::Rate, Factor::NoEvent];
}

/// `exp(eta + shift)`.
fn mean(at: &Scale, shift: &Rational, precision: u32) -> Enclosure {
    match at {
        Scale::Eta(eta) => Enclosure::exp_of(&Rational::from(eta.rational() + shift), precision),
        Scale::Probability(mean) => Enclosure::exp_of(shift, precision) * Enclosure::from(mean),
    }
}

/// A sum of exponentials of rationals is rational only if each is of zero (Lindemann and Weierstrass).
pub(super) fn exact_derivatives(
    ExactKernel { rows, tau2 }: ExactKernel,
    b: &Rational,
) -> ExactDerivatives {
    match rows {
        [GivenRow { successes, trials, predictor: Scale::Eta(eta) }]
            if *(-eta).rational() == *b =>
        {
            let rate = Rational::from(*trials);
            ExactDerivatives {
                score: Some(*successes - rate.clone() - Rational::from(b / tau2)),
                curvature: Some(-(tau2.clone().recip() + &rate)),
                third_derivative: Some(-rate),
            }
        }
        _ => ExactDerivatives::default(),
    }
}

impl Formulas for Poisson {
    fn rational_link(&self, mean: &Rational) -> Option<Exact> {
        (*mean == 1).then(|| 0.into())
    }

    fn link(&self, mean: &Rational, precision: u32) -> Ball {
        Ball::rational(mean, precision).ln()
    }

    /// `-sum log y!`.
    fn constant(&self, counts: impl Iterator<Item = (u64, u64)>, precision: u32) -> Ball {
        -sum_over(counts.filter(|&(y, _)| y > 1), precision, |y, _| {
            Ball::ln_factorial(y as u32, precision)
        })
    }

    /// `sum (y log y - y - log y!)`.
    fn saturated(&self, counts: impl Iterator<Item = (u64, u64)>, precision: u32) -> Ball {
        sum_over(counts.filter(|&(y, _)| y > 0), precision, |y, _| {
            (Ball::integer(y as i64, precision).ln() - 1) * y as i64
                - Ball::ln_factorial(y as u32, precision)
        })
    }

    /// The density falls faster than any Gaussian, on the right alone.
    fn symmetry_point(&self, _: ExactKernel) -> Option<Rational> {
        None
    }

    fn exact_derivatives(&self, kernel: ExactKernel, b: &Rational) -> ExactDerivatives {
        exact_derivatives(kernel, b)
    }

    fn linearise(&self, row: &GivenRow, precision: u32) -> Linearisation {
        let lambda = mean(&row.predictor, &Rational::new(), precision);
        let variance = Enclosure::from(1) / &lambda;
        Linearisation {
            residual: Some(&variance * row.successes as i64 - 1),
            variance: Some(variance),
            weight: lambda.clone(),
            probability: lambda,
        }
    }

    /// The mean is lognormal: `m = exp(eta + tau^2 / 2)`, with variance `m^2 (exp(tau^2) - 1)`.
    fn marginal(&self, at: &Scale, tau2: &Rational, bits: u32) -> (Averaged, Enclosure) {
        let (precision, shift) = (working_precision(bits, 1), Rational::from(tau2 / 2));
        let probability = mean(at, &shift, precision);
        let excess = Enclosure::from(Ball::rational(tau2, precision).exp_m1());
        let variance = excess * &probability * &probability;
        (Averaged { probability, shift: shift.into(), slope_factor: 1.into() }, variance)
    }

    fn taylor(&self, at: &Scale, tau2: &Rational, precision: u32) -> Averaged {
        let shift = Enclosure::from(tau2.clone()) / 2;
        let probability = mean(at, &Rational::new(), precision) * (&shift + 1);
        Averaged { probability, shift, slope_factor: 1.into() }
    }

    fn even_derivatives(&self, at: &Scale, order: u32, precision: u32) -> Vec<Enclosure> {
        vec![mean(at, &Rational::new(), precision); order as usize / 2 + 1]
    }
}
