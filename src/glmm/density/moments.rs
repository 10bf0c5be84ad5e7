//! The conditional moments that a cluster's gradient and Hessian are made of.
//!
//! A rule puts its nodes at `b = centre + scale z`. The sums over them are the mass, then each
//! [`Feature`], and for a Hessian each product of two features, each row's weight `w_i`, and for
//! moving nodes each row's `z w_i` and `z^2 w_i`.

use std::f64::consts::{LN_2, PI};
use std::ops::Range;

use super::{PerTrial, Point, RowLikelihood};
use crate::numeric::{Node, Real, Semiring, triangle_index, triangle_size};

/// No run of the search's trapezoid rule has more nodes.
const MAX_ROUGH_NODES: i32 = 1 << 20;

/// A run ends at a term this small, whatever the weights.
const LEAST_ROUGH_TERM: f64 = 1e-60;

/// A function of the node, whose moments are wanted. `mu_i` is a row's [`PerTrial::mean`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Feature {
    /// `sum_i L_ia m_i mu_i` for the local coefficient `a`, with loadings `L >= 0`.
    Expected(usize),
    Z,
    ZSquared,
    /// `z sum_i m_i mu_i`, if the nodes move with the parameters.
    ZExpected,
}

/// A row's `L_ia m_i` for one local coefficient `a`, with `None` for 1.
pub(crate) type Load<S> = (usize, Option<S>);

/// Which sums are wanted.
#[derive(Clone)]
pub(crate) struct Plan<S> {
    pub loads: Vec<Vec<Load<S>>>,
    pub coefficients: usize,
    /// The local coefficients whose loadings add up to 1 in every row, so that their
    /// [`Feature::Expected`] add up to `sum_i m_i mu_i`.
    pub intercept: Range<usize>,
    pub moving: bool,
    /// The order of the derivatives.
    pub order: usize,
}

/// A plan at work.
pub(crate) struct Tally<S> {
    plan: Plan<S>,
    zero: S,
    features: Vec<S>,
}

impl<S> Plan<S> {
    /// The same plan in another arithmetic.
    pub fn map<U>(&self, mut convert: impl FnMut(&S) -> U) -> Plan<U> {
        let loads = self
            .loads
            .iter()
            .map(|row| row.iter().map(|(a, load)| (*a, load.as_ref().map(&mut convert))).collect());
        let Self { coefficients, moving, order, .. } = *self;
        Plan {
            loads: loads.collect(),
            coefficients,
            intercept: self.intercept.clone(),
            moving,
            order,
        }
    }

    /// The features, in the order of the sums.
    pub fn features(&self) -> impl Iterator<Item = Feature> {
        let of_z = [Feature::Z, Feature::ZSquared]
            .into_iter()
            .chain(self.moving.then_some(Feature::ZExpected));
        (0..self.coefficients).map(Feature::Expected).chain(of_z)
    }

    /// The power of `z` in each sum.
    pub fn powers(&self) -> Vec<usize> {
        let power = |feature| match feature {
            Feature::Expected(_) => 0,
            Feature::Z | Feature::ZExpected => 1,
            Feature::ZSquared => 2,
        };
        let (features, mut powers): (Vec<_>, _) = (self.features().map(power).collect(), vec![0]);
        if self.order >= 1 {
            powers.extend(&features);
        }
        if self.order >= 2 {
            powers.extend(
                (0..features.len()).flat_map(|a| {
                    features[..=a].iter().map(|b| features[a] + b).collect::<Vec<_>>()
                }),
            );
            powers.extend(self.loads.iter().flat_map(|_| 0..self.weight_powers()));
        }
        powers
    }

    fn weight_powers(&self) -> usize {
        if self.moving { 3 } else { 1 }
    }
}

impl<S: Semiring> Tally<S> {
    pub fn new(plan: Plan<S>, zero: S) -> Self {
        Self { plan, zero, features: Vec::new() }
    }

    /// Adds one node. If a weight takes two products, a summand suffers at most `2 rows + 8`
    /// roundings. It holds at most two loads.
    #[inline]
    pub fn add(&mut self, sums: &mut [S], term: &S, z: &S, fitted: &[impl PerTrial<S>]) {
        let Self { plan, zero, features } = self;
        sums[0] += term;
        if plan.order == 0 {
            return;
        }
        features.clear();
        features.resize(plan.coefficients, zero.clone());
        for (loads, row) in plan.loads.iter().zip(fitted) {
            for (a, load) in loads {
                match load {
                    Some(load) => features[*a].add_product(load, row.mean()),
                    None => features[*a] += row.mean(),
                }
            }
        }
        features.extend([z.clone(), z.times(z)]);
        if plan.moving {
            let mut moved = zero.clone();
            features[plan.intercept.clone()]
                .iter()
                .for_each(|feature| moved.add_product(z, feature));
            features.push(moved);
        }
        let (firsts, rest) = sums[1..].split_at_mut(features.len());
        for (a, feature) in features.iter().enumerate() {
            let weighted = term.times(feature);
            firsts[a] += &weighted;
            if plan.order >= 2 {
                let products = rest[triangle_size(a)..].iter_mut().zip(&features[..=a]);
                products.for_each(|(sum, other)| sum.add_product(&weighted, other));
            }
        }
        if plan.order >= 2 {
            let rows = rest[triangle_size(features.len())..].chunks_mut(plan.weight_powers());
            for (sums, row) in rows.zip(fitted) {
                let mut weighted = row.weight_times(term);
                sums[0] += &weighted;
                for sum in &mut sums[1..] {
                    weighted *= z;
                    *sum += &weighted;
                }
            }
        }
    }
}

