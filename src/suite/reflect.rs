//! `reflect`: the case with successes and failures swapped, and what its values must then be.

use rug::Rational;

use super::expect::half_unit;
use super::question::trials;
use crate::catalogue::{self, Index, Key, Keys, Parity, Reflection};
use crate::glmm::{self, Design, Fact, Observation, Proof};
use crate::golden::Kind;
use crate::numeric::{Decimal, Digits};
use crate::spec::yaml::Fault;
use crate::spec::{Setting, Settings, Value};

/// Refuses a family that has no mirror image.
pub(super) fn check_family(settings: &Settings) -> Result<(), Fault> {
    let family = settings.family();
    let why = match family.is_binomial() {
        _ if family.can_reflect() => return Ok(()),
        true => "its link is not symmetric, so swapping successes and failures does not negate eta",
        false => "a count has no failures to swap with",
    };
    Err(settings.fault("family", format!("`reflect` does not hold for {family}: {why}")))
}

/// The settings of the mirror image. They must be those of a valid case.
pub(super) fn settings(kind: Kind, original: &Settings) -> Settings {
    mirrored_map(kind.keys(), original)
}

fn mirrored_map(keys: Keys, original: &Settings) -> Settings {
    let mirrored = |setting: &Setting| {
        let value = match Key::among(keys, &setting.key) {
            Some(key) => mirrored_value(key, &setting.value, original),
            // A grid's `digits` is no key of the question.
            None => setting.value.clone(),
        };
        Setting { key: setting.key.clone(), line: setting.line, value }
    };
    Settings { line: original.line, entries: original.entries.iter().map(mirrored).collect() }
}

fn mirrored_value(key: &Key, value: &Value, owner: &Settings) -> Value {
    match (key.reflection, value) {
        (Reflection::Same, _) if key.shape.keys().is_empty() => value.clone(),
        (_, Value::List(items)) => {
            Value::List(items.iter().map(|item| mirrored_value(key, item, owner)).collect())
        }
        (_, Value::Map(inner)) => Value::Map(mirrored_map(key.shape.keys(), inner)),
        (Reflection::Negated, Value::Number(number)) => Value::Number(-number),
        (Reflection::Complement, Value::Number(p)) => {
            Value::Number(Rational::from(1 - p.rational()).into())
        }
        (Reflection::Failures, Value::Count(successes)) => Value::Count(trials(owner) - successes),
        _ => value.clone(),
    }
}

pub(super) fn design(original: &Design) -> Result<Design, glmm::Error> {
    let mirrored = |row: &Observation| Observation {
        successes: row.trials - row.successes,
        offset: -&row.offset,
        ..row.clone()
    };
    let rows = original.rows().iter().map(mirrored).collect();
    Design::of_family(
        original.family(),
        original.columns().to_vec(),
        original.groups().to_vec(),
        rows,
    )
}

/// What a quantity is called in the mirror image: a group's points b become -b.
pub(super) fn name(kind: Kind, original: &str) -> String {
    match (kind.quantity(original), catalogue::split(original)) {
        (Some(quantity), (_, Some(b))) if quantity.index == Index::At && b != "0" => {
            quantity.name(&flip_sign(b))
        }
        _ => original.to_owned(),
    }
}

fn flip_sign(number: &str) -> String {
    number.strip_prefix('-').map_or_else(|| format!("-{number}"), str::to_owned)
}

/// Says where two proofs, made apart, fail to mirror each other.
pub(super) fn contradictions(
    kind: Kind,
    digits: Digits,
    original: &Proof,
    mirror: &Proof,
) -> Vec<String> {
    let mut found = Vec::new();
    let mirrored: std::collections::HashMap<_, _> =
        mirror.values.iter().map(|(name, value)| (name, value)).collect();
    for (own_name, value) in &original.values {
        match mirrored.get(&name(kind, own_name)) {
            Some(other) if values_mirror(kind, own_name, value, other, digits) => {}
            Some(other) => found.push(format!("{own_name} is {value}, but {other} when reflected")),
            None => found.push(format!("{own_name} is missing when reflected")),
        }
    }
    let expected = original.facts.iter().map(|(name, fact)| (*name, mirrored_fact(name, fact)));
    if !expected.eq(mirror.facts.iter().cloned()) {
        found.push("the facts do not mirror when reflected".into());
    }
    found
}

fn values_mirror(kind: Kind, name: &str, value: &Decimal, other: &Decimal, digits: Digits) -> bool {
    match kind.quantity(name).map(|quantity| quantity.parity_at(catalogue::split(name).1)) {
        None | Some(Parity::ByParameters) => false,
        Some(Parity::Even) => value == other,
        Some(Parity::Odd) => *value == -other.clone(),
        Some(Parity::Complement) => {
            let excess =
                Rational::from(value.to_exact().rational() + other.to_exact().rational()) - 1u8;
            excess.abs() <= half_unit(value, digits) + half_unit(other, digits)
        }
    }
}

fn mirrored_fact(name: &str, fact: &Fact) -> Fact {
    match (name, fact) {
        ("skew", Fact::Text(side)) if side == "left" => Fact::Text("right".into()),
        ("skew", Fact::Text(side)) if side == "right" => Fact::Text("left".into()),
        ("symmetry_point", Fact::Text(point)) if point != "0" => Fact::Text(flip_sign(point)),
        _ => fact.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numeric::Exact;

    fn contradicts(kind: Kind, own: (&str, &str), other: (&str, &str)) -> bool {
        let digits = Digits::new(3).unwrap();
        let proof = |(name, value): (&str, &str)| Proof {
            values: vec![(name.into(), value.parse::<Exact>().unwrap().round(digits))],
            ..Proof::default()
        };
        !contradictions(kind, digits, &proof(own), &proof(other)).is_empty()
    }

    #[test]
    fn a_last_digit_or_a_sign_breaks_the_mirror() {
        assert!(!contradicts(Kind::Group, ("score[1:3]", "0.123"), ("score[-1:3]", "-0.123")));
        assert!(contradicts(Kind::Group, ("score[1:3]", "0.123"), ("score[1:3]", "-0.123")));
        assert!(contradicts(Kind::Group, ("mean", "0.123"), ("mean", "-0.124")));
        assert!(contradicts(Kind::Group, ("mean", "0.123"), ("mean", "0.123")));
        assert!(contradicts(Kind::Group, ("variance", "0.123"), ("variance", "0.124")));
    }

    #[test]
    fn probabilities_add_up_to_one_within_their_rounding() {
        assert!(!contradicts(Kind::Working, ("probability", "0.0123"), ("probability", "0.988")));
        assert!(contradicts(Kind::Working, ("probability", "0.0123"), ("probability", "0.987")));
    }
}
