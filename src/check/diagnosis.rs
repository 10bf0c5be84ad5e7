//! Recognising a wrong value as something else that the golden knows, or that follows from its inputs.

use std::borrow::Cow;
use std::cell::LazyCell;

use indexmap::IndexSet;

use super::quantity::{approximates, is_estimate};
use super::{Compared, Entry, Status, curvature};
use crate::catalogue::split;
use crate::golden::{Case, Family, Kind};
use crate::suite::{further_values, rebuild_fit};

/// A known value and the words for it.
type Suspect = (f64, String);

/// How near a value of a fit must be to a known one, relatively. Other values need six digits.
const FIT_CLOSENESS: f64 = 1e-3;

/// Known values that differ by no more than this, relatively, are the same but for their rounding.
const ROUGH: f64 = 1e-14;

const TAU_HELD: &str = "the standard error with tau held fixed, as if it were known";

const CONSTANT: &str = "binomial_constant";
const SATURATED: &str = "saturated_log_likelihood";

/// Says what each wrong value is instead. `siblings` are the other cases on the data of a fit.
pub(super) fn diagnose(entry: &Entry, siblings: &[&Case], values: &mut [Compared]) {
    if values.iter().all(|value| value.status != Status::Wrong) {
        return;
    }
    let case = &*completed(entry, siblings, values);
    // One estimate can be near another method's by chance, so all of them must be.
    let resembles = |other: &&Case| {
        values.iter().filter(|value| is_estimate(&value.quantity)).all(|value| {
            let known = other.value(&value.quantity).filter(|known| *known != 0.0);
            known.is_none_or(|known| (value.claimed() / known - 1.0).abs() <= FIT_CLOSENESS)
        })
    };
    let siblings: Vec<_> = siblings.iter().copied().filter(resembles).collect();
    let refit = curvature::refit(entry, values).filter(|(other, _)| resembles(&other));
    // They take a fit of their own, so they are computed only if a standard error is wrong.
    let given_tau = LazyCell::new(|| rebuild_fit(entry.golden, case).ok()?.beta_ses_given_tau());
    for value in values.iter_mut().filter(|value| value.status == Status::Wrong) {
        let quantity = &value.quantity;
        let errors = (split(quantity).0 == "beta_se").then(|| given_tau.as_ref()?.get(quantity));
        let others =
            errors.flatten().into_iter().flatten().map(|error| (*error, TAU_HELD.to_owned()));
        let other_curvature = match &refit {
            Some((other, words)) => other.value(quantity).map(|value| (value, words.clone())),
            None => curvature::at_given_parameters(case, quantity),
        };
        let suspects = other_curvature.into_iter().chain(stand_ins(case, quantity)).chain(others);
        value.diagnosis = recognise(case, &siblings, suspects, quantity, value.claimed());
    }
    if let Some((other, words)) = &refit {
        extend_to_whole_fit(other, words, values);
    }
}

/// Once one value is known to be another fit's, that also explains those on which the two fits nearly agree.
fn extend_to_whole_fit(other: &Case, words: &str, values: &mut [Compared]) {
    if values.iter().all(|value| value.diagnosis.as_deref() != Some(words)) {
        return;
    }
    for value in values.iter_mut().filter(|value| value.status == Status::Wrong) {
        let is_near = |known: f64| (value.claimed() / known - 1.0).abs() <= FIT_CLOSENESS;
        if other.value(&value.quantity).is_some_and(is_near) {
            value.diagnosis.get_or_insert_with(|| words.to_owned());
        }
    }
}

/// The case, with the values that could explain its wrong ones and that the golden leaves out.
fn completed<'a>(entry: &'a Entry, siblings: &[&Case], values: &[Compared]) -> Cow<'a, Case> {
    let case = &entry.case;
    let wrong = values.iter().filter(|value| value.status == Status::Wrong);
    let wrong = wrong.map(|value| value.quantity.as_str());
    let constants = [CONSTANT, SATURATED]
        .into_iter()
        .filter(|name| wrong.clone().any(has_constant) && constant(case, siblings, name).is_none());
    let counterparts = wrong.clone().filter_map(|quantity| curvature::counterpart(case, quantity));
    let wanted: IndexSet<_> = (counterparts.filter(|name| !case.values.contains_key(name)))
        .chain(constants.map(str::to_owned))
        .collect();
    let mut case = Cow::Borrowed(case);
    if !wanted.is_empty()
        && let Some(further) = further_values(entry.golden, &case, &Vec::from_iter(wanted))
    {
        case.to_mut().values.extend(further);
    }
    case
}

