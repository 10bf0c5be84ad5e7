//! Colours and dashes that tell curves apart.

use plotters::style::RGBColor;

use crate::glmm::Error;

pub(super) const BLUE: RGBColor = RGBColor(0, 114, 178);
pub(super) const VERMILION: RGBColor = RGBColor(213, 94, 0);
pub(super) const GREEN: RGBColor = RGBColor(0, 158, 115);
pub(super) const GREY: RGBColor = RGBColor(120, 120, 120);
pub(super) const INK: RGBColor = RGBColor(26, 26, 26);

/// Okabe and Ito's colours, with blue, which the colour-blind can tell apart.
const COLOURS: [RGBColor; 6] =
    [VERMILION, GREEN, RGBColor(204, 121, 167), RGBColor(230, 159, 0), RGBColor(86, 180, 233), INK];
const DASHES: [(i32, i32); COLOURS.len()] = [(9, 5), (3, 3), (16, 4), (6, 8), (2, 7), (12, 9)];

/// A colour, and the lengths of a dash and a gap.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Pen(pub RGBColor, pub Option<(i32, i32)>);

impl Pen {
    /// A pen for each of `count` curves, no two alike. Only the first is solid, and only it is blue,
    /// so that no curve hides another. Each round of the other colours moves the dashes on by one.
    pub(super) fn distinct(count: usize) -> Result<Vec<Self>, Error> {
        let (round, most) = (COLOURS.len(), 1 + COLOURS.len() * DASHES.len());
        if count > most {
            return Err(Error::Invalid(format!(
                "{count} curves are past a picture's limit of {most}"
            )));
        }
        let dashed = |i: usize| Pen(COLOURS[i % round], Some(DASHES[(i + i / round) % round]));
        Ok(std::iter::once(Pen(BLUE, None)).chain((0..).map(dashed)).take(count).collect())
    }
}

#[test]
fn no_two_curves_share_a_pen() {
    let pens: std::collections::HashSet<_> = Pen::distinct(37).unwrap().into_iter().collect();
    assert_eq!(pens.len(), 37);
    assert!(Pen::distinct(38).is_err());
}
