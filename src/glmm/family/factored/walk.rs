//! A group's density from node to node of a grid, outward from its centre.

use super::factor::{Derivatives, Factor, complements};
use super::rows::{Factored, Part, Rates, parts};
use crate::glmm::density::Point;
use crate::numeric::{Ball, Bound, CellMass, Enclosing};

/// A normal tail that is found by subtraction is computed afresh once it has lost this many bits more
/// than the density has fallen.
const LOST_BITS: i64 = 6;
/// However far the density has fallen, the tail keeps this many.
const KEPT_BITS: i64 = 16;

/// `exp(slope d - curvature d^2 / 2)` at `d = h, 2h` and so on, by multiplication.
struct Gaussian<B> {
    value: B,
    ratio: B,
    squeeze: B,
}

impl<B: Enclosing> Gaussian<B> {
    /// From its value at zero, `slope h`, and `exp(-curvature h^2 / 2)`.
    fn new(value: B, drift: B, bend: &B) -> Self {
        Self { value, ratio: drift.exp() * bend, squeeze: bend.times(bend) }
    }

    #[inline]
    fn advance(&mut self) -> &B {
        self.value *= &self.ratio;
        self.ratio *= &self.squeeze;
        &self.value
    }
}

/// What all of a grid's rows share.
pub(super) struct Spacing<B> {
    /// The step `h`, which is exact.
    pub step: Ball,
    /// The bits of the arithmetic, and those that are wanted of a factor's power.
    pub precision: u32,
    pub bits: u32,
    /// For normal factors.
    cells: Option<CellMass<B>>,
}

impl<B: Enclosing> Spacing<B> {
    pub fn new<F: Factored>(centre: &Point<F, Ball>, step: f64, bits: u32, precision: u32) -> Self {
        let step = Ball::dyadic(step, precision.max(63));
        let cells = matches!(F::FACTORS[0], Factor::Normal { .. }).then(|| {
            // A normal factor's slope is about the depth of its tail.
            let depths = parts(centre).map(|part| part.value.derivatives.slope.rough().abs());
            let reach = (1.4 * f64::from(precision)).sqrt() + depths.fold(0.0, f64::max).min(200.0);
            CellMass::new(&B::narrowed(&step, precision).halved(), reach, precision)
        });
        Self { step, precision, bits, cells }
    }

    fn narrowed(&self, ball: &Ball) -> B {
        B::narrowed(ball, self.precision)
    }
}

/// `Phi(x)`, carried along by adding or subtracting the mass of each cell.
struct NormalWalk<B> {
    sign: i64,
    x: B,
    half_step: B,
    is_rising: bool,
    /// `phi`, at half steps.
    density: Gaussian<B>,
    value: B,
    /// The binary logarithm of the largest value since one was computed afresh.
    peak: i64,
}

impl<B: Enclosing> NormalWalk<B> {
    /// Moves one step. `fallen` is about the bits by which the density had fallen at the last node.
    #[inline]
    fn advance(&mut self, spacing: &Spacing<B>, power: u64, fallen: i64) {
        let log2 = |value: &B| value.magnitude().log2_ceiling();
        let middle = self.x.clone() + &self.half_step;
        self.x = middle.clone() + &self.half_step;
        let density = self.density.advance().clone();
        self.density.advance();
        let bits = i64::from(spacing.bits);
        let tolerance = self.peak - log2(&density) - bits - i64::from(power.ilog2()) - LOST_BITS;
        let mass = spacing.cells.as_ref().and_then(|cells| cells.over_density(&middle, tolerance));
        if let Some(mass) = mass {
            self.value.add_product(&mass, &if self.is_rising { density } else { -density });
            let size = log2(&self.value);
            self.peak = self.peak.max(size);
            if self.peak - size <= (LOST_BITS + fallen).min(bits - KEPT_BITS) {
                return;
            }
        }
        let afresh = Factor::Normal { sign: 1 }.at(&self.x.to_ball(spacing.precision));
        self.value = spacing.narrowed(&afresh.whole());
        self.peak = log2(&self.value);
    }
}

