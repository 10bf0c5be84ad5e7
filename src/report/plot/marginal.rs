//! The conditional, marginal and Taylor curves.

use std::ops::Range;

use rayon::prelude::*;
use rug::Rational;

use super::figure::{Figure, Line, Panel, Shape, span};
use super::pen::{GREY, Pen};
use super::{exact_points, prove, rounded, steps};
use crate::glmm::{Error, Family, Marginal, Predictor, Problem, Spread};
use crate::numeric::{Digits, Exact};

/// Below this tau the slopes differ from the conditional one by under 1%, so the difference is drawn.
const SMALL_TAU: f64 = 0.2;
/// The sizes of a slope at which doubles can draw it, and its difference at the least tau.
const SLOPES: std::ops::RangeInclusive<f64> = 1e-100..=1e100;

const CONDITIONAL: Pen = Pen(GREY, Some((2, 4)));

/// The curves of the response's mean: conditional, exact, and Taylor's of each order.
pub(super) struct Curves(Vec<(String, String, Pen)>);

impl Curves {
    /// The index of the exact one.
    pub const EXACT: usize = 1;

    pub fn new(orders: &[u32]) -> Result<Self, Error> {
        let always = [
            ("conditional_probability", "conditional (b = 0)"),
            ("marginal_probability", "exact marginal"),
            ("taylor_probability", "Taylor, order 2"),
        ];
        let higher = orders.iter().filter(|&&order| order != 2);
        let higher = higher.map(|order| {
            (format!("taylor_probability[{order}]"), format!("Taylor, order {order}"))
        });
        let curves: Vec<_> = always
            .map(|(name, label)| (name.into(), label.into()))
            .into_iter()
            .chain(higher)
            .collect();
        let pens = [CONDITIONAL].into_iter().chain(Pen::distinct(curves.len() - 1)?);
        Ok(Self(
            curves.into_iter().zip(pens).map(|((name, label), pen)| (name, label, pen)).collect(),
        ))
    }

    /// Their quantities.
    pub fn names(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(name, ..)| name.clone())
    }

    pub fn lines(&self, points: impl Fn(usize) -> Vec<(f64, f64)>) -> Vec<Line> {
        let curves = self.0.iter().enumerate();
        curves
            .map(|(index, (_, label, pen))| Line::new(label, *pen, Shape::Curve, points(index)))
            .collect()
    }
}

/// An upright line at one eta.
pub(super) fn marked(eta: f64, y: &Range<f64>) -> Line {
    let label = format!("eta {}", rounded(eta, 4));
    Line::new(label, Pen(GREY, None), Shape::Thin, [(eta, y.start), (eta, y.end)])
}

/// Draws the probability and the slope of its link against eta, with a mark at `mark`.
pub fn marginal(
    family: Family,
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
    let reach =
        (3.0 * tau.hypot(2.0)).max(1.1 * mark.unwrap_or(0.0).abs()).min(family.max_eta().into());
    // The conditional and Taylor curves do all their bending near zero, however wide the marginal one is.
    let outer = steps(6.0, reach, if reach > 12.0 { 24 } else { 12 });
    let positive = steps(0.0, 6.0, 48).chain(outer).chain([8.0, 11.0, 16.0, 22.0]);
    let signs = if family.can_reflect() { &[1.0][..] } else { &[-1.0, 1.0] };
    let etas = positive
        .filter(|eta| *eta <= reach)
        .flat_map(|eta| signs.iter().map(move |sign| sign * eta));
    let etas = exact_points(etas)?;

    // The difference is about tau^2 / 4 of the slope, and has to keep six digits of its own.
    let is_small = 0.0 < tau && tau < SMALL_TAU;
    let slope_digits =
        Digits::new(if is_small { 7 + (-2.0 * tau.log10()).ceil() as u64 } else { 8 })?;
    let origin = if is_small { beta1.clone() } else { 0.into() };

    let curves = Curves::new(orders)?;
    let slope_names = ["slope", "taylor_slope"].map(String::from);
    let names: Vec<_> = curves.names().collect();
    let at = |eta: &Exact| {
        let problem = Marginal::of_family(family, Predictor::eta(eta.clone())?, spread.clone())?;
        let problem = problem.with_slope(beta1.clone()).with_orders(orders.to_vec())?;
        let slopes =
            problem.prove(&slope_names, slope_digits)?.values.into_iter().map(|(_, slope)| {
                Rational::from(slope.to_exact().rational() - origin.rational()).to_f64()
            });
        Ok((eta.to_f64(), slopes.chain(prove(&problem, &names, 6)?).collect()))
    };
    let proved: Vec<(f64, Vec<f64>)> = etas.par_iter().map(at).collect::<Result<_, Error>>()?;
    // Under a symmetric link, at -eta a slope is the same and a probability is its complement.
    let curve = |index: usize| -> Vec<(f64, f64)> {
        let mirrored =
            proved.iter().skip(1).rev().filter(|_| family.can_reflect()).map(|(eta, values)| {
                (-eta, if index < 2 { values[index] } else { 1.0 - values[index] })
            });
        mirrored.chain(proved.iter().map(|(eta, values)| (*eta, values[index]))).collect()
    };

    let probabilities = curves.lines(|index| curve(slope_names.len() + index));
    let beta1 = beta1.to_f64();
    let (slope_label, level) = if is_small {
        ("slope minus beta1".into(), 0.0)
    } else {
        (format!("slope of the {}", family.link()), beta1)
    };
    let slopes = vec![
        Line::new("", CONDITIONAL, Shape::Curve, [(-reach, level), (reach, level)]),
        Line::new("", probabilities[1].pen, Shape::Curve, curve(0)),
        Line::new("", probabilities[2].pen, Shape::Curve, curve(1)),
    ];
    let remark = "The slope is drawn for Taylor's order 2 only.";
    // A series that has broken down may leave the frame, so that the exact curve stays readable.
    let panel = |y_label, mut lines: Vec<Line>, limits: [f64; 2]| {
        let (low, high) = (limits[0].min(limits[1]), limits[0].max(limits[1]));
        let y =
            span(lines.iter().flat_map(|line| &line.points).map(|point| point.1.clamp(low, high)));
        lines.extend(mark.map(|eta| marked(eta, &y)));
        Panel { x_label: "linear predictor eta", y_label, x: -reach..reach, y, lines }
    };
    Ok(Figure {
        title: "Averaging over the random intercept flattens the curve",
        subtitle,
        panels: vec![
            panel("probability".into(), probabilities, [-0.2, 1.2]),
            panel(slope_label, slopes, [level - 1.5 * beta1, level]),
        ],
        remarks: orders
            .iter()
            .any(|&order| order != 2)
            .then(|| remark.to_owned())
            .into_iter()
            .collect(),
    })
}
