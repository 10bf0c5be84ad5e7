//! A column that holds each distinct value once, so that work and memory follow the distinct values.

use std::hash::Hash;
use std::sync::Arc;

use indexmap::IndexSet;

/// Row `i` has the value `values[codes[i]]`. Every value is used, and they stand in order of first use.
#[derive(Clone, Debug)]
pub struct Coded<T> {
    values: Vec<T>,
    codes: Arc<[u32]>,
}

/// Why a column cannot be used, and the first row that shows it.
#[derive(Debug)]
pub struct BadRow {
    pub row: usize,
    pub cause: String,
}

impl<T> Coded<T> {
    /// `codes` must number `values` in order of first use.
    pub fn new(values: Vec<T>, codes: Vec<u32>) -> Self {
        Coded { values, codes: codes.into() }
    }

    pub fn repeat(value: T, rows: usize) -> Self {
        Coded::new(vec![value], vec![0; rows])
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn code(&self, row: usize) -> usize {
        self.codes[row] as usize
    }

    pub fn get(&self, row: usize) -> &T {
        &self.values[self.code(row)]
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = &T> {
        self.codes.iter().map(|&code| &self.values[code as usize])
    }

    /// How many rows have each value.
    pub fn counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.values.len()];
        self.codes.iter().for_each(|&code| counts[code as usize] += 1);
        counts
    }

    /// Blames the first row that has `values[code]`.
    pub fn blame(&self, code: usize, cause: String) -> BadRow {
        blame(&self.codes, code, cause)
    }

    pub fn map<'a, U>(&'a self, f: impl FnMut(&'a T) -> U) -> Coded<U> {
        Coded { values: self.values.iter().map(f).collect(), codes: self.codes.clone() }
    }

    pub fn try_map<'a, U>(
        &'a self,
        f: impl FnMut(&'a T) -> Result<U, String>,
    ) -> Result<Coded<U>, BadRow> {
        try_collect(self.values.iter().map(f), self.codes.clone())
    }

    /// Like [`try_map`](Self::try_map), but each value is freed as its successor is made.
    pub fn try_into_map<U>(
        self,
        f: impl FnMut(T) -> Result<U, String>,
    ) -> Result<Coded<U>, BadRow> {
        try_collect(self.values.into_iter().map(f), self.codes)
    }

    /// The pairs of values, row by row.
    pub fn zip<'a, U>(&'a self, other: &'a Coded<U>) -> Coded<(&'a T, &'a U)> {
        let Coded { values, codes } = self.codes.iter().zip(&*other.codes).collect();
        let values = values
            .into_iter()
            .map(|(&a, &b)| (&self.values[a as usize], &other.values[b as usize]));
        Coded { values: values.collect(), codes }
    }

    /// Only the rows that are `wanted`.
    pub fn filter(self, wanted: &[bool]) -> Coded<T> {
        let mut new_codes = vec![None; self.values.len()];
        let mut unused: Vec<Option<T>> = self.values.into_iter().map(Some).collect();
        let mut values = Vec::new();
        let kept = self.codes.iter().zip(wanted).filter(|(_, wanted)| **wanted);
        let codes = kept.map(|(&code, _)| {
            *new_codes[code as usize].get_or_insert_with(|| {
                values.extend(unused[code as usize].take());
                values.len() as u32 - 1
            })
        });
        Coded { codes: codes.collect(), values }
    }

    /// The same column, with equal values merged.
    pub fn merged(&self) -> Coded<&T>
    where
        T: Eq + Hash,
    {
        let distinct: Coded<&T> = self.values.iter().collect();
        Coded {
            codes: self.codes.iter().map(|&code| distinct.codes[code as usize]).collect(),
            values: distinct.values,
        }
    }
}

fn blame(codes: &[u32], code: usize, cause: String) -> BadRow {
    BadRow { row: codes.iter().position(|&used| used as usize == code).unwrap_or(0), cause }
}

fn try_collect<T>(
    results: impl ExactSizeIterator<Item = Result<T, String>>,
    codes: Arc<[u32]>,
) -> Result<Coded<T>, BadRow> {
    let mut values = Vec::with_capacity(results.len());
    for result in results {
        values.push(result.map_err(|cause| blame(&codes, values.len(), cause))?);
    }
    Ok(Coded { values, codes })
}

impl<T: Eq + Hash> FromIterator<T> for Coded<T> {
    fn from_iter<I: IntoIterator<Item = T>>(rows: I) -> Self {
        let mut values = IndexSet::new();
        let codes = rows.into_iter().map(|value| values.insert_full(value).0 as u32).collect();
        Coded { values: values.into_iter().collect(), codes }
    }
}
