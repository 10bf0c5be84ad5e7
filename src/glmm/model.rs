//! The kind `model`: a data set's likelihood and its derivatives, at given parameters.

use std::collections::BTreeSet;
use std::sync::Arc;

use indexmap::IndexMap;
use rayon::prelude::*;
use rug::Rational;

use super::estimation::{Covariates, Equations, Need, Parameters, Pooled, Sample};
use super::problem::{parse_names, working_precision};
use super::{Design, Error, Group, Problem, Row, Spread};
use crate::catalogue::Family;
use crate::numeric::{Ball, Enclosure, Exact, Matrix};

/// What is given for each group, and whether it may be negligible.
const PER_GROUP: [(&str, bool); 5] = [
    ("mode", true),
    ("mean", true),
    ("variance", false),
    ("laplace_variance", false),
    ("log_likelihood", false),
];

#[derive(Clone, Copy)]
enum Quantity {
    /// The sum over groups of their quantity with the same name.
    Total,
    /// Parameters are numbered as the columns, then tau.
    Gradient(usize),
    Hessian(usize, usize),
    /// An entry of [`PER_GROUP`], for one of the distinct groups.
    OfGroup {
        part: usize,
        place: usize,
    },
}

/// A design with values for its coefficients and tau.
pub struct Model {
    family: Family,
    design: Arc<Design>,
    covariates: Covariates,
    pooled: Pooled,
    /// One for each distinct group.
    groups: Vec<Group>,
    coefficients: Vec<Exact>,
    spread: Spread,
    names: IndexMap<String, Quantity>,
}

impl Model {
    /// The model with these coefficients, in column order.
    pub fn new(design: Arc<Design>, beta: Vec<Exact>, spread: Spread) -> Result<Self, Error> {
        let (covariates, pooled) = Pooled::of(&design);
        let mut first_at = vec![None; pooled.distinct.len()];
        let mut rows = vec![Vec::new(); pooled.distinct.len()];
        for (row, predictor) in design.rows().iter().zip(design.predictors(&beta)?) {
            let place = pooled.place_of[row.group];
            if *first_at[place].get_or_insert(row.group) == row.group {
                rows[place].push(Row::new(row.successes, row.trials, predictor)?);
            }
        }
        let groups = rows
            .into_iter()
            .map(|rows| Group::new(rows, spread.clone()))
            .collect::<Result<_, _>>()?;
        let coefficients = covariates.coefficients_of(&beta);
        Self {
            family: Family::default(),
            design,
            covariates,
            pooled,
            groups,
            coefficients,
            spread,
            names: IndexMap::new(),
        }
        .with_agq(Vec::new())
    }

    /// Adds `log_likelihood_agq[k]` for each `k`.
    pub fn with_agq(mut self, agq: Vec<u32>) -> Result<Self, Error> {
        self.groups = self
            .groups
            .into_iter()
            .map(|group| group.with_agq(agq.clone()))
            .collect::<Result<_, _>>()?;
        let totals = ["log_likelihood", "log_likelihood_laplace"]
            .map(String::from)
            .into_iter()
            .chain(agq.iter().map(|k| format!("log_likelihood_agq[{k}]")))
            .chain(["binomial_constant", "saturated_log_likelihood"].map(String::from));
        let mut names: IndexMap<_, _> = totals.map(|name| (name, Quantity::Total)).collect();
        let columns = self.design.columns().iter().map(|name| format!("beta[{name}]"));
        let parameters: Vec<String> = columns.chain(["tau".into()]).collect();
        names.extend(
            parameters
                .iter()
                .enumerate()
                .map(|(i, name)| (format!("gradient[{name}]"), Quantity::Gradient(i))),
        );
        for (i, first) in parameters.iter().enumerate() {
            let entry =
                |j: usize| (format!("hessian[{first},{}]", parameters[j]), Quantity::Hessian(i, j));
            names.extend((i..parameters.len()).map(entry));
        }
        for (group, &place) in self.design.groups().iter().zip(&self.pooled.place_of) {
            let entry = |part: usize| {
                (format!("{}[{group}]", PER_GROUP[part].0), Quantity::OfGroup { part, place })
            };
            names.extend((0..PER_GROUP.len()).map(entry));
        }
        Ok(Self { names, ..self })
    }

