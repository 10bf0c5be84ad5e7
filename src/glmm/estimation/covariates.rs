//! The distinct rows of a design matrix, in a basis that doubles can work in.

use indexmap::IndexSet;
use rug::{Float, Rational};

use super::memory::admit;
use crate::glmm::Error;
use crate::numeric::{Constant, Exact, Matrix, Real, power_of_ten};

/// In a rounded design, a column that earlier ones give to this many digits is collinear. `scale(x)`
/// is rounded to 40, and beside `x` a fit would otherwise be a fit to that rounding.
const COLLINEAR_DIGITS: i64 = 30;

/// Columns count as nearly dependent when one keeps under this share of its sum of squares after
/// regression on those before it.
const LEAST_PIVOT: f64 = 1e-5;

/// One distinct row of the design.
#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    pub offset: Constant,
    /// The entries that are not zero, by rising column. Each is below 1/2 in size.
    pub entries: Box<[(usize, Constant)]>,
}

impl Pattern {
    pub fn entry(&self, column: usize) -> Option<&Constant> {
        let at = self.entries.binary_search_by_key(&column, |&(column, _)| column).ok()?;
        Some(&self.entries[at].1)
    }

    pub fn entries_as<T: Real>(&self, precision: u32) -> Vec<(usize, T)> {
        self.entries.iter().map(|(column, x)| (*column, T::constant(x, precision))).collect()
    }

    pub fn eta<T: Real>(&self, coefficients: &[T], precision: u32) -> T {
        self.entries.iter().fold(T::constant(&self.offset, precision), |mut sum, (column, x)| {
            sum.add_product(&T::constant(x, precision), &coefficients[*column]);
            sum
        })
    }

    /// The exact product with a vector, without the offset.
    pub fn dot(&self, vector: &[Rational]) -> Rational {
        let used = self.entries.iter().filter(|(column, _)| !vector[*column].is_zero());
        used.map(|(column, x)| x.times(&vector[*column])).sum()
    }
}

/// The design matrix `X B`, where `X` is the user's and `B` is exact, upper triangular and invertible.
///
/// The user's `beta` is `B` times its coefficients.
#[derive(Clone, Debug)]
pub(crate) struct Covariates {
    pub names: Vec<String>,
    pub patterns: Vec<Pattern>,
    /// Whether each column has an entry below zero.
    pub signed: Vec<bool>,
    pub basis: Matrix<Rational>,
    /// The name and the patterns of each level of a factor whose trials all have one outcome.
    pub one_sided_levels: Vec<(String, Vec<usize>)>,
    /// As the design is.
    pub is_rounded: bool,
    /// The memory of the digits that the entries do not share with the design.
    own_bytes: usize,
}

/// The outcome of orthogonalising the columns in order, exactly.
pub(super) struct Orthogonalised {
    /// For each column, the combination of it (with coefficient 1) and earlier independent columns
    /// that is orthogonal to those.
    pub combinations: Vec<Vec<Rational>>,
    /// The share of each column's sum of squares that its combination keeps; 0 if it is dependent.
    pub shares: Vec<Rational>,
}

