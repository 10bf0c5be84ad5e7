//! A group's density from node to node of a grid, outward from its centre.

use super::factor::{Derivatives, Factor};
use super::normal_walk::NormalWalk;
use super::rate_walk::RateWalk;
use super::rows::{Factored, Part, Rates, parts};
use super::spacing::{Gaussian, Spacing};
use crate::glmm::density::Point;
use crate::numeric::{Ball, Bound, Enclosing, WideGaussian};

/// The terms of `exp(-lambda)` that are summed in closed form where it levels off.
const SERIES_TERMS: usize = 3;

/// How a curved factor moves.
enum Motion<B> {
    Normal(NormalWalk<B>),
    SomeEvent(RateWalk<B>),
}

/// A curved factor of one row.
struct Curved<B> {
    motion: Motion<B>,
    row: usize,
    power: u64,
    /// The power over the row's trials; `None` for 1.
    share: Option<B>,
    /// The factor at the current node, and one over that at the centre.
    value: B,
    per_centre: B,
    /// That to the power, once it is needed.
    plateau: Option<B>,
}

impl<B: Enclosing> Curved<B> {
    fn new(part: &Part<Ball>, trials: u64, spacing: &Spacing<B>, step: &B, growth: &B) -> Self {
        let Part { row, power, .. } = *part;
        let (u, value) = (spacing.narrowed(part.u), part.value.map(|x| spacing.narrowed(x)));
        let (whole, slope) = (value.whole(), value.derivatives.slope);
        let motion = match part.factor {
            Factor::Normal { sign } => {
                Motion::Normal(NormalWalk::new(sign, u, whole.clone(), slope, step))
            }
            _ => Motion::SomeEvent(RateWalk::new(
                u.exp(),
                growth,
                !step.is_positive(),
                spacing.octave,
            )),
        };
        let share = (power != trials).then(|| step.int(power as i64) / step.int(trials as i64));
        Self {
            motion,
            row,
            power,
            share,
            per_centre: whole.clone().recip(),
            value: whole,
            plateau: None,
        }
    }

    /// Moves one step, and adds to its row's rates if they are wanted.
    #[inline]
    fn advance(&mut self, spacing: &Spacing<B>, fallen: i64, rates: Option<&mut Rates<B>>) {
        let derivatives;
        (self.value, derivatives) = match &mut self.motion {
            Motion::Normal(walk) => {
                walk.advance(spacing, self.power, fallen);
                (walk.value.clone(), rates.is_some().then(|| walk.derivatives()))
            }
            Motion::SomeEvent(walk) => {
                let chances = walk.advance();
                let derivatives =
                    rates.is_some().then(|| Derivatives::some_event(&walk.rate, &chances));
                let [p, _] = chances;
                (p, derivatives)
            }
        };
        if let (Some(rates), Some(Derivatives { slope, weight })) = (rates, derivatives) {
            let shared = |own: B| self.share.iter().fold(own, |own, share| own * share);
            rates.mean += &-shared(slope);
            rates.weight += &shared(weight);
        }
    }

    /// Bounds `power (1 - f)`, and so `1 - f^power`.
    #[inline]
    fn shortfall(&self) -> Bound {
        (self.value.int(1) - &self.value).magnitude() * self.power
    }

    /// The factor's power over that at the centre.
    #[inline]
    fn ratio(&mut self, bits: u32) -> B {
        if self.power > 4 && self.value.rough() > 0.999 {
            let shortfall = self.shortfall();
            if shortfall.log2_ceiling() < -i64::from(bits) {
                let plateau = self.plateau.get_or_insert_with(|| self.per_centre.pow(self.power));
                return (B::within(shortfall, plateau.precision()) + plateau.int(1)) * &*plateau;
            }
        }
        self.value.times(&self.per_centre).pow(self.power)
    }
}

/// The exponential factors of all rows, merged: `exp(count d - (lambda - lambda_0))`.
struct Exponentials<B> {
    /// `count h`, and without octaves the slope of the prior too.
    drift: B,
    at_centre: B,
    walk: RateWalk<B>,
    /// For each row, if rates are wanted: its count, and its share of `lambda`, both over its trials.
    rows: Vec<[Option<B>; 2]>,
}

