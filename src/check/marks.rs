//! What a baseline holds of one case, and what has changed since.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::drift::{Drift, Recorded, drift};
use super::quantity::is_rough;
use super::roots::{OtherRoot, ROOT};
use super::tolerance::{DOUBLE_DIGITS, show_digits};
use super::{Claim, Compared, Judged, Scientific, Status};
use crate::catalogue::split;
use crate::golden::Case;

/// Stands for the quantity in the row of a case that errored.
pub(super) const WHOLE_CASE: &str = "*";

pub(super) const LOST_COVERAGE: &str = "lost coverage";

/// The record of one value.
#[derive(Clone, Debug)]
pub(super) struct Mark {
    pub status: Status,
    /// Whole correct digits.
    pub digits: u32,
    /// The value, if it was wrong. Version 0.1 did not record it.
    pub value: Option<Claim>,
}

/// The marks of a case, by quantity.
pub(super) type Marks = BTreeMap<String, Mark>;

/// One difference from a baseline.
#[derive(Clone, Debug, Serialize)]
pub struct Change {
    /// The case's full name.
    pub case: String,
    /// The quantity, or `*` for the whole case.
    pub quantity: String,
    /// What happened.
    pub what: String,
    /// For a value that was wrong and still is, the common logarithm of its relative move.
    #[serde(skip)]
    pub moved: Option<f64>,
}

impl Change {
    /// Whether something that was recorded is no longer given.
    pub fn is_lost_coverage(&self) -> bool {
        self.what.starts_with(LOST_COVERAGE)
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}: {}", self.case, self.quantity, self.what)
    }
}

/// Differences from a baseline.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    /// New failures, lost digits and lost coverage.
    pub worse: Vec<Change>,
    /// Mended failures, gained digits and new coverage.
    pub better: Vec<Change>,
    /// How many wrong values are excused by a mark that sets them no bound: 0 digits, and no value.
    pub unbounded: usize,
}

/// The digits worth recording. A double's last three are rounding noise, and past eight an optimiser was lucky.
fn credit(case: &Case, digits: f64) -> u32 {
    let ceiling = match (digits > DOUBLE_DIGITS, case.kind.is_searched()) {
        (true, _) => digits,
        (false, true) => 8.0,
        (false, false) => 13.0,
    };
    digits.min(ceiling) as u32
}

/// What to record of a case. There is nothing for one that was skipped or not covered.
pub(super) fn marks_of(case: &Judged) -> Marks {
    if case.status == Status::Errored {
        let mark = Mark { status: Status::Errored, digits: 0, value: None };
        return [(WHOLE_CASE.to_owned(), mark)].into();
    }
    let mark = |value: &Compared| Mark {
        status: value.status,
        digits: credit(&case.entry.case, value.digits),
        value: (value.status == Status::Wrong).then(|| value.claim()),
    };
    let root = case
        .other_root
        .map(|root| (root.name(), Mark { status: Status::Pass, digits: 0, value: None }));
    case.values.iter().map(|value| (value.quantity.clone(), mark(value))).chain(root).collect()
}

