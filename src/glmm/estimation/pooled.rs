//! A design's groups, as a sample.

use indexmap::IndexSet;
use rug::Rational;

use super::{Cell, Covariates, WeightedGroup};
use crate::glmm::Design;
use crate::numeric::Ball;

/// A row as `(pattern, successes, trials)`.
type Outcome = (usize, u64, u64);

/// A design's groups, with those that have the same rows taken once.
#[derive(Clone, Debug)]
pub(crate) struct Pooled {
    /// The sorted rows of each distinct group.
    pub distinct: Vec<Vec<Outcome>>,
    /// How many groups each stands for.
    pub counts: Vec<u64>,
    /// For each group of the design, its place among the distinct ones.
    pub place_of: Vec<usize>,
}

impl Pooled {
    pub fn of(design: &Design) -> (Covariates, Self) {
        let rows = design.rows().iter().map(|row| (&row.offset, &row.covariates[..]));
        let (mut covariates, pattern_of) = Covariates::collect(design.columns(), rows);
        covariates.is_rounded = design.is_rounded;
        for level in design.one_sided_levels() {
            let patterns = level.rows.iter().map(|&row| pattern_of[row]).collect();
            covariates.one_sided_levels.push((level.name.clone(), patterns));
        }
        let mut groups = vec![Vec::new(); design.groups().len()];
        for (row, pattern) in design.rows().iter().zip(pattern_of) {
            groups[row.group].push((pattern, row.successes, row.trials));
        }
        let mut distinct = IndexSet::new();
        let place = |mut rows: Vec<Outcome>| {
            rows.sort_unstable();
            distinct.insert_full(rows).0
        };
        let place_of: Vec<usize> = groups.into_iter().map(place).collect();
        let mut counts = vec![0; distinct.len()];
        place_of.iter().for_each(|&place| counts[place] += 1);
        (covariates, Self { distinct: distinct.into_iter().collect(), counts, place_of })
    }

    /// The trials or the count of the largest group.
    pub fn most_trials(&self) -> u64 {
        self.distinct
            .iter()
            .map(|rows| rows.iter().map(|&(_, y, m)| y.max(m)).sum())
            .max()
            .unwrap_or(0)
    }

    pub fn groups(&self, precision: u32) -> Vec<WeightedGroup<Ball>> {
        let cell = |rows: &[Outcome]| {
            let (successes, trials) =
                rows.iter().fold((0, 0), |(y, m), row| (y + row.1, m + row.2));
            let scatter = if rows.len() == 1 {
                Ball::integer(0, precision)
            } else {
                let squares: Rational =
                    rows.iter().map(|&(_, y, m)| Rational::from((y * y, m))).sum();
                Ball::rational(&(squares * trials - u128::from(successes).pow(2)), precision)
            };
            Cell {
                pattern: rows[0].0,
                trials,
                successes: Ball::integer(successes as i64, precision),
                scatter,
            }
        };
        let group = |(rows, &count): (&Vec<Outcome>, &u64)| WeightedGroup {
            weight: Ball::integer(count as i64, precision),
            successes: rows.iter().map(|row| row.1).sum(),
            rows: rows.len(),
            cells: rows.chunk_by(|a, b| a.0 == b.0).map(cell).collect(),
        };
        self.distinct.iter().zip(&self.counts).map(group).collect()
    }
}
