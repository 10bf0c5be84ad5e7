//! Reads a document's top-level keys, and the items of its `cases` one at a time.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use granit_parser::{Event, Parser, ScalarKind, ScanError, Span};

use super::{Entry, Fault, Node, Value};
use crate::golden::{ALIAS_ALLOWANCE, BYTES_PER_VALUE, too_many_aliases};

/// No spec nests a quarter as deep.
const MAX_DEPTH: usize = 32;

/// The next piece of a document.
pub(crate) enum Part<'a> {
    /// A top-level key other than `cases`.
    Header(Entry<'a>),
    /// An item of `cases`.
    Case(Node<'a>),
}

type Events<'a> = Box<dyn Iterator<Item = Result<(Event<'a>, Span), ScanError>> + 'a>;

pub(crate) struct Reader<'a> {
    /// For hints.
    text: &'a str,
    events: Events<'a>,
    anchors: HashMap<usize, Node<'a>>,
    allowance: usize,
    top_keys: HashSet<Cow<'a, str>>,
    in_cases: bool,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Result<Self, Fault> {
        match Self::start(text)? {
            (reader, (Event::MappingStart { .. }, _)) => Ok(reader),
            (_, (Event::StreamEnd { .. }, _)) => Err(Fault::new(1, "the file is empty")),
            (_, (_, line)) => Err(Fault::new(line, "expected the keys `format` and `cases`")),
        }
    }

    /// Reads a text that is one value, such as `[1, 2]`.
    pub fn value(text: &'a str) -> Result<Node<'a>, Fault> {
        let (mut reader, (event, line)) = Self::start(text)?;
        let node = reader.node(event, line, 0)?;
        reader.end().map(|()| node)
    }

    /// A reader, and the first event of the content with its line.
    fn start(text: &'a str) -> Result<(Self, (Event<'a>, usize)), Fault> {
        let mut reader = Self {
            text,
            events: Box::new(Parser::new_from_str(text)),
            anchors: HashMap::new(),
            allowance: ALIAS_ALLOWANCE + text.len(),
            top_keys: HashSet::new(),
            in_cases: false,
        };
        loop {
            match reader.event()? {
                (Event::StreamStart { .. } | Event::DocumentStart { .. }, _) => {}
                first => return Ok((reader, first)),
            }
        }
    }

    /// The next part, or `None` once, at the end of a complete document.
    pub fn part(&mut self) -> Result<Option<Part<'a>>, Fault> {
        loop {
            match (self.event()?, self.in_cases) {
                ((Event::SequenceEnd { .. }, _), true) => self.in_cases = false,
                ((event, line), true) => return Ok(Some(Part::Case(self.node(event, line, 2)?))),
                ((Event::MappingEnd { .. }, _), false) => return self.finish().map(|()| None),
                ((event, line), false) => {
                    let key = self.key(event, line, 1)?;
                    if !self.top_keys.insert(key.clone()) {
                        return Err(repeated(&key, line));
                    }
                    let (event, value_line) = self.event()?;
                    if key != "cases" {
                        let node = self.node(event, value_line, 1)?;
                        return Ok(Some(Part::Header(Entry { key, line, node })));
                    }
                    if !matches!(event, Event::SequenceStart { .. }) {
                        return Err(Fault::new(line, "`cases` must be a list"));
                    }
                    self.in_cases = true;
                }
            }
        }
    }

    fn finish(&mut self) -> Result<(), Fault> {
        self.end()?;
        match ["format", "cases"].iter().find(|key| !self.top_keys.contains(**key)) {
            Some(key) => Err(Fault::new(1, format!("the top-level key `{key}` is missing"))),
            None => Ok(()),
        }
    }

    fn end(&mut self) -> Result<(), Fault> {
        loop {
            match self.event()? {
                (Event::StreamEnd { .. }, _) => return Ok(()),
                (Event::DocumentEnd { .. } | Event::DocumentStart { .. }, _) => {}
                (event, line) => {
                    if !self.node(event, line, 0)?.is_null() {
                        return Err(Fault::new(line, "a file holds one YAML document only"));
                    }
                }
            }
        }
    }

    fn event(&mut self) -> Result<(Event<'a>, usize), Fault> {
        match self.events.next() {
            Some(Ok((event, span))) => Ok((event, span.start.line())),
            Some(Err(error)) => Err(self.syntax_fault(&error)),
            None => Err(Fault::new(self.text.lines().count().max(1), "the file ends early")),
        }
    }

    fn syntax_fault(&self, error: &ScanError) -> Fault {
        let line = error.marker().line();
        let source = self.text.lines().nth(line.saturating_sub(1)).unwrap_or("");
        let mut neighbours = source.chars().zip(source.chars().skip(1));
        let hint = if neighbours.any(|(left, right)| left.is_alphabetic() && right == '[') {
            "; inside [...] or {...} a name with brackets needs quotes, as in \"density[0.4]\""
        } else {
            ""
        };
        Fault::new(line, format!("not valid YAML: {}{hint}", error.info()))
    }

    fn node(&mut self, event: Event<'a>, line: usize, depth: usize) -> Result<Node<'a>, Fault> {
        if depth > MAX_DEPTH {
            return Err(too_deep(line));
        }
        let (value, anchor) = match event {
            Event::Scalar { value: text, style, anchor_id, .. } => {
                let quoted = style.kind() != ScalarKind::Plain;
                match &*text {
                    "" | "~" | "null" | "Null" | "NULL" if !quoted => (Value::Null, anchor_id),
                    _ => (Value::Scalar(text), anchor_id),
                }
            }
            Event::SequenceStart { anchor_id, .. } => (self.list(depth + 1)?, anchor_id),
            Event::MappingStart { anchor_id, .. } => (self.map(depth + 1)?, anchor_id),
            Event::Alias { anchor_id, .. } => {
                let Some(node) = self.anchors.get(&anchor_id) else {
                    return Err(Fault::new(line, "an alias may not refer to what holds it"));
                };
                return copy(node, &mut self.allowance, line, depth);
            }
            _ => return Err(Fault::new(line, "expected a value")),
        };
        let node = Node { line, value };
        if anchor != 0 {
            let kept = copy(&node, &mut self.allowance, line, depth)?;
            self.anchors.insert(anchor, kept);
        }
        Ok(node)
    }

    fn list(&mut self, depth: usize) -> Result<Value<'a>, Fault> {
        let mut items = Vec::new();
        loop {
            match self.event()? {
                (Event::SequenceEnd { .. }, _) => return Ok(Value::List(items)),
                (event, line) => items.push(self.node(event, line, depth)?),
            }
        }
    }

    fn map(&mut self, depth: usize) -> Result<Value<'a>, Fault> {
        let mut entries = Vec::new();
        loop {
            let (event, line) = self.event()?;
            if matches!(event, Event::MappingEnd { .. }) {
                break;
            }
            let key = self.key(event, line, depth)?;
            let (event, value_line) = self.event()?;
            let mut node = self.node(event, value_line, depth)?;
            if node.is_null() {
                node.line = line;
            }
            entries.push(Entry { key, line, node });
        }
        if let Some(entry) = first_repeat(&entries) {
            return Err(repeated(&entry.key, entry.line));
        }
        merge(&mut entries)?;
        Ok(Value::Map(entries))
    }

    fn key(&mut self, event: Event<'a>, line: usize, depth: usize) -> Result<Cow<'a, str>, Fault> {
        match self.node(event, line, depth)?.value {
            Value::Scalar(text) => Ok(text),
            _ => Err(Fault::new(line, "a key must be a name")),
        }
    }
}

