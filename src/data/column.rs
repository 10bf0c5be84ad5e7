//! What a column of text holds: numbers, truth values or labels.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::budget::{Budget, CELL, CHARACTER, VALUE, digits_of};
use super::coded::{BadRow, Coded};
use super::labels::{collation_key, composed, number_as_in_r};
use super::notation::Notation;
use super::some_of;
use crate::numeric::Exact;

/// How R, pandas, Excel, SQL, SAS and Stata write a missing value.
const MISSING: [&str; 11] =
    ["", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "null", "."];

/// What to do with a response of numbers other than 0 and 1.
pub const FOR_COUNTS: &str = "for counts, write cbind(successes, failures), or if there are no trials choose poisson-log with `family` or --family; for proportions, name the trials with `weights` or --weights";

/// Whether a cell is a missing value. One that is listed as a level is not.
pub fn is_missing(cell: &str, levels: Option<&[String]>) -> bool {
    MISSING.contains(&cell)
        && !levels.is_some_and(|levels| levels.iter().any(|level| level == cell))
}

/// One distinct cell of a column.
#[derive(Clone)]
struct Cell {
    text: Box<str>,
    meaning: Meaning,
}

#[derive(Clone)]
enum Meaning {
    Number(Exact),
    /// It looks like a number, but is ambiguous or past a limit.
    BadNumber(Box<str>),
    Word,
}

#[derive(PartialEq)]
enum Answers {
    OneZero,
    YesNo,
    TrueFalse,
}

impl Cell {
    fn new(text: Box<str>, notation: Notation) -> Cell {
        let meaning = match notation.plain(&text) {
            Err(cause) => Meaning::BadNumber(cause.into()),
            // The grammar of an f64 is that of a decimal. A fraction is left out: 1/2 may be a date or a label.
            Ok(plain) if plain.parse::<f64>().is_err() => Meaning::Word,
            Ok(plain) => plain.parse().map_or_else(
                |error| Meaning::BadNumber(format!("{error}").into()),
                Meaning::Number,
            ),
        };
        let text =
            if text.is_ascii() { text } else { composed(&text).replace('\u{a0}', " ").into() };
        Cell { text, meaning }
    }

    fn number(&self) -> Option<&Exact> {
        match &self.meaning {
            Meaning::Number(number) => Some(number),
            _ => None,
        }
    }

    fn is_word(&self) -> bool {
        matches!(self.meaning, Meaning::Word)
    }

    fn logical(&self) -> Option<bool> {
        let is = |word: &str| *self.text == word[..1] || self.text.eq_ignore_ascii_case(word);
        (is("TRUE") || is("FALSE")).then(|| is("TRUE"))
    }

    /// The pair of answers that the cell is one of, and whether it is the success.
    fn answer(&self) -> Option<(Answers, bool)> {
        match self.gist() {
            Gist::Number(number) => number
                .to_u64()
                .filter(|&number| number <= 1)
                .map(|number| (Answers::OneZero, number == 1)),
            Gist::Word(word) => match &*word {
                "y" | "yes" | "n" | "no" => Some((Answers::YesNo, word.starts_with('y'))),
                "t" | "true" | "f" | "false" => Some((Answers::TrueFalse, word.starts_with('t'))),
                _ => None,
            },
        }
    }

    /// The currency sign before a number, and the text after it.
    fn unit(&self) -> Option<(&str, &str)> {
        let amount = self.text.trim_start_matches(['$', '€', '£', '¥']);
        let unit = amount.trim_start_matches(|c: char| c.is_ascii_digit() || "+-., ".contains(c));
        let has_digit = amount[..amount.len() - unit.len()].contains(|c: char| c.is_ascii_digit());
        let sign = &self.text[..self.text.len() - amount.len()];
        (has_digit && !(sign.is_empty() && unit.is_empty())).then_some((sign, unit))
    }

    /// What is left when letter case and width, a final stop and the spelling of a number are set aside.
    fn gist(&self) -> Gist<'_> {
        self.number().map_or_else(
            || {
                Gist::Word(
                    self.text.trim_end_matches('.').nfkc().collect::<String>().to_lowercase(),
                )
            },
            Gist::Number,
        )
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Gist<'a> {
    Number(&'a Exact),
    Word(String),
}

/// A variable with a fixed set of values.
pub struct Factor {
    pub labels: Vec<String>,
    /// Each row's place in `labels`.
    pub levels: Coded<usize>,
}

impl Factor {
    /// The levels are the distinct `values`, in the order of `key`.
    pub fn sorted<T, K: Ord>(
        values: &Coded<T>,
        key: impl Fn(&T) -> K,
        label: impl Fn(&T) -> String,
    ) -> Factor {
        let keys = values.map(key);
        let mut distinct: Vec<(&K, &T)> = keys.values().iter().zip(values.values()).collect();
        distinct.sort_by_key(|&(key, _)| key);
        distinct.dedup_by_key(|&mut (key, _)| key);
        let levels = keys.map(|key| distinct.partition_point(|&(other, _)| other < key));
        Factor { labels: distinct.iter().map(|(_, value)| label(value)).collect(), levels }
    }

