//! Says how a stored case differs from the true one.

use crate::golden::{Case, Field, Fields, Number};

/// If the question has changed, that alone is reported: the values then differ as a matter of course.
pub(super) fn between(stored: &Case, fresh: &Case) -> Vec<String> {
    let mut found = Vec::new();
    let mut stale = |key: &str, stored: String, fresh: String| {
        if stored != fresh {
            found
                .push(format!("stale: `{key}` is {stored} in the golden, but {fresh} in the spec"));
        }
    };
    stale("kind", stored.kind.to_string(), fresh.kind.to_string());
    stale("digits", stored.digits.to_string(), fresh.digits.to_string());
    for (key, stored, fresh) in fields(&stored.given, &fresh.given) {
        stale(key, stored, fresh);
    }
    if !found.is_empty() {
        return found;
    }

    if (&stored.note, &stored.tags) != (&fresh.note, &fresh.tags) {
        found.push("stale: the `note` or `tags` are not the spec's".into());
    }
    for (part, stored, fresh) in
        [("input", &stored.input, &fresh.input), ("facts", &stored.facts, &fresh.facts)]
    {
        let wrong = |(key, stored, fresh)| {
            format!("{part}.{key} is {stored} in the golden, but should be {fresh}")
        };
        found.extend(fields(stored, fresh).map(wrong));
    }
    for (name, truth) in &fresh.values {
        match stored.values.get(name) {
            Some(value) if value == truth => {}
            Some(value) => found.push(wrong_value(name, value, truth)),
            None => found.push(format!("{name} is missing from the golden")),
        }
    }
    let extra = stored.values.keys().filter(|name| !fresh.values.contains_key(*name));
    found.extend(
        extra.map(|name| {
            format!("stale: {name} is in the golden, but the spec does not ask for it")
        }),
    );
    if stored.negligible != fresh.negligible {
        found.push(format!("`negligible` should be [{}]", fresh.negligible.join(", ")));
    }
    found
}

/// The keys whose fields differ, with each side's.
fn fields<'a>(
    stored: &'a Fields,
    fresh: &'a Fields,
) -> impl Iterator<Item = (&'a str, String, String)> {
    let only_stored = stored.iter().filter(|(key, _)| fresh.get(key).is_none());
    let show = |field: Option<&Field>| {
        field.map_or("absent".into(), |field| serde_json::json!(field).to_string())
    };
    (fresh.iter().chain(only_stored))
        .filter(|(key, _)| stored.get(key) != fresh.get(key))
        .map(move |(key, _)| (key, show(stored.get(key)), show(fresh.get(key))))
}

/// Sets the two numbers one above the other, with a mark under the first character that differs.
fn wrong_value(name: &str, stored: &Number, truth: &Number) -> String {
    let (stored, truth) = (stored.as_str(), truth.as_str());
    let column = stored.bytes().zip(truth.bytes()).take_while(|(a, b)| a == b).count();
    let place = match (significand(stored), significand(truth)) {
        _ if stored.starts_with('-') != truth.starts_with('-') => "has the wrong sign".into(),
        _ if crate::spec::leading_place(stored) != crate::spec::leading_place(truth) => {
            "is wrong from digit 1".into()
        }
        (a, b) if a == b => "is right, but not written in golden form".into(),
        (a, b) => {
            let digit = |digits: &[u8], i: usize| digits.get(i).copied().unwrap_or(b'0');
            let agreed =
                (0..a.len().max(b.len())).take_while(|&i| digit(&a, i) == digit(&b, i)).count();
            format!("is wrong from digit {}", agreed + 1)
        }
    };
    format!("{name} {place}\n  golden  {stored}\n  true    {truth}\n          {:column$}^", "")
}

/// The significant digits, with no zeros at either end.
fn significand(decimal: &str) -> Vec<u8> {
    let digits = decimal.split(['e', 'E']).next().unwrap_or("").replace(['+', '-', '.'], "");
    digits.trim_matches('0').bytes().collect()
}
