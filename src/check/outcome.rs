//! The verdict on each value, each case and the run.

use rayon::prelude::*;
use serde::Serialize;

use super::diagnosis::diagnose;
use super::fits::{FitAccuracy, Siblings};
use super::quantity::approximates;
use super::tolerance::{Agreement, Truth};
use super::{Answer, Answers, Changes, Claim, Corpus, Entry, Tolerance};
use crate::golden::Case;

/// What became of a case or a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Within the tolerance. For a case: every value that was given.
    Pass,
    /// Outside it.
    Wrong,
    /// An error, a crash, a hang or a broken reply.
    Errored,
    /// Declined, with a reason.
    Skipped,
    /// No value was given.
    NotCovered,
}

impl Status {
    /// Every status.
    pub const ALL: [Self; 5] =
        [Self::Pass, Self::Wrong, Self::Errored, Self::Skipped, Self::NotCovered];

    /// The word for people.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Wrong => "wrong",
            Self::Errored => "errored",
            Self::Skipped => "skipped",
            Self::NotCovered => "not covered",
        }
    }

    /// Whether it turns a check without a baseline red.
    pub fn is_failure(self) -> bool {
        matches!(self, Self::Wrong | Self::Errored)
    }
}

/// A value beside its golden.
#[derive(Clone, Debug, Serialize)]
pub struct Compared<'a> {
    /// Its name.
    pub quantity: &'a str,
    /// `Pass` or `Wrong`.
    pub status: Status,
    /// What the implementation gave.
    pub got: String,
    /// The golden value.
    pub expected: &'a str,
    /// Correct digits against the same method's true value: the implementation's error.
    pub digits: f64,
    /// Whether it has every digit of the golden, so that it may have more than `digits`.
    pub all_digits: bool,
    /// Whether it passes by a golden that has too few digits for the tolerance.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub coarse: bool,
    /// For an approximation, the digits that its true value shares with the exact one: the method's error.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method_digits: Option<f64>,
    /// What a wrong value is instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diagnosis: Option<String>,
}

/// A case with its verdict.
#[derive(Clone, Debug)]
pub struct Judged<'a> {
    /// The case.
    pub entry: &'a Entry<'a>,
    /// The verdict.
    pub status: Status,
    /// Why it errored or was skipped.
    pub message: String,
    /// The command's stderr, if it errored.
    pub stderr: String,
    /// The values that were given, in golden order.
    pub values: Vec<Compared<'a>>,
    /// For a fit whose estimates were all given.
    pub fit: Option<FitAccuracy>,
}

impl Compared<'_> {
    /// What the implementation gave, with all its digits.
    pub(super) fn claim(&self) -> Claim {
        Claim { text: self.got.clone(), finite: self.got.parse().ok() }
    }

    /// What the implementation gave, as a double.
    pub(super) fn claimed(&self) -> f64 {
        self.got.parse().unwrap_or(f64::NAN)
    }
}

impl<'a> Judged<'a> {
    /// The wrong values.
    pub fn wrong(&self) -> impl Iterator<Item = &Compared<'a>> {
        self.values.iter().filter(|value| value.status == Status::Wrong)
    }

    fn new(
        entry: &'a Entry<'a>,
        answer: Answer,
        tolerance: &Tolerance,
        siblings: &Siblings,
    ) -> Self {
        let bare = |status, message, stderr| Self {
            entry,
            status,
            message,
            stderr,
            values: Vec::new(),
            fit: None,
        };
        let claims = match answer {
            Answer::Values(claims) => claims,
            Answer::Skip(why) => return bare(Status::Skipped, why, String::new()),
            Answer::Error { message, stderr } => return bare(Status::Errored, message, stderr),
        };
        let siblings = siblings.of(entry);
        let given = entry
            .case
            .values
            .keys()
            .zip(claims)
            .filter_map(|(quantity, claim)| Some((quantity, claim?)));
        let mut values: Vec<_> = given
            .map(|(quantity, claim)| compare(entry.case, siblings, quantity, claim, tolerance))
            .collect();
        diagnose(entry.case, siblings, &mut values);
        let status = values.iter().map(|value| value.status).max().unwrap_or(Status::NotCovered);
        let fit = FitAccuracy::new(entry, siblings, &values);
        Self { values, fit, ..bare(status, String::new(), String::new()) }
    }
}

fn compare<'a>(
    case: &'a Case,
    siblings: &[&Case],
    quantity: &'a str,
    claim: Claim,
    tolerance: &Tolerance,
) -> Compared<'a> {
    let truth = Truth::of(case, quantity);
    // No claim can equal a golden value that is not a decimal.
    let Agreement { passes, digits, coarse } = (truth.as_ref())
        .map(|truth| tolerance.compare(case, quantity, truth, &claim))
        .unwrap_or_default();
    let exact = match Siblings::exact(case, siblings) {
        Some(exact) => Truth::of(exact, quantity),
        None => approximates(quantity).and_then(|exact| Truth::of(case, &exact)),
    };
    Compared {
        quantity,
        status: if passes { Status::Pass } else { Status::Wrong },
        expected: case.values[quantity].as_str(),
        digits,
        all_digits: digits >= f64::from(case.digits),
        coarse,
        method_digits: exact.zip(truth).map(|(exact, truth)| exact.shared_digits(&truth)),
        diagnosis: None,
        got: claim.text,
    }
}

/// A whole check.
#[derive(Clone, Debug)]
pub struct Outcome<'a> {
    /// Every selected case.
    pub cases: Vec<Judged<'a>>,
    /// Faults of the run itself. Any of them fails it.
    pub problems: Vec<String>,
    /// The differences from a baseline. With one, only these and `problems` decide the verdict.
    pub changes: Option<Changes>,
}

impl<'a> Outcome<'a> {
    /// Compares the answers with the corpus that they were collected for.
    pub fn judge(corpus: &'a Corpus<'a>, answers: Answers, tolerance: &Tolerance) -> Self {
        let siblings = Siblings::new(corpus);
        let pairs = corpus.entries.par_iter().zip(answers.by_case);
        let cases: Vec<_> =
            pairs.map(|(entry, answer)| Judged::new(entry, answer, tolerance, &siblings)).collect();
        let mut problems = answers.problems;
        if cases.iter().all(|case| case.values.is_empty()) {
            problems.push("no value was compared".to_owned());
        }
        Self { cases, problems, changes: None }
    }

    /// Makes it a fault to skip a case or leave out a value.
    pub fn require_all(&mut self) {
        for case in self.cases.iter().filter(|case| case.status != Status::Errored) {
            let mut given = case.values.iter().map(|value| value.quantity).peekable();
            let mut asked = case.entry.case.values.keys();
            if let Some(missing) =
                asked.find(|quantity| given.next_if_eq(&quantity.as_str()).is_none())
            {
                self.problems.push(format!(
                    "{} has no value for `{missing}`, and all are required",
                    case.entry.name
                ));
            }
        }
    }

    /// Whether the check is green.
    pub fn passed(&self) -> bool {
        let sound = match &self.changes {
            Some(changes) => changes.worse.is_empty(),
            None => !self.cases.iter().any(|case| case.status.is_failure()),
        };
        sound && self.problems.is_empty()
    }
}
