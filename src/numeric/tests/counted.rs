//! An arithmetic that tracks its own worst-case log error, operation by operation.

use std::ops::{AddAssign, MulAssign};

use rug::Float;

use crate::numeric::{Ball, Bound, DIVISION_ROUNDINGS, Positive, Semiring};

pub(crate) const UNIT: f64 = 1e-12;

#[derive(Clone, Debug)]
pub(crate) struct Counted {
    pub value: f64,
    pub error: f64,
}

impl AddAssign<&Self> for Counted {
    fn add_assign(&mut self, other: &Self) {
        *self = Self { value: self.value + other.value, error: self.error.max(other.error) + UNIT };
    }
}

impl MulAssign<&Self> for Counted {
    fn mul_assign(&mut self, other: &Self) {
        *self = Self { value: self.value * other.value, error: self.error + other.error + UNIT };
    }
}

impl Semiring for Counted {}

impl Positive for Counted {
    fn unit(_: u32) -> Bound {
        Bound::of_f64(UNIT)
    }

    fn count(value: u64, _: u32) -> Self {
        Self { value: value as f64, error: 0.0 }
    }

    fn of_float(value: &Float, _: u32) -> Self {
        Self { value: value.to_f64(), error: UNIT }
    }

    fn of_ball(ball: &Ball, _: u32) -> (Self, Bound) {
        let error = UNIT + ball.relative_radius().rough();
        (Self { value: ball.rough(), error }, Bound::of_f64(error))
    }

    fn to_ball(&self, precision: u32) -> Ball {
        Ball::dyadic(self.value, precision)
    }

    fn over(&self, divisor: &Self) -> Self {
        let error = self.error + divisor.error + UNIT * DIVISION_ROUNDINGS as f64;
        Self { value: self.value / divisor.value, error }
    }

    fn scale(&mut self, factor: u64) {
        *self *= &Self::count(factor, 0);
    }

    fn exponent(&self) -> i64 {
        self.value.log2().floor().max(-2000.0) as i64 + 1
    }
}
