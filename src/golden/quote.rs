//! Writes text so that YAML 1.1 readers (PyYAML, R) and YAML 1.2 readers all see that text.

use std::fmt::Write;

/// Where a scalar stands. Inside `[...]` and `{...}` more characters have a meaning.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Context {
    Block,
    Flow,
}

/// Words that some reader takes for a boolean, a null or a number.
const RESERVED: [&str; 13] =
    ["y", "n", "yes", "no", "on", "off", "true", "false", "null", "na", "nan", "inf", "infinity"];

/// Appends `text` as a scalar on one line, bare only where no reader could mistake it.
pub(crate) fn push_text(out: &mut String, text: &str, context: Context) {
    if is_safe_bare(text, context) {
        out.push_str(text);
    } else if !text.chars().any(needs_escape) {
        out.push('\'');
        out.push_str(&text.replace('\'', "''"));
        out.push('\'');
    } else {
        out.push('"');
        for character in text.chars() {
            match character {
                '"' | '\\' => out.extend(['\\', character]),
                '\n' => out.push_str("\\n"),
                _ if needs_escape(character) => {
                    let _ = write!(out, "\\u{:04X}", u32::from(character));
                }
                _ => out.push(character),
            }
        }
        out.push('"');
    }
}

fn is_safe_bare(text: &str, context: Context) -> bool {
    let bytes = text.as_bytes();
    let safe = |(i, byte): (usize, &u8)| match byte {
        b'_' | b'-' | b'.' | b'/' | b'=' | b'(' | b')' | b'+' => true,
        b' ' => i + 1 < bytes.len(),
        b'[' | b']' | b',' | b';' | b'\'' => context == Context::Block,
        b':' => context == Context::Block && bytes.get(i + 1).is_some_and(|&next| next != b' '),
        _ => byte.is_ascii_alphanumeric(),
    };
    bytes.first().is_some_and(u8::is_ascii_alphabetic)
        && bytes.iter().enumerate().all(safe)
        && !RESERVED.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Controls, YAML 1.1's extra line breaks, the byte order mark, and what YAML calls unprintable.
fn needs_escape(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}' | '\u{2029}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}')
}
