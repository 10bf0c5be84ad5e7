//! The names of one case's values: its kind's quantities, with the indices that the case gives them.

use indexmap::IndexSet;

use super::Error;
use crate::catalogue::{self, EVERY_INDEX, Family, Index, Kind, Listed, Quantity};

/// A quantity, and the place of its index among the labels.
pub(super) type Asked<Q> = (Q, usize);

/// When a value is written as 0 without being so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Negligible {
    Never,
    /// Below `10^-(digits + NEGLIGIBLE_DIGITS)`, as it may be an exact zero that no precision settles.
    Small,
    /// Below `10^-(digits + VANISHING_DIGITS)`, as it may be too small to be written.
    Vanishing,
}

/// The names of a case's values.
#[derive(Clone, Debug)]
pub struct Names {
    kind: Kind,
    family: Family,
    labels: Vec<(Index, IndexSet<String>)>,
    /// The places in the catalogue of the quantities that this case's method lacks.
    lacking: Vec<usize>,
}

impl Names {
    /// With no indices yet.
    pub(super) fn of(kind: Kind, family: Family) -> Self {
        Self { kind, family, labels: Vec::new(), lacking: Vec::new() }
    }

    /// Sets the labels of one sort of index, which must be distinct.
    pub(super) fn with(
        mut self,
        index: Index,
        labels: impl IntoIterator<Item = impl ToString>,
    ) -> Self {
        self.labels.retain(|(other, _)| *other != index);
        self.labels.push((index, labels.into_iter().map(|label| label.to_string()).collect()));
        self
    }

    /// Leaves out the quantities for which `lacks` holds.
    pub(super) fn without<Q: Listed>(self, lacks: impl Fn(Q) -> bool) -> Self {
        Self { lacking: (0..Q::ALL.len()).filter(|&place| lacks(Q::ALL[place])).collect(), ..self }
    }

    fn quantities(&self) -> impl Iterator<Item = (usize, &'static Quantity)> {
        self.kind.quantities().iter().enumerate().filter(|(place, _)| !self.lacking.contains(place))
    }

    fn labels(&self, index: Index) -> Option<&IndexSet<String>> {
        self.labels.iter().find(|(own, _)| *own == index).map(|(_, labels)| labels)
    }

    /// The quantity's place in the catalogue, and that of the index among its labels.
    fn find(&self, name: &str) -> Option<(usize, usize)> {
        let (stem, label) = catalogue::split(name);
        let (place, quantity) = self.quantities().find(|(_, quantity)| quantity.is(stem, label))?;
        let index = label.map_or(Some(0), |label| self.labels(quantity.index)?.get_index_of(label));
        Some((place, index?))
    }

    /// Reads each name, and refuses the first that is unknown.
    pub(super) fn parse<Q: Listed>(&self, names: &[&str]) -> Result<Vec<Asked<Q>>, Error> {
        let parse = |&name: &&str| {
            let (place, index) = self.find(name).ok_or_else(|| self.unknown(name))?;
            Ok((Q::ALL[place], index))
        };
        names.iter().map(parse).collect()
    }

    fn unknown(&self, name: &str) -> Error {
        let known = self.quantities().map(|(_, quantity)| quantity);
        let hint = match (catalogue::hint(name, known), self.kind.quantity(name)) {
            (Some(hint), _) => format!("; {hint}"),
            (None, Some(quantity)) => quantity
                .index
                .source()
                .map_or(String::new(), |source| format!("; its index is {source}")),
            (None, None) => String::new(),
        };
        Error::Invalid(format!("this case has no quantity `{name}`{hint}"))
    }

    /// The names of these quantities. Neighbours in the catalogue that share an index are listed
    /// together for each label. Leaving a quantity out makes no new neighbours.
    fn list(&self, wanted: impl Fn(&Quantity) -> bool) -> Vec<String> {
        let catalogue: Vec<_> = self.kind.quantities().iter().enumerate().collect();
        let mut names = Vec::new();
        for run in catalogue.chunk_by(|(_, a), (_, b)| a.index == b.index) {
            let index = run[0].1.index;
            let kept = run
                .iter()
                .filter(|(place, quantity)| !self.lacking.contains(place) && wanted(quantity));
            if index == Index::None {
                names.extend(kept.clone().map(|(_, quantity)| quantity.stem.to_owned()));
            }
            for label in self.labels(index).into_iter().flatten() {
                names.extend(kept.clone().map(|(_, quantity)| quantity.name(label)));
            }
        }
        names
    }

    /// What a case with no `quantities` has.
    pub(super) fn defaults(&self) -> Vec<String> {
        self.list(|quantity| quantity.is_default)
    }

    /// Replaces each name such as `density[*]` by all that it stands for, with none twice.
    pub(super) fn expand(&self, written: &[String]) -> Result<Vec<String>, Error> {
        let mut names = IndexSet::new();
        for name in written {
            let (stem, label) = catalogue::split(name);
            // A group may have the label `*`.
            if label != Some(EVERY_INDEX) || self.find(name).is_some() {
                names.insert(name.clone());
                continue;
            }
            match self.list(|quantity| quantity.is(stem, label)) {
                all if all.is_empty() => return Err(self.unknown(name)),
                all => names.extend(all),
            }
        }
        Ok(names.into_iter().collect())
    }

    pub(super) fn negligible(&self, name: &str) -> Negligible {
        if self.kind.quantity(name).is_some_and(|quantity| quantity.may_be_negligible) {
            Negligible::Small
        } else if self.family.has_vanishing_tail() && !self.kind.is_searched() {
            Negligible::Vanishing
        } else {
            Negligible::Never
        }
    }
}