impl Covariates {
    /// Collects the distinct `(offset, covariates)` rows, and gives each row's pattern. Each column
    /// is scaled by a power of two.
    pub fn collect<'a>(
        names: &[String],
        rows: impl Iterator<Item = (&'a Exact, &'a [Exact])>,
    ) -> (Self, Vec<usize>) {
        let mut distinct = IndexSet::new();
        let pattern_of = rows.map(|row| distinct.insert_full(row).0).collect();
        let (shifts, signed): (Vec<i32>, Vec<bool>) =
            (0..names.len()).map(|j| scale_of(distinct.iter().map(|(_, x)| &x[j]))).unzip();
        let basis =
            Matrix::from_fn(names.len(), |i, j| Rational::from(u8::from(i == j)) >> shifts[j]);
        let patterns = distinct.iter().map(|&(offset, x)| Pattern {
            offset: Constant::new(offset.clone(), 0),
            entries: x
                .iter()
                .enumerate()
                .filter(|(_, x)| !x.is_zero())
                .map(|(j, x)| (j, Constant::new(x.clone(), shifts[j])))
                .collect(),
        });
        let (names, patterns) = (names.to_vec(), patterns.collect());
        (
            Self {
                names,
                patterns,
                signed,
                basis,
                one_sided_levels: Vec::new(),
                is_rounded: false,
                own_bytes: 0,
            },
            pattern_of,
        )
    }

    pub fn columns(&self) -> usize {
        self.names.len()
    }

    /// The memory that the patterns take, beside the digits that they share with the design.
    pub fn bytes(&self) -> usize {
        let entries: usize = self.patterns.iter().map(|pattern| pattern.entries.len()).sum();
        size_of_val(&self.patterns[..]) + entries * size_of::<(usize, Constant)>() + self.own_bytes
    }

    /// The same design with each nearly dependent column made orthogonal to those before it; an
    /// error if any is dependent.
    pub fn conditioned(mut self) -> Result<Self, Error> {
        let all: Vec<&Pattern> = self.patterns.iter().collect();
        let Some(Orthogonalised { combinations, shares }) =
            orthogonalise_if_doubtful(&all, self.columns())
        else {
            return Ok(self);
        };
        let least = power_of_ten(-COLLINEAR_DIGITS);
        let least_share = Rational::from(least.square_ref());
        let is_collinear =
            |share: &Rational| share.is_zero() || self.is_rounded && *share < least_share;
        if let Some(column) = shares.iter().position(is_collinear) {
            let is_exact = shares[column].is_zero();
            let counts = |x: &Rational| is_exact || *x.as_abs() > least;
            let combination = combinations[column][..column].iter();
            let combination: Vec<_> =
                combination.map(|x| if counts(x) { x.clone() } else { Rational::new() }).collect();
            let (name, others) = (&self.names[column], self.name_support(&combination));
            let relation = if others.is_empty() {
                "is zero in every row".into()
            } else if is_exact {
                format!("is a linear combination of {others}")
            } else {
                format!("is a linear combination of {others}, to {COLLINEAR_DIGITS} digits")
            };
            return Err(Error::NoEstimate(format!("collinear columns: `{name}` {relation}")));
        }
        // Rounding keeps the entries short. The diagonal stays 1, so the change of basis is still exact.
        let cancelled_bits =
            |share: &Rational| share.denom().significant_bits() - share.numer().significant_bits();
        let precision = 40 + shares.iter().map(cancelled_bits).max().unwrap_or(0);
        let shorten =
            |x: &Rational| Float::with_val(precision, x).to_rational().unwrap_or_default();
        let doubtful: Vec<usize> =
            (0..self.columns()).filter(|&j| shares[j] < LEAST_PIVOT).collect();
        // A new entry has digits of its own, as long as the longest in its row and a multiplier's.
        let longest = |pattern: &Pattern| {
            let bits = |x: &Rational| x.numer().significant_bits() + x.denom().significant_bits();
            pattern.entries.iter().map(|(_, x)| bits(x.unscaled.rational())).max().unwrap_or(0)
        };
        let entry_bytes = |pattern| 170 + (longest(pattern) + 4 * precision) as usize / 8;
        self.own_bytes = doubtful.len() * self.patterns.iter().map(entry_bytes).sum::<usize>();
        admit(self.bytes())?;
        // From the last column back, so that each is made of columns that have not yet changed.
        for &j in doubtful.iter().rev() {
            let combination: Vec<_> = combinations[j].iter().map(shorten).collect();
            let column: Vec<Exact> =
                self.patterns.iter().map(|pattern| pattern.dot(&combination).into()).collect();
            let (shift, signed) = scale_of(column.iter());
            self.signed[j] = signed;
            for i in 0..self.columns() {
                self.basis[(i, j)] = exact_dot(self.basis.row(i), &combination) >> shift;
            }
            for (pattern, x) in self.patterns.iter_mut().zip(column) {
                let mut entries = std::mem::take(&mut pattern.entries).into_vec();
                entries.retain(|(column, _)| *column != j);
                if !x.is_zero() {
                    let at = entries.partition_point(|(column, _)| *column < j);
                    entries.reserve_exact(1);
                    entries.insert(at, (j, Constant::new(x, shift)));
                }
                pattern.entries = entries.into();
            }
        }
        Ok(self)
    }

    /// The coefficients that give the user's `beta`, by back substitution.
    pub fn coefficients_of(&self, beta: &[Exact]) -> Vec<Exact> {
        let mut coefficients = vec![Rational::new(); beta.len()];
        for i in (0..beta.len()).rev() {
            coefficients[i] = (beta[i].rational() - exact_dot(self.basis.row(i), &coefficients))
                / &self.basis[(i, i)];
        }
        coefficients.into_iter().map(Exact::from).collect()
    }

    /// The names of the columns at which a vector of the user's coefficients is not zero.
    pub(super) fn name_support(&self, vector: &[Rational]) -> String {
        let used = self.names.iter().zip(vector).filter(|(_, entry)| !entry.is_zero());
        used.map(|(name, _)| format!("`{name}`")).collect::<Vec<_>>().join(", ")
    }
}

