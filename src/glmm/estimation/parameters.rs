//! The unknowns of a fit.

use std::ops::{Index, IndexMut};

/// One value for each parameter. Matrices over them have the coefficients first.
#[derive(Clone, Debug)]
pub(crate) struct Parameters<T> {
    /// Of the columns of [`Covariates`](super::Covariates).
    pub coefficients: Vec<T>,
    /// The terms of the random effects' covariance, as standard deviations over sigma.
    pub covariance: Vec<T>,
}

impl<T> Parameters<T> {
    /// For one random intercept, whose only covariance term is its spread `tau / sigma`.
    pub fn with_spread(coefficients: Vec<T>, spread: T) -> Self {
        Self { coefficients, covariance: vec![spread] }
    }

    /// The covariance term of a model with one random intercept.
    pub fn spread(&self) -> &T {
        &self.covariance[0]
    }

    /// The spread's row and column in a matrix.
    pub fn spread_index(&self) -> usize {
        self.coefficients.len()
    }

    pub fn len(&self) -> usize {
        self.coefficients.len() + self.covariance.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.coefficients.iter().chain(&self.covariance)
    }

    /// One value for each of the same parameters, from its index.
    pub fn each<U>(&self, mut value: impl FnMut(usize) -> U) -> Parameters<U> {
        let coefficients = (0..self.coefficients.len()).map(&mut value).collect();
        Parameters {
            coefficients,
            covariance: (self.coefficients.len()..self.len()).map(value).collect(),
        }
    }

    pub fn map<U>(&self, function: impl Fn(&T) -> U) -> Parameters<U> {
        self.each(|index| function(&self[index]))
    }
}

impl<T> Index<usize> for Parameters<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        match index.checked_sub(self.coefficients.len()) {
            Some(term) => &self.covariance[term],
            None => &self.coefficients[index],
        }
    }
}

impl<T> IndexMut<usize> for Parameters<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        match index.checked_sub(self.coefficients.len()) {
            Some(term) => &mut self.covariance[term],
            None => &mut self.coefficients[index],
        }
    }
}
