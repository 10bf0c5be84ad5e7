//! The normal distribution function from node to node of a grid.

use super::factor::{Derivatives, Factor};
use super::spacing::{Gaussian, Spacing};
use crate::numeric::Enclosing;

/// A tail that is found by subtraction is computed afresh once it has lost this many bits more than the
/// density has fallen.
const LOST_BITS: i64 = 6;
/// However far the density has fallen, the tail keeps this many, since slopes divide by it.
const KEPT_BITS: i64 = 16;

/// `Phi(x)` at `x = sign u`, carried along by adding or subtracting the mass of each cell.
pub(super) struct NormalWalk<B> {
    sign: i64,
    x: B,
    half_step: B,
    /// `phi`, at half steps.
    density: Gaussian<B>,
    pub value: B,
    /// The binary logarithm of the largest value since one was computed afresh.
    peak: i64,
}

impl<B: Enclosing> NormalWalk<B> {
    /// From the factor's value and slope at `u`, which moves by `step`.
    pub fn new(sign: i64, u: B, value: B, slope: B, step: &B) -> Self {
        let (x, half_step) = (u.scaled(sign), step.clone().scaled(sign).halved());
        let bend = half_step.times(&half_step).halved().exp_minus();
        let density = Gaussian::new(slope.scaled(sign) * &value, -x.times(&half_step), &bend);
        Self { sign, x, half_step, density, peak: value.magnitude().log2_ceiling(), value }
    }

    fn is_rising(&self) -> bool {
        self.half_step.is_positive()
    }

    /// Moves one step, for a factor with this power. `fallen` is about the bits by which the density
    /// had fallen at the last node.
    #[inline]
    pub fn advance(&mut self, spacing: &Spacing<B>, power: u64, fallen: i64) {
        let log2 = |value: &B| value.magnitude().log2_ceiling();
        let middle = self.x.clone() + &self.half_step;
        self.x = middle.clone() + &self.half_step;
        let density = self.density.advance().clone();
        self.density.advance();
        let bits = i64::from(spacing.bits);
        let tolerance = self.peak - log2(&density) - bits - i64::from(power.ilog2()) - LOST_BITS;
        let mass = spacing.cells.as_ref().and_then(|cells| cells.over_density(&middle, tolerance));
        if let Some(mass) = mass {
            self.value.add_product(&mass, &if self.is_rising() { density } else { -density });
            let size = log2(&self.value);
            self.peak = self.peak.max(size);
            let kept = size - self.value.radius().log2_ceiling();
            if self.peak - size <= LOST_BITS + fallen && kept >= KEPT_BITS {
                return;
            }
        }
        let afresh = Factor::Normal { sign: 1 }.at(&self.x.to_ball(spacing.precision));
        self.value = spacing.narrowed(&afresh.whole());
        self.peak = log2(&self.value);
    }

    #[inline]
    pub fn derivatives(&self) -> Derivatives<B> {
        Derivatives::normal(self.sign, &self.x, self.density.value.clone() / &self.value)
    }
}
