//! How far one estimate lies from another.

use rug::Rational;

use crate::catalogue::split;
use crate::numeric::Exact;

/// An estimate less the reference's of that name, in the reference's standard errors. `None` unless
/// `reference` gives both.
pub(crate) fn in_standard_errors(
    name: &str,
    estimate: &Exact,
    reference: impl Fn(&str) -> Option<Exact>,
) -> Option<f64> {
    let (stem, _) = split(name);
    let error =
        reference(&format!("{stem}_se{}", &name[stem.len()..])).filter(|error| !error.is_zero())?;
    let gap = Rational::from(estimate.rational() - reference(name)?.rational());
    Some((gap / error.rational()).to_f64())
}
