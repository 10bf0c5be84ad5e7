//! The keys that each kind takes, and the shape of each.

use std::borrow::Cow;

use super::range::{RangeAllowance, Span};
use super::{Setting, Settings, Value};
use crate::catalogue;
use crate::catalogue::limits::{MAX_TRIALS, as_power};
use crate::glmm::Method;
use crate::golden::Kind;
use crate::golden::yaml::{Entry, Fault, Node};
use crate::numeric::Exact;

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    Number,
    Count,
    Text,
    Method,
    List(&'static Shape),
    Map(Keys),
    /// A map from column names to lists of levels.
    Levels,
}

/// Keys in the order in which goldens write them.
pub(crate) type Keys = &'static [(&'static str, Shape)];

const NUMBERS: Shape = Shape::List(&Shape::Number);
const COUNTS: Shape = Shape::List(&Shape::Count);

const SUCCESSES: (&str, Shape) = ("successes", Shape::Count);
const TRIALS: (&str, Shape) = ("trials", Shape::Count);
const ETA: (&str, Shape) = ("eta", Shape::Number);
const PROBABILITY: (&str, Shape) = ("probability", Shape::Number);
const TAU: (&str, Shape) = ("tau", Shape::Number);
const TAU2: (&str, Shape) = ("tau2", Shape::Number);
const BETA: (&str, Shape) = ("beta", NUMBERS);
const BETA1: (&str, Shape) = ("beta1", Shape::Number);
const AGQ: (&str, Shape) = ("agq", COUNTS);
const METHOD: (&str, Shape) = ("method", Shape::Method);
const DATA: (&str, Shape) = ("data", Shape::Text);
const FORMULA: (&str, Shape) = ("formula", Shape::Text);
const LEVELS: (&str, Shape) = ("levels", Shape::Levels);
const SUCCESS: (&str, Shape) = ("success", Shape::Text);
const WEIGHTS: (&str, Shape) = ("weights", Shape::Text);

const ROW: Keys = &[SUCCESSES, TRIALS, ETA, PROBABILITY];
const ROWS: (&str, Shape) = ("rows", Shape::List(&Shape::Map(ROW)));
const START: (&str, Shape) = ("start", Shape::Map(&[TAU, BETA]));
const CLUSTER: Keys = &[("x", NUMBERS), TRIALS, ("weight", Shape::Number)];
const CLUSTERS: (&str, Shape) = ("clusters", Shape::List(&Shape::Map(CLUSTER)));

pub(crate) fn keys_of(kind: Kind) -> Keys {
    match kind {
        Kind::Group => {
            &[SUCCESSES, TRIALS, ETA, PROBABILITY, ROWS, TAU, TAU2, AGQ, ("at", NUMBERS)]
        }
        Kind::Marginal => &[ETA, PROBABILITY, TAU, TAU2, BETA1, ("orders", COUNTS)],
        Kind::Working => ROW,
        Kind::Model => &[DATA, FORMULA, WEIGHTS, LEVELS, SUCCESS, BETA, TAU, TAU2, AGQ],
        Kind::Fit => &[DATA, FORMULA, WEIGHTS, LEVELS, SUCCESS, METHOD, START],
        Kind::Bias => &[CLUSTERS, ("beta0", Shape::Number), BETA1, TAU, TAU2, METHOD, START],
    }
}

/// Reads the map that `what` names. Its entries come out in the order of `keys`.
pub(crate) fn read_settings(
    node: &Node,
    what: &str,
    keys: Keys,
    ranges: &mut RangeAllowance,
) -> Result<Settings, Fault> {
    let written = node.map(what)?;
    if let Some(entry) = written.iter().find(|entry| keys.iter().all(|(key, _)| entry.key != *key))
    {
        return Err(unknown_key(entry, what, keys.iter().map(|(key, _)| *key)));
    }
    let mut entries = Vec::with_capacity(written.len());
    for &(key, shape) in keys {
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
    pub(super) fn is_numeric(self) -> bool {
        matches!(self, Self::Number | Self::Count)
    }

    pub(super) fn is_scalar(self) -> bool {
        self.is_numeric() || matches!(self, Self::Text | Self::Method)
    }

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
