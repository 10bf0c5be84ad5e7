//! Another root beside a submitted fit. An optimiser that stops at another true maximum has no bug.

use std::fmt;

use super::{Compared, Entry, Status};
use crate::glmm::Start;
use crate::golden::{Case, Field, Fields, Number};
use crate::numeric::Exact;
use crate::suite;

/// The stem of an [`OtherRoot::name`].
pub(super) const ROOT: &str = "root";

/// A root is beside a submitted tau if it is this many times nearer than the golden's.
const NEARER: f64 = 10.0;

/// A root that is not the golden's.
#[derive(Clone, Copy, Debug)]
pub struct OtherRoot {
    /// Its tau.
    pub tau: f64,
    /// The golden's.
    pub golden_tau: f64,
    /// Its objective less the golden's, if the case has one.
    pub gain: Option<f64>,
}

impl OtherRoot {
    /// The name by which a baseline tells it from others.
    pub(super) fn name(&self) -> String {
        format!("{ROOT}[tau={:.4}]", self.tau)
    }
}

impl fmt::Display for OtherRoot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { tau, golden_tau, gain } = self;
        let noun = if gain.is_some() { "maximum" } else { "root" };
        write!(
            f,
            "judged against another proved {noun}, at tau = {tau:.4}; the golden's is at {golden_tau:.4}"
        )?;
        gain.map_or(Ok(()), |gain| {
            write!(f, ", and {} by {:.3}", if gain < 0.0 { "higher" } else { "lower" }, gain.abs())
        })
    }
}

/// If the submitted tau misses, and another root of the method is proved beside the estimates: the
/// case at that root.
pub(super) fn beside(entry: &Entry, values: &[Compared]) -> Option<(Case, OtherRoot)> {
    let case = &entry.case;
    case.kind.is_searched().then_some(())?;
    let given = |name: &str| values.iter().find(|value| value.quantity == name);
    let spread = given("tau").or(given("tau2")).filter(|value| value.status == Status::Wrong)?;
    let as_tau = |value: f64| if spread.quantity == "tau" { value } else { value.sqrt() };
    let tau_of = |case: &Case| case.value(&spread.quantity).map(as_tau);

    let start = suite::start_at(case, |name| given(name).map(Compared::claimed))?;
    // A case that leaves out a coefficient, or a wild one, gives no start for the coefficients.
    let (mut root, start) = [start.clone(), Start { beta: None, ..start }]
        .into_iter()
        .find_map(|start| Some((suite::from_start(entry.golden, case, &start)?, start)))?;
    let (submitted, golden_tau, tau) = (as_tau(spread.claimed()), tau_of(case)?, tau_of(&root)?);
    if NEARER * (tau - submitted).abs() >= (golden_tau - submitted).abs() {
        return None;
    }
    root.given = with_start(&case.given, &start);
    let gain = root.value("objective").zip(case.value("objective")).map(|(other, own)| other - own);
    Some((root, OtherRoot { tau, golden_tau, gain }))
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
