//! The inputs that several kinds share, checked against the limits.

use std::sync::LazyLock;

use rug::Rational;

use super::Error;
use super::family::{Formulas, GivenRow, Scale, with_formulas};
use crate::catalogue::Family;
use crate::catalogue::limits::{LEAST_TAU, MAX_AGQ_POINTS, MAX_ETA, MAX_TAU, MAX_TRIALS, as_power};
use crate::numeric::{Ball, Decimal, Digits, Enclosure, Exact, round_irrational};

/// A row's linear predictor without the random intercept, given as eta or as a probability.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Predictor(pub(super) Scale);

impl Predictor {
    /// The predictor with these log odds, at most 1000 in size.
    pub fn eta(eta: Exact) -> Result<Self, Error> {
        if *eta.rational().as_abs() > MAX_ETA {
            return Err(Error::Invalid(format!(
                "eta = {eta} is past the limit: |eta| <= {MAX_ETA}"
            )));
        }
        Ok(Self(Scale::Eta(eta)))
    }

    /// The predictor whose eta is the exact logit of this probability.
    pub fn probability(probability: Exact) -> Result<Self, Error> {
        let value = probability.rational();
        if *value <= 0 || *value >= 1 {
            return Err(Error::Invalid(format!(
                "probability must lie strictly between 0 and 1, not {probability}"
            )));
        }
        if let Some(eta) = with_formulas!(Family::default(), |family| family.rational_link(value)) {
            return Self::eta(eta);
        }
        let predictor = Self(Scale::Probability(probability));
        if predictor.eta_ball(64).rough().abs() > f64::from(MAX_ETA) {
            return Err(Error::Invalid(format!(
                "the logit of this probability is past the limit: |eta| <= {MAX_ETA}"
            )));
        }
        Ok(predictor)
    }

    /// Eta, correctly rounded.
    pub fn rounded_eta(&self, digits: Digits) -> Decimal {
        match &self.0 {
            Scale::Eta(eta) => eta.round(digits),
            Scale::Probability(_) => round_irrational(digits, |precision| self.eta_ball(precision)),
        }
    }

    fn eta_ball(&self, precision: u32) -> Ball {
        with_formulas!(Family::default(), |family| family.eta_ball(&self.0, precision))
    }
}

/// The spread of the random intercept, given as tau or as its square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spread {
    tau2: Exact,
    /// Tau, where it is rational.
    tau: Option<Exact>,
}

impl Spread {
    /// The spread with this standard deviation: 0, or within 1e-12..1000.
    pub fn tau(tau: Exact) -> Result<Self, Error> {
        let tau2 = Rational::from(tau.rational().square_ref());
        check_spread("tau", &tau, &tau2, |_| format!("{LEAST_TAU:e}..{MAX_TAU}"))?;
        Ok(Self { tau2: tau2.into(), tau: Some(tau) })
    }

    /// The spread with this variance: 0, or within 1e-24..1e6.
    pub fn tau2(tau2: Exact) -> Result<Self, Error> {
        let value = tau2.rational();
        check_spread("tau2", &tau2, value, |least| format!("{least}..{:e}", MAX_TAU * MAX_TAU))?;
        let (above, below) = (value.numer(), value.denom());
        let tau = (above.is_perfect_square() && below.is_perfect_square())
            .then(|| Rational::from((above.clone().sqrt(), below.clone().sqrt())).into());
        Ok(Self { tau2, tau })
    }

    /// Tau, correctly rounded.
    pub fn rounded_tau(&self, digits: Digits) -> Decimal {
        match &self.tau {
            Some(tau) => tau.round(digits),
            None => round_irrational(digits, |precision| self.tau_ball(precision)),
        }
    }

    /// Tau squared, correctly rounded.
    pub fn rounded_tau2(&self, digits: Digits) -> Decimal {
        self.tau2.round(digits)
    }

    pub(super) fn is_zero(&self) -> bool {
        self.tau2.is_zero()
    }

    pub(super) fn variance(&self) -> &Rational {
        self.tau2.rational()
    }

    pub(super) fn tau_enclosure(&self, precision: u32) -> Enclosure {
        self.tau.as_ref().map_or_else(|| self.tau_ball(precision).into(), Enclosure::from)
    }

    pub(super) fn tau_ball(&self, precision: u32) -> Ball {
        match &self.tau {
            Some(tau) => Ball::rational(tau.rational(), precision),
            None => Ball::rational(self.variance(), precision).sqrt(),
        }
    }
}

/// `range` words the limits of `key`, given the least variance.
fn check_spread(
    key: &str,
    given: &Exact,
    tau2: &Rational,
    range: fn(&Exact) -> String,
) -> Result<(), Error> {
    static LEAST: LazyLock<Exact> = LazyLock::new(|| {
        let tau: Exact = LEAST_TAU.to_string().parse().expect("a double prints as a decimal");
        Rational::from(tau.rational().square_ref()).into()
    });
    if given.rational().is_negative() {
        return Err(Error::Invalid(format!("{key} must not be negative, and is {given}")));
    }
    if !tau2.is_zero() && (tau2 < LEAST.rational() || *tau2 > MAX_TAU * MAX_TAU) {
        return Err(Error::Invalid(format!(
            "{key} = {given} is past the limit: it is 0, or within {}",
            range(&LEAST)
        )));
    }
    Ok(())
}

/// Successes in trials that share a predictor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row(pub(super) GivenRow);

impl Row {
    /// Checks that `successes <= trials`, and that there are 1 to 10^9 trials.
    pub fn new(successes: u64, trials: u64, predictor: Predictor) -> Result<Self, Error> {
        check_counts(successes, trials)?;
        Ok(Self(GivenRow { successes, trials, predictor: predictor.0 }))
    }
}

pub(super) fn check_counts(successes: u64, trials: u64) -> Result<(), Error> {
    Err(Error::Invalid(match trials {
        0 => "trials must be at least 1".into(),
        _ if trials > MAX_TRIALS => {
            format!("{trials} trials are past the limit of {} a row", as_power(MAX_TRIALS))
        }
        _ if successes > trials => format!("successes ({successes}) exceed trials ({trials})"),
        _ => return Ok(()),
    }))
}

/// Checks the sizes of Gauss-Hermite rules.
pub(super) fn check_agq(points: &[u32]) -> Result<(), Error> {
    match points.iter().find(|&k| !(1..=MAX_AGQ_POINTS).contains(k)) {
        Some(k) => {
            Err(Error::Invalid(format!("an AGQ rule has 1 to {MAX_AGQ_POINTS} points, not {k}")))
        }
        None => check_distinct("agq", points),
    }
}

/// Refuses a list that would give two values one name.
pub(super) fn check_distinct<T: Ord + std::fmt::Display>(
    key: &str,
    list: &[T],
) -> Result<(), Error> {
    let mut seen = std::collections::BTreeSet::new();
    match list.iter().find(|&entry| !seen.insert(entry)) {
        Some(entry) => Err(Error::Invalid(format!("`{key}` lists {entry} twice"))),
        None => Ok(()),
    }
}
