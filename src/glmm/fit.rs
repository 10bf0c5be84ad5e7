//! The kind `fit`: a method's estimate on a data set.

use std::cell::LazyCell;
use std::sync::Arc;

use indexmap::IndexMap;

use super::estimation::{Equations, Estimator, Footprint, Pooled, Start, System};
use super::family::{Formulas, with_formulas};
use super::names::{Names, Negligible};
use super::problem::{SPARE_DIGITS_FOR_DATA, rounded, settle, undecided, working_precision};
use super::{Design, Error, Method, Problem, Proof, Spread};
use crate::catalogue::limits::MAX_TRIALS;
use crate::catalogue::{Index, Kind, OfFit};
use crate::numeric::{Decimal, Digits, Enclosure, Exact};

/// Enough for a value that is only compared with a wrong one.
const DIAGNOSIS_BITS: u32 = 40;

/// A good fit falls short by the square of its error, so about this many leading bits cancel.
const SHORTFALL_GUARD_BITS: u32 = 64;

/// A method's estimate on a design, with its standard errors.
///
/// What is proved is local: the estimate is the only root of the method's equations in a small box
/// and, for a likelihood, a strict maximum. Which root is taken rests on a search in doubles.
pub struct Fit {
    method: Method,
    design: Arc<Design>,
    estimator: Estimator,
    names: Names,
}

fn has_objective(method: Method) -> bool {
    method == Method::Glm || Equations::of(method).is_likelihood()
}

impl Fit {
    /// The fit of a design by one method. The work is done when a value is asked for.
    pub fn new(design: Arc<Design>, method: Method) -> Self {
        let lacks = |quantity| match quantity {
            OfFit::Tau | OfFit::Tau2 => method == Method::Glm,
            OfFit::Sigma => method != Method::PqlMass,
            OfFit::TauSe => !Equations::of(method).is_likelihood(),
            OfFit::Objective => !has_objective(method),
            _ => false,
        };
        let family = design.family();
        let names =
            Names::of(Kind::Fit, family).with(Index::Coefficient, design.columns()).without(lacks);
        let (covariates, pooled) = Pooled::of(&design);
        let system = covariates.conditioned().map(|covariates| System {
            family,
            method,
            most_trials: pooled.most_trials(),
            footprint: Footprint::of(&covariates, &pooled, method),
            covariates,
            groups: Box::new(move |precision| pooled.groups(precision)),
        });
        Self { method, design, estimator: Estimator::new(system), names }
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

    /// Whether these are as many as the coefficients, and keep every predictor within the limit.
    pub(crate) fn can_start_at(&self, beta: &[Exact]) -> bool {
        self.design.predictors(beta).is_ok()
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
        if !has_objective(self.method) {
            return Ok(None);
        }
        let tau = if self.method == Method::Glm { 0.into() } else { tau.clone() };
        Spread::tau(tau.clone())?;
        self.design.predictors(beta)?;
        let enclose = |_: &[&str], bits: u32| {
            let Some(estimate) = self.estimator.estimate(bits + SHORTFALL_GUARD_BITS)? else {
                return Ok(undecided(1));
            };
            Ok(vec![Some((estimate.objective() - estimate.objective_at(beta, &tau)?).into())])
        };
        let decide =
            |_: &str, value: &Enclosure| Some(rounded(value, digits, Negligible::Small)?.0);
        Ok(settle(enclose, &["shortfall"], digits.get(), SPARE_DIGITS_FOR_DATA, decide)?.remove(0))
    }

    /// Each `beta_se[x]` as it comes out if tau is taken as known, roughly: from the coefficients'
    /// own block of the Hessian, and as `beta_se_conditional[x]`.
    pub(crate) fn beta_ses_given_tau(&self) -> Option<IndexMap<String, [f64; 2]>> {
        let estimate = self.estimator.estimate(DIAGNOSIS_BITS).ok()??;
        let errors =
            estimate.beta_ses_given_tau().into_iter().zip(estimate.beta_ses_conditional().ok()?);
        let names = self.design.columns().iter().map(|column| format!("beta_se[{column}]"));
        Some(names.zip(errors.map(|(a, b)| [a.rough(), b.rough()])).collect())
    }
}

impl Problem for Fit {
    fn names(&self) -> &Names {
        &self.names
    }

    fn enclose(&self, names: &[&str], bits: u32) -> Result<Vec<Option<Enclosure>>, Error> {
        let asked = self.names.parse(names)?;
        let Some(estimate) = self.estimator.estimate(bits)? else {
            return Ok(undecided(names.len()));
        };
        let constant = LazyCell::new(|| {
            let counts = self.design.rows().iter().map(|row| (row.successes, row.trials));
            let precision = working_precision(bits, MAX_TRIALS);
            with_formulas!(self.design.family(), |family| family.constant(counts, precision))
        });
        let conditional_errors = LazyCell::new(|| estimate.beta_ses_conditional());
        let value = |(quantity, column)| {
            Ok(Some(match quantity {
                OfFit::Beta => estimate.beta(column).into(),
                OfFit::Tau => estimate.tau(),
                OfFit::Tau2 => estimate.tau() * estimate.tau(),
                OfFit::Sigma => estimate.sigma().into(),
                OfFit::BetaSe => estimate.beta_se(column).into(),
                OfFit::TauSe => return Ok(estimate.tau_se().map(Enclosure::from)),
                OfFit::LogLikelihood => (estimate.log_likelihood()? + &*constant).into(),
                OfFit::Objective => (estimate.objective() + &*constant).into(),
                OfFit::BetaSeConditional => {
                    conditional_errors.as_ref().map_err(Error::clone)?[column].clone().into()
                }
            }))
        };
        asked.into_iter().map(value).collect()
    }

    fn annotate(&self, proof: &mut Proof, _: Digits) -> Result<(), Error> {
        self.estimator.annotate(proof)
    }

    fn spare_digits(&self) -> u32 {
        SPARE_DIGITS_FOR_DATA
    }
}
