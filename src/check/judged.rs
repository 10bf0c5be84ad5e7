//! The verdict on each value and each case.

use serde::Serialize;

use super::diagnosis::diagnose;
use super::fits::FitAccuracy;
use super::quantity::approximates;
use super::roots::{self, OtherRoot};
use super::siblings::Siblings;
use super::tolerance::{Agreement, Truth};
use super::{Answer, Changes, Claim, Claims, Entry, Tolerance};
use crate::golden::Case;
use crate::input::Error;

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

    /// Whether the implementation tried the case.
    pub fn is_attempt(self) -> bool {
        self <= Self::Errored
    }

    /// Whether it turns a check without a baseline red.
    pub fn is_failure(self) -> bool {
        matches!(self, Self::Wrong | Self::Errored)
    }
}

/// A value beside its golden.
#[derive(Clone, Debug, Serialize)]
pub struct Compared {
    /// Its name.
    pub quantity: String,
    /// `Pass` or `Wrong`.
    pub status: Status,
    /// What the implementation gave.
    pub got: String,
    /// The golden value.
    pub expected: String,
    /// Correct digits against the same method's true value: the implementation's error.
    pub digits: f64,
    /// The common logarithm of how far off it is, which goes on where `digits` stops: 2.3 for 200 times
    /// too large or too small, and infinite for NaN.
    #[serde(skip)]
    pub miss: f64,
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
    /// The case that it was judged against.
    pub entry: Entry<'a>,
    /// The verdict.
    pub status: Status,
    /// Why it errored or was skipped.
    pub message: String,
    /// The command's stderr, if it errored.
    pub stderr: String,
    /// The values that were given, in golden order.
    pub values: Vec<Compared>,
    /// For a fit whose estimates were all given.
    pub fit: Option<FitAccuracy>,
    /// The root that it was judged against, if not the golden's. Every report says so.
    pub other_root: Option<OtherRoot>,
    /// Its differences from the baseline, if there is one.
    pub changes: Changes,
}

impl Compared {
    /// Orders values from good to bad. One that is right to all of a golden's few digits is not bad.
    pub fn badness(&self) -> (bool, bool, f64) {
        (self.status == Status::Wrong, !self.all_digits, self.miss)
    }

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
    /// One line on how it was judged, if not against the golden's own values.
    pub fn note(&self) -> Option<String> {
        self.other_root.as_ref().map(OtherRoot::to_string)
    }

    /// The wrong values.
    pub fn wrong(&self) -> impl Iterator<Item = &Compared> {
        self.values.iter().filter(|value| value.status == Status::Wrong)
    }

    /// The value that is farthest off.
    pub fn worst(&self) -> Option<&Compared> {
        self.values
            .iter()
            .reduce(|worst, value| if value.badness() > worst.badness() { value } else { worst })
    }

    pub(super) fn new(
        entry: Entry<'a>,
        answer: Answer,
        tolerance: &Tolerance,
        siblings: &Siblings<'a>,
    ) -> Result<Self, Error> {
        Ok(match answer {
            Answer::Values(claims) if claims.is_empty() => Self::bare(entry, Status::NotCovered),
            Answer::Values(claims) => {
                let siblings = siblings.of(&entry)?;
                let siblings: Vec<_> = siblings.iter().collect();
                let values = compare_all(&entry.case, &siblings, &claims, tolerance);
                match roots::beside(&entry, &values) {
                    None => Self::of_values(entry, values, &siblings),
                    Some((case, root)) => {
                        let values = compare_all(&case, &siblings, &claims, tolerance);
                        let judged = Self::of_values(Entry { case, ..entry }, values, &siblings);
                        Self { other_root: Some(root), ..judged }
                    }
                }
            }
            Answer::Skip(message) => Self { message, ..Self::bare(entry, Status::Skipped) },
            Answer::Error { message, stderr } => {
                Self { message, stderr, ..Self::bare(entry, Status::Errored) }
            }
        })
    }

    /// Reports and baselines take the true values from the result alone, so `entry.case` may be a
    /// substitute for the golden's.
    fn of_values(entry: Entry<'a>, mut values: Vec<Compared>, siblings: &[&Case]) -> Self {
        diagnose(&entry, siblings, &mut values);
        let status = values.iter().map(|value| value.status).max().unwrap_or(Status::NotCovered);
        let fit = FitAccuracy::new(&entry, siblings, &values);
        Self { values, fit, ..Self::bare(entry, status) }
    }

    fn bare(entry: Entry<'a>, status: Status) -> Self {
        Self {
            entry,
            status,
            message: String::new(),
            stderr: String::new(),
            values: Vec::new(),
            fit: None,
            other_root: None,
            changes: Changes::default(),
        }
    }
}

fn compare_all(
    case: &Case,
    siblings: &[&Case],
    claims: &Claims,
    tolerance: &Tolerance,
) -> Vec<Compared> {
    let given = case.values.keys().filter_map(|quantity| claims.get_key_value(quantity));
    given.map(|(quantity, claim)| compare(case, siblings, quantity, claim, tolerance)).collect()
}

fn compare(
    case: &Case,
    siblings: &[&Case],
    quantity: &str,
    claim: &Claim,
    tolerance: &Tolerance,
) -> Compared {
    let truth = Truth::of(case, quantity);
    // No claim can equal a golden value that is not a decimal.
    let Agreement { passes, digits, coarse } = (truth.as_ref())
        .map(|truth| tolerance.compare(case, quantity, truth, claim))
        .unwrap_or_default();
    let exact = match Siblings::exact(case, siblings) {
        Some(exact) => Truth::of(exact, quantity),
        None => approximates(case, quantity).and_then(|exact| Truth::of(case, &exact)),
    };
    let miss = match (truth.as_ref(), &claim.finite) {
        _ if passes => -digits,
        (Some(truth), Some(value)) => truth.miss(value),
        _ => f64::INFINITY,
    };
    Compared {
        quantity: quantity.to_owned(),
        status: if passes { Status::Pass } else { Status::Wrong },
        expected: case.values[quantity].to_string(),
        digits,
        miss,
        all_digits: digits >= f64::from(case.digits),
        coarse,
        method_digits: exact.zip(truth).map(|(exact, truth)| exact.shared_digits(&truth)),
        diagnosis: None,
        got: claim.text.clone(),
    }
}