/// A plan's sums.
pub(crate) struct Moments<T> {
    pub scale: T,
    /// The sum of the terms: near the integral of `exp(l(centre + scale z) - l(centre))` over `z`.
    pub mass: T,
    /// The other sums, over the mass.
    expectations: Vec<T>,
    coefficients: usize,
    features: usize,
    weight_powers: usize,
}

impl<T: Real> Moments<T> {
    /// From the sums, in the order of [`Plan::powers`].
    pub fn new(plan: &Plan<T>, scale: T, mut sums: Vec<T>) -> Self {
        let mass = sums.remove(0);
        let inverse = mass.clone().recip();
        let expectations = sums.into_iter().map(|sum| sum * &inverse).collect();
        Self {
            scale,
            mass,
            expectations,
            coefficients: plan.coefficients,
            features: plan.features().count(),
            weight_powers: plan.weight_powers(),
        }
    }

    /// The sums over runs of nodes. A run ends early once its summands fall to `least` of the centre's.
    fn over_nodes<F: RowLikelihood, R: Iterator<Item = Node<T>>>(
        plan: &Plan<T>,
        centre: &Point<F, T>,
        scale: T,
        runs: impl IntoIterator<Item = R>,
        least: Option<f64>,
    ) -> Self {
        let (ratio, zero) = (F::ratios(centre), scale.int(0));
        let mut sums = vec![zero.clone(); plan.powers().len()];
        let mut tally = Tally::new(plan.clone(), zero);
        // Where events are rare, the weights grow so fast that the features outlast the density.
        let is_faint = |term: f64, fitted: &[F::Fitted<T>], least: f64| {
            let weight = |fitted: &[F::Fitted<T>]| {
                fitted.iter().map(|row| row.weight_times(&scale).rough()).sum::<f64>()
            };
            term.is_nan()
                || term < LEAST_ROUGH_TERM
                || (term < least && term * weight(fitted) < least * weight(&centre.fitted))
        };
        for run in runs {
            for Node { z, weight } in run {
                let (ratio, fitted) = ratio(scale.times(&z));
                let term = ratio * weight;
                if least.is_some_and(|least| is_faint(term.rough(), &fitted, least)) {
                    break;
                }
                tally.add(&mut sums, &term, &z, &fitted);
            }
        }
        Self::new(plan, scale, sums)
    }

    /// The sums of a Gauss-Hermite rule.
    pub fn by_rule<F: RowLikelihood>(
        plan: &Plan<T>,
        centre: &Point<F, T>,
        scale: T,
        rule: &[Node<T>],
    ) -> Self {
        Self::over_nodes(plan, centre, scale, [rule.iter().cloned()], None)
    }

    fn place(&self, feature: Feature) -> usize {
        match feature {
            Feature::Expected(a) => a,
            Feature::Z => self.coefficients,
            Feature::ZSquared => self.coefficients + 1,
            Feature::ZExpected => self.coefficients + 2,
        }
    }

    pub fn mean(&self, feature: Feature) -> &T {
        &self.expectations[self.place(feature)]
    }

    pub fn covariance(&self, a: Feature, b: Feature) -> T {
        self.expectations[self.features + triangle_index(self.place(a), self.place(b))].clone()
            - self.mean(a).times(self.mean(b))
    }

    /// `E z^power w` for one trial of a row.
    pub fn row_weight(&self, row: usize, power: usize) -> &T {
        &self.expectations
            [self.features + triangle_size(self.features) + row * self.weight_powers + power]
    }
}

impl Moments<f64> {
    /// The exact integrals to roughly `bits` bits, by the trapezoid rule with no bound. `link_step`
    /// gives the step that the link asks for, for an error of `exp(-decay)`.
    pub fn approximate<F: RowLikelihood>(
        plan: &Plan<f64>,
        centre: &Point<F, f64>,
        bits: u32,
        link_step: impl Fn(f64) -> f64,
    ) -> Self {
        let decay = f64::from(bits) * LN_2;
        let peak_step = PI * (2.0 / decay / -centre.curvature()).sqrt();
        let step = peak_step.recip().hypot(link_step(decay).recip()).recip();
        let run = |first: i32, direction: i32| {
            (first..MAX_ROUGH_NODES).map(move |n| Node { z: f64::from(n * direction), weight: 1.0 })
        };
        Self::over_nodes(plan, centre, step, [run(0, 1), run(1, -1)], Some((-decay).exp()))
    }
}