/// Whether it is a log-likelihood of all the rows, and so holds their constant.
fn has_constant(quantity: &str) -> bool {
    ["log_likelihood", "objective"].contains(&quantity) || quantity.starts_with("log_likelihood_")
}

/// The constants depend on the data alone, so a model can tell them to a fit.
fn constant(case: &Case, siblings: &[&Case], name: &str) -> Option<f64> {
    [case].iter().chain(siblings).find_map(|case| case.value(name))
}

fn recognise(
    case: &Case,
    siblings: &[&Case],
    others: impl Iterator<Item = Suspect>,
    quantity: &str,
    claimed: f64,
) -> Option<String> {
    let truth = case.value(quantity)?;
    let closeness = if case.kind == Kind::Fit { FIT_CLOSENESS } else { 1e-6 };
    // A suspect must also explain the error: be far nearer to the claim than the truth is.
    let reach = (claimed - truth).abs() / 100.0;
    let matches = |(value, _): &Suspect| {
        let distance = (claimed - value).abs();
        *value != 0.0
            && distance <= closeness * value.abs()
            && distance < reach
            && distance.is_finite()
    };

    let mut suspects = vec![(truth, String::new())];
    suspects.extend(others);
    suspects.extend(siblings.iter().filter_map(|other| {
        Some((
            other.value(quantity)?,
            format!("the value for the method {}", other.input.text("method")?),
        ))
    }));
    for slips in slips(case, siblings, quantity) {
        let slipped = suspects.iter().flat_map(|(value, words)| {
            let comma = if words.is_empty() { "" } else { ", " };
            slips.iter().map(move |slip| {
                (value * slip.factor - slip.less, format!("{words}{comma}{}", slip.words))
            })
        });
        suspects.extend(slipped.collect::<Vec<_>>());
    }
    suspects.retain(matches);
    // The other curvature can come close to the exact value by chance, and is named only if nothing is much nearer.
    let distance = |(value, _): &Suspect| (claimed - value).abs();
    let least = suspects.iter().map(distance).fold(f64::INFINITY, f64::min);
    suspects.retain(|suspect| {
        !suspect.1.starts_with(curvature::OTHER)
            || distance(suspect) <= 2.0 * least + ROUGH * claimed.abs()
    });
    // The simplest explanations come first.
    suspects.into_iter().next().map(|(_, words)| words).or_else(|| {
        let is_clamped =
            clamp(case, quantity, claimed, truth).or(floor(case, quantity, claimed, truth));
        let what = if case.family().is_binomial() { "a tail probability" } else { "a mean" };
        is_clamped.map(|()| format!("{what} is clamped at machine epsilon"))
    })
}

/// Recognises a group whose unlikely outcomes each cost log(epsilon), where they should cost more.
fn clamp(case: &Case, quantity: &str, claimed: f64, truth: f64) -> Option<()> {
    let successes: u64 = case.input.counts("successes")?.iter().sum();
    let trials: u64 = case.input.counts("trials")?.iter().sum();
    let (kernel, tau2) = (claimed - case.value(CONSTANT)?, case.input.number("tau2")?);
    let is_clamped = |count: u64| {
        let clamped = count as f64 * f64::EPSILON.ln();
        // The mode is at 0 if the score is clamped too, and otherwise at tau^2 times the count.
        let values = [clamped, clamped - tau2 * (count as f64).powi(2) / 2.0];
        claimed - truth > 0.1 && values.iter().any(|value| (kernel / value - 1.0).abs() < 1e-4)
    };
    (quantity.starts_with("log_likelihood")
        && [successes, trials.saturating_sub(successes)].into_iter().any(is_clamped))
    .then_some(())
}

/// Recognises a tiny value that is what it would be if each trial's unlikely outcome had the probability epsilon.
fn floor(case: &Case, quantity: &str, claimed: f64, truth: f64) -> Option<()> {
    let rows = case.input.get("eta").map_or(1, |etas| etas.items().len());
    let trials = case.input.numbers("trials").map_or(rows as f64, |trials| trials.iter().sum());
    let tau2 = case.input.number("tau2").unwrap_or(0.0);
    let epsilons: &[f64] = match quantity {
        "mode" => &[trials * tau2],
        // Laplace's term for the curvature may be lost to rounding.
        "log_likelihood" | "log_likelihood_laplace" => &[trials, trials * (1.0 + tau2 / 2.0)],
        _ if quantity.ends_with("probability") => &[1.0],
        _ => &[],
    };
    let is_claimed = |count: &f64| (claimed.abs() / (count * f64::EPSILON) - 1.0).abs() < 1e-6;
    (truth.abs() < claimed.abs() / 100.0 && epsilons.iter().any(is_claimed)).then_some(())
}

