//! Scratch folders with a spec, and command lines as a user types them.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use glmm_oracle::golden::Golden;

pub use crate::scratch::{PROGRAM, Run, Scratch as Project};

pub const ONE_SUCCESS: &str = "group: {successes: 1, eta: 0, tau: 1}";
pub const PAIRS: &str = include_str!("../../spec/data/matched_pairs.csv");

/// A spec whose cases start on line 4.
pub fn spec(cases: &str) -> String {
    format!("format: 1\ndigits: 10\ncases:\n{}\n", cases.trim_matches('\n'))
}

impl Project {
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
        self.program(shlex::split(arguments).unwrap())
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }
}

impl Run {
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
        self.expect(code, &[with]);
    }
}
