//! A column that holds each distinct value once, so that work and memory follow the distinct values.

use std::hash::Hash;

use indexmap::IndexSet;

/// Row `i` has the value `values[codes[i]]`. Every value is used, and they stand in order of first use.
#[derive(Clone, Debug)]
pub struct Coded<T> {
    values: Vec<T>,
    codes: Vec<u32>,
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
        Coded { values, codes }
    }

    pub fn repeat(value: T, rows: usize) -> Self {
        Coded { values: vec![value], codes: vec![0; rows] }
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

    /// Blames the first row that has `values[code]`.
    pub fn blame(&self, code: usize, cause: String) -> BadRow {
        BadRow {
            row: self.codes.iter().position(|&used| used as usize == code).unwrap_or(0),
            cause,
        }
    }

    pub fn map<'a, U>(&'a self, f: impl FnMut(&'a T) -> U) -> Coded<U> {
        Coded { values: self.values.iter().map(f).collect(), codes: self.codes.clone() }
    }

    pub fn try_map<'a, U>(
        &'a self,
        mut f: impl FnMut(&'a T) -> Result<U, String>,
    ) -> Result<Coded<U>, BadRow> {
        let values = self
            .values
            .iter()
            .enumerate()
            .map(|(code, value)| f(value).map_err(|e| self.blame(code, e)));
        Ok(Coded { values: values.collect::<Result<_, _>>()?, codes: self.codes.clone() })
    }

    /// The pairs of values, row by row.
    pub fn zip<'a, U>(&'a self, other: &'a Coded<U>) -> Coded<(&'a T, &'a U)> {
        let Coded { values, codes } = self.codes.iter().zip(&other.codes).collect();
        let values = values
            .into_iter()
            .map(|(&a, &b)| (&self.values[a as usize], &other.values[b as usize]));
        Coded { values: values.collect(), codes }
    }

    /// Only these rows.
    pub fn select(&self, rows: &[usize]) -> Coded<&T> {
        renumber(rows.iter().map(|&row| self.codes[row]), self.values.len(), |code| {
            &self.values[code]
        })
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

/// Numbers `old` codes, each below `count`, in order of first use.
fn renumber<U>(
    old: impl Iterator<Item = u32>,
    count: usize,
    value: impl Fn(usize) -> U,
) -> Coded<U> {
    let (mut new, mut values) = (vec![None; count], Vec::new());
    let codes = old.map(|code| {
        *new[code as usize].get_or_insert_with(|| {
            values.push(value(code as usize));
            values.len() as u32 - 1
        })
    });
    Coded { codes: codes.collect(), values }
}

impl<T: Eq + Hash> FromIterator<T> for Coded<T> {
    fn from_iter<I: IntoIterator<Item = T>>(rows: I) -> Self {
        let mut values = IndexSet::new();
        let codes = rows.into_iter().map(|value| values.insert_full(value).0 as u32).collect();
        Coded { values: values.into_iter().collect(), codes }
    }
}
