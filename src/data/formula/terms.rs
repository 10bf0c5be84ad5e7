//! The algebra of a formula's right side: from `a * b - 1` to a list of terms, as in R's `terms`.

use std::collections::BTreeSet;

use indexmap::IndexSet;

use super::{Expr, FormulaError, check_value, check_variable, members};

/// Stops `a * b * c * ...`, which doubles at each step, well past the limit on coefficients.
const MAX_TERMS: usize = 1000;

/// The variables of an interaction, as indices into [`Terms::variables`].
pub type Term = BTreeSet<usize>;

/// The right side of a formula.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Terms {
    pub intercept: bool,
    /// In order of first mention, which is their order within an interaction's name.
    pub variables: Vec<Expr>,
    /// Main effects, then interactions of two, and so on.
    pub fixed: Vec<Term>,
    pub offsets: Vec<Expr>,
    /// The `a` and `b` of `(1 | a:b)`.
    pub grouping: Vec<Expr>,
}

/// Where a part of the formula stands.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Added,
    Removed,
    InInteraction,
}

impl Place {
    fn negated(self) -> Place {
        match self {
            Place::Added => Place::Removed,
            Place::Removed => Place::Added,
            Place::InInteraction => Place::InInteraction,
        }
    }
}

impl Terms {
    pub fn new(right_side: &Expr) -> Result<Terms, FormulaError> {
        let mut terms = Terms {
            intercept: true,
            variables: vec![],
            fixed: vec![],
            offsets: vec![],
            grouping: vec![],
        };
        // As in lme4, a random intercept alone needs no brackets.
        let bracketed = Expr::Bracketed(Box::new(right_side.clone()));
        let is_bare = matches!(right_side, Expr::Infix(one, "|", _) if is_one(one));
        let right_side = if is_bare { &bracketed } else { right_side };
        terms.fixed = terms.expand(right_side, Place::Added)?.into_iter().collect();
        terms.fixed.sort_by_key(Term::len);
        if terms.grouping.is_empty() {
            return Err(FormulaError(
                "the formula has no random intercept: add + (1 | group)".into(),
            ));
        }
        Ok(terms)
    }

    fn expand(&mut self, expr: &Expr, place: Place) -> Result<IndexSet<Term>, FormulaError> {
        let mut terms = IndexSet::new();
        match expr {
            Expr::Bracketed(inner) => match &**inner {
                Expr::Infix(effects, "|" | "||", groups) => {
                    must_be_added(expr, place)?;
                    self.set_grouping(expr, effects, groups)?;
                }
                _ => return self.expand(inner, place),
            },
            Expr::Prefix("+", operand) => return self.expand(operand, place),
            Expr::Prefix("-", operand) => drop(self.expand(operand, place.negated())?),
            Expr::Infix(left, "+", right) => {
                terms = self.expand(left, place)?;
                terms.extend(self.expand(right, place)?);
            }
            Expr::Infix(left, "-", right) => {
                terms = self.expand(left, place)?;
                let removed = self.expand(right, place.negated())?;
                terms.retain(|term| !removed.contains(term));
            }
            Expr::Infix(_, "%in%", list) if members(list).is_some() => {
                return Err(not_a_term(expr));
            }
            Expr::Infix(left, operator @ (":" | "*" | "/" | "%in%"), right) => {
                let left = self.expand(left, Place::InInteraction)?;
                let right = self.expand(right, Place::InInteraction)?;
                if left.is_empty() || right.is_empty() {
                    return Err(FormulaError(format!("one side of {expr} has no term")));
                }
                // What is nested lies within all the variables of the other side together.
                let joined = |side: &IndexSet<Term>| {
                    IndexSet::from([side.iter().flatten().copied().collect::<Term>()])
                };
                let (kept, crossed) = match *operator {
                    "*" => (&left | &right, interactions(&left, &right)?),
                    "/" => (left.clone(), interactions(&joined(&left), &right)?),
                    "%in%" => (IndexSet::new(), interactions(&left, &joined(&right))?),
                    _ => (IndexSet::new(), interactions(&left, &right)?),
                };
                terms = &kept | &crossed;
            }
            Expr::Infix(base, "^", order) => {
                let base = self.expand(base, Place::InInteraction)?;
                // R takes x^2 for x, which nobody means.
                if base.len() < 2 {
                    return Err(FormulaError(format!(
                        "{expr} has no terms to cross: write I({expr}) for a power"
                    )));
                }
                terms = base.clone();
                // Further rounds would add no term, and change no place.
                for _ in 1..interaction_order(expr, order)?.min(base.len() as u64 + 1) {
                    terms = interactions(&base, &terms)?;
                }
            }
            Expr::Number(number)
                if matches!(number.to_u64(), Some(0 | 1)) && place != Place::InInteraction =>
            {
                self.intercept = number.is_zero() == (place == Place::Removed);
            }
            Expr::Column(_) | Expr::Call(..) => match expr.argument_of("offset") {
                Some(offset) => {
                    must_be_added(expr, place)?;
                    check_value(offset)?;
                    index_in(&mut self.offsets, offset);
                }
                None => {
                    check_variable(expr)?;
                    terms.insert(Term::from([index_in(&mut self.variables, expr)]));
                }
            },
            _ => return Err(not_a_term(expr)),
        }
        Ok(terms)
    }

