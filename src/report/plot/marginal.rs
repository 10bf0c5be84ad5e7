//! The conditional, marginal and Taylor curves.

use rayon::prelude::*;

use super::figure::{Figure, GREY, Line, Panel, Pen, Shape, span};
use super::{exact_points, prove, rounded, steps};
use crate::glmm::{Error, Marginal, Predictor, Spread};
use crate::numeric::{Digits, Exact};

/// Draws the probability and the slope of its logit against eta, with a mark at `mark`.
pub fn marginal(
    spread: &Spread,
    beta1: &Exact,
    orders: &[u32],
    mark: Option<f64>,
    subtitle: String,
) -> Result<Figure, Error> {
    let tau = spread.rounded_tau(Digits::new(6)?).to_f64();
    let reach = (3.0 * tau.hypot(2.0)).max(1.1 * mark.unwrap_or(0.0).abs()).min(1000.0);
    // The conditional and Taylor curves do all their bending near zero, however wide the marginal one is.
    let outer = steps(6.0, reach, if reach > 12.0 { 24 } else { 12 });
    let positive = exact_points(
        steps(0.0, 6.0, 48).chain(outer).chain([8.0, 11.0, 16.0, 22.0]).filter(|eta| *eta <= reach),
    )?;

    let mut names = ["slope", "taylor_slope", "conditional_probability", "marginal_probability"]
        .map(String::from)
        .to_vec();
    names.push("taylor_probability".into());
    names.extend(orders.iter().map(|order| format!("taylor_probability[{order}]")));
    let at = |eta: &Exact| {
        let problem =
            Marginal::new(Predictor::eta(eta.clone())?, spread.clone()).with_slope(beta1.clone());
        Ok((eta.to_f64(), prove(&problem.with_orders(orders.to_vec())?, &names, 6)?))
    };
    let half: Vec<_> = positive.par_iter().map(at).collect::<Result<_, Error>>()?;
    // At -eta a slope is the same and a probability is its complement.
    let curve = |index: usize| -> Vec<(f64, f64)> {
        let mirrored = half.iter().skip(1).rev().map(|(eta, values)| {
            (-eta, if index < 2 { values[index] } else { 1.0 - values[index] })
        });
        mirrored.chain(half.iter().map(|(eta, values)| (*eta, values[index]))).collect()
    };

    let (conditional, beta1) = (Pen(GREY, Some((2, 4))), beta1.to_f64());
    let mut probabilities = vec![
        Line::new("conditional (b = 0)", conditional, Shape::Curve, curve(2)),
        Line::new("exact marginal", Pen::nth(0), Shape::Curve, curve(3)),
        Line::new("Taylor, order 2", Pen::nth(1), Shape::Curve, curve(4)),
    ];
    let higher = orders.iter().enumerate().filter(|(_, order)| **order != 2);
    probabilities.extend(higher.map(|(i, order)| {
        Line::new(format!("Taylor, order {order}"), Pen::nth(2 + i), Shape::Curve, curve(5 + i))
    }));
    let slopes = vec![
        Line::new("", conditional, Shape::Curve, [(-reach, beta1), (reach, beta1)]),
        Line::new("", Pen::nth(0), Shape::Curve, curve(0)),
        Line::new("", Pen::nth(1), Shape::Curve, curve(1)),
    ];
    // A series that has broken down may leave the frame, so that the exact curve stays readable.
    let panel = |y_label, mut lines: Vec<Line>, limits: [f64; 2]| {
        let (low, high) = (limits[0].min(limits[1]), limits[0].max(limits[1]));
        let y =
            span(lines.iter().flat_map(|line| &line.points).map(|point| point.1.clamp(low, high)));
        lines.extend(mark.map(|eta| {
            Line::new(
                format!("eta {}", rounded(eta, 4)),
                Pen(GREY, None),
                Shape::Thin,
                [(eta, y.start), (eta, y.end)],
            )
        }));
        Panel { x_label: "linear predictor eta", y_label, x: -reach..reach, y, lines }
    };
    Ok(Figure {
        title: "Averaging over the random intercept flattens the curve",
        subtitle,
        panels: vec![
            panel("probability", probabilities, [-0.2, 1.2]),
            panel("slope of the logit", slopes, [-0.5 * beta1, beta1]),
        ],
        remarks: Vec::new(),
    })
}
