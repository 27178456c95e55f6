//! The `gridway` command. It reads arguments and files and prints; the answers are the engine's.

mod commands;
mod load;
mod output;
mod values;

use std::process::ExitCode;

use clap::Parser;

use commands::Cli;

/// What every command returns. An error is bad input.
type Outcome = anyhow::Result<ExitCode>;

/// The exit status for a question whose answer is no.
const NO_WAY: u8 = 1;
const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    Cli::parse().run().unwrap_or_else(|error| {
        if output::is_closed_pipe(&error) {
            return ExitCode::SUCCESS;
        }
        output::warn(format_args!("{error:#}"));
        ExitCode::from(BAD_INPUT)
    })
}

/// Exit status 0 for yes, and 1 for no.
fn verdict(yes: bool) -> ExitCode {
    if yes { ExitCode::SUCCESS } else { ExitCode::from(NO_WAY) }
}
