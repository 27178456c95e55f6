//! Telling a sheet's map from the titles and blanks that people put around it.

use super::sheet::{Row, Sheet};
use super::values::{EMPTY, Id, ZERO};
use crate::lines::counted;
use crate::read::ReadOptions;
use crate::read::format::Syntax;
use crate::{Result, rows};

impl Sheet<'_> {
    /// Narrows the rows to the map, which is then a rectangle. Returns the values in it.
    pub fn crop(&mut self, syntax: Syntax, options: &ReadOptions) -> Result<Vec<Id>> {
        let is_json = matches!(syntax, Syntax::JsonArray | Syntax::JsonObject);
        let is_separated = matches!(syntax, Syntax::Separator(_) | Syntax::Spaces);
        let has_header = is_separated && self.drop_titles(options);
        if syntax == Syntax::Characters {
            self.drop_prose(options);
        }
        let mut present = self.present();
        if present.contains(&EMPTY) && !is_json {
            self.drop_blank_margins(&present, options);
            present = self.present();
        }
        let first = self.rows.first().ok_or_else(rows::empty)?;
        let width = first.cells.len();
        if let Some(row) = self.rows.iter().find(|row| row.cells.len() != width) {
            let cells = counted(row.cells.len(), "cell");
            return Err(
                self.error(row, format!("this row has {cells}, but the rows above have {width}"))
            );
        }
        if is_separated {
            self.refuse_numbering(has_header, options)?;
        }
        Ok(present)
    }

    fn present(&self) -> Vec<Id> {
        let mut seen = vec![false; 1 << Id::BITS];
        let seen: &mut [bool; 1 << Id::BITS] = seen.as_mut_slice().try_into().expect("as long");
        for cells in self.rows.iter().map(|row| self.cells_of(row)) {
            // Finding a row's least and greatest id is far quicker, and mostly shows nothing new.
            let (low, high) = cells.iter().fold((Id::MAX, 0), |(a, b), &id| (a.min(id), b.max(id)));
            if !(low..=high).all(|id| seen[usize::from(id)]) {
                cells.iter().for_each(|&id| seen[usize::from(id)] = true);
            }
        }
        (0..=Id::MAX).take(self.values.count()).filter(|&id| seen[usize::from(id)]).collect()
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
}

/// Without the blank cells at each end.
pub fn trimmed(cells: &[Id]) -> &[Id] {
    let end = cells.iter().rposition(|&id| id != EMPTY).map_or(0, |last| last + 1);
    let start = cells[..end].iter().position(|&id| id != EMPTY).unwrap_or(0);
    &cells[start..end]
}
