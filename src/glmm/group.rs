//! The kind `group`: the conditional distribution of one group's random intercept.

use indexmap::IndexMap;
use rug::Rational;

use super::density::{Conditional, Effort, Kernel, Point};
use super::family::{ExactKernel, Formulas, GivenRow, Scale, with_formulas};
use super::input::{check_agq, check_distinct};
use super::problem::{parse_names, split_index, working_precision};
use super::{Error, Fact, MAX_ROWS, Predictor, Problem, Proof, Row, Spread};
use crate::catalogue::Family;
use crate::numeric::{Ball, Digits, Enclosure, Exact, Real};

/// The most that `eta + b` may be in size, for a `b` in `at`.
const MAX_PREDICTOR_AT: i32 = 10_000;
/// The least density that is written is ten to this power.
const LEAST_DENSITY_EXPONENT: i64 = -1_000_000;

#[derive(Clone, Copy)]
enum Quantity<'a> {
    Mode,
    Mean,
    MeanMinusMode,
    Variance,
    Skewness,
    ExcessKurtosis,
    /// A derivative of `l` at the mode.
    AtMode(Derivative),
    LaplaceVariance,
    LogLikelihood,
    Agq(u32),
    BinomialConstant,
    Saturated,
    Density(&'a Exact),
    LogDensity(&'a Exact),
    At(&'a Exact, Derivative),
}

#[derive(Clone, Copy)]
enum Derivative {
    Score,
    Curvature,
    Third,
}

const BEFORE_AGQ: [(&str, Quantity); 11] = [
    ("mode", Quantity::Mode),
    ("mean", Quantity::Mean),
    ("mean_minus_mode", Quantity::MeanMinusMode),
    ("variance", Quantity::Variance),
    ("skewness", Quantity::Skewness),
    ("excess_kurtosis", Quantity::ExcessKurtosis),
    ("curvature", Quantity::AtMode(Derivative::Curvature)),
    ("third_derivative", Quantity::AtMode(Derivative::Third)),
    ("laplace_variance", Quantity::LaplaceVariance),
    ("log_likelihood", Quantity::LogLikelihood),
    ("log_likelihood_laplace", Quantity::Agq(1)),
];
const AFTER_AGQ: [(&str, Quantity); 2] = [
    ("binomial_constant", Quantity::BinomialConstant),
    ("saturated_log_likelihood", Quantity::Saturated),
];
type AtPoint = fn(&Exact) -> Quantity;
const AT_POINT: [(&str, AtPoint); 5] = [
    ("density", |b| Quantity::Density(b)),
    ("log_density", |b| Quantity::LogDensity(b)),
    ("score", |b| Quantity::At(b, Derivative::Score)),
    ("curvature", |b| Quantity::At(b, Derivative::Curvature)),
    ("third_derivative", |b| Quantity::At(b, Derivative::Third)),
];

impl Quantity<'_> {
    /// The highest moment that the quantity is made of.
    fn top_moment(self) -> usize {
        match self {
            Self::Mean | Self::MeanMinusMode => 1,
            Self::Variance => 2,
            Self::Skewness => 3,
            Self::ExcessKurtosis => 4,
            _ => 0,
        }
    }
}

/// Rows that share a random intercept, and its prior.
///
/// ```
/// use glmm_oracle::{Group, Problem};
///
/// let group = Group::binomial(1, 1, "-2", "2")?;
/// assert_eq!(group.nearest_f64("mean")?, 2.0);
/// # Ok::<(), glmm_oracle::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Group {
    family: Family,
    /// Successes and trials as given, which only the two constants depend on.
    counts: Vec<(u64, u64)>,
    /// Sorted by predictor, and merged where it is equal.
    rows: Vec<GivenRow>,
    spread: Spread,
    agq: Vec<u32>,
    /// The points of `at`, by label.
    at: IndexMap<String, Exact>,
    symmetry_point: Option<Rational>,
}

