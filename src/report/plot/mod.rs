//! Pictures of proved values, as SVG.

mod bias;
mod figure;
mod group;
mod marginal;
mod pen;
mod poisson;

pub use bias::bias;
pub use figure::Figure;
pub use group::group;
pub use marginal::marginal;
pub use poisson::poisson_marginal;

use crate::glmm::{Error, Problem};
use crate::numeric::{Digits, Exact};

/// Proves quantities to more digits than a picture shows. One that does not apply is NaN.
fn prove(problem: &impl Problem, names: &[impl ToString], digits: u64) -> Result<Vec<f64>, Error> {
    let names: Vec<_> = names.iter().map(ToString::to_string).collect();
    let proof = problem.prove(&names, Digits::new(digits)?)?;
    Ok(names.iter().map(|name| proof.get(name).map_or(f64::NAN, |value| value.to_f64())).collect())
}

/// Evenly spaced points, both ends included.
fn steps(from: f64, to: f64, count: u32) -> impl Iterator<Item = f64> {
    (0..=count).map(move |step| from + (to - from) * f64::from(step) / f64::from(count))
}

/// The points as short exact decimals, sorted and distinct.
fn exact_points(points: impl Iterator<Item = f64>) -> Result<Vec<Exact>, Error> {
    let mut points =
        points.map(|point| format!("{point:.11e}").parse()).collect::<Result<Vec<Exact>, _>>()?;
    points.sort();
    points.dedup();
    Ok(points)
}

/// A number for a label.
fn rounded(value: f64, digits: usize) -> String {
    let value: f64 = format!("{value:.0$e}", digits - 1).parse().unwrap_or(value);
    if value == 0.0 || (1e-4..1e6).contains(&value.abs()) {
        format!("{value}")
    } else {
        format!("{value:e}")
    }
}
