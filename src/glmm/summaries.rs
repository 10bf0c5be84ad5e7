//! The formula of each quantity of the kind `group`.

use std::cell::OnceCell;

use rug::Rational;

use super::density::{Conditional, Curvature, Effort, Kernel, Point};
use super::family::{ExactDerivatives, ExactKernel, Formulas, GivenRow, Scale};
use super::names::Asked;
use super::problem::working_precision;
use super::{Error, Spread};
use crate::catalogue::OfGroup;
use crate::catalogue::limits::LEAST_WRITTEN_EXPONENT;
use crate::numeric::{Ball, Enclosure, Exact, Real};

/// Skewness and kurtosis are small differences of moments, and need this many more bits.
const SHAPE_GUARD_BITS: u32 = 12;

/// A group in exact terms.
#[derive(Clone, Debug)]
pub(super) struct GivenGroup {
    /// Successes and trials as given, which only the two constants depend on.
    pub counts: Vec<(u64, u64)>,
    /// Sorted by predictor, and merged where it is equal.
    pub rows: Vec<GivenRow>,
    pub spread: Spread,
    pub agq: Vec<u32>,
    pub at: Vec<Exact>,
    pub symmetry_point: Option<Rational>,
}

/// What a quantity is at tau = 0, where the distribution is a point mass.
enum AtZero {
    Zero,
    /// It describes a shape or a density, and there is none.
    Absent,
    /// Its formula holds there too.
    Same,
}

/// Encloses a quantity, given the place of its index.
type Value<F> = fn(&Summaries<F>, usize) -> Result<Enclosure, Error>;

struct Formula<F: Formulas> {
    /// The highest moment that it is made of.
    top_moment: usize,
    at_zero: AtZero,
    value: Value<F>,
}

fn formula<F: Formulas>(quantity: OfGroup) -> Formula<F> {
    use AtZero::{Absent, Same, Zero};
    use Curvature::{Expected, Observed};
    let of = |top_moment, at_zero, value: Value<F>| Formula { top_moment, at_zero, value };
    match quantity {
        OfGroup::Mode => {
            of(0, Zero, |g, _| Ok(exactly(g.rational_mode(), || g.conditional().mode())))
        }
        OfGroup::Mean => of(1, Zero, |g, _| {
            Ok(exactly(g.given.symmetry_point.clone(), || g.conditional().mean()))
        }),
        OfGroup::MeanMinusMode => of(1, Zero, |g, _| {
            Ok(exactly(g.zero_if_symmetric(), || g.conditional().mean_minus_mode()))
        }),
        OfGroup::Variance => of(2, Zero, |g, _| Ok(g.conditional().variance().into())),
        OfGroup::Skewness => {
            of(3, Absent, |g, _| Ok(exactly(g.zero_if_symmetric(), || g.conditional().skewness())))
        }
        OfGroup::ExcessKurtosis => {
            of(4, Absent, |g, _| Ok(g.conditional().excess_kurtosis().into()))
        }
        OfGroup::Curvature => of(0, Absent, |g, _| Ok(g.curvature())),
        OfGroup::ThirdDerivative => of(0, Absent, |g, _| {
            let enclose = || F::third_derivative(g.conditional().at_mode());
            Ok(exactly(g.exact_at_mode().third_derivative, enclose))
        }),
        OfGroup::LaplaceVariance => of(0, Zero, |g, _| Ok(Enclosure::from(-1) / g.curvature())),
        OfGroup::LogLikelihood => {
            of(0, Same, |g, _| Ok(g.log_likelihood(|density| density.log_likelihood().value())))
        }
        OfGroup::Laplace => of(0, Same, |g, _| Ok(g.by_rule(1, Observed))),
        OfGroup::Agq => of(0, Same, |g, k| Ok(g.by_rule(g.given.agq[k], Observed))),
        OfGroup::LaplaceVarianceFisher => {
            of(0, Zero, |g, _| Ok(Enclosure::from(1) / g.expected_information()))
        }
        OfGroup::LaplaceFisher => of(0, Same, |g, _| Ok(g.by_rule(1, Expected))),
        OfGroup::AgqFisher => of(0, Same, |g, k| Ok(g.by_rule(g.given.agq[k], Expected))),
        OfGroup::Constant => of(0, Same, |g, _| Ok(g.constant().clone().into())),
        OfGroup::Saturated => {
            of(0, Same, |g, _| Ok(g.kernel.family.saturated(g.counts(), g.precision()).into()))
        }
        OfGroup::Density => of(0, Absent, |g, b| Ok(g.density(b)?.into())),
        OfGroup::LogDensity => of(0, Absent, |g, b| Ok(g.log_density(b).into())),
        OfGroup::Score => {
            of(0, Absent, |g, b| Ok(exactly(g.exact_at(b).score, || g.point(b).score())))
        }
        OfGroup::CurvatureAt => {
            of(0, Absent, |g, b| Ok(exactly(g.exact_at(b).curvature, || g.point(b).curvature())))
        }
        OfGroup::ThirdDerivativeAt => of(0, Absent, |g, b| {
            Ok(exactly(g.exact_at(b).third_derivative, || F::third_derivative(&g.point(b))))
        }),
    }
}

/// The rational value where there is one, as no ball would settle a zero or a tie.
fn exactly(value: Option<Rational>, enclose: impl FnOnce() -> Ball) -> Enclosure {
    value.map_or_else(|| enclose().into(), Enclosure::from)
}

