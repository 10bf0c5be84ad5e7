//! Forward automatic differentiation, to second order.

use std::ops::{Add, Mul, Sub};

use super::Real;

/// A value with its derivatives. All jets in one formula have the same variables and order.
///
/// Most derivatives are zero by the form of the formula. They are held as `None`, and cost nothing.
#[derive(Clone, Debug)]
pub(crate) struct Jet<T> {
    pub value: T,
    /// Empty at order 0.
    gradient: Vec<Option<T>>,
    /// The lower triangle by rows; empty below order 2.
    hessian: Vec<Option<T>>,
}

/// A vector's entries that are not zero, by rising index.
pub(crate) type Sparse<T> = Vec<(usize, T)>;

/// The position of entry `(i, j)` of a symmetric matrix whose lower triangle is stored by rows.
pub(crate) fn triangle_index(i: usize, j: usize) -> usize {
    triangle_size(i.max(j)) + i.min(j)
}

/// The entries in the lower triangle of a matrix of this size.
pub(crate) fn triangle_size(size: usize) -> usize {
    size * (size + 1) / 2
}

#[inline]
fn add_product<T: Real>(sum: &mut Option<T>, a: &T, b: &T) {
    match sum {
        Some(sum) => sum.add_product(a, b),
        None => *sum = Some(a.times(b)),
    }
}

/// Adds `factor * terms` to `sums`, as far as both reach.
#[inline]
fn add_multiple<T: Real>(sums: &mut [Option<T>], factor: &T, terms: &[Option<T>]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        if let Some(term) = term {
            add_product(sum, factor, term);
        }
    }
}

impl<T: Real> Jet<T> {
    /// Zero, in this many variables and to this order.
    pub fn zero(variables: usize, order: usize, precision: u32) -> Self {
        Self {
            value: T::dyadic(0.0, precision),
            gradient: vec![None; if order >= 1 { variables } else { 0 }],
            hessian: vec![None; if order >= 2 { triangle_size(variables) } else { 0 }],
        }
    }

    /// A constant, shaped like this jet.
    pub fn constant(&self, value: T) -> Self {
        Self {
            value,
            gradient: vec![None; self.gradient.len()],
            hessian: vec![None; self.hessian.len()],
        }
    }

    /// The variable with this index, shaped like this jet.
    pub fn variable(&self, index: usize, value: T) -> Self {
        let mut jet = self.constant(value);
        if let Some(slope) = jet.gradient.get_mut(index) {
            *slope = Some(self.value.int(1));
        }
        jet
    }

    /// Zero, in one more variable than this jet.
    pub fn extended(&self) -> Self {
        Self::zero(self.gradient.len() + 1, self.order(), self.value.precision())
    }

    /// How many variables there are; 0 at order 0.
    pub fn variables(&self) -> usize {
        self.gradient.len()
    }

    pub fn order(&self) -> usize {
        usize::from(!self.gradient.is_empty()) + usize::from(!self.hessian.is_empty())
    }

    pub fn first(&self, i: usize) -> Option<&T> {
        self.gradient.get(i)?.as_ref()
    }

    pub fn second(&self, i: usize, j: usize) -> Option<&T> {
        self.hessian.get(triangle_index(i, j))?.as_ref()
    }

    /// Adds `factor` times the derivatives of `other`.
    fn add_derivatives(&mut self, factor: &T, other: &Self) {
        add_multiple(&mut self.gradient, factor, &other.gradient);
        add_multiple(&mut self.hessian, factor, &other.hessian);
    }

    /// Adds `a_i b_j` to each entry `(i, j)` of the Hessian's lower triangle.
    fn add_outer(&mut self, a: &[Option<T>], b: &[Option<T>]) {
        for (i, factor) in a.iter().enumerate() {
            if let (Some(factor), false) = (factor, self.hessian.is_empty()) {
                add_multiple(&mut self.hessian[triangle_size(i)..][..=i], factor, b);
            }
        }
    }

    /// Adds `factor * other`.
    pub fn add_scaled(&mut self, factor: &T, other: &Self) {
        self.value.add_product(factor, &other.value);
        self.add_derivatives(factor, other);
    }

    /// Adds `a * b`.
    pub fn add_product(&mut self, a: &Self, b: &Self) {
        self.add_scaled(&b.value, a);
        self.add_derivatives(&a.value, b);
        self.add_outer(&a.gradient, &b.gradient);
        self.add_outer(&b.gradient, &a.gradient);
    }

    /// Adds a function of one linear form, given the form's slopes, and the function's value and
    /// derivatives up to the jet's order.
    pub fn add_function_of_linear(&mut self, slopes: &[(usize, T)], derivatives: &[T]) {
        self.value += &derivatives[0];
        let order = self.order();
        for (at, (i, slope)) in slopes.iter().enumerate().filter(|_| order >= 1) {
            add_product(&mut self.gradient[*i], &derivatives[1], slope);
            if order >= 2 {
                let scaled = derivatives[2].times(slope);
                for (j, other) in &slopes[..=at] {
                    add_product(&mut self.hessian[triangle_index(*i, *j)], &scaled, other);
                }
            }
        }
    }

    /// Makes the last variable a function of the others. The value of `last` must be the one at
    /// which this jet was taken.
    pub fn substituted(&self, last: &Self) -> Self {
        let (kept, pairs) = (last.gradient.len(), last.hessian.len());
        let mut result = Self {
            value: self.value.clone(),
            gradient: self.gradient[..kept].to_vec(),
            hessian: self.hessian[..pairs].to_vec(),
        };
        if let Some(slope) = self.first(kept) {
            result.add_derivatives(slope, last);
        }
        if let Some((second, mixed)) = self.hessian[pairs..].split_last() {
            result.add_outer(&last.gradient, mixed);
            let mut pulled = mixed.to_vec();
            second.iter().for_each(|second| add_multiple(&mut pulled, second, &last.gradient));
            result.add_outer(&pulled, &last.gradient);
        }
        result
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
            result.add_derivatives(&first(a), argument);
            if order >= 2 {
                let mut pulled = vec![None; argument.gradient.len()];
                for (b, other) in inner.iter().enumerate() {
                    add_multiple(&mut pulled, &second(a, b), &other.gradient);
                }
                result.add_outer(&argument.gradient, &pulled);
            }
        }
        result
    }

    /// The chain rule for a function of one argument.
    fn map(&self, value: T, first: impl Fn() -> T, second: impl Fn() -> T) -> Self {
        Self::compose(&[self], value, |_| first(), |_, _| second())
    }

    pub fn scaled(&self, factor: &T) -> Self {
        let mut product = self.constant(self.value.times(factor));
        product.add_derivatives(factor, self);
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

    /// The logarithm, less its value: for where only derivatives matter.
    pub fn ln_change(&self) -> Self {
        let inverse = self.value.clone().recip();
        self.map(inverse.int(0), || inverse.clone(), || -inverse.pow(2))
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
