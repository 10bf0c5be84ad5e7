//! From enclosures to proved digits: Ziv's loop.

use std::cmp::Ordering;
use std::fmt;

use super::Error;
use super::names::{Names, Negligible};
use crate::catalogue::limits::{MAX_LITERAL_DIGITS, NEGLIGIBLE_DIGITS, VANISHING_DIGITS};
use crate::numeric::{Ball, Bound, Decimal, Digits, Enclosure, Exact, Real, power_of_ten};

/// An estimate that this many further digits do not settle is degenerate, and more would only take long.
pub(super) const SPARE_DIGITS_FOR_DATA: u32 = 200;

/// Something proved that is not a number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fact {
    /// True or false.
    Flag(bool),
    /// A word, or a correctly rounded decimal.
    Text(String),
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

/// The answer to a [`Problem`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proof {
    /// Proved facts, by name.
    pub facts: Vec<(&'static str, Fact)>,
    /// Correctly rounded values, in the order asked for.
    pub values: Vec<(String, Decimal)>,
    /// The values given as 0 because they are below `10^-(digits + 40)` in size.
    pub negligible: Vec<String>,
    /// What a person may want to know, such as a second maximum. Not proved, and never stored.
    pub remarks: Vec<String>,
}

impl Proof {
    /// The value of one quantity.
    pub fn get(&self, name: &str) -> Option<&Decimal> {
        self.values.iter().find(|(known, _)| known == name).map(|(_, value)| value)
    }
}

/// A question with named quantities as its answer.
///
/// An implementation only encloses; the provided methods raise the precision until the enclosure
/// decides the digits.
pub trait Problem: Send + Sync {
    /// The names of its values.
    #[doc(hidden)]
    fn names(&self) -> &Names;

    /// The names of the default quantities, in the order of a golden file. This list never changes;
    /// any other quantity is asked for by name.
    fn quantities(&self) -> Vec<String> {
        self.names().defaults()
    }

    /// Encloses each named quantity, or gives `None` for one that does not apply.
    ///
    /// The enclosures always contain the truth. Their radius is near `2^-bits` of the quantity's
    /// natural size, and shrinks to nothing as `bits` grows.
    fn enclose(&self, names: &[&str], bits: u32) -> Result<Vec<Option<Enclosure>>, Error>;

    /// Adds the facts and remarks that go with the values.
    #[doc(hidden)]
    fn annotate(&self, _proof: &mut Proof, _digits: Digits) -> Result<(), Error> {
        Ok(())
    }

    /// The loop gives up at twice the digits asked for, plus this many.
    #[doc(hidden)]
    fn spare_digits(&self) -> u32 {
        2500
    }

    /// Proves the named quantities. One that does not apply, such as the skewness at tau = 0, is
    /// left out. A name such as `density[*]` stands for every index.
    fn prove(&self, names: &[String], digits: Digits) -> Result<Proof, Error> {
        let names = self.names().expand(names)?;
        let borrowed: Vec<&str> = names.iter().map(String::as_str).collect();
        let enclose = |names: &[&str], bits| self.enclose(names, bits);
        let settled =
            settle(enclose, &borrowed, digits.get(), self.spare_digits(), |name, value| {
                rounded(value, digits, self.names().negligible(name))
            })?;
        let mut proof = Proof::default();
        for (name, (value, negligible)) in
            names.iter().zip(settled).filter_map(|(n, s)| Some((n, s?)))
        {
            proof.values.push((name.clone(), value));
            proof.negligible.extend(negligible.then(|| name.clone()));
        }
        self.annotate(&mut proof, digits)?;
        Ok(proof)
    }

    /// One quantity, correctly rounded.
    fn value(&self, name: &str, digits: Digits) -> Result<Decimal, Error> {
        let proof = self.prove(&[name.to_owned()], digits)?;
        proof.get(name).cloned().ok_or_else(|| does_not_apply(name))
    }

    /// The double nearest to one quantity; 0 for one that is negligible at 17 digits.
    fn nearest_f64(&self, name: &str) -> Result<f64, Error> {
        let digits = Digits::new(17)?;
        settle_one(self, name, digits.get(), |value| {
            let negligible = is_negligible(value, digits, self.names().negligible(name))?;
            if negligible { Some(0.0) } else { value.nearest_f64() }
        })
    }

    /// How one quantity's true value compares with a number.
    fn compare(&self, name: &str, with: &Exact) -> Result<Ordering, Error> {
        let rational = with.rational();
        let digits =
            rational.numer().significant_bits().min(rational.denom().significant_bits()) / 3;
        settle_one(self, name, digits.clamp(20, MAX_LITERAL_DIGITS as u32), |value| {
            value.compare(rational)
        })
    }
}

