//! The saved games, best times and settings.
//!
//! Each window has a file of its own for its game, and takes none that holds a game under way
//! unless it goes on with that game.

use gridway_shisen::{BestTimes, Error, Game, Outlook};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::folder::{Folder, Lock};

const GAME: [&str; 2] = ["shisen-game-", ".txt"];
const TIMES: &str = "shisen-times.txt";
const SETTINGS: &str = "shisen-settings.json";

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Settings {
    version: u32,
    /// Whether to say that the game is lost while there are still moves.
    pub lost_notice: bool,
}

impl Settings {
    const DEFAULT: Self = Self { version: 1, lost_notice: true };

    fn load(text: &str) -> Result<Self, Error> {
        let saved: Value = serde_json::from_str(text).map_err(|_| Error::Damaged)?;
        match u32::deserialize(&saved["version"]) {
            Ok(version) if version > Self::DEFAULT.version => Err(Error::Newer(version)),
            _ => Self::deserialize(saved).map_err(|_| Error::Damaged),
        }
    }
}

/// Whether giving a game up would throw away some play.
pub fn is_under_way(game: &Game) -> bool {
    (game.can_undo() || game.can_redo()) && game.outlook() != Outlook::Won
}

pub struct Store {
    folder: Folder,
    /// This window's file for its game.
    own: Option<(String, Lock)>,
}

impl Store {
    pub fn new(folder: Folder) -> Self {
        Self { folder, own: None }
    }

    pub fn problems(&self) -> &[String] {
        &self.folder.problems
    }

    /// The game under way that was played last or, if there is none, the last game of all.
    pub fn open_latest(&mut self) -> Option<Game> {
        let names = self.game_files();
        self.open(names.iter(), is_under_way).or_else(|| self.open(names.iter(), |_| true))
    }

    /// The game under way that has waited longest, so that asking again goes round them all.
    pub fn open_another(&mut self) -> Option<Game> {
        self.open(self.game_files().iter().rev(), is_under_way)
    }

    /// Whether another window has a saved game open.
    pub fn is_shared(&self) -> bool {
        self.game_files().iter().any(|name| self.folder.try_lock(name).is_none())
    }

    fn game_files(&self) -> Vec<String> {
        let is_own = |name: &String| self.own.as_ref().is_some_and(|own| own.0 == *name);
        let mut names = self.folder.names();
        names.retain(|name| name.starts_with(GAME[0]) && name.ends_with(GAME[1]) && !is_own(name));
        names
    }

    fn open<'a>(
        &mut self,
        mut names: impl Iterator<Item = &'a String>,
        wanted: fn(&Game) -> bool,
    ) -> Option<Game> {
        names.find_map(|name| {
            let lock = self.folder.try_lock(name)?;
            let game = self.folder.read(name, Game::load).filter(wanted)?;
            self.own = Some((name.clone(), lock));
            Some(game)
        })
    }

    pub fn save_game(&mut self, game: &Game) {
        self.own = self.own.take().or_else(|| self.free_file());
        if let Some((name, _)) = &self.own {
            self.folder.write(name, &game.save());
        }
    }

    fn free_file(&mut self) -> Option<(String, Lock)> {
        let (there, folder) = (self.game_files(), &mut self.folder);
        (1..u32::MAX).find_map(|number| {
            let name = format!("{}{number}{}", GAME[0], GAME[1]);
            let lock = folder.try_lock(&name)?;
            let is_needed = folder.read(&name, Game::load).as_ref().is_some_and(is_under_way);
            // If the whole folder is unreadable, no other name will do better.
            let is_stuck = there.contains(&name) && !folder.may_replace(&name);
            (!is_needed && !is_stuck).then_some((name, lock))
        })
    }

    pub fn times(&mut self) -> BestTimes {
        self.folder.read(TIMES, BestTimes::load).unwrap_or_default()
    }

    /// Enters a game among the times of all windows. Returns them, and whether it is a new best.
    pub fn record(&mut self, game: &Game) -> (BestTimes, bool) {
        let _lock = self.folder.lock(TIMES);
        let mut times = self.times();
        let is_best = times.record(game);
        if is_best {
            self.folder.write(TIMES, &times.save());
        }
        (times, is_best)
    }

    pub fn settings(&mut self) -> Settings {
        self.folder.read(SETTINGS, Settings::load).unwrap_or(Settings::DEFAULT)
    }

    pub fn set_lost_notice(&mut self, lost_notice: bool) -> Settings {
        let _lock = self.folder.lock(SETTINGS);
        let settings = Settings { lost_notice, ..self.settings() };
        self.folder.write(SETTINGS, &serde_json::json!(settings).to_string());
        settings
    }
}
