//! What several commands share.

use std::io::{self, BufWriter, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::Failure;
use crate::catalogue::Family;
use crate::catalogue::limits::MAX_DIGITS;
use crate::input;
use crate::spec::yaml::Fault;
use crate::suite::{self, Selection};

/// How often progress is drawn.
const TICK: Duration = Duration::from_millis(200);

impl From<input::Error> for Failure {
    fn from(error: input::Error) -> Self {
        Self::BadInput(error.to_string())
    }
}

/// For keys that came from flags, and so have no line.
impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::BadInput(fault.cause)
    }
}

impl From<suite::Error> for Failure {
    fn from(error: suite::Error) -> Self {
        match error {
            suite::Error::Input(_) => Self::BadInput(error.to_string()),
            suite::Error::NoProof(_) => Self::NoProof(error.to_string()),
            suite::Error::Contradicted(_) => Self::Mismatch(error.to_string()),
        }
    }
}

#[derive(clap::Args)]
pub struct SelectArgs {
    /// Only cases whose full name, SUITE/ID, matches this pattern, such as 'pitfalls/*'; repeat for more
    #[arg(long, value_name = "GLOB")]
    pub filter: Vec<String>,
    /// Only cases with this tag, such as ordinary, hard or extreme; repeat for more
    #[arg(long, value_name = "TAG")]
    pub tag: Vec<String>,
    /// Only cases of this family: binomial-logit, binomial-probit, binomial-cloglog or poisson-log; repeat for more
    #[arg(long, value_name = "FAMILY")]
    pub family: Vec<Family>,
}

impl SelectArgs {
    pub fn selection(&self) -> Result<Selection, Failure> {
        Selection::new(&self.filter, &self.tag, &self.family).map_err(Failure::BadInput)
    }
}

/// Refuses a selection of no cases, and one with a filter, tag or family that adds nothing.
pub fn check_selected(selection: &Selection, selected: usize) -> Result<(), Failure> {
    let cause = match selection.unmet() {
        _ if selected == 0 => "no case is selected".to_owned(),
        Some(wish) => format!("no case matches `{wish}`"),
        None => return Ok(()),
    };
    Err(Failure::BadInput(format!(
        "{cause}; --filter matches a whole name, SUITE/ID, so a suite is 'SUITE/*'"
    )))
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Table,
    Yaml,
    Json,
}

/// A bar that shows only if stderr is a terminal, and clears itself when dropped.
pub fn progress_bar(cases: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} cases, {elapsed}");
    let bar = ProgressBar::new(cases as u64)
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(TICK);
    }
    bar
}

/// Runs `work`. If that takes a while and stderr is a terminal, a spinner shows the time until it ends.
pub fn with_spinner<T>(work: impl FnOnce() -> T) -> T {
    const QUIET: Duration = Duration::from_secs(1);
    let (running, ended) = mpsc::channel::<()>();
    let spin = move || {
        if ended.recv_timeout(QUIET) == Err(RecvTimeoutError::Timeout) {
            let style = ProgressStyle::with_template("{spinner} working, {elapsed_precise}");
            let spinner = ProgressBar::new_spinner()
                .with_style(style.expect("the template is valid"))
                .with_elapsed(QUIET);
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                spinner.tick();
            }
            spinner.finish_and_clear();
        }
    };
    thread::scope(|scope| {
        scope.spawn(spin);
        let _running = running;
        work()
    })
}

/// Columns aligned on the left, with no rules.
pub fn table(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut table = comfy_table::Table::new();
    table.load_style(comfy_table::presets::NOTHING).add_rows(rows);
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    table.trim_fmt() + "\n"
}

pub fn digits_help() -> String {
    format!("Significant digits, 1 to {MAX_DIGITS}")
}

pub fn print(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

pub fn print_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    serde_json::to_writer_pretty(&mut out, value).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}

/// Writes a line to stderr. A message that nobody reads changes no result.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}
