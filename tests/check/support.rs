//! Scratch folders with a small golden to check against.

use std::process::Command;

use serde_json::Value;

pub use crate::scratch::{Run, Scratch as Folder};

impl Run {
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|error| panic!("{error}: {}", self.stderr))
    }
}

impl Folder {
    /// With the suite `t`, whose cases are given as (id, values). The values need not be true.
    pub fn with_golden(digits: u32, cases: &[(&str, &str)]) -> Self {
        let mut text = "format: 1\nsuite: t\ncases:\n".to_owned();
        for (id, values) in cases {
            text += &format!(
                "- id: {id:?}\n  kind: group\n  digits: {digits}\n  tags: [ordinary]\n  \
                 given: {{successes: [1], trials: [3], eta: ['1/3'], tau: '2'}}\n  \
                 input: {{family: binomial-logit, successes: [1], trials: [3], eta: ['0.33333333333333333333'], \
                 tau: '2', tau2: '4'}}\n  facts: {{}}\n  values: {{{values}}}\n"
            );
        }
        let folder = Self::new();
        folder.write("golden/t.yaml", text);
        folder
    }

    /// With the suite `t`, generated from the cases of a spec.
    pub fn with_spec(cases: &str, files: &[(&str, &str)]) -> Self {
        let folder = Self::new();
        folder.write("spec/t.yaml", format!("format: 1\ndigits: 20\ncases:\n{cases}"));
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder.run(&["generate"]).expect(0, &[]);
        folder
    }

    /// Replaces text in a file, wherever it stands.
    pub fn edit(&self, name: &str, from: &str, to: &str) {
        assert!(self.read(name).contains(from), "no `{from}` in {name}");
        self.write(name, self.read(name).replace(from, to));
    }

    /// Runs a command line that a report printed.
    #[cfg(unix)]
    pub fn run_printed(&self, line: &serde_json::Value) -> Run {
        let line = line.as_str().unwrap().replacen("glmm-oracle", "\"$0\"", 1);
        let mut shell = Command::new("sh");
        Run::of(shell.args(["-c", &line, crate::scratch::PROGRAM]).current_dir(self.path("")))
    }

    pub fn run(&self, args: &[&str]) -> Run {
        Run::of(&mut self.program(args))
    }

    /// Checks rows of `case,quantity,value` against the folder's goldens.
    pub fn check(&self, rows: &str, args: &[&str]) -> Run {
        self.write("results.csv", format!("case,quantity,value\n{rows}\n"));
        self.run(&[&["check", "--golden", "golden", "--results", "results.csv"], args].concat())
    }
}
