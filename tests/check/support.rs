//! A scratch folder with a small golden, and the binary to run in it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub struct Folder(TempDir);

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    /// Asserts the exit code, and that each phrase is printed.
    #[track_caller]
    pub fn expect(&self, code: i32, phrases: &[&str]) -> &Self {
        let printed = format!("{}{}", self.out, self.err);
        assert_eq!(self.code, code, "{printed}");
        for phrase in phrases {
            assert!(printed.contains(phrase), "no `{phrase}` in:\n{printed}");
        }
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {}", self.err))
    }
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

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
        finish(
            shell.args(["-c", &line, env!("CARGO_BIN_EXE_glmm-oracle")]).current_dir(self.path("")),
        )
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_glmm-oracle"));
        command.args(args).current_dir(self.0.path());
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        finish(&mut self.command(args))
    }

    /// Checks rows of `case,quantity,value` against the folder's goldens.
    pub fn check(&self, rows: &str, args: &[&str]) -> Run {
        self.write("results.csv", format!("case,quantity,value\n{rows}\n"));
        self.run(&[&["check", "--golden", "golden", "--results", "results.csv"], args].concat())
    }
}

pub fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}
