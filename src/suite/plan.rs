//! A spec, multiplied out and checked, before anything is computed.

use std::collections::HashMap;
use std::path::Path;

use rayon::prelude::*;

use super::designs::Designs;
use super::{Instance, SPECS, Selection, reflect};
use crate::golden::{Kind, Origin};
use crate::input::{self, Error};
use crate::numeric::Digits;
use crate::spec::yaml::Fault;
use crate::spec::{Settings, Spec, Template};

/// The cases of one spec file. Each is a valid question, and has an id of its own.
pub struct Suite {
    pub(super) name: String,
    pub(super) origin: Origin,
    pub(super) spec: Spec,
    pub(super) designs: Designs,
    pub(super) points: Vec<Point>,
}

/// A point of a template's grid: one case, and its reflection if that is asked for.
pub(super) struct Point {
    template: usize,
    index: usize,
    pub id: String,
    pub reflected_id: Option<String>,
}

impl Point {
    pub fn ids(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.id).chain(&self.reflected_id)
    }
}

impl Suite {
    /// Reads spec files, and those in folders. Two specs with one stem are an error.
    pub fn read_all(paths: &[impl AsRef<Path>]) -> Result<Vec<Self>, Error> {
        let mut origins = Vec::new();
        // Some file systems ignore case, so `A.yaml` and `a.yaml` would have one golden.
        let mut stems = HashMap::new();
        for path in paths {
            for file in input::yaml_files(path, "spec")? {
                match stems.insert(stem(&file)?.to_lowercase(), file.clone()) {
                    None => origins.push(Origin::File(file)),
                    Some(first) if first.canonicalize().ok() == file.canonicalize().ok() => {}
                    Some(first) => {
                        let cause = format!(
                            "{} has the same stem, so the two would share a golden",
                            first.display()
                        );
                        return Err(Error::new(file, cause));
                    }
                }
            }
        }
        origins.into_iter().map(Self::load).collect()
    }

    /// The specs of the corpus inside the crate.
    pub fn builtin() -> Result<Vec<Self>, Error> {
        Origin::builtin_yaml(&SPECS).into_iter().map(Self::load).collect()
    }

    /// The name of its golden file.
    pub fn golden_name(&self) -> String {
        format!("{}.yaml", self.name)
    }

    /// The spec and its data files.
    pub(crate) fn inputs(&self) -> impl Iterator<Item = &Path> {
        std::iter::once(self.origin.path()).chain(self.designs.iter().map(|data| &*data.source))
    }

    /// How many of its cases are selected.
    pub fn count(&self, selection: &Selection) -> usize {
        let selected =
            |point| Point::ids(point).filter(|id| self.selects(selection, point, id)).count();
        self.points.iter().map(selected).sum()
    }

    pub(super) fn selects(&self, selection: &Selection, point: &Point, id: &str) -> bool {
        selection.is_everything() || {
            let (name, family) = (format!("{}/{id}", self.name), self.settings(point).family());
            selection.matches(&name, &self.template(point).tags, Some(family))
        }
    }

    fn settings(&self, point: &Point) -> Settings {
        let template = self.template(point);
        template.grid.settings(&template.settings, point.index)
    }

    pub(super) fn template(&self, point: &Point) -> &Template {
        &self.spec.cases[point.template]
    }

    /// The case at a point, not reflected.
    pub(super) fn instance(&self, point: &Point) -> Result<Instance<'_>, Fault> {
        let (template, settings) = (self.template(point), self.settings(point));
        let digits = match settings.count("digits") {
            Some(count) => Digits::new(count).map_err(|error| settings.fault("digits", error))?,
            None => template.digits.unwrap_or(self.spec.digits),
        };
        let data = self.designs.get(&settings, false);
        Ok(Instance { kind: template.kind, settings, digits, data })
    }

    fn load(origin: Origin) -> Result<Self, Error> {
        let file = origin.path().to_owned();
        let spec = Spec::parse(&origin.read(&SPECS)?).map_err(|fault| fault.in_file(&file))?;
        let name = stem(&file)?.to_owned();
        let mut suite =
            Self { name, origin, points: points(&spec), spec, designs: Designs::default() };
        suite.check().map_err(|fault| fault.in_file(&file))?;
        Ok(suite)
    }

    fn check(&mut self) -> Result<(), Fault> {
        self.check_ids()?;
        let mut reflected = self.points.iter().filter(|point| point.reflected_id.is_some());
        reflected.try_for_each(|point| reflect::check_family(&self.settings(point)))?;
        self.load_designs()?;
        let fault = self.points.par_iter().find_map_first(|point| {
            let fault = self.instance(point).and_then(|instance| instance.problem()).err()?;
            Some(Fault::new(fault.line, format!("{}: {}", point.id, fault.cause)))
        });
        fault.map_or(Ok(()), Err)
    }

    fn check_ids(&self) -> Result<(), Fault> {
        let mut lines = HashMap::with_capacity(self.points.len());
        for point in &self.points {
            let line = self.template(point).line;
            for id in point.ids() {
                if let Some(first) = lines.insert(id, line) {
                    return Err(Fault::new(
                        line,
                        format!("the id `{id}` is repeated; it is first made on line {first}"),
                    ));
                }
            }
        }
        Ok(())
    }

    fn load_designs(&mut self) -> Result<(), Fault> {
        for point in &self.points {
            let template = &self.spec.cases[point.template];
            if matches!(template.kind, Kind::Model | Kind::Fit) {
                let settings = self.settings(point);
                self.designs.load(&self.origin, &self.name, &settings, false)?;
                if template.reflect {
                    self.designs.load(&self.origin, &self.name, &settings, true)?;
                }
            }
        }
        Ok(())
    }
}

fn points(spec: &Spec) -> Vec<Point> {
    let sizes = spec.cases.iter().map(|template| template.grid.len()).enumerate();
    let places: Vec<_> =
        sizes.flat_map(|(template, len)| (0..len).map(move |index| (template, index))).collect();
    let point = |(template, index): (usize, usize)| {
        let Template { id, grid, reflect, .. } = &spec.cases[template];
        let id = grid.id(id, index);
        Point { template, index, reflected_id: reflect.then(|| format!("{id}/reflected")), id }
    };
    places.into_par_iter().map(point).collect()
}

fn stem(file: &Path) -> Result<&str, Error> {
    let stem =
        file.file_stem().and_then(|stem| stem.to_str()).filter(|stem| !stem.starts_with('.'));
    stem.ok_or_else(|| {
        Error::new(file, "a spec's name must be valid Unicode and not start with a dot")
    })
}
