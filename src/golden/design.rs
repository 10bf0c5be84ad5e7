//! The CSV beside a golden file that holds a case's numeric design.

use std::path::Path;

use super::Number;
use crate::input::Error;
use crate::spreadsheet;

/// The columns before the covariates.
fn leading(has_counts: bool) -> &'static [&'static str] {
    if has_counts {
        &["group", "count", "offset"]
    } else {
        &["group", "successes", "trials", "offset"]
    }
}

/// A data set as numbers, ready for any implementation: no formula is left to interpret.
#[derive(Clone, Debug, PartialEq)]
pub struct DesignTable {
    /// The coefficients' names, such as `(Intercept)`. The CSV's header has them as `beta[name]`.
    pub columns: Vec<String>,
    /// The observations.
    pub rows: Vec<DesignRow>,
    /// Whether the CSV has `count` in place of `successes` and `trials`, as for `poisson-log`.
    pub has_counts: bool,
}

/// One observation.
#[derive(Clone, Debug, PartialEq)]
pub struct DesignRow {
    /// The label of its group.
    pub group: String,
    /// Successes among the trials, or the count.
    pub successes: u64,
    /// Trials. With a count, it is 1.
    pub trials: u64,
    /// The known part of the linear predictor.
    pub offset: Number,
    /// One entry for each column.
    pub covariates: Vec<Number>,
}

impl DesignTable {
    /// Reads the text of a design CSV. `file` names it in errors.
    pub fn parse(file: &Path, text: &str) -> Result<Self, Error> {
        let mut reader = csv::Reader::from_reader(text.as_bytes());
        let header = reader.headers().map_err(|error| Error::at(file, 1, error))?;
        let has_counts = header.get(1) == Some("count");
        let leading = leading(has_counts);
        let columns = header
            .iter()
            .skip(leading.len())
            .map(|name| Some(name.strip_prefix("beta[")?.strip_suffix(']')?.to_owned()))
            .collect::<Option<_>>()
            .filter(|_| header.iter().take(leading.len()).eq(leading.iter().copied()))
            .ok_or_else(|| {
                let cause = format!("the header must be {},beta[name],...", leading.join(","));
                Error::at(file, 1, cause)
            })?;
        let rows = reader.records().map(|record| {
            let record = record.map_err(|error| Error::new(file, error))?;
            let line = record.position().map_or(1, csv::Position::line);
            DesignRow::parse(&record, has_counts)
                .map_err(|cause| Error::at(file, line as usize, cause))
        });
        let rows = rows.collect::<Result<_, _>>()?;
        Ok(Self { columns, rows, has_counts })
    }

    /// The text of the design CSV.
    pub fn to_csv(&self) -> String {
        let write = || -> Result<String, Box<dyn std::error::Error>> {
            let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
            let betas = self.columns.iter().map(|name| format!("beta[{name}]"));
            let leading = leading(self.has_counts).iter().map(ToString::to_string);
            writer.write_record(leading.chain(betas))?;
            for row in &self.rows {
                let (successes, trials) = (row.successes.to_string(), row.trials.to_string());
                let group = spreadsheet::to_cell(&row.group);
                let texts =
                    [&*group, &successes].into_iter().chain((!self.has_counts).then_some(&*trials));
                let numbers = [&row.offset].into_iter().chain(&row.covariates).map(Number::as_str);
                writer.write_record(texts.chain(numbers))?;
            }
            Ok(String::from_utf8(writer.into_inner()?)?)
        };
        write().expect("writing text to memory cannot fail")
    }
}

impl DesignRow {
    /// The reader has checked that the record is as long as the header.
    fn parse(record: &csv::StringRecord, has_counts: bool) -> Result<Self, String> {
        let count = |text: &str| text.parse().map_err(|_| format!("`{text}` is not a count"));
        let first_covariate = leading(has_counts).len();
        let covariates = record.iter().skip(first_covariate).map(str::parse);
        Ok(Self {
            group: spreadsheet::from_cell(&record[0]).to_owned(),
            successes: count(&record[1])?,
            trials: if has_counts { 1 } else { count(&record[2])? },
            offset: record[first_covariate - 1].parse()?,
            covariates: covariates.collect::<Result<_, _>>()?,
        })
    }
}