/// The value as it is written, and whether that is as a negligible one; `None` until both are decided.
pub(super) fn rounded(
    value: &Enclosure,
    digits: Digits,
    rule: Negligible,
) -> Option<(Decimal, bool)> {
    let negligible = is_negligible(value, digits, rule)?;
    Some((if negligible { Decimal::ZERO } else { value.round(digits)? }, negligible))
}

/// Whether the value is below the threshold in size, if that is decided.
fn is_negligible(value: &Enclosure, digits: Digits, rule: Negligible) -> Option<bool> {
    let further_digits = match (rule, value) {
        (Negligible::Small, _) => NEGLIGIBLE_DIGITS,
        (Negligible::Vanishing, Enclosure::Enclosed(ball)) if !ball.is_zero() => VANISHING_DIGITS,
        _ => return Some(false),
    };
    let threshold = power_of_ten(-i64::from(digits.get()) - further_digits);
    let below = value.compare(&threshold).map(Ordering::is_lt);
    let above = value.compare(&-threshold).map(Ordering::is_gt);
    if below == Some(false) || above == Some(false) { Some(false) } else { below.and(above) }
}

/// Raises the precision until `decide` answers for every quantity that applies. Each round
/// encloses only what is still open.
pub(super) fn settle<T>(
    enclose: impl Fn(&[&str], u32) -> Result<Vec<Option<Enclosure>>, Error>,
    names: &[&str],
    digits: u32,
    spare_digits: u32,
    decide: impl Fn(&str, &Enclosure) -> Option<T>,
) -> Result<Vec<Option<T>>, Error> {
    let to_bits = |digits: u32| (digits * 3322).div_ceil(1000);
    let most_digits = 2 * digits + spare_digits;
    let needed = to_bits(digits) + 14;
    let mut bits = needed;
    let mut answers: Vec<Option<T>> = names.iter().map(|_| None).collect();
    let mut open: Vec<usize> = (0..names.len()).collect();
    loop {
        let asked: Vec<&str> = open.iter().map(|&index| names[index]).collect();
        let mut enclosures = enclose(&asked, bits)?.into_iter();
        // Once rounds are costly, overshooting costs more than another round does.
        let blind_step = if bits < 1000 { bits } else { bits / 3 };
        let mut extra = 0;
        open.retain(|&index| {
            let Some(value) = enclosures.next().flatten() else { return false };
            answers[index] = decide(names[index], &value);
            if answers[index].is_none() {
                extra = extra.max(missing_bits(&value, needed).unwrap_or(blind_step));
            }
            answers[index].is_none()
        });
        let Some(&first) = open.first() else { return Ok(answers) };
        if bits >= to_bits(most_digits) {
            let name = names[first];
            return Err(Error::NoProof(format!(
                "no proof for `{name}`: {most_digits} working digits do not decide it, so it may be an exact zero or a tie"
            )));
        }
        bits = (bits + extra.max(bits / 8)).min(to_bits(most_digits));
    }
}

/// The further bits that an undecided value asks for. `None` where there is no telling: it may be
/// zero, or it is already accurate and so lies close to a tie.
fn missing_bits(value: &Enclosure, needed: u32) -> Option<u32> {
    let Enclosure::Enclosed(ball) = value else { return None };
    let accurate = -ball.relative_radius().log2_ceiling();
    (3..i64::from(needed) + 16).contains(&accurate).then(|| needed + 24 - accurate as u32)
}

fn settle_one<T>(
    problem: &(impl Problem + ?Sized),
    name: &str,
    digits: u32,
    decide: impl Fn(&Enclosure) -> Option<T>,
) -> Result<T, Error> {
    let enclose = |names: &[&str], bits| problem.enclose(names, bits);
    let answer =
        settle(enclose, &[name], digits, problem.spare_digits(), |_, value| decide(value))?
            .pop()
            .flatten();
    answer.ok_or_else(|| does_not_apply(name))
}

/// Enclosures that say nothing, and so ask for more bits.
pub(super) fn undecided(count: usize) -> Vec<Option<Enclosure>> {
    vec![Some(Ball::integer(0, 64).widened(Bound::INFINITE).into()); count]
}

fn does_not_apply(name: &str) -> Error {
    Error::Invalid(format!("`{name}` has no value in this case"))
}

/// The precision of balls for results of `bits` bits, where sums run over `trials` trials.
/// It is never a whole number of words, where MPFR lacks some of its fast paths.
pub(super) fn working_precision(bits: u32, trials: u64) -> u32 {
    (bits + 25 + trials.max(1).ilog2()).next_multiple_of(16) - 1
}
