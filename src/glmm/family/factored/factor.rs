//! The log-concave functions that a row's likelihood is made of, and their derivatives.

use crate::numeric::{Real, peak_density};

/// A function `f` of the predictor `u`. Below, `lambda = e^u`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Factor {
    /// `Phi(sign u)`.
    Normal { sign: i64 },
    /// `1 - exp(-lambda)`: the chance of some event.
    SomeEvent,
    /// `exp(-lambda)`: the chance of none.
    NoEvent,
    /// `lambda` itself.
    Rate,
}

/// `(log f)'` and `-(log f)''`, which is not negative.
#[derive(Clone)]
pub(crate) struct Derivatives<T> {
    pub slope: T,
    pub weight: T,
}

/// A factor at one predictor: `f = exp(log) base`, where `|log(base)|` is at most [`LOG_BASE`] or so.
#[derive(Clone)]
pub(crate) struct Value<T> {
    pub log: T,
    pub base: Option<T>,
    pub derivatives: Derivatives<T>,
}

/// See [`Value`].
pub(super) const LOG_BASE: f64 = 12.0;

impl<T: Real> Value<T> {
    /// The same in another arithmetic.
    pub fn map<U>(&self, convert: impl Fn(&T) -> U) -> Value<U> {
        let Derivatives { slope, weight } = &self.derivatives;
        Value {
            log: convert(&self.log),
            base: self.base.as_ref().map(&convert),
            derivatives: Derivatives { slope: convert(slope), weight: convert(weight) },
        }
    }

    /// `f`.
    pub fn whole(&self) -> T {
        self.base.iter().fold(self.log.clone().exp(), |product, base| product * base)
    }
}

/// `p = 1 - exp(-lambda)` and `q = exp(-lambda)`, each to full relative precision.
#[inline]
pub(crate) fn complements<T: Real>(lambda: &T) -> [T; 2] {
    if lambda.rough() < 0.5 {
        let less = (-lambda.clone()).exp_m1();
        [-less.clone(), less + lambda.int(1)]
    } else {
        let q = lambda.clone().exp_minus();
        [lambda.int(1) - &q, q]
    }
}

impl<T: Real> Derivatives<T> {
    /// Of `Phi(sign u)` at `x = sign u`, from `r = phi(x) / Phi(x)`, whose derivative is `-r (x + r)`.
    #[inline]
    pub(super) fn normal(sign: i64, x: &T, r: T) -> Self {
        Self { weight: (r.clone() + x) * &r, slope: if sign < 0 { -r } else { r } }
    }

    /// Of `1 - exp(-lambda)`. Its slope `r = lambda q / p` has the derivative `-r (lambda + r - 1)`.
    #[inline]
    pub(super) fn some_event(lambda: &T, [p, q]: &[T; 2]) -> Self {
        let slope = lambda.times(q) / p;
        Self { weight: (slope.clone() + lambda - lambda.int(1)) * &slope, slope }
    }
}

impl Factor {
    pub fn at<T: Real>(self, u: &T) -> Value<T> {
        let zero = u.int(0);
        match self {
            Self::Normal { sign } => {
                let x = if sign < 0 { -u.clone() } else { u.clone() };
                let (log, peak) = (-x.times(&x).halved(), peak_density::<T>(u.precision()));
                if x.rough() < 0.0 {
                    let mills = (-x.clone()).mills_ratio();
                    let derivatives = Derivatives::normal(sign, &x, mills.clone().recip());
                    return Value { log, base: Some(mills * peak), derivatives };
                }
                let density = (-log).exp_minus() * peak;
                let tail =
                    if density.is_zero() { u.int(0) } else { x.clone().mills_ratio() * &density };
                let p = u.int(1) - tail;
                let derivatives = Derivatives::normal(sign, &x, density / &p);
                Value { log: zero, base: Some(p), derivatives }
            }
            Self::SomeEvent => {
                let lambda = u.clone().exp();
                let chances = complements(&lambda);
                let (derivatives, [p, _]) = (Derivatives::some_event(&lambda, &chances), chances);
                let (log, base) = if u.rough() < 0.0 { (u.clone(), p / lambda) } else { (zero, p) };
                Value { log, base: Some(base), derivatives }
            }
            Self::NoEvent => {
                let weight = u.clone().exp();
                let log = -weight.clone();
                Value { derivatives: Derivatives { slope: log.clone(), weight }, log, base: None }
            }
            Self::Rate => {
                let derivatives = Derivatives { slope: u.int(1), weight: zero };
                Value { log: u.clone(), base: None, derivatives }
            }
        }
    }

    /// The weight `w` and its derivatives in `u`, up to `order <= 2`.
    ///
    /// For both curved factors the slope `r` has `w = r t`, with `t = r + g` for a simple `g`: `u`, or
    /// `lambda - 1`. So `t' = g' - w`, `w' = r t' - w t`, and `w'' = r (g'' - w') - w' t - 2 w t'`.
    pub fn weights<T: Real>(self, u: &T, at: &Derivatives<T>, order: usize) -> Vec<T> {
        let Derivatives { slope: r, weight: w } = at;
        let [g, g1, g2] = match self {
            Self::NoEvent | Self::Rate => return vec![w.clone(); order + 1],
            _ if order == 0 => return vec![w.clone()],
            Self::Normal { .. } => [u.clone(), u.int(1), u.int(0)],
            Self::SomeEvent => {
                let lambda = u.clone().exp();
                [lambda.clone() - u.int(1), lambda.clone(), lambda]
            }
        };
        let (t, t1) = (g + r, g1 - w);
        let w1 = r.times(&t1) - w.times(&t);
        let w2 = (order >= 2).then(|| (g2 - &w1) * r - t * &w1 - t1.scaled(2) * w);
        [w.clone(), w1].into_iter().chain(w2).collect()
    }

    /// Whether its logarithm is `u` or `-e^u`, so that the rows' factors of this sort merge into one.
    pub fn is_exponential(self) -> bool {
        matches!(self, Self::NoEvent | Self::Rate)
    }
}
