//! Telling a sheet's map from what people put around it: titles, labels, blank rows and columns.

use std::collections::HashSet;

use super::sheet::{Row, Sheet};
use super::values::{EMPTY, Id, ZERO};
use crate::read::ReadOptions;
use crate::read::contents::counted;
use crate::read::format::Syntax;
use crate::{Error, Result};

impl Sheet<'_> {
    /// Narrows the rows to the map, which is then a rectangle. Returns the values in it.
    pub fn crop(&mut self, syntax: Syntax, options: &ReadOptions) -> Result<Vec<Id>> {
        let labelled = match syntax {
            Syntax::JsonArray | Syntax::JsonObject => true,
            Syntax::Characters => {
                self.drop_prose(options);
                true
            }
            Syntax::Separator(_) | Syntax::Spaces => self.drop_titles(options),
        };
        let mut present = self.present();
        if present.contains(&EMPTY) && !matches!(syntax, Syntax::JsonArray | Syntax::JsonObject) {
            self.drop_blank_margins(&present, options);
            present = self.present();
        }
        let first =
            self.rows.first().ok_or_else(|| Error::new("there is no map here: it is empty"))?;
        let width = first.cells.len();
        if let Some(row) = self.rows.iter().find(|row| row.cells.len() != width) {
            let cells = counted(row.cells.len(), "cell");
            return Err(
                self.error(row, format!("this row has {cells}, but the rows above have {width}"))
            );
        }
        if matches!(syntax, Syntax::Separator(_) | Syntax::Spaces) {
            self.refuse_numbering(labelled, options)?;
        }
        Ok(present)
    }

    fn present(&self) -> Vec<Id> {
        let mut seen = vec![false; 1 << Id::BITS];
        let seen: &mut [bool; 1 << Id::BITS] = seen.as_mut_slice().try_into().expect("as long");
        for row in &self.rows {
            self.cells_of(row).iter().for_each(|&id| seen[usize::from(id)] = true);
        }
        (0..=Id::MAX).take(self.values.count()).filter(|&id| seen[usize::from(id)]).collect()
    }

    /// Drops the lines above rows of digits that have a word in them.
    fn drop_prose(&mut self, options: &ReadOptions) {
        let is_digit = |&id: &Id| id == EMPTY || self.values.number(id).is_some();
        let is_letter = |&id: &Id| {
            let name = self.values.name(id);
            id != EMPTY
                && name.chars().all(char::is_alphabetic)
                && !["S", "G", "s", "g"].contains(&name)
                && !self.values.is_among(id, &options.walls)
        };
        let is_prose =
            |row: &&Row| self.cells_of(row).windows(2).any(|two| two.iter().all(is_letter));
        let titles = self.rows.iter().take_while(is_prose).count();
        let is_mark = |id: &Id| self.values.name(*id).len() == 1 && !is_letter(id);
        let fits = |row: &Row| self.cells_of(row).iter().all(|id| is_digit(id) || is_mark(id));
        if titles > 0 && self.rows.get(titles).is_some_and(fits) {
            self.rows.drain(..titles);
        }
    }

    /// Drops titles, and a header with its column of labels. Returns whether there was a header.
    fn drop_titles(&mut self, options: &ReadOptions) -> bool {
        let width = self.rows.get(self.rows.len() * 2 / 3).map_or(0, |row| row.cells.len());
        let last_places = std::cell::LazyCell::new(|| {
            let mut last = vec![0; self.values.count()];
            self.cells.iter().enumerate().for_each(|(at, &id)| last[usize::from(id)] = at);
            last
        });
        let (mut first, mut header) = (0, None);
        for (y, row) in self.rows.iter().enumerate().take(self.rows.len().saturating_sub(1)) {
            let cells = self.cells_of(row);
            let filled = trimmed(cells);
            // A word that is met again below, or that an option names, is part of the map.
            let is_label = |&id: &Id| {
                self.values.is_word(id)
                    && last_places[usize::from(id)] < row.cells.end
                    && !self.values.is_among(id, &options.walls)
            };
            let is_long = |&id: &Id| self.values.name(id).chars().nth(1).is_some();
            let is_title = (cells.len() != width || (filled.len() < width && cells[0] != EMPTY))
                && filled.iter().any(|id| is_long(id) && is_label(id));
            let is_header = filled.len() >= width.saturating_sub(2).max(2)
                && ((filled.iter().all(is_label) && all_differ(filled) && filled.len() > 2)
                    || (filled.iter().all(|id| is_label(id) && is_long(id)) && all_differ(filled))
                    || (cells[0] == EMPTY
                        && self.counts(filled)
                        && self.counts(&self.column(y + 1))));
            if is_header {
                (first, header) = (y + 1, Some(cells[0] == EMPTY || cells.len() + 1 == width));
            } else if is_title {
                first = y + 1;
            } else if !filled.is_empty() {
                break;
            }
        }
        drop(last_places);
        self.rows.drain(..first);
        // A header with nothing above the first column leaves that column for the rows' labels.
        if header == Some(true) && self.counts(&self.column(0)) {
            self.rows.iter_mut().for_each(|row| row.cells.start += 1);
        }
        header.is_some()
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

    /// Drops blank rows and the blank cells at the sides, unless blank is one of the map's values:
    /// a sheet may mark its walls and leave its floor empty.
    fn drop_blank_margins(&mut self, present: &[Id], options: &ReadOptions) {
        let mut rows = self.rows.clone();
        rows.retain(|row| !trimmed(self.cells_of(row)).is_empty());
        let indent = |row: &Row| self.cells_of(row).iter().take_while(|&&id| id == EMPTY).count();
        let common = rows.iter().map(indent).min().unwrap_or(0);
        for row in &mut rows {
            let end = row.cells.start + indent(row) + trimmed(self.cells_of(row)).len();
            row.cells = row.cells.start + common..end;
        }
        let is_full = |row: &Row| {
            row.cells.len() == rows[0].cells.len() && !self.cells_of(row).contains(&EMPTY)
        };
        let is_wall = |&id: &Id| self.values.is_among(id, &options.walls);
        let only_walls = present.iter().all(|id| *id == EMPTY || is_wall(id));
        let has_floor = present.contains(&ZERO) && !is_wall(&EMPTY);
        if !only_walls && (has_floor || rows.iter().all(is_full)) {
            self.rows = rows;
        }
    }

    /// A first row or column that counts up past every other value is most likely an index that a
    /// script wrote. It could be part of the map, so it is neither dropped nor read.
    fn refuse_numbering(&self, has_header: bool, options: &ReadOptions) -> Result<()> {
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

/// Without the blank cells at each end.
fn trimmed(cells: &[Id]) -> &[Id] {
    let end = cells.iter().rposition(|&id| id != EMPTY).map_or(0, |last| last + 1);
    let start = cells[..end].iter().position(|&id| id != EMPTY).unwrap_or(0);
    &cells[start..end]
}

fn all_differ(cells: &[Id]) -> bool {
    cells.iter().collect::<HashSet<_>>().len() == cells.len()
}