impl Group {
    /// A group of one or more rows.
    pub fn new(rows: Vec<Row>, spread: Spread) -> Result<Self, Error> {
        if !(1..=MAX_ROWS).contains(&rows.len()) {
            return Err(Error::Invalid(format!(
                "a group has 1 to {MAX_ROWS} rows, not {}",
                rows.len()
            )));
        }
        let family = Family::default();
        let mut rows: Vec<GivenRow> = rows.into_iter().map(|row| row.0).collect();
        let counts = rows.iter().map(|row| (row.successes, row.trials)).collect();
        rows.sort_unstable_by(|a, b| a.predictor.cmp(&b.predictor));
        rows.dedup_by(|row, kept| {
            let same = row.predictor == kept.predictor;
            if same {
                kept.successes += row.successes;
                kept.trials += row.trials;
            }
            same
        });
        let symmetry_point = if spread.is_zero() {
            Some(Rational::new())
        } else {
            let kernel = ExactKernel { rows: &rows, tau2: spread.variance() };
            with_formulas!(family, |family| family.symmetry_point(kernel))
        };
        Ok(Self {
            family,
            counts,
            rows,
            spread,
            agq: Vec::new(),
            at: IndexMap::new(),
            symmetry_point,
        })
    }

    /// A group of one row. Eta and tau are text, such as `"0.1"` or `"1/3"`, and are read exactly.
    pub fn binomial(successes: u64, trials: u64, eta: &str, tau: &str) -> Result<Self, Error> {
        let row = Row::new(successes, trials, Predictor::eta(eta.parse()?)?)?;
        Self::new(vec![row], Spread::tau(tau.parse()?)?)
    }

    /// Adds `log_likelihood_agq[k]` for each `k`.
    pub fn with_agq(self, agq: Vec<u32>) -> Result<Self, Error> {
        check_agq(&agq)?;
        Ok(Self { agq, ..self })
    }

    /// Adds the density, its logarithm and three derivatives at each point.
    pub fn with_at(self, at: Vec<Exact>) -> Result<Self, Error> {
        check_distinct("at", &at)?;
        for (b, row) in at.iter().flat_map(|b| self.rows.iter().map(move |row| (b, row))) {
            let too_far = match &row.predictor {
                Scale::Eta(eta) => {
                    Rational::from(eta.rational() + b.rational()).abs() > MAX_PREDICTOR_AT
                }
                Scale::Probability(p) => {
                    let eta = with_formulas!(self.family, |family| family.link(p.rational(), 64));
                    (eta.rough() + b.to_f64()).abs() > f64::from(MAX_PREDICTOR_AT)
                }
            };
            if too_far {
                return Err(Error::Invalid(format!(
                    "at = {b} is past the limit: |eta + at| <= {MAX_PREDICTOR_AT}"
                )));
            }
        }
        Ok(Self { at: at.into_iter().map(|b| (b.label(), b)).collect(), ..self })
    }

