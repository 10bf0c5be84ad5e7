//! Evaluating the expressions of a formula on the rows of a table.

use std::cmp::Ordering;
use std::collections::HashMap;

use indexmap::IndexMap;

use super::budget::Budget;
use super::coded::{BadRow, Coded};
use super::column::Column;
use super::formula::{Expr, Function, needed_columns};
use super::labels::collation_key;
use super::operand::Operand;
use super::summary::Summary;

/// What an expression comes to, in every row.
pub enum Value {
    Numbers(Coded<Operand>),
    Logicals(Coded<bool>),
    Texts(Coded<String>),
}

/// The columns that a formula uses. An expression is evaluated only on rows that are complete for it.
pub struct Frame<'a> {
    pub columns: IndexMap<&'a str, Column<'a>>,
    /// The line of the file that each row is on.
    pub lines: Vec<usize>,
    pub summaries: HashMap<Expr, Summary>,
    pub budget: &'a Budget,
}

impl Frame<'_> {
    pub fn rows(&self) -> usize {
        self.lines.len()
    }

    /// Whether each row has a value in every column that these expressions need.
    pub fn complete_rows<'e>(&self, exprs: impl IntoIterator<Item = &'e Expr>) -> Vec<bool> {
        let mut complete = vec![true; self.rows()];
        for name in needed_columns(exprs) {
            let missing = self.columns[name].missing();
            complete.iter_mut().zip(missing.rows()).for_each(|(has, missing)| *has &= !missing);
        }
        complete
    }

    /// A frame with only the columns that an expression needs.
    pub fn copy_for(&self, expr: &Expr) -> Result<Self, String> {
        let needed = needed_columns([expr]);
        let columns = self.columns.iter().filter(|(name, _)| needed.contains(*name));
        self.budget.spend(columns.clone().map(|(_, column)| column.bytes()).sum())?;
        Ok(Frame {
            columns: columns.map(|(&name, column)| (name, column.clone())).collect(),
            lines: self.lines.clone(),
            summaries: self.summaries.clone(),
            budget: self.budget,
        })
    }

    /// Only the rows that are `wanted`.
    pub fn filter(mut self, wanted: &[bool]) -> Self {
        if wanted.contains(&false) {
            let columns = self.columns.into_iter();
            self.columns = columns.map(|(name, column)| (name, column.filter(wanted))).collect();
            let mut wanted = wanted.iter();
            self.lines.retain(|_| wanted.next() == Some(&true));
        }
        self
    }

    /// The column, if `expr` is just its name.
    pub fn column(&self, expr: &Expr) -> Option<&Column<'_>> {
        match expr {
            Expr::Column(name) => self.columns.get(name.as_str()),
            Expr::Bracketed(inner) => self.column(inner),
            _ => None,
        }
    }

    pub fn value(&self, expr: &Expr) -> Result<Value, BadRow> {
        let within = |cause: String| format!("{expr}: {cause}");
        let budget = self.budget;
        Ok(match expr {
            Expr::Column(name) => {
                let column = &self.columns[name.as_str()];
                match column.logicals() {
                    Some(logicals) => Value::Logicals(logicals),
                    None if column.has_numbers() => Value::Numbers(self.numbers(expr)?),
                    None => Value::Texts(column.texts()),
                }
            }
            Expr::Number(number) => {
                Value::Numbers(Coded::repeat(number.clone().into(), self.rows()))
            }
            Expr::Text(text) => Value::Texts(Coded::repeat(text.clone(), self.rows())),
            Expr::Logical(value) => Value::Logicals(Coded::repeat(*value, self.rows())),
            Expr::Call(..) | Expr::Infix(_, "%in%", _) => self.call(expr)?,
            Expr::Bracketed(inner) | Expr::Named(_, inner) => self.value(inner)?,
            Expr::Prefix("!", operand) => {
                Value::Logicals(self.logicals(operand)?.map(|value| !value))
            }
            Expr::Prefix(sign, operand) => {
                let zero = Operand::from(false);
                Value::Numbers(budget.keep(|| {
                    budget.compute(&self.numbers(operand)?, |number| zero.apply(sign, number))
                })?)
            }
            Expr::Infix(left, operator @ ("&" | "|"), right) => {
                let (left, right) = (self.logicals(left)?, self.logicals(right)?);
                Value::Logicals(
                    left.zip(&right)
                        .map(|&(&a, &b)| if *operator == "&" { a && b } else { a || b }),
                )
            }
            Expr::Infix(left, operator @ ("+" | "-" | "*" | "/" | "^"), right) => {
                Value::Numbers(budget.keep(|| {
                    let (left, right) = (self.numbers(left)?, self.numbers(right)?);
                    budget.compute(&left.zip(&right), |(a, b)| a.apply(operator, b).map_err(within))
                })?)
            }
            Expr::Infix(left, operator, right) => {
                let orders = budget.briefly(|| self.order(left, right))?;
                Value::Logicals(orders.map(|&order| satisfies(order, operator)))
            }
        })
    }

    fn call(&self, expr: &Expr) -> Result<Value, BadRow> {
        let argument = expr.children()[0];
        let each = |function: &dyn Fn(&Operand) -> Result<Operand, String>| {
            let compute = |x: &Operand| function(x).map_err(|cause| format!("{expr}: {cause}"));
            self.budget.keep(|| {
                let numbers = self.numbers(argument)?;
                self.budget.compute(&numbers, compute)
            })
        };
        Ok(Value::Numbers(match (self.summaries.get(expr), Function::called_by(expr)) {
            (Some(Summary::Lines(lines)), _) => {
                let holds = self.lines.iter().map(|line| lines.binary_search(line).is_ok());
                return Ok(Value::Logicals(holds.collect()));
            }
            (Some(Summary::Number(number)), _) => Coded::repeat(number.clone(), self.rows()),
            (Some(Summary::Scaling { centre, divisor }), _) => {
                each(&|x| x.apply("-", centre)?.apply("/", divisor))?
            }
            (Some(Summary::Levels(levels)), _) => {
                self.places(argument, levels)?.map(|place| Operand::count(place + 1))
            }
            (_, Some((Function::Elementary(name), _))) => each(&|x| x.elementary(name))?,
            (_, Some((Function::Round { decimals }, _))) => each(&|x| x.rounded(decimals))?,
            (_, Some((Function::AsNumeric, _))) => self.numbers(argument)?,
            _ => return self.value(argument),
        }))
    }

    /// The values as numbers, where true is 1.
    pub fn numbers(&self, expr: &Expr) -> Result<Coded<Operand>, BadRow> {
        if let Some(column) = self.column(expr).filter(|column| column.logicals().is_none()) {
            return Ok(column.numbers()?.map(|number| number.clone().into()));
        }
        match self.value(expr)? {
            Value::Numbers(numbers) => Ok(numbers),
            Value::Logicals(logicals) => Ok(logicals.map(|&value| value.into())),
            Value::Texts(texts) => Err(texts.blame(0, format!("{expr} is text, not a number"))),
        }
    }

    fn logicals(&self, expr: &Expr) -> Result<Coded<bool>, BadRow> {
        Ok(self.numbers(expr)?.map(|number| !number.value.is_zero()))
    }

    /// Compares numbers as numbers, and text as R sorts it.
    pub fn order(&self, left: &Expr, right: &Expr) -> Result<Coded<Ordering>, BadRow> {
        let is_text = |expr: &Expr| {
            matches!(expr, Expr::Text(_))
                || self.column(expr).is_some_and(|c| !c.has_numbers() && c.logicals().is_none())
        };
        if let (Some(a), Some(b)) = (self.texts(left), self.texts(right))
            && (is_text(left) || is_text(right))
        {
            self.check_mentioned(left, right)?;
            self.check_mentioned(right, left)?;
            return Ok(a.zip(&b).map(|(a, b)| collation_key(a).cmp(&collation_key(b))));
        }
        Ok(self.numbers(left)?.zip(&self.numbers(right)?).map(|(a, b)| a.compare(b)))
    }

    /// The text of a column or of a literal.
    fn texts(&self, expr: &Expr) -> Option<Coded<String>> {
        match expr {
            Expr::Text(text) => Some(Coded::repeat(text.clone(), self.rows())),
            _ => self.column(expr).map(Column::texts),
        }
    }

    /// Refuses to compare a column with a text that a cell misses only by its letter case.
    fn check_mentioned(&self, column: &Expr, literal: &Expr) -> Result<(), BadRow> {
        let (Some(cells), Expr::Text(text)) = (self.column(column), literal) else { return Ok(()) };
        let cells = cells.texts();
        let near = cells
            .values()
            .iter()
            .position(|cell| cell != text && cell.to_lowercase() == text.to_lowercase());
        match near.filter(|_| self.column(column).is_some_and(|column| column.order.is_none())) {
            Some(code) => Err(cells.blame(
                code,
                format!(
                    "{column}: {:?} differs from {literal} only in letter case",
                    cells.values()[code]
                ),
            )),
            None => Ok(()),
        }
    }

    /// The name of each row's group.
    pub fn groups(&self, grouping: &[Expr]) -> Result<Coded<String>, BadRow> {
        let (last, earlier) = grouping.split_last().expect("a formula has a grouping factor");
        let argument = last.factor_argument();
        let column = self.column(argument.unwrap_or(last)).expect("a grouping factor is a column");
        let labels = column.group_labels(argument.is_some() || column.order.is_some())?;
        let labels = labels.merged();
        if earlier.is_empty() {
            return Ok(labels.map(|label| label.to_string()));
        }
        let joined =
            self.groups(earlier)?.zip(&labels).map(|(outer, inner)| format!("{outer}:{inner}"));
        let merged = joined.merged();
        match (0..self.rows()).find(|&row| merged.code(row) != joined.code(row)) {
            Some(row) => Err(BadRow {
                row,
                cause: format!("two groups would both be named {:?}", joined.get(row)),
            }),
            None => Ok(joined),
        }
    }
}

fn satisfies(order: Ordering, comparison: &str) -> bool {
    match comparison {
        "==" => order.is_eq(),
        "!=" => order.is_ne(),
        "<" => order.is_lt(),
        "<=" => order.is_le(),
        ">" => order.is_gt(),
        _ => order.is_ge(),
    }
}
