//! The request and the reply: one JSON object a line.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::answer::excerpt;
use super::{Claim, Entry};
use crate::catalogue::limits::MAX_DIGITS;
use crate::golden::{Doubles, Field, Fields, Kind};

/// Far more than a golden value has. The cap bounds what is kept of a reply.
const MAX_VALUE_LENGTH: usize = 5 * MAX_DIGITS as usize;

#[derive(Serialize)]
struct Request<'a> {
    case: &'a str,
    kind: Kind,
    digits: u32,
    given: &'a Fields,
    input: Doubles<'a, Fields>,
    quantities: Vec<&'a str>,
}

/// The line that asks for a case. `design` is the path of its design CSV.
pub(super) fn request(entry: &Entry, design: Option<&str>) -> Vec<u8> {
    let case = &entry.case;
    let input = case.input.iter().map(|(key, field)| match (key, design) {
        ("design", Some(path)) => (key.to_owned(), Field::Text(path.to_owned())),
        _ => (key.to_owned(), field.clone()),
    });
    let input: Fields = input.collect();
    let request = Request {
        case: entry.name,
        kind: case.kind,
        digits: case.digits,
        given: &case.given,
        input: input.doubles(),
        quantities: case.values.keys().map(String::as_str).collect(),
    };
    let mut line = serde_json::to_vec(&request).expect("a request has only strings for keys");
    line.push(b'\n');
    line
}

/// A well-formed reply to the case that was asked.
pub(super) enum Reply {
    /// The values, and the names of any that were computed but not asked for.
    Values(Vec<(String, Claim)>, Vec<String>),
    Skip(String),
    Error(String),
}

#[derive(Deserialize)]
struct Line<'a> {
    case: String,
    #[serde(borrow)]
    values: Option<Pairs<'a>>,
    #[serde(default)]
    unasked: Vec<String>,
    skip: Option<String>,
    error: Option<String>,
}

/// An object's entries with their text, repeats included, which a map would hide.
struct Pairs<'a>(Vec<(String, &'a RawValue)>);

impl<'de: 'a, 'a> Deserialize<'de> for Pairs<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Pairs(Vec::new()))
    }
}

impl<'de: 'a, 'a> Visitor<'de> for Pairs<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object of values by quantity")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(pair) = map.next_entry()? {
            self.0.push(pair);
        }
        Ok(self)
    }
}

/// Reads the reply to the case `name`, or says how the line breaks the protocol.
pub(super) fn reply(line: &[u8], name: &str) -> Result<Reply, String> {
    let Line { case, values, unasked, skip, error } =
        serde_json::from_slice(line).map_err(|error| {
            let text = String::from_utf8_lossy(line);
            let hint = if !text.trim_start().starts_with('{') {
                "; only replies may go to stdout, so print messages to stderr"
            } else if error.is_syntax() && (text.contains("NaN") || text.contains("Inf")) {
                "; JSON has no NaN or Inf, so send them as strings"
            } else {
                ""
            };
            format!("not a reply ({}{hint}): {}", excerpt(&error.to_string()), excerpt(text.trim()))
        })?;
    if case != name {
        return Err(format!("the reply is for another case, `{}`", excerpt(&case)));
    }
    match (values, skip, error) {
        (_, _, Some(why)) => Ok(Reply::Error(excerpt(&why))),
        (None, Some(why), None) => Ok(Reply::Skip(excerpt(&why))),
        (Some(Pairs(pairs)), None, None) => {
            let claims = pairs.into_iter().map(|(quantity, value)| match claim(value.get()) {
                Ok(claim) => Ok((quantity, claim)),
                Err(why) => Err(format!("the value of `{}`: {why}", excerpt(&quantity))),
            });
            Ok(claims
                .collect::<Result<_, _>>()
                .map_or_else(Reply::Error, |claims| Reply::Values(claims, unasked)))
        }
        _ => Err("a reply needs exactly one of `values`, `skip` and `error`".to_owned()),
    }
}

/// A JSON number keeps all its digits too, since it is read from its text.
fn claim(json: &str) -> Result<Claim, String> {
    if json.len() > MAX_VALUE_LENGTH {
        return Err(format!("over {MAX_VALUE_LENGTH} characters long"));
    }
    if json.starts_with('"') {
        serde_json::from_str::<String>(json).map_err(|error| error.to_string())?.parse()
    } else {
        json.parse()
    }
}
