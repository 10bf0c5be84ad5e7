//! What `check` prints.

use std::io::{self, BufWriter, Write};

use crate::check::{Change, Judged};
use crate::input::Error;
use crate::report::{self, Json, Junit, Report};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    #[value(alias = "text")]
    Table,
    Json,
    Markdown,
    Junit,
}

/// A format, with what it keeps of each case beyond the report's summary.
pub enum Output {
    Table,
    Markdown,
    Json(Box<Json>),
    Junit(Junit),
}

impl Output {
    pub fn new(format: Format) -> Self {
        match format {
            Format::Table => Self::Table,
            Format::Markdown => Self::Markdown,
            Format::Json => Self::Json(Box::default()),
            Format::Junit => Self::Junit(Junit::default()),
        }
    }

    pub fn add(&mut self, report: &Report, case: &Judged) -> Result<(), Error> {
        match self {
            Self::Table | Self::Markdown => Ok(()),
            Self::Json(json) => json.add(report, case),
            Self::Junit(junit) => junit.add(report, case),
        }
    }

    pub fn add_lost(&mut self, change: &Change) -> Result<(), Error> {
        match self {
            Self::Table | Self::Markdown => Ok(()),
            Self::Json(json) => json.add_lost(change),
            Self::Junit(junit) => junit.add_lost(change),
        }
    }

    pub fn print(self, report: &Report) -> io::Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        match self {
            Self::Table => report::write_text(report, &mut out),
            Self::Markdown => report::write_markdown(report, &mut out),
            Self::Json(json) => json.write(report, &mut out),
            Self::Junit(junit) => junit.write(report, &mut out),
        }?;
        out.flush()
    }
}
