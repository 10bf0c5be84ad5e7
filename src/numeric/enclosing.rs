//! The choice between the two sorts of ball.

use super::{Ball, Bound, Real};

/// An arithmetic whose results contain the truth: [`Ball`], or [`ShortBall`](super::ShortBall).
pub(crate) trait Enclosing: Real {
    /// Encloses the same numbers, with `precision` bits if the type can choose.
    fn narrowed(ball: &Ball, precision: u32) -> Self;
    fn to_ball(&self, precision: u32) -> Ball;
    /// A bound on the absolute value of every point.
    fn magnitude(&self) -> Bound;
    /// A bound on the distance of every point from the midpoint.
    fn radius(&self) -> Bound;
    /// Encloses all numbers up to `size` in absolute value.
    fn within(size: Bound, precision: u32) -> Self;
}

impl Enclosing for Ball {
    fn narrowed(ball: &Ball, precision: u32) -> Self {
        ball.with_precision(precision)
    }

    fn to_ball(&self, precision: u32) -> Ball {
        self.with_precision(precision)
    }

    fn magnitude(&self) -> Bound {
        self.magnitude()
    }

    fn radius(&self) -> Bound {
        self.radius()
    }

    fn within(size: Bound, precision: u32) -> Self {
        Ball::integer(0, precision).widened(size)
    }
}

/// Evaluates an expression with the fastest [`Enclosing`] type that has so many bits.
macro_rules! with_enclosing {
    ($bits:expr, |$type:ident| $body:expr) => {
        with_enclosing!($bits, $type, $body, 2, 3, 4, 5, 8)
    };
    ($bits:expr, $type:ident, $body:expr, $($words:literal),*) => {
        $(if $bits <= $crate::numeric::ShortBall::<$words>::BITS {
            type $type = $crate::numeric::ShortBall<$words>;
            $body
        } else)* {
            type $type = $crate::numeric::Ball;
            $body
        }
    };
}
pub(crate) use with_enclosing;
