//! Running programs and copying files, with errors that name them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt, fs};

use anyhow::{Context, Result, ensure};

/// A toolchain that is not installed, and what to install.
#[derive(Debug)]
pub struct Missing(pub String);

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "install {}", self.0)
    }
}

impl std::error::Error for Missing {}

/// A command from words that hold no spaces. Add any other arguments with `arg`.
pub fn command(words: &str) -> Command {
    let mut words = words.split(' ');
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}

/// Runs a command to its end, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} ended with {status}");
    Ok(())
}

/// Runs a command, and returns what it printed.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot start {command:?}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?} ended with {}: {complaint}", output.status);
    Ok(String::from_utf8(output.stdout)?.trim_end().to_owned())
}

/// Fails with [`Missing`] unless the command `probe`, such as `node --version`, works.
pub fn need(probe: &str, install: &str) -> Result<()> {
    output(&mut command(probe)).map(drop).map_err(|_| Missing(install.to_owned()).into())
}

/// Fails with [`Missing`] unless Rust can build for this target.
pub fn need_target(target: &str) -> Result<()> {
    let folder = output(command("rustc --print target-libdir --target").arg(target))?;
    ensure!(Path::new(&folder).is_dir(), Missing(format!("it with `rustup target add {target}`")));
    Ok(())
}

/// Where cargo leaves what it builds.
pub fn target_folder() -> PathBuf {
    env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from)
}

/// Makes `folder` exist and hold nothing.
pub fn empty(folder: impl AsRef<Path>) -> Result<()> {
    let folder = folder.as_ref();
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot empty {}", folder.display()))?;
    }
    Ok(fs::create_dir_all(folder)?)
}

/// Writes a file, and the folders that lead to it.
pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<()> {
    let path = path.as_ref();
    make_parent(path)?;
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

/// Copies a file, or a folder with all that it holds.
pub fn copy(from: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<()> {
    let (from, to) = (from.as_ref(), to.as_ref());
    if from.is_dir() {
        for entry in fs::read_dir(from)? {
            let name = entry?.file_name();
            copy(from.join(&name), to.join(&name))?;
        }
    } else {
        make_parent(to)?;
        fs::copy(from, to).with_context(|| format!("cannot copy {}", from.display()))?;
    }
    Ok(())
}

/// Puts the licences in a packed folder.
pub fn copy_licences(folder: impl AsRef<Path>) -> Result<()> {
    ["LICENSE-APACHE", "LICENSE-MIT"]
        .iter()
        .try_for_each(|name| copy(name, folder.as_ref().join(name)))
}

fn make_parent(path: &Path) -> Result<()> {
    Ok(path.parent().map_or(Ok(()), fs::create_dir_all)?)
}