    fn set_grouping(
        &mut self,
        whole: &Expr,
        effects: &Expr,
        groups: &Expr,
    ) -> Result<(), FormulaError> {
        if !is_one(effects) {
            return Err(FormulaError(format!(
                "{whole} is a random slope; only a random intercept, (1 | {groups}), is supported"
            )));
        }
        if !self.grouping.is_empty() {
            return Err(FormulaError(format!(
                "{whole} is a second grouping factor; only one is supported"
            )));
        }
        self.add_grouping_variables(groups)
    }

    fn add_grouping_variables(&mut self, groups: &Expr) -> Result<(), FormulaError> {
        match groups {
            Expr::Bracketed(inner) => self.add_grouping_variables(inner),
            Expr::Infix(left, ":", right) => {
                self.add_grouping_variables(left)?;
                self.add_grouping_variables(right)
            }
            Expr::Infix(_, "/" | "+" | "*", _) => Err(FormulaError(format!(
                "(1 | {groups}) has a second grouping factor, nested or crossed; only one is supported, as in (1 | a) or (1 | a:b)"
            ))),
            _ if matches!(groups.factor_argument().unwrap_or(groups), Expr::Column(_)) => {
                self.grouping.push(groups.clone());
                Ok(())
            }
            _ => Err(FormulaError(format!(
                "{groups} is not supported as a grouping factor: name a column"
            ))),
        }
    }
}

fn is_one(expr: &Expr) -> bool {
    *expr == Expr::Number(1_i64.into())
}

/// Each term of `left` with each of `right`, in R's order.
fn interactions(
    left: &IndexSet<Term>,
    right: &IndexSet<Term>,
) -> Result<IndexSet<Term>, FormulaError> {
    if left.len() * right.len() > MAX_TERMS {
        return Err(FormulaError(format!("the formula is past the limit of {MAX_TERMS} terms")));
    }
    Ok(left.iter().flat_map(|a| right.iter().map(move |b| a | b)).collect())
}

/// The 2 of `(a + b)^2`.
fn interaction_order(whole: &Expr, order: &Expr) -> Result<u64, FormulaError> {
    if let Expr::Number(number) = order
        && let Some(order @ 2..) = number.to_u64()
    {
        return Ok(order);
    }
    Err(FormulaError(format!(
        "in {whole}, the order of interactions must be a whole number, 2 or more"
    )))
}

/// The position of `item` in `list`, to which it is added if new.
fn index_in(list: &mut Vec<Expr>, item: &Expr) -> usize {
    list.iter().position(|known| known == item).unwrap_or_else(|| {
        list.push(item.clone());
        list.len() - 1
    })
}

fn must_be_added(expr: &Expr, place: Place) -> Result<(), FormulaError> {
    if place == Place::Added {
        Ok(())
    } else {
        Err(FormulaError(format!("{expr} can only be added, with +")))
    }
}

fn not_a_term(expr: &Expr) -> FormulaError {
    FormulaError(match expr {
        Expr::Infix(_, "|" | "||", _) => "a random intercept needs brackets: + (1 | group)".into(),
        Expr::Infix(_, "~", _) => "the formula has more than one ~".into(),
        Expr::Text(text) => format!("{expr} is text, not a term: write `{text}` for the column"),
        Expr::Number(_) | Expr::Logical(_) => format!("{expr} is not a term here"),
        _ => format!("{expr} is not a term: write I({expr})"),
    })
}
