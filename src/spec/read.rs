//! Reads the text of a spec.

use std::collections::HashSet;

use super::grid::too_many_cases;
use super::schema::unknown_key;
use super::{
    DEFAULT_DIGITS, Expectation, Grid, MAX_CASES, Quantities, RangeAllowance, Spec, Template,
    read_settings,
};
use crate::catalogue::limits::MAX_DIGITS;
use crate::catalogue::{self, Kind};
use crate::golden::check_format;
use crate::numeric::{Digits, Exact};
use crate::spec::yaml::{Entry, Fault, Node, Part, Reader};

const TOP_KEYS: [&str; 4] = ["format", "title", "digits", "cases"];
const CASE_KEYS: [&str; 8] =
    ["id", "note", "tags", "digits", "grid", "quantities", "expect", "reflect"];

impl Spec {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        Self::read(text).map_err(|mut fault| {
            // Text copied from a web page has these, and they look just like spaces.
            let line = text.lines().nth(fault.line.saturating_sub(1));
            if line.is_some_and(|line| line.contains('\u{A0}')) {
                fault.cause +=
                    "; this line has a no-break space, which YAML does not take for a space";
            }
            fault
        })
    }

    fn read(text: &str) -> Result<Self, Fault> {
        let digits = parse_digits(DEFAULT_DIGITS).expect("the default is within the limit");
        let mut spec = Self { title: None, digits, cases: Vec::new() };
        let mut reader = Reader::new(text)?;
        let mut ranges = RangeAllowance::default();
        let mut room = MAX_CASES;
        while let Some(part) = reader.part()? {
            match part {
                Part::Header(entry) => spec.read_header(&entry)?,
                Part::Case(node) => spec.cases.push(template(&node, &mut room, &mut ranges)?),
            }
        }
        if spec.cases.is_empty() {
            return Err(Fault::new(1, "the spec has no cases"));
        }
        Ok(spec)
    }

    fn read_header(&mut self, entry: &Entry) -> Result<(), Fault> {
        match &*entry.key {
            "format" => {
                check_format(entry.node.text("format")?).map_err(|cause| entry.node.fault(cause))?
            }
            "title" if entry.node.is_null() => {}
            "title" => self.title = Some(prose(&entry.node, "title")?),
            "digits" => self.digits = digits(&entry.node)?,
            "suite" => {
                return Err(Fault::new(
                    entry.line,
                    "unknown key `suite`; is this a golden file, not a spec?",
                ));
            }
            _ => return Err(unknown_key(entry, "the spec", TOP_KEYS.into_iter())),
        }
        Ok(())
    }
}

/// Reads an item of `cases`, and takes the cases that it makes from `room`.
fn template(node: &Node, room: &mut usize, ranges: &mut RangeAllowance) -> Result<Template, Fault> {
    let entries = node.map("a case")?;
    let (kind, body) = kind_of(node, entries)?;
    let get = |key: &str| entries.iter().find(|entry| entry.key == key).map(|entry| &entry.node);
    // These can be left blank without any doubt about what is meant.
    let filled = |key: &str| get(key).filter(|node| !node.is_null());
    let settings = read_settings(body, kind.name(), kind.keys(), ranges)?;

    let reflect = get("reflect").map_or(Ok(false), flag)?;
    let copies = 1 + usize::from(reflect);
    let grid = get("grid").map(|grid| Grid::read(grid, kind.keys(), &settings, *room / copies));
    let grid = grid.transpose()?.unwrap_or_default();
    *room = room.checked_sub(grid.len() * copies).ok_or_else(|| too_many_cases(node.line))?;

    let tags = filled("tags").map_or(Ok(&[][..]), |tags| tags.list("tags"))?;
    let expect = get("expect").map_or(Ok(&[][..]), |expect| expect.map("expect"))?;
    Ok(Template {
        line: node.line,
        id: name(get("id").ok_or_else(|| node.fault("the case has no `id`"))?, "id")?,
        note: filled("note").map(|note| prose(note, "note")).transpose()?,
        tags: tags.iter().map(|tag| name(tag, "tags")).collect::<Result<_, _>>()?,
        digits: get("digits").map(digits).transpose()?,
        kind,
        settings,
        grid,
        quantities: get("quantities").map(|names| quantities(names, kind)).transpose()?,
        expect: expect
            .iter()
            .map(|entry| Expectation::read(entry, kind))
            .collect::<Result<_, _>>()?,
        reflect,
    })
}

