//! The large-sample bias of each method against tau.

use indexmap::{IndexMap, IndexSet};
use rayon::prelude::*;

use super::figure::{Figure, Line, Panel, Shape, span};
use super::pen::{GREY, Pen};
use super::{exact_points, prove, rounded, steps};
use crate::catalogue::limits::LEAST_TAU;
use crate::glmm::{Bias, Cluster, Error, Family, Method, Spread};
use crate::numeric::Exact;

const PANELS: [(&str, &str); 3] = [
    ("beta1_bias", "bias of the slope"),
    ("beta0_bias", "bias of the intercept"),
    ("tau_bias", "bias of tau"),
];

/// Draws the biases for a true tau up to `top`. A line breaks where its method has no proved limit.
pub fn bias(
    family: Family,
    clusters: &[Cluster],
    [beta0, beta1]: [&Exact; 2],
    methods: &[Method],
    top: f64,
    subtitle: String,
) -> Result<Figure, Error> {
    let methods: IndexSet<_> = methods.iter().copied().collect();
    let pens = Pen::distinct(methods.len())?;
    // Large clusters have smooth curves, and need fewer points.
    let cost = |cluster| cost(family, cluster);
    let count = (6000.0 / clusters.iter().map(cost).sum::<f64>()).clamp(6.0, 24.0) as u32;
    let taus = exact_points(steps(0.0, top, count).skip(1).map(|tau| tau.max(LEAST_TAU)))?;
    let problem = |spread, method| {
        Bias::of_family(family, clusters.to_vec(), beta0.clone(), beta1.clone(), spread, method)
    };
    let at = |(method, tau): (&Method, &Exact)| {
        let names = PANELS.map(|(name, _)| name);
        let has_tau = *method != Method::Glm;
        prove(&problem(Spread::tau(tau.clone())?, *method)?, &names[..2 + usize::from(has_tau)], 4)
    };
    let grid: Vec<_> =
        methods.iter().flat_map(|method| taus.iter().map(move |tau| (method, tau))).collect();
    let results: Vec<_> = grid.par_iter().with_max_len(1).copied().map(at).collect();

    let mut errors = results.iter().filter_map(|result| result.as_ref().err());
    let is_fatal =
        |error: &&Error| matches!(error, Error::Invalid(_)) || results.iter().all(Result::is_err);
    if let Some(error) = errors.find(is_fatal) {
        return Err(error.clone());
    }
    let by_method = || methods.iter().zip(results.chunks(taus.len()));
    let mut remarks = gaps(&taus, by_method());
    if methods.contains(&Method::Glm) {
        remarks.push("glm does not estimate tau, and so has no bias of tau to show.".into());
    }
    // A panel with no curve would read as one of no bias.
    let has_curve =
        |&(panel, _): &(usize, _)| results.iter().flatten().any(|values| values.len() > panel);
    let panels = PANELS.iter().enumerate().filter(has_curve).map(|(panel, (_, y_label))| {
        let mut lines = vec![Line::new("", Pen(GREY, None), Shape::Thin, [(0.0, 0.0), (top, 0.0)])];
        for ((method, results), &pen) in by_method().zip(&pens) {
            let biases = results
                .iter()
                .map(|values| values.as_ref().ok().and_then(|values| values.get(panel).copied()));
            let points =
                taus.iter().zip(biases).map(|(tau, bias)| (tau.to_f64(), bias.unwrap_or(f64::NAN)));
            lines.push(Line::new(label(method, results), pen, Shape::Curve, points));
        }
        let y = span(lines.iter().flat_map(|line| &line.points).map(|point| point.1));
        Panel { x_label: "true tau", y_label: y_label.to_string(), x: 0.0..top, y, lines }
    });
    Ok(Figure {
        title: "Bias that remains with infinitely many clusters",
        subtitle,
        panels: panels.collect(),
        remarks,
    })
}

/// About what a point costs: a cluster's outcomes times its rows. Only the logit gets by with their totals.
fn cost(family: Family, cluster: &Cluster) -> f64 {
    let (rows, trials) = (cluster.x.len() as f64, cluster.trials as f64);
    let mut x: Vec<_> = cluster.x.iter().collect();
    x.sort();
    let outcomes = match family.is_canonical() {
        true => rows * trials,
        false => x.chunk_by(PartialEq::eq).map(|same| same.len() as f64 * trials + 1.0).product(),
    };
    outcomes * (rows + 8.0)
}

/// A method's biases at one tau.
type Biases = Result<Vec<f64>, Error>;

fn label(method: &Method, results: &[Biases]) -> String {
    let is_drawn = results.iter().any(Result::is_ok);
    format!("{method}{}", if is_drawn { "" } else { " (not drawn)" })
}

/// A sentence for each stretch of tau that has no points, with the methods that miss it for one cause.
fn gaps<'a>(
    taus: &[Exact],
    by_method: impl Iterator<Item = (&'a Method, &'a [Biases])>,
) -> Vec<String> {
    let mut gaps: IndexMap<_, Vec<_>> = IndexMap::new();
    for (method, results) in by_method {
        let points: Vec<_> = taus.iter().map(|tau| rounded(tau.to_f64(), 3)).zip(results).collect();
        for run in points.chunk_by(|a, b| a.1.is_err() == b.1.is_err()) {
            let place = match run {
                [(tau, _)] => format!("at tau = {tau}"),
                _ if run.len() == taus.len() => "at any tau here".into(),
                _ => format!("for tau from {} to {}", run[0].0, run[run.len() - 1].0),
            };
            if let Err(cause) = run[0].1 {
                gaps.entry((place, cause.to_string())).or_default().push(method.to_string());
            }
        }
    }
    let sentence = |((place, cause), methods): (_, Vec<_>)| {
        format!("Nothing is drawn for {} {place} ({cause}).", methods.join(", "))
    };
    gaps.into_iter().map(sentence).collect()
}
