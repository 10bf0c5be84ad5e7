//! One group's conditional density, beside the prior and Laplace's Gaussian.

use std::f64::consts::TAU;

use super::figure::{Figure, Line, Panel, Shape};
use super::pen::{BLUE, GREEN, GREY, Pen, VERMILION};
use super::{exact_points, prove, rounded, steps};
use crate::glmm::{Error, Family, Group};

fn normal_density(b: f64, mean: f64, deviation: f64) -> f64 {
    (-((b - mean) / deviation).powi(2) / 2.0).exp() / (deviation * TAU.sqrt())
}

/// Draws a group whose prior has the standard deviation `tau`.
pub fn group(family: Family, group: Group, tau: f64, subtitle: String) -> Result<Figure, Error> {
    if tau == 0.0 {
        return Err(Error::Invalid(
            "at tau = 0 the distribution is a point mass, with no density to draw".into(),
        ));
    }
    let summary = prove(&group, &["mode", "mean", "variance", "laplace_variance"], 12)?;
    let (mode, mean, deviation, width) =
        (summary[0], summary[1], summary[2].sqrt(), summary[3].sqrt());

    // Under a canonical link the two curvatures are the same.
    let fisher = (!family.is_canonical()).then(|| prove(&group, &["laplace_variance_fisher"], 12));
    let fisher_width = fisher.transpose()?.map(|variance| variance[0].sqrt());

    let mut x = (mean - 4.0 * deviation).min(mode - 3.5 * width)
        ..(mean + 4.0 * deviation).max(mode + 3.5 * width);
    // The prior's bulk is taken in unless that would squeeze the density into a spike.
    let wider = x.start.min(-2.5 * tau)..x.end.max(2.5 * tau);
    if wider.end - wider.start < 2.5 * (x.end - x.start) {
        x = wider;
    }
    let near_peak = steps(mode - 3.0 * width, mode + 3.0 * width, 60);
    let at = exact_points(steps(x.start, x.end, 240).chain(near_peak).chain([mode, mean]))?;
    let names: Vec<_> = at.iter().map(|b| format!("log_density[{}]", b.label())).collect();
    let points: Vec<_> = at.iter().map(|b| b.to_f64()).collect();
    let heights = prove(&group.with_at(at)?, &names, 6)?.into_iter().map(f64::exp);
    let density: Vec<_> = points.iter().copied().zip(heights).collect();

    let gaussian =
        |mean, deviation| points.iter().map(move |&b| (b, normal_density(b, mean, deviation)));
    let upright = |b: f64| {
        let nearest = density.iter().min_by(|p, q| (p.0 - b).abs().total_cmp(&(q.0 - b).abs()));
        [(b, 0.0), (b, nearest.map_or(0.0, |point| point.1))]
    };
    // The labels show enough digits to tell the mode from the mean, if the picture does.
    let digits = 4 + (mode.abs() / deviation).log10().max(0.0) as usize;
    let mut lines = vec![
        Line::new("exact density", Pen(BLUE, None), Shape::Filled, density.clone()),
        Line::new(
            if family.is_canonical() {
                "Laplace's Gaussian"
            } else {
                "Laplace, observed curvature"
            },
            Pen(VERMILION, Some((9, 5))),
            Shape::Curve,
            gaussian(mode, width),
        ),
        Line::new("prior", Pen(GREY, Some((2, 4))), Shape::Curve, gaussian(0.0, tau)),
        Line::new(
            format!("mode {}", rounded(mode, digits)),
            Pen(VERMILION, None),
            Shape::Thin,
            upright(mode),
        ),
        Line::new(
            format!("mean {}", rounded(mean, digits)),
            Pen(BLUE, Some((5, 3))),
            Shape::Thin,
            upright(mean),
        ),
    ];
    if let Some(width) = fisher_width {
        let (label, pen) = ("Laplace, expected curvature", Pen(GREEN, Some((3, 3))));
        lines.insert(2, Line::new(label, pen, Shape::Curve, gaussian(mode, width)));
    }
    let top = lines.iter().flat_map(|line| &line.points).map(|point| point.1).fold(0.0, f64::max);
    let has_prior = gaussian(0.0, tau).any(|(_, height)| height > top / 200.0);
    let remark = "The prior is too low in this range to be told from zero.";
    Ok(Figure {
        title: "The random intercept, given the group's data",
        subtitle,
        panels: vec![Panel {
            x_label: "random intercept b",
            y_label: "density".into(),
            x,
            y: 0.0..top * 1.05,
            lines,
        }],
        remarks: (!has_prior).then(|| remark.to_owned()).into_iter().collect(),
    })
}
