//! Writing a file so that at every moment, even of a power cut, it holds all of the old contents
//! or all of the new.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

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
        Builder::new()
            .make_in(self.0.parent().unwrap_or(&self.0), |path| fs::File::create_new(path))
    }
}
