//! The chances of some event and of none from node to node of a grid, as their rate moves by `e^h`.

use super::factor::complements;
use crate::numeric::Enclosing;

/// Leftward, the chances are computed ahead for this many octaves at first, and then twice as many.
const FIRST_OCTAVES: usize = 4;
const MOST_OCTAVES: usize = 16;

/// `[p, q]` at twice the rate: `q^2` and `p (1 + q)`. Near 1, squaring would double the error of `q`.
#[inline]
fn doubled<B: Enclosing>([p, q]: &[B; 2]) -> [B; 2] {
    let some = (q.int(1) + q) * p;
    let none = if some.rough() < 0.5 { q.int(1) - &some } else { q.times(q) };
    [some, none]
}

/// `p = 1 - exp(-lambda)` and `q = exp(-lambda)` along one side of a grid.
///
/// With a step of `log(2) / k`, a node has twice the rate of the one `k` to its left. So only one
/// octave in several needs exponentials.
pub(super) struct RateWalk<B> {
    /// `lambda` at the current node.
    pub rate: B,
    /// `e^h`, for the signed step.
    growth: B,
    octave: Option<usize>,
    is_leftward: bool,
    distance: usize,
    /// Rightward, the last octave, as a ring. Leftward, the nodes ahead, with the next one last.
    known: Vec<[B; 2]>,
}

impl<B: Enclosing> RateWalk<B> {
    /// From the rate at the centre. `octave` is `k`, if the step is `log(2) / k`.
    pub fn new(rate: B, growth: &B, is_leftward: bool, octave: Option<usize>) -> Self {
        Self { rate, growth: growth.clone(), octave, is_leftward, distance: 0, known: Vec::new() }
    }

    /// Moves one step, and gives only the rate. There must be no octaves.
    #[inline]
    pub fn advance_rate(&mut self) -> &B {
        self.rate *= &self.growth;
        &self.rate
    }

    /// Moves one step, and gives `[p, q]`.
    #[inline]
    pub fn advance(&mut self) -> [B; 2] {
        self.advance_rate();
        let place = self.distance;
        self.distance += 1;
        match self.octave {
            None => complements(&self.rate),
            Some(octave) if self.is_leftward => {
                if self.known.is_empty() {
                    self.look_left(octave, (place / octave).clamp(FIRST_OCTAVES, MOST_OCTAVES));
                }
                self.known.pop().expect("an octave has a node")
            }
            Some(octave) if place < octave => {
                self.known.push(complements(&self.rate));
                self.known[place].clone()
            }
            Some(octave) => {
                let chances = &mut self.known[place % octave];
                *chances = doubled(chances);
                chances.clone()
            }
        }
    }

    /// Computes so many octaves, from the farthest up to the current node.
    fn look_left(&mut self, octave: usize, octaves: usize) {
        let mut rate = self.rate.clone() / self.rate.int(1 << (octaves - 1));
        for _ in 0..octave {
            self.known.push(complements(&rate));
            rate *= &self.growth;
        }
        self.known.reverse();
        for half in 0..octave * (octaves - 1) {
            self.known.push(doubled(&self.known[half]));
        }
    }
}
