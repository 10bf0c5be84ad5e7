//! Turns a case's settings into a question for the mathematics, which checks the limits.

use std::sync::Arc;

use crate::catalogue::{Family, ROW};
use crate::glmm::{
    self, Bias, Cluster, Design, Fit, Group, Marginal, Method, Model, Predictor, Problem, Row,
    Spread, Start, Working,
};
use crate::golden::Kind;
use crate::numeric::Exact;
use crate::spec::yaml::Fault;
use crate::spec::{Settings, Value};

/// `design` is that of the settings' `data` and `formula`, for the kinds that have them.
pub(crate) fn problem(
    kind: Kind,
    settings: &Settings,
    design: Option<&Arc<Design>>,
) -> Result<Box<dyn Problem>, Fault> {
    let design = || design.cloned().ok_or_else(|| settings.fault("data", "`data` is missing"));
    Ok(match kind {
        Kind::Group => Box::new(group(settings)?),
        Kind::Marginal => Box::new(marginal(settings)?),
        Kind::Working => Box::new(working(settings)?),
        Kind::Model => Box::new(model(settings, design()?)?),
        Kind::Fit => Box::new(fit(settings, design()?)?),
        Kind::Bias => Box::new(bias(settings)?),
    })
}

pub(crate) fn group(settings: &Settings) -> Result<Group, Fault> {
    if settings.get("rows").is_some() {
        let mut own = ROW.iter().map(|key| key.name);
        if let Some(key) = own.find(|key| settings.get(key).is_some()) {
            return Err(settings.fault(key, format!("with `rows`, `{key}` belongs in each row")));
        }
    }
    let family = settings.family();
    let rows = rows_of(settings).map(|own| row(own, family)).collect::<Result<_, _>>()?;
    let mut group =
        Group::of_family(family, rows, spread(settings)?).map_err(on(settings, "rows"))?;
    if let Some(points) = small_counts(settings, "agq") {
        group = group.with_agq(points).map_err(on(settings, "agq"))?;
    }
    if let Some(points) = settings.numbers("at") {
        group = group.with_at(points).map_err(on(settings, "at"))?;
    }
    Ok(group)
}

/// A group's rows: those of `rows`, or else the group's own keys as its one row.
pub(super) fn rows_of(settings: &Settings) -> impl Iterator<Item = &Settings> + Clone {
    let own = settings.get("rows").is_none().then_some(settings);
    settings.items("rows").iter().filter_map(Value::map).chain(own)
}

pub(crate) fn marginal(settings: &Settings) -> Result<Marginal, Fault> {
    let family = settings.family();
    let marginal = Marginal::of_family(family, predictor(settings, family)?, spread(settings)?);
    let marginal = marginal.map_err(on(settings, "eta"))?.with_slope(or_one(settings, "beta1"));
    match small_counts(settings, "orders") {
        Some(orders) => marginal.with_orders(orders).map_err(on(settings, "orders")),
        None => Ok(marginal),
    }
}

fn working(settings: &Settings) -> Result<Working, Fault> {
    let family = settings.family();
    Working::of_family(family, row(settings, family)?).map_err(on(settings, "eta"))
}

fn model(settings: &Settings, design: Arc<Design>) -> Result<Model, Fault> {
    let beta = settings.required("beta", Settings::numbers)?;
    let model = Model::new(design, beta, spread(settings)?).map_err(on(settings, "beta"))?;
    match small_counts(settings, "agq") {
        Some(points) => model.with_agq(points).map_err(on(settings, "agq")),
        None => Ok(model),
    }
}

fn fit(settings: &Settings, design: Arc<Design>) -> Result<Fit, Fault> {
    let fit = Fit::new(design, method(settings)?);
    let Some(Start { tau, beta }) = start(settings)? else { return Ok(fit) };
    fit.with_start(tau, beta).map_err(on(settings, "start"))
}

fn start(settings: &Settings) -> Result<Option<Start>, Fault> {
    let Some(start) = settings.get("start").and_then(Value::map) else { return Ok(None) };
    let tau = start.required("tau", Settings::number)?.clone();
    Ok(Some(Start { tau, beta: start.numbers("beta") }))
}

