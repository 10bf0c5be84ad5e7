//! Correct digits by quantity, gathered without keeping the values.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Serialize, Serializer};

use crate::catalogue::pattern;
use crate::check::{Compared, Judged, Status};
use crate::golden::Family;

/// How often each number of digits was seen, in hundredths of a digit.
#[derive(Default)]
pub(super) struct Histogram(BTreeMap<u32, usize>);

impl Histogram {
    fn add(&mut self, digits: f64) {
        *self.0.entry((digits * 100.0) as u32).or_default() += 1;
    }

    pub fn median(&self) -> Option<f64> {
        let nth = |index: usize| {
            let mut seen = 0;
            let (hundredths, _) = self.0.iter().find(|(_, count)| {
                seen += **count;
                seen > index
            })?;
            Some(f64::from(*hundredths))
        };
        let total: usize = self.0.values().sum();
        Some((nth(total / 2)? + nth((total - 1) / 2)?) / 200.0)
    }
}

/// As its median.
impl Serialize for Histogram {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.median().serialize(serializer)
    }
}

/// The accuracy of one quantity of one family, in one suite or in all.
#[derive(Default, Serialize)]
pub(super) struct Accuracy<'a> {
    pub suite: &'a str,
    pub family: &'static str,
    pub quantity: String,
    pub compared: usize,
    pub wrong: usize,
    #[serde(rename = "median")]
    pub digits: Histogram,
    pub worst: f64,
    pub worst_case: &'a str,
    /// The digits that the method itself gets right.
    pub method: Histogram,
    #[serde(skip)]
    badness: Option<(bool, bool, f64)>,
}

/// A row for each suite, family and quantity, in the order of the goldens.
#[derive(Default)]
pub(super) struct Accuracies<'a>(IndexMap<(&'a str, Family, String), Accuracy<'a>>);

impl<'a> Accuracies<'a> {
    pub fn add(&mut self, suite: &'a str, case: &Judged<'a>, value: &Compared) {
        let row = self.0.entry((suite, case.entry.case.family(), pattern(&value.quantity).into()));
        let row = row.or_insert_with_key(|(_, family, quantity)| Accuracy {
            suite,
            family: family.name(),
            quantity: quantity.clone(),
            ..Accuracy::default()
        });
        row.compared += 1;
        row.wrong += usize::from(value.status == Status::Wrong);
        row.digits.add(value.digits);
        if let Some(digits) = value.method_digits {
            row.method.add(digits);
        }
        if Some(value.badness()) > row.badness {
            (row.badness, row.worst, row.worst_case) =
                (Some(value.badness()), value.digits, case.entry.name);
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &Accuracy<'a>> {
        self.0.values()
    }

    /// Family by family, and within each the worst first.
    pub fn worst_first(&self) -> Vec<&Accuracy<'a>> {
        let mut rows: Vec<_> = self.0.iter().map(|((_, family, _), row)| (family, row)).collect();
        rows.sort_by(|(one, a), (other, b)| {
            one.cmp(other)
                .then(b.badness.partial_cmp(&a.badness).unwrap_or(std::cmp::Ordering::Equal))
        });
        rows.into_iter().map(|(_, row)| row).collect()
    }
}
