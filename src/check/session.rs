//! Putting every case to a command, whatever the command does.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;

use super::answer::{excerpt, place};
use super::process::{Event, Process};
use super::protocol::{self, Reply};
use super::{Answer, Claims, Corpus, Entry, Implementation, Problems, RunError};
use crate::golden::{Kind, Origin};

/// A command that has never replied is not restarted for more cases of one kind than this.
const MAX_FALSE_STARTS: usize = 10;

/// No reply may be longer, in bytes, however many values a case has.
const MAX_LINE: usize = 2 * crate::input::MAX_PIECE_BYTES;

/// How long a command has to end once its stdin or stdout is closed.
const FAREWELL: Duration = Duration::from_secs(5);

/// A command that speaks the line protocol.
pub struct Program<'a> {
    /// The program and its arguments.
    pub words: &'a [OsString],
    /// The time allowed for each case, start-up included.
    pub timeout: Duration,
    /// Set from another thread to end the run.
    pub interrupted: &'a AtomicBool,
}

/// Asks a command for each case in turn, restarting it after a crash, a hang or a broken reply.
pub struct Session<'a> {
    program: Program<'a>,
    max_line: usize,
    process: Option<Process>,
    scratch: Option<TempDir>,
    /// Failures by kind, until the first reply.
    false_starts: Option<HashMap<Kind, usize>>,
    problems: Problems,
}

impl Implementation for Session<'_> {
    fn ask(&mut self, entry: &Entry) -> Result<Answer, RunError> {
        if let Some(counts) = &mut self.false_starts {
            let count = counts.entry(entry.case.kind).or_default();
            *count += 1;
            if *count > MAX_FALSE_STARTS {
                let message = format!(
                    "not asked: the command has never replied, in {MAX_FALSE_STARTS} such cases"
                );
                return Ok(Answer::Error { message, stderr: String::new() });
            }
        }
        let request = protocol::request(entry, self.design_path(entry)?.as_deref());
        let Program { words, timeout, interrupted } = self.program;
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::start(words, self.max_line).map_err(|error| {
                RunError::Start(
                    words.first().map(|word| word.display().to_string()).unwrap_or_default(),
                    error,
                )
            })?,
        };
        process.send(request);
        let reply = match process.receive(timeout, interrupted) {
            Event::Line(line) => protocol::reply(&line, entry.name),
            Event::Flood => Err(format!("the reply is over {} bytes long", self.max_line)),
            Event::Closed => Err(match process.exit_status(FAREWELL.min(timeout)) {
                Some(status) => format!("the command ended without a reply ({status})"),
                None => "the command closed its stdout without a reply".to_owned(),
            }),
            Event::TimedOut => {
                let hint = if self.false_starts.is_some() {
                    "; does it flush stdout after each line?"
                } else {
                    ""
                };
                Err(format!("no reply within {} s{hint}", timeout.as_secs_f64()))
            }
            Event::Interrupted => return Err(RunError::Interrupted),
        };
        Ok(match reply {
            Ok(reply) => {
                let answer = self.accept(entry, reply, &process);
                self.false_starts = None;
                self.process = Some(process);
                answer
            }
            Err(message) => Answer::Error { message, stderr: process.stop() },
        })
    }

    /// A reply too many, or a crash on the way out, is a fault too.
    fn finish(mut self) -> Result<Problems, RunError> {
        let Some(mut process) = self.process.take() else { return Ok(self.problems) };
        process.close_stdin();
        let patience = FAREWELL.min(self.program.timeout);
        let fault = match process.receive(patience, self.program.interrupted) {
            Event::Line(line) => {
                Some(format!("wrote `{}`", excerpt(String::from_utf8_lossy(&line).trim())))
            }
            Event::Flood => Some("flooded its stdout".to_owned()),
            Event::Closed => {
                let status = process.exit_status(patience).filter(|status| !status.success());
                status.map(|status| format!("failed ({status})"))
            }
            Event::TimedOut => None,
            Event::Interrupted => return Err(RunError::Interrupted),
        };
        if let Some(fault) = fault {
            let problem = format!("after its last reply the command {fault}\n{}", process.stop());
            self.problems.push(problem.trim_end());
        }
        Ok(self.problems)
    }
}

impl<'a> Session<'a> {
    /// The command is started for the first case.
    pub fn new(program: Program<'a>, corpus: &Corpus) -> Self {
        Self {
            program,
            max_line: MAX_LINE.min((1 << 20) + 2_000 * corpus.most_values),
            process: None,
            scratch: None,
            false_starts: Some(HashMap::new()),
            problems: Problems::default(),
        }
    }

    fn accept(&mut self, entry: &Entry, reply: Reply, process: &Process) -> Answer {
        if matches!(reply, Reply::Error(_)) {
            // Stderr is another pipe, and what was written to it first may still be on its way.
            thread::sleep(Duration::from_millis(2));
        }
        let stderr = process.take_stderr();
        match reply {
            Reply::Skip(why) => Answer::Skip(why),
            Reply::Error(message) => Answer::Error { message, stderr },
            Reply::Values(values, unasked) => {
                let mut claims = Claims::new();
                let misspelt = unasked.iter().find(|name| !super::quantity::exists(name));
                let mut first_fault =
                    misspelt.map(|name| super::answer::no_such_quantity(entry, name));
                for (quantity, claim) in values {
                    first_fault = first_fault.or(place(&mut claims, entry, &quantity, claim).err());
                }
                first_fault.into_iter().for_each(|fault| self.problems.push(fault));
                Answer::Values(claims)
            }
        }
    }

    /// The absolute path of the case's design. One from the built-in corpus is written out first.
    fn design_path(&mut self, entry: &Entry) -> Result<Option<String>, RunError> {
        let Some(name) = entry.case.design_name() else { return Ok(None) };
        let text = entry.golden.design_csv(name)?;
        let path: PathBuf = match entry.golden.origin.beside(name) {
            Origin::File(path) => path,
            Origin::Builtin(_) => {
                let folder = self.scratch.take().map_or_else(TempDir::new, Ok)?;
                let path = self.scratch.insert(folder).path().join(name);
                fs::write(&path, text)?;
                path
            }
        };
        Ok(Some(std::path::absolute(path)?.display().to_string()))
    }
}
