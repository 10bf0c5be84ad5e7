//! The cases that a check asks about. They wait on a shelf, and only their names are held.

use std::collections::HashSet;
use std::path::PathBuf;

use indexmap::IndexMap;
use rayon::prelude::*;

use crate::golden::{self, Case, Golden, Origin};
use crate::input::Error;
use crate::shelf::{Shelf, Slot};
use crate::suite::Selection;

/// How much of the shelf is worked on at once.
const BATCH_BYTES: usize = 1 << 20;
/// A case is held whole, and judging one of this many values takes gigabytes.
const MAX_VALUES: usize = 2_000_000;

/// A case, with the suite it belongs to.
#[derive(Clone, Debug)]
pub struct Entry<'a> {
    /// `<suite>/<id>`.
    pub name: &'a str,
    /// The suite, without its cases.
    pub golden: &'a Golden,
    /// The case.
    pub case: Case,
}

struct Listing {
    suite: usize,
    slot: Slot,
    is_selected: bool,
    has_design: bool,
}

/// Some goldens, and the cases selected from them.
pub struct Corpus<'a> {
    suites: Vec<Golden>,
    listings: IndexMap<String, Listing>,
    /// The names of the cases that this version cannot read, selected or not.
    unreadable: HashSet<String>,
    shelf: Shelf,
    selection: &'a Selection,
    /// Whether the goldens are whole folders, so that a suite which is not among them is gone.
    is_whole: bool,
    /// The number of values of the largest case.
    pub(super) most_values: usize,
}

impl<'a> Corpus<'a> {
    /// Reads golden files and folders, or with none the built-in corpus.
    pub fn read(paths: &[PathBuf], selection: &'a Selection) -> Result<Self, Error> {
        let origins = match paths {
            [] => Origin::builtin_yaml(&golden::CORPUS),
            paths => Origin::files(paths)?,
        };
        let mut corpus = Self {
            suites: Vec::new(),
            listings: IndexMap::new(),
            unreadable: HashSet::new(),
            shelf: Shelf::default(),
            selection,
            is_whole: paths.iter().all(|path| path.is_dir()),
            most_values: 0,
        };
        origins.into_iter().try_for_each(|origin| corpus.add(origin))?;
        Ok(corpus)
    }

    fn add(&mut self, origin: Origin) -> Result<(), Error> {
        // A file may name its suite after its cases.
        let mut cases = Vec::new();
        let file = origin.path().to_owned();
        let golden = Golden::stream(origin, |case| {
            if case.values.len() > MAX_VALUES {
                let cause = format!("{}: a case is past the limit of {MAX_VALUES} values", case.id);
                return Err(Error::new(&file, cause));
            }
            self.most_values = self.most_values.max(case.values.len());
            let has_design = case.design_name().is_some();
            let slot = self.shelf.put_json(&case)?;
            cases.push((case.family(), case.id, case.tags, slot, has_design));
            Ok(())
        })?;
        golden.check_is_new(&self.suites)?;
        for (family, id, tags, slot, has_design) in cases {
            let name = format!("{}/{id}", golden.suite);
            let is_selected = self.selection.matches(&name, &tags, Some(family));
            let listing = Listing { suite: self.suites.len(), slot, is_selected, has_design };
            if self.listings.contains_key(&name) {
                return Err(Error::new(
                    golden.origin.path(),
                    format!("another case is named {name}"),
                ));
            }
            self.listings.insert(name, listing);
        }
        let names = golden.passed_over.iter().map(|case| format!("{}/{}", golden.suite, case.id));
        self.unreadable.extend(names);
        self.suites.push(golden);
        Ok(())
    }

    /// The number of cases, selected or not.
    pub fn total(&self) -> usize {
        self.listings.len()
    }

    /// The number of selected cases.
    pub fn selected(&self) -> usize {
        self.listings.values().filter(|listing| listing.is_selected).count()
    }

    /// Whether the families beside the logit are there only because the built-in corpus has them. An
    /// implementation need not attempt those, so that a new family fails no check.
    pub fn has_optional_families(&self) -> bool {
        self.selection.is_unspecific()
            && self.suites.iter().all(|golden| matches!(golden.origin, Origin::Builtin(_)))
    }

    /// Tells how many cases would be selected but that this version cannot read them, if any would.
    pub fn passed_over(&self) -> Option<String> {
        let mut wanted = (self.suites.iter())
            .flat_map(|golden| golden.passed_over.iter().map(|case| (&golden.suite, case)))
            .filter(|(suite, case)| {
                self.selection.matches(&format!("{suite}/{}", case.id), &case.tags, None)
            });
        let (suite, first) = wanted.next()?;
        Some(first.notice(suite, 1 + wanted.count()))
    }

    /// Each suite that has a selected case, with those cases.
    pub fn suites(
        &self,
    ) -> impl Iterator<Item = (&Golden, impl Iterator<Item = Result<Entry<'_>, Error>> + Clone)>
    {
        self.suites.iter().enumerate().filter_map(|(suite, golden)| {
            let end_of = |suite| self.listings.partition_point(|_, listing| listing.suite < suite);
            let indices = end_of(suite)..end_of(suite + 1);
            let selected = indices.filter(|index| self.listings[*index].is_selected);
            selected.clone().next()?;
            Some((golden, selected.map(|index| self.entry(index))))
        })
    }

    /// The selected cases in golden order, a few at a time.
    pub fn batches(&self) -> impl Iterator<Item = Result<Vec<Entry<'_>>, Error>> {
        let mut selected =
            self.listings.values().enumerate().filter(|(_, listing)| listing.is_selected);
        std::iter::from_fn(move || {
            let (mut batch, mut bytes) = (Vec::new(), 0);
            while bytes < BATCH_BYTES
                && let Some((index, listing)) = selected.next()
            {
                batch.push(index);
                bytes += listing.slot.length;
            }
            (bytes > 0).then(|| batch.into_par_iter().map(|index| self.entry(index)).collect())
        })
    }

    /// The indices of the cases that have data, selected or not.
    pub(super) fn with_designs(&self) -> impl Iterator<Item = usize> {
        (0..self.total()).filter(|index| self.listings[*index].has_design)
    }

    pub(super) fn entry(&self, index: usize) -> Result<Entry<'_>, Error> {
        let (name, listing) =
            self.listings.get_index(index).expect("indices come from the listings");
        let (golden, case) = (&self.suites[listing.suite], self.shelf.get_json(listing.slot)?);
        Ok(Entry { name, golden, case })
    }

    /// Whether the case of this name is selected, if there is one.
    pub(super) fn is_selected(&self, name: &str) -> Option<bool> {
        let listed = self.listings.get(name).map(|listing| listing.is_selected);
        listed.or_else(|| self.unreadable.contains(name).then_some(false))
    }

    fn has_suite_of(&self, name: &str) -> bool {
        let suite = name.split_once('/').map(|(suite, _)| suite);
        self.suites.iter().any(|golden| Some(&*golden.suite) == suite)
    }

    /// Whether a check should miss a case of this name. Its tags went with it, so they excuse nothing.
    pub(super) fn misses(&self, name: &str) -> bool {
        self.is_selected(name).is_none()
            && (self.selection.matches_name(name) || self.has_suite_of(name))
    }

    /// Whether a case of this name is known to be gone, and not just outside the files and filters given.
    pub(super) fn has_dropped(&self, name: &str) -> bool {
        self.is_selected(name).is_none()
            && self.selection.matches_name(name)
            && (self.is_whole || self.has_suite_of(name))
    }
}
