//! Panels of lines under one title and one legend.

use std::error::Error;
use std::ops::Range;

use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::series::DashedLineSeries;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::pen::{GREY, INK, Pen};
use super::rounded;
use crate::report::wording::shorten;

/// Plotters rounds to whole pixels, so the figure is drawn this many times too large and shown smaller.
const ZOOM: i32 = 8;
const WIDTH: i32 = 900;
const PANEL_HEIGHT: i32 = 380;
const LEFT: i32 = 24;
const NOTE_HEIGHT: i32 = 19;
/// The characters in a line of a note.
const NOTE_WIDTH: usize = 120;
const Y_TICKS: usize = 9;
const SOFT_INK: RGBColor = RGBColor(85, 85, 85);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Point = (f64, f64);

/// A curve. It breaks at a point that is NaN, and a point between two breaks is a dot.
pub(super) struct Line {
    /// Its entry in the legend; empty for none.
    pub label: String,
    pub pen: Pen,
    pub shape: Shape,
    pub points: Vec<Point>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Curve,
    Filled,
    Thin,
}

impl Line {
    pub(super) fn new(
        label: impl Into<String>,
        pen: Pen,
        shape: Shape,
        points: impl IntoIterator<Item = Point>,
    ) -> Self {
        Self { label: label.into(), pen, shape, points: points.into_iter().collect() }
    }

    fn style(&self) -> ShapeStyle {
        self.pen.0.stroke_width(if self.shape == Shape::Thin { ZOOM * 5 / 4 } else { ZOOM * 9 / 4 } as u32)
    }
}

pub(super) struct Panel {
    pub x_label: &'static str,
    pub y_label: String,
    pub x: Range<f64>,
    pub y: Range<f64>,
    pub lines: Vec<Line>,
}

/// A picture. The legend is that of its first panel.
pub struct Figure {
    pub(super) title: &'static str,
    pub(super) subtitle: String,
    pub(super) panels: Vec<Panel>,
    /// What is missing from the picture, and why. They stand at its foot.
    pub remarks: Vec<String>,
}

/// The range of the finite values, with a margin.
pub(super) fn span(values: impl IntoIterator<Item = f64>) -> Range<f64> {
    let finite = values.into_iter().filter(|value| value.is_finite());
    let (low, high) =
        finite.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
    let margin = if high > low { (high - low) * 0.05 } else { 0.1 };
    low - margin..high + margin
}

/// A font of this many pixels. Plotters' sizes are 1.24 times the SVG's.
fn font(pixels: i32) -> TextStyle<'static> {
    ("sans-serif", f64::from(pixels * ZOOM) * 1.24).into_font().color(&INK)
}

