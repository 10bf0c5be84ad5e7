//! The adapters inside the binary.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

/// A file of the `adapters` folder, with its name.
macro_rules! source {
    ($name:literal) => {
        ($name, include_str!(concat!("../../adapters/", $name)))
    };
}

/// The name and text of the file that speaks the protocol for an adapter in Python.
pub const PYTHON_PROTOCOL: (&str, &str) = source!("protocol.py");

/// The name and text of the file that speaks the protocol for an adapter in R.
pub const R_PROTOCOL: (&str, &str) = source!("protocol.R");

#[derive(Clone, Copy, Debug)]
enum Language {
    Python,
    R,
}

/// A script that drives one library.
#[derive(Clone, Copy, Debug)]
pub struct Adapter {
    /// As `--adapter` takes it.
    pub name: &'static str,
    language: Language,
    /// The package under test.
    package: &'static str,
    source: (&'static str, &'static str),
}

/// An adapter written out and ready to run. Its files last as long as this does.
pub struct Installed {
    /// The command.
    pub words: Vec<OsString>,
    /// The package and its version.
    pub version: String,
    _folder: TempDir,
}

impl Adapter {
    /// Every adapter.
    pub const ALL: [Self; 6] = [
        Self { name: "lme4", language: Language::R, package: "lme4", source: source!("lme4.R") },
        Self {
            name: "glmmtmb",
            language: Language::R,
            package: "glmmTMB",
            source: source!("glmmtmb.R"),
        },
        Self {
            name: "glmmpql",
            language: Language::R,
            package: "MASS",
            source: source!("glmmpql.R"),
        },
        Self {
            name: "gpboost",
            language: Language::Python,
            package: "gpboost",
            source: source!("gpboost_adapter.py"),
        },
        Self {
            name: "glmm",
            language: Language::Python,
            package: "glmm",
            source: source!("glmm_adapter.py"),
        },
        Self {
            name: "scipy",
            language: Language::Python,
            package: "scipy",
            source: source!("scipy_adapter.py"),
        },
    ];

    /// Finds the interpreter and the packages, and writes out the script. The error says what to install.
    pub fn install(&self) -> Result<Installed, String> {
        let interpreter = self.language.interpreter();
        let version = self.version(&interpreter)?;
        let write = || -> std::io::Result<Installed> {
            let folder = TempDir::new()?;
            let mut words = vec![interpreter.into_os_string()];
            let protocol = match self.language {
                Language::Python => PYTHON_PROTOCOL,
                Language::R => {
                    words.push(folder.path().join(R_PROTOCOL.0).into());
                    R_PROTOCOL
                }
            };
            words.push(folder.path().join(self.source.0).into());
            for (name, text) in [protocol, self.source] {
                fs::write(folder.path().join(name), text)?;
            }
            Ok(Installed { words, version, _folder: folder })
        };
        write().map_err(|error| format!("cannot write the adapter to a temporary folder: {error}"))
    }

    fn version(&self, interpreter: &Path) -> Result<String, String> {
        let Self { name, package, .. } = self;
        let program = interpreter.display();
        let (flag, probe, needs, install, variable) = match self.language {
            Language::Python => (
                "-c",
                format!("import importlib.metadata as m; print(m.version('{package}'))"),
                format!("the Python package {package}"),
                format!("{program} -m pip install {package}"),
                "GLMM_ORACLE_PYTHON",
            ),
            Language::R => (
                "-e",
                format!(
                    "invisible(packageVersion('jsonlite')); cat(format(packageVersion('{package}')))"
                ),
                format!("the R packages {package} and jsonlite"),
                format!("{program} -e 'install.packages(c(\"{package}\", \"jsonlite\"))'"),
                "GLMM_ORACLE_RSCRIPT",
            ),
        };
        let needs = format!("the {name} adapter needs {needs}. Install with:\n  {install}");
        let output = Command::new(interpreter).args([flag, &probe]).stdin(Stdio::null()).output().map_err(|error| {
            let language = self.language;
            format!("cannot start `{program}`: {error}. Install {language:?}, or set {variable} to its path. Then {needs}")
        })?;
        match String::from_utf8_lossy(&output.stdout).lines().last() {
            Some(version) if output.status.success() => Ok(format!("{package} {version}")),
            _ => Err(needs),
        }
    }
}

impl Language {
    fn interpreter(self) -> PathBuf {
        match self {
            Self::R => {
                env::var_os("GLMM_ORACLE_RSCRIPT").unwrap_or_else(|| "Rscript".into()).into()
            }
            Self::Python => {
                let chosen =
                    env::var_os("GLMM_ORACLE_PYTHON").map(PathBuf::from).or_else(own_python);
                chosen.unwrap_or_else(|| if cfg!(windows) { "python" } else { "python3" }.into())
            }
        }
    }
}

/// The Python of the virtual environment that this binary was installed into, activated or not.
fn own_python() -> Option<PathBuf> {
    let python =
        env::current_exe().ok()?.with_file_name(format!("python{}", env::consts::EXE_SUFFIX));
    python.parent()?.with_file_name("pyvenv.cfg").exists().then_some(python)
}