impl<B: Enclosing> Exponentials<B> {
    /// `None` if there are none.
    fn of<F: Factored>(
        centre: &Point<F, Ball>,
        spacing: &Spacing<B>,
        step: &B,
        growth: &B,
        with_rates: bool,
    ) -> Option<Self> {
        let (mut count, mut rate) = (0, None::<B>);
        let mut rows = vec![[None, None]; if with_rates { centre.fitted.len() } else { 0 }];
        for part in parts(centre).filter(|part| part.factor.is_exponential()) {
            let is_rate = part.factor == Factor::NoEvent;
            let mut own = step.int(part.power as i64);
            if is_rate {
                own *= &spacing.narrowed(&part.value.derivatives.weight);
                rate = Some(rate.map_or_else(|| own.clone(), |sum| sum + &own));
            } else {
                count += part.power;
            }
            if let Some(row) = rows.get_mut(part.row) {
                row[usize::from(is_rate)] =
                    Some(own / step.int(centre.kernel.rows[part.row].trials as i64));
            }
        }
        let at_centre = rate?;
        let per_rate = at_centre.clone().recip();
        rows.iter_mut().flat_map(|[_, share]| share).for_each(|share| *share *= &per_rate);
        let walk = RateWalk::new(at_centre.clone(), growth, !step.is_positive(), spacing.octave);
        Some(Self { drift: step.clone().scaled(count as i64), at_centre, walk, rows })
    }
}

/// One side of a grid.
pub(super) struct Walk<'a, B> {
    spacing: &'a Spacing<B>,
    is_leftward: bool,
    pub distance: u64,
    /// The prior's part of `F`. With octaves it has the exponentials' `exp(count d + lambda_0)` too. Without
    /// them that may be far out of range, as may the prior's slope that balances it, so they keep both.
    gaussian: Gaussian<B>,
    /// The prior from the centre on, in steps.
    prior: WideGaussian<B>,
    exponentials: Option<Exponentials<B>>,
    curved: Vec<Curved<B>>,
    /// Whether every factor rises toward 1 on this side.
    levels_off: bool,
    /// Each row at the current node, if they are wanted; otherwise empty.
    pub rates: Vec<Rates<B>>,
}

impl<'a, B: Enclosing> Walk<'a, B> {
    pub fn new<F: Factored>(
        centre: &Point<F, Ball>,
        spacing: &'a Spacing<B>,
        is_leftward: bool,
        with_rates: bool,
    ) -> Self {
        let step = if is_leftward { -spacing.step.clone() } else { spacing.step.clone() };
        let growth = step.clone().exp();
        let curved = parts(centre).filter(|part| !part.factor.is_exponential()).map(|part| {
            Curved::new(&part, centre.kernel.rows[part.row].trials, spacing, &step, &growth)
        });
        let mut exponentials = Exponentials::of(centre, spacing, &step, &growth, with_rates);
        let levelling = F::FACTORS[usize::from(is_leftward)];

        let scaled_step = step.clone() / spacing.narrowed(&centre.kernel.tau2);
        let slope = scaled_step.times(&spacing.narrowed(&centre.b));
        let per_variance = scaled_step * &step;
        let (start, drift) = match &mut exponentials {
            Some(merged) if spacing.octave.is_some() => {
                (merged.at_centre.clone().exp(), merged.drift.clone() - &slope)
            }
            Some(merged) => {
                merged.drift += &-slope.clone();
                (step.int(1), step.int(0))
            }
            None => (step.int(1), -slope.clone()),
        };
        let rates = centre.fitted.iter().filter(|_| with_rates).map(|fitted| Rates {
            mean: spacing.narrowed(&fitted.rates.mean),
            weight: spacing.narrowed(&fitted.rates.weight),
        });
        Self {
            spacing,
            is_leftward,
            distance: 0,
            gaussian: Gaussian::new(start, drift, &per_variance.clone().halved().exp_minus()),
            prior: WideGaussian { slope, per_variance },
            exponentials,
            curved: curved.collect(),
            levels_off: levelling != Factor::Rate
                && parts(centre).all(|part| part.factor == levelling),
            rates: rates.collect(),
        }
    }

