//! One method on one sample: diagnose, search, prove.

use std::cmp::Ordering;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::certify::{Approximation, Root};
use super::profile::Search;
use super::search::{Selection, lost};
use super::{Cluster, Covariates, Equations, Need, Sample};
use crate::glmm::problem::working_precision;
use crate::glmm::{Error, Fact, Method, Proof};
use crate::numeric::{Ball, Exact, Matrix, Number, Real, dot};

/// Up to here a few steps from the search's doubles reach the root; beyond, bits are doubled in stages.
const DIRECT_BITS: u32 = 200;

/// A slope at the boundary whose sign this many bits leave open is given up on.
const FLAT_BITS: u32 = 660;

/// Where to begin the search, in place of a scan.
#[derive(Clone, Debug)]
pub(crate) struct Start {
    pub tau: Exact,
    pub beta: Option<Vec<Exact>>,
}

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
    selection: OnceLock<Result<Selection, Error>>,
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
        covariates: Covariates,
        clusters: Clusters,
        most_trials: u64,
    ) -> Self {
        // A cluster's Hessian is a difference of moments near `trials^2`, each widened `trials`-fold by the box.
        let guard_bits = (3 * most_trials.max(1).ilog2() + 8).max(20);
        let covariates = covariates.conditioned();
        Self {
            method,
            start: None,
            covariates,
            clusters,
            guard_bits,
            selection: OnceLock::new(),
            proved: Mutex::new(None),
        }
    }

    /// The same sample, with the search begun afresh from `start`.
    pub fn starting_at(self, start: Start) -> Self {
        Self { start: Some(start), selection: OnceLock::new(), proved: Mutex::new(None), ..self }
    }

    fn equations(&self) -> Equations {
        Equations::of(self.method)
    }

    fn covariates(&self) -> Result<&Covariates, Error> {
        self.covariates.as_ref().map_err(Error::clone)
    }

    /// The search runs outside the lock: it is parallel, and a waiting thread may take up another
    /// question about the same estimator.
    fn selection(&self) -> Result<&Selection, Error> {
        let selection = self.selection.get().unwrap_or_else(|| {
            let found = self.search();
            self.selection.get_or_init(|| found)
        });
        selection.as_ref().map_err(Error::clone)
    }

    fn search(&self) -> Result<Selection, Error> {
        let covariates = self.covariates()?;
        let clusters: Vec<_> = (self.clusters)(127).iter().map(Cluster::rough).collect();
        let sample = &Sample { covariates, clusters: &clusters };
        let glm = Search::logistic(sample).ok_or_else(lost)?;
        if let Some(cause) = sample.separation(&glm) {
            return Err(Error::NoEstimate(cause));
        }
        if !glm.converged {
            return Err(Error::NoProof(
                "logistic regression, where the search begins, does not converge in doubles".into(),
            ));
        }
        if self.method == Method::Glm {
            return Ok(Selection { best: glm, others: Vec::new() });
        }
        let single_trials = sample.leaves_tau_unidentified();
        let unidentified =
            |why: &str| Err(Error::NoEstimate(format!("tau is not identified: {why}")));
        const SINGLE_TRIALS: &str =
            "every group is a single trial, so the exact likelihood is the same for every tau";
        if single_trials && self.method == Method::Exact {
            return unidentified(SINGLE_TRIALS);
        }
        let search = Search { sample, equations: self.equations() };
        let found = match &self.start {
            None => search.scan(&glm),
            Some(Start { tau, beta }) => {
                let theta: Option<Vec<f64>> = beta
                    .as_ref()
                    .map(|beta| covariates.theta_of(beta).iter().map(|x| x.rough).collect());
                search.climb(&glm, theta.as_deref(), tau.to_f64())
            }
        };
        match found {
            // An approximation may prefer some tau all the same, and that is its estimate.
            Ok(selection) if selection.best.spread() > 0.0 => Ok(selection),
            _ if single_trials => unidentified(SINGLE_TRIALS),
            Ok(_) if self.method == Method::PqlMass && sample.confounds_dispersion() => {
                unidentified(
                    "with one like row in every group, a small tau cannot be told from sigma",
                )
            }
            Err(Error::NoEstimate(cause)) if sample.is_concordant() => Err(Error::NoEstimate(
                format!("{cause} (every group is all successes or all failures)"),
            )),
            found => found,
        }
    }

    /// Runs `work` on the sample, in balls fit for results of `bits` bits.
    fn with_sample<R>(
        &self,
        bits: u32,
        work: impl FnOnce(&Sample<Ball>, u32) -> R,
    ) -> Result<R, Error> {
        // The trapezoid rule's recurrences magnify the rounding of what they start from.
        let precision =
            working_precision(if self.method == Method::Exact { bits + 24 } else { bits }, 1);
        let clusters = (self.clusters)(precision);
        Ok(work(&Sample { covariates: self.covariates()?, clusters: &clusters }, precision))
    }

    fn root(&self, bits: u32) -> Result<Option<Arc<Root>>, Error> {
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
            None => Approximation::from_search(&self.selection()?.best),
        };
        let root = self
            .with_sample(bits, |sample, _| start.certify(self.equations(), sample, bits))??
            .map(Arc::new);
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

    /// Adds the fact `status`, which [`Self::estimate`] proves, and remarks on any other maxima.
    pub fn annotate(&self, proof: &mut Proof) -> Result<(), Error> {
        // Once any value is proved, this only looks up its root.
        self.estimate(0)?.ok_or_else(|| Error::NoProof("no proof of the status".into()))?;
        let Selection { best, others } = self.selection()?;
        let on_boundary = best.spread() == 0.0 && self.method != Method::Glm;
        proof
            .facts
            .push(("status", Fact::Text(if on_boundary { "boundary" } else { "interior" }.into())));
        let remark = |&tau: &f64| {
            let places = if tau == 0.0 { 0 } else { (2.0 - tau.log10().floor()).max(2.0) as usize };
            format!("another, lower maximum near tau = {tau:.places$}")
        };
        proof.remarks.extend(others.iter().map(remark));
        Ok(())
    }

    /// The method's objective at the user's coefficients and tau, without binomial coefficients.
    pub fn objective_at(&self, beta: &[Exact], tau: &Exact, bits: u32) -> Result<Ball, Error> {
        self.with_sample(bits, |sample, precision| {
            let theta = sample.covariates.theta_of(beta).into_iter().chain([tau.clone().into()]);
            let theta: Vec<_> = theta.map(|x| Ball::constant(&x, precision)).collect();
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
        let contrast = self.contrast(column);
        let variance =
            dot(self.spread().int(0), contrast.iter().zip(&self.covariance.apply(&contrast)));
        (variance * &self.root.evaluation.dispersion).sqrt()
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