/// How a curved factor moves.
enum Motion<B> {
    Normal(NormalWalk<B>),
    /// From its `lambda` at the centre.
    SomeEvent(B),
}

/// A curved factor of one row.
struct Curved<B> {
    motion: Motion<B>,
    row: usize,
    power: u64,
    /// The power over the row's trials; `None` for 1.
    share: Option<B>,
    /// One over the factor at the centre.
    per_centre: B,
    /// That to the power, once it is needed.
    plateau: Option<B>,
}

impl<B: Enclosing> Curved<B> {
    fn new(part: &Part<Ball>, trials: u64, spacing: &Spacing<B>, step: &B) -> Self {
        let (u, at_centre) = (spacing.narrowed(part.u), spacing.narrowed(&part.value.whole()));
        let motion = match part.factor {
            Factor::Normal { sign } => {
                let (x, half_step) = (u.scaled(sign), step.clone().scaled(sign).halved());
                let density = spacing.narrowed(&part.value.derivatives.slope).scaled(sign);
                let bend = half_step.times(&half_step).halved().exp_minus();
                Motion::Normal(NormalWalk {
                    sign,
                    density: Gaussian::new(density * &at_centre, -x.times(&half_step), &bend),
                    is_rising: half_step.is_positive(),
                    peak: at_centre.magnitude().log2_ceiling(),
                    value: at_centre.clone(),
                    x,
                    half_step,
                })
            }
            _ => Motion::SomeEvent(u.exp()),
        };
        let (row, power) = (part.row, part.power);
        let share = (power != trials).then(|| step.int(power as i64) / step.int(trials as i64));
        Self { motion, row, power, share, per_centre: at_centre.recip(), plateau: None }
    }

    /// The factor's power over that at the centre. Where `1 - f` is next to nothing, `f^power` is within
    /// `power (1 - f)` of 1.
    #[inline]
    fn ratio(&mut self, value: B, bits: u32) -> B {
        if self.power > 4 {
            let shortfall = (value.int(1) - &value).magnitude() * self.power;
            if shortfall.log2_ceiling() < -i64::from(bits) {
                let plateau = self.plateau.get_or_insert_with(|| self.per_centre.pow(self.power));
                return (B::within(shortfall, value.precision()) + value.int(1)) * &*plateau;
            }
        }
        (value * &self.per_centre).pow(self.power)
    }
}

/// The exponential factors of all rows. Their logarithms change by `count d - rate (e^d - 1)`.
struct Exponentials<B> {
    count: B,
    rate: B,
    /// For each row, its part of the two, over its trials.
    rows: Vec<[Option<B>; 2]>,
}

/// One side of a grid.
pub(super) struct Walk<'a, B> {
    spacing: &'a Spacing<B>,
    /// The signed step, and its exponential.
    step: B,
    step_growth: B,
    distance: i64,
    /// `e^d`.
    growth: B,
    /// The prior's part of `F`.
    prior: Gaussian<B>,
    exponentials: Option<Exponentials<B>>,
    curved: Vec<Curved<B>>,
    /// Each row at the current node, if they are wanted; otherwise empty.
    pub rates: Vec<Rates<B>>,
}

