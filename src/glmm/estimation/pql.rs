//! The equations of penalized quasi-likelihood.
//!
//! They are (1) to (4) of `docs/quantities.md`, in which group `j` has the mode `b_j`, the sums
//! `S_j` of `w` and `a_j` of `w x`, and `v_j = 1 / (S_j / sigma^2 + 1 / tau^2)`. Write
//!
//! ```text
//! rho = tau^2 / sigma^2,    r_j = sum over group j of the score s,    d_j = v_j / tau^2 = 1 / (1 + rho S_j).
//! ```
//!
//! | docs | here | because |
//! |---|---|---|
//! | (1) | `sum x s = 0` | |
//! | (2) | `b_j` is the mode under a prior of variance `rho` | (2) says `b_j = rho r_j` |
//! | (3) | `sum_j [ r_j^2 / sigma^2 - S_j d_j ] = 0` | `v_j - tau^2 = -tau^2 rho S_j d_j`; divide by `tau^2 rho` |
//! | (3') | the same, plus `trace(P^-1 Q)` | `P = sigma^2 M = X'WX - sum_j rho d_j a_j a_j'`, and `Q = sum_j d_j^2 a_j a_j'` |
//! | (4) | `sigma^2 = [ sum s^2 / w ] / sum_j (rows_j - rho S_j d_j)` | `S_j v_j = sigma^2 rho S_j d_j` |
//!
//! So the modes and sigma are eliminated, and the unknowns are the coefficients and the spread
//! `sqrt(rho)`. The division leaves (3) with no false root at zero.

use std::collections::BTreeMap;

use super::{Arithmetic, Evaluation, Need, Parameters, Sample, WeightedGroup};
use crate::glmm::density::{Curvature, Kernel, Quadrature, ResidualAndWeight};
use crate::glmm::family::with_formulas;
use crate::numeric::{Jet, Matrix, triangle_index, triangle_size};

/// Which variance equation, and which dispersion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    Ml,
    Reml,
    Mass,
    /// `Ml` with the observed weight in place of Fisher's. It is no method, but a likelihood's limit at zero.
    Observed,
}

/// The sums over groups that the equations are made of.
struct Sums<T> {
    objective: T,
    /// `sum x s`.
    scores: Vec<Jet<T>>,
    /// `sum r^2`.
    squared_residuals: Jet<T>,
    /// `sum S d`.
    shrunk_weights: Jet<T>,
    /// For `pql-mass`, the numerator and the denominator of `sigma^2`.
    pearson: Jet<T>,
    residual_degrees: Jet<T>,
    /// For REML, the lower triangles of `P` and of `Q = sum d^2 a a'`.
    p: Vec<Jet<T>>,
    q: Vec<Jet<T>>,
}

impl<T: Arithmetic> Sums<T> {
    fn new(zero: &Jet<T>, columns: usize, variant: Variant) -> Self {
        let triangle =
            vec![zero.clone(); if variant == Variant::Reml { triangle_size(columns) } else { 0 }];
        Self {
            objective: zero.value.clone(),
            scores: vec![zero.clone(); columns],
            squared_residuals: zero.clone(),
            shrunk_weights: zero.clone(),
            pearson: zero.clone(),
            residual_degrees: zero.clone(),
            p: triangle.clone(),
            q: triangle,
        }
    }

    fn jets(&mut self) -> impl Iterator<Item = &mut Jet<T>> {
        let singles = [
            &mut self.squared_residuals,
            &mut self.shrunk_weights,
            &mut self.pearson,
            &mut self.residual_degrees,
        ];
        self.scores.iter_mut().chain(singles).chain(&mut self.p).chain(&mut self.q)
    }

    fn merge(mut self, mut other: Self) -> Self {
        let one = self.objective.int(1);
        self.objective += &other.objective;
        self.jets().zip(other.jets()).for_each(|(sum, part)| sum.add_scaled(&one, part));
        self
    }

    fn add<F: Quadrature>(
        &mut self,
        sample: &Sample<T>,
        group: &WeightedGroup<T>,
        kernel: &Kernel<F, T>,
        rho: &Jet<T>,
        variant: Variant,
        bits: u32,
    ) {
        let weight = &group.weight;
        let (point, objective);
        if rho.value.is_zero() {
            point = kernel.at(weight.int(0));
            objective = F::log_likelihood(&point);
        } else {
            point = T::at_mode(kernel, bits);
            objective = point.log_kernel();
        }
        self.objective.add_product(weight, &objective.value());

        let patterns = group.cells.iter().map(|cell| &sample.covariates.patterns[cell.pattern]);
        let xs: Vec<Vec<(usize, T)>> =
            patterns.map(|pattern| pattern.entries_as(weight.precision())).collect();
        let curvature =
            if variant == Variant::Observed { Curvature::Observed } else { Curvature::Expected };
        let jets = point.mode_jets(&xs, rho, curvature);
        let ResidualAndWeight { residual: r, weight: s } = &jets.total;
        let d = (rho * s).plus(1).recip();
        let shrunk = s * &d;
        self.squared_residuals.add_scaled(weight, &(r * r));
        self.shrunk_weights.add_scaled(weight, &shrunk);

        let mut a = BTreeMap::new();
        for (i, (x, (row, fitted))) in xs.iter().zip(point.rows()).enumerate() {
            let residual = jets.residual(i);
            x.iter().for_each(|(j, x)| self.scores[*j].add_scaled(&x.times(weight), &residual));
            match variant {
                Variant::Ml | Variant::Observed => {}
                Variant::Reml => self.add_restricted_row(&mut a, &jets.weight(i), x, weight),
                Variant::Mass => {
                    let pearson = kernel.family.pearson(row, fitted, &group.cells[i].scatter);
                    self.pearson.add_scaled(weight, &jets.of_row(i, &pearson));
                }
            }
        }
        match variant {
            Variant::Ml | Variant::Observed => {}
            Variant::Reml => self.add_restricted_group(&a, rho, &d, weight),
            Variant::Mass => self
                .residual_degrees
                .add_scaled(&-weight.clone(), &(rho * &shrunk).plus(-(group.rows as i64))),
        }
    }

