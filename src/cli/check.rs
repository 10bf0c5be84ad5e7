//! The `check` command.

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Failure;
use super::common::{SelectArgs, check_selected, progress_bar, tell};
use crate::check::{
    self, Adapter, Answers, Baseline, Corpus, Entry, Outcome, Program, RunError, Scientific,
    Tolerance,
};
use crate::report::{self, Commands, Report};
use crate::{golden, input, suite};

const EXAMPLES: &str = "\
Examples:
  glmm-oracle check --adapter scipy --tag ordinary
  glmm-oracle check --results results.csv --report report.html
  glmm-oracle check --write-baseline baseline.csv -- python3 adapter.py
  glmm-oracle check --baseline baseline.csv -- python3 adapter.py";

const EXIT_INTERRUPTED: i32 = 130;

/// Set by an interrupt, and once the command has ended.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Lets the run kill its command first, if there still is one.
fn interrupt() {
    if INTERRUPTED.swap(true, Ordering::Relaxed) {
        std::process::exit(EXIT_INTERRUPTED);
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
    /// Fail if a case is skipped or a value is left out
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
    /// How many of the worst cases to print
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

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    #[value(alias = "text")]
    Table,
    Json,
    Markdown,
    Junit,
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
    let goldens =
        if args.golden.is_empty() { golden::builtin()? } else { golden::read_all(&args.golden)? };
    let selection = args.select.selection()?;
    let corpus = Corpus::new(&goldens, &selection);
    check_selected(&selection, corpus.entries.len())?;
    let baseline = args.baseline.as_deref().map(Baseline::read).transpose()?;
    let (implementation, answers) = args.collect(&corpus)?;
    let mut outcome = Outcome::judge(&corpus, answers, &args.tolerance());
    if args.require_all {
        outcome.require_all();
    }
    let baseline = match &args.write_baseline {
        Some(file) => record(&corpus, &outcome, file)?,
        None => baseline,
    };
    outcome.changes = baseline.map(|baseline| baseline.changes(&corpus, &outcome));

    let commands = |entry: &Entry| Commands {
        reproduce: args.reproduce(entry),
        truth: super::eval::command_for(entry.case),
    };
    let report = Report::new(&outcome, &implementation, &commands);
    if let Some(file) = &args.report {
        let page =
            report::to_html(&report).map_err(|error| Failure::BadInput(error.to_string()))?;
        suite::write_atomically(file, page)?;
    }
    let printed = args.print(&report);
    // The verdict stands even if nobody was there to read it.
    match printed.map_err(Failure::from) {
        Ok(()) | Err(Failure::ClosedPipe) if !outcome.passed() => {
            Err(Failure::Mismatch(String::new()))
        }
        printed => printed,
    }
}

/// A run with faults of its own is no standard for later ones.
fn record(corpus: &Corpus, outcome: &Outcome, file: &Path) -> Result<Option<Baseline>, Failure> {
    let sound = outcome.problems.is_empty();
    let mut baseline = sound.then(|| Baseline::read(file).unwrap_or_default());
    if let Some(baseline) = &mut baseline {
        baseline.update(corpus, outcome);
        suite::write_atomically(file, baseline.to_csv())?;
    }
    let done = if sound { "wrote" } else { "the run has faults; did not write" };
    tell(&format!("{done} {}", file.display()));
    Ok(baseline)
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
        let holds_something = |file: &&PathBuf| file.metadata().is_ok_and(|found| found.len() > 0);
        let refuse = |file: &Path, why: &str| {
            Err(input::Error::new(file, format!("will not be overwritten: {why}")).into())
        };
        if let Some(file) = self.write_baseline.as_ref().filter(holds_something)
            && Baseline::read(file).is_err()
        {
            return refuse(file, "it is not a baseline; if it is a damaged one, delete it");
        }
        if let Some(file) = self.report.as_ref().filter(holds_something)
            && !file.extension().is_some_and(|end| end.eq_ignore_ascii_case("html"))
        {
            return refuse(file, "a report replaces only an .html file");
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

    /// The implementation's name and its answers.
    fn collect(&self, corpus: &Corpus) -> Result<(String, Answers), Failure> {
        if let Some(file) = &self.source.results {
            return Ok((file.display().to_string(), check::read_results(file, corpus)?));
        }
        let adapter = self
            .source
            .adapter
            .map(|adapter| adapter.install())
            .transpose()
            .map_err(Failure::BadInput)?;
        let (name, words) = match &adapter {
            Some(adapter) => (adapter.version.clone(), &adapter.words),
            None => (
                shell_line(self.source.command.iter().map(|word| word.display().to_string())),
                &self.source.command,
            ),
        };
        // The command has its own process group, which the terminal's Ctrl-C does not reach.
        ctrlc::set_handler(interrupt).map_err(io::Error::other)?;
        let timeout = self.timeout.unwrap_or(Duration::from_secs(60));
        let bar = progress_bar(corpus.entries.len());
        let answers = check::run_command(
            &Program { words, timeout, interrupted: &INTERRUPTED },
            corpus,
            || bar.inc(1),
        );
        // An exit runs no destructors.
        drop((bar, adapter));
        INTERRUPTED.store(true, Ordering::Relaxed);
        match answers {
            Ok(answers) => Ok((name, answers)),
            Err(RunError::Interrupted) => std::process::exit(EXIT_INTERRUPTED),
            Err(error) => Err(Failure::BadInput(error.to_string())),
        }
    }

    fn print(&self, report: &Report) -> io::Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        match self.format {
            Format::Table => report::write_text(report, self.show, &mut out),
            Format::Markdown => report::write_markdown(report, self.show, &mut out),
            Format::Json => report::write_json(report, &mut out),
            Format::Junit => report::write_junit(report, &mut out),
        }?;
        out.flush()
    }

    /// This command, for one case and without a baseline.
    fn reproduce(&self, entry: &Entry) -> String {
        let path = |path: &PathBuf| path.display().to_string();
        let typed = |bound: &Option<Bound>| bound.as_ref().map(|Bound(_, text)| text.clone());
        let options = self.golden.iter().map(|golden| ("--golden", Some(path(golden)))).chain([
            ("--filter", Some(globset::escape(&entry.name.replace('\\', r"\\")))),
            ("--rtol", typed(&self.rtol)),
            ("--fit-rtol", typed(&self.fit_rtol)),
            ("--atol", typed(&self.atol)),
            ("--timeout", self.timeout.map(|timeout| timeout.as_secs_f64().to_string())),
            ("--results", self.source.results.as_ref().map(path)),
            ("--adapter", self.source.adapter.map(|adapter| adapter.name.to_owned())),
        ]);
        let mut words = vec!["glmm-oracle".to_owned(), "check".to_owned()];
        words.extend(self.exact.then(|| "--exact".to_owned()));
        words.extend(options.filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten());
        words.extend(self.source.command.first().map(|_| "--".to_owned()));
        words.extend(self.source.command.iter().map(|word| word.display().to_string()));
        shell_line(words.into_iter())
    }
}

fn shell_line(words: impl Iterator<Item = String>) -> String {
    let words: Vec<_> = words.collect();
    let line = shlex::Quoter::new().allow_nul(true).join(words.iter().map(String::as_str));
    line.expect("only a NUL can fail, and it is allowed")
}
