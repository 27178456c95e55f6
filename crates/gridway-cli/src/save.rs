//! Writing files without loss: which may be replaced, and how to replace one so that at every
//! moment, even of a power cut, it holds all of the old contents or all of the new.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tempfile::{Builder, NamedTempFile};

use crate::load::{self, MapArgs};

/// A kind of file that a command makes from a map.
pub struct Product {
    /// The option that names the file.
    pub option: &'static str,
    /// With its article, for a sentence.
    pub kind: &'static str,
    /// Whether a file that begins with these bytes is of this kind.
    pub begins: fn(&[u8]) -> bool,
}

impl Product {
    /// Only an earlier file of this kind or an empty one may go, so a slip in the name costs no
    /// map, tileset or level.
    pub fn check_place(&self, path: &Path, map: &MapArgs) -> Result<()> {
        let (Self { option, kind, begins }, name) = (self, path.display());
        ensure!(!load::is_stdin(path), "{option} takes the name of a file, not -");
        if path.is_file() {
            ensure!(
                !map.is_file_at(path),
                "{name}: this is the map itself: give {option} another name"
            );
            let mut start = Vec::new();
            let read = File::open(path).and_then(|file| file.take(64).read_to_end(&mut start));
            ensure!(
                read.is_ok() && (start.is_empty() || begins(&start)),
                "{name}: this file is not {kind}, so it will not be replaced"
            );
        }
        Ok(())
    }
}

/// A file that can be written.
pub struct Replacement(PathBuf);

impl Replacement {
    /// Fails now, and not after long work, if the file cannot be replaced.
    pub fn of(path: &Path) -> io::Result<Self> {
        // Renaming over a link or a device would destroy it.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        if path.exists() && !path.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
        let replacement = Self(path);
        replacement.draft().map(|_| replacement)
    }

    pub fn write(self, bytes: &[u8]) -> io::Result<()> {
        let mut draft = self.draft()?;
        draft.write_all(bytes)?;
        if let Ok(old) = fs::metadata(&self.0) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_data()?;
        draft.persist(&self.0)?;
        Ok(())
    }

    /// It has the permissions of any new file, not the private ones of a temporary file.
    fn draft(&self) -> io::Result<NamedTempFile> {
        Builder::new().make_in(self.0.parent().unwrap_or(&self.0), |path| File::create_new(path))
    }
}
