//! Titles above a table, and the labels of its columns and rows.

use std::cell::LazyCell;
use std::collections::HashSet;

use super::margins::trimmed;
use super::sheet::{Row, Sheet};
use super::values::{EMPTY, Id, ZERO};
use crate::Result;
use crate::lines::lines;
use crate::read::ReadOptions;
use crate::rows::{self, SPARE};

impl Sheet<'_> {
    /// Drops the lines with words in them that stand above rows of one character a cell.
    pub fn drop_prose(&mut self, options: &ReadOptions) {
        let is_wall = |symbol: char| {
            options.walls.iter().any(|wall| wall.to_lowercase().chars().eq(symbol.to_lowercase()))
        };
        self.rows.drain(..rows::titles(lines(self.text), is_wall));
    }

    /// Drops titles, and a header with its column of labels. Returns whether there was a header.
    pub fn drop_titles(&mut self, options: &ReadOptions) -> bool {
        let (count, header) = self.find_titles(options);
        self.rows.drain(..count);
        let Some(header) = header else { return false };
        // A header with nothing above the first column leaves that column to the rows' labels.
        let is_short = self.rows.first().is_some_and(|row| row.cells.len() > header.cells.len());
        if (is_short || self.cells_of(&header)[0] == EMPTY) && self.counts(&self.column(0)) {
            self.rows.iter_mut().for_each(|row| row.cells.start += 1);
        }
        true
    }

    /// How many rows stand above the map, and which of them names its columns.
    fn find_titles(&self, options: &ReadOptions) -> (usize, Option<Row>) {
        let width = self.rows.get(self.rows.len() * 2 / 3).map_or(0, |row| row.cells.len());
        let last_places = LazyCell::new(|| {
            let mut last = vec![0; self.values.count()];
            self.cells.iter().enumerate().for_each(|(at, &id)| last[usize::from(id)] = at);
            last
        });
        let (mut count, mut header) = (0, None);
        for (y, row) in self.rows.iter().enumerate().take(SPARE.min(self.rows.len().max(1) - 1)) {
            let (cells, filled) = (self.cells_of(row), trimmed(self.cells_of(row)));
            if filled.is_empty() {
                continue;
            }
            // A word that is met again below, or that an option names, is part of the map.
            let is_label = |&id: &Id| {
                self.values.is_word(id)
                    && last_places[usize::from(id)] < row.cells.end
                    && !self.values.is_among(id, &options.walls)
            };
            // So may a lone letter be, such as S, unless a whole row of them runs A, B, C.
            let is_long = |id: &Id| self.values.name(*id).chars().nth(1).is_some() && is_label(id);
            let names_columns = filled.iter().all(is_label)
                && (filled.len() > 2 || filled.iter().all(is_long))
                && all_differ(filled);
            let numbers_columns =
                || cells[0] == EMPTY && self.counts(filled) && self.counts(&self.column(y + 1));
            let is_remark = self.values.name(cells[0]) == "#" && cells.get(1).is_some_and(is_long);
            let is_odd_length = cells.len() != width || (filled.len() < width && cells[0] != EMPTY);

            if filled.len() >= width.saturating_sub(2).max(2)
                && (names_columns || numbers_columns())
            {
                header = Some(row.clone());
            } else if !(is_remark || (is_odd_length && filled.iter().any(is_long))) {
                break;
            }
            count = y + 1;
        }
        (count, header)
    }

    /// The first cell of each row from `top` down that is not blank.
    fn column(&self, top: usize) -> Vec<Id> {
        let rows = self.rows[top..].iter().map(|row| self.cells_of(row));
        rows.filter(|cells| !trimmed(cells).is_empty()).map(|cells| cells[0]).collect()
    }

    /// Whether these values count up by one, from 0 or 1.
    fn counts(&self, ids: &[Id]) -> bool {
        let from = u32::from(ids.first() != Some(&ZERO));
        ids.iter().zip(from..).all(|(&id, number)| self.values.number(id) == Some(number.into()))
    }

    /// A first row or column that counts up past every other value is most likely an index that a
    /// script wrote. It could be part of the map, so it is neither dropped nor read.
    pub fn refuse_numbering(&self, has_header: bool, options: &ReadOptions) -> Result<()> {
        let is_index = |line: &[Id], rest: &mut dyn Iterator<Item = &Id>| {
            // A row of costs from 1 to 9 is nothing odd.
            if line.len() < if options.costs { 11 } else { 5 } || !self.counts(line) {
                return false;
            }
            let rest: HashSet<Id> = rest.copied().collect();
            let top = self.values.number(line[line.len() - 2]);
            let is_wall_only_here =
                |&id: &Id| self.values.is_among(id, &options.walls) && !rest.contains(&id);
            !rest.is_empty()
                && rest.iter().all(|&id| self.values.number(id) < top)
                && !line.iter().any(is_wall_only_here)
        };
        let (first, rows) = (&self.rows[0], || self.rows.iter().map(|row| self.cells_of(row)));
        let line = if !has_header && is_index(self.cells_of(first), &mut rows().skip(1).flatten()) {
            "this row only numbers the columns"
        } else if is_index(&self.column(0), &mut rows().flat_map(|cells| cells.iter().skip(1))) {
            "the first column only numbers the rows"
        } else {
            return Ok(());
        };
        Err(self.error(first, format!("it looks as if {line}: save the map without it")))
    }
}

fn all_differ(cells: &[Id]) -> bool {
    cells.iter().collect::<HashSet<_>>().len() == cells.len()
}
