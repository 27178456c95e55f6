//! Running the command and looking at what it did.

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

use serde_json::Value;

/// The root of the repository, where the commands run.
pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// A finished run.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// The command, with a pipe on each stream.
pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridway"));
    command.args(arguments).current_dir(ROOT).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs the command to its end with this standard input.
pub fn gridway(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut child = command(arguments).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = thread::scope(|scope| {
        // A command that refuses its input may stop reading it.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), out, err }
}

impl Ran {
    /// The one JSON value that was printed.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// Checks for exit status 2 and a message that holds these words.
    #[track_caller]
    pub fn assert_refused(&self, words: &str) {
        assert!(self.status == 2 && self.err.contains(words), "expected {words:?} in {self:?}");
    }
}

/// Runs `gridway query` on a map given as text, and reads each line that it prints.
pub fn query(map: &str, options: &[&str], requests: impl AsRef<[u8]>) -> (Vec<Value>, Ran) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, map).unwrap();
    let ran = gridway(&[&["query", file.path().to_str().unwrap()], options].concat(), requests);
    (ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect(), ran)
}
