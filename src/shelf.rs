//! Bytes that are put aside until they are needed, so that memory does not grow with them.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Mutex, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tempfile::SpooledTempFile;

use crate::input::Error;

/// A shelf that holds more moves to a temporary file.
const BYTES_IN_MEMORY: usize = 8 << 20;

/// Where something lies on its shelf.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Slot {
    start: u64,
    pub length: usize,
}

pub(crate) struct Shelf(Mutex<SpooledTempFile>);

impl Default for Shelf {
    fn default() -> Self {
        Self(Mutex::new(SpooledTempFile::new(BYTES_IN_MEMORY)))
    }
}

impl Shelf {
    pub fn put(&mut self, bytes: &[u8]) -> Result<Slot, Error> {
        let file = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        let start = file.seek(SeekFrom::End(0)).map_err(unusable)?;
        file.write_all(bytes).map_err(unusable)?;
        Ok(Slot { start, length: bytes.len() })
    }

    pub fn get(&self, slot: Slot) -> Result<Vec<u8>, Error> {
        let mut bytes = vec![0; slot.length];
        let mut file = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(slot.start)).map_err(unusable)?;
        file.read_exact(&mut bytes).map_err(unusable)?;
        Ok(bytes)
    }

    pub fn put_json(&mut self, value: &impl Serialize) -> Result<Slot, Error> {
        self.put(&serde_json::to_vec(value).map_err(unusable)?)
    }

    pub fn get_json<T: DeserializeOwned>(&self, slot: Slot) -> Result<T, Error> {
        serde_json::from_slice(&self.get(slot)?).map_err(unusable)
    }
}

pub(crate) fn unusable(error: impl Into<io::Error>) -> Error {
    let cause =
        format!("cannot use a temporary file: {}; TMPDIR names another folder", error.into());
    Error::new(std::env::temp_dir(), cause)
}
