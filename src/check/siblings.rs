//! The cases that share a data set and a family, selected or not: fits by other methods, and models.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};

use super::{Corpus, Entry};
use crate::golden::{Case, Family, Kind};
use crate::input::Error;

pub(super) struct Siblings<'a> {
    corpus: &'a Corpus<'a>,
    /// A hash of the design's text, by suite and design name.
    designs: HashMap<(&'a str, String), u64>,
    /// Indices into the corpus, by that hash and their family.
    cases: HashMap<(u64, Family), Vec<usize>>,
}

impl<'a> Siblings<'a> {
    pub(super) fn new(corpus: &'a Corpus<'a>) -> Result<Self, Error> {
        let mut siblings = Self { corpus, designs: HashMap::new(), cases: HashMap::new() };
        let (hasher, mut seen) = (RandomState::new(), HashSet::new());
        for index in corpus.with_designs() {
            let Entry { golden, case, .. } = corpus.entry(index)?;
            let Some(name) = case.design_name() else { continue };
            let design = siblings.designs.entry((&golden.suite, name.to_owned()));
            let design = *design.or_insert_with(|| {
                // A design that cannot be read stands for itself.
                hasher.hash_one(golden.design_csv(name).map_err(|error| error.to_string()))
            });
            let design = (design, case.family());
            // A model tells a fit only constants of the data, so one of a grid of them is enough.
            let start = case.given.get("start").map(ToString::to_string);
            let quantities: Vec<_> = case.values.keys().collect();
            if seen.insert(hasher.hash_one((design, case.input.text("method"), start, quantities)))
            {
                siblings.cases.entry(design).or_default().push(index);
            }
        }
        Ok(siblings)
    }

    /// The siblings of a fit. Other kinds have none.
    pub(super) fn of(&self, entry: &Entry<'a>) -> Result<Vec<Case>, Error> {
        let name = entry.case.design_name().filter(|_| entry.case.kind == Kind::Fit);
        let design =
            name.and_then(|name| self.designs.get(&(&entry.golden.suite, name.to_owned())));
        let indices =
            design.into_iter().flat_map(|design| &self.cases[&(*design, entry.case.family())]);
        indices.map(|index| Ok(self.corpus.entry(*index)?.case)).collect()
    }

    /// The exact fit that `case` approximates.
    pub(super) fn exact<'b>(case: &Case, siblings: &[&'b Case]) -> Option<&'b Case> {
        let is_exact = |case: &Case| case.input.text("method") == Some("exact");
        siblings.iter().copied().find(|other| is_exact(other) && !is_exact(case))
    }
}
