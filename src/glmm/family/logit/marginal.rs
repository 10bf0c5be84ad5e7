//! The marginal probability `m(eta) = E expit(eta + b)`, and its Taylor approximations in tau.

use rug::Integer;

use super::Logit;
use crate::glmm::density::{Conditional, Effort, Kernel};
use crate::glmm::family::Averaged;
use crate::numeric::{Ball, Enclosure};

/// The exact curve and the variance of `expit(eta + b)`, given the kernel of one trial with so many successes.
///
/// One trial with the rarer outcome has likelihood `r`, which is `m` or `1 - m`. By Stein's
/// identity its conditional mean is `+-tau^2 m' / r`, and `m' = E p q`. So one pass gives all.
pub(super) fn exact(
    eta: &Enclosure,
    one_trial: impl Fn(u64) -> Kernel<Logit, Ball>,
    bits: u32,
) -> (Averaged, Enclosure) {
    let upper = eta.to_ball(bits).is_positive();
    let kernel = one_trial(u64::from(!upper));
    let conditional = Conditional::new(&kernel, Effort::even(bits), 1);
    let likelihood = conditional.log_likelihood();
    let rare = likelihood.log.exp() * likelihood.factor;
    let common = -rare.clone() + 1;
    let sign = if upper { -1 } else { 1 };
    let relative_slope = conditional.mean() / &kernel.tau2 * sign;
    let variance = &rare * (&common - &relative_slope);
    let slope_factor = (relative_slope / &common).into();
    let (probability, shift) = if eta.is_exact_zero() {
        (Enclosure::from(1) / 2, 0.into())
    } else {
        let logit = (&rare / &common).ln() * sign;
        (if upper { common } else { rare }.into(), Enclosure::from(logit) - eta)
    };
    (Averaged { probability, shift, slope_factor }, variance.into())
}

/// The curve to second order.
pub(super) fn taylor([p, q]: &[Enclosure; 2], tau2: &Enclosure) -> Averaged {
    let shift = tau2 / 2 * (q - p);
    Averaged {
        probability: p + p * q * &shift,
        shift,
        slope_factor: Enclosure::from(1) - tau2 * p * q,
    }
}

/// `expit` and its even derivatives through `order`.
///
/// The `j`-th derivative is a form of degree `j + 1` in `p` and `q`, since `p' = pq = -q'`.
pub(super) fn even_derivatives([p, q]: &[Enclosure; 2], order: u32) -> Vec<Enclosure> {
    // `form[a]` is the coefficient of `p^a q^(j + 1 - a)`.
    let mut form = vec![Integer::ZERO, Integer::from(1)];
    let mut derivatives = vec![p.clone()];
    for j in 1..=order {
        let mut next = vec![Integer::ZERO; form.len() + 1];
        for (a, coefficient) in form.iter().enumerate() {
            next[a] += coefficient * a as u32;
            next[a + 1] -= coefficient * (j - a as u32);
        }
        form = next;
        if j % 2 == 0 {
            let (mut derivative, mut p_power) = (Enclosure::from(0), Enclosure::from(1));
            for coefficient in &form {
                derivative = derivative * q + &p_power * Enclosure::Exact(coefficient.into());
                p_power *= p;
            }
            derivatives.push(derivative);
        }
    }
    derivatives
}
