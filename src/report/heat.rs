//! Correct digits over eta and tau.

use indexmap::IndexMap;
use serde::Serialize;

use super::summary::{badness, show_digits};
use crate::check::{Judged, Status, family};

/// The bands of |eta|, by their upper ends. The ordinary range ends at 4.
const ETA: [f64; 5] = [1.0, 4.0, 10.0, 30.0, 100.0];

const ETA_LABELS: [&str; 11] = [
    "below −100",
    "−100 to −30",
    "−30 to −10",
    "−10 to −4",
    "−4 to −1",
    "−1 to 1",
    "1 to 4",
    "4 to 10",
    "10 to 30",
    "30 to 100",
    "above 100",
];

/// The bands of tau, by their upper ends, from the top of the map down. The ordinary range is 0.25 to 3.
const TAU: [(f64, &str); 8] = [
    (f64::INFINITY, "above 30"),
    (30.0, "10 to 30"),
    (10.0, "3 to 10"),
    (3.0, "1 to 3"),
    (1.0, "0.25 to 1"),
    (0.25_f64.next_down(), "0.01 to 0.25"),
    (0.01_f64.next_down(), "below 0.01"),
    (0.0, "0"),
];

#[derive(Clone, Default, Serialize)]
struct Cell<'a> {
    #[serde(skip)]
    worst: Option<(bool, bool, u64)>,
    digits: String,
    /// The band of digits, from 0 to 4.
    shade: usize,
    case: &'a str,
    errors: usize,
}

/// The worst value in each band of eta and tau, for one quantity or for all.
#[derive(Serialize)]
pub(super) struct HeatMap<'a> {
    quantity: String,
    columns: [&'static str; 11],
    rows: Vec<(&'static str, Vec<Cell<'a>>)>,
}

impl HeatMap<'_> {
    fn new(quantity: &str) -> Self {
        let rows = TAU.map(|(_, label)| (label, vec![Cell::default(); ETA_LABELS.len()]));
        Self { quantity: quantity.to_owned(), columns: ETA_LABELS, rows: rows.into() }
    }
}

/// The row and column of a case. A group of several rows stands at its eta of largest magnitude.
fn position(case: &Judged) -> Option<(usize, usize)> {
    let input = &case.entry.case.input;
    let eta = input.numbers("eta")?.into_iter().max_by(|a, b| a.abs().total_cmp(&b.abs()))?;
    let tau = input.number("tau")?;
    let band = ETA.partition_point(|end| *end < eta.abs());
    Some((
        TAU.iter().rposition(|(end, _)| tau <= *end)?,
        if eta < 0.0 { ETA.len() - band } else { ETA.len() + band },
    ))
}

/// The map of all quantities, then one for each. There are none if no case has an eta and a tau.
pub(super) fn heat_maps<'a>(cases: &'a [Judged<'a>]) -> Vec<HeatMap<'a>> {
    const ALL: &str = "all quantities";
    let mut maps = IndexMap::new();
    for case in cases {
        let Some((row, column)) = position(case) else { continue };
        if case.status == Status::Errored {
            maps.entry(ALL.into()).or_insert_with(|| HeatMap::new(ALL)).rows[row].1[column]
                .errors += 1;
        }
        for value in &case.values {
            for quantity in [ALL.into(), family(value.quantity)] {
                let map =
                    maps.entry(quantity).or_insert_with_key(|quantity| HeatMap::new(quantity));
                let cell = &mut map.rows[row].1[column];
                if cell.worst.is_none_or(|worst| badness(value) < worst) {
                    let shade =
                        [4.0, 8.0, 12.0, 14.0].partition_point(|start| *start <= value.digits);
                    let shade = if value.all_digits { 4 } else { shade };
                    let (worst, digits) = (Some(badness(value)), show_digits(value.digits));
                    *cell =
                        Cell { worst, digits, shade, case: &case.entry.name, errors: cell.errors };
                }
            }
        }
    }
    maps.into_values().collect()
}
