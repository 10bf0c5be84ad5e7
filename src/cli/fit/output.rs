//! The methods side by side, for people and for programs.

use std::fmt::Write;

use indexmap::{IndexMap, IndexSet};

use super::super::common::table;
use super::{Comparison, Outcome};
use crate::glmm::Proof;
use crate::golden::{Family, Field, Fields, Number};
use crate::report::counted;
use crate::suite;

/// What stands where a method has no such value.
const GAP: &str = "-";

/// Distances are a diagnosis, and three decimals are plenty for that.
fn distance_text(distance: f64) -> String {
    format!("{:.3}", (distance * 1e3).round() / 1e3 + 0.0)
}

impl Comparison<'_> {
    pub fn to_table(&self) -> String {
        let (rows, groups) = (
            counted(self.design.rows().len(), "row"),
            counted(self.design.groups().len(), "group"),
        );
        let mut text = format!("{}\n", self.args.formula.trim());
        if self.args.family != Family::default() {
            let _ = write!(text, "{}, ", self.args.family);
        }
        let _ = write!(text, "{rows} in {groups}");
        for (count, why) in
            [(self.dropped_missing, "a missing value"), (self.dropped_without_trials, "no trials")]
        {
            if count > 0 {
                let _ = write!(text, "; dropped {} with {why}", counted(count, "row"));
            }
        }
        let _ = write!(text, "\n\n{}", self.estimates());
        if self.outcomes.iter().any(|outcome| !outcome.distances.is_empty()) {
            let _ = write!(
                text,
                "\nDistance from the exact estimate, in its standard errors:\n{}",
                self.distances()
            );
        }
        match self.once_each(Outcome::notes) {
            notes if notes.is_empty() => text,
            notes => format!("{text}\n{}\n", notes.join("\n")),
        }
    }

    /// Each distinct message, behind the methods that give it.
    pub fn once_each(&self, messages: impl Fn(&Outcome) -> Vec<String>) -> Vec<String> {
        let mut methods = IndexMap::<_, Vec<_>>::new();
        for outcome in &self.outcomes {
            for message in messages(outcome) {
                methods.entry(message).or_default().push(outcome.method.to_string());
            }
        }
        methods
            .iter()
            .map(|(message, methods)| format!("{}: {message}", methods.join(", ")))
            .collect()
    }

    fn estimates(&self) -> String {
        let proofs = self.outcomes.iter().filter_map(|outcome| outcome.proof.as_ref().ok());
        let names: IndexSet<_> =
            proofs.flat_map(|proof| &proof.values).map(|(name, _)| name).collect();
        // Methods differ in their quantities, and the likelihoods read best at the foot.
        let (foot, head): (Vec<_>, Vec<_>) = names
            .into_iter()
            .partition(|name| ["log_likelihood", "objective"].contains(&name.as_str()));
        let all: Vec<_> = self.outcomes.iter().collect();
        let values = head.into_iter().chain(foot).map(|name| {
            row(name, &all, |outcome| Some(outcome.proof.as_ref().ok()?.get(name)?.to_string()))
        });
        let status = row("status", &all, |outcome| match &outcome.proof {
            Ok(proof) => proof
                .facts
                .iter()
                .find(|(name, _)| *name == "status")
                .map(|(_, fact)| fact.to_string()),
            Err(_) => Some("no estimate".into()),
        });
        table([header(&all)].into_iter().chain(values).chain([status]))
    }

    fn distances(&self) -> String {
        let compared: Vec<_> =
            self.outcomes.iter().filter(|outcome| !outcome.distances.is_empty()).collect();
        let names: IndexSet<_> =
            compared.iter().flat_map(|outcome| outcome.distances.keys()).collect();
        let rows = names.into_iter().map(|name| {
            row(name, &compared, |outcome| outcome.distances.get(name).copied().map(distance_text))
        });
        table([header(&compared)].into_iter().chain(rows))
    }

    pub fn to_fields(&self) -> Fields {
        let count = |count: usize| Field::Count(count as u64);
        Fields::from_iter([
            ("data", Field::Text(self.args.data.display().to_string())),
            ("formula", Field::Text(self.args.formula.clone())),
            ("family", Field::Text(self.args.family.to_string())),
            ("digits", Field::Count(self.args.digits.get().into())),
            ("rows", count(self.design.rows().len())),
            ("groups", count(self.design.groups().len())),
            ("dropped_rows", count(self.dropped_missing + self.dropped_without_trials)),
            (
                "methods",
                Field::Map(
                    self.outcomes
                        .iter()
                        .map(|outcome| (outcome.method.to_string(), outcome.to_field()))
                        .collect(),
                ),
            ),
        ])
    }
}

fn header(outcomes: &[&Outcome]) -> Vec<String> {
    row("", outcomes, |outcome| Some(outcome.method.to_string()))
}

/// A space stands in for the sign of a positive number, so that the digits of a column line up.
fn row(
    name: &str,
    outcomes: &[&Outcome],
    cell: impl Fn(&Outcome) -> Option<String>,
) -> Vec<String> {
    let cells = outcomes.iter().map(|outcome| match cell(outcome) {
        Some(text) if text.starts_with('-') => text,
        text => format!(" {}", text.as_deref().unwrap_or(GAP)),
    });
    [name.to_owned()].into_iter().chain(cells).collect()
}

impl Outcome {
    fn notes(&self) -> Vec<String> {
        match &self.proof {
            Err(cause) => vec![cause.to_string()],
            Ok(Proof { remarks, negligible, .. }) => {
                let negligible =
                    negligible.iter().map(|name| format!("{name} is negligible, and shown as 0"));
                remarks.iter().cloned().chain(negligible).collect()
            }
        }
    }

    fn to_field(&self) -> Field {
        let texts =
            |texts: &[String]| Field::List(texts.iter().cloned().map(Field::Text).collect());
        let distances = self.distances.iter().map(|(name, &distance)| {
            (name.clone(), Field::Number(Number::of(&distance_text(distance))))
        });
        Field::Map(match &self.proof {
            Err(cause) => Fields::from_iter([("error", Field::Text(cause.to_string()))]),
            Ok(proof) => Fields::from_iter([
                ("facts", Field::Map(suite::facts(proof.facts.clone()))),
                (
                    "values",
                    Field::Map(
                        proof
                            .values
                            .iter()
                            .map(|(name, value)| (name.clone(), Field::Number(Number::of(value))))
                            .collect(),
                    ),
                ),
                ("negligible", texts(&proof.negligible)),
                ("distance_in_standard_errors", Field::Map(distances.collect())),
                ("remarks", texts(&proof.remarks)),
            ]),
        })
    }
}
