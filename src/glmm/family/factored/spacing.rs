//! A grid's step, and what all its rows share.

use std::f64::consts::LN_2;

use super::factor::Factor;
use super::rows::{Factored, parts};
use crate::glmm::density::Point;
use crate::numeric::{Ball, CellMass, Enclosing};

/// A grid with more nodes than this to an octave of the rate seldom spans two.
const MOST_NODES_AN_OCTAVE: f64 = 48.0;
/// Each row keeps some octaves in memory.
const MOST_ROWS_FOR_OCTAVES: usize = 2000;

/// The step `h`.
pub(super) struct Step {
    pub length: Ball,
    /// `k`, if it is exactly `log(2) / k`.
    pub octave: Option<usize>,
}

impl Step {
    /// A step that is no longer than `longest`.
    pub fn at_most<F: Factored>(longest: f64, centre: &Point<F, Ball>, precision: u32) -> Self {
        // The factor more than makes up for the roundings.
        let nodes = (LN_2 / longest * (1.0 + 1e-12)).ceil();
        let has_octaves = F::FACTORS[1] == Factor::NoEvent
            && nodes <= MOST_NODES_AN_OCTAVE
            && centre.fitted.len() <= MOST_ROWS_FOR_OCTAVES;
        if !has_octaves {
            return Self { length: Ball::dyadic(longest, precision), octave: None };
        }
        Self { length: Ball::ln_2(precision) / nodes as i64, octave: Some(nodes as usize) }
    }
}

/// What all of a grid's rows share.
pub(super) struct Spacing<B> {
    pub step: B,
    pub octave: Option<usize>,
    /// The bits of the arithmetic, and those that are wanted of a term.
    pub precision: u32,
    pub bits: u32,
    /// For normal factors.
    pub cells: Option<CellMass<B>>,
}

impl<B: Enclosing> Spacing<B> {
    pub fn new<F: Factored>(
        centre: &Point<F, Ball>,
        step: &Step,
        bits: u32,
        precision: u32,
    ) -> Self {
        let (octave, step) = (step.octave, B::narrowed(&step.length, precision));
        let cells = matches!(F::FACTORS[0], Factor::Normal { .. }).then(|| {
            // A normal factor's slope is about the depth of its tail.
            let depths = parts(centre).map(|part| part.value.derivatives.slope.rough().abs());
            let reach = (1.4 * f64::from(precision)).sqrt() + depths.fold(0.0, f64::max).min(200.0);
            CellMass::new(&step.clone().halved(), reach, precision)
        });
        Self { step, octave, precision, bits, cells }
    }

    pub fn narrowed(&self, ball: &Ball) -> B {
        B::narrowed(ball, self.precision)
    }
}

/// A multiple of `exp(slope d - curvature d^2 / 2)` at `d = h, 2h` and so on, by multiplication.
pub(super) struct Gaussian<B> {
    pub value: B,
    ratio: B,
    squeeze: B,
}

impl<B: Enclosing> Gaussian<B> {
    /// From its value at zero, `slope h`, and `exp(-curvature h^2 / 2)`.
    pub fn new(value: B, drift: B, bend: &B) -> Self {
        Self { value, ratio: drift.exp() * bend, squeeze: bend.times(bend) }
    }

    #[inline(always)]
    pub fn advance(&mut self) -> &B {
        self.value *= &self.ratio;
        self.ratio *= &self.squeeze;
        &self.value
    }
}
