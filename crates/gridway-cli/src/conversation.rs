//! A stream of request lines in, and of answer lines out.

use std::fmt::Display;
use std::io::{self, BufRead, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Context;
use gridway_formats::query::{JsonAnswer, Session};

use crate::words::count;
use crate::{BAD_INPUT, Outcome, output};

/// A longer line is refused as soon as it passes this length, and the rest of it is skipped.
const MAX_LINE_BYTES: usize = 16 << 20;
/// A line that passes this length is taken to be endless.
const MAX_SKIPPED_BYTES: usize = 1 << 30;
/// Answers are held back up to this size while more requests are waiting.
const HELD_BYTES: usize = 1 << 16;

pub struct Conversation<W: Write> {
    session: Session,
    answers: Answers<W>,
    /// The start of the line being read, if it came in an earlier read and is within the limit.
    unfinished: Vec<u8>,
    /// How many bytes of that line have come.
    length: usize,
}

struct Answers<W: Write> {
    out: BufWriter<W>,
    /// The number of the line being answered.
    line: usize,
    first_error: Option<String>,
    errors: usize,
}

impl<W: Write> Conversation<W> {
    pub fn new(session: Session, out: W) -> Self {
        let out = BufWriter::with_capacity(HELD_BYTES, out);
        let answers = Answers { out, line: 1, first_error: None, errors: 0 };
        Self { session, answers, unfinished: Vec::new(), length: 0 }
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
            self.keep(&chunk[start..])?;
            let read = chunk.len();
            input.consume(read);
            // The next read may wait for a program that is itself waiting for these answers.
            self.answers.flush()?;
        }
        let endless = (self.length > MAX_SKIPPED_BYTES).then_some(self.answers.line);
        self.finish_line(&[])?;
        self.answers.flush()?;

        // One message in all: a program that never reads standard error must not fill that pipe.
        let Answers { first_error: Some(first), errors, .. } = self.answers else {
            return Ok(ExitCode::SUCCESS);
        };
        output::warn(first);
        if errors > 1 {
            output::warn(format_args!("stdin: and {}", count(errors - 1, "more bad request")));
        }
        if let Some(line) = endless {
            let most = MAX_SKIPPED_BYTES >> 20;
            output::warn(format_args!(
                "stdin:{line}: this line goes on past {most} MiB, so nothing more was read"
            ));
        }
        Ok(ExitCode::from(BAD_INPUT))
    }

    /// Takes in a part of a line that is spread over several reads.
    fn keep(&mut self, part: &[u8]) -> io::Result<()> {
        let was_within_limit = self.length <= MAX_LINE_BYTES;
        self.length += part.len();
        if self.length <= MAX_LINE_BYTES {
            self.unfinished.extend_from_slice(part);
        } else if was_within_limit {
            self.unfinished = Vec::new();
            let most = MAX_LINE_BYTES >> 20;
            self.answers.refuse(format_args!("a request is one line of at most {most} MiB"))?;
        }
        Ok(())
    }

    fn finish_line(&mut self, last_part: &[u8]) -> io::Result<()> {
        let mut request = last_part;
        if self.length > 0 {
            self.keep(last_part)?;
            request = &self.unfinished;
        }
        if !request.trim_ascii_start().is_empty() {
            match &self.session.answer(request) {
                Ok(answer) => self.answers.give(answer)?,
                Err(error) => self.answers.refuse(error)?,
            }
        }
        self.unfinished.clear();
        self.length = 0;
        self.answers.line += 1;
        Ok(())
    }
}

impl<W: Write> Answers<W> {
    fn give(&mut self, answer: &JsonAnswer) -> io::Result<()> {
        output::write_json(&mut self.out, answer).map_err(output::in_stdout)
    }

    fn refuse(&mut self, cause: impl Display) -> io::Result<()> {
        self.errors += 1;
        self.first_error.get_or_insert_with(|| format!("stdin:{}: {cause}", self.line));
        self.give(&JsonAnswer::error(cause))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush().map_err(output::in_stdout)
    }
}
