//! The `init` command.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use super::Failure;
use crate::check::{PYTHON_PROTOCOL, R_PROTOCOL};
use crate::input;

const R_SETUP: &str =
    "      - run: sudo apt-get update && sudo apt-get install -y r-cran-jsonlite\n";

/// Write a starter spec, adapter and CI step; nothing is overwritten
#[derive(clap::Args)]
#[command(after_help = "Example:\n  glmm-oracle init oracle --language r\n  sh oracle/check.sh")]
pub struct Args {
    /// The folder to write into; it is made if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The adapter's language
    #[arg(long, value_enum, default_value_t = Language::Python, ignore_case = true)]
    language: Language,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    Python,
    R,
}

macro_rules! starter {
    ($name:literal) => {
        include_str!(concat!("../../adapters/starter/", $name))
    };
}

pub fn run(Args { folder, language }: Args) -> Result<(), Failure> {
    let (adapter, protocol, command, setup) = match language {
        Language::Python => {
            (("adapter.py", starter!("adapter.py")), PYTHON_PROTOCOL, "python3 adapter.py", "")
        }
        Language::R => (
            ("adapter.R", starter!("adapter.R")),
            R_PROTOCOL,
            "Rscript protocol.R adapter.R",
            R_SETUP,
        ),
    };
    // A workflow runs at the top of the repository, which is taken to be the current folder.
    let here = std::env::current_dir()?;
    let relative = PathBuf::from(".").join(folder.strip_prefix(here).unwrap_or(&folder));
    // A JSON string is also a YAML string.
    let quoted = serde_json::Value::from(relative.display().to_string()).to_string();
    let workflow =
        starter!("workflow.yml.in").replace("@SETUP@", setup).replace("@FOLDER@", &quoted);
    let script = starter!("check.sh.in").replace("@COMMAND@", command);
    let files = [
        ("spec/starter.yaml", starter!("spec.yaml")),
        ("spec/clinics.csv", include_str!("../../spec/data/clinics.csv")),
        adapter,
        protocol,
        ("check.sh", &script),
        ("workflow.yml", &workflow),
    ];
    let files = files.map(|(name, text)| (folder.join(name), text));

    if let Some((file, _)) = files.iter().find(|(file, _)| file.symlink_metadata().is_ok()) {
        return Err(input::Error::new(file, "already exists; nothing was written").into());
    }
    let unwritable = |file, error| input::Error::new(file, format!("cannot write: {error}"));
    fs::create_dir_all(folder.join("spec")).map_err(|error| unwritable(&folder, error))?;
    for (file, text) in &files {
        let written = File::create_new(file).and_then(|mut file| file.write_all(text.as_bytes()));
        written.map_err(|error| unwritable(file, error))?;
    }
    let mut out = io::stdout().lock();
    for (file, _) in &files {
        writeln!(out, "wrote {}", file.display())?;
    }
    let (script, adapter) = (folder.join("check.sh"), folder.join(adapter.0));
    writeln!(
        out,
        "\nRun {} with sh. Then make {} call your library.",
        script.display(),
        adapter.display()
    )?;
    Ok(())
}