    /// Moves to the next node, and gives `F` there. `fallen` is about `-log2 F` at this one.
    #[inline]
    pub fn advance(&mut self, fallen: i64) -> B {
        self.distance += 1;
        let mut term = self.gaussian.advance().clone();
        self.rates.fill_with(|| Rates { mean: term.int(0), weight: term.int(0) });
        if let Some(Exponentials { drift, at_centre, walk, rows }) = &mut self.exponentials {
            term *= &if self.spacing.octave.is_some() {
                let [_, none] = walk.advance();
                none
            } else {
                (drift.clone().scaled(self.distance as i64) + &*at_centre - walk.advance_rate())
                    .exp()
            };
            for (rates, [count, share]) in self.rates.iter_mut().zip(rows) {
                if let Some(share) = share {
                    rates.weight = share.times(&walk.rate);
                    rates.mean = rates.weight.clone();
                }
                if let Some(count) = count {
                    rates.mean += &-count.clone();
                }
            }
        }
        for curved in &mut self.curved {
            curved.advance(self.spacing, fallen, self.rates.get_mut(curved.row));
            term *= &curved.ratio(self.spacing.bits);
        }
        term
    }

    /// Bounds `rho(d)`, by which the sum of `power (1 + |slope|)` may exceed the shape's size at this node.
    /// `rho` is 1 at zero, and log-concave on each side.
    ///
    /// A normal factor's weight is below 1, so its slope moves by less than `|d|`. That of `exp(-lambda)`
    /// grows by `e^d`, and the other two stay within `[0, 1]`.
    #[inline]
    pub fn steepening(&self) -> Bound {
        let length = self.spacing.step.magnitude() * self.distance;
        if self.spacing.cells.is_some() {
            length + Bound::ONE
        } else if self.exponentials.is_some() && !self.is_leftward {
            length.exp()
        } else {
            Bound::ONE
        }
    }

    /// Bounds the error of [`Self::gaussians_ahead`], as a share of the first Gaussian. It is finite only where
    /// all factors level off.
    ///
    /// The product of curved factors is at least `1 - s`, for the sum `s` of their shortfalls, and rises to at
    /// most 1. The series of `exp(-lambda)` alternates, and `e^lambda / 3! < 1`.
    #[inline]
    pub fn error_ahead(&self) -> Bound {
        match &self.exponentials {
            _ if !self.levels_off => Bound::INFINITE,
            Some(merged) => merged.walk.rate.magnitude().over_complement().pow(SERIES_TERMS),
            None => self.curved.iter().map(Curved::shortfall).sum::<Bound>().over_complement(),
        }
    }

    /// `F` at `t` further steps, over its value here, as a sum of multiples of Gaussians in `t`. That is the
    /// prior, times the first terms of `e^lambda exp(-lambda e^(-h t))` if there is a rate.
    pub fn gaussians_ahead(&self) -> Vec<(B, WideGaussian<B>)> {
        let WideGaussian { slope, per_variance } = self.prior.clone();
        let slope = per_variance.clone().scaled(self.distance as i64) + slope;
        let steeper = |j: i64| WideGaussian {
            slope: self.spacing.step.clone().scaled(j) + &slope,
            per_variance: per_variance.clone(),
        };
        let Some(Exponentials { walk: RateWalk { rate, .. }, .. }) = &self.exponentials else {
            return vec![(slope.int(1), steeper(0))];
        };
        let mut multiple = rate.clone().exp();
        let term = |j: i64| {
            let next = multiple.times(rate) / rate.int(-j - 1);
            (std::mem::replace(&mut multiple, next), steeper(j))
        };
        (0..SERIES_TERMS as i64).map(term).collect()
    }
}
