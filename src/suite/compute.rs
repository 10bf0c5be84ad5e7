//! Computes the cases of a suite in parallel, and hands them over in order.

use rayon::prelude::*;

use super::plan::Point;
use super::{Error, Instance, Progress, Selection, Suite, expect, reflect};
use crate::golden::{self, Field};
use crate::input;
use crate::spec::yaml::Fault;

/// Points are computed in batches, large enough to keep the threads busy and small enough to hold.
/// The first has this many, and its text tells how many more make about `BATCH_BYTES`.
const FIRST_BATCH: usize = 256;
const BATCH_BYTES: usize = 4 << 20;

/// What one point gives.
#[derive(Default)]
struct Computed<'a> {
    /// The id and the golden text of each selected case.
    cases: Vec<(&'a str, String)>,
    contradictions: Vec<input::Error>,
}

impl Suite {
    /// Gives `take` the id and golden text of each selected case, in order.
    /// Returns what contradicts an `expect` or a reflection.
    pub(super) fn compute<'a>(
        &'a self,
        selection: &Selection,
        progress: Progress,
        mut take: impl FnMut(&'a str, String) -> Result<(), Error> + Send,
    ) -> Result<Vec<input::Error>, Error> {
        let mut contradictions = Vec::new();
        let mut hand_over = |done: Vec<Computed<'a>>| {
            done.into_iter().try_for_each(|computed| {
                contradictions.extend(computed.contradictions);
                computed.cases.into_iter().try_for_each(|(id, text)| take(id, text))
            })
        };
        let (mut rest, mut size, mut done) = (&self.points[..], FIRST_BATCH, Vec::new());
        while !rest.is_empty() {
            let batch;
            (batch, rest) = rest.split_at(self.fitting(&rest[..size.min(rest.len())]));
            // One thread hands the last batch over while the others start on this one.
            let (handed, next) =
                rayon::join(|| hand_over(done), || self.compute_batch(batch, selection, progress));
            done = handed.and(next)?;
            let bytes: usize =
                done.iter().flat_map(|computed| &computed.cases).map(|(_, text)| text.len()).sum();
            let fitting = BATCH_BYTES / (bytes / batch.len()).max(1);
            size = fitting.min(4 * size).max(4 * rayon::current_num_threads());
        }
        hand_over(done)?;
        Ok(contradictions)
    }

    /// The error, if any, is that of the first point to have one, whatever the number of threads.
    fn compute_batch<'a>(
        &'a self,
        batch: &'a [Point],
        selection: &Selection,
        progress: Progress,
    ) -> Result<Vec<Computed<'a>>, Error> {
        let compute =
            |point| self.compute_point(point, selection).inspect(|done| progress(done.cases.len()));
        // Cases differ in cost a millionfold, so each is a task of its own.
        let results: Vec<_> = batch.par_iter().with_max_len(1).map(compute).collect();
        results.into_iter().collect()
    }

    fn compute_point<'a>(
        &'a self,
        point: &'a Point,
        selection: &Selection,
    ) -> Result<Computed<'a>, Error> {
        let mut computed = Computed::default();
        if !point.ids().any(|id| self.selects(selection, point, id)) {
            return Ok(computed);
        }
        let (file, template, id) = (self.origin.path(), self.template(point), &*point.id);
        let placed = |fault: Fault| fault.in_file(file);
        let mut contradict = |line, cause| {
            computed.contradictions.push(input::Error::at(file, line, format!("{id}: {cause}")))
        };

        let instance = self.instance(point).map_err(placed)?;
        let (kind, digits) = (instance.kind, instance.digits);
        let problem = instance.problem().map_err(placed)?;
        let (line, names) = match &template.quantities {
            Some(quantities) => (quantities.line, &*quantities.names),
            None => (template.line, &*problem.quantities()),
        };
        let proof =
            problem.prove(names, digits).map_err(|error| Error::at(file, line, id, &error))?;
        for expectation in &template.expect {
            let found = expect::contradiction(expectation, &*problem, &proof, digits);
            if let Some(cause) =
                found.map_err(|error| Error::at(file, expectation.line, id, &error))?
            {
                contradict(expectation.line, cause);
            }
        }

        let mut mirror = None;
        if let Some(id) = &point.reflected_id {
            let settings = reflect::settings(kind, &instance.settings);
            let instance =
                Instance { kind, digits, data: self.designs.get(&settings, true), settings };
            let names: Vec<_> =
                proof.values.iter().map(|(name, _)| reflect::name(kind, name)).collect();
            let own = instance.problem().map_err(placed)?.prove(&names, digits);
            let own = own.map_err(|error| Error::at(file, line, id, &error))?;
            for cause in reflect::contradictions(kind, digits, &proof, &own) {
                contradict(template.line, cause);
            }
            mirror = Some((&**id, instance, own, true));
        }

        for (id, instance, proof, reflected) in
            std::iter::once((id, instance, proof, false)).chain(mirror)
        {
            if self.selects(selection, point, id) {
                let mut case = instance.record(id, proof).map_err(placed)?;
                (case.note, case.tags) = (template.note.clone(), template.tags.clone());
                if reflected && instance.data.is_some() {
                    case.given.push("reflected", Field::Flag(true));
                }
                let mut text =
                    String::with_capacity(400 + case.values.len() * (32 + case.digits as usize));
                golden::write_case(&mut text, &case);
                computed.cases.push((id, text));
            }
        }
        Ok(computed)
    }

    /// The lines of the golden before its first case.
    pub(super) fn header(&self) -> String {
        let mut text = String::new();
        golden::write_header(&mut text, &self.name, self.spec.title.as_deref());
        text
    }
}
