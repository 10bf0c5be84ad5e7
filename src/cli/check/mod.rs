//! The `check` command.

mod output;
mod words;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::common::{SelectArgs, check_selected, progress_bar, tell};
use super::{EXIT_INTERRUPTED, Failure};
use crate::check::{
    self, Adapter, Baseline, Corpus, Entry, Implementation, Program, Results, Rules, RunError,
    Scientific, Session, Tolerance,
};
use crate::report::counted;
use crate::report::{self, Commands, Report};
use crate::{input, suite};
use output::{Format, Output};
use words::shell_line;

const EXAMPLES: &str = "\
Examples:
  glmm-oracle check --adapter scipy --tag ordinary
  glmm-oracle check --results results.csv --report report.html
  glmm-oracle check --write-baseline baseline.csv -- python3 adapter.py
  glmm-oracle check --baseline baseline.csv -- python3 adapter.py";

/// Set by an interrupt, and once the command has ended.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Lets the run kill its command first, if there still is one.
fn interrupt() {
    if INTERRUPTED.swap(true, Ordering::Relaxed) {
        std::process::exit(EXIT_INTERRUPTED.into());
    }
}

/// Judge another implementation against the golden values
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(
    override_usage = "glmm-oracle check [OPTIONS] (--results FILE | --adapter NAME | -- COMMAND...)"
)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// A golden file or a folder of them, instead of the built-in corpus; may be repeated
    #[arg(long, value_name = "PATH")]
    golden: Vec<PathBuf>,
    #[command(flatten)]
    select: SelectArgs,
    /// Relative tolerance [default: 1e-8; in fits 1e-3, and 1e-5 for their log-likelihoods]
    #[arg(long, value_name = "X", value_parser = tolerance, allow_hyphen_values = true)]
    rtol: Option<Bound>,
    /// Relative tolerance for the kinds fit and bias, in place of --rtol
    #[arg(long, value_name = "X", value_parser = tolerance, allow_hyphen_values = true)]
    fit_rtol: Option<Bound>,
    /// Absolute tolerance, added to the relative one [default: 0]
    #[arg(long, value_name = "X", value_parser = tolerance, allow_hyphen_values = true)]
    atol: Option<Bound>,
    /// Allow only half a unit of the golden's last digit
    #[arg(long, conflicts_with_all = ["rtol", "fit_rtol", "atol"])]
    exact: bool,
    /// Fail if a case is skipped or a value is left out; the built-in corpus requires a family other than the logit
    /// only if it is attempted, or with --family or --filter
    #[arg(long)]
    require_all: bool,
    /// Seconds allowed for each case, start-up included [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, conflicts_with = "results")]
    timeout: Option<Duration>,
    /// Fail only on what is worse than in this baseline
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Record this run as a baseline, and accept its failures
    #[arg(long, value_name = "FILE", conflicts_with = "baseline")]
    write_baseline: Option<PathBuf>,
    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Table, ignore_case = true)]
    format: Format,
    /// How many entries of each list to print, such as the worst cases
    #[arg(long, value_name = "N", default_value_t = 10)]
    show: usize,
    /// Also write a self-contained HTML page
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Source {
    /// A CSV with the columns case, quantity and value
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    /// A built-in adapter
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = adapter())]
    adapter: Option<Adapter>,
    /// A command that answers each line of JSON with one
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

/// A tolerance, and how it was typed.
#[derive(Clone)]
struct Bound(Scientific, String);