impl<'a, B: Enclosing> Walk<'a, B> {
    pub fn new<F: Factored>(
        centre: &Point<F, Ball>,
        spacing: &'a Spacing<B>,
        direction: i64,
        with_rates: bool,
    ) -> Self {
        let (step, rows) = (spacing.narrowed(&spacing.step).scaled(direction), &centre.kernel.rows);
        let (zero, one) = (step.int(0), step.int(1));
        let (mut exponentials, mut curved) = (None, Vec::new());
        for part in parts(centre) {
            let trials = rows[part.row].trials;
            if !part.factor.is_exponential() {
                curved.push(Curved::new(&part, trials, spacing, &step));
                continue;
            }
            let Exponentials { count, rate, rows } =
                exponentials.get_or_insert_with(|| Exponentials {
                    count: zero.clone(),
                    rate: zero.clone(),
                    rows: vec![[None, None]; if with_rates { rows.len() } else { 0 }],
                });
            let own = spacing.narrowed(&part.value.derivatives.slope).scaled(part.power as i64);
            let (sum, own, side) =
                if part.factor == Factor::Rate { (count, own, 0) } else { (rate, -own, 1) };
            *sum += &own;
            if with_rates {
                rows[part.row][side] = Some(own / step.int(trials as i64));
            }
        }
        let scaled_step = step.clone() / spacing.narrowed(&centre.kernel.tau2);
        let drift = -scaled_step.times(&spacing.narrowed(&centre.b));
        let bend = (scaled_step * &step).halved().exp_minus();
        let rates = centre.fitted.iter().filter(|_| with_rates).map(|fitted| Rates {
            mean: spacing.narrowed(&fitted.rates.mean),
            weight: spacing.narrowed(&fitted.rates.weight),
        });
        Self {
            spacing,
            step_growth: step.clone().exp(),
            step,
            distance: 0,
            prior: Gaussian::new(one.clone(), drift, &bend),
            growth: one,
            exponentials,
            curved,
            rates: rates.collect(),
        }
    }

    /// Moves to the next node, and gives `F` there. `fallen` is about `-log2 F` at this one.
    #[inline]
    pub fn advance(&mut self, fallen: i64) -> B {
        self.distance += 1;
        self.growth *= &self.step_growth;
        let (growth, zero) = (&self.growth, self.growth.int(0));
        let mut term = self.prior.advance().clone();
        self.rates.fill(Rates { mean: zero.clone(), weight: zero });
        if let Some(Exponentials { count, rate, rows }) = &self.exponentials {
            let d = self.step.clone().scaled(self.distance);
            term *= &(d * count - (growth.clone() - growth.int(1)) * rate).exp();
            for (rates, [count, rate]) in self.rates.iter_mut().zip(rows) {
                if let Some(rate) = rate {
                    rates.weight = rate.times(growth);
                    rates.mean = rates.weight.clone();
                }
                if let Some(count) = count {
                    rates.mean += &-count.clone();
                }
            }
        }
        for curved in &mut self.curved {
            let rates = self.rates.get_mut(curved.row);
            let (value, derivatives) = match &mut curved.motion {
                Motion::Normal(walk) => {
                    walk.advance(self.spacing, curved.power, fallen);
                    let slope = || walk.density.value.clone() / &walk.value;
                    let derivatives =
                        rates.is_some().then(|| Derivatives::normal(walk.sign, &walk.x, slope()));
                    (walk.value.clone(), derivatives)
                }
                Motion::SomeEvent(at_centre) => {
                    let lambda = at_centre.times(growth);
                    let chances = complements(&lambda);
                    let derivatives =
                        rates.is_some().then(|| Derivatives::some_event(&lambda, &chances));
                    let [p, _] = chances;
                    (p, derivatives)
                }
            };
            if let (Some(rates), Some(Derivatives { slope, weight })) = (rates, derivatives) {
                let shared = |own: B| curved.share.iter().fold(own, |own, share| own * share);
                rates.mean += &-shared(slope);
                rates.weight += &shared(weight);
            }
            term *= &curved.ratio(value, self.spacing.bits);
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
        let has_rate = self.exponentials.is_some();
        if self.spacing.cells.is_some() {
            self.step.magnitude() * self.distance as u64 + Bound::ONE
        } else if has_rate && self.step.is_positive() {
            self.growth.magnitude()
        } else {
            Bound::ONE
        }
    }
}
