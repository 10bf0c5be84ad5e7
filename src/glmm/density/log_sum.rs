//! A logarithm that is taken as late as possible.

use crate::numeric::Real;

/// The number `log + ln(factor)`. Keeping a factor apart turns many logarithms into one, or none.
#[derive(Clone, Debug)]
pub(crate) struct LogSum<T> {
    pub log: T,
    pub factor: T,
}

impl<T: Real> LogSum<T> {
    /// `log + sum power ln(base)`. No `|ln(base)|` is much above `size`, which tells how many bases
    /// can be multiplied before a double might overflow.
    pub fn of_powers(mut log: T, powers: impl Iterator<Item = (T, u64)>, size: f64) -> Self {
        let most = (300.0 / size) as u64;
        let (mut factor, mut count) = (log.int(1), 0);
        for (base, power) in powers {
            if power > most {
                log += &base.ln().scaled(power as i64);
                continue;
            }
            count += power;
            if count > most {
                log += &std::mem::replace(&mut factor, log.int(1)).ln();
                count = power;
            }
            factor *= &if power == 1 { base } else { base.pow(power) };
        }
        Self { log, factor }
    }

    /// Adds `ln(factor)`.
    pub fn times(self, factor: &T) -> Self {
        Self { factor: self.factor * factor, ..self }
    }

    pub fn value(self) -> T {
        self.log + self.factor.ln()
    }

    /// `exp(self - other)`.
    pub fn ratio(self, other: &Self) -> T {
        (self.log - &other.log).exp() * self.factor / &other.factor
    }
}
