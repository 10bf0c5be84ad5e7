//! The contents of `given`, `input` and `facts`.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::literal::Literal;

/// A number as a golden writes it: a decimal or, where it must be exact, a fraction such as `1/3`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Number(String);

impl Number {
    /// Takes the text of a value that displays in golden form.
    #[cfg(feature = "oracle")]
    pub(crate) fn of(value: &impl fmt::Display) -> Self {
        Self(value.to_string())
    }

    /// All the digits.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The double nearest to a decimal: zero if it underflows, and infinite if it overflows.
    /// A fraction is the quotient of two such doubles.
    pub fn to_f64(&self) -> f64 {
        let double = |text: &str| text.parse().unwrap_or(f64::NAN);
        match self.0.split_once('/') {
            Some((numerator, denominator)) => double(numerator) / double(denominator),
            None => double(&self.0),
        }
    }
}

impl FromStr for Number {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_decimal = |part: &str| Literal::scan(part).is_some() && !part.ends_with('.');
        if text.splitn(2, '/').all(is_decimal) {
            Ok(Self(text.to_owned()))
        } else {
            Err(format!("`{text}` is not a number"))
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// One entry of `given`, `input` or `facts`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Field {
    /// A gap in a list: the `eta` of a row that was given by its `probability`, or the reverse.
    Null,
    /// True or false.
    Flag(bool),
    /// A whole number, such as `trials`.
    Count(u64),
    /// A real number. It serialises as a string.
    Number(Number),
    /// A name or a word.
    Text(String),
    /// A list.
    List(Vec<Field>),
    /// A map.
    Map(Fields),
}

impl Field {
    /// A number or a count, as a double.
    pub fn as_f64(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(number.to_f64()),
            Self::Count(count) => Some(*count as f64),
            _ => None,
        }
    }

    /// A count.
    pub fn as_count(&self) -> Option<u64> {
        match self {
            Self::Count(count) => Some(*count),
            _ => None,
        }
    }

    /// A text, or the digits of a number.
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Number(number) => Some(number.as_str()),
            _ => None,
        }
    }

    /// The items of a list. Anything else counts as a list of one.
    pub fn items(&self) -> &[Field] {
        match self {
            Self::List(items) => items,
            other => std::slice::from_ref(other),
        }
    }
}

/// For people: lists are separated by spaces, and maps read `{key=value, ...}`.
impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("NA"),
            Self::Flag(flag) => write!(f, "{flag}"),
            Self::Count(count) => write!(f, "{count}"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => f.write_str(text),
            Self::List(items) => items
                .iter()
                .enumerate()
                .try_for_each(|(i, item)| write!(f, "{}{item}", if i == 0 { "" } else { " " })),
            Self::Map(fields) => write!(f, "{{{fields}}}"),
        }
    }
}

/// Named fields, in the order written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields(Vec<(Cow<'static, str>, Field)>);

impl Fields {
    /// Adds a field at the end.
    pub fn push(&mut self, key: impl Into<Cow<'static, str>>, field: Field) {
        self.0.push((key.into(), field));
    }

    /// Whether there are no fields.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The keys and their fields.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Field)> {
        self.0.iter().map(|(key, field)| (&**key, field))
    }

    /// The field with this key.
    pub fn get(&self, key: &str) -> Option<&Field> {
        self.iter().find(|(own, _)| *own == key).map(|(_, field)| field)
    }

    /// A single number or count, such as `tau`, as a double.
    pub fn number(&self, key: &str) -> Option<f64> {
        self.get(key)?.as_f64()
    }

    /// A list of numbers or counts, such as a group's `eta`, as doubles.
    pub fn numbers(&self, key: &str) -> Option<Vec<f64>> {
        self.get(key)?.items().iter().map(Field::as_f64).collect()
    }

    /// A list of counts, such as a group's `trials`.
    pub fn counts(&self, key: &str) -> Option<Vec<u64>> {
        self.get(key)?.items().iter().map(Field::as_count).collect()
    }

    /// A text, such as `method`, or the digits of a number.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.get(key)?.as_str()
    }

    /// A flag, such as the fact `symmetric`.
    pub fn flag(&self, key: &str) -> Option<bool> {
        match self.get(key)? {
            Field::Flag(flag) => Some(*flag),
            _ => None,
        }
    }

    /// A view that serialises real numbers as doubles, where the fields themselves give strings.
    pub fn doubles(&self) -> Doubles<'_, Self> {
        Doubles(self)
    }
}

impl<K: Into<Cow<'static, str>>> FromIterator<(K, Field)> for Fields {
    fn from_iter<I: IntoIterator<Item = (K, Field)>>(fields: I) -> Self {
        Self(fields.into_iter().map(|(key, field)| (key.into(), field)).collect())
    }
}

/// For people: `key=value, key=value`.
impl fmt::Display for Fields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().enumerate().try_for_each(|(i, (key, field))| {
            write!(f, "{}{key}={field}", if i == 0 { "" } else { ", " })
        })
    }
}

impl Serialize for Fields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

/// See [`Fields::doubles`].
#[derive(Debug)]
pub struct Doubles<'a, T>(&'a T);

impl Serialize for Doubles<'_, Fields> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, field)| (key, Doubles(field))))
    }
}

impl Serialize for Doubles<'_, Field> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Field::Number(number) => serializer.serialize_f64(number.to_f64()),
            Field::List(items) => serializer.collect_seq(items.iter().map(Doubles)),
            Field::Map(fields) => Doubles(fields).serialize(serializer),
            other => other.serialize(serializer),
        }
    }
}
