//! `grid`: one case for every combination of the values of some keys.

use std::fmt::Write;

use super::schema::unknown_key;
use super::{MAX_CASES, RangeAllowance, Setting, Settings, Value};
use crate::catalogue::limits::as_power;
use crate::catalogue::{Keys, Shape};
use crate::spec::yaml::{self, Entry, Fault, Node};

const DIGITS: (&str, Shape) = ("digits", Shape::Count);

/// The last axis varies fastest. With no axes there is one point.
#[derive(Default)]
pub(crate) struct Grid(Vec<Axis>);

struct Axis {
    key: &'static str,
    line: usize,
    values: Vec<Value>,
}

impl Grid {
    /// Reads a grid over `keys` that `settings` leaves open, if it has at most `room` points.
    pub(super) fn read(
        node: &Node,
        keys: Keys,
        settings: &Settings,
        room: usize,
    ) -> Result<Self, Fault> {
        let scalars = || {
            keys.iter()
                .map(|key| (key.name, key.shape))
                .filter(|(_, shape)| shape.is_scalar())
                .chain([DIGITS])
        };
        let mut points = 1usize;
        let mut axes = Vec::new();
        for entry in node.map("grid")? {
            let Some((key, shape)) = scalars().find(|(key, _)| entry.key == *key) else {
                return Err(unknown_key(entry, "grid", scalars().map(|(key, _)| key)));
            };
            if settings.get(key).is_some() {
                return Err(Fault::new(
                    entry.line,
                    format!("`{key}` is set both in the case and in its grid"),
                ));
            }
            points = points.saturating_mul(count(entry, shape)?);
            axes.push((entry, key, shape));
        }
        if points > room {
            return Err(too_many_cases(node.line));
        }
        let axes = axes.into_iter().map(|(entry, key, shape)| {
            Ok(Axis { key, line: entry.line, values: values(entry, shape)? })
        });
        axes.collect::<Result<_, _>>().map(Self)
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|axis| axis.values.len()).product()
    }

    /// The id of a point, such as `shift/eta=0/tau2=0.1`.
    pub fn id(&self, base: &str, point: usize) -> String {
        let mut id = base.to_owned();
        for (axis, value) in self.coordinates(point) {
            let _ = match value {
                Value::Number(number) => write!(id, "/{}={}", axis.key, number.label()),
                other => write!(id, "/{}={}", axis.key, other.to_field()),
            };
        }
        id
    }

    /// The case's own settings, with those of a point.
    pub fn settings(&self, base: &Settings, point: usize) -> Settings {
        let own = self.coordinates(point).map(|(axis, value)| Setting {
            key: axis.key.into(),
            line: axis.line,
            value: value.clone(),
        });
        Settings { line: base.line, entries: base.entries.iter().cloned().chain(own).collect() }
    }

    fn coordinates(&self, point: usize) -> impl Iterator<Item = (&Axis, &Value)> {
        let mut stride = self.len();
        self.0.iter().map(move |axis| {
            stride /= axis.values.len();
            (axis, &axis.values[point / stride % axis.values.len()])
        })
    }
}

pub(super) fn too_many_cases(line: usize) -> Fault {
    Fault::new(line, format!("the spec is past the limit of {} cases", as_power(MAX_CASES as u64)))
}

/// A lone value or range needs no brackets.
fn items<'n, 'a>(entry: &'n Entry<'a>) -> &'n [Node<'a>] {
    match &entry.node.value {
        yaml::Value::List(items) => items,
        _ => std::slice::from_ref(&entry.node),
    }
}

fn count(entry: &Entry, shape: Shape) -> Result<usize, Fault> {
    if items(entry).is_empty() {
        return Err(Fault::new(entry.line, format!("the grid has no values for `{}`", entry.key)));
    }
    items(entry).iter().try_fold(0usize, |total, item| {
        Ok(total.saturating_add(shape.span(item, &entry.key)?.map_or(1, |span| span.len())))
    })
}

fn values(entry: &Entry, shape: Shape) -> Result<Vec<Value>, Fault> {
    let mut values = Vec::new();
    for item in items(entry) {
        match shape.span(item, &entry.key)? {
            Some(span) => {
                shape.extend(&mut values, &span, &entry.key).map_err(|cause| item.fault(cause))?
            }
            None => values.push(shape.read(item, &entry.key, &mut RangeAllowance::default())?),
        }
    }
    Ok(values)
}