/// The power of two that brings a column's entries below 1/2, and whether any is negative.
fn scale_of<'a>(column: impl Iterator<Item = &'a Exact>) -> (i32, bool) {
    let (mut size, mut signed) = (None, false);
    for x in column.map(Exact::rational).filter(|x| !x.is_zero()) {
        // `|n / d| < 2^(bits(n) - bits(d) + 1)`.
        let bits = x.numer().significant_bits() as i32 - x.denom().significant_bits() as i32 + 1;
        (size, signed) = (size.max(Some(bits)), signed || x.is_negative());
    }
    (size.unwrap_or(0) + 1, signed)
}

pub(super) fn exact_dot(a: &[Rational], b: &[Rational]) -> Rational {
    a.iter()
        .zip(b)
        .filter(|(a, b)| !a.is_zero() && !b.is_zero())
        .map(|(a, b)| Rational::from(a * b))
        .sum()
}

/// The matrix of the columns' inner products.
fn gram<T: Clone + Default>(
    patterns: &[&Pattern],
    columns: usize,
    add: impl Fn(&mut T, &Constant, &Constant),
) -> Matrix<T> {
    let mut lower = Matrix::from_fn(columns, |_, _| T::default());
    for pattern in patterns {
        for (at, (i, a)) in pattern.entries.iter().enumerate() {
            pattern.entries[..=at].iter().for_each(|(j, b)| add(&mut lower[(*i, *j)], a, b));
        }
    }
    Matrix::from_fn(columns, |i, j| lower[(i.max(j), i.min(j))].clone())
}

/// Gram-Schmidt in rationals, unless doubles show that the columns are far from dependent.
pub(super) fn orthogonalise_if_doubtful(
    patterns: &[&Pattern],
    columns: usize,
) -> Option<Orthogonalised> {
    let rough = gram(patterns, columns, |sum: &mut f64, a, b| *sum += a.rough * b.rough);
    let (_, pivots) = rough.clone().inverse_and_pivots();
    if pivots.iter().enumerate().all(|(j, pivot)| *pivot > LEAST_PIVOT * rough[(j, j)]) {
        return None;
    }
    let gram = gram(patterns, columns, |sum: &mut Rational, a, b| {
        *sum += a.times(b.unscaled.rational()) >> b.shift
    });
    let (mut combinations, mut squares): (Vec<Vec<Rational>>, Vec<Rational>) = Default::default();
    for j in 0..columns {
        let mut combination: Vec<_> =
            (0..columns).map(|i| Rational::from(u8::from(i == j))).collect();
        for (earlier, square) in
            combinations.iter().zip(&squares).filter(|(_, square)| !square.is_zero())
        {
            let factor = exact_dot(gram.row(j), earlier) / square;
            combination
                .iter_mut()
                .zip(earlier)
                .for_each(|(entry, other)| *entry -= Rational::from(&factor * other));
        }
        squares.push(exact_dot(gram.row(j), &combination));
        combinations.push(combination);
    }
    let share = |(j, square): (usize, Rational)| {
        if square.is_zero() { square } else { square / &gram[(j, j)] }
    };
    Some(Orthogonalised {
        combinations,
        shares: squares.into_iter().enumerate().map(share).collect(),
    })
}
