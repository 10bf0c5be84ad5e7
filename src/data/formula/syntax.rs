//! R's expressions: reading them, and writing them back as R's `deparse` does.

use std::fmt;
use std::iter::Peekable;

use winnow::ascii::{digit0, digit1};
use winnow::combinator::{alt, delimited, opt};
use winnow::prelude::*;
use winnow::token::{one_of, take_till, take_while};

use super::FormulaError;
use crate::data::labels::{composed, number_as_in_r};
use crate::data::names::RESERVED;
use crate::numeric::Exact;

/// Together these bound the depth of the tree, and so the stack of whatever walks it.
const MAX_TOKENS: usize = 1000;
const MAX_NESTING: usize = 50;

/// R's infix operators with their precedence, each before any that it starts with.
const INFIX: [(&str, u8); 19] = [
    ("~", 2),
    ("||", 3),
    ("|", 3),
    ("&&", 4),
    ("&", 4),
    ("==", 6),
    ("!=", 6),
    ("<=", 6),
    (">=", 6),
    ("<", 6),
    (">", 6),
    ("+", 7),
    ("-", 7),
    ("*", 8),
    ("/", 8),
    ("%in%", 9),
    ("%%", 9),
    (":", 10),
    ("^", 12),
];
const PREFIX: [(&str, u8); 3] = [("!", 5), ("-", 11), ("+", 11)];
const PUNCTUATION: [&str; 5] = ["(", ")", ",", "!", "="];

/// An R expression.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Expr {
    Column(String),
    Number(Exact),
    Text(String),
    Logical(bool),
    Bracketed(Box<Expr>),
    Prefix(&'static str, Box<Expr>),
    Infix(Box<Expr>, &'static str, Box<Expr>),
    Call(String, Vec<Expr>),
    /// `name = value`, after the first argument of a call.
    Named(String, Box<Expr>),
}

impl Expr {
    /// The argument, if this is a call of `function` with just one.
    pub fn argument_of(&self, function: &str) -> Option<&Expr> {
        match self {
            Expr::Call(name, arguments) if name == function && arguments.len() == 1 => {
                arguments.first()
            }
            _ => None,
        }
    }

    /// The `x` of `factor(x)`.
    pub fn factor_argument(&self) -> Option<&Expr> {
        self.argument_of("factor").or_else(|| self.argument_of("as.factor"))
    }

    /// The parts that hold data, which a function's options do not.
    pub fn children(&self) -> Vec<&Expr> {
        match self {
            Expr::Bracketed(inner) | Expr::Prefix(_, inner) => vec![inner],
            Expr::Infix(left, _, right) => vec![left, right],
            Expr::Call(_, arguments) => vec![&arguments[0]],
            _ => Vec::new(),
        }
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Expr::Column(name) if is_syntactic(name) => f.write_str(name),
            Expr::Column(name) => write!(f, "`{name}`"),
            Expr::Number(number) => f.write_str(&number_as_in_r(number)),
            Expr::Text(text) => write!(f, "\"{}\"", text.replace('"', "\\\"")),
            Expr::Logical(value) => f.write_str(if *value { "TRUE" } else { "FALSE" }),
            Expr::Bracketed(inner) => write!(f, "({inner})"),
            Expr::Prefix(operator, operand) => write!(f, "{operator}{operand}"),
            Expr::Infix(left, operator @ ("/" | "^" | ":" | "%%"), right) => {
                write!(f, "{left}{operator}{right}")
            }
            Expr::Infix(left, operator, right) => write!(f, "{left} {operator} {right}"),
            Expr::Named(name, value) => write!(f, "{name} = {value}"),
            Expr::Call(name, arguments) => {
                let arguments: Vec<String> = arguments.iter().map(Expr::to_string).collect();
                write!(f, "{name}({})", arguments.join(", "))
            }
        }
    }
}

fn is_syntactic(name: &str) -> bool {
    number.parse_peek(name).is_err() && word.parse(name).is_ok() && !RESERVED.contains(&name)
}

#[derive(Clone, PartialEq)]
enum Token<'a> {
    Word(&'a str),
    Atom(Expr),
    Symbol(&'static str),
}

type Lexed<'a> = winnow::Result<&'a str>;

fn word<'a>(input: &mut &'a str) -> Lexed<'a> {
    let first = one_of(|c: char| c.is_alphabetic() || c == '.');
    let rest = take_while(0.., |c: char| c.is_alphanumeric() || c == '.' || c == '_');
    (first, rest).take().parse_next(input)
}

fn number<'a>(input: &mut &'a str) -> Lexed<'a> {
    let mantissa = alt(((digit1, opt(('.', digit0))).void(), ('.', digit1).void()));
    let exponent = (one_of(['e', 'E']), opt(one_of(['+', '-'])), digit1);
    (mantissa, opt(exponent)).take().parse_next(input)
}

fn quoted<'a>(mark: char, input: &mut &'a str) -> Lexed<'a> {
    delimited(mark, take_till(0.., [mark, '\\']), mark).parse_next(input)
}

