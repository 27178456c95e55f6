use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, ValueHint};
use gridway_shisen::{Board, Cell, Move};
use serde::Serialize;

use super::options::{RuleArgs, read_board};
use crate::{Outcome, output};

/// List the legal moves on a board
#[derive(Args)]
#[command(after_help = "\
Examples:
  gridway shisen deal --seed 1 | gridway shisen moves -
  echo ABA | gridway shisen moves - --no-outside --json")]
pub struct Moves {
    /// A board as text; - reads standard input
    #[arg(value_hint = ValueHint::FilePath)]
    board: PathBuf,
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Serialize)]
struct Answer {
    moves: Vec<[[i32; 2]; 2]>,
}

impl Moves {
    pub fn run(self, json: bool) -> Outcome {
        let board = read_board(&self.board)?;
        let mut moves = board.moves(self.rules.rules());
        moves.sort_by_key(|tiles| tiles.map(|at| (at.y, at.x)));
        if json {
            output::print_json(&Answer { moves: as_arrays(&moves) })?;
        } else if moves.is_empty() {
            output::print("no moves\n")?;
        } else {
            output::print(moves.iter().map(|&tiles| line(&board, tiles)).collect::<String>())?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

pub fn as_arrays(moves: &[Move]) -> Vec<[[i32; 2]; 2]> {
    moves.iter().map(|tiles| tiles.map(Into::into)).collect()
}

/// A move and its face, for a person to read.
pub fn line(board: &Board, [a, b]: Move) -> String {
    let name = if let Cell::Tile(face) = board.cell(a) { board.name(face) } else { "" };
    format!("{a} {b} {name}\n")
}
