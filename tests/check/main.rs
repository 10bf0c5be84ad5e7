//! `check`, `init` and `plot`, through the binary. None of these tests needs R or Python.
#![cfg(feature = "oracle")]

mod baseline;
mod diagnosis;
mod families;
mod fits;
mod formats;
mod init;
mod large;
mod names;
mod passed_over;
mod planted;
mod plot;
#[cfg(unix)]
mod protocol;
mod results;
#[path = "../support/mod.rs"]
mod scratch;
mod support;
mod toy;
