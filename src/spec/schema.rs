//! Reads a kind's keys in the shapes that the catalogue gives them.

use std::borrow::Cow;

use super::range::{RangeAllowance, Span};
use super::{Setting, Settings, Value};
use crate::catalogue::limits::{MAX_TRIALS, as_power};
use crate::catalogue::{self, Family, Key, Keys, Shape};
use crate::glmm::Method;
use crate::numeric::Exact;
use crate::spec::yaml::{Entry, Fault, Node};

/// Reads the map that `what` names. Its entries come out in the order of `keys`.
pub(crate) fn read_settings(
    node: &Node,
    what: &str,
    keys: Keys,
    ranges: &mut RangeAllowance,
) -> Result<Settings, Fault> {
    let written = node.map(what)?;
    if let Some(entry) = written.iter().find(|entry| Key::among(keys, &entry.key).is_none()) {
        return Err(unknown_key(entry, what, keys.iter().map(|key| key.name)));
    }
    let mut entries = Vec::with_capacity(written.len());
    for &Key { name: key, shape, .. } in keys {
        if let Some(entry) = written.iter().find(|entry| entry.key == key) {
            let value = shape.read(&entry.node, key, ranges)?;
            entries.push(Setting { key: Cow::Borrowed(key), line: entry.line, value });
        }
    }
    Ok(Settings { line: node.line, entries })
}

pub(super) fn unknown_key<'k>(
    entry: &Entry,
    what: &str,
    known: impl Iterator<Item = &'k str>,
) -> Fault {
    let known: Vec<_> = known.collect();
    let written = &entry.key;
    let hint = match catalogue::nearest(written, known.iter().copied()) {
        Some(key) => format!("did you mean `{key}`?"),
        _ if written.starts_with(|first: char| first.is_ascii_digit()) => {
            "write numbers with a decimal point and no comma".into()
        }
        _ if written.contains(':') => "a colon needs a space after it".into(),
        _ => format!("it takes {}", known.join(", ")),
    };
    Fault::new(entry.line, format!("unknown key `{}` in {what}; {hint}", entry.key))
}

impl Shape {
    pub(super) fn read(
        self,
        node: &Node,
        key: &str,
        ranges: &mut RangeAllowance,
    ) -> Result<Value, Fault> {
        Ok(match self {
            Self::Number | Self::Count => {
                let number = node
                    .text(key)?
                    .parse()
                    .map_err(|error| node.fault(format!("{key}: {error}")))?;
                self.of_number(number, key).map_err(|cause| node.fault(cause))?
            }
            Self::Text => Value::Text(node.text(key)?.into()),
            Self::Method => {
                let method: Method = node.text(key)?.parse().map_err(|error| node.fault(error))?;
                Value::Text(method.to_string().into())
            }
            Self::Family => {
                let family: Family = node.text(key)?.parse().map_err(|cause| node.fault(cause))?;
                Value::Text(family.name().into())
            }
            Self::List(shape) => {
                let mut values = Vec::new();
                for item in node.list(key)? {
                    match shape.span(item, key)? {
                        Some(span) => {
                            ranges.take(span.len()).map_err(|cause| item.fault(cause))?;
                            shape
                                .extend(&mut values, &span, key)
                                .map_err(|cause| item.fault(cause))?;
                        }
                        None => values.push(shape.read(item, key, ranges)?),
                    }
                }
                Value::List(values.into())
            }
            Self::Map(keys) => Value::Map(read_settings(node, key, keys, ranges)?),
            Self::Levels => {
                let column = |entry: &Entry| {
                    let value = Self::List(&Self::Text).read(&entry.node, &entry.key, ranges)?;
                    Ok(Setting { key: entry.key.to_string().into(), line: entry.line, value })
                };
                let entries = node.map(key)?.iter().map(column).collect::<Result<_, _>>()?;
                Value::Map(Settings { line: node.line, entries })
            }
        })
    }

    /// The range that an item of a list of numbers stands for, if it is one.
    pub(super) fn span(self, item: &Node, key: &str) -> Result<Option<Span>, Fault> {
        if !self.is_numeric() {
            return Ok(None);
        }
        Span::parse(item.text(key)?).map_err(|cause| item.fault(format!("{key}: {cause}")))
    }

    pub(super) fn extend(
        self,
        values: &mut Vec<Value>,
        span: &Span,
        key: &str,
    ) -> Result<(), String> {
        for number in span.values() {
            values.push(self.of_number(number, key)?);
        }
        Ok(())
    }

    fn of_number(self, number: Exact, key: &str) -> Result<Value, String> {
        match (self, number.to_u64()) {
            (Self::Count, Some(count)) => Ok(Value::Count(count)),
            (Self::Count, None) if *number.rational() > u64::MAX => Err(format!(
                "{key} = {number} is past the limit: no count exceeds {}",
                as_power(MAX_TRIALS)
            )),
            (Self::Count, None) => {
                Err(format!("`{key}` must be a whole number, 0 or more, not {number}"))
            }
            _ => Ok(Value::Number(number)),
        }
    }
}