/// Finds a case's one kind, and refuses keys that are neither that nor common to all cases.
fn kind_of<'n, 'a>(node: &Node, entries: &'n [Entry<'a>]) -> Result<(Kind, &'n Node<'a>), Fault> {
    let kinds = Kind::ALL.map(Kind::name);
    let mut found = None;
    for entry in entries.iter().filter(|entry| !CASE_KEYS.contains(&&*entry.key)) {
        let Ok(kind) = entry.key.parse::<Kind>() else {
            return Err(unknown_key(entry, "a case", CASE_KEYS.into_iter().chain(kinds)));
        };
        if let Some((first, _)) = found.replace((kind, &entry.node)) {
            return Err(Fault::new(
                entry.line,
                format!("a case has one kind, not both `{first}` and `{kind}`"),
            ));
        }
    }
    found.ok_or_else(|| node.fault(format!("the case needs one of {}", kinds.join(", "))))
}

/// An id or a tag, which must be fit to type on a command line and to print in a table.
fn name(node: &Node, key: &str) -> Result<String, Fault> {
    let text = node.text(key)?;
    if text.is_empty() || text.trim() != text || text.contains(char::is_control) {
        return Err(
            node.fault(format!("`{key}` needs a name on one line, with no space at either end"))
        );
    }
    Ok(text.to_owned())
}

fn prose(node: &Node, key: &str) -> Result<String, Fault> {
    match node.text(key)? {
        // R's strings end at a NUL.
        text if text.contains('\0') => Err(node.fault(format!("`{key}` holds a NUL character"))),
        text => Ok(text.trim_end().to_owned()),
    }
}

fn flag(node: &Node) -> Result<bool, Fault> {
    match node.text("reflect")?.to_ascii_lowercase().as_str() {
        "true" | "yes" => Ok(true),
        "false" | "no" => Ok(false),
        other => Err(node.fault(format!("`reflect` must be true or false, not `{other}`"))),
    }
}

fn digits(node: &Node) -> Result<Digits, Fault> {
    parse_digits(node.text("digits")?).map_err(|cause| node.fault(cause))
}

/// Reads a number of digits, however the count is spelt.
pub(crate) fn parse_digits(text: &str) -> Result<Digits, String> {
    match text.parse::<Exact>().ok().and_then(|number| number.to_u64()) {
        Some(count) => Digits::new(count).map_err(|error| error.to_string()),
        None => Err(format!("digits must be a whole number within 1..{MAX_DIGITS}, not `{text}`")),
    }
}

fn quantities(node: &Node, kind: Kind) -> Result<Quantities, Fault> {
    let names =
        quantity_names(&node.texts("quantities")?, kind).map_err(|cause| node.fault(cause))?;
    Ok(Quantities { line: node.line, names: names.into() })
}

/// Gives each name its one spelling, and refuses an empty list or a repeat.
pub(crate) fn quantity_names(written: &[String], kind: Kind) -> Result<Vec<String>, String> {
    let names: Vec<_> = written.iter().map(|name| quantity_name(name, kind)).collect();
    let mut seen = HashSet::new();
    match names.iter().find(|name| !seen.insert(*name)) {
        Some(name) => Err(format!("`quantities` lists `{name}` twice")),
        None if names.is_empty() => {
            Err("`quantities` is empty; leave it out to get the default ones".into())
        }
        None => Ok(names),
    }
}

/// Spells a numeric index the one way: `density[.50]` is `density[0.5]`.
pub(super) fn quantity_name(written: &str, kind: Kind) -> String {
    let respelt = || {
        // Any other index is a label, and `007` is not `7`.
        let quantity = kind.quantity(written).filter(|quantity| quantity.index.is_numeric())?;
        let index: Exact = catalogue::split(written).1?.replace(':', "/").parse().ok()?;
        Some(quantity.name(&index.label()))
    };
    respelt().unwrap_or_else(|| written.to_owned())
}
