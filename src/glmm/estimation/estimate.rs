//! A root with its conditions proved, and the values that follow from it.

use std::cmp::Ordering;
use std::sync::Arc;

use super::certify::Root;
use super::pql::working_information;
use super::{Equations, Need, Parameters, System};
use crate::glmm::{Error, Method};
use crate::numeric::{Ball, Enclosure, Exact, Matrix, Real, dot};

/// A slope at the boundary whose sign this many bits leave open is given up on.
const FLAT_BITS: u32 = 660;

/// A proved estimate.
pub(crate) struct Estimate<'a> {
    system: &'a System,
    root: Arc<Root>,
    /// Of all parameters, or of the coefficients alone; to be multiplied by `sigma^2`.
    covariance: Matrix<Ball>,
    bits: u32,
}

impl<'a> Estimate<'a> {
    /// Proves that a root of `bits` bits is an estimate; `None` where more bits may help.
    ///
    /// Inside, the spread is positive, and a likelihood has a negative definite Hessian. On the
    /// boundary the coefficients are those of `glm`, and the equation of the spread is negative.
    pub(super) fn at(
        system: &'a System,
        root: Arc<Root>,
        bits: u32,
    ) -> Result<Option<Self>, Error> {
        let Root { parameters, evaluation, .. } = &*root;
        let on_boundary = parameters.spread().is_zero();
        let no_proof = |why: &str| Err(Error::NoProof(format!("no proof: {why}")));
        if on_boundary && system.method != Method::Glm {
            match evaluation.equations.spread().sign() {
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
        } else if !on_boundary && !parameters.spread().is_positive() {
            return Ok(None);
        }
        let is_joint = !on_boundary && system.equations().is_likelihood();
        let size = if is_joint { parameters.len() } else { parameters.coefficients.len() };
        let covariance = evaluation.information.leading(size).positive_definite_inverse();
        let Some(covariance) = covariance else { return Ok(None) };
        let mut estimate = Self { system, root, covariance, bits };
        if !system.equations().is_likelihood() && !system.family.is_canonical() {
            (estimate.covariance, _) = estimate.working_information()?.inverse_and_pivots();
        }
        Ok(Some(estimate))
    }

    /// PQL's `P`, with Fisher's weights.
    fn working_information(&self) -> Result<Matrix<Ball>, Error> {
        let at = &self.root.parameters;
        self.system.with_sample(self.bits, |sample, _| working_information(sample, at, self.bits))
    }

    fn spread(&self) -> &Ball {
        self.root.parameters.spread()
    }

    /// Whether the method estimates tau, and estimates it as zero.
    pub fn is_on_boundary(&self) -> bool {
        self.spread().is_zero() && self.system.method != Method::Glm
    }

    /// The combination of all parameters that is one of the user's coefficients.
    fn contrast(&self, column: usize) -> Vec<Ball> {
        let (row, zero) = (self.system.covariates.basis.row(column), self.spread().int(0));
        let entry =
            |j| row.get(j).map_or_else(|| zero.clone(), |x| Ball::rational(x, zero.precision()));
        (0..self.root.parameters.len()).map(entry).collect()
    }

    pub fn beta(&self, column: usize) -> Ball {
        dot(self.spread().int(0), self.contrast(column).iter().zip(self.root.parameters.iter()))
    }

    pub fn beta_se(&self, column: usize) -> Ball {
        self.standard_error(&self.covariance, column) * self.sigma()
    }

    fn standard_error(&self, covariance: &Matrix<Ball>, column: usize) -> Ball {
        let contrast = self.contrast(column);
        dot(self.spread().int(0), contrast.iter().zip(&covariance.apply(&contrast))).sqrt()
    }

    /// The coefficients' standard errors from their own block of a matrix, which takes tau as known.
    fn beta_ses_from(&self, information: &Matrix<Ball>) -> Vec<Ball> {
        let columns = self.system.covariates.columns();
        let (covariance, _) = information.leading(columns).inverse_and_pivots();
        (0..columns).map(|column| self.standard_error(&covariance, column) * self.sigma()).collect()
    }

    /// From the method's own information.
    pub fn beta_ses_given_tau(&self) -> Vec<Ball> {
        self.beta_ses_from(&self.root.evaluation.information)
    }

    /// From PQL's `M`.
    pub fn beta_ses_conditional(&self) -> Result<Vec<Ball>, Error> {
        Ok(self.beta_ses_from(&self.working_information()?))
    }

    pub fn sigma(&self) -> Ball {
        self.root.evaluation.dispersion.clone().sqrt()
    }

    pub fn tau(&self) -> Enclosure {
        if self.spread().is_zero() { 0.into() } else { (self.sigma() * self.spread()).into() }
    }

    /// Only an interior maximum of a likelihood has one.
    pub fn tau_se(&self) -> Option<Ball> {
        let tau = self.root.parameters.spread_index();
        (tau < self.covariance.size()).then(|| self.covariance[(tau, tau)].clone().sqrt())
    }

    /// Without the family's constant.
    pub fn objective(&self) -> Ball {
        self.root.evaluation.objective.clone()
    }

    /// The method's objective at the user's coefficients and tau, likewise.
    pub fn objective_at(&self, beta: &[Exact], tau: &Exact) -> Result<Ball, Error> {
        let given =
            Parameters::with_spread(self.system.covariates.coefficients_of(beta), tau.clone());
        self.system.with_sample(self.bits, |sample, precision| {
            let given = given.map(|x| Ball::rational(x.rational(), precision));
            self.system.equations().evaluate(sample, &given, Need::Objective, self.bits).objective
        })
    }

    /// The exact log-likelihood at the estimate, without the family's constant.
    pub fn log_likelihood(&self) -> Result<Ball, Error> {
        if self.system.method == Method::Exact || self.spread().is_zero() {
            return Ok(self.objective());
        }
        let coefficients = self.root.parameters.coefficients.clone();
        let parameters = Parameters::with_spread(coefficients, self.sigma() * self.spread());
        self.system.with_sample(self.bits, |sample, _| {
            Equations::Exact.evaluate(sample, &parameters, Need::Objective, self.bits).objective
        })
    }
}
