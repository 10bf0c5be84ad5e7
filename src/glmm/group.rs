//! The kind `group`: the conditional distribution of one group's random intercept.

use indexmap::IndexMap;
use rug::Rational;

use super::conditional::Conditional;
use super::input::{Scale, check_agq, check_distinct};
use super::logit::{self, Effort, ExactKernel, Kernel, KernelRow, Point};
use super::problem::{parse_names, split_index, working_precision};
use super::{Error, Fact, MAX_ROWS, Predictor, Problem, Proof, Row, Spread};
use crate::numeric::{Ball, Digits, Exact, Number, Real};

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
    /// Successes and trials as given, which only the two constants depend on.
    counts: Vec<(u64, u64)>,
    /// Sorted by predictor, and merged where it is equal.
    rows: Vec<Row>,
    spread: Spread,
    agq: Vec<u32>,
    /// The points of `at`, by label.
    at: IndexMap<String, Exact>,
    symmetry_point: Option<Rational>,
}

impl Group {
    /// A group of one or more rows.
    pub fn new(mut rows: Vec<Row>, spread: Spread) -> Result<Self, Error> {
        if !(1..=MAX_ROWS).contains(&rows.len()) {
            return Err(Error::Invalid(format!(
                "a group has 1 to {MAX_ROWS} rows, not {}",
                rows.len()
            )));
        }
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
            ExactKernel { rows: &rows, tau2: spread.variance() }.symmetry_point()
        };
        Ok(Self { counts, rows, spread, agq: Vec::new(), at: IndexMap::new(), symmetry_point })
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
            let too_far = match &row.predictor.0 {
                Scale::Eta(eta) => {
                    Rational::from(eta.rational() + b.rational()).abs() > MAX_PREDICTOR_AT
                }
                Scale::Probability(_) => {
                    (row.predictor.eta_ball(64).estimate() + b.to_f64()).abs()
                        > f64::from(MAX_PREDICTOR_AT)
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

    pub(super) fn kernel(&self, bits: u32) -> Kernel<Ball> {
        let precision = working_precision(bits, self.rows.iter().map(|row| row.trials).sum());
        let row = |row: &Row| KernelRow {
            successes: Ball::integer(row.successes as i64, precision),
            trials: row.trials,
            eta: row.predictor.eta_ball(precision),
        };
        Kernel {
            rows: self.rows.iter().map(row).collect(),
            successes: self.rows.iter().map(|row| row.successes).sum(),
            tau2: Ball::rational(self.spread.variance(), precision),
        }
    }

    fn binomial_constant(&self, precision: u32) -> Ball {
        logit::binomial_constant(self.counts.iter().copied(), precision)
    }

    fn saturated(&self, precision: u32) -> Ball {
        logit::saturated_log_likelihood(self.counts.iter().copied(), precision)
    }

    /// At tau = 0 the distribution is a point mass, with no shape and no density.
    fn point_mass(&self, quantity: Quantity, kernel: &Kernel<Ball>) -> Option<Number> {
        use Quantity::*;
        let precision = kernel.tau2.precision();
        Some(match quantity {
            Mode | Mean | MeanMinusMode | Variance | LaplaceVariance => 0.into(),
            LogLikelihood | Agq(_) => (kernel.at(kernel.tau2.int(0)).log_likelihood().value()
                + self.binomial_constant(precision))
            .into(),
            BinomialConstant => self.binomial_constant(precision).into(),
            Saturated => self.saturated(precision).into(),
            Skewness | ExcessKurtosis | AtMode(_) | Density(_) | LogDensity(_) | At(..) => {
                return None;
            }
        })
    }
}

/// A group with tau above zero, at one precision.
struct Evaluation<'a> {
    group: &'a Group,
    exact: ExactKernel<'a>,
    rational_mode: Option<Rational>,
    kernel: &'a Kernel<Ball>,
    conditional: Conditional<'a>,
    constant: std::cell::OnceCell<Ball>,
}

impl Evaluation<'_> {
    fn value(&self, quantity: Quantity) -> Result<Number, Error> {
        let Self { group, conditional, .. } = self;
        let precision = self.kernel.tau2.precision();
        let constant = || self.constant.get_or_init(|| group.binomial_constant(precision));
        let at_mode = |which| {
            self.derivative(which, self.rational_mode.as_ref(), || conditional.at_mode().clone())
        };
        Ok(match (quantity, &group.symmetry_point) {
            (Quantity::Mode, _) => {
                self.rational_mode.clone().map_or_else(|| conditional.mode().into(), Number::from)
            }
            (Quantity::Mean, Some(centre)) => centre.clone().into(),
            (Quantity::Mean, None) => conditional.mean().into(),
            (Quantity::MeanMinusMode | Quantity::Skewness, Some(_)) => 0.into(),
            (Quantity::MeanMinusMode, None) => conditional.mean_minus_mode().into(),
            (Quantity::Skewness, None) => conditional.skewness().into(),
            (Quantity::Variance, _) => conditional.variance().into(),
            (Quantity::ExcessKurtosis, _) => conditional.excess_kurtosis().into(),
            (Quantity::AtMode(which), _) => at_mode(which),
            (Quantity::LaplaceVariance, _) => Number::from(-1) / at_mode(Derivative::Curvature),
            (Quantity::LogLikelihood, _) => {
                (conditional.log_likelihood().value() + constant()).into()
            }
            (Quantity::Agq(points), _) => {
                (conditional.log_likelihood_agq(points) + constant()).into()
            }
            (Quantity::BinomialConstant, _) => constant().clone().into(),
            (Quantity::Saturated, _) => group.saturated(precision).into(),
            (Quantity::Density(b), _) => self.density(b)?.into(),
            (Quantity::LogDensity(b), _) => self.log_density(b).into(),
            (Quantity::At(b, which), _) => {
                self.derivative(which, Some(b.rational()), || self.point(b))
            }
        })
    }

