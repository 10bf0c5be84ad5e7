//! The large-sample bias of each method against tau.

use rayon::prelude::*;

use super::figure::{Figure, GREY, Line, Panel, Pen, Shape, span};
use super::{exact_points, prove, steps};
use crate::glmm::{Bias, Cluster, Error, Method, Spread};
use crate::numeric::Exact;

const PANELS: [(&str, &str); 3] = [
    ("beta1_bias", "bias of the slope"),
    ("beta0_bias", "bias of the intercept"),
    ("tau_bias", "bias of tau"),
];

/// Draws the biases for a true tau up to `top`. A line breaks where its method has no proved limit.
pub fn bias(
    clusters: &[Cluster],
    [beta0, beta1]: [&Exact; 2],
    methods: &[Method],
    top: f64,
    subtitle: String,
) -> Result<Figure, Error> {
    // A point costs about a cluster's trials times its rows. Large clusters have smooth curves, and need fewer.
    let cost = |cluster: &Cluster| {
        let rows = cluster.x.len() as f64;
        rows * cluster.trials as f64 * (rows + 8.0)
    };
    let count = (6000.0 / clusters.iter().map(cost).sum::<f64>()).clamp(6.0, 24.0) as u32;
    let taus = exact_points(steps(0.0, top, count).skip(1).map(|tau| tau.max(1e-12)))?;
    let problem =
        |spread, method| Bias::new(clusters.to_vec(), beta0.clone(), beta1.clone(), spread, method);
    let at = |(method, tau): (&Method, &Exact)| {
        let names = PANELS.map(|(name, _)| name);
        let has_tau = *method != Method::Glm;
        prove(&problem(Spread::tau(tau.clone())?, *method)?, &names[..2 + usize::from(has_tau)], 4)
    };
    let grid: Vec<_> =
        methods.iter().flat_map(|method| taus.iter().map(move |tau| (method, tau))).collect();
    let results: Vec<_> = grid.par_iter().with_max_len(1).copied().map(at).collect();

    let mut remarks = Vec::new();
    for ((method, tau), result) in grid.iter().zip(&results) {
        match result {
            Err(error @ Error::Invalid(_)) => return Err(error.clone()),
            Err(error) if results.iter().all(Result::is_err) => return Err(error.clone()),
            Err(error) => remarks.push(format!("no point for {method} at tau = {tau}: {error}")),
            Ok(_) => {}
        }
    }
    let panels = PANELS.iter().enumerate().map(|(panel, (_, y_label))| {
        let mut lines = vec![Line::new("", Pen(GREY, None), Shape::Thin, [(0.0, 0.0), (top, 0.0)])];
        for (index, (method, results)) in methods.iter().zip(results.chunks(taus.len())).enumerate()
        {
            let biases = results
                .iter()
                .map(|values| values.as_ref().ok().and_then(|values| values.get(panel).copied()));
            let points =
                taus.iter().zip(biases).map(|(tau, bias)| (tau.to_f64(), bias.unwrap_or(f64::NAN)));
            lines.push(Line::new(method.to_string(), Pen::nth(index), Shape::Curve, points));
        }
        let y = span(lines.iter().flat_map(|line| &line.points).map(|point| point.1));
        Panel { x_label: "true tau", y_label, x: 0.0..top, y, lines }
    });
    Ok(Figure {
        title: "Bias that remains with infinitely many clusters",
        subtitle,
        panels: panels.collect(),
        remarks,
    })
}
