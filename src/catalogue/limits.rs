//! The limits on a question, and the fixed numbers of the formats. Checks and their messages take
//! them from here. A limit that guards one reader's memory stands beside that reader.

/// The digits of a case for which neither it nor its spec says otherwise.
pub const DEFAULT_DIGITS: &str = "40";
/// The most significant digits in a value.
pub const MAX_DIGITS: u32 = 1000;
/// A value that may be negligible is written as 0 when below `10^-(digits + NEGLIGIBLE_DIGITS)`.
pub const NEGLIGIBLE_DIGITS: i64 = 40;
/// The cloglog's upper tail falls as `exp(-exp(eta))`, past any number that can be written. So there,
/// every value is negligible when below `10^-(digits + VANISHING_DIGITS)`, which no double can hold.
pub const VANISHING_DIGITS: i64 = 400;
/// No density or working weight below ten to this power, or variance above its reciprocal, is written.
pub const LEAST_WRITTEN_EXPONENT: i64 = -1_000_000;

/// The most digits in a number that is given.
pub const MAX_LITERAL_DIGITS: usize = 1100;
/// A number that is given is 0, or within this many powers of ten of 1.
pub const MAX_EXPONENT: i64 = 1000;
/// A last digit farther than this from the units puts any number but 0 out of range.
pub const MAX_PLACE: i64 = MAX_EXPONENT + MAX_LITERAL_DIGITS as i64;

/// The least tau above 0. The limit is this decimal, and not the double nearest to it.
pub const LEAST_TAU: f64 = 1e-12;
/// The largest tau, given or estimated.
pub const MAX_TAU: i32 = 1000;
/// The most that eta may be in size, with the logit.
pub const MAX_ETA: i32 = 1000;
/// The same with any other link. Their tails fall far faster: `Phi(-50)` is below `expit(-1000)`.
pub const MAX_ETA_OF_STEEP_LINKS: i32 = 50;
/// The most that `eta + b` may be in size, for a `b` in `at`.
pub const MAX_PREDICTOR_AT: i32 = 10_000;

/// The most trials in a row, and the largest count.
pub const MAX_TRIALS: u64 = 1_000_000_000;
/// The most trials in one cluster of a `bias`.
pub const MAX_CLUSTER_TRIALS: u64 = 1000;
/// The most outcomes of one cluster of a `bias`, for the links under which their total does not suffice.
pub const MAX_CLUSTER_OUTCOMES: u64 = 4096;
/// The most rows in a data set or a group.
pub const MAX_ROWS: usize = 1_000_000;
/// The most coefficients in a design.
pub const MAX_COEFFICIENTS: usize = 100;
/// The most points in a Gauss-Hermite rule.
pub const MAX_AGQ_POINTS: u32 = 200;
/// The highest order of a Taylor series.
pub const MAX_TAYLOR_ORDER: u32 = 40;
/// The most cases in a spec, with grids and reflections multiplied out.
pub const MAX_CASES: usize = 1_000_000;

/// A limit as a message gives it: `10^9`, if it is a power of ten.
pub fn as_power(limit: u64) -> String {
    let power = limit.ilog10();
    if 10_u64.pow(power) == limit { format!("10^{power}") } else { limit.to_string() }
}
