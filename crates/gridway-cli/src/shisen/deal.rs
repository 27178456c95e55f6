use std::process::ExitCode;

use clap::Args;
use serde_json::json;

use super::options::{DealArgs, RuleArgs};
use crate::{Outcome, output};

/// Print a board that can be cleared
#[derive(Args)]
#[command(after_help = "\
Examples:
  gridway shisen deal --size 8x4 --seed 1
  gridway shisen deal --difficulty hard --gravity down --json
  gridway shisen deal --id 14x6-42-easy")]
pub struct Deal {
    #[command(flatten)]
    deal: DealArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Deal {
    pub fn run(self, json: bool) -> Outcome {
        let deal = self.deal.deal(self.rules.rules());
        let (board, id) = match self.deal.shaped(&deal)? {
            Some(board) => (board, None),
            None => (deal.board()?, Some(deal.to_string())),
        };
        // Without it, a board dealt at random could not be dealt again.
        if self.deal.is_random() && !(json && id.is_some()) {
            match &id {
                Some(id) => output::warn(format_args!("dealt with --id {id}")),
                None => output::warn(format_args!("dealt with --seed {}", deal.seed)),
            }
        }
        if json {
            output::print_json(&json!({
                "id": id,
                "width": board.width(),
                "height": board.height(),
                "board": board.to_string().lines().collect::<Vec<_>>(),
            }))?;
        } else {
            output::print(board)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
