//! The `verify` command.

use std::path::PathBuf;

use super::Failure;
use super::common::{SelectArgs, check_selected, print, progress_bar};
use crate::report::counted;
use crate::suite::{self, Goldens, Suite};

/// Recompute golden files from their specs and compare, writing nothing
///
/// A wrong digit or a missing or stale golden gives exit 1. So does a golden that no spec makes,
/// when every SPEC is a folder.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  glmm-oracle verify --builtin\n  glmm-oracle verify spec --golden golden --tag ordinary"
)]
pub struct Args {
    /// Spec files, or folders of them
    #[arg(value_name = "SPEC", default_value = "spec")]
    specs: Vec<PathBuf>,
    /// The folder of golden files
    #[arg(long, value_name = "DIR", default_value = "golden")]
    golden: PathBuf,
    /// Verify the corpus inside this program
    #[arg(long, conflicts_with_all = ["specs", "golden"])]
    builtin: bool,
    #[command(flatten)]
    select: SelectArgs,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let selection = args.select.selection()?;
    let (suites, goldens) = match args.builtin {
        true => (Suite::builtin()?, Goldens::Builtin),
        false => (Suite::read_all(&args.specs)?, Goldens::Folder(args.golden)),
    };
    let cases = suites.iter().map(|suite| suite.count(&selection)).sum();
    check_selected(&selection, cases)?;

    let bar = progress_bar(cases);
    let mut report = suite::verify(&suites, &goldens, &selection, &|done| bar.inc(done as u64))?;
    bar.finish_and_clear();
    if args.builtin || args.specs.iter().all(|path| path.is_dir()) {
        report.differences.extend(suite::orphans(&suites, &goldens)?);
    }
    // The process is about to end, and freeing a large spec piece by piece takes a while.
    std::mem::forget(suites);

    if report.differences.is_empty() {
        return print(&format!("verified {}\n", counted(report.cases, "case")));
    }
    // The verdict stands even if nobody reads the details.
    let _ = print(&(suite::list(&report.differences) + "\n"));
    let found = counted(report.differences.len(), "difference");
    Err(Failure::Mismatch(format!(
        "{found}; after a change to a spec, `generate` brings its golden up to date"
    )))
}
