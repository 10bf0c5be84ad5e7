//! The columns of the fixed effects, coded and named as by R's `model.matrix` with treatment contrasts.

use super::budget::{Budget, VALUE};
use super::coded::{BadRow, Coded};
use super::formula::{Term, Terms};
use super::operand::Operand;
use super::variable::Variable;
use crate::numeric::Exact;

/// A variable within a term.
struct Part<'a> {
    name: String,
    variable: &'a Variable,
    /// The first level that has a column: 1 if level 0 is the reference.
    first_level: usize,
}

impl Part<'_> {
    fn width(&self) -> usize {
        match self.variable {
            Variable::Numeric(columns) => columns.len(),
            Variable::Factor(factor) => factor.labels.len() - self.first_level,
        }
    }

    fn names(&self) -> Vec<String> {
        match self.variable {
            Variable::Numeric(columns) if columns.len() == 1 => vec![self.name.clone()],
            Variable::Numeric(columns) => {
                (1..=columns.len()).map(|degree| format!("{}{degree}", self.name)).collect()
            }
            Variable::Factor(factor) => factor.labels[self.first_level..]
                .iter()
                .map(|label| format!("{}{label}", self.name))
                .collect(),
        }
    }
}

/// The columns of one term. Each is a *product*, of one column of each numeric variable, within a
/// *cell*, of one level of each factor.
pub struct Block<'a>(Vec<Part<'a>>);

/// Decides how each factor is coded in each term.
///
/// A factor leaves out its first level when the term without it is empty or lies within an earlier term.
/// With no intercept, the first factor to do so keeps all its levels after all.
pub fn blocks<'a>(terms: &Terms, variables: &'a [Variable]) -> Vec<Block<'a>> {
    let mut spans_constant = terms.intercept;
    let mut block = |term: &Term, earlier: &[Term]| {
        let parts = term.iter().map(|&index| {
            let rest = term - &Term::from([index]);
            let mut has_reference =
                rest.is_empty() || earlier.iter().any(|other| rest.is_subset(other));
            if !spans_constant && matches!(variables[index], Variable::Factor(_)) {
                (has_reference, spans_constant) = (false, true);
            }
            Part {
                name: terms.variables[index].to_string(),
                variable: &variables[index],
                first_level: usize::from(has_reference),
            }
        });
        Block(parts.collect())
    };
    let intercept = terms.intercept.then(|| Block(Vec::new()));
    intercept
        .into_iter()
        .chain(terms.fixed.iter().enumerate().map(|(at, term)| block(term, &terms.fixed[..at])))
        .collect()
}

impl Block<'_> {
    pub fn width(&self) -> usize {
        self.0.iter().map(Part::width).fold(1, usize::saturating_mul)
    }

    /// The term, as in `dose:site`.
    pub fn term(&self) -> String {
        self.0.iter().map(|part| part.name.as_str()).collect::<Vec<_>>().join(":")
    }

    /// The names of the columns. The levels of the first factor change fastest.
    pub fn names(&self) -> Vec<String> {
        let crossed = |earlier: Vec<String>, names: Vec<String>| {
            names
                .iter()
                .flat_map(|name| earlier.iter().map(move |start| format!("{start}:{name}")))
                .collect()
        };
        self.0.iter().map(Part::names).reduce(crossed).unwrap_or_else(|| vec!["(Intercept)".into()])
    }

    /// The product and the cell of each column. All three count with the first variable fastest.
    pub fn layout(&self) -> Vec<(usize, usize)> {
        let (mut layout, mut products, mut cells) = (vec![(0, 0)], 1, 1);
        for part in &self.0 {
            let is_factor = matches!(part.variable, Variable::Factor(_));
            let (across, down) = if is_factor { (0, cells) } else { (products, 0) };
            let moved = |k| layout.iter().map(move |(p, cell)| (p + k * across, cell + k * down));
            layout = (0..part.width()).flat_map(moved).collect();
            *(if is_factor { &mut cells } else { &mut products }) *= part.width();
        }
        layout
    }

    /// The cell of `row`, unless it has a reference level.
    pub fn cell_of(&self, row: usize) -> Option<usize> {
        self.0.iter().rev().try_fold(0, |cell, part| match part.variable {
            Variable::Numeric(_) => Some(cell),
            Variable::Factor(factor) => {
                Some(cell * part.width() + factor.levels.get(row).checked_sub(part.first_level)?)
            }
        })
    }

    /// The operands of each product.
    fn products(&self) -> Vec<Vec<&Coded<Operand>>> {
        self.0.iter().fold(vec![Vec::new()], |earlier, part| match part.variable {
            Variable::Numeric(columns) => (columns.iter())
                .flat_map(|column| earlier.iter().map(move |start| [start, &[column][..]].concat()))
                .collect(),
            Variable::Factor(_) => earlier,
        })
    }

    /// A lower bound on the bytes that [`entries`](Self::entries) will spend.
    pub fn least_bytes(&self) -> usize {
        let new = self.products().into_iter().filter(|operands| operands.len() > 1);
        let distinct = new.filter_map(|operands| operands.iter().map(|x| x.values().len()).max());
        distinct.sum::<usize>() * VALUE
    }

    /// Each product's value in each row.
    pub fn entries(&self, rows: usize, budget: &Budget) -> Result<Vec<Coded<Exact>>, BadRow> {
        self.products().iter().map(|operands| combine(operands, "*", rows, budget)).collect()
    }
}

/// The sum or the product of `operands` in each row, as entries of a design.
pub fn combine(
    operands: &[&Coded<Operand>],
    operator: &str,
    rows: usize,
    budget: &Budget,
) -> Result<Coded<Exact>, BadRow> {
    let Some((&first, rest)) = operands.split_first() else {
        return Ok(Coded::repeat(Exact::from(u64::from(operator == "*")), rows));
    };
    let result = budget.briefly(|| {
        rest.iter().try_fold(first.clone(), |so_far, next| {
            budget.compute(&so_far.zip(next), |(a, b)| a.apply(operator, b))
        })
    })?;
    result.try_into_map(|number| {
        let entry = number.entry();
        let is_paid_for =
            rest.is_empty() && std::ptr::eq(entry.rational(), number.value.rational());
        if is_paid_for { Ok(entry) } else { budget.hold(&entry).map(|()| entry) }
    })
}
