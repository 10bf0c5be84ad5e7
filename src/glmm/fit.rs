//! The kind `fit`: a method's estimate on a data set.

use std::sync::Arc;

use indexmap::IndexMap;

use super::estimation::{Equations, Estimate, Estimator, Footprint, Pooled, Start, System};
use super::family::{Formulas, with_formulas};
use super::problem::{SPARE_DIGITS_FOR_DATA, parse_names, undecided, working_precision};
use super::{Design, Error, Method, Problem, Proof, Spread};
use crate::catalogue::Family;
use crate::numeric::{Ball, Decimal, Digits, Enclosure, Exact};

/// Enough for a value that is only compared with a wrong one.
const DIAGNOSIS_BITS: u32 = 40;

#[derive(Clone, Copy)]
enum Quantity {
    Beta(usize),
    Tau,
    Tau2,
    Sigma,
    BetaSe(usize),
    TauSe,
    LogLikelihood,
    Objective,
}

/// A method's estimate on a design, with its standard errors.
///
/// What is proved is local: the estimate is the only root of the method's equations in a small box
/// and, for a likelihood, a strict maximum. Which root is taken rests on a search in doubles.
pub struct Fit {
    family: Family,
    method: Method,
    design: Arc<Design>,
    estimator: Estimator,
    names: IndexMap<String, Quantity>,
}

impl Fit {
    /// The fit of a design by one method. The work is done when a value is asked for.
    pub fn new(design: Arc<Design>, method: Method) -> Self {
        let has_tau = method != Method::Glm;
        let is_likelihood = Equations::of(method).is_likelihood();
        let each = |stem: &'static str, quantity: fn(usize) -> Quantity| {
            design
                .columns()
                .iter()
                .enumerate()
                .map(move |(j, name)| (format!("{stem}[{name}]"), quantity(j)))
        };
        let only = |wanted: bool, name: &str, quantity| wanted.then(|| (name.to_owned(), quantity));
        let names = each("beta", Quantity::Beta)
            .chain(only(has_tau, "tau", Quantity::Tau))
            .chain(only(has_tau, "tau2", Quantity::Tau2))
            .chain(only(method == Method::PqlMass, "sigma", Quantity::Sigma))
            .chain(each("beta_se", Quantity::BetaSe))
            .chain(only(is_likelihood, "tau_se", Quantity::TauSe))
            .chain(only(true, "log_likelihood", Quantity::LogLikelihood))
            .chain(only(is_likelihood || !has_tau, "objective", Quantity::Objective))
            .collect();
        let (covariates, pooled) = Pooled::of(&design);
        let family = Family::default();
        let system = covariates.conditioned().map(|covariates| System {
            family,
            method,
            most_trials: pooled.most_trials(),
            footprint: Footprint::of(&covariates, &pooled, method),
            covariates,
            groups: Box::new(move |precision| pooled.groups(precision)),
        });
        Self { family, method, design, estimator: Estimator::new(system), names }
    }

    /// Selects the root that is reached from this tau, in place of the method's own. `beta`, in column
    /// order, is where the coefficients start.
    pub fn with_start(self, tau: Exact, beta: Option<Vec<Exact>>) -> Result<Self, Error> {
        Spread::tau(tau.clone())?;
        if let Some(beta) = &beta {
            self.design.predictors(beta)?;
        }
        Ok(Self { estimator: self.estimator.starting_at(Start { tau, beta }), ..self })
    }

    /// How far the method's objective at these parameters lies below its value at the estimate.
    ///
    /// `None` for PQL, which has no objective. `glm` ignores `tau`. A distance below
    /// `10^-(digits + 40)` is given as 0.
    pub fn shortfall(
        &self,
        beta: &[Exact],
        tau: &Exact,
        digits: Digits,
    ) -> Result<Option<Decimal>, Error> {
        if !self.names.contains_key("objective") {
            return Ok(None);
        }
        let tau = if self.method == Method::Glm { 0.into() } else { tau.clone() };
        Spread::tau(tau.clone())?;
        self.design.predictors(beta)?;
        Shortfall { estimator: &self.estimator, beta, tau }.value("shortfall", digits).map(Some)
    }

    /// Each `beta_se[x]` as it comes out if tau is taken as known, roughly: from the
    /// coefficients' own block of the Hessian, and from PQL's `M`.
    pub(crate) fn beta_ses_given_tau(&self) -> Option<IndexMap<String, [f64; 2]>> {
        let [by_block, by_m] =
            self.estimator.estimate(DIAGNOSIS_BITS).ok()??.beta_ses_given_tau().ok()?;
        let names = self.design.columns().iter().map(|column| format!("beta_se[{column}]"));
        Some(names.zip(by_block.iter().zip(&by_m).map(|(a, b)| [a, b].map(Ball::rough))).collect())
    }

    fn value_of(
        &self,
        quantity: Quantity,
        estimate: &Estimate,
        bits: u32,
    ) -> Result<Option<Enclosure>, Error> {
        let counts = self.design.rows().iter().map(|row| (row.successes, row.trials));
        let precision = working_precision(bits, super::MAX_TRIALS);
        let constant = || with_formulas!(self.family, |family| family.constant(counts, precision));
        Ok(Some(match quantity {
            Quantity::Beta(column) => estimate.beta(column).into(),
            Quantity::Tau => estimate.tau(),
            Quantity::Tau2 => estimate.tau() * estimate.tau(),
            Quantity::Sigma => estimate.sigma().into(),
            Quantity::BetaSe(column) => estimate.beta_se(column).into(),
            Quantity::TauSe => return Ok(estimate.tau_se().map(Enclosure::from)),
            Quantity::LogLikelihood => (estimate.log_likelihood()? + constant()).into(),
            Quantity::Objective => (estimate.objective() + constant()).into(),
        }))
    }
}

impl Problem for Fit {
    fn quantities(&self) -> Vec<String> {
        self.names.keys().cloned().collect()
    }

    fn enclose(&self, names: &[&str], bits: u32) -> Result<Vec<Option<Enclosure>>, Error> {
        let quantities = parse_names(names, |name| self.names.get(name).copied())?;
        let Some(estimate) = self.estimator.estimate(bits)? else {
            return Ok(undecided(names.len()));
        };
        quantities.into_iter().map(|quantity| self.value_of(quantity, &estimate, bits)).collect()
    }

    fn annotate(&self, proof: &mut Proof, _: Digits) -> Result<(), Error> {
        self.estimator.annotate(proof)
    }

    fn may_be_negligible(&self, name: &str) -> bool {
        matches!(self.names.get(name), Some(Quantity::Beta(_)))
    }

    fn spare_digits(&self) -> u32 {
        SPARE_DIGITS_FOR_DATA
    }
}

/// The objective at the estimate, less its value at given parameters.
struct Shortfall<'a> {
    estimator: &'a Estimator,
    beta: &'a [Exact],
    tau: Exact,
}

impl Problem for Shortfall<'_> {
    fn quantities(&self) -> Vec<String> {
        vec!["shortfall".into()]
    }

    fn enclose(&self, _: &[&str], bits: u32) -> Result<Vec<Option<Enclosure>>, Error> {
        // A good fit falls short by the square of its error, so most leading bits cancel.
        let bits = bits + 64;
        let Some(estimate) = self.estimator.estimate(bits)? else { return Ok(undecided(1)) };
        Ok(vec![Some((estimate.objective() - estimate.objective_at(self.beta, &self.tau)?).into())])
    }

    fn may_be_negligible(&self, _: &str) -> bool {
        true
    }

    fn spare_digits(&self) -> u32 {
        SPARE_DIGITS_FOR_DATA
    }
}
