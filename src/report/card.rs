//! One case as a report shows it: its input, what went wrong and how to see it again.

use std::collections::HashMap;

use serde::Serialize;

use super::Scope;
use super::wording::{at_most, shorten};
use crate::catalogue::pattern;
use crate::check::{Change, Compared, Judged, Status, show_digits};

/// The failures shown for one case.
const FAILURES_SHOWN: usize = 6;

const MOVED: &str = "was wrong already, and has moved";

/// The shell commands that belong to a case.
#[derive(Serialize)]
pub struct Commands {
    /// Checks this case alone.
    pub reproduce: String,
    /// Computes its true values.
    pub truth: Option<String>,
}

/// A wrong value, an error, or a loss since the baseline.
pub(super) struct Failure<'a> {
    /// The pattern of its quantity, unless it is of the whole case.
    pub pattern: Option<String>,
    /// What it has in common with others. There is none for a wrong value with no diagnosis.
    pub cause: Option<&'a str>,
    /// Whether the baseline excuses it.
    pub is_accepted: bool,
    /// As [`Compared::miss`], or for a value that has moved, by how much. What has no value counts as 100% off.
    pub miss: f64,
    value: Option<&'a Compared>,
    change: Option<&'a Change>,
}

impl<'a> Failure<'a> {
    /// The failures of a case: those that count first, and then the worst.
    pub fn all(case: &'a Judged, scope: &Scope) -> Vec<Self> {
        let mut worse: HashMap<_, _> =
            case.changes.worse.iter().map(|change| (change.quantity.as_str(), change)).collect();
        let mut failures = Vec::new();
        let mut add = |pattern, cause, value: Option<&'a Compared>, change: Option<&'a Change>| {
            let is_accepted = scope.has_baseline() && change.is_none();
            let miss = change
                .and_then(|change| change.moved)
                .or(value.map(|value| value.miss))
                .unwrap_or(0.0);
            failures.push(Self { pattern, cause, is_accepted, miss, value, change });
        };
        for value in &case.values {
            let cause = match (value.status, worse.remove(&*value.quantity)) {
                // Its diagnosis is of the fault that the baseline accepts, not of the new one.
                (Status::Wrong, Some(change)) if change.moved.is_some() => {
                    (Some(MOVED), Some(change))
                }
                (Status::Wrong, change) => (value.diagnosis.as_deref(), change),
                (_, Some(change)) => (Some("within the tolerance, but lost digits"), Some(change)),
                (_, None) => continue,
            };
            add(Some(pattern(&value.quantity).into()), cause.0, Some(value), cause.1);
        }
        if case.status == Status::Errored {
            add(
                None,
                Some(case.message.trim()),
                None,
                worse.drain().next().map(|(_, change)| change),
            );
        }
        for change in
            case.changes.worse.iter().filter(|change| worse.contains_key(&*change.quantity))
        {
            failures.push(Self::lost(change));
        }
        failures.sort_by(|a, b| a.is_accepted.cmp(&b.is_accepted).then(b.miss.total_cmp(&a.miss)));
        failures
    }

    /// A value or a case that the baseline has and the run has not.
    pub fn lost(change: &'a Change) -> Self {
        let (cause, change) = (Some("lost coverage"), Some(change));
        Self { pattern: None, cause, is_accepted: false, miss: 0.0, value: None, change }
    }

    /// Whether it is the error of a case.
    pub fn is_error(&self) -> bool {
        self.value.is_none() && self.change.is_none_or(|change| !change.is_lost_coverage())
    }

    /// On one line.
    pub fn line(&self) -> String {
        let what = match (self.value, self.change) {
            (Some(value), _) => show_value(value),
            (None, Some(change)) if !self.is_error() => {
                return format!("{}: {}", change.quantity, change.what);
            }
            (None, _) => format!("errored: {}", self.cause.unwrap_or_default()),
        };
        match self.change {
            Some(change) => format!("{what} [{}]", shorten(&change.what, 100)),
            None if self.is_accepted => format!("{what} [accepted by the baseline]"),
            None => what,
        }
    }
}

/// A value beside its golden, on one line.
pub(super) fn show_value(value: &Compared) -> String {
    // Enough of each to show where they part.
    let length = (value.digits as usize + 10).clamp(24, 60);
    let (got, expected) = (shorten(&value.got, length), shorten(&value.expected, length));
    let size = match value.miss {
        miss @ 0.5..6.0 => format!("{:.0}-fold off", 10_f64.powf(miss)),
        miss @ 6.0..f64::INFINITY => format!("1e{miss:.0}-fold off"),
        _ => format!("{} digits", show_digits(value.digits)),
    };
    let diagnosis = value.diagnosis.as_ref().map_or(String::new(), |words| format!(": {words}"));
    format!("{} is {got}, true {expected} ({size}){diagnosis}", value.quantity)
}

/// What a report keeps of a case that it may show.
#[derive(Serialize)]
pub(super) struct Card {
    pub case: String,
    /// What the case is there to catch.
    pub purpose: Option<String>,
    /// Its definition, notes, failures and stderr.
    lines: Vec<String>,
    commands: Option<Commands>,
}

impl Card {
    /// A case that has no failure shows its worst value.
    pub fn new(judged: &Judged, failures: &[Failure], mut commands: Commands) -> Self {
        let case = &judged.entry.case;
        let given = case
            .given
            .iter()
            .map(|(key, field)| format!("{key}={}", shorten(&field.to_string(), 80)));
        let mut lines = vec![format!("{}: {}", case.kind, given.collect::<Vec<_>>().join(", "))];
        lines.extend(
            case.note.iter().chain(&judged.note()).map(|note| format!("note: {}", note.trim())),
        );
        lines.extend(at_most(FAILURES_SHOWN, failures.len(), failures.iter().map(Failure::line)));
        lines.extend(judged.worst().filter(|_| failures.is_empty()).map(show_value));
        if judged.status == Status::Skipped {
            lines.push(format!("skipped: {}", judged.message.trim()));
        }
        lines.extend(judged.stderr.lines().map(|line| format!("stderr: {line}")));
        commands.truth.take_if(|command| command.len() >= 300);
        Self {
            case: judged.entry.name.to_owned(),
            purpose: case.note.clone(),
            lines,
            commands: Some(commands),
        }
    }

    /// A case of the baseline that the goldens no longer have.
    pub fn of_lost(change: &Change) -> Self {
        Self {
            case: change.case.clone(),
            purpose: None,
            lines: vec![change.what.clone()],
            commands: None,
        }
    }

    pub fn text(&self) -> String {
        let commands = self.commands.iter().flat_map(|Commands { reproduce, truth }| {
            [format!("reproduce: {reproduce}")]
                .into_iter()
                .chain(truth.iter().map(|truth| format!("true values: {truth}")))
        });
        let lines = self.lines.iter().cloned().chain(commands);
        lines.fold(self.case.clone(), |text, line| text + "\n  " + &line.replace('\n', "\n  "))
    }
}
