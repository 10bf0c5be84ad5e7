//! A small implementation in doubles, into which one fault at a time can be planted.

use std::f64::consts::TAU;

use glmm_oracle::golden::{Case, Kind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    None,
    /// Newton's method from 0, with no safeguard.
    ModeDiverges,
    /// Damped steps, too few of them.
    ModeStopsEarly,
    ProbabilityClamped,
    /// A tiny mode has the wrong sign, which any absolute tolerance would miss.
    WrongSignInTail,
    LinkOverflows,
    LikelihoodUnderflows,
    /// A fixed grid on the prior's scale.
    PeakMissed,
    /// 25 nodes around the mode, scaled by the curvature.
    TooFewNodes,
    ConstantDropped,
    CurvatureForVariance,
    MedianForMean,
    TaylorForExact,
}

fn expit(u: f64) -> f64 {
    1.0 / (1.0 + (-u).exp())
}

struct Group {
    /// Successes, failures and eta.
    rows: Vec<[f64; 3]>,
    tau: f64,
    fault: Fault,
}

impl Group {
    fn sum(&self, term: impl Fn(f64, f64, f64) -> f64) -> f64 {
        self.rows.iter().map(|&[successes, failures, eta]| term(successes, failures, eta)).sum()
    }

    fn log_density(&self, b: f64) -> f64 {
        let softplus = |u: f64| match self.fault {
            Fault::LinkOverflows => u.exp().ln_1p(),
            Fault::ProbabilityClamped => {
                (u.max(0.0) + (-u.abs()).exp().ln_1p()).min(-f64::EPSILON.ln())
            }
            _ => u.max(0.0) + (-u.abs()).exp().ln_1p(),
        };
        -self.sum(|y, f, eta| y * softplus(-eta - b) + f * softplus(eta + b))
            - (b / self.tau).powi(2) / 2.0
    }

    fn score(&self, b: f64) -> f64 {
        self.sum(|y, f, eta| y * expit(-eta - b) - f * expit(eta + b)) - b / self.tau.powi(2)
    }

    fn information(&self, b: f64) -> f64 {
        self.sum(|y, f, eta| (y + f) * expit(eta + b) * expit(-eta - b)) + self.tau.powi(-2)
    }

    fn mode(&self) -> f64 {
        let newton = |steps, most: f64| {
            (0..steps)
                .fold(0.0, |b, _| b + (self.score(b) / self.information(b)).clamp(-most, most))
        };
        let (mut low, mut high) =
            (-self.sum(|_, f, _| f) * self.tau.powi(2), self.sum(|y, _, _| y) * self.tau.powi(2));
        for _ in 0..200 {
            let middle = (low + high) / 2.0;
            *(if self.score(middle) > 0.0 { &mut low } else { &mut high }) = middle;
        }
        match self.fault {
            Fault::ModeDiverges => newton(100, f64::INFINITY),
            Fault::ModeStopsEarly => newton(20, 1.0),
            Fault::WrongSignInTail if (1e-12..1e-10).contains(&low.abs()) => -low,
            _ => low,
        }
    }

    /// The mode, the variance and the log-likelihood without its constant.
    fn integrate(&self) -> [f64; 3] {
        let mode = self.mode();
        let width = self.information(mode).sqrt().recip();
        let peak =
            if self.fault == Fault::LikelihoodUnderflows { 0.0 } else { self.log_density(mode) };
        let step = (width / 2.0).min(0.3);
        let reach = |side: f64| {
            (1..2000).find(|&k| {
                self.log_density(mode) - self.log_density(mode + side * step * f64::from(k)) > 40.0
            })
        };
        let (centre, step, nodes) = match self.fault {
            Fault::PeakMissed => (0.0, self.tau / 20.0, -200..=200),
            Fault::TooFewNodes => (mode, 0.6 * width, -12..=12),
            _ => (mode, step, -reach(-1.0).unwrap_or(2000)..=reach(1.0).unwrap_or(2000)),
        };
        let mut moments = [0.0; 3];
        for b in nodes.map(|k| centre + step * f64::from(k)) {
            let mass = (self.log_density(b) - peak).exp();
            moments = [0, 1, 2].map(|order| moments[order] + mass * (b - mode).powi(order as i32));
        }
        let variance = moments[2] / moments[0] - (moments[1] / moments[0]).powi(2);
        let variance =
            if self.fault == Fault::CurvatureForVariance { width * width } else { variance };
        [mode, variance, peak + (moments[0] * step / (self.tau * TAU.sqrt())).ln()]
    }
}

/// Its values for a case; none where it does not apply.
pub fn values(case: &Case, fault: Fault) -> Option<Vec<(&'static str, f64)>> {
    let (eta, tau) =
        (case.input.numbers("eta")?, case.input.number("tau").filter(|tau| *tau > 0.0)?);
    if case.kind == Kind::Marginal {
        let p = expit(eta[0]);
        let probability = match fault {
            Fault::MedianForMean => p,
            Fault::TaylorForExact => p + tau * tau / 2.0 * p * (1.0 - p) * (1.0 - 2.0 * p),
            _ => Group { rows: vec![[1.0, 0.0, eta[0]]], tau, fault }.integrate()[2].exp(),
        };
        return Some(vec![("marginal_probability", probability)]);
    }
    let (successes, trials) = (case.input.numbers("successes")?, case.input.numbers("trials")?);
    let rows = (0..eta.len())
        .map(|row| [successes[row], trials[row] - successes[row], eta[row]])
        .collect();
    let group = Group { rows, tau, fault };
    if group.sum(|y, f, _| y.min(f)) > 1e6 {
        return None;
    }
    let constant =
        group.sum(|y, f, _| (1..=y.min(f) as u32).map(|k| (y.max(f) / f64::from(k)).ln_1p()).sum());
    let [mode, variance, log_likelihood] = group.integrate();
    let log_likelihood =
        log_likelihood + if fault == Fault::ConstantDropped { 0.0 } else { constant };
    Some(vec![("mode", mode), ("variance", variance), ("log_likelihood", log_likelihood)])
}
