//! The names that R gives to the columns of a file.

use std::collections::{HashMap, HashSet};

/// The words that R keeps for itself.
pub const RESERVED: [&str; 15] = [
    "if", "else", "repeat", "while", "function", "for", "next", "break", "in", "TRUE", "FALSE",
    "NULL", "Inf", "NaN", "NA",
];

/// A name as R's `make.names` leaves it: `%N` becomes `X.N`.
fn syntactic(name: &str) -> String {
    let starts_well = match name.strip_prefix('.') {
        Some(rest) => !rest.starts_with(|c: char| c.is_ascii_digit()),
        None => name.starts_with(char::is_alphabetic),
    };
    let is_kept = |c: char| c.is_alphabetic() || c.is_ascii_digit() || c == '_';
    let start = if starts_well { "" } else { "X" };
    let end = if RESERVED.contains(&name) { "." } else { "" };
    format!("{start}{}{end}", name.replace(|c| !is_kept(c), "."))
}

/// The names of a header after `read.csv`. A repeat gains `.1`, `.2` and so on, and a name that
/// needed no change has the first claim.
pub fn as_read_by_r(header: &[String]) -> Vec<String> {
    let mut names: Vec<String> = header.iter().map(|name| syntactic(name)).collect();
    let mut order: Vec<usize> = (0..names.len()).collect();
    order.sort_by_key(|&at| names[at] != header[at]);
    let mut taken: HashSet<String> = names.iter().cloned().collect();
    let mut last_suffix = HashMap::new();
    for at in order {
        let stem = names[at].clone();
        let Some(suffix) = last_suffix.get_mut(&stem) else {
            last_suffix.insert(stem, 0_usize);
            continue;
        };
        while !taken.insert(names[at].clone()) {
            *suffix += 1;
            names[at] = format!("{stem}.{suffix}");
        }
    }
    names
}
