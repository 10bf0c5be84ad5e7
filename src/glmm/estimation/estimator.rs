//! One method on one sample: diagnose, search, prove.

use std::cmp::Ordering;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::certify::{Approximation, Root};
use super::pql::Variant;
use super::selection::{Selected, select};
use super::{Cluster, Covariates, Equations, Footprint, Need, Sample, Start};
use crate::glmm::problem::working_precision;
use crate::glmm::{Error, Fact, Method, Proof};
use crate::numeric::{Ball, Exact, Matrix, Number, Real, dot};

/// Up to here a few steps from the search's doubles reach the root; beyond, bits are doubled in stages.
const DIRECT_BITS: u32 = 200;

/// A slope at the boundary whose sign this many bits leave open is given up on.
const FLAT_BITS: u32 = 660;

/// The clusters of a sample, at any precision.
type Clusters = Box<dyn Fn(u32) -> Vec<Cluster<Ball>> + Send + Sync>;

/// A method and its sample, with the work that one precision hands on to the next.
pub(crate) struct Estimator {
    pub method: Method,
    start: Option<Start>,
    /// An error if the columns are collinear.
    covariates: Result<Covariates, Error>,
    clusters: Clusters,
    /// Bits that are lost between a root and the values computed on its box.
    guard_bits: u32,
    footprint: Footprint,
    selected: OnceLock<Result<Selected, Error>>,
    /// The first root that was proved. Every later one is proved to be the same.
    first: OnceLock<Arc<Root>>,
    /// The most precise root so far, and its bits.
    proved: Mutex<Option<(u32, Arc<Root>)>>,
}

/// A proved estimate.
pub(crate) struct Estimate<'a> {
    estimator: &'a Estimator,
    covariates: &'a Covariates,
    root: Arc<Root>,
    /// Of `theta`, or of its coefficients alone; to be multiplied by the dispersion.
    covariance: Matrix<Ball>,
    bits: u32,
}

impl Estimator {
    /// `most_trials` is the count of trials in the largest cluster.
    pub fn new(
        method: Method,
        covariates: Result<Covariates, Error>,
        clusters: Clusters,
        most_trials: u64,
        footprint: Footprint,
    ) -> Self {
        // A cluster's Hessian is a difference of moments near `trials^2`, each widened `trials`-fold by the box.
        let guard_bits = (3 * most_trials.max(1).ilog2() + 8).max(20);
        Self {
            method,
            start: None,
            covariates,
            clusters,
            guard_bits,
            footprint,
            selected: OnceLock::new(),
            first: OnceLock::new(),
            proved: Mutex::new(None),
        }
    }

    /// The same sample, with the search begun afresh from `start`.
    pub fn starting_at(self, start: Start) -> Self {
        let (selected, first) = Default::default();
        Self { start: Some(start), selected, first, proved: Mutex::new(None), ..self }
    }

    fn equations(&self) -> Equations {
        Equations::of(self.method)
    }

    fn covariates(&self) -> Result<&Covariates, Error> {
        self.covariates.as_ref().map_err(Error::clone)
    }

    /// The search runs outside the lock: it is parallel, and a waiting thread may take up another
    /// question about the same estimator.
    fn selected(&self) -> Result<&Selected, Error> {
        let covariates = self.covariates()?;
        let selected = self.selected.get().unwrap_or_else(|| {
            let found = select(self.method, self.start.as_ref(), covariates, &self.clusters);
            self.selected.get_or_init(|| found)
        });
        selected.as_ref().map_err(Error::clone)
    }

    /// The precision of balls fit for results of `bits` bits, if the sample fits in memory at it.
    fn precision(&self, bits: u32) -> Result<u32, Error> {
        // The trapezoid rule's recurrences magnify the rounding of what they start from.
        let precision =
            working_precision(if self.method == Method::Exact { bits + 24 } else { bits }, 1);
        self.footprint.admit(precision).map(|()| precision)
    }

    /// Runs `work` on the sample, in balls fit for results of `bits` bits.
    fn with_sample<R>(
        &self,
        bits: u32,
        work: impl FnOnce(&Sample<Ball>, u32) -> R,
    ) -> Result<R, Error> {
        let precision = self.precision(bits)?;
        let clusters = (self.clusters)(precision);
        Ok(work(&Sample { covariates: self.covariates()?, clusters: &clusters }, precision))
    }

    /// Each precision proves a box of its own, so a root counts only if it lies in the box in which
    /// the first is the only one. All values, at any digits, then belong to one root.
    fn root(&self, bits: u32) -> Result<Option<Arc<Root>>, Error> {
        self.precision(bits)?;
        let cache = || self.proved.lock().unwrap_or_else(PoisonError::into_inner);
        let known = cache().clone();
        let coarser = match known {
            Some((known_bits, root)) if known_bits >= bits => return Ok(Some(root)),
            Some((known_bits, root)) if 3 * known_bits >= bits => Some(root),
            _ if bits > DIRECT_BITS => self.root(bits / 2 + 16)?,
            _ => None,
        };
        let start = match coarser {
            Some(root) => Approximation::from_root(&root),
            None => Approximation::from_search(&self.selected()?.root),
        };
        let root = self
            .with_sample(bits, |sample, _| start.certify(self.equations(), sample, bits))??
            .map(Arc::new)
            .filter(|root| self.first.get_or_init(|| Arc::clone(root)).is_same_as(root));
        if let Some(root) = &root {
            *cache() = Some((bits, Arc::clone(root)));
        }
        Ok(root)
    }

