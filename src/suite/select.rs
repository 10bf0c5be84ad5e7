//! Choosing cases by name and by tag.

use globset::{Glob, GlobSet, GlobSetBuilder};

/// The cases whose full name matches one of the filters and that carry one of the tags.
/// No filters, or no tags, leave every case in; the default selects them all.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    filters: Vec<String>,
    globs: GlobSet,
    tags: Vec<String>,
}

impl Selection {
    /// In a filter, `*` also matches `/`.
    pub fn new(filters: &[String], tags: &[String]) -> Result<Self, String> {
        let mut globs = GlobSetBuilder::new();
        for filter in filters {
            globs.add(Glob::new(filter).map_err(|error| error.to_string())?);
        }
        let globs = globs.build().map_err(|error| error.to_string())?;
        Ok(Self { filters: filters.to_vec(), globs, tags: tags.to_vec() })
    }

    /// Whether every case is selected, whatever its name and tags.
    pub fn is_everything(&self) -> bool {
        self.filters.is_empty() && self.tags.is_empty()
    }

    /// Whether the case with this full name and these tags is selected.
    /// A name selects itself even if it holds a character such as `[`.
    pub fn matches(&self, name: &str, tags: &[String]) -> bool {
        let named =
            || self.globs.is_match(name) || self.filters.iter().any(|filter| filter == name);
        (self.tags.is_empty() || self.tags.iter().any(|tag| tags.contains(tag)))
            && (self.filters.is_empty() || named())
    }
}
