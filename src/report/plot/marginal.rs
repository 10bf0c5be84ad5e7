//! The conditional, marginal and Taylor curves.

use rayon::prelude::*;
use rug::Rational;

use super::figure::{Figure, Line, Panel, Shape, span};
use super::pen::{GREY, Pen};
use super::{exact_points, prove, rounded, steps};
use crate::catalogue::limits::MAX_ETA;
use crate::glmm::{Error, Marginal, Predictor, Problem, Spread};
use crate::numeric::{Digits, Exact};

/// Below this tau the slopes differ from the conditional one by under 1%, so the difference is drawn.
const SMALL_TAU: f64 = 0.2;
/// The sizes of a slope at which doubles can draw it, and its difference at the least tau.
const SLOPES: std::ops::RangeInclusive<f64> = 1e-100..=1e100;

/// Draws the probability and the slope of its logit against eta, with a mark at `mark`.
pub fn marginal(
    spread: &Spread,
    beta1: &Exact,
    orders: &[u32],
    mark: Option<f64>,
    subtitle: String,
) -> Result<Figure, Error> {
    if !beta1.is_zero() && !SLOPES.contains(&beta1.to_f64().abs()) {
        return Err(Error::Invalid(
            "to be drawn, beta1 is 0, or within 1e-100..1e100 in size".into(),
        ));
    }
    let tau = spread.rounded_tau(Digits::new(6)?).to_f64();
    let reach = (3.0 * tau.hypot(2.0)).max(1.1 * mark.unwrap_or(0.0).abs()).min(MAX_ETA.into());
    // The conditional and Taylor curves do all their bending near zero, however wide the marginal one is.
    let outer = steps(6.0, reach, if reach > 12.0 { 24 } else { 12 });
    let positive = exact_points(
        steps(0.0, 6.0, 48).chain(outer).chain([8.0, 11.0, 16.0, 22.0]).filter(|eta| *eta <= reach),
    )?;

    // The difference is about tau^2 / 4 of the slope, and has to keep six digits of its own.
    let is_small = 0.0 < tau && tau < SMALL_TAU;
    let slope_digits =
        Digits::new(if is_small { 7 + (-2.0 * tau.log10()).ceil() as u64 } else { 8 })?;
    let origin = if is_small { beta1.clone() } else { 0.into() };

    let higher: Vec<_> = orders.iter().filter(|&&order| order != 2).collect();
    let slope_names = ["slope", "taylor_slope"].map(String::from);
    let names = ["conditional_probability", "marginal_probability", "taylor_probability"];
    let higher_names = higher.iter().map(|order| format!("taylor_probability[{order}]"));
    let names: Vec<_> = names.map(String::from).into_iter().chain(higher_names).collect();
    let at = |eta: &Exact| {
        let problem =
            Marginal::new(Predictor::eta(eta.clone())?, spread.clone()).with_slope(beta1.clone());
        let problem = problem.with_orders(orders.to_vec())?;
        let slopes =
            problem.prove(&slope_names, slope_digits)?.values.into_iter().map(|(_, slope)| {
                Rational::from(slope.to_exact().rational() - origin.rational()).to_f64()
            });
        Ok((eta.to_f64(), slopes.chain(prove(&problem, &names, 6)?).collect()))
    };
    let half: Vec<(f64, Vec<f64>)> = positive.par_iter().map(at).collect::<Result<_, Error>>()?;
    // At -eta a slope is the same and a probability is its complement.
    let curve = |index: usize| -> Vec<(f64, f64)> {
        let mirrored = half.iter().skip(1).rev().map(|(eta, values)| {
            (-eta, if index < 2 { values[index] } else { 1.0 - values[index] })
        });
        mirrored.chain(half.iter().map(|(eta, values)| (*eta, values[index]))).collect()
    };

    let (conditional, pens) = (Pen(GREY, Some((2, 4))), Pen::distinct(2 + higher.len())?);
    let mut probabilities = vec![
        Line::new("conditional (b = 0)", conditional, Shape::Curve, curve(2)),
        Line::new("exact marginal", pens[0], Shape::Curve, curve(3)),
        Line::new("Taylor, order 2", pens[1], Shape::Curve, curve(4)),
    ];
    probabilities.extend(higher.iter().enumerate().map(|(i, order)| {
        Line::new(format!("Taylor, order {order}"), pens[2 + i], Shape::Curve, curve(5 + i))
    }));
    let beta1 = beta1.to_f64();
    let (slope_label, level) =
        if is_small { ("slope minus beta1", 0.0) } else { ("slope of the logit", beta1) };
    let slopes = vec![
        Line::new("", conditional, Shape::Curve, [(-reach, level), (reach, level)]),
        Line::new("", pens[0], Shape::Curve, curve(0)),
        Line::new("", pens[1], Shape::Curve, curve(1)),
    ];
    let remark = "The slope is drawn for Taylor's order 2 only.";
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
            panel(slope_label, slopes, [level - 1.5 * beta1, level]),
        ],
        remarks: (!higher.is_empty()).then(|| remark.to_owned()).into_iter().collect(),
    })
}
