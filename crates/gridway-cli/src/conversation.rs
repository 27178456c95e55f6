//! A stream of request lines in, and of answer lines out.

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use anyhow::Context;
use gridway_formats::Error;
use gridway_formats::query::{Reply, Session};

use crate::report::count;
use crate::{BAD_INPUT, Outcome, output};

/// A longer line is refused as soon as it passes this length, and the rest of it is skipped.
const MAX_LINE_BYTES: usize = 16 << 20;
/// A line that passes this length is taken to be endless.
const MAX_SKIPPED_BYTES: usize = 1 << 30;
/// Answers are held back up to this size while more requests are waiting.
const HELD_BYTES: usize = 1 << 16;

pub struct Conversation<W> {
    session: Session,
    out: W,
    answers: Vec<u8>,
    /// The number of the line being read.
    line: usize,
    /// The start of that line, if it came in an earlier read and is within the limit.
    unfinished: Vec<u8>,
    /// How many bytes of that line have come.
    length: usize,
    first_error: Option<Error>,
    errors: usize,
}

impl<W: Write> Conversation<W> {
    pub fn new(session: Session, out: W) -> Self {
        let (answers, unfinished) = (Vec::new(), Vec::new());
        Self { session, out, answers, line: 1, unfinished, length: 0, first_error: None, errors: 0 }
    }

    /// Answers until the input ends.
    pub fn hold(mut self, input: &mut dyn BufRead) -> Outcome {
        while self.length <= MAX_SKIPPED_BYTES {
            let chunk = input.fill_buf().context("stdin: cannot read it")?;
            if chunk.is_empty() {
                break;
            }
            let mut start = 0;
            for end in memchr::memchr_iter(b'\n', chunk) {
                self.finish_line(&chunk[start..end])?;
                start = end + 1;
            }
            self.keep(&chunk[start..]);
            let read = chunk.len();
            input.consume(read);
            // The next read may wait for a program that is itself waiting for these answers.
            self.flush()?;
        }
        self.finish_line(&[])?;
        self.flush()?;

        // One message in all: a program that never reads standard error must not fill that pipe.
        let Some(first) = self.first_error else { return Ok(ExitCode::SUCCESS) };
        output::warn(first);
        if self.errors > 1 {
            output::warn(format_args!("stdin: and {}", count(self.errors - 1, "more bad request")));
        }
        Ok(ExitCode::from(BAD_INPUT))
    }

    /// Takes in a part of a line that is spread over several reads.
    fn keep(&mut self, part: &[u8]) {
        let was_within_limit = self.length <= MAX_LINE_BYTES;
        self.length += part.len();
        if self.length <= MAX_LINE_BYTES {
            self.unfinished.extend_from_slice(part);
        } else if was_within_limit {
            self.unfinished = Vec::new();
            let most = MAX_LINE_BYTES >> 20;
            let error = Error::new(format!("a request is one line of at most {most} MiB"));
            Reply::Error(error.clone()).write(&mut self.answers);
            self.end_answer(Err(error));
        }
    }

    fn finish_line(&mut self, last_part: &[u8]) -> io::Result<()> {
        let mut request = last_part;
        if self.length > 0 {
            self.keep(last_part);
            request = &self.unfinished;
        }
        if !request.trim_ascii_start().is_empty() {
            let result = self.session.respond(request, &mut self.answers);
            self.end_answer(result);
        }
        self.unfinished.clear();
        self.length = 0;
        self.line += 1;
        if self.answers.len() > HELD_BYTES { self.flush() } else { Ok(()) }
    }

    fn end_answer(&mut self, result: Result<(), Error>) {
        self.answers.push(b'\n');
        if let Err(error) = result {
            self.errors += 1;
            self.first_error.get_or_insert_with(|| error.in_file("stdin").at_line(self.line));
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        let written = self.out.write_all(&self.answers).and_then(|()| self.out.flush());
        self.answers.clear();
        written.map_err(output::in_stdout)
    }
}