    fn point(&self, b: &Exact) -> Point<'_, Ball> {
        self.kernel.at(Ball::rational(b.rational(), self.kernel.tau2.precision()))
    }

    /// A derivative of `l`: exactly, if it is rational at `b`, and otherwise at the enclosed `point`.
    fn derivative<'p>(
        &self,
        which: Derivative,
        b: Option<&Rational>,
        point: impl FnOnce() -> Point<'p, Ball>,
    ) -> Number {
        let exact = b.and_then(|b| self.exact.derivatives(b));
        let (exact, enclose): (_, fn(&Point<'p, Ball>) -> Ball) = match which {
            Derivative::Score => (exact.map(|d| d.score), Point::score),
            Derivative::Curvature => (exact.and_then(|d| d.curvature), Point::curvature),
            Derivative::Third => (exact.map(|d| d.third_derivative), Point::third_derivative),
        };
        exact.map_or_else(|| enclose(&point()).into(), Number::from)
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

    fn enclose(&self, names: &[&str], bits: u32) -> Result<Vec<Option<Number>>, Error> {
        let quantities = parse_names(names, |name| self.parse(name))?;
        let top_moment = quantities.iter().map(|quantity| quantity.top_moment()).max().unwrap_or(0);
        // Skewness and kurtosis are small differences of moments.
        let bits = if top_moment > 2 { bits + 12 } else { bits };
        let kernel = self.kernel(bits);
        if self.spread.is_zero() {
            return Ok(quantities
                .into_iter()
                .map(|quantity| self.point_mass(quantity, &kernel))
                .collect());
        }
        let exact = ExactKernel { rows: &self.rows, tau2: self.spread.variance() };
        let evaluation = Evaluation {
            group: self,
            rational_mode: self.symmetry_point.clone().or_else(|| exact.mode_at_zero()),
            exact,
            kernel: &kernel,
            conditional: Conditional::new(&kernel, Effort::even(bits), top_moment),
            constant: Default::default(),
        };
        quantities.into_iter().map(|quantity| evaluation.value(quantity).map(Some)).collect()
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
