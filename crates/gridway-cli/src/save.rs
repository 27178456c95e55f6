//! Replacing a file so that at every moment, even of a power cut, it holds all of the old contents
//! or all of the new.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

/// A file that can be written.
pub struct Replacement(PathBuf);

impl Replacement {
    /// Fails now, and not after long work, if the file cannot be replaced.
    pub fn of(path: &Path) -> io::Result<Self> {
        // Renaming over a link or a device would destroy it.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        match fs::metadata(&path) {
            Ok(old) if !old.is_file() => Err(io::Error::other("it is not a plain file")),
            Ok(old) if old.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
            _ => Draft::beside(&path).map(|_| Self(path)),
        }
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let mut draft = Draft::beside(&self.0)?;
        let file = draft.file.as_file_mut();
        if let Ok(old) = fs::metadata(&self.0) {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(bytes)?;
        file.sync_data()?;
        fs::rename(&draft.path, &self.0)
    }
}

/// The new contents, until they are whole. Every writer of a file uses one name for its draft and
/// keeps it locked, so the draft of one that was killed is cleared away by the next.
struct Draft {
    path: PathBuf,
    file: Handle,
}

impl Draft {
    fn beside(path: &Path) -> io::Result<Self> {
        let name = [".".as_ref(), path.file_name().unwrap_or_default(), ".gridway-draft".as_ref()];
        let path = path.with_file_name(OsString::from_iter(name));
        loop {
            match File::create_new(&path) {
                Ok(file) => {
                    let draft = Self::locked(&path, file)?;
                    // Another writer may have cleared it away before it was locked.
                    if draft.is_in_place() {
                        return Ok(draft);
                    }
                }
                Err(error) if error.kind() == ErrorKind::AlreadyExists => Self::clear(&path)?,
                Err(error) => return Err(error),
            }
        }
    }

    /// Waits for the writer of a draft to end, and removes what it left.
    fn clear(path: &Path) -> io::Result<()> {
        let cleared = fs::symlink_metadata(path).and_then(|found| match found.is_file() {
            true => Self::locked(path, File::open(path)?)?.remove(),
            false => Err(io::Error::other(format!("{} is in the way", path.display()))),
        });
        cleared
            .or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
    }

    fn locked(path: &Path, file: File) -> io::Result<Self> {
        // Some network disks have no locks, and a lone writer needs none.
        let _ = file.lock();
        Ok(Self { path: path.to_owned(), file: Handle::from_file(file)? })
    }

    fn is_in_place(&self) -> bool {
        Handle::from_path(&self.path).is_ok_and(|there| there == self.file)
    }

    fn remove(&self) -> io::Result<()> {
        if self.is_in_place() { fs::remove_file(&self.path) } else { Ok(()) }
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = self.remove();
    }
}
