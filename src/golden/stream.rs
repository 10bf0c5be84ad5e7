//! Reads goldens a case at a time, whatever their size.

use std::cell::Cell;

use super::read::CaseReader;
use super::{CORPUS, Case, Golden, Origin};
use crate::input::{self, Error};

/// A case is held whole, and judging one of this many values takes gigabytes.
const MAX_VALUES: usize = 2_000_000;

impl Golden {
    /// Hands each case to `each`, and returns the suite without its cases.
    pub(crate) fn stream(
        origin: Origin,
        mut each: impl FnMut(Case) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let Origin::File(file) = &origin else {
            let mut golden = Self::parse(origin.clone(), &origin.read(&CORPUS)?)?;
            std::mem::take(&mut golden.cases).into_iter().try_for_each(each)?;
            return Ok(golden);
        };
        // The parser sees a fault of the file as its end, and its own complaint would hide the cause.
        let (fault, case_bytes) = (Cell::new(None), Cell::new(0));
        let lines = input::lines(file)?.zip(1..).map(|(line, number)| {
            let line = line?;
            case_bytes.set(case_bytes.get() + line.len());
            if case_bytes.get() > input::MAX_PIECE_BYTES {
                let cause =
                    input::too_large("case") + "; ask for fewer quantities or digits in each";
                return Err(Error::at(file, number, cause));
            }
            Ok(line)
        });
        let lines = lines.map_while(|line| line.map_err(|error| fault.set(Some(error))).ok());
        let letters = lines.flat_map(|line| line.chars().collect::<Vec<_>>());
        let read = || {
            let size = file.metadata().map_or(0, |found| found.len() as usize);
            let mut reader = CaseReader::streaming(file, letters, size)?;
            while let Some(case) = reader.case()? {
                case_bytes.set(0);
                if case.values.len() > MAX_VALUES {
                    let cause =
                        format!("{}: a case is past the limit of {MAX_VALUES} values", case.id);
                    return Err(Error::new(file, cause));
                }
                each(case)?;
            }
            reader.finish()
        };
        let read = read();
        let (suite, title) = fault.take().map_or(read, Err)?;
        Ok(Self { suite, title, cases: Vec::new(), origin: origin.clone() })
    }
}