impl Figure {
    /// Draws the figure.
    pub fn to_svg(&self) -> Result<String, Box<dyn Error>> {
        let (legend, header) = self.legend();
        let notes: Vec<_> =
            self.remarks.iter().flat_map(|remark| textwrap::wrap(remark, NOTE_WIDTH)).collect();
        let foot = header + PANEL_HEIGHT;
        let height =
            foot + if notes.is_empty() { 0 } else { NOTE_HEIGHT * notes.len() as i32 + 12 };
        let size = |zoom: i32| format!(r#"width="{}" height="{}""#, WIDTH * zoom, height * zoom);
        let mut svg = String::new();
        {
            let pixels = ((WIDTH * ZOOM) as u32, (height * ZOOM) as u32);
            let root = SVGBackend::with_string(&mut svg, pixels).into_drawing_area();
            root.fill(&WHITE)?;
            let at = |x: i32, y: i32| (x * ZOOM, y * ZOOM);
            let write = |text: &str, style: TextStyle, (x, y)| {
                root.draw_text(text, &style.pos(Pos::new(HPos::Left, VPos::Center)), at(x, y))
            };
            write(self.title, font(19), (LEFT, 26))?;
            write(&shorten(&self.subtitle, 110), font(14).color(&SOFT_INK), (LEFT, 51))?;
            for (line, x, y) in legend {
                let (dash, gap) = line.pen.1.unwrap_or((30, 0));
                for start in (x..x + 30).step_by((dash + gap) as usize) {
                    root.draw(&PathElement::new(
                        [at(start, y), at((start + dash).min(x + 30), y)],
                        line.style(),
                    ))?;
                }
                write(&line.label, font(14), (x + 36, y))?;
            }
            for (note, row) in notes.iter().zip(0..) {
                write(note, font(13).color(&SOFT_INK), (LEFT, foot + 8 + NOTE_HEIGHT * row))?;
            }
            let above_notes = root.split_vertically(foot * ZOOM).0;
            let areas =
                above_notes.split_vertically(header * ZOOM).1.split_evenly((1, self.panels.len()));
            for (panel, area) in self.panels.iter().zip(&areas) {
                panel.draw(area, if self.panels.len() > 1 { 7 } else { 11 })?;
            }
            root.present()?;
        }
        Ok(svg.replacen(&size(ZOOM), &size(1), 1))
    }

    /// Where each entry goes, and the height that all above the panels takes.
    fn legend(&self) -> (Vec<(&Line, i32, i32)>, i32) {
        let (mut x, mut y) = (LEFT, 80);
        let lines = self
            .panels
            .iter()
            .take(1)
            .flat_map(|panel| &panel.lines)
            .filter(|line| !line.label.is_empty());
        let entries = lines.map(|line| {
            let width = 52 + 8 * line.label.chars().count() as i32;
            if x + width > WIDTH {
                (x, y) = (LEFT, y + 22);
            }
            x += width;
            (line, x - width, y)
        });
        (entries.collect(), y + 12)
    }
}

/// The power of ten that keeps an axis's numbers short, and the label that says so.
fn unit(range: &Range<f64>, label: &str) -> (f64, String) {
    let size = range.start.abs().max(range.end.abs());
    if (1e-2..1e5).contains(&size) {
        return (1.0, label.to_owned());
    }
    let power = size.log10().floor() as i32;
    (10_f64.powi(power), format!("{label}, in units of 1e{power}"))
}

impl Panel {
    fn draw(&self, area: &Area, ticks: usize) -> Result<(), Box<dyn Error>> {
        let ((x_unit, x_label), (y_unit, y_label)) =
            (unit(&self.x, self.x_label), unit(&self.y, &self.y_label));
        let (x, y) = (
            self.x.start / x_unit..self.x.end / x_unit,
            self.y.start / y_unit..self.y.end / y_unit,
        );
        let tick = |range: &Range<f64>, value: f64| {
            rounded(if value.abs() < (range.end - range.start) * 1e-9 { 0.0 } else { value }, 11)
        };
        // The title stands at the outer edge of this width, and a digit is at most 9 pixels wide.
        let y_ticks = RangedCoordf64::from(y.clone()).key_points(Y_TICKS);
        let longest = y_ticks.iter().map(|&value| tick(&y, value).len()).max().unwrap_or(0);
        let y_width = (28 + 9 * longest as i32).max(64);
        let mut chart = ChartBuilder::on(area)
            .margin(10 * ZOOM)
            .margin_right(22 * ZOOM)
            .x_label_area_size(46 * ZOOM)
            .y_label_area_size(y_width * ZOOM)
            .build_cartesian_2d(x.clone(), y.clone())?;
        // Far from zero, the numbers are long and fewer fit.
        let crowded = x.start.abs() > 100.0 * (x.end - x.start);
        (chart.configure_mesh().x_desc(x_label).y_desc(y_label))
            .x_labels(if crowded { 5 } else { ticks })
            .y_labels(Y_TICKS)
            .max_light_lines(0)
            .bold_line_style(RGBColor(232, 232, 232).stroke_width(ZOOM as u32))
            .axis_style(GREY.stroke_width(ZOOM as u32))
            .set_all_tick_mark_size(4 * ZOOM)
            .label_style(font(13))
            .axis_desc_style(font(14))
            .x_label_formatter(&|value| tick(&x, *value))
            .y_label_formatter(&|value| tick(&y, *value))
            .draw()?;
        for line in &self.lines {
            let points: Vec<_> =
                line.points.iter().map(|(x, y)| (x / x_unit, y / y_unit)).collect();
            let dot = |point| Circle::new(point, 3 * ZOOM, line.pen.0.filled());
            chart.draw_series(lone_points(&points).map(dot))?;
            for run in visible_runs(&points, &y) {
                if line.shape == Shape::Filled {
                    chart.draw_series(AreaSeries::new(run.clone(), 0.0, line.pen.0.mix(0.12)))?;
                }
                match line.pen.1 {
                    None => chart.draw_series(LineSeries::new(run, line.style()))?,
                    Some((dash, gap)) => chart.draw_series(DashedLineSeries::new(
                        run,
                        dash * ZOOM,
                        gap * ZOOM,
                        line.style(),
                    ))?,
                };
            }
        }
        Ok(())
    }
}

/// The points that have no neighbour for a line to join them to.
fn lone_points(points: &[Point]) -> impl Iterator<Item = Point> {
    points.split(|point| point.1.is_nan()).filter(|run| run.len() == 1).map(|run| run[0])
}

/// The stretches of a curve inside a range of y. Plotters would draw the rest along the frame.
fn visible_runs(points: &[Point], range: &Range<f64>) -> Vec<Vec<Point>> {
    let mut runs: Vec<Vec<Point>> = Vec::new();
    for &[from, to] in points.array_windows() {
        let hidden = from.1.max(to.1) < range.start || from.1.min(to.1) > range.end;
        if hidden || !(from.1 - to.1).is_finite() {
            continue;
        }
        let clip = |(x, y): Point| match y.clamp(range.start, range.end) {
            inside if inside == y => (x, y),
            edge => (from.0 + (to.0 - from.0) * (edge - from.1) / (to.1 - from.1), edge),
        };
        match runs.last_mut() {
            Some(run) if run.last() == Some(&from) => run.push(clip(to)),
            _ => runs.push(vec![clip(from), clip(to)]),
        }
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_is_cut_where_it_leaves_the_frame_or_has_a_gap() {
        let curve = [
            (0.0, 0.0),
            (1.0, 2.0),
            (2.0, 2.0),
            (3.0, 0.0),
            (4.0, f64::NAN),
            (5.0, 0.5),
            (6.0, 0.5),
        ];
        let runs = [[(0.0, 0.0), (0.5, 1.0)], [(2.5, 1.0), (3.0, 0.0)], [(5.0, 0.5), (6.0, 0.5)]];
        assert_eq!(visible_runs(&curve, &(0.0..1.0)), runs);
        assert_eq!(Vec::from_iter(lone_points(&curve[..6])), [(5.0, 0.5)]);
    }
}
