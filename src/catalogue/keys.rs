//! The keys that pose each kind of question.
//!
//! Specs, `eval`'s flags, a golden's `given` and `input`, reflection and `export` all draw on these.

use Reflection::{Complement, Failures, Negated, Same};
use Shape::{Count, List, Map, Number, Text};

use super::Family;

/// The help of every flag that sets a family.
pub(crate) const FAMILY_HELP: &str =
    "binomial-logit (the default), binomial-probit, binomial-cloglog or poisson-log";

/// What a key holds.
#[derive(Clone, Copy)]
pub(crate) enum Shape {
    Number,
    Count,
    Text,
    Method,
    Family,
    List(&'static Shape),
    Map(Keys),
    /// A map from column names to lists of levels.
    Levels,
}

impl Shape {
    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Number | Self::Count)
    }

    pub fn is_scalar(self) -> bool {
        self.is_numeric() || matches!(self, Self::Text | Self::Method | Self::Family)
    }

    /// The shape of a list's items, or else this one.
    pub fn item(self) -> Self {
        if let Self::List(item) = self { *item } else { self }
    }

    /// The keys of a map, or of each map in a list.
    pub fn keys(self) -> Keys {
        if let Self::Map(keys) = self.item() { keys } else { &[] }
    }
}

/// What a key's numbers become when successes and failures swap. A map follows its own keys.
#[derive(Clone, Copy)]
pub(crate) enum Reflection {
    Same,
    Negated,
    /// `1 - p`.
    Complement,
    /// `trials - successes`.
    Failures,
}

/// One key of a spec.
#[derive(Clone, Copy)]
pub(crate) struct Key {
    pub name: &'static str,
    pub shape: Shape,
    pub reflection: Reflection,
    /// The key that stands for it in a golden's `input`, if any does.
    pub input: Option<&'static str>,
    /// The value of a key that is left out, where a golden states one.
    pub default: Option<u64>,
    /// The name of its flag's value and the flag's help, if it has a flag.
    pub flag: Option<(&'static str, &'static str)>,
    /// Whether that flag must be given.
    pub is_required: bool,
    /// Whether a family has it.
    pub is_in: fn(Family) -> bool,
}

/// Keys in the order in which goldens write them.
pub(crate) type Keys = &'static [Key];

impl Key {
    /// A key that `input` leaves out.
    const fn new(name: &'static str, shape: Shape, reflection: Reflection) -> Self {
        Self {
            name,
            shape,
            reflection,
            input: None,
            default: None,
            flag: None,
            is_required: false,
            is_in: |_| true,
        }
    }

    const fn input(name: &'static str, shape: Shape, reflection: Reflection) -> Self {
        Self { input: Some(name), ..Self::new(name, shape, reflection) }
    }

    const fn flag(self, value_name: &'static str, help: &'static str) -> Self {
        Self { flag: Some((value_name, help)), ..self }
    }

    const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    const fn only(self, is_in: fn(Family) -> bool) -> Self {
        Self { is_in, ..self }
    }

    const fn or(self, default: u64) -> Self {
        Self { default: Some(default), ..self }
    }

    pub fn among(keys: Keys, name: &str) -> Option<&'static Self> {
        keys.iter().find(|key| key.name == name)
    }
}

/// It comes first, so that a reader which does not know the family can pass over the rest.
const FAMILY: Key = Key::input("family", Shape::Family, Same).flag("FAMILY", FAMILY_HELP);
const SUCCESSES: Key =
    Key::input("successes", Count, Failures).only(Family::is_binomial).flag("Y", "The successes");
const TRIALS: Key =
    Key::input("trials", Count, Same).only(Family::is_binomial).or(1).flag("M", "The trials");
const COUNT: Key = Key::input("count", Count, Same)
    .only(|family| !family.is_binomial())
    .flag("Y", "For poisson-log, in place of --successes and --trials: the count");
const ETA: Key = Key::input("eta", Number, Negated)
    .flag("ETA", "The linear predictor, without the random intercept");
const PROBABILITY: Key = Key::new("probability", Number, Complement)
    .only(Family::is_binomial)
    .flag("P", "In place of --eta, for a binomial family: the probability whose exact link it is");
