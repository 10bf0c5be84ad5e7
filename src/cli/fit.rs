//! The `fit` command.

use super::Failure;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<(), Failure> {
    Err(Failure::BadInput("`fit` is not built yet".into()))
}
