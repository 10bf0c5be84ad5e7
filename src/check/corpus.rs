//! The cases that a check asks about.

use std::collections::HashMap;

use crate::golden::{Case, Golden};
use crate::suite::Selection;

/// A case, with the suite it belongs to.
#[derive(Clone, Debug)]
pub struct Entry<'a> {
    /// `<suite>/<id>`.
    pub name: String,
    /// The suite.
    pub golden: &'a Golden,
    /// The case.
    pub case: &'a Case,
}

/// Where a name stands in a corpus.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Selected(usize),
    LeftOut,
    Unknown,
}

/// The selected cases of some goldens.
pub struct Corpus<'a> {
    /// The selected cases, in golden order.
    pub entries: Vec<Entry<'a>>,
    pub(super) goldens: &'a [Golden],
    pub(super) selection: &'a Selection,
    places: HashMap<String, Place>,
}

impl<'a> Corpus<'a> {
    /// Selects cases.
    pub fn new(goldens: &'a [Golden], selection: &'a Selection) -> Self {
        let (mut entries, mut places) = (Vec::new(), HashMap::new());
        for golden in goldens {
            for case in &golden.cases {
                let name = golden.name_of(case);
                if selection.matches(&name, &case.tags) {
                    places.insert(name.clone(), Place::Selected(entries.len()));
                    entries.push(Entry { name, golden, case });
                } else {
                    places.insert(name, Place::LeftOut);
                }
            }
        }
        Self { entries, goldens, selection, places }
    }

    pub(super) fn place(&self, name: &str) -> Place {
        self.places.get(name).copied().unwrap_or(Place::Unknown)
    }
}
