//! The `glmm-oracle` command.

fn main() -> std::process::ExitCode {
    glmm_oracle::cli::main()
}
