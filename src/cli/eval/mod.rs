//! The `eval` command.

pub mod flags;

use flags::{BiasFlags, GroupFlags, MarginalFlags, WorkingFlags};

use super::Failure;
use super::common::{Format, print, print_json, table, tell, with_spinner};
use crate::catalogue::{Key, ROW};
use crate::golden::{self, Case, Field, Kind};
use crate::numeric::Digits;
use crate::spec::{DEFAULT_DIGITS, parse_digits, quantity_names};
use crate::suite::Instance;

/// Compute one case, given by the keys of a spec as flags
///
/// Numbers are exact as written: 0.1 is one tenth, and 1/3 and 1e-400 lose nothing.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  glmm-oracle eval group --successes 1 --trials 1 --eta 0 --tau 1"
)]
pub struct Args {
    #[command(subcommand)]
    question: Question,
    #[arg(help = super::common::digits_help())]
    #[arg(long, global = true, display_order = 50, value_name = "N", value_parser = parse_digits)]
    #[arg(default_value = DEFAULT_DIGITS)]
    digits: Digits,
    /// Only these quantities, such as mode,mean
    #[arg(long, global = true, display_order = 50, value_name = "NAME", value_delimiter = ',')]
    quantities: Option<Vec<String>>,
    /// The form of the output: yaml is a golden file of one case, and json is that case
    #[arg(long, global = true, display_order = 50, value_enum, default_value = "table")]
    format: Format,
}

#[derive(clap::Subcommand)]
enum Question {
    /// The conditional distribution of one group's random intercept
    #[command(
        after_help = "Examples:\n  glmm-oracle eval group --successes 1 --trials 1 --eta 0 --tau 1\n  glmm-oracle eval group --successes 1,0 --eta -1.625,-2 --tau2 16 --agq 5,25\n  glmm-oracle eval group --family poisson-log --count 3,0 --eta 0.5 --tau 1\n\nWith the probit and the cloglog, lme4 uses the expected curvature. Ask for that with\n  --quantities laplace_variance_fisher,log_likelihood_laplace_fisher"
    )]
    Group(GroupFlags),
    /// A probability or a mean count, averaged over the random intercept, with its Taylor approximations
    #[command(
        after_help = "Example:\n  glmm-oracle eval marginal --probability 0.2 --tau2 0.36\n\nThe names are the same in every family: for poisson-log `probability` is the mean count, and `logit` is always the link."
    )]
    Marginal(MarginalFlags),
    /// PQL's working response and weight for one row
    #[command(after_help = "Example:\n  glmm-oracle eval working --successes 1 --probability 0.2")]
    Working(WorkingFlags),
    /// Where a method's estimates end up with infinitely many clusters
    #[command(
        after_help = "Example:\n  glmm-oracle eval bias --x 0,1 --beta0 -1 --beta1 1 --tau 1 --method pql-ml"
    )]
    Bias(BiasFlags),
}

impl Args {
    fn instance(&self) -> Result<Instance<'static>, Failure> {
        let (kind, settings) = match &self.question {
            Question::Group(flags) => (Kind::Group, flags.settings()?),
            Question::Marginal(flags) => (Kind::Marginal, flags.settings()?),
            Question::Working(flags) => (Kind::Working, flags.settings()?),
            Question::Bias(flags) => (Kind::Bias, flags.settings()?),
        };
        Ok(Instance { kind, settings, digits: self.digits, data: None })
    }
}

pub fn run(args: Args) -> Result<(), Failure> {
    let instance = args.instance()?;
    let kind = instance.kind;
    let problem = instance.problem()?;
    let names = match &args.quantities {
        Some(written) => quantity_names(written, kind).map_err(Failure::BadInput)?,
        None => problem.quantities(),
    };
    let proof = with_spinner(|| problem.prove(&names, args.digits))?;
    proof.remarks.iter().for_each(|remark| tell(&format!("note: {remark}")));
    let case = instance.record(kind.name(), proof)?;

    match args.format {
        Format::Json => print_json(&case),
        Format::Yaml => {
            let mut text = String::new();
            golden::write_header(&mut text, "eval", None);
            golden::write_case(&mut text, &case);
            print(&text)
        }
        Format::Table => {
            let values = case.values.iter().map(|(name, value)| {
                let remark = if case.negligible.contains(name) { " (negligible)" } else { "" };
                vec![name.clone(), format!("{value}{remark}")]
            });
            let facts = case.facts.iter().map(|(name, fact)| vec![name.into(), fact.to_string()]);
            print(&table(values.chain(facts)))
        }
    }
}

/// The command that computes a golden's case again, unless that takes a data file or an unknown key.
pub fn command_for(case: &Case) -> Option<String> {
    if case.design_name().is_some() {
        return None;
    }
    let mut words = vec!["glmm-oracle".to_owned(), "eval".to_owned(), case.kind.to_string()];
    let mut flag = |key: &str, value: String| words.extend([format!("--{key}"), value]);
    let columns: Vec<_> = ROW.iter().map(|key| key.name).collect();
    let is_mixed = case.given.iter().any(|(_, field)| field.items().contains(&Field::Null));
    if is_mixed {
        let row = |i: usize| {
            let cells = columns
                .iter()
                .filter_map(|&key| Some((key, case.given.get(key)?.items().get(i)?.clone())));
            Field::Map(cells.filter(|(_, cell)| *cell != Field::Null).collect())
        };
        let rows: Vec<_> = (0..case.given.get("successes")?.items().len()).map(row).collect();
        flag("rows", serde_json::to_string(&rows).ok()?);
    }
    for (key, field) in case.given.iter().filter(|(key, _)| !(is_mixed && columns.contains(key))) {
        let has_maps = !Key::among(case.kind.keys(), key)?.shape.keys().is_empty();
        match field.items() {
            [] => {}
            _ if has_maps => flag(key, serde_json::to_string(field).ok()?),
            items => flag(key, items.iter().map(Field::to_string).collect::<Vec<_>>().join(",")),
        }
    }
    flag("digits", case.digits.to_string());
    // The quoting library also quotes commas, which no shell needs.
    let is_bare = |word: &str| {
        word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-.,/".contains(&byte))
    };
    let quoted = words
        .iter()
        .map(|word| if is_bare(word) { Some(word.into()) } else { shlex::try_quote(word).ok() });
    Some(quoted.collect::<Option<Vec<_>>>()?.join(" "))
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::glmm::Proof;

    #[derive(Parser)]
    struct Eval {
        #[command(flatten)]
        args: Args,
    }

    #[test]
    fn the_command_for_a_case_asks_that_very_question() {
        for case in golden::corpus().unwrap().into_iter().flat_map(|golden| golden.cases) {
            let command = command_for(&case);
            assert_eq!(command.is_none(), matches!(case.kind, Kind::Model | Kind::Fit));
            if let Some(command) = command {
                let words = shlex::split(&command).unwrap();
                let instance = Eval::parse_from(&words[1..]).args.instance().unwrap();
                let asked = instance.record("", Proof::default()).unwrap();
                assert_eq!((&asked.given, asked.digits), (&case.given, case.digits));
            }
        }
    }
}
