use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Args, ValueHint};
use gridway_shisen::{Solver, Verdict};
use serde_json::json;

use super::moves;
use super::options::{RuleArgs, read_board};
use crate::words::count;
use crate::{NO_WAY, Outcome, output, progress};

const UNKNOWN: u8 = 3;
/// The solver's steps between looks at the clock.
const SLICE: u64 = 20_000;

/// Find moves that clear a board, or prove that there are none
#[derive(Args)]
#[command(after_help = "\
Examples:
  gridway shisen deal --seed 1 | gridway shisen solve -
  printf 'AB\\nBA\\n' | gridway shisen solve - --json

Exit status: 0 solved, 1 unsolvable, 2 bad input, 3 unknown.")]
pub struct Solve {
    /// A board as text; - reads standard input
    #[arg(value_hint = ValueHint::FilePath)]
    board: PathBuf,
    /// Answer "unknown" after this long
    #[arg(long, value_name = "S", default_value = "60", value_parser = seconds)]
    seconds: Duration,
    #[command(flatten)]
    rules: RuleArgs,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("expected a number of seconds, such as 2.5")
}

impl Solve {
    pub fn run(self, json: bool) -> Outcome {
        let (mut board, rules) = (read_board(&self.board)?, self.rules.rules());
        let (mut solver, began, mut bar) = (Solver::new(&board, rules), Instant::now(), None);
        while began.elapsed() < self.seconds && *solver.run(SLICE) == Verdict::Unknown {
            if began.elapsed() > Duration::from_millis(500) {
                let bar = bar.get_or_insert_with(|| {
                    progress::bar("Solving", self.seconds.as_millis() as u64)
                });
                bar.set_position(began.elapsed().as_millis() as u64);
            }
        }
        drop(bar);

        let (status, answer, text) = match solver.run(0) {
            Verdict::Solved(solution) => {
                let mut text = format!("solved in {}\n", count(solution.len(), "move"));
                for &tiles in solution {
                    text += &moves::line(&board, tiles);
                    board.play(tiles, rules)?;
                }
                (0, json!({"status": "solved", "moves": moves::as_arrays(solution)}), text)
            }
            Verdict::Unsolvable(reason) => {
                let answer = json!({"status": "unsolvable", "reason": reason.to_string()});
                (NO_WAY, answer, format!("unsolvable: {reason}\n"))
            }
            Verdict::Unknown => {
                let text = "unknown: the time ran out; allow more with --seconds\n".to_owned();
                (UNKNOWN, json!({"status": "unknown"}), text)
            }
        };
        if json { output::print_json(&answer) } else { output::print(text) }?;
        Ok(ExitCode::from(status))
    }
}
