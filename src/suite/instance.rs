//! One case: its question, and its record in a golden.

use indexmap::IndexMap;

use super::{Data, describe, question};
use crate::glmm::{Fact, Problem, Proof};
use crate::golden::{Case, Field, Fields, Kind, Number};
use crate::numeric::{Decimal, Digits};
use crate::spec::yaml::Fault;
use crate::spec::{Settings, Value};

/// The most that the points of one case, or of the cases computed together, may count for.
pub(super) const MAX_FOOTPRINT: usize = 50_000_000;
/// What holds a point's five values takes as much memory as this many further digits would.
const OVERHEAD_DIGITS: usize = 200;

/// One case, ready to be posed.
pub(crate) struct Instance<'a> {
    pub kind: Kind,
    pub settings: Settings,
    pub digits: Digits,
    pub data: Option<&'a Data>,
}

impl Instance<'_> {
    pub fn problem(&self) -> Result<Box<dyn Problem>, Fault> {
        self.footprint()?;
        question::problem(self.kind, &self.settings, self.data.map(|data| &data.design))
    }

    /// What its points take in memory: the sum over `at` of the digits asked for, the point's own length, and an overhead.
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

    /// The case as a golden holds it, with no note or tags.
    pub fn record(&self, id: &str, proof: Proof) -> Result<Case, Fault> {
        let given = describe::given(self.kind, &self.settings);
        let design = self.data.map(|data| &*data.file);
        let input = describe::input(self.kind, &self.settings, &given, self.digits, design)?;
        let mut facts = facts(proof.facts);
        if let Some(data) = self.data {
            facts.push("dropped_rows", Field::Count(data.dropped_rows as u64));
        }
        Ok(Case {
            id: id.to_owned(),
            kind: self.kind,
            digits: self.digits.get(),
            note: None,
            tags: Vec::new(),
            given,
            input,
            facts,
            values: values(proof.values),
            negligible: proof.negligible,
        })
    }
}

pub(super) fn values(values: Vec<(String, Decimal)>) -> IndexMap<String, Number> {
    values.into_iter().map(|(name, value)| (name, Number::of(&value))).collect()
}

pub(crate) fn facts(facts: Vec<(&'static str, Fact)>) -> Fields {
    let field = |fact| match fact {
        Fact::Flag(flag) => Field::Flag(flag),
        Fact::Text(text) => text.parse().map_or(Field::Text(text), Field::Number),
    };
    facts.into_iter().map(|(name, fact)| (name, field(fact))).collect()
}
