//! The keys of one case, such as `tau` and `rows`, with their exact values.

use std::borrow::Cow;
use std::sync::Arc;

use crate::catalogue::Family;
use crate::golden::{Field, Fields, Number, family_named};
use crate::numeric::Exact;
use crate::spec::yaml::Fault;

/// Clones are cheap, since every point of a grid makes one.
#[derive(Clone, Debug)]
pub(crate) enum Value {
    Number(Exact),
    Count(u64),
    Text(Arc<str>),
    List(Arc<[Value]>),
    Map(Settings),
}

impl Value {
    pub fn number(&self) -> Option<&Exact> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn count(&self) -> Option<u64> {
        if let Self::Count(count) = self { Some(*count) } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn map(&self) -> Option<&Settings> {
        if let Self::Map(settings) = self { Some(settings) } else { None }
    }

    /// The items of a list; anything else has none.
    pub fn items(&self) -> &[Value] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// The value as a golden's `given` holds it.
    pub fn to_field(&self) -> Field {
        match self {
            Self::Number(number) => Field::Number(Number::of(number)),
            Self::Count(count) => Field::Count(*count),
            Self::Text(text) => Field::Text(text.to_string()),
            Self::List(items) => Field::List(items.iter().map(Self::to_field).collect()),
            Self::Map(settings) => Field::Map(settings.to_fields()),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Setting {
    pub key: Cow<'static, str>,
    pub line: usize,
    pub value: Value,
}

/// A map whose values have the shapes that the schema gives their keys.
#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub line: usize,
    pub entries: Vec<Setting>,
}

impl Settings {
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.find(key).map(|setting| &setting.value)
    }

    pub fn number(&self, key: &str) -> Option<&Exact> {
        self.get(key)?.number()
    }

    pub fn count(&self, key: &str) -> Option<u64> {
        self.get(key)?.count()
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.get(key)?.text()
    }

    /// The family that is named, or else the default.
    pub fn family(&self) -> Family {
        self.text("family").and_then(family_named).unwrap_or_default()
    }

    /// The items of a list, or none if the key is absent.
    pub fn items(&self, key: &str) -> &[Value] {
        self.get(key).map_or(&[], Value::items)
    }

    pub fn numbers(&self, key: &str) -> Option<Vec<Exact>> {
        self.get(key)?.items().iter().map(|item| item.number().cloned()).collect()
    }

    /// Reads a key with one of the accessors above, and fails if it is absent.
    pub fn required<'s, T>(
        &'s self,
        key: &str,
        read: fn(&'s Self, &str) -> Option<T>,
    ) -> Result<T, Fault> {
        read(self, key).ok_or_else(|| self.fault(key, format!("`{key}` is missing")))
    }

    /// A fault on the key's line, or on the map's if the key is absent.
    pub fn fault(&self, key: &str, cause: impl std::fmt::Display) -> Fault {
        Fault::new(self.find(key).map_or(self.line, |setting| setting.line), cause)
    }

    pub fn to_fields(&self) -> Fields {
        let field = |setting: &Setting| (setting.key.clone(), setting.value.to_field());
        self.entries.iter().map(field).collect()
    }

    fn find(&self, key: &str) -> Option<&Setting> {
        self.entries.iter().find(|setting| setting.key == key)
    }
}
