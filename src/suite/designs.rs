//! Reads the data sets of a suite into designs, each once.

use std::collections::HashSet;
use std::sync::Arc;

use indexmap::IndexMap;

use super::SPECS;
use super::design_file::{Data, FileNames, suite_of};
use crate::catalogue::Family;
use crate::data::{self, Coding, Formula};
use crate::golden::Origin;
use crate::spec::yaml::Fault;
use crate::spec::{Settings, Value};

/// All that a design depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Source {
    family: Family,
    data: String,
    formula: String,
    weights: Option<String>,
    coding: Coding,
    reflected: bool,
}

impl Source {
    fn of(settings: &Settings, reflected: bool) -> Result<Self, Fault> {
        Ok(Self {
            family: settings.family(),
            data: settings.required("data", Settings::text)?.to_owned(),
            formula: settings.required("formula", Settings::text)?.to_owned(),
            weights: settings.text("weights").map(str::to_owned),
            coding: coding(settings),
            reflected,
        })
    }

    /// The sources that have the same CSV, which does not tell the link.
    fn alike(&self) -> impl Iterator<Item = Self> {
        let families =
            Family::ALL.iter().filter(|family| family.is_binomial() == self.family.is_binomial());
        families.map(|&family| Self { family, ..self.clone() })
    }
}

fn coding(settings: &Settings) -> Coding {
    let texts =
        |levels: &Value| levels.items().iter().filter_map(Value::text).map(str::to_owned).collect();
    let columns =
        settings.get("levels").and_then(Value::map).map_or(&[][..], |levels| &levels.entries);
    Coding {
        levels: columns
            .iter()
            .map(|column| (column.key.to_string(), texts(&column.value)))
            .collect(),
        success: settings.text("success").map(str::to_owned),
    }
}

/// Each design of a suite, read once however many cases share it.
#[derive(Default)]
pub(super) struct Designs {
    by_source: IndexMap<Source, Data>,
    file_names: FileNames,
}

impl Designs {
    /// Reads the design that `settings` name, unless that is done.
    pub fn load(
        &mut self,
        spec: &Origin,
        suite: &str,
        settings: &Settings,
        reflected: bool,
    ) -> Result<(), Fault> {
        let source = Source::of(settings, reflected)?;
        if self.by_source.contains_key(&source) {
            return Ok(());
        }
        let formula: Formula =
            source.formula.parse().map_err(|error| settings.fault("formula", error))?;
        let formula =
            formula.with_family(source.family).map_err(|error| settings.fault("formula", error))?;
        let formula = (formula.with_weights(source.weights.as_deref()))
            .map_err(|error| settings.fault("weights", error))?;
        let origin = spec.beside(&source.data);
        let dataset = match &origin {
            Origin::File(file) => data::read(file, &formula, &source.coding),
            Origin::Builtin(name) => (origin.read(&SPECS))
                .and_then(|text| data::parse(name, &text, &formula, &source.coding)),
        };
        let dataset = dataset.map_err(|error| settings.fault("data", error))?;
        let design =
            if reflected { super::reflect::design(&dataset.design) } else { Ok(dataset.design) };
        let shared =
            source.alike().find_map(|other| Some(self.by_source.get(&other)?.file.clone()));
        let data = Data {
            design: Arc::new(design.map_err(|error| settings.fault("data", error))?),
            file: shared.unwrap_or_else(|| self.file_names.next(suite, origin.path())),
            source: origin.path().to_owned(),
            dropped_rows: dataset.dropped_missing + dataset.dropped_without_trials,
        };
        self.by_source.insert(source, data);
        Ok(())
    }

    pub fn get(&self, settings: &Settings, reflected: bool) -> Option<&Data> {
        settings.get("data")?;
        self.by_source.get(&Source::of(settings, reflected).ok()?)
    }

    /// One design for each CSV.
    pub fn iter(&self) -> impl Iterator<Item = &Data> {
        let mut files = HashSet::new();
        self.by_source.values().filter(move |data| files.insert(&data.file))
    }

    /// Those of `files` that are named as designs of this suite, but that no case of it writes or reads.
    pub fn unused<'f>(&self, suite: &str, files: &'f [String]) -> impl Iterator<Item = &'f String> {
        let names = |data: &Data| {
            let source = data.source.file_name().unwrap_or_default().to_string_lossy();
            [data.file.to_lowercase(), source.to_lowercase()]
        };
        let used: HashSet<_> = self.iter().flat_map(names).collect();
        files.iter().filter(move |file| {
            suite_of(file) == Some(suite) && !used.contains(&file.to_lowercase())
        })
    }
}