    /// Adds one row's `w x` to its group's `a`, and its `w x x'` to `P`.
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
                self.p[triangle_index(*j, *k)].add_scaled(&weighted.times(other), w);
            }
        }
    }

    /// Adds one group's terms in `a a'` to `P` and `Q`.
    fn add_restricted_group(
        &mut self,
        a: &BTreeMap<usize, Jet<T>>,
        rho: &Jet<T>,
        d: &Jet<T>,
        weight: &T,
    ) {
        let (for_p, for_q) = ((rho * d).scaled(&-weight.clone()), (d * d).scaled(weight));
        for (&j, a_j) in a {
            let (for_p, for_q) = (&for_p * a_j, &for_q * a_j);
            for (&k, a_k) in a.range(..=j) {
                self.p[triangle_index(j, k)].add_product(&for_p, a_k);
                self.q[triangle_index(j, k)].add_product(&for_q, a_k);
            }
        }
    }

    /// The values of a symmetric matrix, from its lower triangle.
    fn values(&self, triangle: &[Jet<T>]) -> Matrix<T> {
        Matrix::from_fn(self.scores.len(), |j, k| triangle[triangle_index(j, k)].value.clone())
    }

    /// Adds `trace(P^-1 Q)`, whose differential is `trace(P^-1 dQ) - trace(P^-1 Q P^-1 dP)`.
    fn add_trace(&self, sum: &mut Jet<T>) {
        let columns = self.scores.len();
        let (inverse, _) = self.values(&self.p).inverse_and_pivots();
        let sandwich = inverse.times(&self.values(&self.q)).times(&inverse);
        for (j, k) in (0..columns).flat_map(|j| (0..columns).map(move |k| (j, k))) {
            let mut change = self.p[triangle_index(j, k)].clone();
            change.value = change.value.int(0);
            sum.add_scaled(&inverse[(j, k)], &self.q[triangle_index(j, k)]);
            sum.add_scaled(&-sandwich[(j, k)].clone(), &change);
        }
    }
}

/// The sums over a sample, with derivatives of this order.
fn sums<T: Arithmetic>(
    family: impl Quadrature,
    sample: &Sample<T>,
    parameters: &Parameters<T>,
    variant: Variant,
    order: usize,
    bits: u32,
) -> Sums<T> {
    let Parameters { coefficients, .. } = parameters;
    let zero = Jet::zero(parameters.len(), order, parameters.spread().precision());
    let spread = zero.variable(parameters.spread_index(), parameters.spread().clone());
    let rho = &spread * &spread;
    sample.sum(
        || Sums::new(&zero, coefficients.len(), variant),
        |sums, group| {
            let kernel = sample.kernel(family, group, coefficients, rho.value.clone());
            sums.add(sample, group, &kernel, &rho, variant, bits);
        },
        Sums::merge,
    )
}

/// `P = sigma^2 M`, the information of the working linear model.
pub(super) fn working_information<T: Arithmetic>(
    sample: &Sample<T>,
    parameters: &Parameters<T>,
    bits: u32,
) -> Matrix<T> {
    let sums = with_formulas!(sample.family, |family| sums(
        family,
        sample,
        parameters,
        Variant::Reml,
        0,
        bits
    ));
    sums.values(&sums.p)
}

/// The equations. With the canonical link, the information's block for the coefficients is `P`.
pub(super) fn evaluate<T: Arithmetic>(
    family: impl Quadrature,
    sample: &Sample<T>,
    parameters: &Parameters<T>,
    variant: Variant,
    need: Need,
    bits: u32,
) -> Evaluation<T> {
    let sums =
        sums(family, sample, parameters, variant, usize::from(need == Need::Information), bits);
    let zero = sums.pearson.constant(parameters.spread().int(0));
    let dispersion = match variant {
        Variant::Mass => &sums.pearson * &sums.residual_degrees.recip(),
        _ => zero.clone().plus(1),
    };
    let mut variance = &sums.squared_residuals * &dispersion.recip() - &sums.shrunk_weights;
    if variant == Variant::Reml {
        sums.add_trace(&mut variance);
    }
    let jets = Parameters::with_spread(sums.scores, variance);
    Evaluation {
        equations: jets.map(|jet| jet.value.clone()),
        information: Matrix::from_fn(zero.variables(), |i, j| {
            -jets[i].first(j).unwrap_or(&zero.value).clone()
        }),
        objective: sums.objective,
        dispersion: dispersion.value,
    }
}
