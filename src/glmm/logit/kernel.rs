//! One group's log density in the random intercept `b`, and its derivatives:
//!
//! ```text
//! l(b) = sum_i [ y_i (eta_i + b) - m_i log(1 + exp(eta_i + b)) ] - b^2 / (2 tau^2)
//! ```

use super::Chance;
use crate::numeric::{Ball, Real};

/// Past a shift in `b` this long, doubles would saturate, so a point is computed afresh.
const MAX_SHIFT: f64 = 300.0;

/// A row of a [`Kernel`].
#[derive(Clone, Debug)]
pub(crate) struct KernelRow<T> {
    /// Not always whole: a limit over infinitely many clusters has expected counts.
    pub successes: T,
    pub trials: u64,
    pub eta: T,
}

/// The function `l` of a group with at least one row.
#[derive(Clone, Debug)]
pub(crate) struct Kernel<T> {
    pub rows: Vec<KernelRow<T>>,
    /// The sum of the rows' successes, which is always whole.
    pub successes: u64,
    /// May be zero, but only for what does not involve the prior.
    pub tau2: T,
}

/// A kernel at one value of `b`.
#[derive(Clone, Debug)]
pub(crate) struct Point<'k, T> {
    pub kernel: &'k Kernel<T>,
    pub b: T,
    /// `expit(eta_i + b)` for each row.
    pub chances: Vec<Chance<T>>,
}

/// The number `log + ln(factor)`. Keeping a factor apart turns many logarithms into one, or none.
#[derive(Clone, Debug)]
pub(crate) struct LogSum<T> {
    pub log: T,
    pub factor: T,
}

impl<T: Real> LogSum<T> {
    /// `log + sum power ln(base)`. No `|ln(base)|` is much above `size`, which tells how many bases
    /// can be multiplied before a double might overflow.
    fn of_powers(mut log: T, powers: impl Iterator<Item = (T, u64)>, size: f64) -> Self {
        let most = (300.0 / size) as u64;
        let (mut factor, mut count) = (log.int(1), 0);
        for (base, power) in powers {
            if power > most {
                log += &base.ln().scaled(power as i64);
                continue;
            }
            count += power;
            if count > most {
                log += &std::mem::replace(&mut factor, log.int(1)).ln();
                count = power;
            }
            factor *= &if power == 1 { base } else { base.pow(power) };
        }
        Self { log, factor }
    }

    /// Adds `ln(factor)`.
    pub fn times(self, factor: &T) -> Self {
        Self { factor: self.factor * factor, ..self }
    }

    pub fn value(self) -> T {
        self.log + self.factor.ln()
    }

    /// `exp(self - other)`.
    fn ratio(self, other: &Self) -> T {
        (self.log - &other.log).exp() * self.factor / &other.factor
    }
}

impl<T: Real> Kernel<T> {
    pub fn trials(&self) -> u64 {
        self.rows.iter().map(|row| row.trials).sum()
    }

    pub fn at(&self, b: T) -> Point<'_, T> {
        let chances = self.rows.iter().map(|row| Chance::of(row.eta.clone() + &b)).collect();
        Point { kernel: self, b, chances }
    }
}

