//! The subcommands: one file each, with its arguments, its help and its `run`.

mod completions;
mod generate;
mod info;

use clap::{Parser, Subcommand};

use crate::Outcome;

/// Reachability, cheapest paths and links on game maps
#[derive(Parser)]
#[command(name = "gridway", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print the answer as one JSON object
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  gridway generate maze --size 41x15 --seed 7

Exit status: 0 found, 1 no way, 2 bad input.";

#[derive(Subcommand)]
enum Command {
    Info(info::Info),
    Generate(generate::Generate),
    Completions(completions::Completions),
}

impl Cli {
    pub fn run(self) -> Outcome {
        let json = self.json;
        match self.command {
            Command::Info(command) => command.run(json),
            Command::Generate(command) => command.run(json),
            Command::Completions(command) => command.run(json),
        }
    }
}
