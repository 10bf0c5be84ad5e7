//! A scratch folder in which to run the program.

use std::collections::BTreeMap;
use std::fmt;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use glmm_oracle::golden::Golden;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_glmm-oracle");
pub const ONE_SUCCESS: &str = "group: {successes: 1, eta: 0, tau: 1}";
pub const PAIRS: &str = include_str!("../../spec/data/matched_pairs.csv");

pub struct Project(TempDir);

pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// A spec whose cases start on line 4.
pub fn spec(cases: &str) -> String {
    format!("format: 1\ndigits: 10\ncases:\n{}\n", cases.trim_matches('\n'))
}

impl Project {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A project with these cases in `spec/s.yaml`.
    pub fn with_cases(cases: &str) -> Self {
        let project = Self::new();
        project.write("spec/s.yaml", spec(cases));
        project
    }

    /// The same, with its golden.
    pub fn generated(cases: &str) -> Self {
        let project = Self::with_cases(cases);
        project.write("spec/pairs.csv", PAIRS);
        project.run("generate").success();
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn edit(&self, name: &str, from: &str, to: &str) {
        let text = self.read(name);
        assert!(text.contains(from), "{name} has no {from}:\n{text}");
        self.write(name, text.replacen(from, to, 1));
    }

    pub fn golden(&self) -> Golden {
        Golden::read(self.path("golden/s.yaml")).unwrap()
    }

    /// What a folder holds, by name. A folder within it has no bytes.
    pub fn contents(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten().map(Result::unwrap);
        entries
            .map(|entry| {
                (
                    entry.file_name().into_string().unwrap(),
                    fs::read(entry.path()).unwrap_or_default(),
                )
            })
            .collect()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(shlex::split(arguments).unwrap()).current_dir(self.0.path());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            code: output.status.code().expect("the program was not killed"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The output of a run that must succeed.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, 0, "{self}");
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.success()).unwrap()
    }

    #[track_caller]
    pub fn fails(&self, code: i32, with: &str) {
        assert!(
            self.code == code && self.to_string().contains(with),
            "wanted exit {code} and {with}:\n{self}"
        );
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}exit {}", self.stdout, self.stderr, self.code)
    }
}
