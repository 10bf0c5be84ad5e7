//! Small dense square matrices.

use std::ops::{Index, IndexMut};

use super::Real;

/// A square matrix, stored by rows.
#[derive(Clone, Debug)]
pub(crate) struct Matrix<T> {
    size: usize,
    entries: Vec<T>,
}

impl<T> Matrix<T> {
    pub fn from_fn(size: usize, mut entry: impl FnMut(usize, usize) -> T) -> Self {
        Self { size, entries: (0..size * size).map(|at| entry(at / size, at % size)).collect() }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn row(&self, row: usize) -> &[T] {
        &self.entries[row * self.size..][..self.size]
    }

    pub fn map<U>(&self, function: impl FnMut(&T) -> U) -> Matrix<U> {
        Matrix { size: self.size, entries: self.entries.iter().map(function).collect() }
    }
}

impl<T> Index<(usize, usize)> for Matrix<T> {
    type Output = T;

    fn index(&self, (row, column): (usize, usize)) -> &T {
        &self.entries[row * self.size + column]
    }
}

impl<T> IndexMut<(usize, usize)> for Matrix<T> {
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut T {
        &mut self.entries[row * self.size + column]
    }
}

/// The sum of products, or `zero` if there are none.
pub(crate) fn dot<'a, T: Real + 'a>(zero: T, pairs: impl IntoIterator<Item = (&'a T, &'a T)>) -> T {
    pairs.into_iter().fold(zero, |mut sum, (a, b)| {
        sum.add_product(a, b);
        sum
    })
}

impl<T: Real> Matrix<T> {
    /// The first `size` rows and columns.
    pub fn leading(&self, size: usize) -> Self {
        Self::from_fn(size, |i, j| self[(i, j)].clone())
    }

    /// The product with a vector, of which only the first `size` entries are read.
    pub fn apply(&self, vector: &[T]) -> Vec<T> {
        (0..self.size).map(|i| dot(vector[0].int(0), self.row(i).iter().zip(vector))).collect()
    }

    pub fn times(&self, other: &Self) -> Self {
        Self::from_fn(self.size, |i, j| {
            dot(self[(0, 0)].int(0), (0..self.size).map(|k| (&self[(i, k)], &other[(k, j)])))
        })
    }

    /// The inverse, by Gauss-Jordan elimination down the diagonal, and the pivots.
    ///
    /// The pivots are the ratios of successive leading minors. So a symmetric matrix is positive
    /// definite exactly when all of them are positive.
    pub fn inverse_and_pivots(mut self) -> (Self, Vec<T>) {
        let mut pivots = Vec::with_capacity(self.size);
        for k in 0..self.size {
            let (one, zero) = (self[(k, k)].int(1), self[(k, k)].int(0));
            let pivot = std::mem::replace(&mut self[(k, k)], one);
            let row: Vec<T> = self.row(k).iter().map(|entry| entry.clone() / &pivot).collect();
            for i in (0..self.size).filter(|&i| i != k) {
                let factor = -std::mem::replace(&mut self[(i, k)], zero.clone());
                for (j, entry) in row.iter().enumerate() {
                    self[(i, j)].add_product(&factor, entry);
                }
            }
            self.entries[k * self.size..][..self.size].clone_from_slice(&row);
            pivots.push(pivot);
        }
        (self, pivots)
    }

    /// The inverse of a symmetric matrix, if it is positive definite; for balls, provably so.
    pub fn positive_definite_inverse(self) -> Option<Self> {
        let (inverse, pivots) = self.inverse_and_pivots();
        pivots.iter().all(T::is_positive).then_some(inverse)
    }
}
