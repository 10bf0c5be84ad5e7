//! The kind `bias`: where a method ends up with infinitely many clusters.
//!
//! That limit is the fit to every possible outcome, each weighted by its probability.

use std::collections::BTreeMap;

use rug::Rational;

use super::estimation::{Covariates, Estimator, Footprint, Start, System};
use super::family::{GivenRow, with_formulas};
use super::input::check_outcome;
use super::names::Names;
use super::population::ClusterType;
use super::problem::{SPARE_DIGITS_FOR_DATA, undecided};
use super::{Error, Method, Predictor, Problem, Proof, Spread};
use crate::catalogue::limits::{MAX_CLUSTER_OUTCOMES, MAX_CLUSTER_TRIALS};
use crate::catalogue::{Family, Kind, OfBias};
use crate::numeric::{Digits, Enclosure, Exact};

/// The weights add up to this. Any total gives the same root; the search expects that of a data set.
const TOTAL_WEIGHT: u32 = 1024;
/// A bias is a small difference, and needs this many more bits.
const BIAS_GUARD_BITS: u32 = 12;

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

/// A method's large-sample limit under `link(p) = beta0 + beta1 x + b`, and its distance from the truth.
pub struct Bias {
    beta: [Exact; 2],
    spread: Spread,
    names: Names,
    estimator: Estimator,
}

impl Bias {
    /// The limit of `method` for these clusters and true parameters, with the logit link.
    pub fn new(
        clusters: Vec<Cluster>,
        beta0: Exact,
        beta1: Exact,
        spread: Spread,
        method: Method,
    ) -> Result<Self, Error> {
        Self::of_family(Family::default(), clusters, beta0, beta1, spread, method)
    }

    /// The same with any binomial link.
    pub fn of_family(
        family: Family,
        clusters: Vec<Cluster>,
        beta0: Exact,
        beta1: Exact,
        spread: Spread,
        method: Method,
    ) -> Result<Self, Error> {
        let invalid = |why: &str| Err(Error::Invalid(why.into()));
        if !family.is_binomial() {
            return invalid(&format!(
                "`bias` covers the binomial links, and not {family}, whose outcomes have no end"
            ));
        }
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
            check_outcome(family, 0, cluster.trials)?;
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
                let predictor = Predictor::eta_in(family, eta.into())?.0;
                Ok((
                    GivenRow { successes: 0, trials: rows * cluster.trials, predictor },
                    (pattern, rows),
                ))
            };
            let (merged, patterns): (Vec<_>, _) =
                cells.into_iter().map(cell).collect::<Result<_, Error>>()?;
            let outcomes = merged.iter().map(|row| row.trials + 1).fold(1, u64::saturating_mul);
            if !family.is_canonical() && outcomes > MAX_CLUSTER_OUTCOMES {
                return Err(Error::Invalid(format!(
                    "with the {} link, a cluster is past the limit of {MAX_CLUSTER_OUTCOMES} outcomes: the product of trials + 1 over its distinct x",
                    family.link()
                )));
            }
            let share = Rational::from(cluster.weight.rational() / &total) * TOTAL_WEIGHT;
            Ok(ClusterType { share, merged, patterns })
        };
        let types: Vec<_> = clusters.iter().map(type_of).collect::<Result<_, Error>>()?;
        let tau2 = spread.variance().clone();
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
        let lacks =
            |quantity| method == Method::Glm && matches!(quantity, OfBias::Tau | OfBias::TauBias);
        let names = Names::of(Kind::Bias, family).without(lacks);
        Ok(Self { beta: [beta0, beta1], spread, names, estimator: Estimator::new(system) })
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
}

impl Problem for Bias {
    fn names(&self) -> &Names {
        &self.names
    }

    fn enclose(&self, names: &[&str], bits: u32) -> Result<Vec<Option<Enclosure>>, Error> {
        let (asked, bits) = (self.names.parse(names)?, bits + BIAS_GUARD_BITS);
        let Some(estimate) = self.estimator.estimate(bits)? else {
            return Ok(undecided(names.len()));
        };
        let beta = |column: usize| Enclosure::from(estimate.beta(column));
        let value = |(quantity, _)| match quantity {
            OfBias::Beta0 => beta(0),
            OfBias::Beta1 => beta(1),
            OfBias::Tau => estimate.tau(),
            OfBias::Beta0Bias => beta(0) - Enclosure::from(&self.beta[0]),
            OfBias::Beta1Bias => beta(1) - Enclosure::from(&self.beta[1]),
            OfBias::TauBias => estimate.tau() - self.spread.tau_enclosure(bits + 32),
        };
        Ok(asked.into_iter().map(value).map(Some).collect())
    }

    fn annotate(&self, proof: &mut Proof, _: Digits) -> Result<(), Error> {
        self.estimator.annotate(proof)
    }

    fn spare_digits(&self) -> u32 {
        SPARE_DIGITS_FOR_DATA
    }
}

#[cfg(test)]
mod tests;
