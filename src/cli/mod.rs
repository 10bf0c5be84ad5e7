//! The command line: arguments and exit codes.

mod check;
mod common;
mod eval;
mod export;
mod fit;
mod generate;
mod init;
mod plot;
mod verify;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::glmm;

const AFTER_HELP: &str = "\
Example:
  glmm-oracle eval group --successes 1 --trials 1 --eta 0 --tau 1

Exit codes: 0 all good, 1 a comparison failed, 2 bad input or usage, 3 no proof found.";

const EXIT_INTERRUPTED: u8 = 130;

/// Proven, correctly rounded reference values for random-intercept models: logit, probit, cloglog and Poisson
#[derive(Parser)]
#[command(name = "glmm-oracle", version, after_help = AFTER_HELP)]
struct Cli {
    /// Threads to use [default: one for each core]
    #[arg(long, short, global = true, value_name = "N", display_order = 100)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Eval(Box<eval::Args>),
    Generate(generate::Args),
    Verify(verify::Args),
    Export(export::Args),
    Check(Box<check::Args>),
    Fit(fit::Args),
    Plot(Box<plot::Args>),
    Init(init::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  glmm-oracle completions bash > glmm-oracle.bash")]
    Completions {
        /// The shell that will read the script
        shell: clap_complete::Shell,
    },
}

/// Why a command stopped. A message that is not empty goes to stderr.
#[derive(Debug)]
pub enum Failure {
    /// A comparison failed: exit 1.
    Mismatch(String),
    /// Bad input or usage: exit 2.
    BadInput(String),
    /// No proof, or no estimate: exit 3.
    NoProof(String),
    /// The reader of stdout has gone, as `head` does: a quiet exit 0.
    ClosedPipe,
    /// A signal asked it to end: exit 130.
    Interrupted,
}

impl From<glmm::Error> for Failure {
    fn from(error: glmm::Error) -> Self {
        match error {
            glmm::Error::Invalid(why) => Self::BadInput(why),
            glmm::Error::NoProof(why) | glmm::Error::NoEstimate(why) => Self::NoProof(why),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::BadInput(error.to_string()),
        }
    }
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let (code, message) = match run(Cli::parse()) {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::Mismatch(message)) => (1, message),
        Err(Failure::BadInput(message)) => (2, message),
        Err(Failure::NoProof(message)) => (3, message),
        Err(Failure::Interrupted) => (EXIT_INTERRUPTED, String::new()),
    };
    if !message.is_empty() {
        // If stderr is closed too, the exit code is all that can be said.
        let _ = writeln!(io::stderr(), "error: {message}");
    }
    ExitCode::from(code)
}

fn run(cli: Cli) -> Result<(), Failure> {
    rayon::ThreadPoolBuilder::new()
        .num_threads(cli.jobs.map_or(0, usize::from))
        .build_global()
        .map_err(|error| Failure::BadInput(format!("cannot start the threads: {error}")))?;
    match cli.command {
        Command::Eval(args) => eval::run(*args),
        Command::Generate(args) => generate::run(args),
        Command::Verify(args) => verify::run(args),
        Command::Export(args) => export::run(args),
        Command::Check(args) => check::run(*args),
        Command::Fit(args) => fit::run(args),
        Command::Plot(args) => plot::run(*args),
        Command::Init(args) => init::run(args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "glmm-oracle", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}
