//! How R spells and sorts the labels of a factor.

use std::borrow::Cow;

use rug::Float;
use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::numeric::Exact;

/// ASCII's signs in the order of the Unicode collation algorithm. All come before digits and letters.
const SIGNS: &str = "\t\n _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$";

/// `text` with each accent joined to its letter, so that labels that look alike are equal.
pub fn composed(text: &str) -> Cow<'_, str> {
    if is_nfc(text) { text.into() } else { text.nfc().collect::<String>().into() }
}

/// Sorts as R does in an English locale: by letter, then by accent, then with lower case first.
pub fn collation_key(label: &str) -> impl Ord + use<> {
    let lower: String = label.to_lowercase().nfd().collect();
    let rank = |c: char| (SIGNS.find(c).unwrap_or(SIGNS.len()), c.is_alphanumeric(), c);
    let letters: Vec<_> = lower.chars().filter(|&c| !is_combining_mark(c)).map(rank).collect();
    let case: Vec<bool> = label.chars().map(char::is_uppercase).collect();
    (letters, lower, case)
}

/// A double as R prints it: at most 15 digits, with an exponent if that is shorter.
pub fn number_as_in_r(number: &Exact) -> String {
    let (negative, digits, point) =
        Float::with_val(128, number.rational()).to_sign_string_exp(10, Some(15));
    let (digits, Some(point)) = (digits.trim_end_matches('0'), point) else {
        return "0".into();
    };
    let places = point.unsigned_abs() as usize;
    let fixed = if point <= 0 {
        format!("0.{}{digits}", "0".repeat(places))
    } else if digits.len() <= places {
        format!("{digits:0<places$}")
    } else {
        format!("{}.{}", &digits[..places], &digits[places..])
    };
    let mantissa = format!("{}.{}", &digits[..1], &digits[1..]);
    let scientific = format!("{}e{:+03}", mantissa.trim_end_matches('.'), point - 1);
    let sign = if negative { "-" } else { "" };
    format!("{sign}{}", if scientific.len() < fixed.len() { scientific } else { fixed })
}