    fn parse(&self, name: &str) -> Option<Quantity<'_>> {
        match split_index(name) {
            None => BEFORE_AGQ
                .iter()
                .chain(&AFTER_AGQ)
                .find(|(known, _)| *known == name)
                .map(|&(_, quantity)| quantity),
            Some(("log_likelihood_agq", k)) => {
                self.agq.iter().find(|known| known.to_string() == k).map(|&k| Quantity::Agq(k))
            }
            Some((stem, label)) => {
                let (_, quantity) = AT_POINT.iter().find(|(known, _)| *known == stem)?;
                self.at.get(label).map(quantity)
            }
        }
    }

    fn counts(&self) -> impl Iterator<Item = (u64, u64)> {
        self.counts.iter().copied()
    }

    fn values<F: Formulas>(
        &self,
        family: F,
        quantities: &[Quantity],
        bits: u32,
    ) -> Result<Vec<Option<Enclosure>>, Error> {
        let top_moment = quantities.iter().map(|quantity| quantity.top_moment()).max().unwrap_or(0);
        // Skewness and kurtosis are small differences of moments.
        let bits = if top_moment > 2 { bits + 12 } else { bits };
        let precision = working_precision(bits, self.rows.iter().map(|row| row.trials).sum());
        let kernel = family.kernel(&self.rows, self.spread.variance(), precision);
        if self.spread.is_zero() {
            return Ok(quantities
                .iter()
                .map(|&quantity| self.point_mass(quantity, &kernel))
                .collect());
        }
        let exact = ExactKernel { rows: &self.rows, tau2: self.spread.variance() };
        let mode_at_zero = || {
            let zero = Rational::new();
            family.exact_derivatives(exact, &zero).score?.is_zero().then_some(zero)
        };
        let evaluation = Evaluation {
            group: self,
            rational_mode: self.symmetry_point.clone().or_else(mode_at_zero),
            exact,
            kernel: &kernel,
            conditional: Conditional::new(&kernel, Effort::even(bits), top_moment),
            constant: Default::default(),
        };
        quantities.iter().map(|&quantity| evaluation.value(quantity).map(Some)).collect()
    }

    /// At tau = 0 the distribution is a point mass, with no shape and no density.
    fn point_mass<F: Formulas>(
        &self,
        quantity: Quantity,
        kernel: &Kernel<F, Ball>,
    ) -> Option<Enclosure> {
        use Quantity::*;
        let precision = kernel.tau2.precision();
        Some(match quantity {
            Mode | Mean | MeanMinusMode | Variance | LaplaceVariance => 0.into(),
            LogLikelihood | Agq(_) => (F::log_likelihood(&kernel.at(kernel.tau2.int(0))).value()
                + kernel.family.constant(self.counts(), precision))
            .into(),
            BinomialConstant => kernel.family.constant(self.counts(), precision).into(),
            Saturated => kernel.family.saturated(self.counts(), precision).into(),
            Skewness | ExcessKurtosis | AtMode(_) | Density(_) | LogDensity(_) | At(..) => {
                return None;
            }
        })
    }
}

/// A group with tau above zero, at one precision.
struct Evaluation<'a, F: Formulas> {
    group: &'a Group,
    exact: ExactKernel<'a>,
    rational_mode: Option<Rational>,
    kernel: &'a Kernel<F, Ball>,
    conditional: Conditional<'a, F>,
    constant: std::cell::OnceCell<Ball>,
}

