//! Arithmetic on the entries of a design.

use std::cmp::Ordering;

use rug::ops::Pow;
use rug::{Float, Integer, Rational};

use crate::numeric::{Digits, Exact};

/// The digits of a design entry that has no finite decimal.
const ENTRY_DIGITS: u64 = 40;
/// The precision of logarithms and roots on the way to an entry: 80 digits.
const WORKING_BITS: u32 = 266;
/// Room for any literal within the limits, and for a product of two.
const MAX_BITS: u32 = 16_384;

/// A running sum or a polynomial that is no decimal is kept exact up to this size, and then rounded.
pub const LONGEST_FRACTION_BITS: u32 = 1024;

/// A value in a formula.
#[derive(Clone, Debug)]
pub struct Operand {
    pub value: Exact,
    form: Form,
}

/// What is known of a number from the way it was computed. A result has the later form of its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Decimal,
    Fraction,
    /// A logarithm or a root has gone into it.
    Rounded,
}

/// For a cell or a literal, which is a decimal.
impl From<Exact> for Operand {
    fn from(value: Exact) -> Self {
        Operand { value, form: Form::Decimal }
    }
}

impl From<bool> for Operand {
    fn from(value: bool) -> Self {
        Exact::from(u64::from(value)).into()
    }
}

fn bits(value: &Rational) -> u32 {
    value.numer().significant_bits().max(value.denom().significant_bits())
}

fn too_long() -> String {
    format!("the result is past the limit of {MAX_BITS} bits")
}

impl Operand {
    pub fn count(count: usize) -> Operand {
        Exact::from(count as u64).into()
    }

    fn new(value: Rational, form: Form) -> Result<Operand, String> {
        if bits(&value) > MAX_BITS {
            Err(too_long())
        } else {
            Ok(Operand { value: value.into(), form })
        }
    }

    fn from_float(value: &Float) -> Result<Operand, String> {
        let in_range = value.get_exp().is_none_or(|exponent| exponent.unsigned_abs() <= MAX_BITS);
        let value = in_range.then(|| value.to_rational()).flatten().ok_or_else(too_long)?;
        Operand::new(value, Form::Rounded)
    }

    /// Applies one of `+ - * / ^`.
    pub fn apply(&self, operator: &str, other: &Operand) -> Result<Operand, String> {
        let (a, b) = (self.value.rational(), other.value.rational());
        let value = match operator {
            "+" => Rational::from(a + b),
            "-" => Rational::from(a - b),
            "*" => Rational::from(a * b),
            "/" if b.is_zero() => return Err("division by zero".into()),
            "/" => Rational::from(a / b),
            _ => return self.power(other),
        };
        let form = if operator == "/" { Form::Fraction } else { Form::Decimal };
        Operand::new(value, form.max(self.form).max(other.form))
    }

    fn power(&self, exponent: &Operand) -> Result<Operand, String> {
        let (base, power) = (self.value.rational(), exponent.value.rational());
        if base.is_zero() && power.is_negative() {
            return Err("division by zero".into());
        }
        if power.is_integer() {
            let fits = |power: &i32| bits(base).saturating_mul(power.unsigned_abs()) <= MAX_BITS;
            let power = power.numer().to_i32().filter(fits).ok_or_else(too_long)?;
            let form = if power < 0 { Form::Fraction } else { Form::Decimal };
            return Operand::new(base.clone().pow(power), form.max(self.form).max(exponent.form));
        }
        if base.is_negative() {
            return Err(format!(
                "{} is negative, and has no power {}",
                self.entry(),
                exponent.entry()
            ));
        }
        let precision = WORKING_BITS + bits(base) + bits(power);
        let result = Float::with_val(precision, base).pow(Float::with_val(precision, power));
        if result.is_zero() && !base.is_zero() {
            return Err(too_long());
        }
        Operand::from_float(&Float::with_val(WORKING_BITS, result))
    }

    pub fn squared(&self) -> Result<Operand, String> {
        self.apply("*", self)
    }

    /// The number, rounded to the working precision if it is a long fraction.
    pub fn shortened(self) -> Result<Operand, String> {
        let value = self.value.rational();
        if self.form == Form::Decimal || bits(value) <= LONGEST_FRACTION_BITS {
            return Ok(self);
        }
        Operand::from_float(&Float::with_val(WORKING_BITS, value))
    }

    /// Applies `abs`, `sqrt`, `exp`, or one of R's logarithms.
    pub fn elementary(&self, function: &str) -> Result<Operand, String> {
        let value = self.value.rational();
        // The extra bits keep the logarithm of a number close to 1 accurate, and the exponential of a large one.
        let argument = || Float::with_val(WORKING_BITS + bits(value), value);
        let result = match function {
            "abs" => return Operand::new(value.clone().abs(), self.form),
            "log1p" if *value > -1 => return self.apply("+", &true.into())?.elementary("log"),
            "sqrt" if !value.is_negative() => Float::with_val(WORKING_BITS, argument().sqrt_ref()),
            "exp" if *value.as_abs() > MAX_BITS => return Err(too_long()),
            "exp" => Float::with_val(WORKING_BITS, argument().exp_ref()),
            "log" if value.is_positive() => Float::with_val(WORKING_BITS, argument().ln_ref()),
            "log2" if value.is_positive() => Float::with_val(WORKING_BITS, argument().log2_ref()),
            "log10" if value.is_positive() => Float::with_val(WORKING_BITS, argument().log10_ref()),
            "sqrt" => return Err(format!("{} has no square root", self.entry())),
            "log1p" => return Err(format!("{} is not above -1", self.entry())),
            _ => return Err(format!("{} has no logarithm", self.entry())),
        };
        Operand::from_float(&result)
    }

    /// The nearest number with so many decimals. A tie goes as in R 4: to the candidate that is
    /// nearer in doubles, and then to the even one. So 0.15 and 0.25 become 0.1 and 0.2.
    pub fn rounded(&self, decimals: u32) -> Result<Operand, String> {
        let (entry, unit) = (self.entry(), 10_u64.pow(decimals));
        let (fraction, below) = Rational::from(entry.rational() * unit).fract_floor(Integer::new());
        let is_up = match fraction.cmp(&Rational::from((1, 2))) {
            Ordering::Equal => {
                let (x, low, unit) = (entry.to_f64(), below.to_f64(), unit as f64);
                let (down, up) = (x - low / unit, (low + 1.0) / unit - x);
                up < down || (up == down && below.is_odd())
            }
            order => order.is_gt(),
        };
        Operand::new(Rational::from((below + u8::from(is_up), unit)), Form::Decimal)
    }

    pub fn compare(&self, other: &Operand) -> Ordering {
        if self.form.max(other.form) == Form::Rounded {
            self.entry().cmp(&other.entry())
        } else {
            self.value.cmp(&other.value)
        }
    }

    /// Whether its entry is only near its value.
    pub fn is_rounded(&self) -> bool {
        match self.form {
            Form::Decimal => false,
            Form::Fraction => !self.value.has_finite_decimal(),
            Form::Rounded => true,
        }
    }

    /// The number as it stands in a design: exact if it has a finite decimal, and otherwise to 40 digits.
    pub fn entry(&self) -> Exact {
        if !self.is_rounded() {
            return self.value.clone();
        }
        self.value
            .round(Digits::new(ENTRY_DIGITS).expect("40 digits are within the limit"))
            .to_exact()
    }
}
