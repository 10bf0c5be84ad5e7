//! The figures of a check, which every format shows. They are gathered a case at a time, in bounded memory.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};

use super::accuracy::Accuracies;
use super::card::{Card, Commands, Failure};
use super::coverage::Coverage;
use super::findings::{Brief, Finding, Findings};
use super::heat::HeatMaps;
use super::tally::{Counts, KEPT, Listing, Tallies, no_cases};
use super::wording::counted;
use super::{Scope, Standard};
use crate::check::{Change, Entry, FitAccuracy, Judged, Problems};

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
    pub(super) coverage: Coverage<'a>,
    pub(super) notes: Listing,
    pub(super) worse: Listing,
    pub(super) better: Listing,
    /// Wrong values that the baseline sets no bound.
    unbounded: usize,
    /// Values that pass by too short a golden, and the shortest of those goldens.
    coarse: (usize, Option<(u32, &'a str)>),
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
            coverage: Coverage::default(),
            notes: Listing::default(),
            worse: Listing::default(),
            better: Listing::default(),
            unbounded: 0,
            coarse: (0, None),
        }
    }

    fn room(&self) -> usize {
        self.shown.max(KEPT)
    }

    /// Takes in the next case.
    pub fn add(&mut self, judged: &Judged<'a>) {
        let (Entry { name, golden, case }, room) = (&judged.entry, self.room());
        for counts in [&mut self.counts, self.suites.entry(&golden.suite).or_insert_with(no_cases)]
        {
            *counts.entry(judged.status).or_default() += 1;
        }
        self.red_cases += usize::from(self.scope.is_red(judged));
        self.values_asked += case.values.len();
        self.coverage.add(judged, room);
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
        self.findings.add(None, &Failure::lost(change), || Card::of_lost(change).into());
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
            self.findings.add(Some(judged.entry.case.family()), failure, || Rc::clone(&card));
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
        lines.splice(2..2, self.coverage.left_out().map(|line| ("left out", line)));
        lines.extend(self.cautions().into_iter().map(|caution| ("caution", caution)));
        lines
    }

    /// The quantities for which no value was ever given: of all kinds, or of those that have some value.
    pub(super) fn never_covered(&self, of_all_kinds: bool) -> IndexSet<&str> {
        let covered: BTreeSet<_> = self.by_quantity.rows().map(|row| &*row.quantity).collect();
        self.coverage.asked(of_all_kinds).filter(|name| !covered.contains(name)).collect()
    }

    /// A finding in brief, which names its family if the report speaks of several.
    pub(super) fn brief<'f>(&self, finding: &'f Finding) -> Brief<'f> {
        finding.brief(self.coverage.is_mixed())
    }

    /// Those that a baseline accepts or those that it does not, the most urgent first.
    pub(super) fn briefs(&self, accepted: bool) -> Vec<Brief<'_>> {
        self.findings.sorted(accepted).into_iter().map(|finding| self.brief(finding)).collect()
    }
}