impl<F: Formulas> Evaluation<'_, F> {
    fn value(&self, quantity: Quantity) -> Result<Enclosure, Error> {
        let Self { group, conditional, .. } = self;
        let precision = self.kernel.tau2.precision();
        let constant =
            || self.constant.get_or_init(|| self.kernel.family.constant(group.counts(), precision));
        let at_mode = |which| {
            self.derivative(which, self.rational_mode.as_ref(), || conditional.at_mode().clone())
        };
        Ok(match (quantity, &group.symmetry_point) {
            (Quantity::Mode, _) => self
                .rational_mode
                .clone()
                .map_or_else(|| conditional.mode().into(), Enclosure::from),
            (Quantity::Mean, Some(centre)) => centre.clone().into(),
            (Quantity::Mean, None) => conditional.mean().into(),
            (Quantity::MeanMinusMode | Quantity::Skewness, Some(_)) => 0.into(),
            (Quantity::MeanMinusMode, None) => conditional.mean_minus_mode().into(),
            (Quantity::Skewness, None) => conditional.skewness().into(),
            (Quantity::Variance, _) => conditional.variance().into(),
            (Quantity::ExcessKurtosis, _) => conditional.excess_kurtosis().into(),
            (Quantity::AtMode(which), _) => at_mode(which),
            (Quantity::LaplaceVariance, _) => Enclosure::from(-1) / at_mode(Derivative::Curvature),
            (Quantity::LogLikelihood, _) => {
                (conditional.log_likelihood().value() + constant()).into()
            }
            (Quantity::Agq(points), _) => {
                (conditional.log_likelihood_agq(points) + constant()).into()
            }
            (Quantity::BinomialConstant, _) => constant().clone().into(),
            (Quantity::Saturated, _) => {
                self.kernel.family.saturated(group.counts(), precision).into()
            }
            (Quantity::Density(b), _) => self.density(b)?.into(),
            (Quantity::LogDensity(b), _) => self.log_density(b).into(),
            (Quantity::At(b, which), _) => {
                self.derivative(which, Some(b.rational()), || self.point(b))
            }
        })
    }

    fn point(&self, b: &Exact) -> Point<'_, F, Ball> {
        self.kernel.at(Ball::rational(b.rational(), self.kernel.tau2.precision()))
    }

    /// A derivative of `l`: exactly, if it is rational at `b`, and otherwise at the enclosed `point`.
    fn derivative<'p>(
        &self,
        which: Derivative,
        b: Option<&Rational>,
        point: impl FnOnce() -> Point<'p, F, Ball>,
    ) -> Enclosure
    where
        F: 'p,
    {
        let exact =
            b.map(|b| self.kernel.family.exact_derivatives(self.exact, b)).unwrap_or_default();
        let (exact, enclose): (_, fn(&Point<'p, F, Ball>) -> Ball) = match which {
            Derivative::Score => (exact.score, Point::score),
            Derivative::Curvature => (exact.curvature, Point::curvature),
            Derivative::Third => (exact.third_derivative, F::third_derivative),
        };
        exact.map_or_else(|| enclose(&point()).into(), Enclosure::from)
    }

    fn log_density(&self, b: &Exact) -> Ball {
        self.point(b).log_kernel().value() - self.conditional.log_integral().value()
    }

    fn density(&self, b: &Exact) -> Result<Ball, Error> {
        let log_density = self.log_density(b);
        let floor = log_density.int(10).ln() * LEAST_DENSITY_EXPONENT;
        if (floor - &log_density).is_positive() {
            let label = b.label();
            return Err(Error::Invalid(format!(
                "`density[{label}]` is below 1e{LEAST_DENSITY_EXPONENT}: list `log_density[{label}]` in `quantities` instead"
            )));
        }
        Ok(log_density.exp())
    }
}

impl Problem for Group {
    fn quantities(&self) -> Vec<String> {
        let plain = |&(name, _): &(&str, Quantity)| name.to_owned();
        let agq = self.agq.iter().map(|k| format!("log_likelihood_agq[{k}]"));
        let at =
            self.at.keys().flat_map(|label| AT_POINT.map(|(stem, _)| format!("{stem}[{label}]")));
        BEFORE_AGQ
            .iter()
            .map(plain)
            .chain(agq)
            .chain(AFTER_AGQ.iter().map(plain))
            .chain(at)
            .collect()
    }

    fn enclose(&self, names: &[&str], bits: u32) -> Result<Vec<Option<Enclosure>>, Error> {
        let quantities = parse_names(names, |name| self.parse(name))?;
        with_formulas!(self.family, |family| self.values(family, &quantities, bits))
    }

    fn annotate(&self, proof: &mut Proof, digits: Digits) -> Result<(), Error> {
        proof.facts.push(("symmetric", Fact::Flag(self.symmetry_point.is_some())));
        if let Some(centre) = &self.symmetry_point {
            let rounded = Exact::from(centre.clone()).round(digits);
            proof.facts.push(("symmetry_point", Fact::Text(rounded.to_string())));
        }
        if let Some(skewness) = proof.get("skewness") {
            let side = match (skewness.is_zero(), skewness.is_negative()) {
                (true, _) => "none",
                (_, true) => "left",
                _ => "right",
            };
            proof.facts.push(("skew", Fact::Text(side.into())));
        }
        Ok(())
    }
}