/// Encloses each quantity, or gives `None` for one that does not apply.
pub(super) fn enclose<F: Formulas>(
    family: F,
    given: &GivenGroup,
    asked: &[Asked<OfGroup>],
    bits: u32,
) -> Result<Vec<Option<Enclosure>>, Error> {
    let top_moment =
        asked.iter().map(|&(quantity, _)| formula::<F>(quantity).top_moment).max().unwrap_or(0);
    let bits = if top_moment > 2 { bits + SHAPE_GUARD_BITS } else { bits };
    let precision =
        working_precision(bits, given.rows.iter().map(|row| row.trials.max(row.successes)).sum());
    let kernel = &family.kernel(&given.rows, given.spread.variance(), precision);
    let (conditional, constant, rational_mode) = Default::default();
    let summaries = Summaries {
        given,
        kernel,
        effort: Effort::even(bits),
        top_moment,
        conditional,
        constant,
        rational_mode,
    };
    let value = |&(quantity, index): &Asked<OfGroup>| match formula(quantity) {
        Formula { at_zero: AtZero::Zero, .. } if given.spread.is_zero() => Ok(Some(0.into())),
        Formula { at_zero: AtZero::Absent, .. } if given.spread.is_zero() => Ok(None),
        Formula { value, .. } => value(&summaries, index).map(Some),
    };
    asked.iter().map(value).collect()
}

/// A group at one precision. What several formulas share is computed once, when first needed.
struct Summaries<'a, F: Formulas> {
    given: &'a GivenGroup,
    kernel: &'a Kernel<F, Ball>,
    effort: Effort,
    top_moment: usize,
    conditional: OnceCell<Conditional<'a, F>>,
    constant: OnceCell<Ball>,
    rational_mode: OnceCell<Option<Rational>>,
}

impl<'a, F: Formulas> Summaries<'a, F> {
    fn precision(&self) -> u32 {
        self.kernel.tau2.precision()
    }

    fn conditional(&self) -> &Conditional<'a, F> {
        self.conditional.get_or_init(|| Conditional::new(self.kernel, self.effort, self.top_moment))
    }

    fn counts(&self) -> impl Iterator<Item = (u64, u64)> {
        self.given.counts.iter().copied()
    }

    fn constant(&self) -> &Ball {
        self.constant.get_or_init(|| self.kernel.family.constant(self.counts(), self.precision()))
    }

    /// By some way of integrating over `b`. At tau = 0 all ways agree.
    fn log_likelihood(&self, integrate: impl Fn(&Conditional<'a, F>) -> Ball) -> Enclosure {
        let at_zero = || F::log_likelihood(&self.kernel.at(self.kernel.tau2.int(0))).value();
        let variable =
            if self.given.spread.is_zero() { at_zero() } else { integrate(self.conditional()) };
        (variable + self.constant()).into()
    }

    fn by_rule(&self, points: u32, curvature: Curvature) -> Enclosure {
        self.log_likelihood(|density| density.log_likelihood_agq(points, curvature))
    }

    fn zero_if_symmetric(&self) -> Option<Rational> {
        self.given.symmetry_point.as_ref().map(|_| Rational::new())
    }

    fn exact_derivatives(&self, b: &Rational) -> ExactDerivatives {
        let kernel = ExactKernel { rows: &self.given.rows, tau2: self.given.spread.variance() };
        self.kernel.family.exact_derivatives(kernel, b)
    }

    /// The point of symmetry; or else zero, or where a lone row has `eta + b = 0`, if the score vanishes there.
    fn rational_mode(&self) -> Option<Rational> {
        let search = || {
            let level = match &self.given.rows[..] {
                [GivenRow { predictor: Scale::Eta(eta), .. }] => Some(-eta.rational().clone()),
                _ => None,
            };
            let is_mode =
                |b: &Rational| self.exact_derivatives(b).score.is_some_and(|score| score.is_zero());
            [Rational::new()].into_iter().chain(level).find(is_mode)
        };
        self.rational_mode.get_or_init(|| self.given.symmetry_point.clone().or_else(search)).clone()
    }

    fn exact_at_mode(&self) -> ExactDerivatives {
        self.rational_mode().map(|mode| self.exact_derivatives(&mode)).unwrap_or_default()
    }

    fn curvature(&self) -> Enclosure {
        exactly(self.exact_at_mode().curvature, || self.conditional().at_mode().curvature())
    }

    fn expected_information(&self) -> Enclosure {
        if F::FAMILY.is_canonical() {
            return -self.curvature();
        }
        self.conditional().at_mode().information(Curvature::Expected).into()
    }

    fn exact_at(&self, b: usize) -> ExactDerivatives {
        self.exact_derivatives(self.given.at[b].rational())
    }

    fn point(&self, b: usize) -> Point<'a, F, Ball> {
        self.kernel.at(Ball::rational(self.given.at[b].rational(), self.precision()))
    }

    fn log_density(&self, b: usize) -> Ball {
        self.point(b).log_kernel().value() - self.conditional().log_integral().value()
    }

    fn density(&self, b: usize) -> Result<Ball, Error> {
        let log_density = self.log_density(b);
        let floor = log_density.int(10).ln() * LEAST_WRITTEN_EXPONENT;
        if !F::FAMILY.has_vanishing_tail() && (floor - &log_density).is_positive() {
            let label = self.given.at[b].label();
            return Err(Error::Invalid(format!(
                "`density[{label}]` is below 1e{LEAST_WRITTEN_EXPONENT}: list `log_density[{label}]` in `quantities` instead"
            )));
        }
        Ok(log_density.exp())
    }
}
