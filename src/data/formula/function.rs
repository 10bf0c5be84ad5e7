//! The functions of a formula, with their arguments matched as R matches them.

use super::{Expr, FormulaError};
use crate::catalogue::limits::MAX_COEFFICIENTS;

/// Past this many decimals, R's `round` sees only a double's noise.
const MAX_DECIMALS: u64 = 15;

/// Each function with its options, and how many of those may be given without their names.
const SIGNATURES: [(&str, &[&str], usize); 18] = [
    ("I", &[], 0),
    ("abs", &[], 0),
    ("as.factor", &[], 0),
    ("as.numeric", &[], 0),
    ("exp", &[], 0),
    ("factor", &[], 0),
    ("log", &[], 0),
    ("log10", &[], 0),
    ("log1p", &[], 0),
    ("log2", &[], 0),
    ("mean", &["na.rm"], 0),
    ("offset", &[], 0),
    ("poly", &["degree", "raw"], 1),
    ("relevel", &["ref"], 1),
    ("round", &["digits"], 1),
    ("scale", &["center", "scale"], 2),
    ("sd", &["na.rm"], 1),
    ("sqrt", &[], 0),
];

/// What a call does to its first argument.
#[derive(Clone, Copy)]
pub enum Function<'a> {
    Identity,
    /// One of those that take a number to a number, by name.
    Elementary(&'a str),
    Round {
        decimals: u32,
    },
    Mean {
        skips_missing: bool,
    },
    Sd {
        skips_missing: bool,
    },
    Scale {
        centres: bool,
        scales: bool,
    },
    Poly {
        degree: usize,
        is_raw: bool,
    },
    Factor,
    Relevel {
        reference: &'a Expr,
    },
    AsNumeric,
    Offset,
}

pub fn check_name(name: &str) -> Result<(), FormulaError> {
    let known = SIGNATURES.map(|(name, ..)| name);
    if known.contains(&name) || matches!(name, "c" | "cbind") {
        return Ok(());
    }
    Err(FormulaError(format!(
        "{name}() is not supported in a formula; there are {}() and cbind()",
        known.join("(), ")
    )))
}

pub fn misplaced(expr: &Expr) -> FormulaError {
    FormulaError(format!("{expr} is not supported in this place"))
}

/// What is given for each of a function's options: first by name, then in order.
fn options<'a>(
    call: &Expr,
    function: &str,
    given: &'a [Expr],
) -> Result<[Option<&'a Expr>; 2], FormulaError> {
    let signature = SIGNATURES.into_iter().find(|(name, ..)| *name == function);
    let (_, names, unnamed) = signature.ok_or_else(|| misplaced(call))?;
    let extra = || {
        FormulaError(match (function, names) {
            ("factor" | "as.factor", _) => {
                "factor() takes one argument; set the order with `levels` or --levels".into()
            }
            ("log", _) => "log() takes one argument; there are log2() and log10()".into(),
            (_, []) => format!("{function}() takes one argument"),
            _ => format!(
                "in {call}, the only further arguments are `{} =`, each once",
                names.join(" =` and `")
            ),
        })
    };
    let mut found = [None; 2];
    for argument in given {
        if let Expr::Named(name, value) = argument {
            let place = names.iter().position(|known| known == name).ok_or_else(extra)?;
            found[place].replace(&**value).map_or(Ok(()), |_| Err(extra()))?;
        }
    }
    for argument in given.iter().filter(|argument| !matches!(argument, Expr::Named(..))) {
        *found[..unnamed].iter_mut().find(|slot| slot.is_none()).ok_or_else(extra)? =
            Some(argument);
    }
    Ok(found)
}

impl<'a> Function<'a> {
    /// The function and its first argument, or `None` if this is no call.
    pub fn of(call: &'a Expr) -> Result<Option<(Self, &'a Expr)>, FormulaError> {
        let Expr::Call(name, arguments) = call else { return Ok(None) };
        let [first, second] = options(call, name, &arguments[1..])?;
        let wrong = |wanted: String| FormulaError(format!("in {call}, {wanted}"));
        let flag = |option: Option<&Expr>, default| match option {
            None => Ok(default),
            Some(Expr::Logical(flag)) => Ok(*flag),
            Some(Expr::Column(name)) if name == "T" || name == "F" => Ok(name == "T"),
            Some(other) => Err(wrong(format!("{other} must be TRUE or FALSE"))),
        };
        let count = |option: Option<&Expr>, least, most| {
            let Some(given) = option else { return Ok(least) };
            let count = if let Expr::Number(number) = given { number.to_u64() } else { None };
            count.filter(|count| (least..=most).contains(count)).ok_or_else(|| {
                wrong(format!("{given} must be a whole number from {least} to {most}"))
            })
        };
        let function = match name.as_str() {
            "I" => Self::Identity,
            "round" => Self::Round { decimals: count(first, 0, MAX_DECIMALS)? as u32 },
            "mean" => Self::Mean { skips_missing: flag(first, false)? },
            "sd" => Self::Sd { skips_missing: flag(first, false)? },
            "scale" => Self::Scale { centres: flag(first, true)?, scales: flag(second, true)? },
            "poly" => Self::Poly {
                degree: count(first, 1, MAX_COEFFICIENTS as u64)? as usize,
                is_raw: flag(second, false)?,
            },
            "factor" | "as.factor" => Self::Factor,
            "relevel" => match first {
                Some(reference @ (Expr::Text(_) | Expr::Number(_))) => Self::Relevel { reference },
                _ => return Err(wrong("name the reference level, as in ref = \"a\"".into())),
            },
            "as.numeric" => Self::AsNumeric,
            "offset" => Self::Offset,
            name => Self::Elementary(name),
        };
        Ok(Some((function, &arguments[0])))
    }

    /// The same for a part of a formula, which has been checked.
    pub fn called_by(expr: &'a Expr) -> Option<(Self, &'a Expr)> {
        Self::of(expr).ok().flatten()
    }
}

/// The constants in the `c(...)` of `x %in% c(...)`, if they are all numbers or all text.
pub fn members(list: &Expr) -> Option<&[Expr]> {
    let Expr::Call(function, items) = list else { return None };
    let is_number = |item: &Expr| match item {
        Expr::Prefix("-", size) => matches!(**size, Expr::Number(_)),
        _ => matches!(item, Expr::Number(_)),
    };
    let is_alike =
        items.iter().all(is_number) || items.iter().all(|item| matches!(item, Expr::Text(_)));
    (function == "c" && is_alike).then_some(items)
}
