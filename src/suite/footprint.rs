//! How many cases fit in memory together.

use super::Suite;
use super::instance::MAX_FOOTPRINT;
use super::plan::Point;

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
