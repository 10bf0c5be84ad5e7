//! What an implementation said, before it is judged.

use std::collections::HashMap;
use std::str::FromStr;

use super::scientific::literal;
use super::{Entry, Scientific};
use crate::catalogue;
use crate::literal::Literal;

/// A value that an implementation gave.
#[derive(Clone, Debug)]
pub struct Claim {
    /// As it was written.
    pub text: String,
    /// All its digits, unless it is NaN or infinite.
    pub(super) finite: Option<Scientific>,
}

impl Claim {
    /// The nearest double. Any word for a missing value is NaN.
    pub fn to_f64(&self) -> f64 {
        self.text.parse().unwrap_or(f64::NAN)
    }

    /// Its text, with one spelling each for NaN and the infinities.
    pub(super) fn spelling(&self) -> &str {
        match (&self.finite, self.to_f64()) {
            (Some(_), _) => &self.text,
            (None, f64::INFINITY) => "Inf",
            (None, f64::NEG_INFINITY) => "-Inf",
            (None, _) => "NaN",
        }
    }
}

/// The text of a claim and, unless it is NaN or infinite, its parts. No number is made of them yet.
pub(super) fn scan(text: &str) -> Result<(&str, Option<Literal<'_>>), String> {
    const WORDS: [&str; 10] =
        ["nan", "inf", "infinity", "", "na", "n/a", "#n/a", "null", "none", "missing"];
    let text = text.trim();
    let word = text.strip_prefix(['+', '-']).unwrap_or(text);
    let is_word = WORDS.iter().any(|known| known.eq_ignore_ascii_case(word));
    let finite = if is_word { None } else { Some(literal(text)?) };
    Ok((if word.is_empty() { "NA" } else { text }, finite))
}

impl FromStr for Claim {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (text, finite) = scan(text)?;
        Ok(Self { text: text.to_owned(), finite: finite.map(Scientific::from) })
    }
}

/// The values given for a case, by quantity.
pub type Claims = HashMap<String, Claim>;

/// The reply to one case.
#[derive(Clone, Debug)]
pub enum Answer {
    /// The values that it gave, which may be none.
    Values(Claims),
    /// It declined the case, for this reason.
    Skip(String),
    /// It reported an error, crashed, hung or broke the protocol.
    Error {
        /// What happened.
        message: String,
        /// The end of what it wrote to stderr during the case.
        stderr: String,
    },
}

/// Adds a claim to those of a case, or says why it has no place there.
pub(super) fn place(
    claims: &mut Claims,
    entry: &Entry,
    quantity: &str,
    claim: Claim,
) -> Result<(), String> {
    // Tau has no standard error on the boundary, but has one at another maximum.
    let is_off_boundary =
        quantity == "tau_se" && entry.case.facts.text("status") == Some("boundary");
    if !entry.case.values.contains_key(quantity) && !is_off_boundary {
        return Err(no_such_quantity(entry, quantity));
    }
    if claims.contains_key(quantity) {
        return Err(format!("`{quantity}` of {} is given twice", entry.name));
    }
    claims.insert(quantity.to_owned(), claim);
    Ok(())
}

pub(super) fn no_such_quantity(entry: &Entry, quantity: &str) -> String {
    let name = excerpt(quantity);
    let hint = catalogue::hint(&name, entry.case.kind.quantities().iter());
    format!(
        "{} has no quantity `{name}`{}",
        entry.name,
        hint.map_or(String::new(), |hint| format!("; {hint}"))
    )
}

/// The start of a text whose length another program chose.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(500) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
