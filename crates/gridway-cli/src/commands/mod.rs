//! The subcommands: one file each, with its arguments, its help and its `run`.

mod completions;
mod flow;
mod generate;
mod info;
mod link;
mod path;
mod prepare;
mod query;
mod range;
mod reach;
mod scen;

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
    pub json: bool,
}

const EXAMPLES: &str = "\
Examples:
  gridway generate maze --size 41x15 --seed 7 | gridway path -
  gridway path maps/village.txt
  gridway reach maps/village.txt 0,0 34,9
  gridway shisen deal --size 8x4 --seed 1
  gridway help path

The folder maps/ is in gridway's repository.
Exit status: 0 found, 1 no way, 2 bad input.";

#[derive(Subcommand)]
enum Command {
    Reach(reach::Reach),
    Path(path::Path),
    Link(link::Link),
    Range(range::Range),
    Flow(flow::Flow),
    Query(query::Query),
    Prepare(prepare::Prepare),
    Info(info::Info),
    Generate(generate::Generate),
    Scen(scen::Scen),
    #[command(subcommand)]
    Shisen(crate::shisen::Shisen),
    Completions(completions::Completions),
}

impl Cli {
    pub fn run(self) -> Outcome {
        let json = self.json;
        match self.command {
            Command::Reach(command) => command.run(json),
            Command::Path(command) => command.run(json),
            Command::Link(command) => command.run(json),
            Command::Range(command) => command.run(json),
            Command::Flow(command) => command.run(json),
            Command::Query(command) => command.run(),
            Command::Prepare(command) => command.run(json),
            Command::Info(command) => command.run(json),
            Command::Generate(command) => command.run(json),
            Command::Scen(command) => command.run(json),
            Command::Shisen(command) => command.run(json),
            Command::Completions(command) => command.run(json),
        }
    }
}
