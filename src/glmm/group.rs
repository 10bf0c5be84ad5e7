//! The kind `group`: the conditional distribution of one group's random intercept.

use rug::Rational;

use super::family::{ExactKernel, Formulas, GivenRow, Scale, with_formulas};
use super::input::{check_agq, check_distinct};
use super::names::{Asked, Names};
use super::summaries::{self, GivenGroup};
use super::{Error, Fact, Predictor, Problem, Proof, Row, Spread};
use crate::catalogue::limits::{MAX_PREDICTOR_AT, MAX_ROWS};
use crate::catalogue::{Family, Index, Kind, OfGroup};
use crate::numeric::{Digits, Enclosure, Exact};

/// Rows that share a random intercept, and its prior.
///
/// ```
/// use glmm_oracle::{Group, Problem};
///
/// let group = Group::binomial(1, 1, "-2", "2")?;
/// assert_eq!(group.nearest_f64("mean")?, 2.0);
/// # Ok::<(), glmm_oracle::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Group {
    family: Family,
    given: GivenGroup,
    names: Names,
}

impl Group {
    /// A group of one or more rows, with the logit link.
    pub fn new(rows: Vec<Row>, spread: Spread) -> Result<Self, Error> {
        Self::of_family(Family::default(), rows, spread)
    }

    /// The same in any family.
    pub fn of_family(family: Family, rows: Vec<Row>, spread: Spread) -> Result<Self, Error> {
        if !(1..=MAX_ROWS).contains(&rows.len()) {
            return Err(Error::Invalid(format!(
                "a group has 1 to {MAX_ROWS} rows, not {}",
                rows.len()
            )));
        }
        let mut rows: Vec<GivenRow> =
            rows.into_iter().map(|row| row.in_family(family)).collect::<Result<_, _>>()?;
        let counts = rows.iter().map(|row| (row.successes, row.trials)).collect();
        rows.sort_unstable_by(|a, b| a.predictor.cmp(&b.predictor));
        rows.dedup_by(|row, kept| {
            let same = row.predictor == kept.predictor;
            if same {
                kept.successes += row.successes;
                kept.trials += row.trials;
            }
            same
        });
        let symmetry_point = if spread.is_zero() {
            Some(Rational::new())
        } else {
            let kernel = ExactKernel { rows: &rows, tau2: spread.variance() };
            with_formulas!(family, |family| family.symmetry_point(kernel))
        };
        let given =
            GivenGroup { counts, rows, spread, agq: Vec::new(), at: Vec::new(), symmetry_point };
        Ok(Self { family, given, names: Names::of(Kind::Group, family) })
    }

    /// A group of one row. Eta and tau are text, such as `"0.1"` or `"1/3"`, and are read exactly.
    pub fn binomial(successes: u64, trials: u64, eta: &str, tau: &str) -> Result<Self, Error> {
        let row = Row::new(successes, trials, Predictor::eta(eta.parse()?)?)?;
        Self::new(vec![row], Spread::tau(tau.parse()?)?)
    }

    /// Adds `log_likelihood_agq[k]`, and offers `log_likelihood_agq_fisher[k]`, for each `k`.
    pub fn with_agq(self, agq: Vec<u32>) -> Result<Self, Error> {
        check_agq(&agq)?;
        Ok(Self {
            names: self.names.with(Index::Points, &agq),
            given: GivenGroup { agq, ..self.given },
            ..self
        })
    }

    /// Adds the density, its logarithm and three derivatives at each point.
    pub fn with_at(self, at: Vec<Exact>) -> Result<Self, Error> {
        check_distinct("at", &at)?;
        for (b, row) in at.iter().flat_map(|b| self.given.rows.iter().map(move |row| (b, row))) {
            let too_far = match &row.predictor {
                Scale::Eta(eta) => {
                    Rational::from(eta.rational() + b.rational()).abs() > MAX_PREDICTOR_AT
                }
                Scale::Probability(p) => {
                    let eta = with_formulas!(self.family, |family| family.link(p.rational(), 64));
                    (eta.rough() + b.to_f64()).abs() > f64::from(MAX_PREDICTOR_AT)
                }
            };
            if too_far {
                return Err(Error::Invalid(format!(
                    "at = {b} is past the limit: |eta + at| <= {MAX_PREDICTOR_AT}"
                )));
            }
        }
        let names = self.names.with(Index::At, at.iter().map(Exact::label));
        Ok(Self { names, given: GivenGroup { at, ..self.given }, ..self })
    }

    pub(super) fn values(
        &self,
        asked: &[Asked<OfGroup>],
        bits: u32,
    ) -> Result<Vec<Option<Enclosure>>, Error> {
        with_formulas!(self.family, |family| summaries::enclose(family, &self.given, asked, bits))
    }
}

impl Problem for Group {
    fn names(&self) -> &Names {
        &self.names
    }

    fn enclose(&self, names: &[&str], bits: u32) -> Result<Vec<Option<Enclosure>>, Error> {
        self.values(&self.names.parse(names)?, bits)
    }

    fn annotate(&self, proof: &mut Proof, digits: Digits) -> Result<(), Error> {
        proof.facts.push(("symmetric", Fact::Flag(self.given.symmetry_point.is_some())));
        if let Some(centre) = &self.given.symmetry_point {
            let rounded = Exact::from(centre.clone()).round(digits);
            proof.facts.push(("symmetry_point", Fact::Text(rounded.to_string())));
        }
        let is_negligible = proof.negligible.iter().any(|name| name == "skewness");
        if let Some(skewness) = proof.get("skewness").filter(|_| !is_negligible) {
            let side = match (skewness.is_zero(), skewness.is_negative()) {
                (true, _) => "none",
                (_, true) => "left",
                _ => "right",
            };
            proof.facts.push(("skew", Fact::Text(side.into())));
        }
        Ok(())
    }
}
