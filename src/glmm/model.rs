//! The kind `model`: a data set's likelihood and its derivatives, at given parameters.

use std::collections::BTreeSet;
use std::sync::Arc;

use indexmap::IndexMap;
use rayon::prelude::*;
use rug::Rational;

use super::estimation::{Covariates, Equations, Need, Parameters, Pooled, Sample};
use super::names::{Asked, Names};
use super::problem::working_precision;
use super::{Design, Error, Group, Problem, Row, Spread};
use crate::catalogue::{Index, Kind, OfGroup, OfModel};
use crate::numeric::{Ball, Enclosure, Exact, Matrix};

/// Where a quantity's value comes from.
#[derive(Clone, Copy)]
enum Source {
    /// The sum over all groups.
    Total(Asked<OfGroup>),
    /// One of the distinct groups.
    OneGroup(OfGroup, usize),
    /// Parameters are numbered as the columns, then tau.
    Gradient(usize),
    Hessian(usize, usize),
}

/// Each pair of parameters once, in the order of the Hessian's names.
fn pairs(parameters: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..parameters).flat_map(move |i| (i..parameters).map(move |j| (i, j)))
}

/// A design with values for its coefficients and tau.
pub struct Model {
    design: Arc<Design>,
    covariates: Covariates,
    pooled: Pooled,
    /// One for each distinct group.
    groups: Vec<Group>,
    coefficients: Vec<Exact>,
    spread: Spread,
    names: Names,
}

impl Model {
    /// The model with these coefficients, in column order.
    pub fn new(design: Arc<Design>, beta: Vec<Exact>, spread: Spread) -> Result<Self, Error> {
        let (family, (covariates, pooled)) = (design.family(), Pooled::of(&design));
        let mut first_at = vec![None; pooled.distinct.len()];
        let mut rows = vec![Vec::new(); pooled.distinct.len()];
        for (row, predictor) in design.rows().iter().zip(design.predictors(&beta)?) {
            let place = pooled.place_of[row.group];
            if *first_at[place].get_or_insert(row.group) == row.group {
                rows[place].push(Row::of_family(family, row.successes, row.trials, predictor)?);
            }
        }
        let groups = rows
            .into_iter()
            .map(|rows| Group::of_family(family, rows, spread.clone()))
            .collect::<Result<_, _>>()?;
        let coefficients = covariates.coefficients_of(&beta);
        let columns = design.columns().iter().map(|name| format!("beta[{name}]"));
        let parameters: Vec<String> = columns.chain(["tau".into()]).collect();
        let pair = |(i, j): (usize, usize)| format!("{},{}", parameters[i], parameters[j]);
        let names = Names::of(Kind::Model, family)
            .with(Index::Parameter, &parameters)
            .with(Index::ParameterPair, pairs(parameters.len()).map(pair))
            .with(Index::Group, design.groups());
        Ok(Self { design, covariates, pooled, groups, coefficients, spread, names })
    }

    /// Adds `log_likelihood_agq[k]` for each `k`.
    pub fn with_agq(mut self, agq: Vec<u32>) -> Result<Self, Error> {
        self.groups = self
            .groups
            .into_iter()
            .map(|group| group.with_agq(agq.clone()))
            .collect::<Result<_, _>>()?;
        Ok(Self { names: self.names.with(Index::Points, &agq), ..self })
    }

    fn source(&self, (quantity, index): Asked<OfModel>) -> Source {
        let of_one = |quantity| Source::OneGroup(quantity, self.pooled.place_of[index]);
        match quantity {
            OfModel::LogLikelihood => Source::Total((OfGroup::LogLikelihood, index)),
            OfModel::Laplace => Source::Total((OfGroup::Laplace, index)),
            OfModel::Agq => Source::Total((OfGroup::Agq, index)),
            OfModel::LaplaceFisher => Source::Total((OfGroup::LaplaceFisher, index)),
            OfModel::AgqFisher => Source::Total((OfGroup::AgqFisher, index)),
            OfModel::Constant => Source::Total((OfGroup::Constant, index)),
            OfModel::Saturated => Source::Total((OfGroup::Saturated, index)),
            OfModel::Gradient => Source::Gradient(index),
            OfModel::Hessian => {
                let (i, j) = pairs(self.coefficients.len() + 1).nth(index).unwrap_or_default();
                Source::Hessian(i, j)
            }
            OfModel::Mode => of_one(OfGroup::Mode),
            OfModel::Mean => of_one(OfGroup::Mean),
            OfModel::Variance => of_one(OfGroup::Variance),
            OfModel::LaplaceVariance => of_one(OfGroup::LaplaceVariance),
            OfModel::LaplaceVarianceFisher => of_one(OfGroup::LaplaceVarianceFisher),
            OfModel::GroupLogLikelihood => of_one(OfGroup::LogLikelihood),
        }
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
            family: self.design.family(),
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
    fn names(&self) -> &Names {
        &self.names
    }

    fn enclose(&self, names: &[&str], bits: u32) -> Result<Vec<Option<Enclosure>>, Error> {
        let sources: Vec<_> =
            self.names.parse(names)?.into_iter().map(|asked| self.source(asked)).collect();
        let (mut wanted, mut need) = (vec![BTreeSet::new(); self.groups.len()], None);
        for &source in &sources {
            match source {
                Source::Total(asked) => wanted.iter_mut().for_each(|wanted| wanted.extend([asked])),
                Source::OneGroup(quantity, place) => wanted[place].extend([(quantity, 0)]),
                Source::Gradient(_) => need = need.max(Some(Need::Equations)),
                Source::Hessian(..) => need = Some(Need::Information),
            }
        }
        let enclose_group = |(group, wanted): (&Group, BTreeSet<_>)| {
            let wanted = Vec::from_iter(wanted);
            let values =
                if wanted.is_empty() { Vec::new() } else { group.values(&wanted, bits)? };
            Ok(wanted.into_iter().zip(values).collect())
        };
        let by_group: Vec<IndexMap<Asked<OfGroup>, Option<Enclosure>>> =
            self.groups.par_iter().zip(wanted).map(enclose_group).collect::<Result<_, Error>>()?;
        let derivatives = need.map(|need| self.derivatives(need, bits));
        let value = |source| match source {
            Source::Total(asked) => {
                let mut parts = by_group.iter().zip(&self.pooled.counts);
                parts.try_fold(Enclosure::from(0), |sum, (values, &count)| {
                    Some(sum + values[&asked].as_ref()? * count as i64)
                })
            }
            Source::OneGroup(quantity, place) => by_group[place][&(quantity, 0)].clone(),
            Source::Gradient(i) => {
                derivatives.as_ref().map(|(gradient, _)| gradient[i].clone().into())
            }
            Source::Hessian(i, j) => {
                derivatives.as_ref().map(|(_, hessian)| hessian[(i, j)].clone().into())
            }
        };
        Ok(sources.into_iter().map(value).collect())
    }
}
