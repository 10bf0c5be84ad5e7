//! Keeps users' text from running as a formula when a CSV file that we wrote is opened in a spreadsheet.

use std::borrow::Cow;

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// Apostrophes in front are passed over, so that two texts never share a cell.
fn needs_apostrophe(text: &str) -> bool {
    let bare = text.trim_start_matches('\'');
    bare.starts_with(FORMULA_STARTS) && !bare.parse().is_ok_and(f64::is_finite)
}

/// The cell that holds `text`: one that would be a formula gets an apostrophe in front. A number is left alone.
pub(crate) fn to_cell(text: &str) -> Cow<'_, str> {
    if needs_apostrophe(text) { format!("'{text}").into() } else { text.into() }
}

/// The text that a cell holds: the inverse of [`to_cell`].
pub(crate) fn from_cell(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_apostrophe(text)).unwrap_or(cell)
}

#[test]
fn formulas_become_text_and_every_text_comes_back() {
    for (text, cell) in [
        ("=1+1", "'=1+1"),
        ("@SUM(1)", "'@SUM(1)"),
        ("-s/one", "'-s/one"),
        ("+inf", "'+inf"),
        ("'=1", "''=1"),
        ("-1.5", "-1.5"),
        ("'-1", "'-1"),
        ("a=b", "a=b"),
        ("'t Zand", "'t Zand"),
    ] {
        assert_eq!((&*to_cell(text), from_cell(cell)), (cell, text));
    }
}
