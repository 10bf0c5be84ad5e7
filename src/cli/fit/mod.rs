//! The `fit` command.

mod output;

use std::path::PathBuf;
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use super::Failure;
use super::common::{Format, print, print_json, tell, with_spinner};
use crate::catalogue::{FAMILY_HELP, Family};
use crate::data::{self, Coding, Formula};
use crate::glmm::{self, Design, Fit, Method, Problem, Proof};
use crate::golden;
use crate::numeric::{Decimal, Digits, Exact};
use crate::spec::parse_digits;

/// Distances are worked out from estimates of at least this many digits.
const DISTANCE_DIGITS: u64 = 10;

const EXAMPLES: &str = "\
Examples:
  glmm-oracle fit trial.csv 'outcome ~ treatment * month + (1 | patient)'
  glmm-oracle fit herds.csv 'cbind(y, n - y) ~ factor(period) + (1 | herd)' --method exact --method agq-25 --digits 20
  glmm-oracle fit visits.csv 'visits ~ age + offset(log(years)) + (1 | clinic)' --family poisson-log";

/// Fit a model to a CSV file: proven estimates, with the methods side by side
///
/// A method with no estimate gives its cause and exit 3; the other methods are still shown.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The data, with a header row
    #[arg(value_name = "DATA.csv")]
    data: PathBuf,
    /// The model as in lme4, with one random intercept: 'y ~ x + (1 | group)'
    formula: String,
    #[arg(long, value_name = "FAMILY", help = FAMILY_HELP, default_value_t, hide_default_value = true)]
    family: Family,
    /// exact, laplace, laplace-fisher, agq-K, agq-K-fisher, pql-ml, pql-reml, pql-mass or glm; repeat for more
    /// [default: exact, laplace and pql-ml, and laplace-fisher for probit and cloglog]
    #[arg(long, short, value_name = "M", value_delimiter = ',')]
    method: Vec<Method>,
    #[arg(help = super::common::digits_help())]
    #[arg(long, value_name = "N", value_parser = parse_digits, default_value = "10")]
    digits: Digits,
    /// The order of a factor's levels, the reference first: arm=placebo,drug; repeat for more factors
    #[arg(long, value_name = "COLUMN=A,B", value_parser = parse_levels)]
    levels: Vec<(String, Vec<String>)>,
    /// The response that counts as a success, unless it is 0/1, true/false or yes/no
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    success: Option<String>,
    /// The column of trials, where the response is a proportion of them, or is 0/1 for them all
    #[arg(long, value_name = "COLUMN")]
    weights: Option<String>,
    /// Take the root found from this tau, where there are several
    #[arg(long, value_name = "TAU", allow_hyphen_values = true)]
    start: Option<Exact>,
    /// The form of the output
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
}

impl Args {
    fn methods(&self) -> IndexSet<Method> {
        if !self.method.is_empty() {
            return self.method.iter().copied().collect();
        }
        // Under a canonical link the two curvatures are the same.
        let fisher = (!self.family.is_canonical()).then_some(Method::LaplaceFisher);
        [Method::Exact, Method::Laplace].into_iter().chain(fisher).chain([Method::PqlMl]).collect()
    }
}

/// The levels are one CSV record, so a level with a comma goes in double quotes.
fn parse_levels(text: &str) -> Result<(String, Vec<String>), String> {
    let malformed = || "write the column, `=` and its levels, as in arm=placebo,drug".to_owned();
    let (column, levels) = text.split_once('=').ok_or_else(malformed)?;
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .trim(csv::Trim::All)
        .from_reader(levels.as_bytes());
    let levels = reader.records().next().and_then(Result::ok).ok_or_else(malformed)?;
    Ok((column.trim().to_owned(), levels.iter().map(str::to_owned).collect()))
}

/// What one method gave.
struct Outcome {
    method: Method,
    proof: Result<Proof, glmm::Error>,
    /// By quantity: this estimate minus the exact one, in standard errors of the exact one.
    distances: IndexMap<String, f64>,
}

