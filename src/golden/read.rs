//! Reads the cases of a golden file. Keys that it does not know are ignored.

use std::collections::HashSet;
use std::path::Path;

use indexmap::IndexMap;

use super::yaml::{Entry, Fault, Node, Part, Reader, Value};
use super::{Case, Field, Fields, Number};
use crate::catalogue::limits::MAX_DIGITS;
use crate::input::Error;

/// The keys of `given`, `input` and `facts` whose quoted values are numbers and not text.
const REAL_KEYS: [&str; 11] = [
    "eta",
    "probability",
    "tau",
    "tau2",
    "at",
    "beta",
    "beta0",
    "beta1",
    "x",
    "weight",
    "symmetry_point",
];

pub(crate) struct CaseReader<'a> {
    file: &'a Path,
    reader: Reader<'a>,
    suite: Option<String>,
    title: Option<String>,
    ids: HashSet<String>,
}

impl<'a> CaseReader<'a> {
    pub fn new(file: &'a Path, text: &'a str) -> Result<Self, Error> {
        Self::with(file, Reader::new(text))
    }

    /// Reads a file of `size` bytes as it comes.
    #[cfg(feature = "oracle")]
    pub fn streaming(
        file: &'a Path,
        letters: impl Iterator<Item = char> + 'a,
        size: usize,
    ) -> Result<Self, Error> {
        Self::with(file, Reader::streaming(letters, size))
    }

    fn with(file: &'a Path, reader: Result<Reader<'a>, Fault>) -> Result<Self, Error> {
        let reader = reader.map_err(|fault| fault.in_file(file))?;
        Ok(Self { file, reader, suite: None, title: None, ids: HashSet::new() })
    }

    /// The next case, or `None` once, at the end.
    pub fn case(&mut self) -> Result<Option<Case>, Error> {
        self.advance().map_err(|fault| fault.in_file(self.file))
    }

    /// The suite and its title, after the last case.
    pub fn finish(self) -> Result<(String, Option<String>), Error> {
        let missing = || Error::at(self.file, 1, "the top-level key `suite` is missing");
        Ok((self.suite.ok_or_else(missing)?, self.title))
    }

    fn advance(&mut self) -> Result<Option<Case>, Fault> {
        while let Some(part) = self.reader.part()? {
            match part {
                Part::Header(Entry { key, node, .. }) => match &*key {
                    "format" => node.check_format()?,
                    "suite" => self.suite = Some(node.text(&key)?.to_owned()),
                    "title" => self.title = Some(node.text(&key)?.to_owned()),
                    _ => {}
                },
                Part::Case(node) => {
                    let case = case(&node)?;
                    if !self.ids.insert(case.id.clone()) {
                        return Err(node.fault(format!("the id `{}` is repeated", case.id)));
                    }
                    return Ok(Some(case));
                }
            }
        }
        Ok(None)
    }
}

fn case(node: &Node) -> Result<Case, Fault> {
    let entries = node.map("a case")?;
    let optional = |key: &str| entries.iter().find(|e| e.key == key).map(|e| &e.node);
    let required = |key: &str| {
        let cause = || format!("the case has no `{key}`; is this a golden file?");
        optional(key).ok_or_else(|| node.fault(cause()))
    };
    let texts = |key| optional(key).map_or(Ok(Vec::new()), |node| node.texts(key));
    let (kind, digits) = (required("kind")?, required("digits")?);
    let note = optional("note").map(|note| note.text("note")).transpose()?;
    let facts = optional("facts").map(|facts| fields(facts, "facts"));
    Ok(Case {
        id: required("id")?.text("id")?.to_owned(),
        kind: kind.text("kind")?.parse().map_err(|cause| kind.fault(cause))?,
        digits: (digits.text("digits")?.parse().ok())
            .filter(|count| (1..=MAX_DIGITS).contains(count))
            .ok_or_else(|| digits.fault(format!("`digits` must be in 1..{MAX_DIGITS}")))?,
        note: note.map(str::to_owned),
        tags: texts("tags")?,
        given: fields(required("given")?, "given")?,
        input: fields(required("input")?, "input")?,
        facts: facts.transpose()?.unwrap_or_default(),
        values: values(required("values")?)?,
        negligible: texts("negligible")?,
    })
}

fn values(node: &Node) -> Result<IndexMap<String, Number>, Fault> {
    let value = |Entry { key, node, .. }: &Entry| match node.text(key)? {
        text if text.contains('/') => Err(node.fault(format!("`{text}` is not a decimal"))),
        text => Ok((key.to_string(), text.parse().map_err(|cause| node.fault(cause))?)),
    };
    node.map("values")?.iter().map(value).collect()
}

fn fields(node: &Node, what: &str) -> Result<Fields, Fault> {
    // The keys of `levels` are the user's column names, which may be `x` or `weight`.
    let is_real = |key: &str| what != "levels" && REAL_KEYS.contains(&key);
    let entries = node.map(what)?.iter();
    entries
        .map(|Entry { key, node, .. }| Ok((key.to_string(), field(node, key, is_real(key))?)))
        .collect()
}

fn field(node: &Node, key: &str, is_real: bool) -> Result<Field, Fault> {
    Ok(match &node.value {
        Value::Null => Field::Null,
        Value::Scalar { text, .. } if is_real => {
            Field::Number(text.parse().map_err(|cause| node.fault(cause))?)
        }
        Value::Scalar { text, quoted } => match (quoted, text.parse(), text.parse()) {
            (false, Ok(count), _) => Field::Count(count),
            (false, _, Ok(flag)) => Field::Flag(flag),
            _ => Field::Text(text.to_string()),
        },
        Value::List(items) => {
            let items = items.iter().map(|item| field(item, key, is_real));
            Field::List(items.collect::<Result<_, _>>()?)
        }
        Value::Map(_) => Field::Map(fields(node, key)?),
    })
}
