//! A whole golden file, on disk or inside the crate.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::read::Document;
use super::stream::Assembly;
use super::{Case, DesignTable, FORMAT, Family, PassedOver};
use crate::input::{self, Error};

pub(crate) static CORPUS: Dir = include_dir!("$CARGO_MANIFEST_DIR/golden");

/// Where a file is, and so where to find the files that it names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// A file on disk.
    File(PathBuf),
    /// A file of the built-in corpus, by its name.
    Builtin(PathBuf),
}

impl Origin {
    /// The file's path, or its name in the built-in corpus.
    pub fn path(&self) -> &Path {
        match self {
            Self::File(path) | Self::Builtin(path) => path,
        }
    }

    /// The file at a path relative to this one's folder.
    pub fn beside(&self, name: &str) -> Self {
        let path = self.path().parent().unwrap_or(Path::new("")).join(name);
        match self {
            Self::File(_) => Self::File(path),
            Self::Builtin(_) => Self::Builtin(path),
        }
    }

    /// Reads the file, looking for a built-in one in `folder`.
    pub(crate) fn read(&self, folder: &Dir) -> Result<String, Error> {
        match self {
            Self::File(path) => input::read_text(path),
            Self::Builtin(path) => match folder.get_file(path) {
                Some(file) => input::decode(path, file.contents()),
                None => Err(Error::new(path, "not in the built-in corpus")),
            },
        }
    }

    /// The golden files that these files and folders stand for.
    pub(crate) fn files(paths: &[impl AsRef<Path>]) -> Result<Vec<Self>, Error> {
        let files = paths.iter().map(|path| input::yaml_files(path, "golden"));
        Ok(files.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().map(Self::File).collect())
    }

    /// The YAML files directly inside a built-in folder, sorted.
    pub(crate) fn builtin_yaml(folder: &Dir) -> Vec<Self> {
        let paths = folder.files().map(|file| file.path());
        let mut paths: Vec<_> = paths.filter(|path| input::is_yaml(path)).collect();
        paths.sort();
        paths.into_iter().map(|path| Self::Builtin(path.into())).collect()
    }
}

/// A suite of cases with their proven values.
#[derive(Clone, Debug, PartialEq)]
pub struct Golden {
    /// The stem of the spec file that it came from.
    pub suite: String,
    /// What the suite is about.
    pub title: Option<String>,
    /// The cases, in the order of the spec.
    pub cases: Vec<Case>,
    /// The file's other cases, whose kind or family this version does not know.
    pub passed_over: Vec<PassedOver>,
    /// Where it was read. Serde cannot know, and leaves an empty path.
    pub origin: Origin,
}

impl Golden {
    /// Reads a golden file with `serde_yaml`, a few cases at a time.
    pub fn read(file: impl AsRef<Path>) -> Result<Self, Error> {
        Self::load(Origin::File(file.as_ref().to_owned()))
    }

    /// Reads the text of a golden file.
    pub fn parse(origin: Origin, text: &str) -> Result<Self, Error> {
        let mut cases = Vec::new();
        let golden = Self::scan(origin, text, |case| {
            cases.push(case);
            Ok(())
        })?;
        Ok(Self { cases, ..golden })
    }

    fn load(origin: Origin) -> Result<Self, Error> {
        let text = origin.read(&CORPUS)?;
        Self::parse(origin, &text)
    }

    /// Refuses a suite that one of the others has too.
    pub(crate) fn check_is_new(&self, others: &[Self]) -> Result<(), Error> {
        let Some(first) = others.iter().find(|other| other.suite == self.suite) else {
            return Ok(());
        };
        let cause =
            format!("the suite `{}` is also in {}", self.suite, first.origin.path().display());
        Err(Error::new(self.origin.path(), cause))
    }

    /// What serialises as this golden would with other cases.
    pub(crate) fn with_cases(&self, cases: impl Serialize) -> impl Serialize {
        Keys { format: FORMAT, suite: &self.suite, title: self.title.as_deref(), cases }
    }

    /// The case with this id.
    pub fn case(&self, id: &str) -> Option<&Case> {
        self.cases.iter().find(|case| case.id == id)
    }

    /// A case's full name, `<suite>/<id>`.
    pub fn name_of(&self, case: &Case) -> String {
        format!("{}/{}", self.suite, case.id)
    }

    /// The text of the design CSV that a case names with [`Case::design_name`].
    pub fn design_csv(&self, name: &str) -> Result<String, Error> {
        if self.origin.path().as_os_str().is_empty() {
            return Err(Error::new(
                name,
                "set the golden's `origin`, beside which its designs lie",
            ));
        }
        if Path::new(name).file_name() != Some(name.as_ref()) {
            let cause = format!("the design `{name}` must be a file in the same folder");
            return Err(Error::new(self.origin.path(), cause));
        }
        self.origin.beside(name).read(&CORPUS)
    }

    /// The design that a case names with [`Case::design_name`].
    pub fn design(&self, name: &str) -> Result<DesignTable, Error> {
        DesignTable::parse(self.origin.beside(name).path(), &self.design_csv(name)?)
    }
}

/// A golden's keys, as in its file.
#[derive(Serialize)]
struct Keys<'a, C> {
    format: u32,
    suite: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    cases: C,
}

/// With the keys of the file.
impl Serialize for Golden {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.with_cases(&self.cases).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Golden {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut assembly = Assembly::default();
        let cases = assembly.add(Document::deserialize(deserializer)?);
        let cases = cases.map_err(|(_, cause)| D::Error::custom(cause))?;
        assembly.finish(cases, Origin::File(PathBuf::new())).map_err(D::Error::custom)
    }
}

/// The corpus inside the crate, sorted by suite. It has every family, and will gain more: see [`Case::family`].
pub fn corpus() -> Result<Vec<Golden>, Error> {
    Origin::builtin_yaml(&CORPUS).into_iter().map(Golden::load).collect()
}

/// The `binomial-logit` cases of [`corpus`], and never those of another family.
pub fn builtin() -> Result<Vec<Golden>, Error> {
    let mut goldens = corpus()?;
    goldens.retain_mut(|golden| {
        golden.cases.retain(|case| case.family() == Family::BinomialLogit);
        !golden.cases.is_empty()
    });
    Ok(goldens)
}

/// Reads golden files, and those in folders. An empty folder or a repeated suite is an error.
pub fn read_all(paths: &[impl AsRef<Path>]) -> Result<Vec<Golden>, Error> {
    let mut goldens = Vec::new();
    for origin in Origin::files(paths)? {
        let golden = Golden::load(origin)?;
        golden.check_is_new(&goldens)?;
        goldens.push(golden);
    }
    Ok(goldens)
}
