//! The `export` command.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use indexmap::IndexSet;

use super::Failure;
use super::common::{SelectArgs, check_selected, print_json, tell};
use crate::golden::{self, Case, Golden, Kind};
use crate::suite;

const DEFAULT_FOLDER: &str = "golden";

/// Print golden files as a flat CSV table or as JSON
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  glmm-oracle export --builtin --tag ordinary --format csv > cases.csv\n  glmm-oracle export golden/mine.yaml --format json"
)]
pub struct Args {
    /// Golden files, or folders of them [default: the folder `golden`, or without one the built-in corpus]
    #[arg(value_name = "GOLDEN")]
    goldens: Vec<PathBuf>,
    /// Export the corpus inside this program
    #[arg(long, conflicts_with = "goldens")]
    builtin: bool,
    /// The form of the output
    #[arg(long, value_enum, default_value = "csv")]
    format: Format,
    /// Also write the design CSVs that the cases name into this folder
    #[arg(long, value_name = "DIR")]
    designs: Option<PathBuf>,
    #[command(flatten)]
    select: SelectArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// One row for each value, with the case's inputs
    Csv,
    /// One golden file as an object; a folder or several files as a list of them
    Json,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let selection = args.select.selection()?;
    let mut goldens = read(&args)?;
    for Golden { suite, cases, .. } in &mut goldens {
        cases.retain(|case| selection.matches(&format!("{suite}/{}", case.id), &case.tags));
    }
    goldens.retain(|golden| !golden.cases.is_empty());
    check_selected(&selection, goldens.len())?;
    if let Some(folder) = &args.designs {
        write_designs(&goldens, folder)?;
    }
    match (args.format, &args.goldens[..]) {
        (Format::Csv, _) => print_csv(&goldens).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error.into(),
            other => Failure::BadInput(format!("cannot write the table: {other:?}")),
        }),
        (Format::Json, [file]) if !file.is_dir() => print_json(&goldens[0]),
        (Format::Json, _) => print_json(&goldens),
    }
}

fn read(args: &Args) -> Result<Vec<Golden>, Failure> {
    Ok(if !args.goldens.is_empty() {
        golden::read_all(&args.goldens)?
    } else if args.builtin {
        golden::builtin()?
    } else if Path::new(DEFAULT_FOLDER).is_dir() {
        golden::read_all(&[DEFAULT_FOLDER])?
    } else {
        tell(&format!(
            "there is no folder `{DEFAULT_FOLDER}` here, so this is the built-in corpus"
        ));
        golden::builtin()?
    })
}

fn write_designs(goldens: &[Golden], folder: &Path) -> Result<(), Failure> {
    for golden in goldens {
        for name in golden.cases.iter().filter_map(Case::design_name).collect::<BTreeSet<_>>() {
            let text = golden.design_csv(name)?;
            suite::write_atomically(folder.join(name), text)?;
        }
    }
    Ok(())
}

/// Every export has the same columns. Those that a kind lacks are empty.
fn print_csv(goldens: &[Golden]) -> csv::Result<()> {
    let inputs: IndexSet<_> =
        Kind::ALL.iter().flat_map(|kind| kind.input_keys()).copied().collect();
    let mut writer =
        csv::WriterBuilder::new().buffer_capacity(1 << 16).from_writer(io::stdout().lock());
    let header = ["case", "kind", "digits"].into_iter().chain(inputs.iter().copied());
    writer.write_record(header.chain(["quantity", "value"]))?;
    for golden in goldens {
        for case in &golden.cases {
            let mut row = csv::ByteRecord::from(vec![
                golden.name_of(case),
                case.kind.to_string(),
                case.digits.to_string(),
            ]);
            row.extend(
                inputs
                    .iter()
                    .map(|key| case.input.get(key).map(ToString::to_string).unwrap_or_default()),
            );
            let shared = row.len();
            for (quantity, value) in &case.values {
                row.truncate(shared);
                row.extend([quantity, value.as_str()]);
                writer.write_byte_record(&row)?;
            }
        }
    }
    Ok(writer.flush()?)
}
