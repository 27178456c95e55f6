//! Every cell of a file, in whichever syntax, before titles and margins are told from the map.

use std::ops::Range;

use csv_core::ReadRecordResult;

use super::json::{Rows, field_of_rows};
use super::printed;
use super::values::{Id, Values};
use crate::lines::{line_at, lines};
use crate::read::ReadOptions;
use crate::read::format::Syntax;
use crate::read::json::from_json;
use crate::rows::{MAX_SIDE, SPARE, too_large};
use crate::{Error, Result};

/// The most rows, and the most cells in a row.
pub const MOST: usize = MAX_SIDE + SPARE;

pub struct Sheet<'a> {
    pub text: &'a str,
    pub values: Values,
    pub cells: Vec<Id>,
    pub rows: Vec<Row>,
}

#[derive(Clone)]
pub struct Row {
    /// Where it starts in the text.
    offset: usize,
    pub cells: Range<usize>,
}

impl<'a> Sheet<'a> {
    pub fn parse(text: &'a str, syntax: Syntax, options: &ReadOptions) -> Result<Self> {
        let values = Values::new(syntax != Syntax::Separator(b','));
        // Room that is never written costs nothing, and growing would copy.
        let cells = Vec::with_capacity(text.len().min(1 << 24));
        let mut sheet = Self { text, values, cells, rows: Vec::new() };
        match syntax {
            Syntax::Separator(mark) => sheet.add_records(mark)?,
            Syntax::Spaces => lines(text).try_for_each(|line| {
                let words = line.text.split_ascii_whitespace().map(str::as_bytes);
                sheet.add_row(sheet.offset_of(line.text), words)
            })?,
            Syntax::Characters => lines(text)
                .try_for_each(|line| sheet.add_characters(sheet.offset_of(line.text), line.text))?,
            Syntax::JsonArray => match from_json(text) {
                Ok(rows) => sheet.add_json(rows)?,
                Err(error) => {
                    for row in printed::rows(text, MOST + 1).ok_or(error)? {
                        sheet.add_row(sheet.offset_of(row), printed::cells(row))?;
                    }
                }
            },
            Syntax::JsonObject => sheet.add_json(from_json(field_of_rows(text, options)?)?)?,
        }
        Ok(sheet)
    }

    pub fn cells_of(&self, row: &Row) -> &[Id] {
        &self.cells[row.cells.clone()]
    }

    pub fn error(&self, row: &Row, cause: impl std::fmt::Display) -> Error {
        Error::new(cause).at_line(line_at(self.text, row.offset))
    }

    fn add_records(&mut self, separator: u8) -> Result<()> {
        let mut reader = csv_core::ReaderBuilder::new().delimiter(separator).build();
        let mut rest = self.text.as_bytes();
        let (mut record, mut ends) = (vec![0; 1 << 16], vec![0; MOST + 1]);
        loop {
            let breaks = rest.iter().take_while(|byte| matches!(byte, b'\r' | b'\n')).count();
            let offset = self.text.len() - rest.len() + breaks;
            let (mut length, mut count) = (0, 0);
            loop {
                let (result, read, written, ended) =
                    reader.read_record(rest, &mut record[length..], &mut ends[count..]);
                (rest, length, count) = (&rest[read..], length + written, count + ended);
                match result {
                    ReadRecordResult::InputEmpty => {}
                    ReadRecordResult::OutputFull => record.resize(2 * record.len(), 0),
                    // A row with too many cells is refused before the rest of it is read.
                    ReadRecordResult::Record | ReadRecordResult::OutputEndsFull => break,
                    ReadRecordResult::End => return Ok(()),
                }
            }
            if count > 1 || !record[..length].trim_ascii().is_empty() {
                let mut start = 0;
                let cell = |&end: &usize| &record[std::mem::replace(&mut start, end)..end];
                self.add_row(offset, ends[..count].iter().map(cell))?;
            }
        }
    }

    /// Rows that are arrays of plain values, or strings of a character a cell.
    fn add_json(&mut self, Rows(rows): Rows) -> Result<()> {
        for row in rows {
            let offset = self.offset_of(row);
            let inside = row.strip_prefix('[').and_then(|row| row.strip_suffix(']'));
            match inside.map(|cells| cells.as_bytes().trim_ascii()) {
                Some([]) => self.end_row(offset, self.cells.len())?,
                Some(cells) if memchr::memchr2(b'[', b'{', cells).is_none() => {
                    self.add_row(
                        offset,
                        cells.split(|&byte| byte == b',').map(<[u8]>::trim_ascii),
                    )?;
                }
                None if row.starts_with('"') => {
                    self.add_characters(offset, &from_json::<String>(row)?)?;
                }
                _ => {
                    let cause = "expected an array of rows of plain values, like [[0,1],[1,0]]";
                    return Err(Error::new(cause).at_line(line_at(self.text, offset)));
                }
            }
        }
        Ok(())
    }

    fn add_characters(&mut self, offset: usize, row: &str) -> Result<()> {
        if !row.is_ascii() {
            let spellings = row.char_indices().map(|(at, c)| &row.as_bytes()[at..][..c.len_utf8()]);
            return self.add_row(offset, spellings);
        }
        let start = self.cells.len();
        self.cells.extend(row.bytes().take(MOST + 1).map(Id::from));
        self.end_row(offset, start)
    }

    fn add_row<'s>(&mut self, offset: usize, cells: impl Iterator<Item = &'s [u8]>) -> Result<()> {
        let start = self.cells.len();
        for spelling in cells.take(MOST + 1) {
            let id = self.values.id(spelling);
            self.cells.push(id.map_err(|error| error.at_line(line_at(self.text, offset)))?);
        }
        self.end_row(offset, start)
    }

    fn end_row(&mut self, offset: usize, start: usize) -> Result<()> {
        let row = Row { offset, cells: start..self.cells.len() };
        if row.cells.len() > MOST || self.rows.len() == MOST {
            return Err(self.error(&row, too_large()));
        }
        self.rows.push(row);
        Ok(())
    }

    fn offset_of(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }
}
