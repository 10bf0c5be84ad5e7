//! Says how a stored case differs from the true one.

use super::{coefficients, from_start};
use crate::glmm::Start;
use crate::golden::{Case, Field, Fields, Golden, Number};
use crate::literal::Literal;
use crate::numeric::{Digits, Exact};

/// If the question has changed, that alone is reported: the values then differ as a matter of course.
pub(super) fn between(golden: &Golden, stored: &Case, fresh: &Case) -> Vec<String> {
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
    if let Some(advice) = another_root(golden, stored, fresh) {
        found.push(advice);
        return found;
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

/// If the stored values are right, but belong to another root than the spec selects, says how to keep them.
fn another_root(golden: &Golden, stored: &Case, fresh: &Case) -> Option<String> {
    let (tau, selected) = (stored.values.get("tau")?, fresh.values.get("tau")?);
    if tau == selected {
        return None;
    }
    let short = |value: &Number| {
        Some(value.as_str().parse::<Exact>().ok()?.round(Digits::new(4).ok()?).to_exact())
    };
    let beta: Option<Vec<_>> =
        coefficients(stored).map(|name| short(&stored.values[name])).collect();
    let (tau, selected) = (short(tau)?, short(selected)?);
    let leads_there =
        |start: &Start| from_start(golden, stored, start).is_some_and(|root| root == *stored);
    let start =
        [None, beta].map(|beta| Start { tau: tau.clone(), beta }).into_iter().find(leads_there)?;
    let beta = start.beta.map_or(String::new(), |beta| {
        format!(", beta: [{}]", beta.iter().map(Exact::to_string).collect::<Vec<_>>().join(", "))
    });
    let is_pql = stored.input.text("method").is_some_and(|method| method.starts_with("pql"));
    let root = if is_pql { "root" } else { "maximum" };
    Some(format!(
        "the stored values are those of another {root}, at tau = {tau}; the spec selects the one at {selected}\n  \
         To keep them, add `start: {{tau: {tau}{beta}}}` beside its `method`. Then run `generate`."
    ))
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
    let place = match (Literal::scan(stored), Literal::scan(truth)) {
        _ if stored.starts_with('-') != truth.starts_with('-') => "has the wrong sign".into(),
        (Some(a), Some(b)) if a.leading_place() == b.leading_place() => {
            let [a, b] = [a, b].map(|literal| literal.digits().trim_matches('0').to_owned());
            let digit = |digits: &str, i: usize| digits.as_bytes().get(i).copied().unwrap_or(b'0');
            match (0..a.len().max(b.len())).find(|&i| digit(&a, i) != digit(&b, i)) {
                Some(agreed) => format!("is wrong from digit {}", agreed + 1),
                None => "is right, but not written in golden form".into(),
            }
        }
        _ => "is wrong from digit 1".into(),
    };
    format!("{name} {place}\n  golden  {stored}\n  true    {truth}\n          {:column$}^", "")
}
