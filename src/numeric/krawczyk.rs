//! Krawczyk's test: a proof that a box holds exactly one root of a system of equations.

use super::{Ball, Bound, Matrix, Real};

/// The points within `radius` of an exact `centre` in every coordinate.
#[derive(Clone, Debug)]
pub(crate) struct Cube {
    centre: Vec<Ball>,
    radius: Bound,
}

impl Cube {
    /// Encloses the cube.
    pub fn balls(&self) -> Vec<Ball> {
        self.centre.iter().map(|x| x.clone().widened(self.radius)).collect()
    }

    /// Whether every point of the balls is proved to lie in the cube. Further coordinates are not read.
    pub fn holds<'a>(&self, balls: impl IntoIterator<Item = &'a Ball>) -> bool {
        self.centre.iter().zip(balls).all(|(x, ball)| (ball - x).magnitude().is_below(self.radius))
    }
}

/// A Newton step for `F = 0` from an exact point, with any matrix in place of the inverse Jacobian.
pub(crate) struct NewtonStep<'a> {
    point: &'a [Ball],
    /// `C`: near the inverse of minus the Jacobian. Its entries are exact.
    preconditioner: &'a Matrix<Ball>,
    /// Encloses `C F(point)`.
    pub step: Vec<Ball>,
}

impl<'a> NewtonStep<'a> {
    pub fn new(point: &'a [Ball], preconditioner: &'a Matrix<Ball>, equations: &[Ball]) -> Self {
        Self { point, preconditioner, step: preconditioner.apply(equations) }
    }

    /// A bound on the step's largest entry.
    pub fn size(&self) -> Bound {
        self.step.iter().map(Ball::magnitude).fold(Bound::ZERO, Bound::max)
    }

    /// Where the step ends.
    fn end(&self) -> Vec<Ball> {
        self.point.iter().zip(&self.step).map(|(x, step)| x + step).collect()
    }

    /// An exact point near the step's end.
    pub fn next_point(&self) -> Vec<Ball> {
        self.end().iter().map(Ball::centre).collect()
    }

    /// The radius of the trial box: over twice any entry of the step, and never zero.
    fn radius(&self) -> Bound {
        let precision = self.point.first().map_or(0, Ball::precision);
        self.size() * 3 + Bound::power_of_two(-i64::from(precision))
    }

    /// The box `X` about the point in which a root is sought.
    pub fn trial_box(&self) -> Cube {
        Cube { centre: self.point.to_vec(), radius: self.radius() }
    }

    /// Encloses the only root in the trial box, given `information`, which must enclose minus the
    /// Jacobian at every point of that box. `None` if the test fails.
    ///
    /// By the mean value theorem, row by row, `x + C F(x)` lies in `K = point + step + (I - C
    /// information)(X - point)` for every `x` in `X`. If every row of `I - C information` sums to
    /// at most 1/2 in size, that map is a contraction, `C` is invertible, and, as the step is below
    /// half the radius, `K` lies inside `X`. The map's one fixed point is the one root, and lies in `K`.
    pub fn root(&self, information: &Matrix<Ball>) -> Option<Vec<Ball>> {
        let product = self.preconditioner.times(information);
        let enclose = |(i, end): (usize, Ball)| {
            let defect =
                |(j, entry): (usize, &Ball)| (entry - entry.int(i64::from(i == j))).magnitude();
            let contraction: Bound = product.row(i).iter().enumerate().map(defect).sum();
            (contraction.log2_ceiling() < 0).then(|| end.widened(contraction * self.radius()))
        };
        self.end().into_iter().enumerate().map(enclose).collect()
    }
}
