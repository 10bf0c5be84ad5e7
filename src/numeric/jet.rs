//! Forward automatic differentiation, to second order.

use std::ops::{Add, Mul, Sub};

use super::Real;

/// A value with its derivatives. All jets in one formula have the same variables and order.
#[derive(Clone, Debug)]
pub(crate) struct Jet<T> {
    pub value: T,
    /// Empty at order 0.
    pub gradient: Vec<T>,
    /// The lower triangle by rows; empty below order 2.
    hessian: Vec<T>,
}

/// The position of entry `(i, j)` of a symmetric matrix whose lower triangle is stored by rows.
pub(crate) fn triangle_index(i: usize, j: usize) -> usize {
    triangle_size(i.max(j)) + i.min(j)
}

/// The entries in the lower triangle of a matrix of this size.
pub(crate) fn triangle_size(size: usize) -> usize {
    size * (size + 1) / 2
}

/// Adds `factor * terms` to `sums`. Most derivatives are exactly zero, and are skipped.
#[inline]
fn add_multiple<T: Real>(sums: &mut [T], factor: &T, terms: &[T]) {
    if !factor.is_zero() {
        for (sum, term) in sums.iter_mut().zip(terms).filter(|(_, term)| !term.is_zero()) {
            sum.add_product(factor, term);
        }
    }
}

impl<T: Real> Jet<T> {
    /// Zero, in this many variables and to this order.
    pub fn zero(variables: usize, order: usize, precision: u32) -> Self {
        let zero = T::dyadic(0.0, precision);
        Self {
            gradient: vec![zero.clone(); if order >= 1 { variables } else { 0 }],
            hessian: vec![zero.clone(); if order >= 2 { triangle_size(variables) } else { 0 }],
            value: zero,
        }
    }

    /// A constant, shaped like this jet.
    pub fn constant(&self, value: T) -> Self {
        let zeros = |like: &[T]| vec![value.int(0); like.len()];
        Self { gradient: zeros(&self.gradient), hessian: zeros(&self.hessian), value }
    }

    /// A linear function with this value and these slopes, shaped like this jet.
    pub fn linear(&self, value: T, slopes: impl IntoIterator<Item = (usize, T)>) -> Self {
        let mut jet = self.constant(value);
        if !jet.gradient.is_empty() {
            slopes.into_iter().for_each(|(variable, slope)| jet.gradient[variable] = slope);
        }
        jet
    }

    /// The variable with this index, shaped like this jet.
    pub fn variable(&self, index: usize, value: T) -> Self {
        self.linear(value, [(index, self.value.int(1))])
    }

    pub fn order(&self) -> usize {
        usize::from(!self.gradient.is_empty()) + usize::from(!self.hessian.is_empty())
    }

    pub fn second(&self, i: usize, j: usize) -> &T {
        &self.hessian[triangle_index(i, j)]
    }

    /// Adds `factor * other`.
    pub fn add_scaled(&mut self, factor: &T, other: &Self) {
        self.value.add_product(factor, &other.value);
        add_multiple(&mut self.gradient, factor, &other.gradient);
        add_multiple(&mut self.hessian, factor, &other.hessian);
    }

    /// Adds `a * b`.
    pub fn add_product(&mut self, a: &Self, b: &Self) {
        self.add_scaled(&b.value, a);
        add_multiple(&mut self.gradient, &a.value, &b.gradient);
        add_multiple(&mut self.hessian, &a.value, &b.hessian);
        self.add_outer(&a.gradient, &b.gradient);
        self.add_outer(&b.gradient, &a.gradient);
    }

    /// Adds `a_i b_j` to each entry `(i, j)` of the Hessian's lower triangle.
    fn add_outer(&mut self, a: &[T], b: &[T]) {
        if !self.hessian.is_empty() {
            for (i, factor) in a.iter().enumerate() {
                add_multiple(&mut self.hessian[triangle_size(i)..][..=i], factor, b);
            }
        }
    }

    /// The chain rule: `f(inner)`, given the value of `f` there, its gradient and its Hessian.
    /// Derivatives beyond the jets' order are never asked for.
    pub fn compose(
        inner: &[&Self],
        value: T,
        first: impl Fn(usize) -> T,
        second: impl Fn(usize, usize) -> T,
    ) -> Self {
        let mut result = inner[0].constant(value);
        let order = result.order();
        for (a, argument) in inner.iter().enumerate().filter(|_| order >= 1) {
            let slope = first(a);
            add_multiple(&mut result.gradient, &slope, &argument.gradient);
            if order >= 2 {
                add_multiple(&mut result.hessian, &slope, &argument.hessian);
                let mut pulled = vec![slope.int(0); argument.gradient.len()];
                for (b, other) in inner.iter().enumerate() {
                    add_multiple(&mut pulled, &second(a, b), &other.gradient);
                }
                result.add_outer(&argument.gradient, &pulled);
            }
        }
        result
    }

    /// The chain rule for a function of one argument.
    pub fn map(&self, value: T, first: impl Fn() -> T, second: impl Fn() -> T) -> Self {
        Self::compose(&[self], value, |_| first(), |_, _| second())
    }

    pub fn scaled(&self, factor: &T) -> Self {
        let mut product = self.constant(factor.int(0));
        product.add_scaled(factor, self);
        product
    }

    /// The jet plus an integer.
    pub fn plus(mut self, constant: i64) -> Self {
        self.value += &self.value.int(constant);
        self
    }

    pub fn recip(&self) -> Self {
        let inverse = self.value.clone().recip();
        self.map(inverse.clone(), || -inverse.pow(2), || inverse.pow(3).scaled(2))
    }

    pub fn sqrt(&self) -> Self {
        let root = self.value.clone().sqrt();
        self.map(root.clone(), || root.clone().recip().halved(), || root.pow(3).scaled(-4).recip())
    }

    pub fn ln(&self) -> Self {
        let inverse = self.value.clone().recip();
        self.map(self.value.clone().ln(), || inverse.clone(), || -inverse.pow(2))
    }
}

impl<T: Real> Add<&Jet<T>> for Jet<T> {
    type Output = Self;

    fn add(mut self, other: &Self) -> Self {
        self.add_scaled(&other.value.int(1), other);
        self
    }
}

impl<T: Real> Sub<&Jet<T>> for Jet<T> {
    type Output = Self;

    fn sub(mut self, other: &Self) -> Self {
        self.add_scaled(&other.value.int(-1), other);
        self
    }
}

impl<T: Real> Mul for &Jet<T> {
    type Output = Jet<T>;

    fn mul(self, other: Self) -> Jet<T> {
        let mut product = self.constant(self.value.int(0));
        product.add_product(self, other);
        product
    }
}