    /// The estimate, with its conditions proved; `None` where more bits may help.
    ///
    /// Inside, the spread is positive, and a likelihood has a negative definite Hessian. On the
    /// boundary the coefficients are those of logistic regression, and the last equation is negative.
    pub fn estimate(&self, bits: u32) -> Result<Option<Estimate<'_>>, Error> {
        let covariates = self.covariates()?;
        let bits = bits + self.guard_bits;
        let Some(root) = self.root(bits)? else { return Ok(None) };
        let columns = covariates.columns();
        let on_boundary = root.theta[columns].is_zero();
        let no_proof = |why: &str| Err(Error::NoProof(format!("no proof: {why}")));
        if on_boundary && self.method != Method::Glm {
            match root.evaluation.equations[columns].sign() {
                Some(Ordering::Less) => {}
                Some(Ordering::Greater) => {
                    return no_proof(
                        "the estimate of tau is above zero, but too small to be found",
                    );
                }
                None if bits < FLAT_BITS => return Ok(None),
                _ => {
                    return no_proof(
                        "the slope at tau = 0 cannot be told from zero, so first-order conditions do not settle the boundary",
                    );
                }
            }
        } else if !on_boundary && !root.theta[columns].is_positive() {
            return Ok(None);
        }
        let size = columns + usize::from(!on_boundary && self.equations().is_likelihood());
        let covariance = root.evaluation.information.leading(size).positive_definite_inverse();
        Ok(covariance.map(|covariance| Estimate {
            estimator: self,
            covariates,
            root,
            covariance,
            bits,
        }))
    }

    /// Adds the fact `status`, which [`Self::estimate`] proves, and the remarks of the search.
    pub fn annotate(&self, proof: &mut Proof) -> Result<(), Error> {
        // Once any value is proved, this only looks up its root.
        let estimate =
            self.estimate(0)?.ok_or_else(|| Error::NoProof("no proof of the status".into()))?;
        let on_boundary = estimate.spread().is_zero() && self.method != Method::Glm;
        proof
            .facts
            .push(("status", Fact::Text(if on_boundary { "boundary" } else { "interior" }.into())));
        proof.remarks.extend_from_slice(&self.selected()?.remarks);
        Ok(())
    }

    /// The method's objective at the user's coefficients and tau, without binomial coefficients.
    pub fn objective_at(&self, beta: &[Exact], tau: &Exact, bits: u32) -> Result<Ball, Error> {
        self.with_sample(bits, |sample, precision| {
            let theta = sample.covariates.theta_of(beta).into_iter().chain([tau.clone()]);
            let theta: Vec<_> = theta.map(|x| Ball::rational(x.rational(), precision)).collect();
            self.equations().evaluate(sample, &theta, Need::Objective, bits).objective
        })
    }
}

impl Estimate<'_> {
    fn spread(&self) -> &Ball {
        &self.root.theta[self.covariates.columns()]
    }

    /// The row of `B` that gives one of the user's coefficients, padded to the length of `theta`.
    fn contrast(&self, column: usize) -> Vec<Ball> {
        let row = self
            .covariates
            .basis
            .row(column)
            .iter()
            .map(|x| Ball::rational(x, self.spread().precision()));
        row.chain([self.spread().int(0)]).collect()
    }

    pub fn beta(&self, column: usize) -> Ball {
        dot(self.spread().int(0), self.contrast(column).iter().zip(&self.root.theta))
    }

    pub fn beta_se(&self, column: usize) -> Ball {
        self.standard_error(&self.covariance, column) * self.sigma()
    }

    fn standard_error(&self, covariance: &Matrix<Ball>, column: usize) -> Ball {
        let contrast = self.contrast(column);
        dot(self.spread().int(0), contrast.iter().zip(&covariance.apply(&contrast))).sqrt()
    }

    /// The coefficients' standard errors with tau taken as known, in the two ways that libraries do
    /// that: from the coefficients' own block of the information, and from PQL's `M`.
    pub fn beta_ses_given_tau(&self) -> Result<[Vec<Ball>; 2], Error> {
        let working = self.estimator.with_sample(self.bits, |sample, _| {
            let equations = Equations::Pql(Variant::Ml);
            equations.evaluate(sample, &self.root.theta, Need::Information, self.bits).information
        })?;
        let columns = self.covariates.columns();
        Ok([&self.root.evaluation.information, &working].map(|information| {
            let (covariance, _) = information.leading(columns).inverse_and_pivots();
            (0..columns).map(|column| self.standard_error(&covariance, column)).collect()
        }))
    }

    pub fn sigma(&self) -> Ball {
        self.root.evaluation.dispersion.clone().sqrt()
    }

    pub fn tau(&self) -> Number {
        if self.spread().is_zero() { 0.into() } else { (self.sigma() * self.spread()).into() }
    }

    /// Only an interior maximum of a likelihood has one.
    pub fn tau_se(&self) -> Option<Ball> {
        let last = self.covariates.columns();
        (self.covariance.size() > last).then(|| self.covariance[(last, last)].clone().sqrt())
    }

    /// Without binomial coefficients.
    pub fn objective(&self) -> Ball {
        self.root.evaluation.objective.clone()
    }

    /// The exact log-likelihood at the estimate, without binomial coefficients.
    pub fn log_likelihood(&self) -> Result<Ball, Error> {
        if self.estimator.method == Method::Exact || self.spread().is_zero() {
            return Ok(self.objective());
        }
        let mut theta = self.root.theta.clone();
        theta[self.covariates.columns()] *= &self.sigma();
        self.estimator.with_sample(self.bits, |sample, _| {
            Equations::Exact.evaluate(sample, &theta, Need::Objective, self.bits).objective
        })
    }
}
