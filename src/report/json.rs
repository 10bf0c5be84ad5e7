//! The report as one JSON object: the summary, and every case.

use std::io::{self, Write};

use indexmap::IndexMap;
use serde::ser::{Error as _, SerializeMap, SerializeSeq};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::{Commands, Report};
use crate::check::{Change, Compared, FitAccuracy, Judged, Status};
use crate::golden::{Fields, Kind};
use crate::input::Error;
use crate::shelf::{Shelf, Slot};

/// A list that waits on a shelf, as it may be too long to hold.
#[derive(Default)]
struct List {
    shelf: Shelf,
    parts: Vec<Slot>,
}

impl List {
    fn extend(&mut self, items: &[impl Serialize]) -> Result<(), Error> {
        if !items.is_empty() {
            self.parts.push(self.shelf.put_json(&items)?);
        }
        Ok(())
    }
}

impl Serialize for List {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        for part in &self.parts {
            let items: Vec<Box<RawValue>> = self.shelf.get_json(*part).map_err(S::Error::custom)?;
            items.iter().try_for_each(|item| list.serialize_element(item))?;
        }
        list.end()
    }
}

#[derive(Serialize)]
struct Case<'a> {
    case: &'a str,
    kind: Kind,
    family: &'static str,
    tags: &'a [String],
    given: &'a Fields,
    status: Status,
    #[serde(skip_serializing_if = "str::is_empty")]
    message: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    stderr: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    values: &'a [Compared],
    #[serde(skip_serializing_if = "Option::is_none")]
    fit: Option<&'a FitAccuracy>,
    #[serde(flatten)]
    commands: Option<Commands>,
}

#[derive(Default, Serialize)]
struct Changes {
    worse: List,
    better: List,
}

/// What the JSON holds beyond the summary.
#[derive(Default)]
pub struct Json {
    cases: List,
    changes: Changes,
}

impl Json {
    /// Takes in the next case.
    pub fn add(&mut self, report: &Report, judged: &Judged) -> Result<(), Error> {
        let entry = &judged.entry;
        self.changes.worse.extend(&judged.changes.worse)?;
        self.changes.better.extend(&judged.changes.better)?;
        self.cases.extend(&[Case {
            case: entry.name,
            kind: entry.case.kind,
            family: entry.case.family().name(),
            tags: &entry.case.tags,
            given: &entry.case.given,
            status: judged.status,
            message: &judged.message,
            stderr: &judged.stderr,
            note: judged.note(),
            values: &judged.values,
            fit: judged.fit.as_ref(),
            commands: judged.status.is_failure().then(|| (report.commands)(entry)),
        }])
    }

    /// Takes in a case of the baseline that the goldens no longer have.
    pub fn add_lost(&mut self, change: &Change) -> Result<(), Error> {
        self.changes.worse.extend(&[change])
    }

    pub fn write(&self, report: &Report, out: &mut dyn Write) -> io::Result<()> {
        let families: IndexMap<_, _> =
            report.coverage.counts().map(|(family, counts)| (family.name(), counts)).collect();
        let mut serializer = serde_json::Serializer::pretty(&mut *out);
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("passed", &report.passed())?;
        map.serialize_entry("verdict", &report.verdict())?;
        map.serialize_entry("implementation", &report.implementation)?;
        map.serialize_entry("scope", &report.scope)?;
        map.serialize_entry("cautions", &report.cautions())?;
        map.serialize_entry("fix_first", &report.briefs(false))?;
        map.serialize_entry("counts", &report.counts)?;
        map.serialize_entry("families", &families)?;
        map.serialize_entry("suites", &report.suites)?;
        map.serialize_entry("digits", &report.by_suite.rows().collect::<Vec<_>>())?;
        map.serialize_entry("not_covered", &report.never_covered(true))?;
        map.serialize_entry("diagnoses", &report.diagnoses.commonest_first())?;
        map.serialize_entry("skips", &report.coverage.skips().commonest_first())?;
        map.serialize_entry("problems", &report.problems.first)?;
        map.serialize_entry("baseline", &report.is_against_a_baseline().then_some(&self.changes))?;
        map.serialize_entry("cases", &self.cases)?;
        SerializeMap::end(map)?;
        writeln!(out)
    }
}
