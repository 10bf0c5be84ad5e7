//! How serde reads a golden. It passes over the keys, kinds and families that it does not know.
//!
//! Real numbers are asked for as text, so that none becomes a double even if it has no quotes.

use std::cell::Cell;
use std::fmt;

use indexmap::IndexMap;
use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::{
    ALIAS_ALLOWANCE, BYTES_PER_VALUE, Case, Field, Fields, Number, PassedOver, family_named,
};
use crate::catalogue::limits::MAX_DIGITS;
use crate::catalogue::{FACTS, Key, Keys, Kind, ROW, Shape};

thread_local! {
    /// How many more values may be read. `serde_yaml` limits the aliases followed, not what they copy.
    static ALLOWANCE: Cell<usize> = const { Cell::new(usize::MAX) };
}

/// The top level of a golden file, or of a piece of one.
#[derive(Deserialize)]
#[serde(expecting = "the keys `format`, `suite` and `cases`")]
pub(super) struct Document {
    pub format: Option<Format>,
    pub suite: Option<String>,
    pub title: Option<String>,
    pub cases: Option<Vec<Listed>>,
}

impl Document {
    pub fn from_yaml(text: &str) -> serde_yaml::Result<Self> {
        ALLOWANCE.set(ALIAS_ALLOWANCE + text.len());
        let document = serde_yaml::from_str(text);
        ALLOWANCE.set(usize::MAX);
        document
    }
}

fn spend<E: Error>(bytes: usize) -> Result<(), E> {
    let left = ALLOWANCE.get().checked_sub(1 + bytes / BYTES_PER_VALUE);
    left.map(|left| ALLOWANCE.set(left)).ok_or_else(|| E::custom(super::too_many_aliases()))
}

/// A scalar's text, parsed while the deserializer still knows its line.
struct Scalar<F>(F);

fn scalar<T, F: FnOnce(&str) -> Result<T, String>>(parse: F) -> Scalar<F> {
    Scalar(parse)
}

impl<'de, T, F: FnOnce(&str) -> Result<T, String>> DeserializeSeed<'de> for Scalar<F> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<T, F: FnOnce(&str) -> Result<T, String>> Visitor<'_> for Scalar<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a single value")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        spend(text.len())?;
        self.0(text).map_err(E::custom)
    }
}

/// The next key of a map, unless `is_repeated`.
fn next_key<'de, A: MapAccess<'de>>(
    map: &mut A,
    is_repeated: impl FnOnce(&str) -> bool,
) -> Result<Option<String>, A::Error> {
    map.next_key_seed(scalar(|key| match key {
        "<<" => Err("a golden takes no merge key `<<`; write the keys out".into()),
        key if is_repeated(key) => Err(format!("the key `{key}` is repeated")),
        key => Ok(key.to_owned()),
    }))
}

pub(super) struct Format;

impl<'de> Deserialize<'de> for Format {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let format = f64::deserialize(deserializer)?;
        super::check_format(&format.to_string()).map(|()| Self).map_err(D::Error::custom)
    }
}

struct Text(String);

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        scalar(|text| Ok(Self(text.to_owned()))).deserialize(deserializer)
    }
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        scalar(str::parse).deserialize(deserializer)
    }
}

/// An item of `cases`.
pub(super) enum Listed {
    Case(Box<Case>),
    PassedOver(PassedOver),
}

impl<'de> Deserialize<'de> for Listed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(CaseVisitor)
    }
}

/// A case alone cannot be passed over, so an unknown kind or family is an error.
impl<'de> Deserialize<'de> for Case {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Listed::deserialize(deserializer)? {
            Listed::Case(case) => Ok(*case),
            Listed::PassedOver(case) => Err(D::Error::custom(case.cause)),
        }
    }
}

struct CaseVisitor;

impl<'de> Visitor<'de> for CaseVisitor {
    type Value = Listed;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a case, which is a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Listed, A::Error> {
        let (mut id, mut kind, mut digits, mut note, mut unknown) = (None, None, None, None, None);
        let (mut given, mut input, mut facts, mut values) = (None, None, None, None);
        let (mut tags, mut negligible) = (Vec::new(), Vec::new());
        let texts = |texts: Vec<Text>| texts.into_iter().map(|text| text.0).collect();
        let mut seen = indexmap::IndexSet::<String>::new();
        while let Some(key) = next_key(&mut map, |key| seen.contains(key))? {
            match &*key {
                "id" => id = map.next_value::<Option<Text>>()?,
                "tags" => tags = texts(map.next_value()?),
                // The rest of such a case may have any shape.
                _ if unknown.is_some() => drop(map.next_value::<IgnoredAny>()?),
                "kind" => match map.next_value::<Option<Text>>()?.map(|name| name.0.parse()) {
                    Some(Ok(known)) => kind = Some(known),
                    other => unknown = other.and_then(Result::err),
                },
                "digits" => digits = Some(map.next_value::<u32>()?),
                "note" => note = map.next_value::<Option<Text>>()?,
                "given" | "input" => {
                    let fields = map.next_value_seed(Keyed::Question(kind))?;
                    unknown = unknown_family(&fields);
                    *(if key == "given" { &mut given } else { &mut input }) = Some(fields);
                }
                "facts" => facts = Some(map.next_value_seed(Keyed::By(FACTS))?),
                "values" => values = map.next_value::<Option<Values>>()?,
                "negligible" => negligible = texts(map.next_value()?),
                _ => drop(map.next_value::<IgnoredAny>()?),
            }
            seen.insert(key);
        }
        let missing =
            |key| A::Error::custom(format!("the case has no `{key}`; is this a golden file?"));
        let id = id.ok_or_else(|| missing("id"))?.0;
        if let Some(cause) = unknown {
            return Ok(Listed::PassedOver(PassedOver { id, tags, cause }));
        }
        Ok(Listed::Case(Box::new(Case {
            id,
            kind: kind.ok_or_else(|| missing("kind"))?,
            digits: Some(digits.ok_or_else(|| missing("digits"))?)
                .filter(|count| (1..=MAX_DIGITS).contains(count))
                .ok_or_else(|| A::Error::custom(format!("`digits` must be in 1..{MAX_DIGITS}")))?,
            note: note.map(|note| note.0),
            tags,
            given: given.ok_or_else(|| missing("given"))?,
            input: input.ok_or_else(|| missing("input"))?,
            facts: facts.unwrap_or_default(),
            values: values.ok_or_else(|| missing("values"))?.0,
            negligible,
        })))
    }
}