const TAU: Key =
    Key::input("tau", Number, Same).flag("TAU", "The standard deviation of the random intercept");
const TAU2: Key = Key::input("tau2", Number, Same).flag("TAU2", "In place of --tau: its square");
const BETA: Key = Key::input("beta", List(&Number), Negated);
const AGQ: Key = Key::new("agq", List(&Count), Same)
    .flag("K", "Add the adaptive Gauss-Hermite rules with these numbers of points");
const METHOD: Key = Key::input("method", Shape::Method, Same)
    .flag("METHOD", "exact, laplace, laplace-fisher, agq-K, agq-K-fisher, pql-ml, pql-mass or glm")
    .required();
const START: Key = Key::new("start", Map(&[TAU, BETA]), Same).flag(
    "TAU",
    "Take the root found from this tau, where there are several; or '{tau: 3, beta: [-1, 1]}'",
);
const DATA: Key = Key { input: Some("design"), ..Key::new("data", Text, Same) };
const FORMULA: Key = Key::new("formula", Text, Same);
const WEIGHTS: Key = Key::new("weights", Text, Same);
const LEVELS: Key = Key::new("levels", Shape::Levels, Same);
const SUCCESS: Key = Key::new("success", Text, Same);

/// One row. A group's are lists in a golden, with an item for each row.
pub(crate) const ROW: Keys = &[SUCCESSES, TRIALS, COUNT, ETA, PROBABILITY];

const ROW_OF_GROUP: Keys = &[
    SUCCESSES.flag("Y", "The successes in each row, such as 1 or 1,0,0"),
    TRIALS.flag("M", "The trials, for all rows or for each"),
    COUNT.flag("Y", "For poisson-log, in place of --successes and --trials: the count in each row"),
    ETA.flag("ETA", "The linear predictor without the random intercept, for all rows or for each"),
    PROBABILITY,
];

const CLUSTER: Keys = &[
    Key::input("x", List(&Number), Same)
        .flag("X", "The covariate of each row of a cluster, such as 0,1")
        .required(),
    TRIALS.flag("M", "The trials in each row"),
    Key::input("weight", Number, Same).or(1),
];

pub(super) const GROUP: Keys = &[
    FAMILY,
    SUCCESSES,
    TRIALS,
    COUNT,
    ETA,
    PROBABILITY,
    Key::new("rows", List(&Map(ROW_OF_GROUP)), Same).flag(
        "YAML",
        "The rows as in a spec: '[{successes: 1, eta: 0}, {successes: 0, probability: 0.2}]'",
    ),
    TAU,
    TAU2,
    AGQ,
    Key::new("at", List(&Number), Negated)
        .flag("B", "Add the density and its derivatives at these values of b"),
];

pub(super) const MARGINAL: Keys = &[
    FAMILY,
    ETA,
    PROBABILITY,
    TAU,
    TAU2,
    Key::input("beta1", Number, Same).or(1).flag("BETA1", "The conditional slope"),
    Key::new("orders", List(&Count), Same)
        .flag("K", "Add the Taylor series through these even powers of tau"),
];

pub(super) const WORKING: Keys = &[FAMILY, SUCCESSES, TRIALS, COUNT, ETA, PROBABILITY];

pub(super) const MODEL: Keys =
    &[FAMILY, DATA, FORMULA, WEIGHTS, LEVELS, SUCCESS, BETA, TAU, TAU2, AGQ];

pub(super) const FIT: Keys = &[FAMILY, DATA, FORMULA, WEIGHTS, LEVELS, SUCCESS, METHOD, START];

pub(super) const BIAS: Keys = &[
    FAMILY,
    Key::input("clusters", List(&Map(CLUSTER)), Same).flag("YAML", "In place of --x, several sorts of cluster: '[{x: [0, 0]}, {x: [1, 1], trials: 2, weight: 3}]'"),
    Key::input("beta0", Number, Negated).flag("BETA0", "The true intercept").required(),
    Key::input("beta1", Number, Negated).flag("BETA1", "The true slope").required(),
    TAU,
    TAU2,
    METHOD,
    START,
];

/// The facts that are real numbers.
pub(crate) const FACTS: Keys = &[Key::new("symmetry_point", Number, Negated)];
