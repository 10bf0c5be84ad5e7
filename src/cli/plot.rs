//! The `plot` command.

use std::path::PathBuf;

use super::Failure;
use super::common::{tell, with_spinner};
use super::eval::flags::{GroupFlags, MarginalFlags, TruthFlags};
use crate::glmm::{Method, Spread};
use crate::golden::Field;
use crate::numeric::Digits;
use crate::report::plot::{self, Figure};
use crate::spec::Settings;
use crate::suite::{self, question};

const GROUP: &str =
    "  glmm-oracle plot group --successes 1 --trials 1 --eta 0 --tau 4 --out group.svg";
const MARGINAL: &str = "  glmm-oracle plot marginal --tau 2 --orders 4 --out marginal.svg";
const BIAS: &str = "  glmm-oracle plot bias --x 0,1 --beta0 -1 --beta1 1 --tau 3 --method pql-ml,laplace --out bias.svg";

/// Draw a conditional density, the marginal curve or the methods' biases, as SVG
#[derive(clap::Args)]
#[command(after_help = format!("Examples:\n{GROUP}\n{MARGINAL}\n{BIAS}"))]
pub struct Args {
    #[command(subcommand)]
    picture: Picture,
}

#[derive(clap::Subcommand)]
enum Picture {
    /// The conditional density with its mode and mean, the prior, and Laplace's Gaussian
    #[command(after_help = format!("Example:\n{GROUP}"))]
    #[command(mut_arg("agq", |flag| flag.hide(true)), mut_arg("at", |flag| flag.hide(true)))]
    Group {
        #[command(flatten)]
        flags: GroupFlags,
        #[command(flatten)]
        out: Out,
    },
    /// The conditional, exact marginal and Taylor curves against eta; --eta or --probability marks a point
    #[command(after_help = format!("Example:\n{MARGINAL}"))]
    Marginal {
        #[command(flatten)]
        flags: MarginalFlags,
        #[command(flatten)]
        out: Out,
    },
    /// The bias of slope, intercept and tau, for a true tau from 0 up to --tau [default: 3]
    #[command(after_help = format!("Example:\n{BIAS}"))]
    Bias {
        #[command(flatten)]
        flags: TruthFlags,
        /// A line for each: exact, laplace, laplace-fisher, agq-K, agq-K-fisher, pql-ml, pql-mass or glm
        #[arg(long, value_delimiter = ',', default_value = "pql-ml,laplace,agq-5,glm")]
        method: Vec<Method>,
        #[command(flatten)]
        out: Out,
    },
}

#[derive(clap::Args)]
struct Out {
    /// The file to write
    #[arg(long, value_name = "FILE.svg", value_parser = svg_name)]
    out: PathBuf,
}

fn svg_name(name: &str) -> Result<PathBuf, &'static str> {
    let file = PathBuf::from(name);
    let is_svg = file.extension().is_none_or(|ending| ending.eq_ignore_ascii_case("svg"));
    if is_svg { Ok(file) } else { Err("the picture is an SVG, so name it .svg") }
}

pub fn run(args: Args) -> Result<(), Failure> {
    let (figure, Out { out }) = with_spinner(|| -> Result<_, Failure> {
        Ok(match args.picture {
            Picture::Group { flags, out } => (group(&flags.settings()?)?, out),
            Picture::Marginal { flags, out } => (marginal(&flags.settings()?)?, out),
            Picture::Bias { flags, method, out } => (bias(&flags.settings()?, &method)?, out),
        })
    })?;
    figure.remarks.iter().for_each(|remark| tell(remark));
    let svg =
        figure.to_svg().map_err(|error| Failure::BadInput(format!("cannot draw: {error}")))?;
    Ok(suite::write_atomically(out, svg)?)
}

fn group(settings: &Settings) -> Result<Figure, Failure> {
    let tau = tau(&question::spread(settings)?);
    Ok(plot::group(
        settings.family(),
        question::group(settings)?,
        tau,
        caption(settings, &["agq", "at"]),
    )?)
}

fn marginal(settings: &Settings) -> Result<Figure, Failure> {
    let (family, mut mark) = (settings.family(), None);
    if has_any(settings, ["eta", "probability"]) {
        mark = Some(
            question::predictor(settings, family)?.rounded_eta_in(family, double_digits()).to_f64(),
        );
    }
    let (spread, beta1) = (question::spread(settings)?, question::or_one(settings, "beta1"));
    let orders = question::small_counts(settings, "orders").unwrap_or_default();
    let subtitle = caption(settings, &["orders"]);
    Ok(match family.is_binomial() {
        true => plot::marginal(family, &spread, &beta1, &orders, mark, subtitle)?,
        false => plot::poisson_marginal(&spread, &orders, mark, subtitle)?,
    })
}

fn bias(settings: &Settings, methods: &[Method]) -> Result<Figure, Failure> {
    let top =
        if has_any(settings, ["tau", "tau2"]) { tau(&question::spread(settings)?) } else { 3.0 };
    if top == 0.0 {
        return Err(Failure::BadInput("tau, where the axis ends, must be above 0".into()));
    }
    let clusters = question::clusters(settings)?;
    let beta = |key| settings.required(key, Settings::number);
    let truth = [beta("beta0")?, beta("beta1")?];
    Ok(plot::bias(
        settings.family(),
        &clusters,
        truth,
        methods,
        top,
        caption(settings, &["tau", "tau2"]),
    )?)
}

fn has_any(settings: &Settings, keys: [&str; 2]) -> bool {
    keys.iter().any(|key| settings.get(key).is_some())
}

fn double_digits() -> Digits {
    Digits::new(17).expect("17 is within the limits")
}

fn tau(spread: &Spread) -> f64 {
    spread.rounded_tau(double_digits()).to_f64()
}

/// The inputs in words. A single row or cluster is spelt out, and several are counted.
fn caption(settings: &Settings, left_out: &[&str]) -> String {
    let pair = |(key, field): (&str, &Field)| match field.items().len() {
        ..=12 => format!("{key} = {field}"),
        count => format!("{count} values of {key}"),
    };
    let fields = settings.to_fields();
    let parts = fields.iter().filter(|(key, _)| !left_out.contains(key)).map(|(key, field)| {
        match field.items() {
            [Field::Map(only)] => only.iter().map(pair).collect::<Vec<_>>().join(", "),
            several @ [Field::Map(_), ..] => format!("{} {key}", several.len()),
            _ => pair((key, field)),
        }
    });
    parts.collect::<Vec<_>>().join(", ")
}
