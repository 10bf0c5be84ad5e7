//! The corpus is compiled into the crate, and `include_dir!` cannot tell Cargo so itself.

fn main() {
    println!("cargo::rerun-if-changed=golden");
    println!("cargo::rerun-if-changed=spec");
}
