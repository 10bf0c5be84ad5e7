//! The catalogue agrees with itself.

use super::{Family, Index, Kind};

#[test]
fn a_family_is_known_by_its_usual_spellings_alone() {
    for (text, family) in [
        ("Binomial", Some(Family::BinomialLogit)),
        ("binomial(link = 'probit')", Some(Family::BinomialProbit)),
        ("cloglog", Some(Family::BinomialCloglog)),
        ("poisson()", Some(Family::PoissonLog)),
        ("binomial(link = log)", None),
        ("log", None),
        ("", None),
    ] {
        assert_eq!(text.parse().ok(), family, "{text}");
    }
}

#[test]
fn no_two_entries_share_a_name_and_each_approximates_one_that_exists() {
    for kind in Kind::ALL {
        for quantity in kind.quantities() {
            let name = quantity.name("1");
            assert_eq!(kind.quantity(&name), Some(quantity), "{kind} {name}");
            let label = (quantity.index != Index::None).then_some("1");
            let exact = quantity.exact_name(label);
            assert!(exact.is_none_or(|exact| kind.quantity(&exact).is_some()), "{kind} {name}");
        }
    }
}

/// A new default would fail every stored golden of its kind.
#[test]
fn the_defaults_are_frozen() {
    let defaults =
        |kind: Kind| kind.quantities().iter().filter(|quantity| quantity.is_default).count();
    let kinds = [Kind::Group, Kind::Marginal, Kind::Working, Kind::Model, Kind::Fit, Kind::Bias];
    assert_eq!(kinds.map(defaults), [19, 18, 6, 12, 8, 6]);
}
