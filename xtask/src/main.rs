//! The project's own tasks. Run `cargo xtask` for the list.

mod dist;
mod generate;
mod shell;

use anyhow::{Result, bail};

const USAGE: &str = "\
usage: cargo xtask dist [PART...] [--strict]
       cargo xtask generate [--check]

  dist       packs each part (default: all) into dist/. A part whose toolchain is missing is
             skipped, or is an error with --strict.
  generate   writes gridway.h, the C++ enums and the C# imports. --check fails if one is stale.";

fn main() -> Result<()> {
    // Every path in a task is relative to the repository.
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match arguments.as_slice() {
        ["dist", rest @ ..] => dist::run(rest),
        ["generate"] => generate::run(false),
        ["generate", "--check"] => generate::run(true),
        _ => bail!(USAGE),
    }
}
