//! The verdict over eta and tau.

use std::collections::{BTreeMap, HashSet};

use indexmap::IndexMap;
use serde::Serialize;

use super::Scope;
use super::card::show_value;
use super::wording::shorten;
use crate::catalogue::pattern;
use crate::check::{Compared, Judged, Status, show_digits};
use crate::golden::{Case, Family, Kind};

const ALL: &str = "all quantities";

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

/// The bands of tau, by their upper ends. The ordinary range is 0.25 to 3.
const TAU: [(f64, &str); 8] = [
    (0.0, "0"),
    (0.01_f64.next_down(), "to 0.01"),
    (0.25_f64.next_down(), "to 0.25"),
    (1.0, "to 1"),
    (3.0, "to 3"),
    (10.0, "to 10"),
    (30.0, "to 30"),
    (f64::INFINITY, "over 30"),
];

/// Where a case is shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    /// Its bands of eta and of tau.
    Bands(usize, usize),
    /// It has no one eta and tau.
    Beside(Kind),
}

impl Place {
    /// A group of several rows stands at its eta of largest magnitude.
    fn of(case: &Case) -> Self {
        let bands = || {
            let eta = case
                .input
                .numbers("eta")?
                .into_iter()
                .max_by(|a, b| a.abs().total_cmp(&b.abs()))?;
            let tau = case.input.number("tau")?;
            let band = ETA.partition_point(|end| *end < eta.abs());
            let row = if eta < 0.0 { ETA.len() - band } else { ETA.len() + band };
            Some(Self::Bands(row, TAU.iter().position(|(end, _)| tau <= *end)?))
        };
        bands().unwrap_or(Self::Beside(case.kind))
    }
}

/// A cell's colour, from the least to the most urgent. It follows the verdict, so the tolerance and the baseline set it.
#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "lowercase")]
enum Shade {
    Pass,
    Accepted,
    Red,
}

/// The worst that happened in one place.
#[derive(Serialize)]
struct Cell<'a> {
    #[serde(skip)]
    badness: (Shade, Option<(bool, bool, f64)>),
    shade: Shade,
    /// Correct digits, or a word.
    label: String,
    case: &'a str,
    what: String,
}

#[derive(Default)]
pub(super) struct HeatMaps<'a>(IndexMap<(Family, String), BTreeMap<Place, Cell<'a>>>);

/// The map of one quantity or of all, laid out.
#[derive(Serialize)]
pub(super) struct HeatMap<'a> {
    /// With its family, if there are several.
    quantity: String,
    columns: [&'static str; 8],
    /// None, if no case has an eta and a tau.
    rows: Vec<(&'static str, Vec<Option<&'a Cell<'a>>>)>,
    beside: Vec<(Kind, &'a Cell<'a>)>,
}

impl<'a> HeatMaps<'a> {
    pub fn add(&mut self, judged: &Judged<'a>, scope: &Scope) {
        let (place, family) = (Place::of(&judged.entry.case), judged.entry.case.family());
        let worse: HashSet<_> =
            judged.changes.worse.iter().map(|change| &change.quantity).collect();
        let mut offer = |quantity: &str, shade, value: Option<&Compared>| {
            let (map, badness) = (
                self.0.entry((family, quantity.to_owned())).or_default(),
                (shade, value.map(Compared::badness)),
            );
            if map.get(&place).is_none_or(|cell| badness > cell.badness) {
                let (label, what) = match (value, judged.changes.worse.first()) {
                    (Some(value), _) => (show_digits(value.digits), show_value(value)),
                    (None, Some(change)) if judged.status != Status::Errored => {
                        ("lost".to_owned(), change.what.clone())
                    }
                    (None, _) => {
                        ("err".to_owned(), format!("errored: {}", shorten(&judged.message, 200)))
                    }
                };
                map.insert(place, Cell { badness, shade, label, case: judged.entry.name, what });
            }
        };
        if judged.changes.worse.iter().any(|change| change.is_lost_coverage()) {
            offer(ALL, Shade::Red, None);
        }
        if judged.status == Status::Errored {
            offer(ALL, if scope.is_red(judged) { Shade::Red } else { Shade::Accepted }, None);
        }
        for value in &judged.values {
            let shade = match (value.status, scope.has_baseline()) {
                _ if worse.contains(&value.quantity) => Shade::Red,
                (Status::Wrong, false) => Shade::Red,
                (Status::Wrong, true) => Shade::Accepted,
                _ => Shade::Pass,
            };
            offer(ALL, shade, Some(value));
            offer(&pattern(&value.quantity), shade, Some(value));
        }
    }

    /// The map of all quantities, then one for each. Several families have their own, after one of them all.
    pub fn laid_out(&self) -> Vec<HeatMap<'_>> {
        let mut maps: Vec<_> = self.0.iter().collect();
        maps.sort_by_key(|((family, _), _)| family);
        let wholes = maps.iter().filter(|((_, quantity), _)| quantity == ALL);
        let wholes: Vec<_> = wholes.map(|(_, cells)| *cells).collect();
        let is_mixed = wholes.len() > 1;
        let overview = is_mixed.then(|| HeatMap::of(format!("{ALL} in all families"), &wholes));
        let own = maps.into_iter().map(|((family, quantity), cells)| {
            let name = if is_mixed { format!("{quantity} in {family}") } else { quantity.clone() };
            HeatMap::of(name, &[cells])
        });
        overview.into_iter().chain(own).collect()
    }
}

impl<'a> HeatMap<'a> {
    /// The worst cell of these layers in each place.
    fn of(quantity: String, layers: &[&'a BTreeMap<Place, Cell<'a>>]) -> Self {
        let at = |place| {
            let cells = layers.iter().filter_map(|cells| cells.get(&place));
            cells.reduce(|worst, cell| if cell.badness > worst.badness { cell } else { worst })
        };
        let has_bands = layers
            .iter()
            .flat_map(|cells| cells.keys())
            .any(|place| matches!(place, Place::Bands(..)));
        let row = |eta| (0..TAU.len()).map(|tau| at(Place::Bands(eta, tau))).collect();
        let rows = (0..ETA_LABELS.len())
            .rev()
            .filter(|_| has_bands)
            .map(|eta| (ETA_LABELS[eta], row(eta)));
        let beside =
            Kind::ALL.into_iter().filter_map(|kind| Some((kind, at(Place::Beside(kind))?)));
        Self {
            quantity,
            columns: TAU.map(|(_, label)| label),
            rows: rows.collect(),
            beside: beside.collect(),
        }
    }
}
