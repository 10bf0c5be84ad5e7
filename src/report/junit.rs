//! The report as JUnit XML: a test for each case, which fails exactly when the case turns the check red.

use std::io::{self, Write};

use indexmap::IndexMap;
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::Report;
use super::card::{Card, Failure, show_value};
use super::wording::printable;
use crate::check::{Change, Judged, Status};
use crate::golden::Family;
use crate::input::Error;
use crate::shelf::{Shelf, Slot, unusable};

/// The suite of the faults that belong to no case.
const RUN: &str = "the run";

/// How a test ended.
#[derive(Clone, Copy, PartialEq)]
enum End {
    Success,
    Failure,
    Error,
    Skipped,
}

struct Test<'a> {
    suite: &'a str,
    family: Option<Family>,
    name: &'a str,
    end: End,
    message: String,
    details: String,
    note: Option<&'a str>,
}

impl Test<'_> {
    fn to_xml(&self) -> io::Result<Vec<u8>> {
        let mut xml = Writer::new(b"\n".to_vec());
        let test = xml.create_element("testcase");
        let test = test.with_attributes([
            ("name", &*printable(self.name)),
            ("classname", &*printable(self.suite)),
        ]);
        test.write_inner_content(|xml| {
            let element = match self.end {
                End::Success => None,
                End::Failure => Some("failure"),
                End::Error => Some("error"),
                End::Skipped => Some("skipped"),
            };
            if let Some(element) = element {
                let element = xml
                    .create_element(element)
                    .with_attribute(("message", &*printable(&self.message)));
                element.write_text_content(BytesText::new(&printable(&self.details)))?;
            }
            if let Some(note) = self.note {
                xml.create_element("system-out")
                    .write_text_content(BytesText::new(&printable(note)))?;
            }
            Ok(())
        })?;
        Ok(xml.into_inner())
    }
}

/// A golden's suite, and one of its families. The faults of the run have none.
type SuiteKey = (String, Option<Family>);

/// The tests so far, by suite and family. They wait on a shelf, as their counts must be written first.
#[derive(Default)]
pub struct Junit {
    shelf: Shelf,
    suites: IndexMap<SuiteKey, Vec<(End, Slot)>>,
}

impl Junit {
    /// Takes in the next case.
    pub fn add(&mut self, report: &Report, case: &Judged) -> Result<(), Error> {
        let why = || case.wrong().next().map_or_else(|| case.message.clone(), show_value);
        let (end, message, details) = match (report.scope.is_red(case), case.status) {
            (true, status) => {
                let failures = Failure::all(case, &report.scope);
                let card = Card::new(case, &failures, (report.commands)(&case.entry));
                let end = if status == Status::Errored { End::Error } else { End::Failure };
                (end, failures.first().map(Failure::line).unwrap_or_default(), card.text())
            }
            (false, Status::Pass) => (End::Success, String::new(), String::new()),
            (false, status) => {
                let known = if status.is_failure() { ", as in the baseline" } else { "" };
                let message = format!("{}{known}: {}", status.name(), why());
                (End::Skipped, message.trim_end_matches(": ").to_owned(), String::new())
            }
        };
        let (suite, name) = (&case.entry.golden.suite, &case.entry.case.id);
        let family = Some(case.entry.case.family());
        self.push(&Test {
            suite,
            family,
            name,
            end,
            message,
            details,
            note: case.note().as_deref(),
        })
    }

    /// Takes in a case of the baseline that the goldens no longer have.
    pub fn add_lost(&mut self, change: &Change) -> Result<(), Error> {
        self.add_fault(change.to_string())
    }

    fn add_fault(&mut self, message: String) -> Result<(), Error> {
        let name =
            &format!("fault {}", self.suites.get(&(RUN.to_owned(), None)).map_or(0, Vec::len) + 1);
        self.push(&Test {
            suite: RUN,
            family: None,
            name,
            end: End::Error,
            message,
            details: String::new(),
            note: None,
        })
    }

    fn push(&mut self, test: &Test) -> Result<(), Error> {
        let slot = self.shelf.put(&test.to_xml().map_err(unusable)?)?;
        self.suites.entry((test.suite.to_owned(), test.family)).or_default().push((test.end, slot));
        Ok(())
    }

    /// Writes the report for a CI server.
    pub fn write(mut self, report: &Report, out: &mut dyn Write) -> io::Result<()> {
        for problem in &report.problems.first {
            self.add_fault(problem.clone()).map_err(io::Error::other)?;
        }
        let mut xml = Writer::new_with_indent(out, b' ', 0);
        xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
        let name = format!("glmm-oracle check: {}", report.implementation);
        // Jenkins's schema allows `skipped` on a suite, and not on the root.
        let [root @ .., _] = attributes(&name, self.suites.values().flatten());
        let root = xml
            .create_element("testsuites")
            .with_attributes(root.iter().map(|(key, text)| (*key, &**text)));
        root.write_inner_content(|xml| {
            self.suites.iter().try_for_each(|((suite, family), tests)| {
                self.write_suite(report, suite, *family, tests, xml)
            })
        })?;
        writeln!(xml.get_mut())
    }

    fn write_suite(
        &self,
        report: &Report,
        suite: &str,
        family: Option<Family>,
        tests: &[(End, Slot)],
        xml: &mut Writer<&mut dyn Write>,
    ) -> io::Result<()> {
        let has = |&&other: &&Family| self.suites.contains_key(&(suite.to_owned(), Some(other)));
        let name = match family.filter(|_| Family::ALL.iter().filter(has).count() > 1) {
            Some(family) => format!("{suite} ({family})"),
            None => suite.to_owned(),
        };
        let attributes = attributes(&name, tests.iter());
        let family = family.map(|family| ("family", family.to_string()));
        let suite = xml
            .create_element("testsuite")
            .with_attributes(attributes.iter().map(|(key, text)| (*key, &**text)));
        suite.write_inner_content(|xml| {
            xml.create_element("properties").write_inner_content(|xml| {
                family.into_iter().chain(report.head()).try_for_each(|(label, text)| {
                    let property = xml.create_element("property");
                    property
                        .with_attributes([("name", label), ("value", &printable(&text))])
                        .write_empty()
                        .map(drop)
                })
            })?;
            tests.iter().try_for_each(|(_, slot)| {
                xml.get_mut().write_all(&self.shelf.get(*slot).map_err(io::Error::other)?)
            })
        })?;
        Ok(())
    }
}

fn attributes<'a>(
    name: &str,
    tests: impl Iterator<Item = &'a (End, Slot)> + Clone,
) -> [(&'static str, String); 5] {
    let count = |wanted| tests.clone().filter(|(end, _)| *end == wanted).count().to_string();
    [
        ("name", printable(name)),
        ("tests", tests.clone().count().to_string()),
        ("failures", count(End::Failure)),
        ("errors", count(End::Error)),
        ("skipped", count(End::Skipped)),
    ]
}
