//! What a misspelt name may have been meant as.

use super::{EVERY_INDEX, Index, Quantity, split};

/// The known word that is nearest to the written one, if it is near enough to be a slip.
pub fn nearest<'a>(written: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let written = written.to_lowercase();
    let (distance, word) = known.map(|word| (strsim::osa_distance(&written, word), word)).min()?;
    (distance <= word.len().div_ceil(3)).then_some(word)
}

/// A question about a name that is none of these quantities', whatever its index.
pub fn hint<'a>(name: &str, known: impl Iterator<Item = &'a Quantity>) -> Option<String> {
    let ((stem, label), known) = (split(name), Vec::from_iter(known));
    if known.iter().any(|quantity| quantity.is(stem, label)) {
        return None;
    }
    let stem = nearest(stem, known.iter().map(|quantity| quantity.stem))?;
    let alike = known.iter().filter(|quantity| quantity.stem == stem);
    let meant = alike.min_by_key(|quantity| (quantity.index == Index::None) != label.is_none())?;
    Some(format!("did you mean `{}`?", meant.name(label.unwrap_or(EVERY_INDEX))))
}
