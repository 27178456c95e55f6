//! Standard output and standard error. Unlike `println!`, nothing here panics on a closed pipe.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use serde::Serialize;

/// Prints to standard output, adding no line end.
pub fn print(text: impl Display) -> io::Result<()> {
    print_with(|out| write!(out, "{text}"))
}

/// Prints one JSON value and a line end.
pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    print_with(|out| write_json(out, value))
}

pub fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// A closed pipe is no error, so that the exit status is still the answer's.
fn print_with(write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.map_err(in_stdout),
    }
}

/// Says that it was standard output that failed.
pub fn in_stdout(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("stdout: cannot write it: {error}"))
}

/// Prints a message to standard error.
pub fn warn(message: impl Display) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", harmless(&message.to_string()));
}

/// Spells out control characters, so that a name from a file cannot steer the terminal.
pub fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() && character != '\n' {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Whether the reader has stopped listening, as `head` does.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
