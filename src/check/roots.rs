//! Another root beside a submitted fit. An optimiser that stops at another true maximum has no bug.

use super::{Compared, Entry, Status};
use crate::glmm::Start;
use crate::golden::{Case, Field, Fields, Number};
use crate::numeric::Exact;
use crate::suite;

/// A root is beside a submitted tau if it is this many times nearer than the golden's.
const NEARER: f64 = 10.0;

/// An optimiser heading for the boundary stops at some tau below the least that can be proved.
pub(super) fn provable_tau(tau: f64) -> f64 {
    if tau.abs() < 1e-12 { 0.0 } else { tau }
}

/// If the submitted estimates miss, and another root of the method is proved beside them: the case
/// at that root, and a note that says so.
pub(super) fn beside(entry: &Entry, values: &[Compared]) -> Option<(Case, String)> {
    let case = &entry.case;
    let method = case.input.text("method")?;
    let given = |name: &str| values.iter().find(|value| value.quantity == name);
    let spread = given("tau").or(given("tau2")).filter(|value| value.status == Status::Wrong)?;
    let as_tau = |value: f64| if spread.quantity == "tau" { value } else { value.sqrt() };
    let tau_of = |case: &Case| case.value(&spread.quantity).map(as_tau);
    let tau = provable_tau(as_tau(spread.claimed()));

    // Seven digits make a start that can be read, and are more than enough to find the root again.
    let short = |value: f64| format!("{value:.6e}").parse::<Exact>().ok();
    let start = Start {
        tau: short(tau / given("sigma").map_or(1.0, Compared::claimed))?,
        beta: suite::coefficients(case).map(|name| short(given(name)?.claimed())).collect(),
    };
    // A case that leaves out a coefficient, or a wild one, gives no start for the coefficients.
    let (mut root, start) = [start.clone(), Start { beta: None, ..start }]
        .into_iter()
        .find_map(|start| Some((suite::from_start(entry.golden, case, &start)?, start)))?;
    let (own, other) = (tau_of(case)?, tau_of(&root)?);
    if NEARER * (other - tau).abs() >= (own - tau).abs() {
        return None;
    }
    root.given = with_start(&case.given, &start);
    let sort = if method.starts_with("pql") { "root" } else { "maximum" };
    let note = format!(
        "judged against another proved {sort}, at tau = {other:.4}; the golden's is at {own:.4}"
    );
    Some((root, note))
}

fn with_start(given: &Fields, Start { tau, beta }: &Start) -> Fields {
    let number = |number: &Exact| Field::Number(Number::of(number));
    let beta = beta.as_ref().map(|beta| ("beta", Field::List(beta.iter().map(number).collect())));
    let start = Field::Map([("tau", number(tau))].into_iter().chain(beta).collect());
    let others = given.iter().filter(|(key, _)| *key != "start");
    others
        .map(|(key, field)| (key.to_owned(), field.clone()))
        .chain([("start".to_owned(), start)])
        .collect()
}
