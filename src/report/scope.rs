//! What a check covered, and how strictly.

use serde::Serialize;

use crate::check::Judged;

/// What decides whether a failure turns the check red.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Standard {
    /// Every one does.
    Tolerance,
    /// Only a change for the worse since this baseline does.
    Baseline(String),
    /// None does, as they are being written to this baseline.
    Recording(String),
}

/// The question that a check put.
#[derive(Debug, Serialize)]
pub struct Scope {
    /// The files and folders given. With none, it is the built-in corpus.
    pub goldens: Vec<String>,
    pub filters: Vec<String>,
    pub tags: Vec<String>,
    pub families: Vec<String>,
    /// The cases selected, and all those of the goldens.
    pub selected: usize,
    pub total: usize,
    /// Tells of the cases that could not be read, which neither count includes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub passed_over: Option<String>,
    /// The tolerances in force, in words.
    pub tolerance: String,
    pub require_all: bool,
    /// Whether that spares a family beside the logit that is not attempted.
    #[serde(skip)]
    pub has_optional_families: bool,
    pub standard: Standard,
}

impl Scope {
    /// Whether this case turns the check red.
    pub(super) fn is_red(&self, case: &Judged) -> bool {
        match self.standard {
            Standard::Tolerance => case.status.is_failure(),
            _ => !case.changes.worse.is_empty(),
        }
    }

    pub(super) fn has_baseline(&self) -> bool {
        self.standard != Standard::Tolerance
    }

    /// Labelled lines for the head of a report.
    pub(super) fn lines(&self) -> Vec<(&'static str, String)> {
        let goldens = if self.goldens.is_empty() {
            "the built-in corpus".to_owned()
        } else {
            self.goldens.join(", ")
        };
        let wishes = [("filter", &self.filters), ("tag", &self.tags), ("family", &self.families)]
            .into_iter();
        let wishes = wishes.filter(|(_, wishes)| !wishes.is_empty());
        let wishes: Vec<_> =
            wishes.map(|(sort, wishes)| format!("{sort} {}", wishes.join(" or "))).collect();
        let mut cases = match &wishes[..] {
            [] => format!("all {}", self.total),
            _ => format!("{} of {}, by {}", self.selected, self.total, wishes.join(" and ")),
        };
        if self.require_all {
            cases += "; every value is required";
            if self.has_optional_families {
                cases += ", in binomial-logit and in any family that is attempted";
            }
        }
        cases.extend(self.passed_over.iter().map(|notice| format!("; {notice}")));
        let baseline = match &self.standard {
            Standard::Tolerance => "none, so every failure counts".to_owned(),
            Standard::Baseline(file) => format!("{file}, so only a change for the worse counts"),
            Standard::Recording(file) => {
                format!("recording to {file}, so every failure is accepted")
            }
        };
        vec![
            ("goldens", goldens),
            ("cases", cases),
            ("tolerance", self.tolerance.clone()),
            ("baseline", baseline),
        ]
    }
}