    /// The exact log-likelihood's gradient and Hessian, in the user's coefficients and tau.
    fn derivatives(&self, need: Need, bits: u32) -> (Parameters<Ball>, Matrix<Ball>) {
        // Both are differences of sums over the whole sample.
        let bits = bits + 16;
        let precision = working_precision(bits, self.design.rows().len() as u64);
        let coefficients =
            self.coefficients.iter().map(|x| Ball::rational(x.rational(), precision));
        let parameters =
            Parameters::with_spread(coefficients.collect(), self.spread.tau_ball(precision));
        let sample = Sample {
            family: self.family,
            covariates: &self.covariates,
            groups: &self.pooled.groups(precision),
        };
        let evaluation = Equations::Exact.evaluate(&sample, &parameters, need, bits);
        let (mut gradient, mut hessian) =
            (evaluation.equations, evaluation.information.map(|x| -x.clone()));
        let tau = parameters.spread_index();
        if self.spread.is_zero() {
            // The likelihood is even in tau, and its equation is its second derivative.
            let zero = Ball::integer(0, precision);
            let curvature = std::mem::replace(&mut gradient[tau], zero.clone());
            hessian = Matrix::from_fn(hessian.size(), |i, j| match (i == tau, j == tau) {
                (true, true) => curvature.clone(),
                (false, false) => hessian[(i, j)].clone(),
                _ => zero.clone(),
            });
        }
        // The basis is diagonal here: columns are only scaled.
        let scale = |i: usize| {
            if i < tau { self.covariates.basis[(i, i)].clone() } else { Rational::from(1) }
        };
        let scales: Vec<_> = (0..=tau).map(|i| Ball::rational(&scale(i), precision)).collect();
        (
            gradient.each(|i| &gradient[i] / &scales[i]),
            Matrix::from_fn(hessian.size(), |i, j| &hessian[(i, j)] / &scales[i] / &scales[j]),
        )
    }
}

impl Problem for Model {
    fn quantities(&self) -> Vec<String> {
        self.names.keys().cloned().collect()
    }

    fn enclose(&self, names: &[&str], bits: u32) -> Result<Vec<Option<Enclosure>>, Error> {
        let quantities = parse_names(names, |name| self.names.get(name).copied())?;
        let (mut wanted, mut need) = (vec![BTreeSet::new(); self.groups.len()], None);
        for (&quantity, &name) in quantities.iter().zip(names) {
            match quantity {
                Quantity::Total => wanted.iter_mut().for_each(|wanted| wanted.extend([name])),
                Quantity::Gradient(_) => need = need.max(Some(Need::Equations)),
                Quantity::Hessian(..) => need = Some(Need::Information),
                Quantity::OfGroup { part, place } => wanted[place].extend([PER_GROUP[part].0]),
            }
        }
        let enclose_group = |(group, wanted): (&Group, BTreeSet<_>)| {
            let wanted = Vec::from_iter(wanted);
            let values =
                if wanted.is_empty() { Vec::new() } else { group.enclose(&wanted, bits)? };
            Ok(wanted.into_iter().zip(values).collect())
        };
        let by_group: Vec<IndexMap<&str, Option<Enclosure>>> =
            self.groups.par_iter().zip(wanted).map(enclose_group).collect::<Result<_, Error>>()?;
        let derivatives = need.map(|need| self.derivatives(need, bits));
        let value = |(quantity, &name): (Quantity, &&str)| match quantity {
            Quantity::Total => {
                let mut parts = by_group.iter().zip(&self.pooled.counts);
                parts.try_fold(Enclosure::from(0), |sum, (values, &count)| {
                    Some(sum + values[name].as_ref()? * count as i64)
                })
            }
            Quantity::Gradient(i) => {
                derivatives.as_ref().map(|(gradient, _)| gradient[i].clone().into())
            }
            Quantity::Hessian(i, j) => {
                derivatives.as_ref().map(|(_, hessian)| hessian[(i, j)].clone().into())
            }
            Quantity::OfGroup { part, place } => by_group[place][PER_GROUP[part].0].clone(),
        };
        Ok(quantities.into_iter().zip(names).map(value).collect())
    }

    fn may_be_negligible(&self, name: &str) -> bool {
        match self.names.get(name) {
            Some(Quantity::Gradient(_) | Quantity::Hessian(..)) => true,
            Some(&Quantity::OfGroup { part, .. }) => PER_GROUP[part].1,
            Some(Quantity::Total) | None => false,
        }
    }
}
