//! From a system to its estimate: the search once, then a proof at each precision that is asked for.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::certify::{Approximation, Root};
use super::selection::{Selected, select};
use super::{Estimate, Start, System};
use crate::glmm::{Error, Fact, Proof};

/// Up to here a few steps from the search's doubles reach the root; beyond, bits are doubled in stages.
const DIRECT_BITS: u32 = 200;

/// A system, with the work that one precision hands on to the next.
pub(crate) struct Estimator {
    /// An error if the design admits no estimate by any method.
    system: Result<System, Error>,
    start: Option<Start>,
    selected: OnceLock<Result<Selected, Error>>,
    /// The first root that was proved. Every later one is proved to be the same.
    first: OnceLock<Arc<Root>>,
    /// The most precise root so far, and its bits.
    finest: Mutex<Option<(u32, Arc<Root>)>>,
}

impl Estimator {
    pub fn new(system: Result<System, Error>) -> Self {
        let (start, selected, first, finest) = Default::default();
        Self { system, start, selected, first, finest }
    }

    /// The same system, with the search begun afresh from `start`.
    pub fn starting_at(self, start: Start) -> Self {
        Self { start: Some(start), ..Self::new(self.system) }
    }

    fn system(&self) -> Result<&System, Error> {
        self.system.as_ref().map_err(Error::clone)
    }

    /// The search runs outside the lock: it is parallel, and a waiting thread may take up another
    /// question about the same estimator.
    fn selected(&self) -> Result<&Selected, Error> {
        let system = self.system()?;
        let selected = self.selected.get().unwrap_or_else(|| {
            let found = select(system, self.start.as_ref());
            self.selected.get_or_init(|| found)
        });
        selected.as_ref().map_err(Error::clone)
    }

    /// Each precision proves a box of its own, so a root counts only if it lies in the box in which
    /// the first is the only one. All values, at any digits, then belong to one root.
    fn root(&self, bits: u32) -> Result<Option<Arc<Root>>, Error> {
        let system = self.system()?;
        // What will not fit in memory is refused before the search.
        system.precision(bits)?;
        let finest = || self.finest.lock().unwrap_or_else(PoisonError::into_inner);
        let known = finest().clone();
        let coarser = match known {
            Some((known_bits, root)) if known_bits >= bits => return Ok(Some(root)),
            Some((known_bits, root)) if 3 * known_bits >= bits => Some(root),
            _ if bits > DIRECT_BITS => self.root(bits / 2 + 16)?,
            _ => None,
        };
        let start = match coarser {
            Some(root) => Approximation::from_root(&root),
            None => Approximation::from_search(&self.selected()?.root),
        };
        let root = system
            .with_sample(bits, |sample, precision| {
                start.certify(system.equations(), sample, precision, bits)
            })??
            .map(Arc::new)
            .filter(|root| self.first.get_or_init(|| Arc::clone(root)).is_same_as(root));
        if let Some(root) = &root {
            *finest() = Some((bits, Arc::clone(root)));
        }
        Ok(root)
    }

    /// The estimate, for values of `bits` bits; `None` where more bits may help.
    pub fn estimate(&self, bits: u32) -> Result<Option<Estimate<'_>>, Error> {
        let system = self.system()?;
        let bits = bits + system.guard_bits();
        self.root(bits)?.map_or(Ok(None), |root| Estimate::at(system, root, bits))
    }

    /// Adds the fact `status`, and the remarks of the search.
    pub fn annotate(&self, proof: &mut Proof) -> Result<(), Error> {
        // Once any value is proved, this only looks up its root.
        let estimate =
            self.estimate(0)?.ok_or_else(|| Error::NoProof("no proof of the status".into()))?;
        let status = if estimate.is_on_boundary() { "boundary" } else { "interior" };
        proof.facts.push(("status", Fact::Text(status.into())));
        proof.remarks.extend_from_slice(&self.selected()?.remarks);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::Family;
    use crate::glmm::estimation::{Footprint, Pooled};
    use crate::glmm::{Design, Method, Observation};

    /// Sixty matched pairs, on which the rule of five points has a maximum near 4 and another near 14.
    fn starting_at(tau: i32) -> Estimator {
        let outcomes = [([0, 0], 40), ([0, 1], 6), ([1, 0], 2), ([1, 1], 12)];
        let pairs = outcomes.into_iter().flat_map(|(pair, count)| vec![pair; count]);
        let rows = pairs.enumerate().flat_map(|(group, pair)| {
            [0, 1].map(|x| Observation {
                group,
                successes: pair[x as usize],
                trials: 1,
                offset: 0.into(),
                covariates: vec![1.into(), i32::into(x)],
            })
        });
        let names = |count| (0..count).map(|name: u32| name.to_string()).collect();
        let (covariates, pooled) =
            Pooled::of(&Design::new(names(2), names(60), rows.collect()).unwrap());
        let system = System {
            family: Family::BinomialLogit,
            method: Method::Agq(5),
            covariates,
            groups: Box::new(move |precision| pooled.groups(precision)),
            most_trials: 2,
            footprint: Footprint::default(),
        };
        Estimator::new(Ok(system)).starting_at(Start { tau: tau.into(), beta: None })
    }

    #[test]
    fn a_root_counts_only_if_it_is_the_first_one() {
        let first = starting_at(3).root(60).unwrap().unwrap();
        for (start, is_same) in [(4, true), (15, false)] {
            let estimator = starting_at(start);
            estimator.first.set(Arc::clone(&first)).unwrap();
            assert_eq!(estimator.root(150).unwrap().is_some(), is_same);
        }
    }
}
