//! What was asked and what was answered, family by family.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::{IndexMap, IndexSet};

use super::tally::{Counts, Listing, Tallies, is_attempted, no_cases};
use super::wording::counted;
use crate::catalogue::pattern;
use crate::check::{Entry, Judged, Status};
use crate::golden::{Family, Kind};

struct OfFamily<'a> {
    counts: Counts,
    skips: Tallies<'a>,
    /// The quantities of each kind.
    asked: IndexMap<Kind, IndexSet<String>>,
    /// The kinds for which some value was given.
    answered: BTreeSet<Kind>,
    /// The cases that got neither a value nor a reason.
    uncovered: BTreeMap<Kind, Listing>,
}

#[derive(Default)]
pub(super) struct Coverage<'a>(BTreeMap<Family, OfFamily<'a>>);

impl<'a> Coverage<'a> {
    /// Takes in the next case. A list has `room` for so many names.
    pub fn add(&mut self, judged: &Judged<'a>, room: usize) {
        let Entry { name, case, .. } = &judged.entry;
        let own = self.0.entry(case.family()).or_insert_with(|| OfFamily {
            counts: no_cases(),
            skips: Tallies::default(),
            asked: IndexMap::new(),
            answered: BTreeSet::new(),
            uncovered: BTreeMap::new(),
        });
        *own.counts.entry(judged.status).or_default() += 1;
        let quantities = case.values.keys().map(|quantity| pattern(quantity).into());
        own.asked.entry(case.kind).or_default().extend(quantities);
        match judged.status {
            Status::Skipped => own.skips.add(&judged.message, name),
            Status::NotCovered => {
                own.uncovered.entry(case.kind).or_default().push(room, || name.to_string())
            }
            Status::Pass | Status::Wrong => _ = own.answered.insert(case.kind),
            Status::Errored => {}
        }
    }

    /// The cases of each family, by status.
    pub fn counts(&self) -> impl Iterator<Item = (Family, &Counts)> {
        self.0.iter().map(|(family, own)| (*family, &own.counts))
    }

    /// Whether several families were attempted, so that the report must say which it speaks of.
    pub fn is_mixed(&self) -> bool {
        self.counts().filter(|(_, counts)| is_attempted(counts)).count() > 1
    }

    /// A family that was left alone, while another was not, gets one line and no details.
    fn is_left_out(&self, counts: &Counts) -> bool {
        !is_attempted(counts) && self.counts().any(|(_, other)| is_attempted(other))
    }

    fn detailed(&self) -> impl Iterator<Item = &OfFamily<'a>> {
        self.0.values().filter(|own| !self.is_left_out(&own.counts))
    }

    fn is_answered(&self, kind: Kind) -> bool {
        self.0.values().any(|own| own.answered.contains(&kind))
    }

    /// A line on the kinds that got no value, and one on the families.
    pub fn left_out(&self) -> impl Iterator<Item = String> {
        let kinds = self.detailed().flat_map(|own| own.asked.keys());
        let kinds: IndexSet<_> =
            kinds.filter(|kind| !self.is_answered(**kind)).map(|kind| kind.name()).collect();
        let families: Vec<_> =
            self.counts().filter(|(_, counts)| self.is_left_out(counts)).collect();
        let cases = counted(families.iter().flat_map(|(_, counts)| counts.values()).sum(), "case");
        let families = families.iter().map(|(family, _)| family.name()).collect();
        [(Vec::from_iter(kinds), String::new()), (families, format!(" ({cases})"))]
            .into_iter()
            .filter(|(names, _)| !names.is_empty())
            .map(|(names, size)| format!("no value for any case of {}{size}", names.join(", ")))
    }

    /// The quantities that were asked for: of all kinds, or of those that have some value.
    pub fn asked(&self, of_all_kinds: bool) -> impl Iterator<Item = &str> {
        let kinds = self.detailed().flat_map(|own| &own.asked);
        kinds
            .filter(move |(kind, _)| of_all_kinds || self.is_answered(**kind))
            .flat_map(|(_, asked)| asked.iter().map(String::as_str))
    }

    /// Why cases were skipped.
    pub fn skips(&self) -> Tallies<'a> {
        Tallies::merged(self.detailed().map(|own| &own.skips))
    }

    /// The cases that got neither a value nor a reason. Gaps in a kind that has values come first.
    pub fn uncovered(&self) -> Listing {
        let kinds = self.detailed().flat_map(|own| {
            own.uncovered.iter().map(|(kind, cases)| (!own.answered.contains(kind), cases))
        });
        let mut kinds: Vec<_> = kinds.collect();
        kinds.sort_by_key(|(is_unanswered, _)| *is_unanswered);
        Listing {
            first: kinds.iter().flat_map(|(_, cases)| cases.first.iter().cloned()).collect(),
            total: kinds.iter().map(|(_, cases)| cases.total).sum(),
        }
    }
}
