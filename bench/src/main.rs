//! gridway timed beside its peers and plain baselines. Prints the tables of `docs/performance.md`.

mod harness;
mod inputs;
mod peers;
mod suites;

use std::process::ExitCode;

use harness::{Options, Result};
use suites::SUITES;

const USAGE: &str = "\
usage: cargo bench-all [SUITE...] [--shared DIR] [--only WORD]...

  --shared DIR   the folder that holds the public `maps/` (default: $GRIDWAY_SHARED)
  --only WORD    time only the rows whose name holds this word; repeat it to narrow further

Peers that are other programs run only when a variable names them:
  GRIDWAY_PYTHON     a Python with the packages that bench/peers.py lists
  GRIDWAY_EIGHT_WAY, GRIDWAY_FOUR_WAY, GRIDWAY_JPS_PLUS, GRIDWAY_CH_JP
                     pathfinders that read what bench/src/peers/outside.rs describes

With no SUITE, all of them run. The suites:";

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result {
    let shared = std::env::var_os("GRIDWAY_SHARED").map(Into::into);
    let mut options = Options { shared, only: Vec::new() };
    let mut chosen = Vec::new();
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--shared" => options.shared = Some(arguments.next().ok_or_else(usage)?.into()),
            "--only" => options.only.push(arguments.next().ok_or_else(usage)?),
            name => chosen.push(SUITES.iter().find(|suite| suite.0 == name).ok_or_else(usage)?),
        }
    }
    if chosen.is_empty() {
        chosen.extend(SUITES);
    }
    chosen.iter().try_for_each(|(_, run)| run(&options))
}

fn usage() -> String {
    SUITES.iter().fold(USAGE.to_owned(), |text, (name, _)| format!("{text} {name}"))
}
