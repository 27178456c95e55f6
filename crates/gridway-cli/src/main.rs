//! The `gridway` command. It reads arguments and files and prints; the answers are the engine's.

mod commands;
mod conversation;
mod index;
mod load;
mod map_args;
mod options;
mod output;
mod picture;
mod product;
mod progress;
mod report;
mod save;
mod scene;
mod shisen;
mod sketch;
mod values;
mod words;

use std::process::ExitCode;

use clap::Parser;
use clap::error::{ContextKind, ContextValue};
use gridway_formats::query::JsonAnswer;

use commands::Cli;

/// What every command returns. An error is bad input.
type Outcome = anyhow::Result<ExitCode>;

/// The exit status for a question whose answer is no.
const NO_WAY: u8 = 1;
const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    // With this signal caught, a file past the system's limit on size is an error, as on a full disk.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    let cli = Cli::try_parse().unwrap_or_else(|error| refuse(with_tip(error)));
    let json = cli.json;
    cli.run().unwrap_or_else(|error| {
        if output::is_closed_pipe(&error) {
            return ExitCode::SUCCESS;
        }
        let error = format!("{error:#}");
        output::warn(&error);
        if json {
            // The message is out already, and standard output may be what failed.
            let _ = output::print_json(&JsonAnswer::error(error));
        }
        ExitCode::from(BAD_INPUT)
    })
}

/// Ends with help or the version, or with what is wrong with the arguments. A script that asked for
/// JSON gets that as JSON too.
fn refuse(error: clap::Error) -> ! {
    let mut options = std::env::args_os().take_while(|argument| argument != "--");
    if error.use_stderr() && options.any(|option| option == "--json") {
        let text = error.to_string();
        let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
        let cause = cause.lines().map(str::trim).collect::<Vec<_>>().join(" ");
        let _ = output::print_json(&JsonAnswer::error(cause));
    }
    error.exit()
}

/// The parser takes `-1,0` for an unknown option, and would advise on how to pass it anyway.
fn with_tip(mut error: clap::Error) -> clap::Error {
    let argument = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    if argument.parse::<i32>().is_ok() {
        let tip = "positions, sizes and costs cannot be negative: a map starts at 0,0";
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

/// Exit status 0 for yes, and 1 for no.
fn verdict(yes: bool) -> ExitCode {
    if yes { ExitCode::SUCCESS } else { ExitCode::from(NO_WAY) }
}
