//! A YAML value with its line.

use std::borrow::Cow;
use std::fmt::Display;
use std::path::Path;

use crate::input;

/// What is wrong, and on which line of a file that the caller knows.
#[derive(Debug)]
pub(crate) struct Fault {
    pub line: usize,
    pub cause: String,
}

impl Fault {
    pub fn new(line: usize, cause: impl Display) -> Self {
        let cause = cause.to_string();
        Self { line, cause }
    }

    pub fn in_file(self, file: &Path) -> input::Error {
        input::Error::at(file, self.line, self.cause)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Node<'a> {
    pub line: usize,
    pub value: Value<'a>,
}

#[derive(Clone, Debug)]
pub(crate) enum Value<'a> {
    Null,
    Scalar(Cow<'a, str>),
    List(Vec<Node<'a>>),
    Map(Vec<Entry<'a>>),
}

/// A key of a map, the key's line, and its value.
#[derive(Clone, Debug)]
pub(crate) struct Entry<'a> {
    pub key: Cow<'a, str>,
    pub line: usize,
    pub node: Node<'a>,
}

impl<'a> Node<'a> {
    pub fn fault(&self, cause: impl Display) -> Fault {
        Fault::new(self.line, cause)
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    /// The text of a scalar. Here and below, `what` names the node in a message.
    pub fn text(&self, what: &str) -> Result<&str, Fault> {
        match &self.value {
            Value::Scalar(text) => Ok(text),
            _ => Err(self.wrong_shape(what, "a single value")),
        }
    }

    pub fn list(&self, what: &str) -> Result<&[Node<'a>], Fault> {
        match &self.value {
            Value::List(items) => Ok(items),
            _ => Err(self.wrong_shape(what, "a list, such as [a, b]")),
        }
    }

    pub fn map(&self, what: &str) -> Result<&[Entry<'a>], Fault> {
        match &self.value {
            Value::Map(entries) => Ok(entries),
            _ => Err(self.wrong_shape(what, "a map, such as {key: value}")),
        }
    }

    pub fn texts(&self, what: &str) -> Result<Vec<String>, Fault> {
        let items = self.list(what)?.iter();
        items.map(|item| Ok(item.text(what)?.to_owned())).collect()
    }

    fn wrong_shape(&self, what: &str, wanted: &str) -> Fault {
        let found = match self.value {
            Value::Null => "empty",
            Value::Scalar(_) => "a single value",
            Value::List(_) => "a list",
            Value::Map(_) => "a map",
        };
        self.fault(format!("`{what}` must be {wanted}, but it is {found}"))
    }
}
