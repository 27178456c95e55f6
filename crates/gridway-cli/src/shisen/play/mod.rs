//! The game in a terminal. It draws and reads keys; every rule is the library's.

mod actions;
mod app;
mod folder;
mod input;
mod menu;
mod store;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

use std::io::{IsTerminal, stdout};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use app::App;
use clap::{Args, ValueHint};
use folder::Folder;
use gridway_shisen::Game;
use ratatui::crossterm::event;
use store::Store;

use super::options::{DealArgs, RuleArgs, read_board};
use crate::{Outcome, output};

/// Play in the terminal; with no arguments, go on with the last game
#[derive(Args)]
#[command(after_help = "\
Examples:
  gridway shisen play
  gridway shisen play --size 14x6 --difficulty easy --gravity down
  gridway shisen play --id 18x8-42

The game is saved after every move, in the folder that GRIDWAY_DATA names,
or else in your system's folder for application data.")]
pub struct Play {
    /// A board to play as it is
    #[arg(value_hint = ValueHint::FilePath, conflicts_with = "DealArgs")]
    board: Option<PathBuf>,
    #[command(flatten)]
    deal: DealArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Play {
    pub fn run(self, json: bool) -> Outcome {
        ensure!(!json, "a game has no JSON form: leave out --json");
        let (rules, deal) = (self.rules.rules(), self.deal.deal(self.rules.rules()));
        let layout = self.deal.shaped(&deal)?;
        let game = match (&self.board, &layout) {
            (Some(path), _) => Game::new(&read_board(path)?, rules),
            (_, Some(layout)) => Game::deal_on(&deal, layout)?,
            _ => Game::deal(&deal)?,
        };
        ensure!(
            stdout().is_terminal(),
            "the game needs a terminal; to print a board, use `gridway shisen deal`"
        );

        let mut app = App::new(game, deal, layout, Store::new(Folder::of_user()));
        if self.board.is_none()
            && self.deal == DealArgs::default()
            && self.rules == RuleArgs::default()
        {
            app.resume();
        }
        let result = play(&mut app);
        app.close().iter().for_each(output::warn);
        result.map(|()| ExitCode::SUCCESS)
    }
}

fn play(app: &mut App) -> Result<()> {
    let (mut terminal, _restore) = terminal::take_over()?;
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut last = Instant::now();
    while !app.quit {
        terminal.draw(|frame| view::draw(app, frame, colour))?;
        event::poll(app.patience())?;
        let now = Instant::now();
        app.advance(now - std::mem::replace(&mut last, now));
        // All that is waiting is handled before the next frame, so input never queues up.
        while !app.quit && event::poll(Duration::ZERO)? {
            input::handle(app, &event::read()?);
        }
    }
    Ok(())
}
