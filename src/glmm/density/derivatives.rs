//! How a group's mode, residuals and weights move with the parameters.

use super::{Curvature, Point, RowLikelihood};
use crate::numeric::{Jet, Real, Sparse};

/// The residual, which is the score in the predictor, and the weight: of a row or summed over a group.
pub(crate) struct ResidualAndWeight<T> {
    pub residual: Jet<T>,
    pub weight: Jet<T>,
}

/// The mode, and what depends on it, as functions of the parameters.
pub(crate) struct ModeJets<T> {
    pub mode: Jet<T>,
    pub total: ResidualAndWeight<T>,
    /// For each row: the slopes of `eta + b`, with `b` as a last variable, and the first
    /// derivatives of its residual and its weight in `eta + b`, the values included.
    rows: Vec<(Sparse<T>, [Vec<T>; 2])>,
}

impl<F: RowLikelihood, T: Real> Point<'_, F, T> {
    /// Differentiates through the mode, which this point must be (or enclose). Each row's eta is
    /// linear in the parameters, with these slopes, and `tau2` is the kernel's own. `curvature` says which
    /// weight is wanted; the mode moves by the observed one.
    ///
    /// The mode is a fixed point of `b + (tau^2 residual - b) / (1 + tau^2 W)` with the divisor
    /// held constant, and there that map has slope zero in `b`. So each application to a jet with
    /// the right value makes one more order of derivatives right.
    pub fn mode_jets(
        &self,
        slopes: &[Sparse<T>],
        tau2: &Jet<T>,
        curvature: Curvature,
    ) -> ModeJets<T> {
        let (one, family) = (self.b.int(1), &self.kernel.family);
        let mut observed_weight = self.b.int(0);
        let rows = self.rows().zip(slopes).map(|((row, fitted), slopes)| {
            let (residual, mut weights) = family.row_derivatives(row, fitted, tau2.order());
            observed_weight += &weights[0];
            // The residual's derivative is minus the observed weight.
            let residuals = [residual]
                .into_iter()
                .chain(weights[..tau2.order()].iter().map(|w| -w.clone()))
                .collect();
            if curvature.in_family(F::FAMILY) == Curvature::Expected {
                weights = family.expected_weights(row, fitted, tau2.order());
            }
            let slopes = slopes.iter().cloned().chain([(tau2.variables(), one.clone())]);
            (slopes.take_while(|_| tau2.order() >= 1).collect(), [residuals, weights])
        });
        let rows: Vec<_> = rows.collect();
        let [residual, weight] = sum_rows(&rows, tau2);

        let gain = (observed_weight * &tau2.value + one).recip();
        let mut mode = tau2.constant(self.b.clone());
        for _ in 0..tau2.order() {
            mode.add_scaled(&gain, &(tau2 * &residual.substituted(&mode) - &mode));
            mode.value = self.b.clone();
        }
        let total = ResidualAndWeight {
            residual: residual.substituted(&mode),
            weight: weight.substituted(&mode),
        };
        ModeJets { mode, total, rows }
    }
}

/// The residual and the weight of some rows, in the variables of `like` and then `b`.
fn sum_rows<T: Real>(rows: &[(Sparse<T>, [Vec<T>; 2])], like: &Jet<T>) -> [Jet<T>; 2] {
    [0, 1].map(|part| {
        let mut sum = like.extended();
        rows.iter().for_each(|(slopes, derivatives)| {
            sum.add_function_of_linear(slopes, &derivatives[part])
        });
        sum
    })
}

impl<T: Real> ModeJets<T> {
    /// A function of one row's `eta + b`, from its value and derivatives.
    pub fn of_row(&self, row: usize, derivatives: &[T]) -> Jet<T> {
        let mut jet = self.mode.extended();
        jet.add_function_of_linear(&self.rows[row].0, derivatives);
        jet.substituted(&self.mode)
    }

    /// One row's own residual.
    pub fn residual(&self, row: usize) -> Jet<T> {
        self.of_row(row, &self.rows[row].1[0])
    }

    /// One row's own weight.
    pub fn weight(&self, row: usize) -> Jet<T> {
        self.of_row(row, &self.rows[row].1[1])
    }
}
