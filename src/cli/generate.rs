//! The `generate` command.

use super::Failure;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<(), Failure> {
    Err(Failure::BadInput("`generate` is not built yet".into()))
}
