//! The conditional moments that a cluster's gradient and Hessian are made of.
//!
//! A rule puts its nodes at `b = centre + scale z`. The *features* of a node are, in this order:
//!
//! | feature | value |
//! |---|---|
//! | one for each local coefficient `a` | `S_a = sum_i L_ia m_i p_i`, with loadings `L >= 0` |
//! | two for the prior | `z` and `z^2` |
//! | one more if the nodes move with the parameters | `z T`, where `T = sum_i m_i p_i` |
//!
//! The sums are the mass, then each feature, and for a Hessian each product of two features, each
//! row's `p q`, and for moving nodes each row's `z p q` and `z^2 p q`.

use std::ops::Range;

use crate::glmm::logit::{Chance, Effort, Integrands, Point, integrate};
use crate::numeric::{Ball, Bound, Node, Positive, Real, Semiring, triangle_index, triangle_size};

/// A row's `L_ia m_i` for one local coefficient `a`, with `None` for 1.
pub(crate) type Load<S> = (usize, Option<S>);

/// Which sums are wanted.
#[derive(Clone)]
pub(crate) struct Plan<S> {
    pub loads: Vec<Vec<Load<S>>>,
    pub coefficients: usize,
    /// The local coefficients whose loadings add up to 1 in every row, so that their `S_a` add up to `T`.
    pub intercept: Range<usize>,
    pub moving: bool,
    /// The order of the derivatives.
    pub order: usize,
}

/// A plan at work.
pub(super) struct Tally<S> {
    plan: Plan<S>,
    zero: S,
    features: Vec<S>,
}

impl<S> Plan<S> {
    fn feature_powers(&self) -> Vec<usize> {
        let mut powers = vec![0; self.coefficients];
        powers.extend([1, 2]);
        powers.extend(self.moving.then_some(1));
        powers
    }

    /// The power of `z` in each sum.
    fn powers(&self) -> Vec<usize> {
        let (features, mut powers) = (self.feature_powers(), vec![0]);
        if self.order >= 1 {
            powers.extend(&features);
        }
        if self.order >= 2 {
            powers.extend(
                (0..features.len()).flat_map(|a| {
                    features[..=a].iter().map(|b| features[a] + b).collect::<Vec<_>>()
                }),
            );
            powers.extend(self.loads.iter().flat_map(|_| 0..self.variance_powers()));
        }
        powers
    }

    fn variance_powers(&self) -> usize {
        if self.moving { 3 } else { 1 }
    }
}

impl<S: Semiring> Tally<S> {
    fn new(plan: Plan<S>, zero: S) -> Self {
        Self { plan, zero, features: Vec::new() }
    }

    /// Adds one node. A summand suffers at most `2 rows + 8` roundings, and holds at most two loads.
    #[inline]
    fn add(&mut self, sums: &mut [S], term: &S, z: &S, chances: &[Chance<S>]) {
        let Self { plan, zero, features } = self;
        sums[0] += term;
        if plan.order == 0 {
            return;
        }
        features.clear();
        features.resize(plan.coefficients, zero.clone());
        for (loads, chance) in plan.loads.iter().zip(chances) {
            for (a, load) in loads {
                match load {
                    Some(load) => features[*a].add_product(load, &chance.p),
                    None => features[*a] += &chance.p,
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
            let rows = rest[triangle_size(features.len())..].chunks_mut(plan.variance_powers());
            for (sums, chance) in rows.zip(chances) {
                let mut weighted = term.times(&chance.p).times(&chance.q);
                sums[0] += &weighted;
                for sum in &mut sums[1..] {
                    weighted *= z;
                    *sum += &weighted;
                }
            }
        }
    }
}

/// A plan whose nodes do not move, as the trapezoid rule's integrands.
pub(super) struct OnGrid<'a> {
    pub plan: &'a Plan<Ball>,
    pub trials: u64,
}

impl Integrands for OnGrid<'_> {
    const DEGREE: usize = 2;
    type Workspace<P: Positive> = (Tally<P>, u32);

    fn powers(&self) -> Vec<usize> {
        self.plan.powers()
    }

    /// No loading exceeds 3/2, so the coefficients of an `S_a` sum to less than twice the trials.
    fn ceiling(&self) -> Bound {
        Bound::from(2 * self.trials).pow(2)
    }

    fn prepare<P: Positive>(&self, bits: u32) -> (Self::Workspace<P>, Bound) {
        let mut load_error = Bound::ZERO;
        let mut convert = |load: &Ball| {
            let (value, error) = P::of_ball(load, bits);
            load_error = load_error.max(error);
            value
        };
        let Plan { coefficients, moving, order, .. } = *self.plan;
        let loads =
            self.plan.loads.iter().map(|row| {
                row.iter().map(|(a, load)| (*a, load.as_ref().map(&mut convert))).collect()
            });
        let plan = Plan {
            loads: loads.collect(),
            coefficients,
            intercept: self.plan.intercept.clone(),
            moving,
            order,
        };
        let roundings = 2 * plan.loads.len() as u64 + 8;
        ((Tally::new(plan, P::count(0, bits)), bits), load_error * 2 + P::unit(bits) * roundings)
    }

