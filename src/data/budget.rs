//! The memory that a data set may take, from its cells to its fit.
//!
//! It is reckoned from the data alone, so that every machine accepts the same files.

use std::cell::Cell;

use super::coded::{BadRow, Coded};
use super::operand::Operand;
use crate::numeric::Exact;

/// What is left of 4 GB is for the file's text, and later for the work of a fit.
const MAX_BYTES: usize = 2_500_000_000;
/// The largest data file.
pub const MAX_FILE_BYTES: u64 = 1_000_000_000;

/// A cell's code, which leads to its value.
pub const CELL: usize = 4;
/// A distinct value, apart from its digits: a rational, and the tables that find it.
pub const VALUE: usize = 200;
/// A byte of a distinct cell's text, with the copies that compare and sort it.
pub const CHARACTER: usize = 4;
/// An entry of the design.
pub const ENTRY: usize = 8;
/// What a fit adds for an entry that is not zero.
pub const NONZERO_ENTRY: usize = 32;

/// The bytes of a number's numerator and denominator.
pub fn digits_of(number: &Exact) -> usize {
    let number = number.rational();
    (number.numer().significant_bits() + number.denom().significant_bits()) as usize / 8
}

/// The bytes that are spent so far.
#[derive(Default)]
pub struct Budget(Cell<usize>);

impl Budget {
    /// An error unless there is room for `bytes` more.
    pub fn foresee(&self, bytes: usize) -> Result<(), String> {
        if self.0.get().saturating_add(bytes) <= MAX_BYTES {
            return Ok(());
        }
        Err(format!(
            "the data set is past the limit of {} GB in memory; use fewer rows or terms, or round the covariates so that fewer values are distinct",
            MAX_BYTES as f64 / 1e9
        ))
    }

    pub fn spend(&self, bytes: usize) -> Result<(), String> {
        self.foresee(bytes).map(|()| self.0.update(|spent| spent + bytes))
    }

    /// Pays for a number that has just been made.
    pub fn hold(&self, number: &Exact) -> Result<(), String> {
        self.spend(VALUE + digits_of(number))
    }

    /// Runs `work`, and takes back all that it spent.
    pub fn briefly<T>(&self, work: impl FnOnce() -> T) -> T {
        let (before, result) = (self.0.get(), work());
        self.0.set(before);
        result
    }

    /// Makes a number of each value, and stops as soon as they do not fit.
    pub fn compute<'a, T>(
        &self,
        values: &'a Coded<T>,
        make: impl Fn(&'a T) -> Result<Operand, String>,
    ) -> Result<Coded<Operand>, BadRow> {
        values.try_map(|value| {
            let number = make(value)?;
            self.hold(&number.value).map(|()| number)
        })
    }

    /// Runs `work`, and goes on paying only for its result, as its operands are gone by then.
    pub fn keep(
        &self,
        work: impl FnOnce() -> Result<Coded<Operand>, BadRow>,
    ) -> Result<Coded<Operand>, BadRow> {
        let result = self.briefly(work)?;
        self.hold_all(&result).map(|()| result)
    }

    /// Pays for a column of numbers.
    pub fn hold_all(&self, numbers: &Coded<Operand>) -> Result<(), BadRow> {
        numbers.try_map(|number| self.hold(&number.value)).map(drop)
    }

    /// An error unless there is room for so many columns like `x`, and `spare` bytes for each of its values.
    pub fn foresee_columns(
        &self,
        count: usize,
        x: &Coded<Operand>,
        spare: usize,
    ) -> Result<(), String> {
        self.foresee(count * x.rows().len() * CELL + x.values().len() * (count * VALUE + spare))
    }
}
