//! A case's `given` and `input`, as its golden states them.

use super::question::{predictor, rows_of, spread};
use crate::catalogue::{Key, ROW, Shape};
use crate::golden::{Field, Fields, Kind, Number};
use crate::numeric::{Digits, Exact};
use crate::spec::yaml::Fault;
use crate::spec::{Settings, Value};

/// Enough for a double to be read correctly, whatever the digits of the values.
const LEAST_INPUT_DIGITS: u64 = 20;

/// The exact definition: the spec's keys in a fixed order, with defaults and with rows as columns.
pub(super) fn given(kind: Kind, settings: &Settings) -> Fields {
    let family = settings.family();
    let field = |key: &Key| match kind {
        _ if !(key.is_in)(family) => None,
        Kind::Group if key.name == "rows" => None,
        Kind::Group if Key::among(ROW, key.name).is_some() => {
            let cells =
                rows_of(settings).map(|row| stated(key, row, &exact).unwrap_or(Field::Null));
            let column: Vec<_> = cells.collect();
            column.iter().any(|cell| *cell != Field::Null).then_some(Field::List(column))
        }
        _ => stated(key, settings, &exact),
    };
    kind.keys().iter().filter_map(|key| Some((key.name, field(key)?))).collect()
}

/// The same keys for every case of a kind and family, rounded. `design` names the CSV of a case with data.
pub(super) fn input(
    kind: Kind,
    settings: &Settings,
    given: &Fields,
    digits: Digits,
    design: Option<&str>,
) -> Result<Fields, Fault> {
    let digits = Digits::new(LEAST_INPUT_DIGITS).map_or(digits, |least| digits.max(least));
    let family = settings.family();
    let round = |number: &Exact| Field::Number(Number::of(&number.round(digits)));
    let eta = |row: &Settings, given: Option<&Field>| match given {
        // Nearly every eta is a short decimal, which rounding would only write out again.
        Some(Field::Number(eta)) if is_short_decimal(eta, digits) => Ok(Field::Number(eta.clone())),
        _ => Ok(Field::Number(Number::of(&predictor(row, family)?.rounded_eta_in(family, digits)))),
    };
    let field = |key: &Key| -> Result<Option<Field>, Fault> {
        Ok(match key.name {
            "family" => Some(Field::Text(family.name().into())),
            "data" => design.map(|name| Field::Text(name.into())),
            "eta" if kind == Kind::Group => {
                let given = given.get(key.name).map_or(&[][..], Field::items);
                let etas = rows_of(settings).enumerate().map(|(i, row)| eta(row, given.get(i)));
                Some(Field::List(etas.collect::<Result<_, _>>()?))
            }
            "eta" => Some(eta(settings, given.get(key.name))?),
            "tau" => Some(Field::Number(Number::of(&spread(settings)?.rounded_tau(digits)))),
            "tau2" => Some(Field::Number(Number::of(&spread(settings)?.rounded_tau2(digits)))),
            name if matches!(key.shape, Shape::Count) => given.get(name).cloned(),
            _ => stated(key, settings, &round),
        })
    };
    let mut input = Fields::default();
    for key in kind.keys() {
        if let Some(name) = key.input
            && let Some(field) = field(key)?
        {
            input.push(name, field);
        }
    }
    Ok(input)
}

fn is_short_decimal(number: &Number, digits: Digits) -> bool {
    number.as_str().len() <= digits.get() as usize && !number.as_str().contains('/')
}

fn exact(number: &Exact) -> Field {
    Field::Number(Number::of(number))
}

/// A key's value or else its default, with real numbers as `write` has them.
fn stated(key: &Key, settings: &Settings, write: &dyn Fn(&Exact) -> Field) -> Option<Field> {
    match (settings.get(key.name), key.shape) {
        (Some(value), shape) => Some(written(value, shape, write)),
        (None, Shape::Count) => key.default.map(Field::Count),
        (None, _) => key.default.map(|default| write(&rug::Rational::from(default).into())),
    }
}

fn written(value: &Value, shape: Shape, write: &dyn Fn(&Exact) -> Field) -> Field {
    match (value, shape) {
        (Value::Number(number), _) => write(number),
        (Value::List(items), _) => {
            Field::List(items.iter().map(|item| written(item, shape.item(), write)).collect())
        }
        (Value::Map(inner), Shape::Map(keys)) => {
            let field = |key: &Key| Some((key.name, stated(key, inner, write)?));
            Field::Map(keys.iter().filter_map(field).collect())
        }
        _ => value.to_field(),
    }
}
