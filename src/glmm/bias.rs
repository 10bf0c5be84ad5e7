//! The kind `bias`: where a method ends up with infinitely many clusters.
//!
//! That limit is the fit to every possible outcome, each weighted by its probability.

use std::collections::BTreeMap;

use rug::Rational;

use super::estimation::{Covariates, Estimate, Estimator, Footprint, Start, System};
use super::family::{GivenRow, with_formulas};
use super::input::check_counts;
use super::population::ClusterType;
use super::problem::{SPARE_DIGITS_FOR_DATA, parse_names, undecided};
use super::{Error, Method, Predictor, Problem, Proof, Spread};
use crate::catalogue::Family;
use crate::numeric::{Digits, Enclosure, Exact};

/// The most trials in one cluster of a [`Bias`].
pub const MAX_CLUSTER_TRIALS: u64 = 1000;
/// The weights add up to this. Any total gives the same root; the search expects that of a data set.
const TOTAL_WEIGHT: u32 = 1024;
const PARAMETERS: [&str; 3] = ["beta0", "beta1", "tau"];

/// One type of cluster in a population.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cluster {
    /// The covariate of each row.
    pub x: Vec<Exact>,
    /// The trials in each row.
    pub trials: u64,
    /// How common this type is, relative to the others.
    pub weight: Exact,
}

impl Cluster {
    fn all_trials(&self) -> u64 {
        self.trials * self.x.len() as u64
    }
}

/// A method's large-sample limit under `logit p = beta0 + beta1 x + b`, and its distance from the truth.
pub struct Bias {
    beta: [Exact; 2],
    spread: Spread,
    method: Method,
    estimator: Estimator,
}

impl Bias {
    /// The limit of `method` for these clusters and true parameters.
    pub fn new(
        clusters: Vec<Cluster>,
        beta0: Exact,
        beta1: Exact,
        spread: Spread,
        method: Method,
    ) -> Result<Self, Error> {
        let invalid = |why: &str| Err(Error::Invalid(why.into()));
        if spread.is_zero() {
            return invalid("the true tau of a bias case must be above zero");
        }
        if method == Method::PqlReml {
            return invalid("with infinitely many clusters `pql-reml` is `pql-ml`: use that");
        }
        if clusters.is_empty() || clusters.iter().any(|cluster| cluster.x.is_empty()) {
            return invalid(
                "a bias case needs at least one cluster, and each cluster at least one x",
            );
        }
        for cluster in &clusters {
            check_counts(0, cluster.trials)?;
            if !cluster.weight.rational().is_positive() {
                return invalid("a cluster's weight must be above zero");
            }
            if cluster.all_trials() > MAX_CLUSTER_TRIALS {
                return invalid(&format!(
                    "a cluster is past the limit of {MAX_CLUSTER_TRIALS} trials in all"
                ));
            }
        }
        let offset = Exact::from(0);
        let rows: Vec<[Exact; 2]> =
            clusters.iter().flat_map(|cluster| &cluster.x).map(|x| [1.into(), x.clone()]).collect();
        let names = ["beta0".to_owned(), "beta1".to_owned()];
        let (covariates, patterns) =
            Covariates::collect(&names, rows.iter().map(|row| (&offset, &row[..])));

        let total: Rational = clusters.iter().map(|cluster| cluster.weight.rational()).sum();
        let mut patterns = patterns.into_iter();
        let type_of = |cluster: &Cluster| {
            let mut cells = BTreeMap::new();
            for (x, pattern) in cluster.x.iter().zip(patterns.by_ref()) {
                cells.entry(pattern).or_insert((x, 0)).1 += 1;
            }
            let cell = |(pattern, (x, rows)): (usize, (&Exact, u64))| {
                let eta = Rational::from(beta1.rational() * x.rational()) + beta0.rational();
                let predictor = Predictor::eta(eta.into())?.0;
                Ok((
                    GivenRow { successes: 0, trials: rows * cluster.trials, predictor },
                    (pattern, rows),
                ))
            };
            let (merged, patterns) = cells.into_iter().map(cell).collect::<Result<_, Error>>()?;
            let share = Rational::from(cluster.weight.rational() / &total) * TOTAL_WEIGHT;
            Ok(ClusterType { share, merged, patterns })
        };
        let types: Vec<_> = clusters.iter().map(type_of).collect::<Result<_, Error>>()?;
        let (family, tau2) = (Family::default(), spread.variance().clone());
        let outcomes = move |precision| {
            let outcomes = |cluster: &ClusterType| {
                with_formulas!(family, |family| cluster.outcomes(family, &tau2, precision))
            };
            types.iter().flat_map(outcomes).collect()
        };
        let system = covariates.conditioned().map(|covariates| System {
            family,
            method,
            covariates,
            groups: Box::new(outcomes),
            most_trials: clusters.iter().map(Cluster::all_trials).max().unwrap_or(0),
            footprint: Footprint::default(),
        });
        Ok(Self { beta: [beta0, beta1], spread, method, estimator: Estimator::new(system) })
    }

    /// Selects the root that is reached from this tau, in place of the method's own. `beta` is where
    /// `beta0` and `beta1` start.
    pub fn with_start(self, tau: Exact, beta: Option<Vec<Exact>>) -> Result<Self, Error> {
        Spread::tau(tau.clone())?;
        if let Some(beta) = &beta {
            let [beta0, _] = &beta[..] else {
                return Err(Error::Invalid("`beta` needs two values, for beta0 and beta1".into()));
            };
            Predictor::eta(beta0.clone())?;
        }
        Ok(Self { estimator: self.estimator.starting_at(Start { tau, beta }), ..self })
    }

    fn value_of(
        &self,
        parameter: usize,
        is_bias: bool,
        estimate: &Estimate,
        bits: u32,
    ) -> Enclosure {
        let (limit, truth) = match self.beta.get(parameter) {
            Some(truth) => (estimate.beta(parameter).into(), truth.into()),
            None => (estimate.tau(), self.spread.tau_enclosure(bits + 32)),
        };
        if is_bias { limit - truth } else { limit }
    }

    fn parameters(&self) -> &'static [&'static str] {
        &PARAMETERS[..if self.method == Method::Glm { 2 } else { 3 }]
    }
}

impl Problem for Bias {
    fn quantities(&self) -> Vec<String> {
        let names = self.parameters().iter();
        names
            .clone()
            .map(|&name| name.to_owned())
            .chain(names.map(|name| format!("{name}_bias")))
            .collect()
    }

    fn enclose(&self, names: &[&str], bits: u32) -> Result<Vec<Option<Enclosure>>, Error> {
        let quantities = parse_names(names, |name| {
            let stem = name.strip_suffix("_bias");
            let parameter =
                self.parameters().iter().position(|&known| known == stem.unwrap_or(name))?;
            Some((parameter, stem.is_some()))
        })?;
        // A bias is a small difference.
        let bits = bits + 12;
        let Some(estimate) = self.estimator.estimate(bits)? else {
            return Ok(undecided(names.len()));
        };
        Ok(quantities
            .into_iter()
            .map(|(parameter, is_bias)| Some(self.value_of(parameter, is_bias, &estimate, bits)))
            .collect())
    }

    fn annotate(&self, proof: &mut Proof, _: Digits) -> Result<(), Error> {
        self.estimator.annotate(proof)
    }

    fn may_be_negligible(&self, name: &str) -> bool {
        name != "tau"
    }

    fn spare_digits(&self) -> u32 {
        SPARE_DIGITS_FOR_DATA
    }
}

#[cfg(test)]
mod tests;
