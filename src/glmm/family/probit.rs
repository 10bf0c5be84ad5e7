//! The binomial family with the probit link: `p = Phi(u)`.

use rug::Rational;

use super::factored::{Factor, Factored};
use super::{
    Averaged, ExactDerivatives, ExactKernel, Formulas, GivenRow, Linearisation, Scale, binomial,
    likelihood_of,
};
use crate::catalogue::Family;
use crate::glmm::problem::working_precision;
use crate::numeric::{Ball, Enclosure, Exact, normal_quantile, peak_density};

/// The binomial family with the probit link.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Probit;

impl Factored for Probit {
    const FAMILY: Family = Family::BinomialProbit;
    const FACTORS: [Factor; 2] = [Factor::Normal { sign: 1 }, Factor::Normal { sign: -1 }];
}

/// `Phi(x)` and `Phi(-x)`.
fn chances(x: &Enclosure, precision: u32) -> [Enclosure; 2] {
    if x.is_exact_zero() {
        return binomial::with_complement((1, 2).into());
    }
    Probit::FACTORS.map(|factor| factor.at(&*x.to_ball(precision)).whole().into())
}

/// A predictor on each scale, exactly where that is rational.
struct Place {
    eta: Enclosure,
    chances: [Enclosure; 2],
    density: Enclosure,
}

impl Place {
    fn of(at: &Scale, precision: u32) -> Self {
        let eta = Probit.eta(at, precision);
        let chances = match at {
            Scale::Probability(p) => binomial::with_complement(p.rational().clone()),
            Scale::Eta(_) => chances(&eta, precision),
        };
        let density =
            (eta.to_ball(precision).square() / -2).exp() * peak_density::<Ball>(precision);
        Self { eta, chances, density: density.into() }
    }
}

/// The row at `-(eta + b)`, if there is one. A row given by its probability has one only at `b = 0`.
fn opposite<'a>(row: &GivenRow, rows: &'a [GivenRow], b: &Rational) -> Option<&'a GivenRow> {
    let predictor = match &row.predictor {
        Scale::Eta(eta) => Scale::Eta((-(Rational::from(b * 2) + eta.rational())).into()),
        Scale::Probability(p) if b.is_zero() => {
            Scale::Probability(Rational::from(1 - p.rational()).into())
        }
        Scale::Probability(_) => return None,
    };
    Some(&rows[rows.binary_search_by(|other| other.predictor.cmp(&predictor)).ok()?])
}

/// The rows that have no mirror image about `b`: an opposite row with successes and failures swapped.
fn unpaired<'a>(rows: &'a [GivenRow], b: &Rational) -> impl Iterator<Item = &'a GivenRow> {
    rows.iter().filter(|row| {
        let swapped = (row.trials - row.successes, row.trials);
        opposite(row, rows, b).is_none_or(|other| (other.successes, other.trials) != swapped)
    })
}

/// Returns once the probit of `p` is proved to differ in size from every eta among the rows. Nobody
/// knows of a rational other than 1/2 whose probit is rational, but nobody has proved that there is none.
fn tell_apart(p: &Rational, rows: &[GivenRow]) {
    let is_apart = |precision: u32| {
        normal_quantile(p, precision).ends().is_some_and(|(lower, upper)| {
            [(-upper.clone(), -lower.clone()), (lower, upper)].iter().all(|(lower, upper)| {
                let is_below = |row: &GivenRow| matches!(&row.predictor, Scale::Eta(eta) if eta.rational() < lower);
                let next = rows.get(rows.partition_point(is_below)).map(|row| &row.predictor);
                !matches!(next, Some(Scale::Eta(eta)) if eta.rational() <= upper)
            })
        })
    };
    let mut precision = 63;
    while !is_apart(precision) {
        precision *= 2;
    }
}

impl Formulas for Probit {
    fn rational_link(&self, probability: &Rational) -> Option<Exact> {
        (*probability.denom() == 2).then(|| 0.into())
    }

    fn link(&self, probability: &Rational, precision: u32) -> Ball {
        normal_quantile(probability, precision)
    }

