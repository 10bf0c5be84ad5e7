//! The kind `bias`: where a method ends up with infinitely many clusters.
//!
//! That limit is the fit to every possible outcome, each weighted by its probability. A cluster's
//! log density depends on its outcomes only through their total, and the equations are otherwise
//! linear in each `y` and `y^2`. So one weighted cluster stands for all outcomes with one total.

use std::collections::BTreeMap;

use rug::Rational;

use super::conditional::Conditional;
use super::estimation::{self, Cell, Covariates, Estimate, Estimator, Footprint, Start};
use super::input::check_counts;
use super::logit::{Effort, Kernel, KernelRow};
use super::problem::{SPARE_DIGITS_FOR_DATA, parse_names, undecided};
use super::{Error, Method, Predictor, Problem, Proof, Spread};
use crate::numeric::{Ball, Digits, Exact, Number, Real, dot};

/// The most trials in one cluster of a [`Bias`].
pub const MAX_CLUSTER_TRIALS: u64 = 1000;
/// The weights add up to this. Any total gives the same root; the search expects that of a data set.
const TOTAL_WEIGHT: u32 = 1024;
const PARAMETERS: [&str; 3] = ["beta0", "beta1", "tau"];

/// One sort of cluster in a population.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cluster {
    /// The covariate of each row.
    pub x: Vec<Exact>,
    /// The trials in each row.
    pub trials: u64,
    /// How common this sort is, relative to the others.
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
    estimator: Estimator,
}

/// A sort of cluster, with the rows that share an `x` counted together.
struct Sort {
    share: Rational,
    trials_per_row: u64,
    /// The pattern, its true eta, and its rows.
    cells: Vec<(usize, Predictor, u64)>,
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
        let sort = |cluster: &Cluster| {
            let mut cells = BTreeMap::new();
            for (x, pattern) in cluster.x.iter().zip(patterns.by_ref()) {
                cells.entry(pattern).or_insert((x, 0)).1 += 1;
            }
            let cell = |(pattern, (x, rows)): (usize, (&Exact, u64))| {
                let eta = Rational::from(beta1.rational() * x.rational()) + beta0.rational();
                Ok((pattern, Predictor::eta(eta.into())?, rows))
            };
            let share = Rational::from(cluster.weight.rational() / &total) * TOTAL_WEIGHT;
            Ok(Sort {
                share,
                trials_per_row: cluster.trials,
                cells: cells.into_iter().map(cell).collect::<Result<_, Error>>()?,
            })
        };
        let sorts: Vec<Sort> = clusters.iter().map(sort).collect::<Result<_, Error>>()?;
        let most_trials = clusters.iter().map(Cluster::all_trials).max().unwrap_or(0);
        let tau2 = spread.variance().clone();
        let outcomes = move |precision| {
            sorts.iter().flat_map(|sort| sort.outcomes(&tau2, precision)).collect()
        };
        Ok(Self {
            beta: [beta0, beta1],
            spread,
            estimator: Estimator::new(
                method,
                covariates.conditioned(),
                Box::new(outcomes),
                most_trials,
                Footprint::default(),
            ),
        })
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

    fn value_of(&self, parameter: usize, is_bias: bool, estimate: &Estimate, bits: u32) -> Number {
        let (limit, truth) = match self.beta.get(parameter) {
            Some(truth) => (estimate.beta(parameter).into(), truth.into()),
            None => (estimate.tau(), self.spread.tau_number(bits + 32)),
        };
        if is_bias { limit - truth } else { limit }
    }

    fn parameters(&self) -> &'static [&'static str] {
        &PARAMETERS[..if self.estimator.method == Method::Glm { 2 } else { 3 }]
    }
}

/// The product of two polynomials.
fn convolve(a: &[Ball], b: &[Ball]) -> Vec<Ball> {
    let coefficient = |degree: usize| {
        let reach = degree.saturating_sub(b.len() - 1)..=degree.min(a.len() - 1);
        dot(a[0].int(0), reach.map(|i| (&a[i], &b[degree - i])))
    };
    (0..a.len() + b.len() - 1).map(coefficient).collect()
}

