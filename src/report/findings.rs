//! Failures gathered by their likely cause, in the order in which to fix them.

use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::card::{Card, Failure};
use super::wording::{at_most, shorten};
use crate::golden::Family;

/// Errors with more different messages than this are gathered as one finding.
const MESSAGES_KEPT: usize = 50;

/// More quantities than this would bury the cause that follows them.
const PATTERNS_SHOWN: usize = 5;

/// One failure of a finding.
pub(super) struct Example {
    miss: f64,
    pub pattern: Option<String>,
    pub line: String,
    pub card: Rc<Card>,
}

/// The failures of a family that share a diagnosis or a message or, having none, a quantity.
pub(super) struct Finding {
    /// None, for a case that the goldens no longer have.
    family: Option<Family>,
    cause: Option<String>,
    patterns: IndexSet<String>,
    pub is_accepted: bool,
    pub failures: usize,
    /// The worst of them, worst first.
    pub examples: Vec<Example>,
}

/// A finding in brief.
#[derive(Serialize)]
pub(super) struct Brief<'a> {
    pub what: String,
    pub failures: usize,
    pub worst_case: &'a str,
    pub worst: &'a str,
    /// With no diagnosis, the note of the worst case is the best lead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<&'a str>,
}

impl Finding {
    pub fn brief(&self, names_family: bool) -> Brief<'_> {
        let patterns = at_most(PATTERNS_SHOWN, self.patterns.len(), self.patterns.iter().cloned());
        let cause = self.cause.as_deref().unwrap_or("wrong, for no known reason");
        let what = if patterns.is_empty() {
            cause.to_owned()
        } else {
            format!("{}: {cause}", patterns.join(", "))
        };
        let what = match self.family.filter(|_| names_family) {
            Some(family) => format!("{family}: {what}"),
            None => what,
        };
        let worst = &self.examples[0];
        let note = worst.card.purpose.as_deref().filter(|_| self.cause.is_none());
        Brief {
            what,
            note,
            failures: self.failures,
            worst_case: &worst.card.case,
            worst: &worst.line,
        }
    }

    /// A value with no right digit and no explanation comes before anything that has one.
    fn urgency(&self) -> (bool, f64) {
        let miss = self.examples[0].miss;
        (self.cause.is_none() && miss > -1.0, miss)
    }
}

pub(super) struct Findings {
    /// By whether they are accepted, by family, and by cause or else by quantity.
    by_cause: IndexMap<(bool, Option<Family>, String), Finding>,
    messages: usize,
    /// How many examples each finding keeps.
    depth: usize,
}

impl Findings {
    pub fn new(depth: usize) -> Self {
        Self { by_cause: IndexMap::new(), messages: 0, depth: depth.max(1) }
    }

    /// `card` is called only if the failure is among the worst of its finding.
    pub fn add(
        &mut self,
        family: Option<Family>,
        failure: &Failure,
        card: impl FnOnce() -> Rc<Card>,
    ) {
        let Failure { is_accepted, miss, .. } = *failure;
        let mut cause = failure.cause.map(str::to_owned);
        if failure.is_error() {
            let first_line =
                failure.cause.and_then(|message| message.lines().next()).unwrap_or_default();
            let message = format!("errored: {}", shorten(first_line, 120));
            let is_known = self.by_cause.contains_key(&(is_accepted, family, message.clone()));
            self.messages += usize::from(!is_known);
            let has_room = is_known || self.messages <= MESSAGES_KEPT;
            cause = Some(if has_room { message } else { "errored, in other ways".to_owned() });
        }
        let key = cause.as_ref().or(failure.pattern.as_ref()).cloned().unwrap_or_default();
        let finding = self.by_cause.entry((is_accepted, family, key)).or_insert_with(|| Finding {
            family,
            cause,
            patterns: IndexSet::new(),
            is_accepted,
            failures: 0,
            examples: Vec::new(),
        });
        finding.failures += 1;
        finding.patterns.extend(failure.pattern.clone());
        let place = finding.examples.partition_point(|example| example.miss >= miss);
        if place < self.depth {
            let example = Example {
                miss,
                pattern: failure.pattern.clone(),
                line: failure.line(),
                card: card(),
            };
            finding.examples.truncate(self.depth - 1);
            finding.examples.insert(place, example);
        }
    }

    /// Those that a baseline accepts or those that it does not, the most urgent first.
    pub fn sorted(&self, accepted: bool) -> Vec<&Finding> {
        let mut findings: Vec<_> =
            self.by_cause.values().filter(|finding| finding.is_accepted == accepted).collect();
        findings.sort_by(|a, b| {
            b.urgency().partial_cmp(&a.urgency()).unwrap_or(std::cmp::Ordering::Equal)
        });
        findings
    }

    /// The worst example of each finding, then the second worst of each, and so on, so that none crowds out another.
    pub fn examples(&self, accepted: bool) -> impl Iterator<Item = (&Finding, &Example)> {
        let findings = self.sorted(accepted);
        let deepest = findings.iter().map(|finding| finding.examples.len()).max().unwrap_or(0);
        (0..deepest).flat_map(move |rank| {
            findings
                .clone()
                .into_iter()
                .filter_map(move |finding| Some((finding, finding.examples.get(rank)?)))
        })
    }
}
