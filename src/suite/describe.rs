//! A case's `given` and `input`, as its golden states them.

use super::question::{or_one, predictor, rows_of, spread, trials};
use crate::golden::yaml::Fault;
use crate::golden::{FAMILY, Field, Fields, Kind, Number};
use crate::numeric::{Digits, Exact};
use crate::spec::{Settings, Value, keys_of};

/// Enough for a double to be read correctly, whatever the digits of the values.
const LEAST_INPUT_DIGITS: u64 = 20;

/// The exact definition: the spec's keys in a fixed order, with defaults and with rows as columns.
pub(super) fn given(kind: Kind, settings: &Settings) -> Fields {
    let field = |key: &str| match (kind, key) {
        (Kind::Group, "rows") => None,
        (Kind::Group, "trials") => Some(column(settings, |row| Field::Count(trials(row)))),
        (Kind::Group, "successes" | "eta" | "probability") => rows_of(settings)
            .any(|row| row.get(key).is_some())
            .then(|| column(settings, |row| row.get(key).map_or(Field::Null, Value::to_field))),
        (Kind::Working, "trials") => Some(Field::Count(trials(settings))),
        (Kind::Marginal, "beta1") => Some(exact(&or_one(settings, key))),
        (Kind::Bias, "clusters") => Some(clusters(settings, exact)),
        _ => settings.get(key).map(Value::to_field),
    };
    keys_of(kind).iter().filter_map(|&(key, _)| Some((key, field(key)?))).collect()
}

/// The same keys for every case of a kind, rounded. `design` names the CSV of a case with data.
pub(super) fn input(
    kind: Kind,
    settings: &Settings,
    given: &Fields,
    digits: Digits,
    design: Option<&str>,
) -> Result<Fields, Fault> {
    let digits = Digits::new(LEAST_INPUT_DIGITS).map_or(digits, |least| digits.max(least));
    let round = |number: &Exact| Field::Number(Number::of(&number.round(digits)));
    let eta = |row: &Settings, given: Option<&Field>| match given {
        // Nearly every eta is a short decimal, which rounding would only write out again.
        Some(Field::Number(eta)) if is_short_decimal(eta, digits) => Ok(Field::Number(eta.clone())),
        _ => Ok(Field::Number(Number::of(&predictor(row)?.rounded_eta(digits)))),
    };
    let field = |key: &str| -> Result<Option<Field>, Fault> {
        Ok(match key {
            "family" => Some(Field::Text(FAMILY.into())),
            "design" => design.map(|name| Field::Text(name.into())),
            "eta" if kind == Kind::Group => {
                let given = given.get(key).map_or(&[][..], Field::items);
                let etas = rows_of(settings).enumerate().map(|(i, row)| eta(row, given.get(i)));
                Some(Field::List(etas.collect::<Result<_, _>>()?))
            }
            "eta" => Some(eta(settings, given.get(key))?),
            "tau" => Some(Field::Number(Number::of(&spread(settings)?.rounded_tau(digits)))),
            "tau2" => Some(Field::Number(Number::of(&spread(settings)?.rounded_tau2(digits)))),
            "beta" => {
                settings.numbers(key).map(|beta| Field::List(beta.iter().map(round).collect()))
            }
            "beta0" | "beta1" => Some(round(&or_one(settings, key))),
            "clusters" => Some(clusters(settings, round)),
            _ => given.get(key).cloned(),
        })
    };
    let mut input = Fields::default();
    for &key in kind.input_keys() {
        if let Some(field) = field(key)? {
            input.push(key, field);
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

fn column(settings: &Settings, field: impl Fn(&Settings) -> Field) -> Field {
    Field::List(rows_of(settings).map(field).collect())
}

fn clusters(settings: &Settings, write: impl Fn(&Exact) -> Field) -> Field {
    let cluster = |cluster: &Settings| {
        let x = cluster.items("x").iter().filter_map(Value::number).map(&write);
        Field::Map(Fields::from_iter([
            ("x", Field::List(x.collect())),
            ("trials", Field::Count(trials(cluster))),
            ("weight", write(&or_one(cluster, "weight"))),
        ]))
    };
    Field::List(settings.items("clusters").iter().filter_map(Value::map).map(cluster).collect())
}
