//! The other curvature. Away from a canonical link, "Laplace" names two numbers at the same mode:
//! one from the observed curvature, and one from the expected curvature, which is Fisher's weight.

use super::{Compared, Entry};
use crate::catalogue::split;
use crate::glmm::Method;
use crate::golden::{Case, Field};
use crate::suite;

/// Both diagnoses start with this.
pub(super) const OTHER: &str = "the other curvature";

/// Ends the stem of a quantity that uses the expected curvature.
const FISHER: &str = "_fisher";

fn words(is_fisher_asked: bool) -> String {
    let [observed, expected] = ["the observed one", "the expected one (Fisher's weight)"];
    let (given, asked) = if is_fisher_asked { (observed, expected) } else { (expected, observed) };
    format!("{OTHER}: {given}, where {asked} is asked for")
}

/// The quantity of a `group` or a `model` from which this one's value under the other curvature follows.
pub(super) fn counterpart(case: &Case, quantity: &str) -> Option<String> {
    let (stem, _) = split(quantity);
    let index = &quantity[stem.len()..];
    let other = match stem.strip_suffix(FISHER) {
        _ if case.family().is_canonical() => return None,
        _ if quantity == "curvature" => format!("laplace_variance{FISHER}"),
        Some(observed) => format!("{observed}{index}"),
        None => format!("{stem}{FISHER}{index}"),
    };
    case.kind.quantity(&other).map(|_| other)
}

/// A quantity's value under the other curvature, and the words for it, if the case has its counterpart.
pub(super) fn at_given_parameters(case: &Case, quantity: &str) -> Option<(f64, String)> {
    let value = case.value(&counterpart(case, quantity)?)?;
    let value = if quantity == "curvature" { -1.0 / value } else { value };
    Some((value, words(split(quantity).0.ends_with(FISHER))))
}

/// A `fit` or a `bias` by the method with the other curvature, at the root beside the submitted
/// estimates, and the words for it.
pub(super) fn refit(entry: &Entry, values: &[Compared]) -> Option<(Case, String)> {
    let case = &entry.case;
    let method: Method = case.input.text("method")?.parse().ok()?;
    let other = method.other_curvature().filter(|_| !case.family().is_canonical())?;
    let input = case.input.iter().map(|(key, field)| {
        (
            key.to_owned(),
            if key == "method" { Field::Text(other.to_string()) } else { field.clone() },
        )
    });
    let asked = Case { input: input.collect(), digits: suite::ROUGH_DIGITS, ..case.clone() };
    let submitted =
        |name: &str| values.iter().find(|value| value.quantity == name).map(Compared::claimed);
    let starts = [suite::start_at(case, submitted), suite::start_at(case, |name| case.value(name))];
    let fit =
        starts.iter().flatten().find_map(|start| suite::from_start(entry.golden, &asked, start))?;
    let words = words(matches!(method, Method::LaplaceFisher | Method::AgqFisher(_)));
    Some((fit, format!("{words}; this is the method {other}")))
}
