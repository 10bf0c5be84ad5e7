//! How a wrong value has moved since a baseline recorded it.

use super::{Claim, Scientific};

/// What a baseline knows of a value that was wrong.
pub(super) enum Recorded<'a> {
    Value(&'a Claim),
    /// Only its whole correct digits, as version 0.1 wrote them. At 0 it may have been anything.
    Digits(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Drift {
    Better,
    Noise,
    Worse,
}

/// Judges the move to `now`. `reach` is the largest share of a value that noise may move it by.
///
/// Rounding on another machine can triple a small error, so noise is twice the recorded error, up to that share.
pub(super) fn drift(
    recorded: &Recorded,
    now: &Claim,
    truth: &Scientific,
    reach: &Scientific,
) -> Drift {
    let noise = |error: &Scientific, size: &Scientific| {
        let (twice, most) = (error.scaled_by(&Scientific::new(2, 0)), reach.scaled_by(size));
        std::cmp::min_by(twice, most, Scientific::cmp_abs)
    };
    match (recorded, &now.finite) {
        (Recorded::Digits(0), _) => Drift::Noise,
        (Recorded::Digits(_), None) => Drift::Worse,
        (Recorded::Digits(digits), Some(now)) => {
            let size = if truth.underflows() { &Scientific::new(1, 0) } else { truth };
            let most = size.scaled_by(&Scientific::new(1, -i64::from(*digits)));
            let error = now.minus(truth);
            if error.cmp_abs(&most.plus(&noise(&most, size))).is_gt() {
                Drift::Worse
            } else {
                Drift::Noise
            }
        }
        (Recorded::Value(Claim { finite: Some(before), .. }), Some(now)) => {
            let (error_before, error) = (before.minus(truth), now.minus(truth));
            if error.places_below(&error_before) >= 1.0 && keeps_its_size(before, now, truth) {
                Drift::Better
            } else if now.minus(before).cmp_abs(&noise(&error_before, before)).is_le() {
                Drift::Noise
            } else if error.cmp_abs(&error_before).is_lt() && keeps_its_size(before, now, truth) {
                Drift::Better
            } else {
                Drift::Worse
            }
        }
        // A number that is wrong in silence is worse than a NaN, as it is worse than an error.
        (Recorded::Value(before), _) if before.spelling() == now.spelling() => Drift::Noise,
        (Recorded::Value(_), _) => Drift::Worse,
    }
}

/// Whether `now` is off by no larger a factor than `before`, and has not lost the right sign.
/// By their difference alone, a standard error of 0 would be better than one three times too large.
fn keeps_its_size(before: &Scientific, now: &Scientific, truth: &Scientific) -> bool {
    let factor = |value: &Scientific| {
        let same_sign = !value.is_zero() && value.is_negative() == truth.is_negative();
        if same_sign { value.places_below(truth).abs() } else { f64::INFINITY }
    };
    truth.underflows() || factor(now) <= factor(before)
}
