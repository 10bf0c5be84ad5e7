//! A submitted fit: its own error, apart from its method's.

use serde::Serialize;

use super::quantity::is_estimate;
use super::siblings::Siblings;
use super::{Compared, Entry};
use crate::glmm::{Problem, in_standard_errors};
use crate::golden::{Case, Kind};
use crate::numeric::{Digits, Exact};
use crate::suite;

/// The shortfall is of second order, so estimates this good need no proof that it is tiny.
const AT_THE_OPTIMUM: f64 = 13.0;

/// How good a submitted fit is. Distances are the largest over beta and tau, in standard errors.
#[derive(Clone, Debug, Serialize)]
pub struct FitAccuracy {
    /// From the submitted estimate to the same method's true estimate, in that method's standard errors.
    pub implementation_error: Option<f64>,
    /// From the method's true estimate to the exact one, in the exact method's standard errors.
    pub method_error: Option<f64>,
    /// The method's true objective at its optimum, minus that at the submitted estimate. It is proved to three
    /// digits, and taken as 0 for estimates right to 13. PQL has no objective.
    pub shortfall: Option<f64>,
    /// Why a shortfall could not be proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub no_shortfall: Option<String>,
}

impl FitAccuracy {
    pub(super) fn new(entry: &Entry, siblings: &[&Case], values: &[Compared]) -> Option<Self> {
        let case = &entry.case;
        let names = case.values.keys().filter(|name| case.kind == Kind::Fit && is_estimate(name));
        let given = |name: &String| values.iter().find(|value| value.quantity == *name);
        let estimates: Vec<_> = names.map(given).collect::<Option<_>>()?;
        if estimates.is_empty() {
            return None;
        }
        let distance = |to: &Case, from: &dyn Fn(&Compared) -> Option<f64>| {
            let reference = |name: &str| to.values.get(name)?.as_str().parse().ok();
            let distances = estimates.iter().filter_map(|estimate| match from(estimate)? {
                value if !value.is_finite() => Some(value),
                value => in_standard_errors(&estimate.quantity, &value.try_into().ok()?, reference),
            });
            distances.map(f64::abs).max_by(f64::total_cmp)
        };
        let shortfall = if estimates.iter().all(|estimate| estimate.digits >= AT_THE_OPTIMUM) {
            Ok(case.values.contains_key("objective").then_some(0.0))
        } else {
            shortfall(entry, &estimates)
        };
        Some(Self {
            implementation_error: distance(case, &|estimate| Some(estimate.claimed())),
            method_error: Siblings::exact(case, siblings)
                .and_then(|exact| distance(exact, &|estimate| case.value(&estimate.quantity))),
            shortfall: shortfall.clone().ok().flatten(),
            no_shortfall: shortfall.err(),
        })
    }
}

fn shortfall(entry: &Entry, estimates: &[&Compared]) -> Result<Option<f64>, String> {
    let prove = || -> Result<Option<f64>, Box<dyn std::error::Error>> {
        let fit = suite::rebuild_fit(entry.golden, &entry.case)?;
        let (mut beta, mut tau) = (Vec::new(), Exact::from(0));
        for name in fit.quantities().iter().filter(|name| is_estimate(name)) {
            let estimate = estimates.iter().find(|estimate| estimate.quantity == *name);
            let given = &estimate.ok_or_else(|| format!("the case leaves out `{name}`"))?.got;
            match name.as_str() {
                "tau" if given.parse().is_ok_and(|tau| suite::provable_tau(tau) == 0.0) => {}
                "tau" => tau = given.parse()?,
                _ => beta.push(given.parse()?),
            }
        }
        Ok(fit.shortfall(&beta, &tau, Digits::new(3)?)?.map(|shortfall| shortfall.to_f64()))
    };
    prove().map_err(|error| error.to_string())
}