    /// The zeros of `Phi` run off to the right, along `|arg| = pi / 4`. So a reflection that keeps the density
    /// must map those of the successes onto those of the failures, and the rows mirror about its centre.
    /// Their likelihood is then even about that point, so the prior must be too, and the point is zero.
    fn symmetry_point(&self, ExactKernel { rows, .. }: ExactKernel) -> Option<Rational> {
        if rows.iter().map(|row| 2 * row.successes as i64 - row.trials as i64).sum::<i64>() != 0 {
            return None;
        }
        let (zero, mut is_symmetric) = (Rational::new(), true);
        for row in unpaired(rows, &zero) {
            is_symmetric = false;
            if let Scale::Probability(p) = &row.predictor {
                tell_apart(p.rational(), rows);
            }
        }
        is_symmetric.then(Rational::new)
    }

    /// A mirrored pair adds nothing to an odd derivative, and a row's score is `y - m p` times a factor that
    /// its opposite shares.
    fn exact_derivatives(
        &self,
        ExactKernel { rows, tau2 }: ExactKernel,
        b: &Rational,
    ) -> ExactDerivatives {
        let cancels = |row: &GivenRow| {
            let other =
                opposite(row, rows, b).and_then(binomial::exact_residual).unwrap_or_default();
            b.is_zero() && binomial::exact_residual(row) == Some(-other)
        };
        let is_level = unpaired(rows, b).all(cancels);
        ExactDerivatives {
            score: is_level.then(|| -Rational::from(b / tau2)),
            curvature: None,
            third_derivative: unpaired(rows, b).next().is_none().then(Rational::new),
        }
    }

    fn linearise(&self, row: &GivenRow, precision: u32) -> Linearisation {
        let Place { chances, density, .. } = Place::of(&row.predictor, precision);
        let hazard = density / &chances[1];
        binomial::linearise(row, chances, &hazard)
    }

    /// `m = Phi(eta / sqrt(1 + tau^2))`. Two trials with the rarer outcome give its second moment.
    fn marginal(&self, at: &Scale, tau2: &Rational, bits: u32) -> (Averaged, Enclosure) {
        let precision = working_precision(bits, 1);
        let eta = self.eta(at, precision);
        let slope_factor =
            Enclosure::from(1) / Enclosure::sqrt_of(&Rational::from(tau2 + 1), precision);
        let [p, q] = chances(&(&eta * &slope_factor), precision);
        let upper = eta.to_ball(bits).is_positive();
        let (second, _) = likelihood_of(*self, at, [if upper { 0 } else { 2 }, 2], tau2, bits);
        let rare = if upper { &q } else { &p };
        let variance = Enclosure::from(second.exp()) - rare * rare;
        (Averaged { probability: p, shift: eta * (&slope_factor - 1), slope_factor }, variance)
    }

    /// `p'' / p' = -eta`.
    fn taylor(&self, at: &Scale, tau2: &Rational, precision: u32) -> Averaged {
        let (Place { eta, chances: [p, _], density }, half) =
            (Place::of(at, precision), Enclosure::from(tau2.clone()) / 2);
        let shift = -(eta * &half);
        Averaged {
            probability: p + density * &shift,
            shift,
            slope_factor: Enclosure::from(1) - half,
        }
    }

    /// Averaging only rescales eta, and Taylor's factor can be zero.
    fn averaged_link(&self, eta: &Enclosure, averaged: &Averaged) -> Enclosure {
        eta * &averaged.slope_factor
    }

    /// The `j`-th derivative of `Phi` is `-phi He_(j-1)` for an even `j`.
    fn even_derivatives(&self, at: &Scale, order: u32, precision: u32) -> Vec<Enclosure> {
        let Place { eta, chances: [p, _], density } = Place::of(at, precision);
        let (mut derivatives, mut last, mut hermite) = (vec![p], Enclosure::from(1), eta.clone());
        for n in 1..order {
            if n % 2 == 1 {
                derivatives.push(-(&hermite * &density));
            }
            (hermite, last) = (&hermite * &eta - last * i64::from(n), hermite);
        }
        derivatives
    }
}
