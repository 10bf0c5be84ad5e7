//! The equations of penalized quasi-likelihood.
//!
//! Write `rho = tau^2 / sigma^2`. For group `j`, `b_j` is the mode under a prior of variance `rho`,
//! `r_j = sum (y - m p)`, `S_j = sum w` and `a_j = sum w x` with `w = m p q`, and `d_j = 1 / (1 + rho S_j)`.
//! The unknowns are the coefficients and `sqrt(rho)`, and the equations are
//!
//! ```text
//! sum x (y - m p) = 0
//! sum_j [ r_j^2 / sigma^2 - S_j d_j ]  +  (for REML) sum_j d_j^2 a_j' M^-1 a_j  =  0
//! ```
//!
//! with `M = X'WX - sum_j rho d_j a_j a_j'`. The second is the variance equation over `tau^4`, so it
//! has no false root at zero. `sigma^2` is 1, or for `MASS::glmmPQL`
//! `sum (y - m p)^2 / w` over `sum_j (rows_j - rho S_j d_j)`.

use std::collections::BTreeMap;

use super::equations::{Arithmetic, Evaluation};
use super::{Cluster, Need, Sample};
use crate::glmm::logit::Working;
use crate::numeric::{Jet, Matrix, triangle_index, triangle_size};

/// Which variance equation, and which dispersion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    Ml,
    Reml,
    Mass,
}

/// The sums over groups that the equations are made of.
struct Sums<T> {
    objective: T,
    /// `sum x (y - m p)`.
    scores: Vec<Jet<T>>,
    /// `sum r^2` and `sum S d`.
    variance: [Jet<T>; 2],
    /// The numerator and denominator of `sigma^2`.
    dispersion: [Jet<T>; 2],
    /// For REML, the lower triangles of `M` and of `Q = sum d^2 a a'`.
    m: Vec<Jet<T>>,
    q: Vec<Jet<T>>,
}

impl<T: Arithmetic> Sums<T> {
    fn new(zero: &Jet<T>, columns: usize, variant: Variant) -> Self {
        let triangle =
            vec![zero.clone(); if variant == Variant::Reml { triangle_size(columns) } else { 0 }];
        let pair = [zero.clone(), zero.clone()];
        Self {
            objective: zero.value.clone(),
            scores: vec![zero.clone(); columns],
            variance: pair.clone(),
            dispersion: pair,
            m: triangle.clone(),
            q: triangle,
        }
    }

    fn jets(&mut self) -> impl Iterator<Item = &mut Jet<T>> {
        let Self { scores, variance, dispersion, m, q, .. } = self;
        scores.iter_mut().chain(variance).chain(dispersion).chain(m).chain(q)
    }

    fn merge(mut self, mut other: Self) -> Self {
        let one = self.objective.int(1);
        self.objective += &other.objective;
        self.jets().zip(other.jets()).for_each(|(sum, part)| sum.add_scaled(&one, part));
        self
    }

    fn add(
        &mut self,
        sample: &Sample<T>,
        cluster: &Cluster<T>,
        theta: &[T],
        rho: &Jet<T>,
        variant: Variant,
        bits: u32,
    ) {
        let weight = &cluster.weight;
        let kernel = sample.kernel(cluster, theta, rho.value.clone());
        let (point, objective);
        if rho.value.is_zero() {
            point = kernel.at(weight.int(0));
            objective = point.log_likelihood();
        } else {
            point = T::at_mode(&kernel, bits);
            objective = point.log_kernel();
        }
        self.objective.add_product(weight, &objective.value());

        let patterns = cluster.cells.iter().map(|cell| &sample.covariates.patterns[cell.pattern]);
        let xs: Vec<Vec<(usize, T)>> =
            patterns.map(|pattern| pattern.entries_as(weight.precision())).collect();
        let jets = point.mode_jets(&xs, rho);
        let Working { residual: r, weight: s } = &jets.total;
        let d = (rho * s).plus(1).recip();
        let shrunk = s * &d;
        self.variance[0].add_scaled(weight, &(r * r));
        self.variance[1].add_scaled(weight, &shrunk);

        let mut a = BTreeMap::new();
        for ((row, x), cell) in jets.rows().zip(&xs).zip(&cluster.cells) {
            x.iter().for_each(|(j, x)| self.scores[*j].add_scaled(&x.times(weight), &row.residual));
            match variant {
                Variant::Ml => {}
                Variant::Reml => self.add_restricted_row(&mut a, &row.weight, x, weight),
                Variant::Mass => {
                    let mut squares = &row.residual * &row.residual;
                    squares.value += &cell.scatter;
                    self.dispersion[0].add_scaled(weight, &(&squares * &row.weight.recip()));
                }
            }
        }
        match variant {
            Variant::Ml => {}
            Variant::Reml => self.add_restricted_group(&a, rho, &d, weight),
            Variant::Mass => self.dispersion[1]
                .add_scaled(&-weight.clone(), &(rho * &shrunk).plus(-(cluster.rows as i64))),
        }
    }

