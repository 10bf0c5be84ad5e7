//! The limit on a group's points, whose values are all in memory at once.

use super::plan::Point;
use super::{Instance, Suite};
use crate::golden::yaml::Fault;
use crate::spec::Value;

/// The most that the points of one case, or of the cases computed together, may count for.
const MAX_FOOTPRINT: usize = 50_000_000;
/// What holds a point's five values takes as much memory as this many further digits would.
const OVERHEAD_DIGITS: usize = 200;

impl Instance<'_> {
    /// The sum over `at` of the digits asked for, the point's own length, and an overhead.
    pub(super) fn footprint(&self) -> Result<usize, Fault> {
        let (points, digits) = (self.settings.items("at"), self.digits.get() as usize);
        let within = |sum: usize| (sum <= MAX_FOOTPRINT).then_some(sum);
        let sum = within(points.len() * (digits + OVERHEAD_DIGITS)).and_then(|start| {
            let mut numbers = points.iter().filter_map(Value::number);
            numbers.try_fold(start, |sum, point| within(sum + point.label().len()))
        });
        sum.ok_or_else(|| {
            let cause = format!(
                "{} points of `at` with {digits} digits are past the limit: points * (digits + {OVERHEAD_DIGITS} + a point's length) <= {MAX_FOOTPRINT}; split them into several cases",
                points.len()
            );
            self.settings.fault("at", cause)
        })
    }
}

impl Suite {
    /// How many of the first points fit in memory together: at least one, as each is within the limit.
    pub(super) fn fitting(&self, points: &[Point]) -> usize {
        let footprint = |point| {
            self.template(point).settings.get("at")?;
            self.instance(point).and_then(|instance| instance.footprint()).ok()
        };
        let mut sum = 0;
        let fits = |point: &_| {
            sum += footprint(*point).unwrap_or(0);
            sum <= MAX_FOOTPRINT
        };
        points.iter().take_while(fits).count()
    }
}

#[test]
fn large_cases_are_not_computed_together() {
    let spec = "
format: 1
digits: 1000
cases:
- {id: small, working: {successes: 1}, grid: {eta: 1..3}}
- {id: large, group: {successes: 1, eta: 0, at: [0..3 by 1e-4]}, grid: {tau: 1..3}}";
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("s.yaml"), spec).unwrap();
    let suite = &Suite::read_all(&[folder.path()]).unwrap()[0];
    assert_eq!((suite.points.len(), suite.fitting(&suite.points)), (6, 4));
}
