//! The `verify` command.

use super::Failure;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<(), Failure> {
    Err(Failure::BadInput("`verify` is not built yet".into()))
}
