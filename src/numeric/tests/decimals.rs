//! Reading, rounding and writing numbers.

use proptest::prelude::*;
use rug::{Float, Rational};

use super::seeded;
use crate::numeric::{Ball, Bound, Decimal, Digits, Enclosure, Exact};

fn exact(text: &str) -> Exact {
    text.parse().unwrap()
}

fn digits(count: u64) -> Digits {
    Digits::new(count).unwrap()
}

#[test]
fn ties_go_to_the_even_digit() {
    for (value, count, rounded) in [
        ("-1.5", 1, "-2"),
        ("2.5", 1, "2"),
        ("0.125", 2, "0.12"),
        ("-0.135", 2, "-0.14"),
        ("9.95", 2, "10"),
        ("2.5000000000000000000000001", 1, "3"),
        ("2/3", 3, "0.667"),
        ("-1000/3", 1, "-300"),
    ] {
        assert_eq!(exact(value).round(digits(count)).to_string(), rounded);
    }
}

#[test]
fn numbers_have_one_spelling() {
    for (typed, written) in [
        ("+2", "2"),
        (".5", "0.5"),
        ("3.0", "3"),
        ("1E3", "1000"),
        ("-0.0", "0"),
        ("0e999999999999999999999", "0"),
        ("0.00001", "0.00001"),
        ("0.0000099", "9.9e-6"),
        ("999999999999999", "999999999999999"),
        ("1e15", "1e15"),
        ("15e-435", "1.5e-434"),
        ("2/6", "1/3"),
        ("1/8", "0.125"),
    ] {
        assert_eq!(exact(typed).to_string(), written);
    }
    assert_eq!(exact("-1/3").label(), "-1:3");
}

#[test]
fn bad_numbers_name_their_cause() {
    for (typed, cause) in [
        ("NaN", "finite"),
        ("-.inf", "finite"),
        ("1/0", "zero"),
        ("1e1001", "range"),
        ("0.9e-1000", "range"),
        ("1e999999999", "range"),
        ("1,5", "not a number"),
        ("1e", "not a number"),
        ("", "not a number"),
        ("--1", "not a number"),
        (&"1".repeat(1101), "1100 digits"),
    ] {
        let message = typed.parse::<Exact>().unwrap_err().to_string();
        assert!(message.contains(cause), "{typed}: {message}");
    }
}

#[test]
fn a_ball_across_a_rounding_boundary_is_not_rounded() {
    let near = |centre: &str| {
        Enclosure::from(
            Ball::rational(exact(centre).rational(), 100).widened(Bound::power_of_two(-60)),
        )
    };
    assert_eq!(near("0.25").round(digits(1)), None);
    assert_eq!(near("0").round(digits(1)), None);
    assert_eq!(near("1").round(digits(5)).unwrap().to_string(), "1");
    assert_eq!(near("1").round(digits(30)), None);
    assert_eq!(near("1").compare(&Rational::from(1)), None);
    assert_eq!(near("0.001").nearest_f64(), None);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn rationals_and_floats_round_alike(numerator in -100_000..100_000, shift in -80..80, count in 1..8u64) {
        let value: Rational = Rational::from(numerator) << shift;
        let by_mpfr = Decimal::of_float(&Float::with_val(64, &value), digits(count));
        prop_assert_eq!(Decimal::of_rational(&value, digits(count)), by_mpfr);
    }

    #[test]
    fn the_nearest_double_is_the_standard_library_s(text in "-?[0-9]{1,25}\\.[0-9]{0,5}e-?(3[0-4][0-9]|[0-9]{1,2})") {
        prop_assert_eq!(exact(&text).to_f64(), text.parse::<f64>().unwrap());
        prop_assert_eq!(exact(&exact(&text).to_string()), exact(&text));
        prop_assert_eq!(exact(&text).round(digits(40)).to_exact(), exact(&text));
    }
}