    pub fn of_logicals(values: &Coded<bool>) -> Factor {
        Factor::sorted(values, |&value| value, |&value| value.to_string().to_uppercase())
    }
}

/// The cells of one column, in the rows that are kept.
#[derive(Clone)]
pub struct Column<'a> {
    name: &'a str,
    cells: Coded<Cell>,
    /// The order of the levels, if the user gave one.
    pub order: Option<&'a [String]>,
    notation: Notation,
    /// Whether the file marks it as text, so that numbers among its words are labels and no slips.
    is_text: bool,
}

impl<'a> Column<'a> {
    pub fn new(
        name: &'a str,
        cells: Coded<Box<str>>,
        is_quoted: bool,
        order: Option<&'a [String]>,
        notation: Notation,
        budget: &Budget,
    ) -> Result<Self, BadRow> {
        let cells = cells.try_into_map(|text| {
            let cell = Cell::new(text, notation);
            budget.spend(cell.number().map_or(0, digits_of)).map(|()| cell)
        })?;
        let is_label = |cell: &Cell| cell.is_word() && !is_missing(&cell.text, order);
        let is_text = is_quoted && cells.values().iter().any(is_label);
        Ok(Column { name, cells, order, notation, is_text })
    }

    /// Only the rows that are `wanted`.
    pub fn filter(self, wanted: &[bool]) -> Self {
        Column { cells: self.cells.filter(wanted), ..self }
    }

    pub fn missing(&self) -> Coded<bool> {
        self.cells.map(|cell| is_missing(&cell.text, self.order))
    }

    pub fn has_values(&self) -> bool {
        self.cells.values().iter().any(|cell| !is_missing(&cell.text, self.order))
    }

    /// Whether R would hold it as numbers, whichever of its missing values are dropped.
    pub fn is_numeric(&self) -> bool {
        self.order.is_none()
            && !self.is_text
            && self.cells.values().iter().any(|cell| cell.number().is_some())
    }

    /// What a copy takes in memory.
    pub fn bytes(&self) -> usize {
        let distinct = self.cells.values().iter().map(|cell| VALUE + CHARACTER * cell.text.len());
        self.cells.rows().len() * CELL + distinct.sum::<usize>()
    }

    fn all<'s, T>(&'s self, read: impl Fn(&'s Cell) -> Option<T>) -> Option<Coded<T>> {
        self.cells.try_map(|cell| read(cell).ok_or_else(String::new)).ok()
    }

    fn blame(&self, code: usize, cause: String) -> BadRow {
        self.cells.blame(code, format!("column {:?}: {cause}", self.name))
    }

    pub fn logicals(&self) -> Option<Coded<bool>> {
        self.all(Cell::logical)
    }

    pub fn texts(&self) -> Coded<String> {
        self.cells.map(|cell| cell.text.to_string())
    }

    pub fn has_numbers(&self) -> bool {
        !self.is_text && !self.cells.values().iter().all(Cell::is_word)
    }

    pub fn numbers(&self) -> Result<Coded<Exact>, BadRow> {
        let numbers = self.cells.try_map(|cell| match &cell.meaning {
            Meaning::Number(number) => Ok(number.clone()),
            Meaning::BadNumber(cause) => Err(cause.to_string()),
            Meaning::Word => {
                Err(format!("{} is not a number", some_of([&*cell.text].into_iter(), 1)))
            }
        });
        numbers.map_err(|bad| self.blame(self.cells.code(bad.row), bad.cause))
    }

    /// The column as a numeric covariate, which the user may have meant as a factor.
    pub fn covariate(&self) -> Result<Coded<Exact>, BadRow> {
        self.numbers().map_err(|bad| match self.cells.get(bad.row).meaning {
            Meaning::Word => {
                let cause =
                    format!("{}; if the column holds categories, put it in factor()", bad.cause);
                BadRow { cause, ..bad }
            }
            _ => bad,
        })
    }

    /// Whether every cell is a number with the same unit, like `5 mg` or `$5`.
    pub fn has_units(&self) -> bool {
        let cells = self.cells.values();
        !self.is_text
            && cells[0].unit().is_some()
            && cells.iter().all(|cell| cell.unit() == cells[0].unit())
    }

    /// The column as a factor, with R's levels unless the user listed them.
    pub fn factor(&self) -> Result<Factor, BadRow> {
        if let Some(order) = self.order {
            return self.factor_in_order(order);
        }
        if let Some(logicals) = self.logicals() {
            return Ok(Factor::of_logicals(&logicals));
        }
        if let Some(numbers) = self.all(Cell::number).filter(|_| !self.is_text) {
            return Ok(Factor::sorted(&numbers, |&number| number, self.number_labels()));
        }
        const LIST: &str = "mend it, or list every level with `levels` or --levels";
        let has_stray_word = self.cells.rows().filter(|cell| cell.number().is_none()).count() == 1;
        if has_stray_word && !self.is_text && self.cells.rows().len() > 2 {
            self.numbers()
                .map_err(|bad| BadRow { cause: format!("{}; {LIST}", bad.cause), ..bad })?;
        }
        self.check_lookalikes(&self.cells.map(|cell| &*cell.text), LIST)?;
        Ok(Factor::sorted(
            &self.cells,
            |cell| collation_key(&cell.text),
            |cell| cell.text.to_string(),
        ))
    }

