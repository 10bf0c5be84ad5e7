//! How R spells and sorts the labels of a factor.

use std::borrow::Cow;
use std::sync::LazyLock;

use icu_collator::{Collator, CollatorBorrowed};
use rug::Float;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::numeric::Exact;

/// `text` with each accent joined to its letter, so that labels that look alike are equal.
pub fn composed(text: &str) -> Cow<'_, str> {
    if is_nfc(text) { text.into() } else { text.nfc().collect::<String>().into() }
}

/// Sorts as R does in an English locale: by Unicode's root collation. Only equal labels have equal keys.
pub fn collation_key(label: &str) -> impl Ord + use<> {
    static ROOT: LazyLock<CollatorBorrowed> = LazyLock::new(|| {
        Collator::try_new(Default::default(), Default::default())
            .expect("the root collation is compiled in")
    });
    let mut key = Vec::new();
    let Ok(()) = ROOT.write_sort_key_to(label, &mut key);
    (key, label.to_owned())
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
