//! The binomial family with the complementary log-log link: `p = 1 - exp(-lambda)`, with `lambda = e^u`.

use rug::{Integer, Rational};

use super::factored::{Factor, Factored, complements};
use super::{
    Averaged, ExactDerivatives, ExactKernel, Formulas, GivenRow, Linearisation, Scale, binomial,
    likelihood_of, poisson,
};
use crate::catalogue::Family;
use crate::catalogue::limits::LEAST_WRITTEN_EXPONENT;
use crate::glmm::problem::working_precision;
use crate::numeric::{Ball, Enclosure, Exact, Real};

/// The binomial family with the complementary log-log link.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cloglog;

impl Factored for Cloglog {
    const FAMILY: Family = Family::BinomialCloglog;
    const FACTORS: [Factor; 2] = [Factor::SomeEvent, Factor::NoEvent];
}

/// `-log(1 - p)`, in a form that keeps a tiny `p` or `1 - p` whole.
fn rate_of(p: &Rational, precision: u32) -> Ball {
    if *p < Rational::from((1, 2)) {
        -(-Ball::rational(p, precision)).ln_1p()
    } else {
        -Ball::rational(&Rational::from(1 - p), precision).ln()
    }
}

/// `lambda`, and then `p` and `q`, exactly where they are rational.
fn at_predictor(at: &Scale, precision: u32) -> (Enclosure, [Enclosure; 2]) {
    match at {
        Scale::Probability(p) => (
            rate_of(p.rational(), precision).into(),
            binomial::with_complement(p.rational().clone()),
        ),
        Scale::Eta(eta) => {
            let lambda = Enclosure::exp_of(eta.rational(), precision);
            let chances = complements(&*lambda.to_ball(precision)).map(Enclosure::from);
            (lambda, chances)
        }
    }
}

impl Formulas for Cloglog {
    /// None is known.
    fn rational_link(&self, _: &Rational) -> Option<Exact> {
        None
    }

    fn link(&self, probability: &Rational, precision: u32) -> Ball {
        rate_of(probability, precision).ln()
    }

    /// A failure makes the density fall faster than any Gaussian, on the right alone. Without one, its
    /// zeros `lambda = 2 pi i k` run off to the right alone.
    fn symmetry_point(&self, _: ExactKernel) -> Option<Rational> {
        None
    }

    /// Failures are Poisson zeros, and a row with `y = m p` adds nothing to the score.
    fn exact_derivatives(&self, kernel: ExactKernel, b: &Rational) -> ExactDerivatives {
        if kernel.rows.iter().all(|row| row.successes == 0) {
            return poisson::exact_derivatives(kernel, b);
        }
        let is_level = b.is_zero()
            && kernel.rows.iter().all(|row| binomial::exact_residual(row) == Some(0.into()));
        ExactDerivatives { score: is_level.then(Rational::new), ..Default::default() }
    }

    /// With no failure, `(y - m p) / (m p')` is `1 / lambda`, however small `q` is.
    fn linearise(&self, row: &GivenRow, precision: u32) -> Linearisation {
        let (lambda, [p, q]) = at_predictor(&row.predictor, precision);
        let rate = lambda.to_ball(precision).into_owned();
        let log_weight = (rate.square() * row.trials as i64 / &*p.to_ball(precision)).ln() - &rate;
        let floor = rate.int(10).ln() * LEAST_WRITTEN_EXPONENT;
        let mut linearisation = binomial::linearise(row, [p, q], &lambda);
        if (floor - log_weight).is_positive() {
            (linearisation.residual, linearisation.variance) = (None, None);
        }
        if row.successes == row.trials {
            linearisation.residual = Some(Enclosure::from(1) / lambda);
        }
        linearisation
    }

    /// One trial with the rarer outcome has likelihood `m` or `1 - m`, and two give its second moment. By
    /// Stein's identity, the first one's conditional mean is `tau^2` times the slope of its logarithm.
    fn marginal(&self, at: &Scale, tau2: &Rational, bits: u32) -> (Averaged, Enclosure) {
        let eta = self.eta(at, working_precision(bits, 1));
        let upper = eta.to_ball(bits).is_positive();
        let of =
            |trials| likelihood_of(*self, at, [if upper { 0 } else { trials }, trials], tau2, bits);
        let ((log_rare, mean), (log_second, _)) = (of(1), of(2));
        let (rare, slope) =
            (log_rare.clone().exp(), &mean / Ball::rational(tau2, mean.precision()));
        // `log(1 - m)`, and its slope.
        let (probability, log_none, slope) = if upper {
            (-rare.clone() + 1, log_rare, slope)
        } else {
            (rare.clone(), (-rare.clone()).ln_1p(), slope * &rare / (&rare - 1))
        };
        let averaged = Averaged {
            probability: probability.into(),
            slope_factor: (slope / &log_none).into(),
            shift: Enclosure::from((-log_none).ln()) - eta,
        };
        (averaged, (log_second.exp() - rare.square()).into())
    }

    /// `p' = lambda q`, and `p'' / p' = 1 - lambda`.
    fn taylor(&self, at: &Scale, tau2: &Rational, precision: u32) -> Averaged {
        let ((lambda, [p, q]), half) =
            (at_predictor(at, precision), Enclosure::from(tau2.clone()) / 2);
        let shift = (Enclosure::from(1) - &lambda) * &half;
        Averaged {
            probability: p + &lambda * q * &shift,
            shift,
            slope_factor: Enclosure::from(1) - half * lambda,
        }
    }

    /// The `j`-th derivative of `q` is `q` times a polynomial in `lambda`, since `q' = -lambda q`.
    fn even_derivatives(&self, at: &Scale, order: u32, precision: u32) -> Vec<Enclosure> {
        let (lambda, [p, q]) = at_predictor(at, precision);
        let (mut derivatives, mut polynomial) = (vec![p], vec![Integer::from(1)]);
        for j in 1..=order {
            polynomial.push(Integer::ZERO);
            for k in (0..polynomial.len()).rev() {
                let lower = k.checked_sub(1).map_or(Integer::ZERO, |k| polynomial[k].clone());
                polynomial[k] = Integer::from(&polynomial[k] * k as u32) - lower;
            }
            if j % 2 == 0 {
                let horner =
                    |sum: Enclosure, c: &Integer| sum * &lambda + Enclosure::Exact(c.into());
                derivatives.push(-polynomial.iter().rev().fold(0.into(), horner) * &q);
            }
        }
        derivatives
    }
}
