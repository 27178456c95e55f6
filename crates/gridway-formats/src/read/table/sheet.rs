//! Every cell of a file, in whichever syntax, before titles and margins are told from the map.

use std::collections::BTreeMap;
use std::ops::Range;

use gridway::Grid;
use serde_json::value::RawValue;

use super::printed;
use super::values::{Id, Values};
use crate::lines::{line_at, lines};
use crate::read::contents::{Choice, named, unknown};
use crate::read::format::Syntax;
use crate::read::{Contents, ReadOptions, from_json};
use crate::{Error, Result};

/// The rows or columns that a file may have beyond the largest map's, for titles and margins.
pub const SPARE: usize = 64;
const MOST: usize = Grid::MAX_SIDE as usize + SPARE;

pub struct Sheet<'a> {
    text: &'a str,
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
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(separator).has_headers(false).flexible(true);
        let mut reader = builder.from_reader(self.text.as_bytes());
        let mut record = csv::ByteRecord::new();
        while reader.read_byte_record(&mut record).map_err(Error::new)? {
            // The reader's position is that of the blank lines before the record.
            let offset = record.position().map_or(0, |position| position.byte() as usize);
            let is_break = |byte: &&u8| matches!(byte, b'\r' | b'\n');
            let breaks = self.text.as_bytes()[offset..].iter().take_while(is_break).count();
            if record.len() > 1 || !record.as_slice().trim_ascii().is_empty() {
                self.add_row(offset + breaks, record.iter())?;
            }
        }
        Ok(())
    }

    /// Rows that are arrays of plain values, or strings of a character a cell.
    fn add_json(&mut self, rows: Vec<&RawValue>) -> Result<()> {
        for row in rows.into_iter().map(RawValue::get) {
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
            self.cells.push(self.values.id(spelling)?);
        }
        self.end_row(offset, start)
    }

    fn end_row(&mut self, offset: usize, start: usize) -> Result<()> {
        let row = Row { offset, cells: start..self.cells.len() };
        if row.cells.len() > MOST || self.rows.len() == MOST {
            let most = Grid::MAX_SIDE;
            return Err(self.error(&row, format!("a map has at most {most} rows of {most} cells")));
        }
        self.rows.push(row);
        Ok(())
    }

    fn offset_of(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }
}

/// The array of rows in a JSON object: the field that `--layer` names, or else the only one.
fn field_of_rows<'a>(text: &'a str, options: &ReadOptions) -> Result<&'a str> {
    let fields = fields_of_rows(text)?;
    match (&options.layers[..], &fields[..]) {
        (_, []) => Err(Error::new("this JSON is not from Tiled or LDtk, and has no array of rows")),
        ([], [only]) => Ok(only.1),
        ([name], _) => match named(&fields, name, |field| [field.0.as_str()]).first() {
            Some(field) => Ok(field.1),
            None => Err(unknown("array of rows called", name, &list_fields(text)?.layers)),
        },
        _ => Err(list_fields(text)?.ask("say which one field holds the map, with --layer NAME")),
    }
}

pub fn list_fields(text: &str) -> Result<Contents> {
    let layers = fields_of_rows(text)?.into_iter().map(|field| Choice::new(field.0, "rows"));
    Ok(Contents { layers: layers.collect(), ..Contents::default() })
}

fn fields_of_rows(text: &str) -> Result<Vec<(String, &str)>> {
    let holds_rows = |json: &str| {
        json.strip_prefix('[').is_some_and(|rows| rows.trim_start().starts_with(['[', '"']))
    };
    let fields = from_json::<BTreeMap<String, &RawValue>>(text)?.into_iter();
    Ok(fields.map(|(name, json)| (name, json.get())).filter(|field| holds_rows(field.1)).collect())
}
