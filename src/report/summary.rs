//! The figures of a check, which every format shows. They are gathered a case at a time, in bounded memory.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::accuracy::Accuracies;
use super::card::{Card, Commands, Failure};
use super::findings::Findings;
use super::heat::HeatMaps;
use super::wording::counted;
use super::{Scope, Standard};
use crate::catalogue::pattern;
use crate::check::{Change, Entry, FitAccuracy, Judged, Problems, Status};
use crate::golden::Kind;

/// How many entries a list keeps, unless more are to be shown.
pub(super) const KEPT: usize = 1_000;

/// Cases by status.
pub(super) type Counts = BTreeMap<Status, usize>;

/// The first entries of a list, and the length of all of it.
#[derive(Default)]
pub(super) struct Listing {
    pub first: Vec<String>,
    pub total: usize,
}

impl Listing {
    fn push(&mut self, room: usize, entry: impl FnOnce() -> String) {
        self.total += 1;
        if self.first.len() < room {
            self.first.push(entry());
        }
    }
}

/// How many cases have something in common, and the first of them.
#[derive(Serialize)]
pub(super) struct Tally<'a> {
    pub what: String,
    pub cases: usize,
    pub example: &'a str,
}

#[derive(Default)]
pub(super) struct Tallies<'a>(IndexMap<String, Tally<'a>>);

impl<'a> Tallies<'a> {
    fn add(&mut self, what: &str, example: &'a str) {
        let what =
            if self.0.len() < KEPT || self.0.contains_key(what) { what } else { "other reasons" };
        let tally = self.0.entry(what.to_owned());
        tally.or_insert_with(|| Tally { what: what.to_owned(), cases: 0, example }).cases += 1;
    }

    pub fn commonest_first(&self) -> Vec<&Tally<'a>> {
        let mut tallies: Vec<_> = self.0.values().collect();
        tallies.sort_by_key(|tally| std::cmp::Reverse(tally.cases));
        tallies
    }
}