    /// Adds one row's `w x` to its group's `a`, and its `w x x'` to `M`.
    fn add_restricted_row(
        &mut self,
        a: &mut BTreeMap<usize, Jet<T>>,
        w: &Jet<T>,
        x: &[(usize, T)],
        weight: &T,
    ) {
        for (at, (j, entry)) in x.iter().enumerate() {
            a.entry(*j).or_insert_with(|| w.constant(weight.int(0))).add_scaled(entry, w);
            let weighted = entry.times(weight);
            for (k, other) in &x[..=at] {
                self.m[triangle_index(*j, *k)].add_scaled(&weighted.times(other), w);
            }
        }
    }

    /// Adds one group's terms in `a a'` to `M` and `Q`.
    fn add_restricted_group(
        &mut self,
        a: &BTreeMap<usize, Jet<T>>,
        rho: &Jet<T>,
        d: &Jet<T>,
        weight: &T,
    ) {
        let (for_m, for_q) = ((rho * d).scaled(&-weight.clone()), (d * d).scaled(weight));
        for (&j, a_j) in a {
            let (for_m, for_q) = (&for_m * a_j, &for_q * a_j);
            for (&k, a_k) in a.range(..=j) {
                self.m[triangle_index(j, k)].add_product(&for_m, a_k);
                self.q[triangle_index(j, k)].add_product(&for_q, a_k);
            }
        }
    }

    /// Adds `trace(M^-1 Q)`, whose differential is `trace(M^-1 dQ) - trace(M^-1 Q M^-1 dM)`.
    fn add_trace(&self, sum: &mut Jet<T>) {
        let columns = self.scores.len();
        let values = |triangle: &[Jet<T>]| {
            Matrix::from_fn(columns, |j, k| triangle[triangle_index(j, k)].value.clone())
        };
        let (inverse, _) = values(&self.m).inverse_and_pivots();
        let sandwich = inverse.times(&values(&self.q)).times(&inverse);
        for (j, k) in (0..columns).flat_map(|j| (0..columns).map(move |k| (j, k))) {
            let mut change = self.m[triangle_index(j, k)].clone();
            change.value = change.value.int(0);
            sum.add_scaled(&inverse[(j, k)], &self.q[triangle_index(j, k)]);
            sum.add_scaled(&-sandwich[(j, k)].clone(), &change);
        }
    }
}

/// The equations. The information's block for the coefficients is `M`.
pub(super) fn evaluate<T: Arithmetic>(
    sample: &Sample<T>,
    theta: &[T],
    variant: Variant,
    need: Need,
    bits: u32,
) -> Evaluation<T> {
    let columns = sample.covariates.columns();
    let zero =
        Jet::zero(theta.len(), usize::from(need == Need::Information), theta[columns].precision());
    let spread = zero.variable(columns, theta[columns].clone());
    let rho = &spread * &spread;
    let sums = sample.sum(
        || Sums::new(&zero, columns, variant),
        |sums, cluster| sums.add(sample, cluster, theta, &rho, variant, bits),
        Sums::merge,
    );
    let dispersion = match variant {
        Variant::Mass => &sums.dispersion[0] * &sums.dispersion[1].recip(),
        Variant::Ml | Variant::Reml => zero.clone().plus(1),
    };
    let mut variance = &sums.variance[0] * &dispersion.recip() - &sums.variance[1];
    if variant == Variant::Reml {
        sums.add_trace(&mut variance);
    }
    let jets: Vec<&Jet<T>> = sums.scores.iter().chain([&variance]).collect();
    Evaluation {
        equations: jets.iter().map(|jet| jet.value.clone()).collect(),
        information: Matrix::from_fn(zero.variables(), |i, j| {
            -jets[i].first(j).unwrap_or(&zero.value).clone()
        }),
        objective: sums.objective.clone(),
        dispersion: dispersion.value,
    }
}