    /// R reads a column of plain integers as such, and never prints those with an exponent.
    fn number_labels(&self) -> impl Fn(&&Exact) -> String {
        let integers = self.cells.values().iter().all(|cell| cell.text.parse::<i32>().is_ok());
        move |number| if integers { number.to_string() } else { number_as_in_r(number) }
    }

    fn factor_in_order(&self, order: &[String]) -> Result<Factor, BadRow> {
        let listed: Vec<Cell> =
            order.iter().map(|level| Cell::new(level.trim().into(), self.notation)).collect();
        let by_text: HashMap<&str, usize> =
            listed.iter().map(|level| &*level.text).zip(0..).collect();
        let by_number: HashMap<&Exact, usize> =
            listed.iter().zip(0..).filter_map(|(level, at)| Some((level.number()?, at))).collect();
        let places = self.cells.try_map(|cell| {
            let place = by_text.get(&*cell.text).or_else(|| by_number.get(cell.number()?)).copied();
            let place = place.or_else(|| {
                listed.iter().position(|level| {
                    level.logical().is_some() && level.logical() == cell.logical()
                })
            });
            place.ok_or_else(|| {
                let levels = some_of(order.iter().map(String::as_str), 10);
                format!("column {:?}: {:?} is not one of the levels {levels}", self.name, cell.text)
            })
        })?;
        Ok(Factor::sorted(&places, |&place| place, |&place| listed[place].text.to_string()))
    }

    /// The column as the names of groups. Unless they are taken `as_written`, `7.0` is `7`, and no two may look alike.
    pub fn group_labels(&self, as_written: bool) -> Result<Coded<&str>, BadRow> {
        if as_written {
            return Ok(self.cells.map(|cell| &*cell.text));
        }
        let labels = self.cells.map(|cell| {
            let whole = cell.text.trim_end_matches('0').strip_suffix(['.', ',']);
            whole.filter(|whole| !whole.is_empty() && cell.number().is_some()).unwrap_or(&cell.text)
        });
        self.check_lookalikes(
            &labels,
            &format!("mend it, or write (1 | factor({})) to keep them apart", self.name),
        )?;
        Ok(labels)
    }

    /// Refuses two labels with one gist: whether they are one level is for the user to say.
    fn check_lookalikes(&self, labels: &Coded<&str>, remedy: &str) -> Result<(), BadRow> {
        let mut first_label = HashMap::new();
        for (code, (cell, label)) in self.cells.values().iter().zip(labels.values()).enumerate() {
            let first = *first_label.entry(cell.gist()).or_insert(label);
            if first != label {
                return Err(
                    self.blame(code, format!("{label:?} looks like {first:?} above; {remedy}"))
                );
            }
        }
        Ok(())
    }

    /// Whether each row has the value `success`, in a column of at most two values.
    pub fn equals(&self, success: &str) -> Result<Coded<bool>, BadRow> {
        let success = Cell::new(success.trim().into(), self.notation);
        let gists = self.cells.map(Cell::gist);
        let mut distinct: Vec<&Gist> = Vec::new();
        let values = || some_of(self.cells.values().iter().map(|cell| &*cell.text), 5);
        for (code, gist) in gists.values().iter().enumerate() {
            if !distinct.contains(&gist) {
                distinct.push(gist);
            }
            if distinct.len() > 2 {
                return Err(self.blame(
                    code,
                    format!("a response has two values, and this is a third: {}", values()),
                ));
            }
        }
        let wanted = success.gist();
        if !distinct.contains(&&wanted) {
            return Err(self.blame(
                0,
                format!("the success {:?} is not among its values, {}", success.text, values()),
            ));
        }
        Ok(gists.map(|gist| *gist == wanted))
    }

    /// The column as a response that needs no `success`: 0 and 1, true and false, or yes and no.
    pub fn outcomes(&self) -> Result<Coded<bool>, BadRow> {
        const REMEDY: &str = "say which value is a success, with `success` or --success";
        let answers = self.cells.try_map(|cell| {
            cell.answer().ok_or_else(|| {
                let counts = if cell.number().is_some() { format!("; {FOR_COUNTS}") } else { String::new() };
                format!(
                    "column {:?}: the response {:?} is not 0/1, true/false or yes/no; {REMEDY}{counts}",
                    self.name, cell.text
                )
            })
        })?;
        // An initial is an answer only within its own pair: N and T may be normal and tumour.
        let cells = || self.cells.values().iter().zip(answers.values());
        let initial = cells().find(|(cell, _)| cell.is_word() && cell.text.len() == 1);
        if let Some((initial, (pair, _))) = initial
            && let Some(code) = cells().position(|(_, (other, _))| other != pair)
        {
            let other = &self.cells.values()[code].text;
            return Err(self.blame(
                code,
                format!("the response has both {:?} and {other:?}; {REMEDY}", initial.text),
            ));
        }
        Ok(answers.map(|&(_, is_success)| is_success))
    }
}
