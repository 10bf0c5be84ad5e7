//! Which root is a method's estimate, or why there is none.

use super::profile::{Profile, SEARCH_PRECISION, Search};
use super::walk::Selection;
use super::{Equations, System, WeightedGroup};
use crate::glmm::{Error, Method};
use crate::numeric::Exact;

/// Where libraries start, and so where the climb of an approximate likelihood does.
const USUAL_START: f64 = 1.0;

/// Where to begin the search, in place of the method's rule.
#[derive(Clone, Debug)]
pub(crate) struct Start {
    pub tau: Exact,
    pub beta: Option<Vec<Exact>>,
}

/// A root in doubles, and what else the search found that a person may want to know.
#[derive(Clone, Debug)]
pub(super) struct Selected {
    pub root: Profile,
    pub remarks: Vec<String>,
}

/// Searches for the root that the start, or else the method's rule, selects.
pub(super) fn select(system: &System, start: Option<&Start>) -> Result<Selected, Error> {
    let System { method, ref covariates, .. } = *system;
    let groups = (system.groups)(SEARCH_PRECISION);
    let rough: Vec<_> = groups.iter().map(WeightedGroup::rough).collect();
    let (sample, in_balls) = (&system.sample(&rough), system.sample(&groups));
    let search = |method| Search::new(sample, &in_balls, Equations::of(method));

    let glm = search(Method::Glm).glm().ok_or_else(|| no_glm(system))?;
    if let Some(cause) = sample.separation(&glm) {
        return Err(Error::NoEstimate(cause));
    }
    if !glm.converged {
        return Err(no_glm(system));
    }
    let Selection { best, others } = by_rule(search(method), method, start, &glm)?;

    let mut remarks: Vec<_> = others.iter().map(|&tau| another_maximum(tau)).collect();
    // The exact scan is costly, and needless unless the outcomes are all but ordered within groups.
    let is_nearly_ordered =
        || sample.rows_out_of_order(&best).is_some_and(|rows| rows <= 2 * covariates.columns());
    if !matches!(method, Method::Exact | Method::Glm)
        && is_nearly_ordered()
        && let Err(Error::NoEstimate(cause)) =
            by_rule(search(Method::Exact), Method::Exact, None, &glm)
    {
        let finding = if sample.leaves_tau_unidentified() {
            "prefers no tau"
        } else {
            "has no maximum within the limits"
        };
        remarks.push(format!(
            "the exact likelihood {finding}, so this estimate is an artefact of the approximation ({cause})"
        ));
    }
    Ok(Selected { root: best, remarks })
}

/// | method | estimate, unless a start is given |
/// |---|---|
/// | `exact` | the highest maximum |
/// | `laplace`, `agq-K`, with either curvature | the maximum reached by climbing from tau = 1; at a large tau they have others, which the likelihood has not |
/// | PQL | the first root |
fn by_rule(
    search: Search,
    method: Method,
    start: Option<&Start>,
    glm: &Profile,
) -> Result<Selection, Error> {
    const SINGLE_TRIALS: &str =
        "every group is a single trial, so the exact likelihood is the same for every tau";
    let unidentified = |why: &str| Err(Error::NoEstimate(format!("tau is not identified: {why}")));
    let sample = search.sample;
    let single_trials = sample.leaves_tau_unidentified();
    let found = match (method, start) {
        (Method::Glm, _) => return Ok(glm.clone().into()),
        (Method::Exact, _) if single_trials => return unidentified(SINGLE_TRIALS),
        (_, Some(Start { tau, beta })) => {
            let given = beta.as_ref().map(|beta| sample.covariates.coefficients_of(beta));
            let given: Option<Vec<f64>> =
                given.map(|given| given.iter().map(Exact::to_f64).collect());
            let coefficients = given.as_deref().unwrap_or(&glm.parameters.coefficients);
            // Behind the start there may be a higher maximum, which the climb has not seen.
            search.climb(glm, coefficients, tau.to_f64()).map(Selection::from).map_err(|error| {
                match error {
                    Error::NoEstimate(cause) => {
                        Error::NoEstimate(format!("from this start, {cause}"))
                    }
                    error => error,
                }
            })
        }
        (_, None) if matches!(search.equations, Equations::Agq(..)) => {
            search.climb(glm, &glm.parameters.coefficients, USUAL_START).map(Selection::from)
        }
        (_, None) => search.scan(glm),
    };
    match found {
        // An approximation may prefer some tau all the same, and that is its estimate.
        Ok(selection) if selection.best.spread() > 0.0 => Ok(selection),
        _ if single_trials => unidentified(SINGLE_TRIALS),
        Ok(_) if method == Method::PqlMass && sample.confounds_dispersion() => {
            unidentified("with one like row in every group, a small tau cannot be told from sigma")
        }
        Err(Error::NoEstimate(cause)) if sample.is_concordant() => {
            Err(Error::NoEstimate(format!("{cause}; every group is all successes or all failures")))
        }
        found => found,
    }
}

fn no_glm(System { family, covariates, .. }: &System) -> Error {
    let mut why =
        "the fit with no random effects, where the search begins, does not converge".to_owned();
    let largest = covariates.patterns.iter().map(|row| row.offset.rough.abs()).fold(0.0, f64::max);
    if largest > f64::from(family.max_eta()) {
        why += &format!(
            "; an offset reaches {largest:.0} in size, but is on the scale of the link: for an exposure, write offset(log(exposure))"
        );
    }
    Error::NoProof(why)
}

fn another_maximum(tau: f64) -> String {
    let places = if tau == 0.0 { 0 } else { (2.0 - tau.log10().floor()).max(2.0) as usize };
    format!("another, lower maximum near tau = {tau:.places$}")
}
