//! `gridway shisen`: the commands around the game, and the game itself.

mod deal;
mod moves;
mod options;
mod play;
mod solve;

use clap::Subcommand;

use crate::Outcome;

/// Play, deal and solve Shisen-Sho
#[derive(Subcommand)]
#[command(after_help = "\
A board is text, a row a line: . is empty, # a wall, anything else a face.
To play, run `gridway shisen play`.

Examples:
  gridway shisen deal --size 8x4 --seed 1 > board.txt
  gridway shisen moves board.txt
  gridway shisen solve board.txt --gravity down")]
pub enum Shisen {
    Play(play::Play),
    Deal(deal::Deal),
    Moves(moves::Moves),
    Solve(solve::Solve),
}

impl Shisen {
    pub fn run(self, json: bool) -> Outcome {
        match self {
            Self::Play(command) => command.run(json),
            Self::Deal(command) => command.run(json),
            Self::Moves(command) => command.run(json),
            Self::Solve(command) => command.run(json),
        }
    }
}
