//! A golden's case, posed again from the golden alone: for its other roots, and for values that it leaves out.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use super::instance::{facts, values};
use crate::catalogue::limits::LEAST_TAU;
use crate::catalogue::{Index, split};
use crate::glmm::{
    Bias, Cluster, Design, Fit, Group, Method, Model, Observation, Predictor, Problem, Row, Spread,
    Start,
};
use crate::golden::{Case, DesignTable, Field, Fields, Golden, Kind, Number};
use crate::input::Error;
use crate::numeric::{Digits, Exact};

type Posed<T> = Result<T, Box<dyn std::error::Error>>;

/// Enough for a value that is only compared with a wrong one, in doubles.
pub(crate) const ROUGH_DIGITS: u32 = 16;

/// Poses a golden's `fit` case again, from the design CSV beside it. Its estimates select the root,
/// which need not be the one that the method's rule would.
pub fn rebuild_fit(golden: &Golden, case: &Case) -> Result<Fit, Error> {
    let pose = || -> Posed<Fit> {
        let fit = Fit::new(design(golden, case)?, method(case)?);
        let Start { tau, beta } =
            match (start_at(case, |name| case.value(name)), case.given.get("start")) {
                (Some(start), _) => start,
                (None, Some(Field::Map(start))) => Start {
                    tau: number(start, "tau")?,
                    beta: start.get("beta").map(numbers).transpose()?,
                },
                (None, _) => return Ok(fit),
            };
        let beta = beta.filter(|beta| fit.can_start_at(beta));
        Ok(fit.with_start(tau, beta)?)
    };
    pose().map_err(|cause| Error::new(golden.origin.path(), format!("{}: {cause}", case.id)))
}

/// An optimiser heading for the boundary stops at some tau below the least that can be proved.
pub(crate) fn provable_tau(tau: f64) -> f64 {
    if tau.abs() < LEAST_TAU { 0.0 } else { tau }
}

/// The start at some estimates of a case's parameters, if they include tau or its square.
pub(crate) fn start_at(case: &Case, estimate: impl Fn(&str) -> Option<f64>) -> Option<Start> {
    // Seven digits make a start that can be read, and are more than enough to find the root again.
    let short = |value: f64| format!("{value:.6e}").parse::<Exact>().ok();
    let tau = estimate("tau").or_else(|| estimate("tau2").map(f64::sqrt))?;
    Some(Start {
        tau: short(provable_tau(tau / estimate("sigma").unwrap_or(1.0)))?,
        beta: coefficients(case).map(|name| short(estimate(name)?)).collect(),
    })
}

/// The names of the coefficients that a start gives, in order.
pub(crate) fn coefficients(case: &Case) -> impl Iterator<Item = &str> {
    let is_coefficient =
        |name: &&str| name.starts_with("beta[") || ["beta0", "beta1"].contains(name);
    case.values.keys().map(String::as_str).filter(is_coefficient)
}

/// The case as it would be with this `start`: the same quantities, proved at the root reached from there.
/// `None` if it is no `fit` or `bias` case, or if no root is proved.
pub(crate) fn from_start(golden: &Golden, case: &Case, start: &Start) -> Option<Case> {
    let Start { tau, beta } = start.clone();
    let pose = || -> Posed<Box<dyn Problem>> {
        Ok(match case.kind {
            Kind::Bias => Box::new(bias(case)?.with_start(tau, beta)?),
            _ => Box::new(Fit::new(design(golden, case)?, method(case)?).with_start(tau, beta)?),
        })
    };
    let names: Vec<_> = case.values.keys().cloned().collect();
    let proof = pose().ok()?.prove(&names, Digits::new(case.digits.into()).ok()?).ok()?;
    let own = facts(proof.facts);
    let fact =
        |(name, fact): (&str, &Field)| (name.to_owned(), own.get(name).unwrap_or(fact).clone());
    Some(Case {
        facts: case.facts.iter().map(fact).collect(),
        values: values(proof.values),
        negligible: proof.negligible,
        ..case.clone()
    })
}

/// Quantities of a `group` or a `model` that its golden leaves out, roughly. A `fit` has the constants of its data.
pub(crate) fn further_values(
    golden: &Golden,
    case: &Case,
    names: &[String],
) -> Option<IndexMap<String, Number>> {
    let points = names.iter().filter_map(|name| {
        case.kind.quantity(name).filter(|quantity| quantity.index == Index::Points)?;
        split(name).1?.parse().ok()
    });
    let agq = Vec::from_iter(points.collect::<IndexSet<u32>>());
    let pose = || -> Posed<Box<dyn Problem>> {
        Ok(match case.kind {
            Kind::Group => Box::new(group(case)?.with_agq(agq)?),
            _ => Box::new(model(golden, case)?.with_agq(agq)?),
        })
    };
    let proof = pose().ok()?.prove(names, Digits::new(ROUGH_DIGITS.into()).ok()?).ok()?;
    Some(values(proof.values))
}

