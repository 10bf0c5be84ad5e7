//! The `generate` command.

use std::path::PathBuf;

use super::Failure;
use super::common::{SelectArgs, check_selected, progress_bar, tell};
use crate::report::counted;
use crate::suite::{self, Selection, Stage, Suite};

/// The exit code that shells give an interrupted command.
const INTERRUPTED: i32 = 130;

/// Compute the cases of spec files and write them as golden files
///
/// A golden always holds its whole spec, so --filter and --tag choose the suites that have such a
/// case. If any case fails, no file changes.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  glmm-oracle generate spec/mine.yaml --out golden")]
pub struct Args {
    /// Spec files, or folders of them
    #[arg(value_name = "SPEC", default_value = "spec")]
    specs: Vec<PathBuf>,
    /// The folder that gets SUITE.yaml for each spec
    #[arg(long, short, value_name = "DIR", default_value = "golden")]
    out: PathBuf,
    #[command(flatten)]
    select: SelectArgs,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let selection = args.select.selection()?;
    let mut suites = Suite::read_all(&args.specs)?;
    let others: Vec<_> = suites.extract_if(.., |suite| suite.count(&selection) == 0).collect();
    check_selected(&selection, suites.len())?;
    let cases = suites.iter().map(|suite| suite.count(&Selection::default())).sum();

    let mut stage = Stage::new(&args.out)?;
    stage.protect(others.iter().flat_map(Suite::inputs));
    let scratch = stage.scratch().to_owned();
    // This declines if a signal is being ignored, as under `nohup`. An interrupt then leaves the
    // hidden folder behind, and nothing worse.
    let _ = ctrlc::try_set_handler(move || {
        let _ = std::fs::remove_dir_all(&scratch);
        std::process::exit(INTERRUPTED);
    });
    let bar = progress_bar(cases);
    suite::generate(&suites, stage, &|done| bar.inc(done as u64))?;
    bar.finish_and_clear();

    let (cases, files) = (counted(cases, "case"), counted(suites.len(), "golden"));
    tell(&format!("wrote {cases} to {files} in {}", args.out.display()));
    // The process is about to end, and freeing a large spec piece by piece takes a while.
    std::mem::forget(suites);
    Ok(())
}
