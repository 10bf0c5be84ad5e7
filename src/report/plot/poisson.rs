//! The conditional, marginal and Taylor means of a count.

use super::figure::{Figure, Line, Panel, span};
use super::marginal::{Curves, marked};
use super::{exact_points, prove, steps};
use crate::glmm::{Error, Family, Marginal, Predictor, Spread};

/// How far the axis reaches on either side of its centre. Much more, and an exponential is a wall.
const REACH: f64 = 2.0;

/// Draws the mean and its logarithm against eta, around `mark`.
pub fn poisson_marginal(
    spread: &Spread,
    orders: &[u32],
    mark: Option<f64>,
    subtitle: String,
) -> Result<Figure, Error> {
    let family = Family::PoissonLog;
    let (centre, limit) = (mark.unwrap_or(0.0), f64::from(family.max_eta()));
    let x = (centre - REACH).max(-limit)..(centre + REACH).min(limit);
    let curves = Curves::new(orders)?;
    // The exact mean may be past a double, so its logarithm is proved on its own.
    let names: Vec<_> = curves.names().chain(["marginal_logit".to_owned()]).collect();
    let mut points = Vec::new();
    for eta in exact_points(steps(x.start, x.end, 48))? {
        let problem = Marginal::of_family(family, Predictor::eta(eta.clone())?, spread.clone())?;
        points.push((eta.to_f64(), prove(&problem.with_orders(orders.to_vec())?, &names, 8)?));
    }
    let lines = |height: fn(&[f64], usize) -> f64| {
        curves.lines(|index| {
            points.iter().map(|(eta, values)| (*eta, height(values, index))).collect()
        })
    };
    let means = lines(|values, index| values[index]);
    let logarithms = lines(|values, index| match index {
        Curves::EXACT => values[values.len() - 1],
        _ => values[index].ln(),
    });
    let is_drawable = means.iter().flat_map(|line| &line.points).all(|point| point.1 < 1e300);
    let panel = |y_label: &str, mut lines: Vec<Line>| {
        let y = span(lines.iter().flat_map(|line| &line.points).map(|point| point.1));
        lines.extend(mark.map(|eta| marked(eta, &y)));
        Panel { x_label: "linear predictor eta", y_label: y_label.into(), x: x.clone(), y, lines }
    };
    let panels = is_drawable.then(|| panel("mean count", means)).into_iter();
    let remark = "The marginal mean is above 1e300, so only its logarithm is drawn.";
    Ok(Figure {
        title: "Averaging over the random intercept raises the mean, and keeps the slope",
        subtitle,
        panels: panels.chain([panel("log of the mean count", logarithms)]).collect(),
        remarks: (!is_drawable).then(|| remark.to_owned()).into_iter().collect(),
    })
}