/// A check, ready to show once it has every case and the faults of the run.
pub struct Report<'a> {
    pub(super) implementation: String,
    pub(super) scope: Scope,
    pub(super) commands: &'a dyn Fn(&Entry) -> Commands,
    /// How many entries of each list to print.
    pub(super) shown: usize,
    pub problems: Problems,
    pub(super) counts: Counts,
    pub(super) suites: IndexMap<&'a str, Counts>,
    pub(super) red_cases: usize,
    values_asked: usize,
    pub(super) by_quantity: Accuracies<'a>,
    pub(super) by_suite: Accuracies<'a>,
    pub(super) findings: Findings,
    /// The passing case with the worst value.
    pub(super) closest_call: Option<((bool, bool, f64), Card)>,
    pub(super) heat: HeatMaps<'a>,
    /// The fits that are farthest off, in that order, and how many there are in all.
    pub(super) fits: (Vec<(&'a str, FitAccuracy)>, usize),
    pub(super) diagnoses: Tallies<'a>,
    pub(super) skips: Tallies<'a>,
    pub(super) notes: Listing,
    pub(super) worse: Listing,
    pub(super) better: Listing,
    /// Wrong values that the baseline sets no bound.
    unbounded: usize,
    /// Values that pass by too short a golden, and the shortest of those goldens.
    coarse: (usize, Option<(u32, &'a str)>),
    /// The quantities of each kind.
    asked: IndexMap<Kind, IndexSet<String>>,
    /// The kinds for which some value was given.
    answered: BTreeSet<Kind>,
    /// The cases that got neither a value nor a reason.
    uncovered: BTreeMap<Kind, Listing>,
}

impl<'a> Report<'a> {
    pub fn new(
        implementation: String,
        scope: Scope,
        shown: usize,
        commands: &'a dyn Fn(&Entry) -> Commands,
    ) -> Self {
        Self {
            implementation,
            scope,
            commands,
            shown,
            problems: Problems::default(),
            counts: no_cases(),
            suites: IndexMap::new(),
            red_cases: 0,
            values_asked: 0,
            by_quantity: Accuracies::default(),
            by_suite: Accuracies::default(),
            findings: Findings::new(shown.max(KEPT)),
            closest_call: None,
            heat: HeatMaps::default(),
            fits: (Vec::new(), 0),
            diagnoses: Tallies::default(),
            skips: Tallies::default(),
            notes: Listing::default(),
            worse: Listing::default(),
            better: Listing::default(),
            unbounded: 0,
            coarse: (0, None),
            asked: IndexMap::new(),
            answered: BTreeSet::new(),
            uncovered: BTreeMap::new(),
        }
    }

    fn room(&self) -> usize {
        self.shown.max(KEPT)
    }

    /// Takes in the next case.
    pub fn add(&mut self, judged: &Judged<'a>) {
        let (Entry { name, golden, .. }, room) = (&judged.entry, self.room());
        for counts in [&mut self.counts, self.suites.entry(&golden.suite).or_insert_with(no_cases)]
        {
            *counts.entry(judged.status).or_default() += 1;
        }
        self.red_cases += usize::from(self.scope.is_red(judged));
        self.add_coverage(judged);
        self.add_values(judged);
        self.add_failures(judged);
        self.heat.add(judged, &self.scope);
        if let Some(note) = judged.note() {
            self.notes.push(room, || format!("{name}: {note}"));
        }
        judged.changes.worse.iter().for_each(|change| self.worse.push(room, || change.to_string()));
        judged
            .changes
            .better
            .iter()
            .for_each(|change| self.better.push(room, || change.to_string()));
        self.unbounded += judged.changes.unbounded;
    }

    /// Takes in a case of the baseline that the goldens no longer have.
    pub fn add_lost(&mut self, change: &Change) {
        self.red_cases += 1;
        self.worse.push(self.room(), || change.to_string());
        self.findings.add(&Failure::lost(change), || Card::of_lost(change).into());
    }

    fn add_coverage(&mut self, judged: &Judged<'a>) {
        let (Entry { name, case, .. }, room) = (&judged.entry, self.room());
        self.values_asked += case.values.len();
        self.asked
            .entry(case.kind)
            .or_default()
            .extend(case.values.keys().map(|quantity| pattern(quantity).into()));
        match judged.status {
            Status::Skipped => self.skips.add(&judged.message, name),
            Status::NotCovered => {
                self.uncovered.entry(case.kind).or_default().push(room, || name.to_string())
            }
            Status::Pass | Status::Wrong => _ = self.answered.insert(case.kind),
            Status::Errored => {}
        }
    }

    fn add_values(&mut self, judged: &Judged<'a>) {
        let (Entry { name, golden, case }, room) = (&judged.entry, self.room());
        for value in &judged.values {
            self.by_quantity.add("", judged, value);
            self.by_suite.add(&golden.suite, judged, value);
            if value.coarse {
                let (count, shortest) = self.coarse;
                self.coarse = (count + 1, shortest.into_iter().chain([(case.digits, *name)]).min());
            }
        }
        if let Some(fit) = &judged.fit {
            let (fits, count) = &mut self.fits;
            // A NaN is the farthest off.
            let distance = |fit: &FitAccuracy| fit.implementation_error.unwrap_or(0.0).abs();
            let place = fits
                .partition_point(|(_, other)| distance(other).total_cmp(&distance(fit)).is_ge());
            fits.insert(place, (name, fit.clone()));
            fits.truncate(room);
            *count += 1;
        }
    }

    fn add_failures(&mut self, judged: &Judged<'a>) {
        let (failures, commands) = (Failure::all(judged, &self.scope), self.commands);
        let new_card = || Card::new(judged, &failures, commands(&judged.entry));
        let card = LazyCell::new(|| Rc::new(new_card()));
        for failure in &failures {
            self.findings.add(failure, || Rc::clone(&card));
        }
        let diagnoses: IndexSet<_> =
            judged.wrong().filter_map(|value| value.diagnosis.as_deref()).collect();
        diagnoses.into_iter().for_each(|what| self.diagnoses.add(what, judged.entry.name));
        if let Some(worst) = judged.worst().filter(|_| failures.is_empty())
            && self.closest_call.as_ref().is_none_or(|(badness, _)| worst.badness() > *badness)
        {
            self.closest_call = Some((worst.badness(), new_card()));
        }
    }

    /// Whether the check is green.
    pub fn passed(&self) -> bool {
        self.red_cases == 0 && self.problems.count == 0
    }

    /// PASS or FAIL, and the counts, on one line.
    pub(super) fn verdict(&self) -> String {
        let cases: Vec<_> = self
            .counts
            .iter()
            .map(|(status, count)| format!("{count} {}", status.name()))
            .collect();
        let mut verdict = format!(
            "{}. Cases: {}. Values: {} of {} compared, {} wrong.",
            if self.passed() { "PASS" } else { "FAIL" },
            cases.join(", "),
            self.by_quantity.rows().map(|row| row.compared).sum::<usize>(),
            self.values_asked,
            self.by_quantity.rows().map(|row| row.wrong).sum::<usize>(),
        );
        if matches!(self.scope.standard, Standard::Baseline(_)) {
            verdict += &format!(
                " Against the baseline: {} worse, {} better.",
                self.worse.total, self.better.total
            );
        }
        if self.problems.count > 0 {
            verdict += &format!(" Faults of the run: {}.", self.problems.count);
        }
        if self.scope.selected < self.scope.total {
            verdict +=
                &format!(" Selected: {} of {} cases.", self.scope.selected, self.scope.total);
        }
        if let cautions @ 1.. = self.cautions().len() {
            verdict += &format!(" Cautions: {cautions}.");
        }
        verdict
    }

    /// A run with faults records no baseline.
    pub(super) fn is_against_a_baseline(&self) -> bool {
        match self.scope.standard {
            Standard::Tolerance => false,
            Standard::Baseline(_) => true,
            Standard::Recording(_) => self.problems.count == 0,
        }
    }

    /// Where the check is weaker than it was asked to be.
    pub(super) fn cautions(&self) -> Vec<String> {
        let coarse = self.coarse.1.map(|(digits, case)| {
            let values = counted(self.coarse.0, "value");
            format!("{values} passed by a golden with too few digits for the tolerance; {case} has {digits}")
        });
        let unbounded = (self.unbounded > 0).then(|| {
            let values = counted(self.unbounded, "wrong value");
            format!("the baseline is of version 0.1, and would not see {values} get worse; record it again")
        });
        coarse.into_iter().chain(unbounded).collect()
    }

    /// Labelled lines that say what was checked, and how strictly.
    pub(super) fn head(&self) -> Vec<(&'static str, String)> {
        let mut lines = self.scope.lines();
        let unanswered = self.asked.keys().filter(|kind| !self.answered.contains(kind));
        let unanswered: Vec<_> = unanswered.map(|kind| kind.name()).collect();
        if !unanswered.is_empty() {
            lines.insert(
                2,
                ("left out", format!("no value for any case of {}", unanswered.join(", "))),
            );
        }
        lines.extend(self.cautions().into_iter().map(|caution| ("caution", caution)));
        lines
    }

    /// The quantities for which no value was ever given: of all kinds, or of those that have some value.
    pub(super) fn never_covered(&self, of_all_kinds: bool) -> IndexSet<&str> {
        let covered: BTreeSet<_> = self.by_quantity.rows().map(|row| &row.quantity).collect();
        let kinds =
            self.asked.iter().filter(|(kind, _)| of_all_kinds || self.answered.contains(kind));
        kinds
            .flat_map(|(_, asked)| asked)
            .filter(|name| !covered.contains(name))
            .map(String::as_str)
            .collect()
    }

    /// The names of the cases that got neither a value nor a reason. Gaps in a kind that has values come first.
    pub(super) fn uncovered(&self) -> impl Iterator<Item = String> {
        let mut kinds: Vec<_> = self.uncovered.iter().collect();
        kinds.sort_by_key(|(kind, _)| !self.answered.contains(kind));
        kinds.into_iter().flat_map(|(_, cases)| cases.first.iter().cloned())
    }
}

fn no_cases() -> Counts {
    Status::ALL.map(|status| (status, 0)).into()
}