impl Changes {
    /// What has changed in a case since these marks.
    pub(super) fn since(mut before: Marks, case: &Judged) -> Self {
        let mut changes = Self::default();
        let mut note = |drift: Drift, quantity: &str, what: String, moved| {
            let list = match drift {
                Drift::Better => &mut changes.better,
                Drift::Noise => return,
                Drift::Worse => &mut changes.worse,
            };
            list.push(Change {
                case: case.entry.name.to_owned(),
                quantity: quantity.to_owned(),
                what,
                moved,
            });
        };
        let was_covered = !before.is_empty();
        match (case.status, before.remove(WHOLE_CASE).is_some()) {
            (Status::Errored, true) => {}
            (Status::Errored, false) => {
                note(Drift::Worse, WHOLE_CASE, "new failure: errored".to_owned(), None);
            }
            (Status::Skipped | Status::NotCovered, _) if was_covered => {
                let what = format!("{LOST_COVERAGE}: now {}", case.status.name());
                note(Drift::Worse, WHOLE_CASE, what, None);
            }
            (Status::Pass, true) => {
                note(Drift::Better, WHOLE_CASE, "errored, now passes".to_owned(), None);
            }
            _ => {
                let recorded = before.keys().find(|name| split(name).0 == ROOT).cloned();
                before.retain(|name, _| Some(name) != recorded.as_ref());
                if was_covered && recorded != case.other_root.as_ref().map(OtherRoot::name) {
                    if case.other_root.and_then(|root| root.gain).is_some_and(|gain| gain < 0.0) {
                        note(
                            Drift::Worse,
                            "objective",
                            "new failure: now at a lower maximum".to_owned(),
                            None,
                        );
                    }
                    // What was recorded at another root excuses nothing, and measures nothing.
                    before.remove("tau_se");
                    before.values_mut().for_each(|mark| {
                        *mark = Mark { status: Status::Pass, digits: 0, value: None }
                    });
                }
                for value in &case.values {
                    let mark = before.remove(&value.quantity);
                    let is_blank = |mark: &Mark| {
                        mark.status == Status::Wrong && mark.digits == 0 && mark.value.is_none()
                    };
                    let is_unbounded =
                        value.status == Status::Wrong && mark.as_ref().is_some_and(is_blank);
                    changes.unbounded += usize::from(is_unbounded);
                    let was = mark.as_ref().and_then(|mark| mark.value.as_ref());
                    let moved = was.map(|was| (value.claimed() / was.to_f64() - 1.0).abs().log10());
                    let (drift, what) = change(&case.entry.case, mark, value);
                    note(drift, &value.quantity, what, moved.filter(|moved| moved.is_finite()));
                }
                for quantity in before.keys() {
                    note(Drift::Worse, quantity, format!("{LOST_COVERAGE}: no longer given"), None);
                }
            }
        }
        changes
    }
}

fn change(case: &Case, mark: Option<Mark>, value: &Compared) -> (Drift, String) {
    let (now, shown) = (value.digits, show_digits(value.digits));
    match (mark, value.status) {
        (Some(mark @ Mark { status: Status::Wrong, .. }), _) => since_wrong(case, &mark, value),
        // That includes a case that errored: a silently wrong value is worse than an error.
        (_, Status::Wrong) => {
            (Drift::Worse, format!("new failure: wrong, with {shown} correct digits"))
        }
        (None, _) => (Drift::Better, "newly covered".to_owned()),
        (Some(Mark { digits, .. }), _) => {
            let margin = if case.kind.is_searched() { 3 } else { 2 };
            if now + f64::from(margin) <= f64::from(digits) {
                (Drift::Worse, format!("lost digits: {digits} to {shown}"))
            } else if credit(case, now) > digits + margin {
                (Drift::Better, format!("gained digits: {digits} to {shown}"))
            } else {
                (Drift::Noise, String::new())
            }
        }
    }
}

fn since_wrong(case: &Case, mark: &Mark, value: &Compared) -> (Drift, String) {
    let reach = if is_rough(case, &value.quantity) {
        Scientific::new(5, -3)
    } else {
        Scientific::new(1, -4)
    };
    let recorded = mark.value.as_ref().map_or(Recorded::Digits(mark.digits), Recorded::Value);
    let (now, truth) = (value.claim(), value.expected.parse().unwrap_or_default());
    let drift = drift(&recorded, &now, &truth, &reach);
    // A looser tolerance lets a value pass that has in fact got worse.
    let mended = value.status == Status::Pass
        && (drift != Drift::Worse || mark.digits == 0 || credit(case, value.digits) > mark.digits);
    let verb = if drift == Drift::Worse { "lost" } else { "gained" };
    match &mark.value {
        _ if mended => (Drift::Better, "was wrong, now passes".to_owned()),
        Some(before) => (drift, format!("{verb} digits: was {}, now {}", before.text, now.text)),
        None => (drift, format!("{verb} digits: {} to {}", mark.digits, show_digits(value.digits))),
    }
}