/// Takes the token that starts with `first` off the front of `input`.
fn token<'a>(first: char, input: &mut &'a str) -> Result<Token<'a>, FormulaError> {
    if let Ok(Some(literal)) = opt(number).parse_next(input) {
        if word.parse_peek(*input).is_ok_and(|(_, suffix)| suffix == "L") {
            return Err(FormulaError(format!(
                "{literal}L is not supported in a formula: write {literal}, or put a column of that name in `backquotes`"
            )));
        }
        let value = literal.parse().map_err(|error| FormulaError(format!("{error}")))?;
        return Ok(Token::Atom(Expr::Number(value)));
    }
    if let Ok(Some(name)) = opt(word).parse_next(input) {
        return Ok(Token::Word(name));
    }
    if matches!(first, '`' | '"' | '\'') {
        let unclosed = |_| FormulaError(format!("a {first} is not closed, or holds a backslash"));
        let text = quoted(first, input).map_err(unclosed)?.to_owned();
        return Ok(Token::Atom(if first == '`' { Expr::Column(text) } else { Expr::Text(text) }));
    }
    let mut symbols = INFIX.iter().map(|(symbol, _)| *symbol).chain(PUNCTUATION);
    let Some(symbol) = symbols.find(|symbol| input.starts_with(symbol)) else {
        let indexing =
            if first == '[' { "drop the [, 1] after scale(), which needs none, or " } else { "" };
        return Err(FormulaError(format!(
            "{first:?} is not supported in a formula; {indexing}put a column name that holds it in `backquotes`"
        )));
    };
    *input = &input[symbol.len()..];
    Ok(Token::Symbol(symbol))
}

/// Reads one whole expression.
pub fn parse(text: &str) -> Result<Expr, FormulaError> {
    let text = composed(text);
    let mut rest = text.trim_start();
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        if tokens.len() == MAX_TOKENS {
            return Err(FormulaError(format!(
                "the formula is past the limit of {MAX_TOKENS} names, numbers and signs"
            )));
        }
        tokens.push(token(first, &mut rest)?);
        rest = rest.trim_start();
    }
    if tokens.first() == Some(&Token::Symbol("~")) {
        return Err(FormulaError("the formula has no response before its ~".into()));
    }
    let mut tokens = Tokens(tokens.into_iter().peekable());
    let expression = tokens.expression(0, 0)?;
    match tokens.0.next() {
        None => Ok(expression),
        extra => Err(unexpected(extra, "an operator")),
    }
}

fn unexpected(token: Option<Token>, wanted: &str) -> FormulaError {
    const QUOTE: &str = "; put a column name with spaces or signs in `backquotes`";
    FormulaError(match token {
        None => format!("the formula ends where {wanted} should follow"),
        Some(Token::Symbol("=")) => "= is not supported in a formula: compare with ==".into(),
        Some(Token::Symbol(symbol)) => {
            format!("the formula has \"{symbol}\" where {wanted} should be")
        }
        Some(Token::Word(name)) => {
            format!("the formula has {name} where {wanted} should be{QUOTE}")
        }
        Some(Token::Atom(atom)) => {
            format!("the formula has {atom} where {wanted} should be{QUOTE}")
        }
    })
}

struct Tokens<'a>(Peekable<std::vec::IntoIter<Token<'a>>>);

impl Tokens<'_> {
    fn skip(&mut self, symbol: &'static str) -> bool {
        self.0.next_if_eq(&Token::Symbol(symbol)).is_some()
    }

    fn next_operator(
        &mut self,
        table: &[(&'static str, u8)],
        floor: u8,
    ) -> Option<(&'static str, u8)> {
        table.iter().copied().find(|&(symbol, precedence)| precedence >= floor && self.skip(symbol))
    }

    fn close(&mut self) -> Result<(), FormulaError> {
        if self.skip(")") { Ok(()) } else { Err(unexpected(self.0.next(), "\")\"")) }
    }

    /// Reads as far as the operators have a precedence of at least `floor`.
    fn expression(&mut self, floor: u8, nesting: usize) -> Result<Expr, FormulaError> {
        if nesting > MAX_NESTING {
            return Err(FormulaError(format!(
                "the formula is nested past the limit of {MAX_NESTING} levels"
            )));
        }
        let mut left = self.operand(nesting + 1)?;
        while let Some((operator, precedence)) = self.next_operator(&INFIX, floor) {
            let right = self.expression(precedence + u8::from(operator != "^"), nesting + 1)?;
            left = Expr::Infix(Box::new(left), operator, Box::new(right));
        }
        Ok(left)
    }

    fn operand(&mut self, nesting: usize) -> Result<Expr, FormulaError> {
        if let Some((operator, precedence)) = self.next_operator(&PREFIX, 0) {
            return Ok(Expr::Prefix(operator, Box::new(self.expression(precedence, nesting)?)));
        }
        match self.0.next() {
            Some(Token::Atom(atom)) => Ok(atom),
            Some(Token::Symbol("(")) => {
                let inner = self.expression(0, nesting)?;
                self.close().map(|()| Expr::Bracketed(Box::new(inner)))
            }
            Some(Token::Word(function)) if self.skip("(") => self.call(function, nesting),
            Some(Token::Word("TRUE")) => Ok(Expr::Logical(true)),
            Some(Token::Word("FALSE")) => Ok(Expr::Logical(false)),
            Some(Token::Word(".")) => {
                Err(FormulaError("\".\" for all columns is not supported: name each".into()))
            }
            Some(Token::Word(name)) => Ok(Expr::Column(name.to_owned())),
            other => Err(unexpected(other, "a name or a number")),
        }
    }

    fn call(&mut self, function: &str, nesting: usize) -> Result<Expr, FormulaError> {
        super::function::check_name(function)?;
        let mut arguments = vec![self.expression(0, nesting)?];
        if let Expr::Column(name) = &arguments[0]
            && self.skip("=")
        {
            return Err(FormulaError(format!(
                "the first argument of {function}() takes no name: drop `{name} =`, or compare with =="
            )));
        }
        while self.skip(",") {
            arguments.push(match self.expression(0, nesting)? {
                Expr::Column(name) if self.skip("=") => {
                    Expr::Named(name, Box::new(self.expression(0, nesting)?))
                }
                unnamed => unnamed,
            });
        }
        self.close().map(|()| Expr::Call(function.to_owned(), arguments))
    }
}
