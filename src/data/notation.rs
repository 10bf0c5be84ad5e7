//! Decimal commas, thousands separators and minus signs.

use std::borrow::Cow;

const THOUSANDS: [char; 7] = [',', '.', ' ', '\u{a0}', '\u{202f}', '\'', '\u{2019}'];

/// What a cell looks like.
enum Shape {
    /// `0.5` or `12,25`: the mark can only be a decimal one.
    Decimal(char),
    /// `1.234` or `1,234`.
    DecimalOrThousands(char),
    /// `1,234.5` or `1 234 567`.
    Thousands,
    Other,
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` is digits in groups of three, like `12,345,678`.
fn is_grouped(text: &str) -> bool {
    let Some((first, rest)) = text.split_once(THOUSANDS) else { return false };
    let leads = (1..=3).contains(&first.len()) && is_digits(first) && !first.starts_with('0');
    leads && rest.split(THOUSANDS).all(|group| group.len() == 3 && is_digits(group))
}

fn shape(cell: &str) -> Shape {
    let unsigned = cell.trim_start_matches(['+', '-', '\u{2212}']);
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, ""));
    let Some((whole, fraction)) = mantissa.rsplit_once([',', '.']) else {
        return if is_grouped(unsigned) { Shape::Thousands } else { Shape::Other };
    };
    let mark = if mantissa[whole.len()..].starts_with(',') { ',' } else { '.' };
    if fraction.is_empty()
        || !is_digits(fraction)
        || !is_digits(exponent.trim_start_matches(['+', '-']))
    {
        Shape::Other
    } else if !is_digits(whole) {
        if is_grouped(whole) { Shape::Thousands } else { Shape::Other }
    } else if is_grouped(unsigned) {
        Shape::DecimalOrThousands(mark)
    } else {
        Shape::Decimal(mark)
    }
}

/// The decimal marks that a file is seen to use.
#[derive(Clone, Copy, Debug, Default)]
pub struct Notation {
    comma: bool,
    point: bool,
}

impl Notation {
    pub fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let mut seen = Notation::default();
        for cell in cells {
            match shape(cell) {
                Shape::Decimal(',') => seen.comma = true,
                Shape::Decimal(_) => seen.point = true,
                _ => {}
            }
        }
        seen
    }

    /// Respells a number with a decimal point and an ASCII minus. Any other text stays as it is.
    pub fn plain(self, cell: &str) -> Result<Cow<'_, str>, String> {
        let unclear = || {
            format!(
                "{cell:?} could have a decimal mark or a thousands separator; write numbers like 1234.5"
            )
        };
        let number: Cow<str> = match shape(cell) {
            Shape::Thousands => {
                return Err(format!(
                    "{cell:?} has a thousands separator; write numbers like 1234.5"
                ));
            }
            Shape::DecimalOrThousands(',') if !self.comma || self.point => return Err(unclear()),
            Shape::DecimalOrThousands('.') if self.comma => return Err(unclear()),
            Shape::Decimal(',') | Shape::DecimalOrThousands(',') => cell.replace(',', ".").into(),
            _ => cell.into(),
        };
        Ok(if number.contains('\u{2212}') {
            number.replace('\u{2212}', "-").into()
        } else {
            number
        })
    }
}
