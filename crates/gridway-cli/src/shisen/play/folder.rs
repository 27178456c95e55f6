//! The folder of the player's files, which other windows may be using too.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind::{AlreadyExists, NotADirectory, NotFound};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use gridway_shisen::Error;

use crate::save::Replacement;

/// Far more than the largest game takes.
const MAX_BYTES: u64 = 16 << 20;

/// A failure here never stops the game: it becomes one of the `problems`.
pub struct Folder {
    path: Option<PathBuf>,
    /// Files that could be neither read nor moved aside, and so must not be replaced.
    untouchable: Vec<String>,
    /// What went wrong, each thing once.
    pub problems: Vec<String>,
}

/// Keeps other windows from a file until it is dropped, or the process dies. Where the system
/// gives no lock, it is empty and the game goes on without.
pub struct Lock {
    _held: Option<File>,
}

impl Folder {
    pub fn of_user() -> Self {
        let named = std::env::var_os("GRIDWAY_DATA").filter(|path| !path.is_empty());
        let usual = || Some(ProjectDirs::from("", "", "gridway")?.data_dir().to_owned());
        Self::new(named.map(PathBuf::from).or_else(usual))
    }

    pub fn new(path: Option<PathBuf>) -> Self {
        Self { path, untouchable: Vec::new(), problems: Vec::new() }
    }

    /// The names of its files, the last written first.
    pub fn names(&self) -> Vec<String> {
        let entries = self.path.iter().flat_map(fs::read_dir).flatten().flatten();
        let dated = |entry: fs::DirEntry| {
            Some((entry.metadata().ok()?.modified().ok(), entry.file_name().into_string().ok()?))
        };
        let mut files: Vec<_> = entries.filter_map(dated).collect();
        files.sort_unstable();
        files.into_iter().rev().map(|(_, name)| name).collect()
    }

    /// Waits for other windows to finish with a file.
    pub fn lock(&self, name: &str) -> Lock {
        Lock { _held: self.lock_file(name).filter(|file| file.lock().is_ok()) }
    }

    /// `None` if another window has the file.
    pub fn try_lock(&self, name: &str) -> Option<Lock> {
        let file = self.lock_file(name);
        let taken =
            matches!(file.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)));
        (!taken).then_some(Lock { _held: file })
    }

    /// The file itself cannot hold the lock, as each write replaces it.
    fn lock_file(&self, name: &str) -> Option<File> {
        let path = self.path.as_ref()?;
        fs::create_dir_all(path).ok()?;
        File::create(path.join(format!(".{name}.lock"))).ok()
    }

    /// What a file holds. If it cannot be read it is moved aside, so that no write replaces it.
    pub fn read<T>(&mut self, name: &str, parse: fn(&str) -> Result<T, Error>) -> Option<T> {
        let (path, mut bytes) = (self.path.as_ref()?.join(name), Vec::new());
        let read = File::open(&path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes));
        let cause = match read.map(|_| parse(&encoding_rs::UTF_8.decode(&bytes).0)) {
            Ok(Ok(value)) => return Some(value),
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return None,
            Ok(Err(error)) => error.to_string(),
            Err(error) => error.to_string(),
        };
        let problem = match move_aside(&path) {
            Ok(aside) => format!("Cannot read {name}: {cause}. It is kept as {}.", aside.display()),
            Err(_) => {
                self.untouchable.push(name.to_owned());
                format!("Cannot read {}: {cause}. It will not be replaced.", path.display())
            }
        };
        self.report(problem);
        None
    }

    pub fn may_replace(&self, name: &str) -> bool {
        !self.untouchable.iter().any(|other| other == name)
    }

    pub fn write(&mut self, name: &str, text: &str) {
        let Some(path) = &self.path else {
            let problem =
                "Nothing is saved: there is no home folder. Set GRIDWAY_DATA to a folder.";
            return self.report(problem.to_owned());
        };
        if self.may_replace(name)
            && let Err(error) = replace(path, name, text)
        {
            let (path, cause) = (path.display(), error.kind());
            self.report(format!(
                "Cannot save in {path}: {cause}. Set GRIDWAY_DATA to another folder."
            ));
        }
    }

    fn report(&mut self, problem: String) {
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
    let aside = names.find(|name| !name.exists()).ok_or(AlreadyExists)?;
    fs::rename(path, &aside).map(|()| aside)
}