fn tolerance(text: &str) -> Result<Bound, String> {
    let value: Scientific = text.parse()?;
    if value.is_negative() {
        Err("it must not be negative".into())
    } else {
        Ok(Bound(value, text.to_owned()))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("it must be a positive number of seconds")
}

fn adapter() -> impl TypedValueParser<Value = Adapter> {
    PossibleValuesParser::new(Adapter::ALL.map(|adapter| adapter.name)).try_map(|name| {
        Adapter::ALL
            .into_iter()
            .find(|adapter| adapter.name.eq_ignore_ascii_case(&name))
            .ok_or("unknown adapter")
    })
}

pub fn run(args: Args) -> Result<(), Failure> {
    args.check_outputs()?;
    let baselines = Baselines {
        standard: args.baseline.as_deref().map(Baseline::read).transpose()?,
        recording: args.write_baseline.as_deref().map(Baseline::read_to_update).transpose()?,
    };
    let selection = args.select.selection()?;
    let corpus = Corpus::read(&args.golden, &selection)?;
    corpus.passed_over().inspect(|notice| tell(notice));
    check_selected(&selection, corpus.selected())?;
    if let Some(file) = &args.source.results {
        let results = Results::read(file, &corpus)?;
        return args.check(&corpus, baselines, file.display().to_string(), results);
    }
    let adapter = args.source.adapter.map(|adapter| adapter.install());
    let adapter = adapter.transpose().map_err(Failure::BadInput)?;
    let (name, words) = match &adapter {
        Some(adapter) => (adapter.version.clone(), &adapter.words),
        None => (shell_line(args.command()), &args.source.command),
    };
    // The command has its own process group, which the terminal's Ctrl-C does not reach.
    ctrlc::set_handler(interrupt).map_err(io::Error::other)?;
    let timeout = args.timeout.unwrap_or(Duration::from_secs(60));
    let session = Session::new(Program { words, timeout, interrupted: &INTERRUPTED }, &corpus);
    args.check(&corpus, baselines, name, session)
}

struct Baselines {
    /// The one that the run is held to.
    standard: Option<Baseline>,
    /// The one that it is written to.
    recording: Option<Baseline>,
}

/// A run with faults of its own is no standard for later ones.
fn record(
    baseline: &Baseline,
    file: &Path,
    corpus: &Corpus,
    report: &Report,
) -> Result<(), Failure> {
    if report.problems.count > 0 {
        tell(&format!("the run has faults; did not write {}", file.display()));
        return Ok(());
    }
    let dropped = match baseline.write(corpus)? {
        0 => String::new(),
        cases => format!(", without {} that the goldens no longer have", counted(cases, "case")),
    };
    let accepted = match baseline.newly_accepted {
        0 => String::new(),
        count => format!("; it now accepts {} for the worse", counted(count, "change")),
    };
    tell(&format!("wrote {}{dropped}{accepted}", file.display()));
    Ok(())
}

impl Args {
    /// Refuses, before a long run, an output that has no folder or would destroy a file of another sort.
    fn check_outputs(&self) -> Result<(), Failure> {
        let inputs = self.golden.iter().chain(&self.source.results).chain(&self.baseline);
        let mut taken: Vec<_> = inputs.filter_map(|file| file.canonicalize().ok()).collect();
        for file in self.write_baseline.iter().chain(&self.report) {
            let refuse = |why: &str| {
                Err(Failure::BadInput(format!("cannot write {}: {why}", file.display())))
            };
            let path = file.canonicalize().or_else(|_| std::path::absolute(file))?;
            if !path.parent().is_some_and(Path::is_dir) {
                return refuse("its folder does not exist");
            }
            if taken.contains(&path) {
                return refuse("this check also uses it for something else");
            }
            taken.push(path);
        }
        if let Some(file) = &self.report
            && file.metadata().is_ok_and(|found| found.len() > 0)
            && !file.extension().is_some_and(|end| end.eq_ignore_ascii_case("html"))
        {
            let cause = "will not be overwritten: a report replaces only an .html file";
            return Err(input::Error::new(file, cause).into());
        }
        Ok(())
    }

    fn tolerance(&self) -> Tolerance {
        let value = |bound: &Option<Bound>| bound.as_ref().map(|Bound(value, _)| value.clone());
        if self.exact {
            return Tolerance::Exact;
        }
        let atol = value(&self.atol).unwrap_or_default();
        Tolerance::Within { rtol: value(&self.rtol), fit_rtol: value(&self.fit_rtol), atol }
    }

    fn check(
        &self,
        corpus: &Corpus,
        baselines: Baselines,
        name: String,
        implementation: impl Implementation,
    ) -> Result<(), Failure> {
        let Baselines { standard, mut recording } = baselines;
        let commands = |entry: &Entry| Commands {
            reproduce: self.reproduce(entry),
            truth: super::eval::command_for(&entry.case),
        };
        let mut report = Report::new(name, self.scope(corpus), self.show, &commands);
        let mut output = Output::new(self.format);
        let rules = Rules {
            tolerance: &self.tolerance(),
            require_all: self.require_all,
            baseline: standard.as_ref(),
        };
        let bar = progress_bar(corpus.selected());
        let problems = check::run(
            corpus,
            implementation,
            &rules,
            || bar.inc(1),
            |case| {
                report.add(case);
                output.add(&report, case)?;
                recording.as_mut().map_or(Ok(()), |baseline| baseline.record(case))
            },
        );
        drop(bar);
        report.problems = match (problems, INTERRUPTED.swap(true, Ordering::Relaxed)) {
            (Err(RunError::Interrupted), _) | (_, true) => return Err(Failure::Interrupted),
            (problems, false) => problems.map_err(|error| Failure::BadInput(error.to_string()))?,
        };
        for change in standard.iter().flat_map(|baseline| baseline.lost_cases(corpus)) {
            report.add_lost(&change);
            output.add_lost(&change)?;
        }
        if let Some((baseline, file)) = recording.zip(self.write_baseline.as_ref()) {
            record(&baseline, file, corpus, &report)?;
        }
        if let Some(file) = &self.report {
            let page =
                report::to_html(&report).map_err(|error| Failure::BadInput(error.to_string()))?;
            suite::write_atomically(file, page)?;
        }
        // The verdict stands even if nobody was there to read it.
        match output.print(&report).map_err(Failure::from) {
            Ok(()) | Err(Failure::ClosedPipe) if !report.passed() => {
                Err(Failure::Mismatch(String::new()))
            }
            printed => printed,
        }
    }
}