/// Other quantities of the case that get mistaken for this one.
fn stand_ins(case: &Case, quantity: &str) -> Vec<Suspect> {
    let (name, _) = split(quantity);
    let index = &quantity[name.len()..];
    let confused: &[(&str, &str)] = match name {
        "mean" => &[("mode", "the mode, given as the mean")],
        "mode" => &[("mean", "the mean, given as the mode")],
        "variance" => &[("laplace_variance", "1/curvature, given as the variance")],
        "laplace_variance" | "laplace_variance_fisher" => {
            &[("variance", "the exact variance, given as 1/curvature")]
        }
        "marginal_probability" if case.family() != Family::BinomialLogit => {
            &[("conditional_probability", "the median, which is at b = 0, given as the mean")]
        }
        "marginal_probability" => {
            &[("conditional_probability", "the median expit(eta), given as the mean")]
        }
        "log_likelihood" => {
            &[("objective", "the method's own objective, given as the exact log-likelihood")]
        }
        "objective" => {
            &[("log_likelihood", "the exact log-likelihood, given as the method's own objective")]
        }
        "tau" => &[("tau2", "the variance tau^2, given as tau")],
        "tau2" => &[("tau", "the standard deviation tau, given as tau^2")],
        _ => &[],
    };
    let confused =
        confused.iter().map(|(other, words)| (format!("{other}{index}"), (*words).to_owned()));
    let exact = approximates(case, quantity);
    let target = exact.as_deref().unwrap_or(quantity);
    // A model has values for each of its groups, and to search them all for each one would take quadratic time.
    let searched = if target.contains('[') { 0 } else { case.values.len() };
    let methods = case.values.keys().take(searched);
    let methods = methods.filter(|other| *other != quantity).filter_map(|other| {
        let (_, method) = case.kind.quantity(other)?.approximates?;
        let given_as = if exact.is_some() { quantity } else { "exact" };
        (approximates(case, other)? == target)
            .then(|| (other.clone(), format!("{method} ({other}), given as {given_as}")))
    });
    let exact = exact
        .iter()
        .map(|exact| (exact.clone(), format!("the exact {exact}, not the approximation")));
    confused
        .chain(exact)
        .chain(methods)
        .filter_map(|(other, words)| Some((case.value(&other)?, words)))
        .collect()
}

/// The mistake of giving `value * factor - less`.
struct Slip {
    factor: f64,
    less: f64,
    words: &'static str,
}

/// Rounds of mistakes. A value can suffer one from each round.
fn slips(case: &Case, siblings: &[&Case], quantity: &str) -> [Vec<Slip>; 2] {
    let times = |factor, words| Slip { factor, less: 0.0, words };
    let flipped = times(-1.0, "the sign is flipped");
    let tau = case.input.number("tau").unwrap_or(f64::NAN);
    match split(quantity) {
        _ if has_constant(quantity) => {
            let own = match case.family().is_binomial() {
                true => "the binomial constant is dropped",
                false => "the constant log(count!) is dropped",
            };
            let constants = [
                (CONSTANT, own),
                (SATURATED, "the saturated log-likelihood is subtracted: a dropped constant"),
            ];
            let dropped = constants.into_iter().filter_map(|(name, words)| {
                let less = constant(case, siblings, name)?;
                (less != 0.0).then_some(Slip { factor: 1.0, less, words })
            });
            let less = std::f64::consts::TAU.ln() / 2.0;
            let gaussian = (case.kind == Kind::Group).then_some(Slip {
                factor: 1.0,
                less,
                words: "the constant log(2 pi)/2 is dropped",
            });
            [
                dropped.chain(gaussian).collect(),
                vec![flipped, times(-2.0, "the deviance, -2 times the log-likelihood")],
            ]
        }
        ("mode" | "mean", _) => [vec![times(1.0 / tau, "b/tau, given as b")], vec![flipped]],
        ("variance" | "laplace_variance" | "laplace_variance_fisher", _) => [
            vec![times(1.0 / (tau * tau), "the variance of b/tau, given as that of b")],
            vec![flipped],
        ],
        ("beta_se" | "tau_se", _) => {
            let error = case.value(quantity).unwrap_or(f64::NAN);
            [vec![times(error, "the variance, given as the standard error")], Vec::new()]
        }
        _ => [Vec::new(), vec![flipped]],
    }
}
