//! Counts and lists that take bounded memory.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Serialize;

use crate::check::Status;

/// How many entries a list keeps, unless more are to be shown.
pub(super) const KEPT: usize = 1_000;

/// Cases by status.
pub(super) type Counts = BTreeMap<Status, usize>;

pub(super) fn no_cases() -> Counts {
    Status::ALL.map(|status| (status, 0)).into()
}

pub(super) fn is_attempted(counts: &Counts) -> bool {
    counts.iter().any(|(status, count)| status.is_attempt() && *count > 0)
}

/// The first entries of a list, and the length of all of it.
#[derive(Default)]
pub(super) struct Listing {
    pub first: Vec<String>,
    pub total: usize,
}

impl Listing {
    pub fn push(&mut self, room: usize, entry: impl FnOnce() -> String) {
        self.total += 1;
        if self.first.len() < room {
            self.first.push(entry());
        }
    }
}

/// How many cases have something in common, and the first of them.
#[derive(Clone, Serialize)]
pub(super) struct Tally<'a> {
    pub what: String,
    pub cases: usize,
    pub example: &'a str,
}

#[derive(Default)]
pub(super) struct Tallies<'a>(IndexMap<String, Tally<'a>>);

impl<'a> Tallies<'a> {
    pub fn add(&mut self, what: &str, example: &'a str) {
        let what =
            if self.0.len() < KEPT || self.0.contains_key(what) { what } else { "other reasons" };
        let tally = self.0.entry(what.to_owned());
        tally.or_insert_with(|| Tally { what: what.to_owned(), cases: 0, example }).cases += 1;
    }

    pub fn merged<'b>(parts: impl Iterator<Item = &'b Self>) -> Self
    where
        'a: 'b,
    {
        let mut all = Self::default();
        for (what, tally) in parts.flat_map(|part| &part.0) {
            all.0.entry(what.clone()).or_insert(Tally { cases: 0, ..tally.clone() }).cases +=
                tally.cases;
        }
        all
    }

    pub fn commonest_first(&self) -> Vec<&Tally<'a>> {
        let mut tallies: Vec<_> = self.0.values().collect();
        tallies.sort_by_key(|tally| std::cmp::Reverse(tally.cases));
        tallies
    }
}