impl<T: Real> Point<'_, T> {
    /// The point at `b + shift`, for one exponential however many rows there are.
    pub fn moved(&self, shift: T) -> Self {
        let b = self.b.clone() + &shift;
        if shift.estimate().abs() > MAX_SHIFT {
            return self.kernel.at(b);
        }
        let growth = shift.exp();
        Point {
            kernel: self.kernel,
            b,
            chances: self.chances.iter().map(|c| c.tilted(&growth).0).collect(),
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = (&KernelRow<T>, &Chance<T>)> {
        self.kernel.rows.iter().zip(&self.chances)
    }

    /// The sum over rows of `m_i` times a function of the row's chance.
    fn over_trials(&self, term: impl Fn(&Chance<T>) -> T) -> T {
        let terms = self.rows().map(|(row, chance)| term(chance).scaled(row.trials as i64));
        terms.reduce(|sum, term| sum + term).unwrap_or_else(|| self.b.int(0))
    }

    /// The successes, less all trials of the likely rows.
    pub(super) fn surplus(&self) -> i64 {
        let likely =
            self.rows().filter(|(_, chance)| chance.is_likely()).map(|(row, _)| row.trials);
        self.kernel.successes as i64 - likely.sum::<u64>() as i64
    }

    /// `sum (y - m p)`. A likely row enters as `(y - m) + m q`, which keeps a tiny `q` whole.
    pub fn residual(&self) -> T {
        let rest = self.over_trials(|c| if c.is_likely() { c.q.clone() } else { -c.p.clone() });
        rest + self.b.int(self.surplus())
    }

    /// `W = sum m p q`.
    pub fn weight(&self) -> T {
        self.over_trials(Chance::variance)
    }

    /// `l'`.
    pub fn score(&self) -> T {
        self.residual() - self.b.clone() / &self.kernel.tau2
    }

    /// `l''`, which is below zero everywhere.
    pub fn curvature(&self) -> T {
        -(self.weight() + self.kernel.tau2.clone().recip())
    }

    /// `l'''`.
    pub fn third_derivative(&self) -> T {
        self.over_trials(|c| c.variance() * (c.p.clone() - &c.q))
    }

    /// `sum [ y log p + (m - y) log q ]`: the log-likelihood given `b`, without binomial coefficients.
    ///
    /// With `u = eta + b` a row is `y u + m log q`, or if likely `(y - m) u + m log p`. Either way
    /// the logarithm is of a number near or above 1/2.
    pub fn log_likelihood(&self) -> LogSum<T> {
        let mut linear = self.b.int(0);
        for (row, chance) in self.rows() {
            let count = row.successes.clone()
                - self.b.int(if chance.is_likely() { row.trials as i64 } else { 0 });
            linear.add_product(&count, &(row.eta.clone() + &self.b));
        }
        let larger = self
            .rows()
            .map(|(row, c)| (if c.is_likely() { &c.p } else { &c.q }.clone(), row.trials));
        LogSum::of_powers(linear, larger, 1.0)
    }

    /// The function from `d` to `exp(l(b + d) - l(b))` and the rows' chances at `b + d`.
    ///
    /// It is `exp(slope d - d^2 / (2 tau^2))`, times the `m`-th power of the factor by which each
    /// row's larger chance has changed.
    pub fn ratios(&self) -> impl Fn(T) -> (T, Vec<Chance<T>>) {
        let precision = self.kernel.tau2.clone().recip();
        let slope = self.b.int(self.surplus()) - self.b.times(&precision);
        let bend = precision.halved();
        move |shift| {
            let size = shift.estimate().abs();
            if size > MAX_SHIFT {
                let point = self.moved(shift);
                return (point.log_kernel().ratio(&self.log_kernel()), point.chances);
            }
            let exponent = (slope.clone() - bend.times(&shift)) * &shift;
            let growth = shift.exp();
            let mut chances = Vec::with_capacity(self.chances.len());
            let changes = self.rows().map(|(row, chance)| {
                let (tilted, q_change) = chance.tilted(&growth);
                chances.push(tilted);
                (if chance.is_likely() { q_change * &growth } else { q_change }, row.trials)
            });
            let LogSum { log, factor } = LogSum::of_powers(exponent, changes, 1.0 + size);
            (log.exp() * factor, chances)
        }
    }

    /// `l` itself.
    pub fn log_kernel(&self) -> LogSum<T> {
        let LogSum { log, factor } = self.log_likelihood();
        LogSum { log: log - (self.b.times(&self.b) / &self.kernel.tau2).halved(), factor }
    }
}

/// `sum log C(m, y)` over `(y, m)` pairs; exactly zero where every `y` is 0 or `m`.
pub(crate) fn binomial_constant(counts: impl Iterator<Item = (u64, u64)>, precision: u32) -> Ball {
    sum_over_mixed(counts, precision, |y, m| Ball::ln_binomial(m as u32, y as u32, precision))
}

/// The log-likelihood, binomial coefficients included, of giving each row its own `p = y / m`.
pub(crate) fn saturated_log_likelihood(
    counts: impl Iterator<Item = (u64, u64)>,
    precision: u32,
) -> Ball {
    sum_over_mixed(counts, precision, |y, m| {
        let part =
            |count: u64| (Ball::integer(count as i64, precision) / m as i64).ln() * count as i64;
        Ball::ln_binomial(m as u32, y as u32, precision) + part(y) + part(m - y)
    })
}

/// Sums over the rows that have both outcomes, computing each distinct one once.
fn sum_over_mixed(
    counts: impl Iterator<Item = (u64, u64)>,
    precision: u32,
    term: impl Fn(u64, u64) -> Ball,
) -> Ball {
    let mut mixed: Vec<_> = counts.filter(|&(y, m)| 0 < y && y < m).collect();
    mixed.sort_unstable();
    let runs =
        mixed.chunk_by(|a, b| a == b).map(|run| term(run[0].0, run[0].1).scaled(run.len() as i64));
    runs.fold(Ball::integer(0, precision), |sum, term| sum + term)
}