impl Sort {
    /// One weighted cluster for each total of successes.
    ///
    /// Given the total, `b` drops out: the cells' counts `k` have probability proportional to the
    /// product of `C(M, k) e^(eta k)`. Sums over such outcomes are coefficients of the product of the
    /// polynomials `(1 + e^eta s)^M`.
    fn outcomes(&self, tau2: &Rational, precision: u32) -> Vec<estimation::Cluster<Ball>> {
        let number = |n: u64| Ball::integer(n as i64, precision);
        let rows = self.cells.iter().map(|(_, predictor, rows)| KernelRow {
            successes: number(0),
            trials: rows * self.trials_per_row,
            eta: predictor.eta_ball(precision),
        });
        let mut kernel =
            Kernel { rows: rows.collect(), successes: 0, tau2: Ball::rational(tau2, precision) };
        let polynomial = |row: &KernelRow<Ball>| {
            let odds = row.eta.clone().exp();
            let mut terms = vec![number(1)];
            (0..row.trials).for_each(|k| {
                terms.push(&terms[k as usize] * &odds * number(row.trials - k) / number(k + 1))
            });
            terms
        };
        let polynomials: Vec<Vec<Ball>> = kernel.rows.iter().map(polynomial).collect();
        let product = |start: Vec<Ball>, skip: Option<usize>| {
            let others = polynomials.iter().enumerate().filter(|(i, _)| Some(*i) != skip);
            others.fold(start, |product, (_, other)| convolve(&product, other))
        };
        let mass = product(vec![number(1)], None);
        // For each cell and total, the expected count and its expected square.
        let moments = polynomials.iter().enumerate().map(|(i, own)| {
            let others = product(vec![number(1)], Some(i));
            [1, 2].map(|power| {
                let weighted: Vec<_> =
                    own.iter().zip(0u64..).map(|(term, k)| term * number(k.pow(power))).collect();
                convolve(&weighted, &others)
                    .into_iter()
                    .zip(&mass)
                    .map(|(sum, mass)| sum / mass)
                    .collect::<Vec<_>>()
            })
        });
        let moments: Vec<[Vec<Ball>; 2]> = moments.collect();

        let outcome = |(total, mass): (usize, &Ball)| {
            let cell = |(&(pattern, _, rows), [mean, square]): (
                &(usize, Predictor, u64),
                &[Vec<Ball>; 2],
            )| {
                let (trials, successes) = (rows * self.trials_per_row, mean[total].clone());
                // Given a cell's count k, its rows are hypergeometric, and `M sum y^2 / m` has mean
                // `k^2 + (rows - 1) k (M - k) / (M - 1)`.
                let within = (&successes * number(trials) - &square[total]) * number(rows - 1)
                    / number((trials - 1).max(1));
                Cell {
                    pattern,
                    trials,
                    scatter: within + &square[total] - successes.square(),
                    successes,
                }
            };
            let cells: Vec<_> = self.cells.iter().zip(&moments).map(cell).collect();
            // The likelihood of any outcome with this total is `exp(sum y eta)` times the same integral.
            kernel.successes = total as u64;
            kernel
                .rows
                .iter_mut()
                .zip(&cells)
                .for_each(|(row, cell)| row.successes = cell.successes.clone());
            let tilt = dot(number(0), kernel.rows.iter().map(|row| (&row.successes, &row.eta)));
            let likelihood =
                Conditional::new(&kernel, Effort::even(precision - 16), 0).log_likelihood();
            let probability = (likelihood.value() - tilt).exp() * mass;
            estimation::Cluster {
                weight: probability * Ball::rational(&self.share, precision),
                successes: total as u64,
                rows: self.cells.iter().map(|&(_, _, rows)| rows as usize).sum(),
                cells,
            }
        };
        mass.iter().enumerate().map(outcome).collect()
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

    fn enclose(&self, names: &[&str], bits: u32) -> Result<Vec<Option<Number>>, Error> {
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