struct Comparison<'a> {
    args: &'a Args,
    design: Arc<Design>,
    dropped_missing: usize,
    dropped_without_trials: usize,
    /// On how the file was read.
    remarks: Vec<String>,
    outcomes: Vec<Outcome>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let comparison = with_spinner(|| compare(&args))?;
    comparison.remarks.iter().for_each(|remark| tell(&format!("note: {remark}")));
    let printed = match args.format {
        Format::Table => print(&comparison.to_table()),
        Format::Json => print_json(&comparison.to_fields()),
        Format::Yaml => print(&golden::to_yaml(&comparison.to_fields())),
    };
    let failed = comparison
        .once_each(|outcome| Vec::from_iter(outcome.proof.as_ref().err().map(ToString::to_string)));
    // A method's failure outranks a closed pipe.
    match failed.join("\nerror: ") {
        causes if causes.is_empty() => printed,
        causes => Err(Failure::NoProof(causes)),
    }
}

fn compare(args: &Args) -> Result<Comparison<'_>, Failure> {
    if args.data.to_string_lossy().contains('~') && !args.formula.contains('~') {
        return Err(Failure::BadInput("the data file comes first, and then the formula".into()));
    }
    let formula = (args.formula.parse::<Formula>())
        .and_then(|formula| formula.with_family(args.family))
        .and_then(|formula| formula.with_weights(args.weights.as_deref()))
        .map_err(|error| Failure::BadInput(error.to_string()))?;
    let coding =
        Coding { levels: args.levels.iter().cloned().collect(), success: args.success.clone() };
    if coding.levels.len() < args.levels.len() {
        return Err(Failure::BadInput("--levels names a column twice".into()));
    }
    let dataset = data::read(&args.data, &formula, &coding)?;
    let design = Arc::new(dataset.design);

    let methods = args.methods();
    let reference = methods.get_index_of(&Method::Exact).filter(|_| methods.len() > 1);
    let finer = Digits::new(DISTANCE_DIGITS)
        .ok()
        .filter(|&least| args.digits < least && reference.is_some());
    // One method at a time: each uses every thread, and may take all the memory that a fit is allowed.
    let (mut proofs, mut fine) = (Vec::new(), Vec::new());
    for &method in &methods {
        let fit = match (Fit::new(design.clone(), method), &args.start) {
            (fit, Some(tau)) if method != Method::Glm => fit.with_start(tau.clone(), None)?,
            (fit, _) => fit,
        };
        let proof = match fit.prove(&fit.quantities(), args.digits) {
            Err(error @ glmm::Error::Invalid(_)) => return Err(error.into()),
            proof => proof,
        };
        fine.push(finer.map_or_else(|| proof.clone(), |more| fit.prove(&fit.quantities(), more)));
        proofs.push(proof);
    }
    let outcome = |(i, proof): (usize, Result<Proof, glmm::Error>)| {
        let distances =
            match (reference.filter(|&exact| exact != i).map(|exact| &fine[exact]), &fine[i]) {
                (Some(Ok(exact)), Ok(own)) if proof.is_ok() => distances(own, exact),
                _ => IndexMap::new(),
            };
        Outcome { method: methods[i], proof, distances }
    };
    Ok(Comparison {
        args,
        dropped_missing: dataset.dropped_missing,
        dropped_without_trials: dataset.dropped_without_trials,
        remarks: dataset.remarks,
        outcomes: proofs.into_iter().enumerate().map(outcome).collect(),
        design,
    })
}

fn distances(own: &Proof, exact: &Proof) -> IndexMap<String, f64> {
    let reference = |name: &str| exact.get(name).map(Decimal::to_exact);
    let distance = |(name, value): &(String, Decimal)| {
        Some((name.clone(), glmm::in_standard_errors(name, &value.to_exact(), reference)?))
    };
    own.values.iter().filter_map(distance).collect()
}
