//! The `export` command.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use indexmap::IndexSet;
use serde::ser::{Error as _, SerializeSeq};
use serde::{Serialize, Serializer};

use super::Failure;
use super::common::{SelectArgs, check_selected, print_json, tell};
use crate::check::{Corpus, Entry};
use crate::golden::{Family, Field, Kind};
use crate::spreadsheet::to_cell;
use crate::{input, suite};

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
    let corpus = Corpus::read(&paths(&args), &selection)?;
    corpus.passed_over().inspect(|notice| tell(notice));
    check_selected(&selection, corpus.selected())?;
    if let Some(folder) = &args.designs {
        write_designs(&corpus, folder)?;
    }
    let goldens = || corpus.suites().map(|(golden, entries)| golden.with_cases(Cases(entries)));
    match (args.format, &args.goldens[..]) {
        (Format::Csv, _) => print_csv(&corpus),
        (Format::Json, [file]) if !file.is_dir() => print_json(&goldens().next()),
        (Format::Json, _) => print_json(&goldens().collect::<Vec<_>>()),
    }
}

/// None stand for the built-in corpus.
fn paths(args: &Args) -> Vec<PathBuf> {
    if !args.goldens.is_empty() || args.builtin {
        args.goldens.clone()
    } else if Path::new(DEFAULT_FOLDER).is_dir() {
        vec![DEFAULT_FOLDER.into()]
    } else {
        tell(&format!(
            "there is no folder `{DEFAULT_FOLDER}` here, so this is the built-in corpus"
        ));
        Vec::new()
    }
}

/// A list of cases, each read as it is written.
struct Cases<I>(I);

impl<'a, I: Iterator<Item = Result<Entry<'a>, input::Error>> + Clone> Serialize for Cases<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        for entry in self.0.clone() {
            list.serialize_element(&entry.map_err(S::Error::custom)?.case)?;
        }
        list.end()
    }
}

fn write_designs(corpus: &Corpus, folder: &Path) -> Result<(), Failure> {
    for (golden, entries) in corpus.suites() {
        let mut written = HashSet::new();
        for entry in entries {
            if let Some(name) = entry?.case.design_name()
                && written.insert(name.to_owned())
            {
                let text = golden.design_csv(name)?;
                suite::write_atomically(folder.join(name), text)?;
            }
        }
    }
    Ok(())
}

/// Every export has the same columns. Those that a kind or a family lacks are empty.
fn print_csv(corpus: &Corpus) -> Result<(), Failure> {
    let keys_in = |&family| Kind::ALL.into_iter().flat_map(move |kind| kind.input_keys_in(family));
    let inputs: IndexSet<_> = Family::ALL.iter().flat_map(keys_in).collect();
    let mut writer =
        csv::WriterBuilder::new().buffer_capacity(1 << 16).from_writer(io::stdout().lock());
    let header = ["case", "kind", "digits"].into_iter().chain(inputs.iter().copied());
    writer.write_record(header.chain(["quantity", "value"])).map_err(unwritten)?;
    for batch in corpus.batches() {
        for Entry { name, case, .. } in batch? {
            let mut row = csv::ByteRecord::from(vec![
                to_cell(name).into(),
                case.kind.to_string(),
                case.digits.to_string(),
            ]);
            row.extend(inputs.iter().map(|key| case.input.get(key).map(cell).unwrap_or_default()));
            let shared = row.len();
            for (quantity, value) in &case.values {
                row.truncate(shared);
                row.extend([&*to_cell(quantity), value.as_str()]);
                writer.write_byte_record(&row).map_err(unwritten)?;
            }
        }
    }
    Ok(writer.flush()?)
}

/// Programs split a list of numbers at its spaces, so it stays as it is, even if it starts with a minus.
fn cell(field: &Field) -> String {
    let text = field.to_string();
    if field.items().iter().all(|item| item.as_f64().is_some()) {
        text
    } else {
        to_cell(&text).into()
    }
}

fn unwritten(error: csv::Error) -> Failure {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error.into(),
        other => Failure::BadInput(format!("cannot write the table: {other:?}")),
    }
}
