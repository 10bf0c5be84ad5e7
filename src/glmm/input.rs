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
    /// The predictor with this eta, at most 1000 in size. Other links than the logit allow less.
    pub fn eta(eta: Exact) -> Result<Self, Error> {
        Self::eta_in(Family::default(), eta)
    }

    /// The same, within a family's own limit.
    pub(crate) fn eta_in(family: Family, eta: Exact) -> Result<Self, Error> {
        Self(Scale::Eta(eta)).in_family(family)
    }

    /// The predictor whose eta is the exact link of this probability.
    pub fn probability(probability: Exact) -> Result<Self, Error> {
        let value = probability.rational();
        if *value <= 0 || *value >= 1 {
            return Err(Error::Invalid(format!(
                "probability must lie strictly between 0 and 1, not {probability}"
            )));
        }
        let predictor = Self(Scale::Probability(probability));
        predictor.clone().in_family(Family::default()).map(|_| predictor)
    }

    /// The predictor within a family's limits, and held as eta if that is rational.
    pub(crate) fn in_family(self, family: Family) -> Result<Self, Error> {
        let (limit, link) = (family.max_eta(), family.link());
        let with = if limit == MAX_ETA { String::new() } else { format!(" with the {link} link") };
        let past =
            |what| Err(Error::Invalid(format!("{what} is past the limit: |eta| <= {limit}{with}")));
        match &self.0 {
            Scale::Eta(eta) if *eta.rational().as_abs() > limit => past(format!("eta = {eta}")),
            Scale::Eta(_) => Ok(self),
            Scale::Probability(_) if !family.is_binomial() => Err(Error::Invalid(format!(
                "{family} has no `probability`: give `eta`, the logarithm of the mean"
            ))),
            Scale::Probability(p) => {
                match with_formulas!(family, |family| family.rational_link(p.rational())) {
                    Some(eta) => Ok(Self(Scale::Eta(eta))),
                    None if self.eta_ball(family, 64).rough().abs() > f64::from(limit) => {
                        past(format!("the {link} of this probability"))
                    }
                    None => Ok(self),
                }
            }
        }
    }

    /// Eta with the logit link, correctly rounded.
    pub fn rounded_eta(&self, digits: Digits) -> Decimal {
        self.rounded_eta_in(Family::default(), digits)
    }

    /// Eta with a family's link, correctly rounded.
    pub(crate) fn rounded_eta_in(&self, family: Family, digits: Digits) -> Decimal {
        let rational = match &self.0 {
            Scale::Eta(eta) => Some(eta.clone()),
            Scale::Probability(p) => {
                with_formulas!(family, |family| family.rational_link(p.rational()))
            }
        };
        match rational {
            Some(eta) => eta.round(digits),
            None => round_irrational(digits, |precision| self.eta_ball(family, precision)),
        }
    }

    fn eta_ball(&self, family: Family, precision: u32) -> Ball {
        with_formulas!(family, |family| family.eta_ball(&self.0, precision))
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
        let tau = match Enclosure::sqrt_of(value, 2) {
            Enclosure::Exact(tau) => Some(tau.into()),
            Enclosure::Enclosed(_) => None,
        };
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

/// Successes in trials that share a predictor, or a count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    given: GivenRow,
    pub(super) is_count: bool,
}

impl Row {
    /// Checks that `successes <= trials`, and that there are 1 to 10^9 trials.
    pub fn new(successes: u64, trials: u64, predictor: Predictor) -> Result<Self, Error> {
        Self::of_family(Family::default(), successes, trials, predictor)
    }

    /// A Poisson count, of at most 10^9, at an eta of at most 50 in size.
    pub fn count(count: u64, predictor: Predictor) -> Result<Self, Error> {
        Self::of_family(Family::PoissonLog, count, 1, predictor.in_family(Family::PoissonLog)?)
    }

    /// A row of the sort that the family has.
    pub(super) fn of_family(
        family: Family,
        successes: u64,
        trials: u64,
        predictor: Predictor,
    ) -> Result<Self, Error> {
        check_outcome(family, successes, trials)?;
        let given = GivenRow { successes, trials, predictor: predictor.0 };
        Ok(Self { given, is_count: !family.is_binomial() })
    }

    /// The row, if it suits the family and is within its limits.
    pub(super) fn in_family(self, family: Family) -> Result<GivenRow, Error> {
        if self.is_count == family.is_binomial() {
            let (own, other) = ("a count", "successes in trials");
            let (wanted, given) = if self.is_count { (other, own) } else { (own, other) };
            return Err(Error::Invalid(format!("a row of {family} has {wanted}, not {given}")));
        }
        Ok(GivenRow {
            predictor: Predictor(self.given.predictor).in_family(family)?.0,
            ..self.given
        })
    }
}

/// Checks a row's successes in trials, or its count in one.
pub(super) fn check_outcome(family: Family, successes: u64, trials: u64) -> Result<(), Error> {
    Err(Error::Invalid(match trials {
        _ if family.is_binomial() => return check_counts(successes, trials),
        1 if successes <= MAX_TRIALS => return Ok(()),
        1 => format!("a count of {successes} is past the limit of {}", as_power(MAX_TRIALS)),
        _ => format!("a count has `trials` = 1, not {trials}"),
    }))
}

fn check_counts(successes: u64, trials: u64) -> Result<(), Error> {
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
