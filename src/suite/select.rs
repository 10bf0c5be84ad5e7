//! Choosing cases by name, tag and family.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use globset::{Glob, GlobMatcher};

use crate::catalogue::Family;

/// The cases whose full name matches one of the filters, that carry one of the tags, and that are of
/// one of the families. No filters, no tags or no families leave every case in; the default selects them all.
#[derive(Debug, Default)]
pub struct Selection {
    filters: Vec<(Wish, GlobMatcher)>,
    tags: Vec<Wish>,
    families: Vec<Wish>,
}

/// A filter, a tag or a family, and whether any case has met it.
#[derive(Debug)]
struct Wish {
    text: String,
    met: AtomicBool,
}

impl Wish {
    fn new(text: &str) -> Self {
        Self { text: text.to_owned(), met: AtomicBool::new(false) }
    }

    fn note(&self, met: bool) -> bool {
        self.met.fetch_or(met, Relaxed);
        met
    }
}

impl Selection {
    /// In a filter, `*` also matches `/`.
    pub fn new(filters: &[String], tags: &[String], families: &[Family]) -> Result<Self, String> {
        let filter =
            |text: &String| Glob::new(text).map(|glob| (Wish::new(text), glob.compile_matcher()));
        let filters = filters
            .iter()
            .map(filter)
            .collect::<Result<_, _>>()
            .map_err(|error| error.to_string())?;
        let families = families.iter().map(|family| Wish::new(family.name())).collect();
        Ok(Self { filters, tags: tags.iter().map(|tag| Wish::new(tag)).collect(), families })
    }

    /// Whether every case is selected, whatever its name, tags and family.
    pub fn is_everything(&self) -> bool {
        self.filters.is_empty() && self.tags.is_empty() && self.families.is_empty()
    }

    /// Whether it is by tags alone, if at all, and so names no case and no family.
    pub fn is_unspecific(&self) -> bool {
        self.filters.is_empty() && self.families.is_empty()
    }

    /// Whether the case is selected. One that cannot be read has no `family`, and may be of any.
    pub fn matches(&self, name: &str, tags: &[String], family: Option<Family>) -> bool {
        let is_of =
            |wish: &&Wish| family.is_none_or(|family| wish.note(family.name() == wish.text));
        let is_of_family =
            self.families.is_empty() || self.families.iter().filter(is_of).count() > 0;
        let tagged = self.tags.iter().filter(|wish| wish.note(tags.contains(&wish.text))).count();
        self.matches_name(name) && (self.tags.is_empty() || tagged > 0) && is_of_family
    }

    /// Whether the filters leave this name in. A name selects itself even if it holds a character such as `[`.
    pub fn matches_name(&self, name: &str) -> bool {
        let named = self
            .filters
            .iter()
            .filter(|(wish, glob)| wish.note(wish.text == name || glob.is_match(name)))
            .count();
        self.filters.is_empty() || named > 0
    }

    /// A filter, tag or family that no case given to [`Self::matches`] has met, and so is likely misspelt.
    pub fn unmet(&self) -> Option<&str> {
        let mut wishes =
            self.filters.iter().map(|(wish, _)| wish).chain(&self.tags).chain(&self.families);
        wishes.find(|wish| !wish.met.load(Relaxed)).map(|wish| wish.text.as_str())
    }
}
