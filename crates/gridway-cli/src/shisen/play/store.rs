//! The saved game, best times and settings.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use gridway_shisen::{BestTimes, Error, Game};
use serde::{Deserialize, Serialize};

use crate::save::Replacement;

const GAME: &str = "shisen-game.txt";
const TIMES: &str = "shisen-times.txt";
const SETTINGS: &str = "shisen-settings.json";
/// Far more than the largest game takes.
const MAX_BYTES: u64 = 16 << 20;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Settings {
    version: u32,
    /// Whether to say that the game is lost while there are still moves.
    pub lost_notice: bool,
}

const DEFAULTS: Settings = Settings { version: 1, lost_notice: true };

/// A failure here never stops the game: it becomes one of the `problems`.
pub struct Store {
    folder: Option<PathBuf>,
    /// Files that could be neither read nor moved aside, and so must not be replaced.
    untouchable: Vec<&'static str>,
    /// What went wrong, each thing once.
    pub problems: Vec<String>,
}

impl Store {
    pub fn for_user() -> Self {
        let named =
            std::env::var_os("GRIDWAY_DATA").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        Self::new(
            named.or_else(|| Some(ProjectDirs::from("", "", "gridway")?.data_dir().to_owned())),
        )
    }

    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, untouchable: Vec::new(), problems: Vec::new() }
    }

    pub fn game(&mut self) -> Option<Game> {
        self.read(GAME, Game::load)
    }

    pub fn times(&mut self) -> BestTimes {
        self.read(TIMES, BestTimes::load).unwrap_or_default()
    }

    pub fn settings(&mut self) -> Settings {
        let parse = |text: &str| match serde_json::from_str::<Settings>(text) {
            Ok(settings) if settings.version > DEFAULTS.version => {
                Err(Error::Newer(settings.version))
            }
            parsed => parsed.map_err(|_| Error::Damaged),
        };
        self.read(SETTINGS, parse).unwrap_or(DEFAULTS)
    }

    pub fn save_game(&mut self, game: &Game) {
        self.write(GAME, &game.save());
    }

    pub fn save_times(&mut self, times: &BestTimes) {
        self.write(TIMES, &times.save());
    }

    pub fn save_settings(&mut self, settings: Settings) {
        self.write(SETTINGS, &serde_json::json!(settings).to_string());
    }

    fn read<T>(
        &mut self,
        name: &'static str,
        parse: impl Fn(&str) -> Result<T, Error>,
    ) -> Option<T> {
        let (path, mut bytes) = (self.folder.as_ref()?.join(name), Vec::new());
        let cause =
            match File::open(&path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)) {
                Ok(_) => match parse(&encoding_rs::UTF_8.decode(&bytes).0) {
                    Ok(value) => return Some(value),
                    Err(error) => error.to_string(),
                },
                Err(error)
                    if matches!(
                        error.kind(),
                        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                    ) =>
                {
                    return None;
                }
                Err(error) => error.to_string(),
            };
        match move_aside(&path) {
            Ok(aside) => self.report(format_args!(
                "Cannot read {name}: {cause}. It is kept as {}.",
                aside.display()
            )),
            Err(_) => {
                self.untouchable.push(name);
                self.report(format_args!(
                    "Cannot read {}: {cause}. It will not be replaced.",
                    path.display()
                ));
            }
        }
        None
    }

    fn write(&mut self, name: &str, text: &str) {
        let Some(folder) = self.folder.clone() else {
            return self.report(
                "Nothing is being saved: there is no home folder. Set GRIDWAY_DATA to a folder.",
            );
        };
        if !self.untouchable.contains(&name)
            && let Err(error) = replace(&folder, name, text)
        {
            let (folder, cause) = (folder.display(), error.kind());
            self.report(format_args!(
                "Cannot save in {folder}: {cause}. Set GRIDWAY_DATA to another folder."
            ));
        }
    }

    fn report(&mut self, problem: impl Display) {
        let problem = problem.to_string();
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }
}

fn replace(folder: &Path, name: &str, text: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    Replacement::of(&folder.join(name))?.write(text.as_bytes())
}

fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|number| path.with_added_extension(format!("kept-{number}")));
    let aside = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &aside).map(|()| aside)
}