fn is_unknown_family(family: &Field) -> bool {
    family.as_str().and_then(family_named).is_none()
}

fn unknown_family(fields: &Fields) -> Option<String> {
    let family = fields.get("family").filter(|family| is_unknown_family(family))?;
    Some(format!("unknown family `{family}`"))
}

#[derive(Default)]
struct Values(IndexMap<String, Number>);

impl<'de> Deserialize<'de> for Values {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Values {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a map from quantities to numbers")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let decimal = |text: &str| match text.contains('/') {
            true => Err(format!("`{text}` is not a decimal")),
            false => text.parse(),
        };
        self.0.reserve(16);
        while let Some(name) = next_key(&mut map, |name| self.0.contains_key(name))? {
            self.0.insert(name, map.next_value_seed(scalar(decimal))?);
        }
        Ok(self)
    }
}

/// Reads a map of fields, each in the shape that the catalogue gives its key.
#[derive(Clone, Copy)]
enum Keyed {
    /// `given` or `input`. A tool that sorts keys puts `kind` after them.
    Question(Option<Kind>),
    By(Keys),
}

impl Keyed {
    fn shape(self, name: &str) -> Option<Shape> {
        let among = |keys| Key::among(keys, name).map(|key| key.shape);
        match self {
            Self::By(keys) => among(keys),
            Self::Question(Some(kind @ (Kind::Marginal | Kind::Working))) => among(kind.keys()),
            // A group has a list, with an item for each row.
            Self::Question(_) if Key::among(ROW, name).is_some() => {
                Key::among(ROW, name).map(|key| Shape::List(&key.shape))
            }
            Self::Question(_) => Kind::ALL.iter().find_map(|kind| among(kind.keys())),
        }
    }
}

impl<'de> DeserializeSeed<'de> for Keyed {
    type Value = Fields;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Fields, D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for Keyed {
    type Value = Fields;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a map, such as {key: value}")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Fields, A::Error> {
        let (mut fields, mut is_foreign) = (IndexMap::<String, Field>::new(), false);
        while let Some(key) = next_key(&mut map, |key| fields.contains_key(key))? {
            if is_foreign {
                map.next_value::<IgnoredAny>()?;
                continue;
            }
            let field = map.next_value_seed(Shaped(self.shape(&key)))?;
            is_foreign =
                matches!(self, Self::Question(_)) && key == "family" && is_unknown_family(&field);
            fields.insert(key, field);
        }
        Ok(fields.into_iter().collect())
    }
}

/// Reads a field, whose shape is known if its key is.
#[derive(Clone, Copy)]
struct Shaped(Option<Shape>);

impl Shaped {
    fn is_real(self) -> bool {
        matches!(self.0.map(Shape::item), Some(Shape::Number))
    }
}

impl<'de> DeserializeSeed<'de> for Shaped {
    type Value = Field;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Field, D::Error> {
        spend(0)?;
        match self.0 {
            Some(Shape::Number) => {
                Ok(Option::deserialize(deserializer)?.map_or(Field::Null, Field::Number))
            }
            _ => deserializer.deserialize_any(self),
        }
    }
}

impl<'de> Visitor<'de> for Shaped {
    type Value = Field;

    /// It is shown for a bare real number, which has by then lost its digits.
    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number in quotes, as in '0.1'")
    }

    fn visit_unit<E: Error>(self) -> Result<Field, E> {
        Ok(Field::Null)
    }

    fn visit_bool<E: Error>(self, flag: bool) -> Result<Field, E> {
        if self.is_real() { self.visit_str(&flag.to_string()) } else { Ok(Field::Flag(flag)) }
    }

    fn visit_u64<E: Error>(self, count: u64) -> Result<Field, E> {
        if self.is_real() { self.visit_str(&count.to_string()) } else { Ok(Field::Count(count)) }
    }

    fn visit_i64<E: Error>(self, integer: i64) -> Result<Field, E> {
        self.visit_str(&integer.to_string())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Field, E> {
        spend(text.len())?;
        match self.is_real() {
            true => text.parse().map(Field::Number).map_err(E::custom),
            false => Ok(Field::Text(text.to_owned())),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Field, A::Error> {
        let item = Self(self.0.map(Shape::item));
        let items = std::iter::from_fn(|| list.next_element_seed(item).transpose());
        items.collect::<Result<_, _>>().map(Field::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Field, A::Error> {
        Keyed::By(self.0.map_or(&[], Shape::keys)).visit_map(map).map(Field::Map)
    }
}
