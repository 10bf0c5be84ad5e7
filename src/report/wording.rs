//! Counts, lists and other programs' text, as a report shows them.

/// `1 case`, `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A text cut to a length that a line can hold. A number keeps its exponent.
pub(super) fn shorten(text: &str, length: usize) -> String {
    let Some((end, _)) = text.char_indices().nth(length) else { return text.to_owned() };
    let exponent =
        text.rfind(['e', 'E']).filter(|start| *start >= end && text.parse::<f64>().is_ok());
    format!("{}...{}", &text[..end], exponent.map_or("", |start| &text[start..]))
}

/// Another program's text must not steer the terminal, or hold what XML cannot.
pub(super) fn printable(text: &str) -> String {
    let is_unsafe = |letter: char| match letter {
        '\n' | '\t' => false,
        '\u{fffe}' | '\u{ffff}' => true,
        _ => letter.is_control(),
    };
    text.replace(is_unsafe, "\u{fffd}")
}

/// The first of `total` items, and a count of the rest.
pub(super) fn at_most(
    limit: usize,
    total: usize,
    items: impl IntoIterator<Item = String>,
) -> Vec<String> {
    let mut shown: Vec<_> = items.into_iter().take(limit).collect();
    let rest = total - shown.len();
    shown.extend((rest > 0).then(|| format!("and {rest} more")));
    shown
}
