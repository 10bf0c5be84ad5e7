//! The conditional distribution of one group's random intercept, for tau above zero.

use std::cell::OnceCell;

use super::{Curvature, Effort, Integrals, Kernel, LogSum, Point, Quadrature, prior_height};
use crate::numeric::{Ball, Node, Real, gauss_hermite};

/// Encloses a group's summaries. The mode and the integrals are each computed once, when first needed.
pub(crate) struct Conditional<'k, F: Quadrature> {
    centre: Point<'k, F, Ball>,
    effort: Effort,
    /// The highest moment that will be asked for.
    top_moment: usize,
    distance_to_mode: OnceCell<Ball>,
    at_mode: OnceCell<Point<'k, F, Ball>>,
    integrals: OnceCell<Integrals>,
}

impl<'k, F: Quadrature> Conditional<'k, F> {
    pub fn new(kernel: &'k Kernel<F, Ball>, effort: Effort, top_moment: usize) -> Self {
        let (distance_to_mode, at_mode, integrals) = Default::default();
        Self { centre: kernel.centre(), effort, top_moment, distance_to_mode, at_mode, integrals }
    }

    fn distance_to_mode(&self) -> &Ball {
        self.distance_to_mode.get_or_init(|| self.centre.distance_to_mode(self.effort.step + 16))
    }

    fn integrals(&self) -> &Integrals {
        self.integrals
            .get_or_init(|| F::power_integrals(&self.centre, self.top_moment, self.effort))
    }

    pub fn mode(&self) -> Ball {
        &self.centre.b + self.distance_to_mode()
    }

    pub fn at_mode(&self) -> &Point<'k, F, Ball> {
        self.at_mode.get_or_init(|| self.centre.moved(self.distance_to_mode().clone()))
    }

    /// `E z^power`, where `b = centre + step z`.
    fn raw_moment(&self, power: usize) -> Ball {
        let values = &self.integrals().values;
        &values[power] / &values[0]
    }

    /// `E (z - E z)^order`, by the binomial theorem in Horner's form.
    fn central_moment(&self, order: usize) -> Ball {
        let shift = -self.raw_moment(1);
        let (mut sum, mut choose) = (&shift * (1 - order as i64), order as i64);
        for power in 2..=order {
            choose = choose * (order + 1 - power) as i64 / power as i64;
            sum = sum * &shift + self.raw_moment(power).scaled(choose);
        }
        sum
    }

    fn distance_to_mean(&self) -> Ball {
        self.raw_moment(1) * &self.integrals().step
    }

    pub fn mean(&self) -> Ball {
        self.distance_to_mean() + &self.centre.b
    }

    pub fn mean_minus_mode(&self) -> Ball {
        self.distance_to_mean() - self.distance_to_mode()
    }

    pub fn variance(&self) -> Ball {
        self.central_moment(2) * self.integrals().step.square()
    }

    pub fn skewness(&self) -> Ball {
        let second = self.central_moment(2);
        self.central_moment(3) / &second / second.sqrt()
    }

    pub fn excess_kurtosis(&self) -> Ball {
        self.central_moment(4) / self.central_moment(2).square() - 3
    }

    /// The logarithm of the integral of `exp(l)`.
    pub fn log_integral(&self) -> LogSum<Ball> {
        let Integrals { step, values } = self.integrals();
        self.centre.log_kernel().times(&(step * &values[0]))
    }

    /// The log-likelihood, without the family's constant.
    pub fn log_likelihood(&self) -> LogSum<Ball> {
        self.log_integral().times(&prior_height(&self.centre.kernel.tau2))
    }

    /// The same by the adaptive Gauss-Hermite rule. With one point it is Laplace's formula.
    pub fn log_likelihood_agq(&self, points: u32, curvature: Curvature) -> Ball {
        let mode = self.at_mode();
        let scale = mode.information(curvature).sqrt().recip();
        let nodes = gauss_hermite::<Ball>(points, scale.precision());
        let relative_to = |base: &Point<F, Ball>, offset: &Ball| {
            let (ratio, mut mass) = (F::ratios(base), scale.int(0));
            for Node { z, weight } in &nodes {
                mass.add_product(&ratio(z * &scale - offset).0, weight);
            }
            base.log_kernel().times(&(mass * &scale * prior_height(&mode.kernel.tau2)))
        };
        let about_mode = relative_to(mode, &scale.int(0));
        if about_mode.factor.is_positive() {
            return about_mode.value();
        }
        // With no node at the mode, all may lie so far down that their terms underflow.
        let offsets = nodes.iter().map(|node| &node.z * &scale);
        let height = |offset: &Ball| mode.moved(offset.clone()).log_kernel().value().rough();
        let highest =
            offsets.map(|offset| (height(&offset), offset)).max_by(|a, b| a.0.total_cmp(&b.0));
        highest
            .map_or(about_mode, |(_, offset)| relative_to(&mode.moved(offset.clone()), &offset))
            .value()
    }
}
