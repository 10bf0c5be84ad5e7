//! A spec's keys as flags. They are read by the spec's own reader, so the two cannot disagree.

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::super::Failure;
use crate::catalogue::{Key, Keys, Kind, ROW, Shape};
use crate::spec::yaml::{Entry, Node, Reader, Value};
use crate::spec::{RangeAllowance, Settings, read_settings};

pub type GroupFlags = Flags<{ Kind::Group as usize }>;
pub type MarginalFlags = Flags<{ Kind::Marginal as usize }>;
pub type WorkingFlags = Flags<{ Kind::Working as usize }>;
pub type BiasFlags = Flags<{ Kind::Bias as usize }>;
/// The population alone, without a method and its start.
pub type TruthFlags = Flags<{ Kind::Bias as usize }, false>;

/// The flags of the kind at this place in [`Kind::ALL`].
pub struct Flags<const KIND: usize, const METHOD: bool = true>(ArgMatches);

/// The keys of each item, if the key is a list of maps such as `rows`. They have flags of their own.
fn columns(key: &Key) -> Keys {
    if matches!(key.shape, Shape::List(_)) { key.shape.keys() } else { &[] }
}

fn flag(key: &Key) -> Option<Arg> {
    let (value_name, help) = key.flag?;
    let default = key.default.map(|default| format!(" [default: {default}]"));
    let flag = (Arg::new(key.name).long(key.name).value_name(value_name))
        .help(help.to_owned() + &default.unwrap_or_default());
    Some(match key.shape {
        Shape::List(Shape::Number) => with_commas(flag).allow_hyphen_values(true),
        Shape::List(Shape::Count) => with_commas(flag),
        Shape::Number | Shape::Count | Shape::Map(_) => flag.allow_hyphen_values(true),
        _ => flag,
    })
}

fn with_commas(flag: Arg) -> Arg {
    flag.value_delimiter(',').action(ArgAction::Append)
}

fn node(value: Value) -> Node {
    Node { line: 1, value }
}

fn scalar(text: &str) -> Node<'_> {
    node(Value::Scalar(text.into()))
}

fn map<'a>(entries: impl IntoIterator<Item = (&'a Key, Node<'a>)>) -> Node<'a> {
    let entry = |(key, node): (&Key, _)| Entry { key: key.name.into(), line: 1, node };
    node(Value::Map(entries.into_iter().map(entry).collect()))
}

impl<const KIND: usize, const METHOD: bool> Flags<KIND, METHOD> {
    const KIND: Kind = Kind::ALL[KIND];

    /// A group's own keys for one row give way to the columns of `rows`.
    fn keys() -> impl Iterator<Item = &'static Key> {
        let keys = Self::KIND.keys();
        let is_column =
            |key: &Key| keys.iter().any(|list| Key::among(columns(list), key.name).is_some());
        let wanted = keys.iter().take_while(|key| METHOD || !matches!(key.shape, Shape::Method));
        wanted.filter(move |key| !is_column(key))
    }

    pub fn settings(&self) -> Result<Settings, Failure> {
        let written = self.written(Self::keys())?;
        let ranges = &mut RangeAllowance::default();
        Ok(read_settings(&written, Self::KIND.name(), Self::KIND.keys(), ranges)?)
    }

    fn texts(&self, key: &Key) -> Vec<&str> {
        let texts = key.flag.and_then(|_| self.0.get_many::<String>(key.name));
        texts.into_iter().flatten().map(String::as_str).collect()
    }

    /// The keys and values as a spec would hold them.
    fn written(&self, keys: impl Iterator<Item = &'static Key>) -> Result<Node<'_>, Failure> {
        let entries =
            keys.filter_map(|key| self.value(key).map(|node| Some((key, node?))).transpose());
        Ok(map(entries.collect::<Result<Vec<_>, _>>()?))
    }

    fn value(&self, key: &Key) -> Result<Option<Node<'_>>, Failure> {
        let texts = self.texts(key);
        Ok(Some(match (key.shape, &texts[..]) {
            (Shape::List(Shape::Map(_)), []) if Self::KIND == Kind::Group => self.rows()?,
            (Shape::List(Shape::Map(keys)), []) => {
                node(Value::List(vec![self.written(keys.iter())?]))
            }
            (_, []) => return Ok(None),
            (Shape::Map([first, ..]), [text]) if !text.starts_with('{') => {
                map([(first, scalar(text))])
            }
            (Shape::Map(_) | Shape::List(Shape::Map(_)), [text]) => Reader::value(text)
                .map_err(|fault| Failure::BadInput(format!("--{}: {}", key.name, fault.cause)))?,
            (Shape::List(_), _) => {
                node(Value::List(texts.iter().map(|text| scalar(text)).collect()))
            }
            (_, [text, ..]) => scalar(text),
        }))
    }

    /// Only --successes or --count sets the number of rows, so `--eta 0,5` with a decimal comma is an error.
    fn rows(&self) -> Result<Node<'_>, Failure> {
        let columns: Vec<_> = ROW.iter().map(|key| (key, self.texts(key))).collect();
        let is_response = |key: &Key| ["successes", "count"].contains(&key.name);
        let response = columns.iter().find(|(key, column)| is_response(key) && !column.is_empty());
        let (first, count) =
            response.map(|(key, column)| (key.name, column.len())).ok_or_else(|| {
                Failure::BadInput("give --successes, or --count for poisson-log, or --rows".into())
            })?;
        if let Some((key, column)) =
            columns.iter().find(|(_, column)| column.len() > 1 && column.len() != count)
        {
            let cause =
                format!("--{} has {} values, but --{first} has {count}", key.name, column.len());
            return Err(Failure::BadInput(cause));
        }
        let row = |i: usize| {
            map(columns.iter().filter_map(|(key, column)| {
                Some((*key, scalar(column.get(i).or(column.first())?)))
            }))
        };
        Ok(node(Value::List((0..count).map(row).collect())))
    }
}

impl<const KIND: usize, const METHOD: bool> clap::Args for Flags<KIND, METHOD> {
    fn augment_args(command: Command) -> Command {
        Self::keys().fold(command, |command, key| {
            let columns = columns(key).iter().filter_map(|column| {
                let mut flag = flag(column)?.conflicts_with(key.name);
                if column.is_required {
                    flag = flag.required_unless_present(key.name);
                }
                Some(if Self::KIND == Kind::Group { with_commas(flag) } else { flag })
            });
            command.args(columns).args(flag(key).map(|flag| flag.required(key.is_required)))
        })
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const KIND: usize, const METHOD: bool> clap::FromArgMatches for Flags<KIND, METHOD> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.clone()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
