//! The conditional mode: found in doubles, then proved.

use super::{Kernel, KernelRow, Point, RowLikelihood};
use crate::numeric::{Ball, Bound};

impl<F: RowLikelihood> Kernel<F, f64> {
    /// The mode, to about a double's precision, by Newton's method inside a shrinking bracket.
    /// Plain Newton can cycle.
    pub fn approximate_mode(&self) -> f64 {
        let (mut low, mut high) = F::mode_bracket(self);
        let (mut b, mut last_move) = (0.0, 2.0 * (high - low));
        for _ in 0..200 {
            let point = self.at(b);
            let score = F::residual(&point) * self.tau2 - b;
            let step = score / (F::weight(&point) * self.tau2 + 1.0);
            // The error after a step is below its square.
            if step * step <= 1e-17 * (b + step).abs() || step.abs() < 1e-14 || step.is_nan() {
                return b + step;
            }
            if score > 0.0 {
                low = b
            } else {
                high = b
            }
            let trusted = (low..=high).contains(&(b + step)) && step.abs() <= 0.6 * last_move;
            let next = if trusted { b + step } else { f64::midpoint(low, high) };
            (last_move, b) = ((next - b).abs(), next);
        }
        b
    }
}

impl<F: RowLikelihood> Kernel<F, Ball> {
    /// An exact point near the mode. Integrals are centred on it, and the proof of the mode starts there.
    pub fn centre(&self) -> Point<'_, F, Ball> {
        let rough = |row: &KernelRow<Ball>| KernelRow {
            successes: row.successes.rough(),
            trials: row.trials,
            eta: row.eta.rough(),
        };
        let rows = self.rows.iter().map(rough).collect();
        let mode = Kernel {
            family: self.family,
            rows,
            successes: self.successes,
            tau2: self.tau2.rough(),
        }
        .approximate_mode();
        // A mode this small may be far smaller still, and is then best reached from zero.
        let start = if mode.abs() > 1e-100 { mode } else { 0.0 };
        let point = self.at(Ball::dyadic(start, self.tau2.precision()));
        if self.size() < 1 << 34 && self.tau2.rough() > 1e-16 {
            return point;
        }
        // With this many trials, or so tight a prior, the score at a double can still be large, and would
        // ask for a tiny step.
        self.at((point.newton_step() + &point.b).centre())
    }
}

impl<F: RowLikelihood> Point<'_, F, Ball> {
    /// Encloses the mode less this point's `b`, to a relative `2^-bits` of the mode where the
    /// precision allows.
    pub fn distance_to_mode(&self, bits: u32) -> Ball {
        let mut travelled = Ball::integer(0, self.b.precision());
        let mut step = self.newton_step();
        for _ in 0..30 {
            let error = self.newton_error(&step).log2_ceiling();
            let goal = (&self.b + &travelled + &step).magnitude().log2_ceiling() - i64::from(bits);
            if error <= goal.max(step.radius().log2_ceiling()) || step.radius().log2_ceiling() > -2
            {
                break;
            }
            travelled = (travelled + step).centre();
            step = self.moved(travelled.clone()).newton_step();
        }
        let error = self.newton_error(&step);
        (travelled + step).widened(error)
    }

    /// Bounds the distance from the mode after a Newton step, from any `b`.
    ///
    /// `|l'''| <= c |l''|`, so over a distance `t` the curvature changes by at most a factor `e^(c t)`.
    /// Integrating, the mode lies in the direction of the step `s`, between `log(1 + c |s|) / c` and
    /// `-log(1 - c |s|) / c` away. For `c |s| <= 1/2` both are within `c s^2` of `|s|`.
    pub fn newton_error(&self, step: &Ball) -> Bound {
        let size = step.magnitude();
        let scaled = size * F::curvature_rate(self);
        if scaled.log2_ceiling() < 0 { scaled * size } else { Bound::INFINITE }
    }

    /// `-l' / l''`, in a form that holds at `tau = 0` too.
    pub fn newton_step(&self) -> Ball {
        let tau2 = &self.kernel.tau2;
        (F::residual(self) * tau2 - &self.b) / (F::weight(self) * tau2 + 1)
    }
}
