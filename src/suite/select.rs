//! Choosing cases by name and by tag.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use globset::{Glob, GlobMatcher};

/// The cases whose full name matches one of the filters and that carry one of the tags.
/// No filters, or no tags, leave every case in; the default selects them all.
#[derive(Debug, Default)]
pub struct Selection {
    filters: Vec<(Wish, GlobMatcher)>,
    tags: Vec<Wish>,
}

/// A filter or a tag as it was typed, and whether any case has met it.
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
    pub fn new(filters: &[String], tags: &[String]) -> Result<Self, String> {
        let filter =
            |text: &String| Glob::new(text).map(|glob| (Wish::new(text), glob.compile_matcher()));
        let filters = filters
            .iter()
            .map(filter)
            .collect::<Result<_, _>>()
            .map_err(|error| error.to_string())?;
        Ok(Self { filters, tags: tags.iter().map(|tag| Wish::new(tag)).collect() })
    }

    /// Whether every case is selected, whatever its name and tags.
    pub fn is_everything(&self) -> bool {
        self.filters.is_empty() && self.tags.is_empty()
    }

    /// Whether the case with this full name and these tags is selected.
    pub fn matches(&self, name: &str, tags: &[String]) -> bool {
        let tagged = self.tags.iter().filter(|wish| wish.note(tags.contains(&wish.text))).count();
        self.matches_name(name) && (self.tags.is_empty() || tagged > 0)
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

    /// A filter or tag that no case given to [`Self::matches`] has met, and so is likely misspelt.
    pub fn unmet(&self) -> Option<&str> {
        let mut wishes = self.filters.iter().map(|(wish, _)| wish).chain(&self.tags);
        wishes.find(|wish| !wish.met.load(Relaxed)).map(|wish| wish.text.as_str())
    }
}
