//! Writes a golden file: the header, then each case. The layout is fixed, byte for byte.

use std::fmt::Write;

use super::quote::{Context, push_text};
use super::{Case, FORMAT, Field, Fields, Number};

/// YAML allows 1,024 characters in a key that is not marked with `?`.
const LONGEST_PLAIN_KEY: usize = 1000;

/// Appends the lines before the first case.
pub fn write_header(out: &mut String, suite: &str, title: Option<&str>) {
    let _ = writeln!(out, "format: {FORMAT}");
    text_line(out, "suite: ", suite);
    if let Some(title) = title {
        text_line(out, "title: ", title);
    }
    out.push_str("cases:\n");
}

/// Appends one case. Only its first line starts with `- `.
pub fn write_case(out: &mut String, case: &Case) {
    text_line(out, "- id: ", &case.id);
    let _ = writeln!(out, "  kind: {}\n  digits: {}", case.kind, case.digits);
    if let Some(note) = &case.note {
        text_line(out, "  note: ", note);
    }
    texts_line(out, "  tags: ", &case.tags);
    fields_line(out, "  given: ", &case.given);
    fields_line(out, "  input: ", &case.input);
    fields_line(out, "  facts: ", &case.facts);
    out.push_str(if case.values.is_empty() { "  values: {}\n" } else { "  values:\n" });
    for (name, value) in &case.values {
        push_key(out, name, Some("    "));
        push_number(out, value);
        out.push('\n');
    }
    if !case.negligible.is_empty() {
        texts_line(out, "  negligible: ", &case.negligible);
    }
}

/// Any fields as a YAML document, quoted as a golden is, with one key of a map to a line.
pub fn to_yaml(fields: &Fields) -> String {
    let mut out = String::new();
    push_block(&mut out, fields, "");
    out
}

fn push_block(out: &mut String, fields: &Fields, indent: &str) {
    for (key, field) in fields.iter() {
        push_key(out, key, Some(indent));
        match field {
            Field::Map(inner) if !inner.is_empty() => {
                out.pop();
                out.push('\n');
                push_block(out, inner, &format!("{indent}  "));
            }
            _ => {
                push_field(out, field);
                out.push('\n');
            }
        }
    }
}

fn text_line(out: &mut String, lead: &str, text: &str) {
    out.push_str(lead);
    push_text(out, text, Context::Block);
    out.push('\n');
}

fn texts_line(out: &mut String, lead: &str, texts: &[String]) {
    out.push_str(lead);
    push_joined(out, ['[', ']'], texts, |out, text| push_text(out, text, Context::Flow));
    out.push('\n');
}

fn fields_line(out: &mut String, lead: &str, fields: &Fields) {
    out.push_str(lead);
    push_fields(out, fields);
    out.push('\n');
}

fn push_fields(out: &mut String, fields: &Fields) {
    push_joined(out, ['{', '}'], fields.iter(), |out, (key, field)| {
        push_key(out, key, None);
        push_field(out, field);
    });
}

fn push_field(out: &mut String, field: &Field) {
    match field {
        Field::Null => out.push_str("null"),
        Field::Flag(_) | Field::Count(_) => {
            let _ = write!(out, "{field}");
        }
        Field::Number(number) => push_number(out, number),
        Field::Text(text) => push_text(out, text, Context::Flow),
        Field::List(items) => push_joined(out, ['[', ']'], items, push_field),
        Field::Map(fields) => push_fields(out, fields),
    }
}

/// Appends `key: `, at the start of a line with this indent, or else inside `{...}`.
fn push_key(out: &mut String, key: &str, indent: Option<&str>) {
    out.extend(indent);
    let start = out.len();
    push_text(out, key, if indent.is_some() { Context::Block } else { Context::Flow });
    if out.len() - start > LONGEST_PLAIN_KEY {
        out.insert_str(start, "? ");
        out.extend(indent.map_or([" ", ""], |indent| ["\n", indent]));
    }
    out.push_str(": ");
}

fn push_number(out: &mut String, number: &Number) {
    out.push('\'');
    out.push_str(number.as_str());
    out.push('\'');
}

fn push_joined<T>(
    out: &mut String,
    [open, close]: [char; 2],
    items: impl IntoIterator<Item = T>,
    push: impl Fn(&mut String, T),
) {
    out.push(open);
    for (i, item) in items.into_iter().enumerate() {
        if i > 0 {
            out.push_str(", ");
        }
        push(out, item);
    }
    out.push(close);
}