    #[inline]
    fn add<P: Positive>(
        (tally, bits): &mut Self::Workspace<P>,
        sums: &mut [P],
        term: P,
        distance: u64,
        chances: &[Chance<P>],
    ) {
        tally.add(sums, &term, &P::count(distance, *bits), chances);
    }
}

/// A plan's sums.
pub(crate) struct Moments<T> {
    pub scale: T,
    /// The sum of the terms: near the integral of `exp(l(centre + scale z) - l(centre))` over `z`.
    pub mass: T,
    /// The other sums, over the mass.
    expectations: Vec<T>,
    features: usize,
    variance_powers: usize,
}

impl<T: Real> Moments<T> {
    fn new(plan: &Plan<T>, scale: T, mut sums: Vec<T>) -> Self {
        let mass = sums.remove(0);
        let inverse = mass.clone().recip();
        let expectations = sums.into_iter().map(|sum| sum * &inverse).collect();
        Self {
            scale,
            mass,
            expectations,
            features: plan.feature_powers().len(),
            variance_powers: plan.variance_powers(),
        }
    }

    /// The sums over runs of nodes. A run ends early once its summands fall to `least` of the centre's.
    fn over_nodes<R: Iterator<Item = Node<T>>>(
        plan: &Plan<T>,
        centre: &Point<T>,
        scale: T,
        runs: impl IntoIterator<Item = R>,
        least: Option<f64>,
    ) -> Self {
        let (ratio, zero) = (centre.ratios(), scale.int(0));
        let mut sums = vec![zero.clone(); plan.powers().len()];
        let mut tally = Tally::new(plan.clone(), zero);
        // Where events are rare, the weights grow so fast that the features outlast the density.
        let is_faint = |term: f64, chances: &[Chance<T>], least: f64| {
            let weight = |chances: &[Chance<T>]| {
                chances.iter().map(|c| c.variance().estimate()).sum::<f64>()
            };
            term.is_nan()
                || (term < least && term * weight(chances) < least * weight(&centre.chances))
        };
        for run in runs {
            for Node { z, weight } in run {
                let (ratio, chances) = ratio(scale.times(&z));
                let term = ratio * weight;
                if least.is_some_and(|least| is_faint(term.estimate(), &chances, least)) {
                    break;
                }
                tally.add(&mut sums, &term, &z, &chances);
            }
        }
        Self::new(plan, scale, sums)
    }

    /// The sums of a Gauss-Hermite rule.
    pub fn by_rule(plan: &Plan<T>, centre: &Point<T>, scale: T, rule: &[Node<T>]) -> Self {
        Self::over_nodes(plan, centre, scale, [rule.iter().cloned()], None)
    }

    pub fn mean(&self, feature: usize) -> &T {
        &self.expectations[feature]
    }

    pub fn covariance(&self, a: usize, b: usize) -> T {
        self.expectations[self.features + triangle_index(a, b)].clone()
            - self.mean(a).times(self.mean(b))
    }

    /// `E z^power p q` for one row.
    pub fn row_variance(&self, row: usize, power: usize) -> &T {
        &self.expectations
            [self.features + triangle_size(self.features) + row * self.variance_powers + power]
    }
}

impl Moments<Ball> {
    /// Encloses the exact integrals.
    pub fn enclosed(plan: &Plan<Ball>, centre: &Point<Ball>, bits: u32) -> Self {
        let trials = centre.kernel.trials();
        // The ceiling is quadratic in the trials, and the Hessian only linear.
        let effort = Effort::even(bits + trials.ilog2());
        let integrals = integrate(centre, &OnGrid { plan, trials }, effort);
        Self::new(plan, integrals.step, integrals.values)
    }
}

impl Moments<f64> {
    /// The exact integrals to roughly `bits` bits, by the trapezoid rule with no bound.
    pub fn approximate(plan: &Plan<f64>, centre: &Point<f64>, bits: u32) -> Self {
        use std::f64::consts::{LN_2, PI};
        let decay = f64::from(bits) * LN_2;
        // The steps that a Gaussian peak and the link's poles would each ask for. Many trials make a wall, which is worse.
        let for_peak = PI * (2.0 / decay / -centre.curvature()).sqrt();
        let for_poles = 2.0 * PI * (1.4 + 1.5 / (centre.kernel.trials() as f64).sqrt()) / decay;
        let step = for_peak.recip().hypot(for_poles.recip()).recip();
        let run = |first: i32, direction: i32| {
            (first..1 << 20).map(move |n| Node { z: f64::from(n * direction), weight: 1.0 })
        };
        Self::over_nodes(plan, centre, step, [run(0, 1), run(1, -1)], Some((-decay).exp()))
    }
}