pub(crate) fn bias(settings: &Settings) -> Result<Bias, Fault> {
    let beta = |key| settings.required(key, Settings::number).cloned();
    let bias = Bias::of_family(
        settings.family(),
        clusters(settings)?,
        beta("beta0")?,
        beta("beta1")?,
        spread(settings)?,
        method(settings)?,
    );
    let bias = bias.map_err(|error| Fault::new(settings.line, error))?;
    let Some(Start { tau, beta }) = start(settings)? else { return Ok(bias) };
    bias.with_start(tau, beta).map_err(on(settings, "start"))
}

pub(crate) fn clusters(settings: &Settings) -> Result<Vec<Cluster>, Fault> {
    let cluster = |cluster: &Settings| {
        let x = cluster.required("x", Settings::numbers)?;
        Ok(Cluster { x, trials: trials(cluster), weight: or_one(cluster, "weight") })
    };
    let clusters = settings.required("clusters", Settings::get)?.items();
    clusters.iter().filter_map(Value::map).map(cluster).collect()
}

fn row(settings: &Settings, family: Family) -> Result<Row, Fault> {
    let predictor = predictor(settings, family)?;
    if !family.is_binomial() {
        let count = settings.required("count", Settings::count)?;
        return Row::count(count, predictor).map_err(on(settings, "count"));
    }
    let (successes, trials) = (settings.required("successes", Settings::count)?, trials(settings));
    let at_fault = if trials > 0 && successes > trials { "successes" } else { "trials" };
    Row::new(successes, trials, predictor).map_err(on(settings, at_fault))
}

/// The predictor of a row or a marginal, none of whose keys may be another family's.
pub(crate) fn predictor(settings: &Settings, family: Family) -> Result<Predictor, Fault> {
    check_keys(settings, family)?;
    if !family.is_binomial() {
        settings.required("eta", Settings::number)?;
    }
    let of_eta = |eta| Predictor::eta_in(family, eta);
    let of_probability = |p| Predictor::probability(p)?.in_family(family);
    either(settings, ("eta", &of_eta), ("probability", &of_probability))
}

fn check_keys(settings: &Settings, family: Family) -> Result<(), Fault> {
    let mut foreign = ROW.iter().filter(|key| !(key.is_in)(family)).map(|key| key.name);
    let Some(key) = foreign.find(|key| settings.get(key).is_some()) else { return Ok(()) };
    let remedy = match key {
        "count" => "give `successes` and `trials`, or set the family to poisson-log",
        "probability" => "give `eta`, the logarithm of the mean",
        _ => "give `count`",
    };
    Err(settings.fault(key, format!("{family} takes no `{key}`; {remedy}")))
}

pub(crate) fn spread(settings: &Settings) -> Result<Spread, Fault> {
    either(settings, ("tau", &Spread::tau), ("tau2", &Spread::tau2))
}

fn method(settings: &Settings) -> Result<Method, Fault> {
    settings.required("method", Settings::text)?.parse().map_err(on(settings, "method"))
}

pub(super) fn trials(settings: &Settings) -> u64 {
    settings.count("trials").unwrap_or(1)
}

pub(crate) fn or_one(settings: &Settings, key: &str) -> Exact {
    settings.number(key).cloned().unwrap_or_else(|| 1.into())
}

/// A key, and how to make a `T` of its number.
type Way<'a, T> = (&'static str, &'a dyn Fn(Exact) -> Result<T, glmm::Error>);

fn either<T>(
    settings: &Settings,
    (one, of_one): Way<T>,
    (other, of_other): Way<T>,
) -> Result<T, Fault> {
    match (settings.number(one), settings.number(other)) {
        (Some(number), None) => of_one(number.clone()).map_err(on(settings, one)),
        (None, Some(number)) => of_other(number.clone()).map_err(on(settings, other)),
        (None, None) => Err(settings.fault(one, format!("`{one}` or `{other}` is missing"))),
        (Some(_), Some(_)) => {
            Err(settings.fault(other, format!("give `{one}` or `{other}`, not both")))
        }
    }
}

/// A count too large for a `u32` is past every limit, and stays so.
pub(crate) fn small_counts(settings: &Settings, key: &str) -> Option<Vec<u32>> {
    let counts = settings.get(key)?.items().iter().filter_map(Value::count);
    Some(counts.map(|count| count.try_into().unwrap_or(u32::MAX)).collect())
}

fn on(settings: &Settings, key: &str) -> impl FnOnce(glmm::Error) -> Fault {
    move |error| settings.fault(key, error)
}