/// Copies an anchored node at the cost of its size, so that an alias bomb runs out of allowance.
fn copy<'a>(
    node: &Node<'a>,
    allowance: &mut usize,
    line: usize,
    depth: usize,
) -> Result<Node<'a>, Fault> {
    let cost = size(node, depth).ok_or_else(|| too_deep(line))?;
    *allowance = allowance.checked_sub(cost).ok_or_else(|| Fault::new(line, too_many_aliases()))?;
    Ok(node.clone())
}

/// The number of nodes, or `None` if they would nest too deep when placed at `depth`.
fn size(node: &Node, depth: usize) -> Option<usize> {
    let inner: Option<usize> = match &node.value {
        _ if depth > MAX_DEPTH => None,
        Value::Null => Some(0),
        Value::Scalar(text) => Some(text.len() / BYTES_PER_VALUE),
        Value::List(items) => items.iter().map(|item| size(item, depth + 1)).sum(),
        Value::Map(entries) => entries
            .iter()
            .map(|entry| Some(entry.key.len() / BYTES_PER_VALUE + size(&entry.node, depth + 1)?))
            .sum(),
    };
    Some(inner? + 1)
}

fn first_repeat<'e, 'a>(entries: &'e [Entry<'a>]) -> Option<&'e Entry<'a>> {
    // Most maps are so small that hashing costs more than comparing every pair.
    if entries.len() <= 16 {
        let repeats = |&i: &usize| entries[..i].iter().any(|e| e.key == entries[i].key);
        return (1..entries.len()).find(repeats).map(|i| &entries[i]);
    }
    let mut seen = HashSet::with_capacity(entries.len());
    entries.iter().find(|entry| !seen.insert(&*entry.key))
}

/// Applies the merge key `<<`: the maps it names supply the keys that are missing.
fn merge(entries: &mut Vec<Entry>) -> Result<(), Fault> {
    let Some(at) = entries.iter().position(|entry| entry.key == "<<") else {
        return Ok(());
    };
    let node = entries.remove(at).node;
    let sources = node.list("<<").unwrap_or(std::slice::from_ref(&node));
    let mut keys: HashSet<_> = entries.iter().map(|entry| entry.key.clone()).collect();
    for source in sources {
        let missing = source.map("<<")?.iter().filter(|e| keys.insert(e.key.clone()));
        entries.extend(missing.cloned());
    }
    Ok(())
}

fn repeated(key: &str, line: usize) -> Fault {
    Fault::new(line, format!("the key `{key}` is repeated"))
}

fn too_deep(line: usize) -> Fault {
    Fault::new(line, format!("values nest over {MAX_DEPTH} deep"))
}
