use std::process::ExitCode;

use clap::{Args, CommandFactory};
use clap_complete::Shell;
use serde_json::json;

use super::Cli;
use crate::{Outcome, output};

/// Print a script that makes a shell complete gridway's commands and options
#[derive(Args)]
#[command(after_help = "\
Examples:
  gridway completions bash > gridway.bash
  gridway completions zsh > _gridway")]
pub struct Completions {
    /// The shell that will run the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(self, json: bool) -> Outcome {
        // The generator panics if it cannot write, so it is kept away from the pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "gridway", &mut script);
        let script = String::from_utf8(script)?;
        if json {
            output::print_json(&json!({ "script": script }))?;
        } else {
            output::print(script)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