/// The group of the rounded `input`.
fn group(case: &Case) -> Posed<Group> {
    let (family, input) = (case.family(), &case.input);
    let count = |key: &str, row: usize| {
        let count = input.get(key).and_then(|list| list.items().get(row)?.as_count());
        count.ok_or_else(|| format!("`{key}` is missing"))
    };
    let row = |(row, eta)| {
        let eta = Predictor::eta(eta)?;
        Ok(match family.is_binomial() {
            true => Row::new(count("successes", row)?, count("trials", row)?, eta)?,
            false => Row::count(count("count", row)?, eta)?,
        })
    };
    let rows =
        numbers(input.get("eta").ok_or("`eta` is missing")?)?.into_iter().enumerate().map(row);
    Ok(Group::of_family(family, rows.collect::<Posed<_>>()?, Spread::tau(number(input, "tau")?)?)?)
}

/// The model of the rounded `input`, or for a `fit` that with every parameter at 0.
fn model(golden: &Golden, case: &Case) -> Posed<Model> {
    let design = design(golden, case)?;
    let (beta, tau) = match case.input.get("beta") {
        Some(beta) => (numbers(beta)?, number(&case.input, "tau")?),
        None => (vec![0.into(); design.columns().len()], 0.into()),
    };
    Ok(Model::new(design, beta, Spread::tau(tau)?)?)
}

fn number(fields: &Fields, key: &str) -> Posed<Exact> {
    Ok(fields.get(key).ok_or_else(|| format!("`{key}` is missing"))?.to_string().parse()?)
}

fn numbers(list: &Field) -> Posed<Vec<Exact>> {
    list.items().iter().map(|item| Ok(item.to_string().parse()?)).collect()
}

fn method(case: &Case) -> Posed<Method> {
    Ok(case.input.text("method").ok_or("not a fit: it has no `method`")?.parse()?)
}

fn design(golden: &Golden, case: &Case) -> Posed<Arc<Design>> {
    let DesignTable { columns, rows, has_counts } =
        golden.design(case.design_name().ok_or("not a fit: it has no `design`")?)?;
    let family = case.family();
    if has_counts == family.is_binomial() {
        return Err(format!("its design does not have the columns of {family}").into());
    }
    let mut groups = IndexSet::new();
    let rows = rows.into_iter().map(|row| {
        Ok(Observation {
            group: groups.insert_full(row.group).0,
            successes: row.successes,
            trials: row.trials,
            offset: row.offset.as_str().parse()?,
            covariates: row
                .covariates
                .iter()
                .map(|x| x.as_str().parse())
                .collect::<Result<_, _>>()?,
        })
    });
    let rows = rows.collect::<Posed<_>>()?;
    Ok(Arc::new(Design::of_family(family, columns, groups.into_iter().collect(), rows)?))
}

fn bias(case: &Case) -> Posed<Bias> {
    let given = &case.given;
    let cluster = |cluster: &Field| {
        let Field::Map(cluster) = cluster else { return Err("a cluster is no map".into()) };
        Ok(Cluster {
            x: numbers(cluster.get("x").ok_or("`x` is missing")?)?,
            trials: cluster.get("trials").and_then(Field::as_count).unwrap_or(1),
            weight: number(cluster, "weight")?,
        })
    };
    let clusters = given.get("clusters").map_or(&[][..], Field::items).iter().map(cluster);
    let spread = match number(given, "tau") {
        Ok(tau) => Spread::tau(tau)?,
        Err(_) => Spread::tau2(number(given, "tau2")?)?,
    };
    let [beta0, beta1] = ["beta0", "beta1"].map(|key| number(given, key));
    Ok(Bias::of_family(
        case.family(),
        clusters.collect::<Posed<_>>()?,
        beta0?,
        beta1?,
        spread,
        method(case)?,
    )?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::golden;

    #[test]
    fn a_design_csv_alone_defines_its_fit() {
        let golden =
            golden::builtin().unwrap().into_iter().find(|golden| golden.suite == "fit").unwrap();
        let cases: Vec<_> = golden
            .cases
            .iter()
            .filter(|case| case.kind == Kind::Fit && case.input.text("method") == Some("exact"))
            .collect();
        assert!(cases.len() > 5);
        for case in cases {
            let tau = rebuild_fit(&golden, case)
                .unwrap()
                .value("tau", Digits::new(case.digits.into()).unwrap());
            assert_eq!(tau.unwrap().to_string(), case.values["tau"].as_str(), "{}", case.id);
        }
    }
}
