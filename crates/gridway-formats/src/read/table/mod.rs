//! Tables of values: CSV, TSV, JSON arrays and rows of digits.
//!
//! Tools disagree on whether 0 or 1 is the wall, so the options must say.

mod json;
mod margins;
mod printed;
mod sheet;
mod titles;
mod values;

use gridway::{Grid, Point, Terrain};

use self::sheet::Sheet;
use self::values::{EMPTY, Id, ZERO, number};
use super::contents::{Choice, unknown};
use super::format::Syntax;
use super::{Contents, ReadOptions, whole_terrain};
use crate::lines::{counted, quote};
use crate::{Error, MapFile, Result};

pub fn read(text: &str, syntax: Syntax, options: &ReadOptions) -> Result<MapFile> {
    let table = Table::parse(text, syntax, options)?;
    let terrains = table.terrains(options)?;
    let Table { sheet, size: [width, height], .. } = &table;
    let mut cells = Vec::with_capacity(Grid::check_size(*width, *height)?);
    for row in &sheet.rows {
        cells.extend(sheet.cells_of(row).iter().map(|&id| terrains[usize::from(id)]));
    }
    let grid = Grid::from_bytes(*width, *height, cells)?;
    let (start, goal) = (table.mark("S", &grid), table.mark("G", &grid));
    Ok(MapFile { start, goal, ..grid.into() })
}

pub fn contents(text: &str, syntax: Syntax, options: &ReadOptions) -> Result<Contents> {
    match Table::parse(text, syntax, options) {
        Err(error) if error.is_undecided() => json::list_fields(text),
        table => Ok(table?.contents()),
    }
}

struct Table<'a> {
    sheet: Sheet<'a>,
    size: [u32; 2],
    /// The values in it.
    present: Vec<Id>,
}

impl<'a> Table<'a> {
    fn parse(text: &'a str, syntax: Syntax, options: &ReadOptions) -> Result<Self> {
        let mut sheet = Sheet::parse(text, syntax, options)?;
        let present = sheet.crop(syntax, options)?;
        let size = [sheet.rows[0].cells.len() as u32, sheet.rows.len() as u32];
        Grid::check_size(size[0], size[1])?;
        Ok(Self { sheet, size, present })
    }

    /// The terrain for each id.
    fn terrains(&self, options: &ReadOptions) -> Result<Box<[u8; 1 << Id::BITS]>> {
        let values = &self.sheet.values;
        let has = |name| self.present.iter().any(|&id| values.name(id) == name);
        let is_text_map = options.walls.is_empty() && !has("0") && (has("#") || has("."));
        if options.walls.is_empty() && !options.costs && !is_text_map {
            let question = "say which values are walls with `walls`, \
                            or take the values as costs, with 0 a wall, with `costs`";
            return Err(self.contents().ask(question));
        }
        let is_word = |wall: &&String| {
            number(wall).is_none() && !["true", "false", "empty"].contains(&&*wall.to_lowercase())
        };
        let word_wall = options.walls.iter().find(is_word);
        // A map with no wall at all is less likely than a word spelled wrong.
        if let Some(wall) = word_wall
            && !self.present.iter().any(|&id| values.is_among(id, &options.walls))
        {
            return Err(unknown("value", wall, &self.contents().values));
        }
        let costs = options.costs || is_text_map;
        let mut terrains = vec![0; 1 << Id::BITS];
        for &id in &self.present {
            let name = values.name(id);
            let terrain = match values.number(id) {
                _ if values.is_among(id, &options.walls) => Ok(Terrain::WALL),
                _ if name == "#" && options.walls.is_empty() => Ok(Terrain::WALL),
                _ if [".", "S", "G", "s", "g"].contains(&name) => Ok(Terrain::OPEN),
                Some(0.0) if !options.walls.is_empty() => Ok(Terrain::OPEN),
                Some(cost) if costs => whole_terrain(cost).ok_or(NOT_A_COST),
                None if costs => Err(NOT_A_COST),
                // Where a sheet writes its zeros out, a gap is a slip.
                None if id == EMPTY && self.present.contains(&ZERO) && self.present.len() > 2 => {
                    Err("fill it in, or add empty to `walls`")
                }
                None if id != EMPTY && word_wall.is_none() => {
                    Err("make it a number, or add it to `walls`")
                }
                _ => Ok(Terrain::OPEN),
            };
            terrains[usize::from(id)] = terrain.map_err(|advice| self.bad_value(id, advice))?.0;
        }
        Ok(terrains.into_boxed_slice().try_into().expect("as long"))
    }

    fn bad_value(&self, id: Id, advice: &str) -> Error {
        let at = self.places(id).next().unwrap_or_default();
        let value = if id == EMPTY { "empty".into() } else { quote(self.sheet.values.name(id)) };
        let row = &self.sheet.rows[at.y as usize];
        self.sheet.error(row, format!("the cell at {at} is {value}: {advice}"))
    }

    /// The one open cell that holds this letter.
    fn mark(&self, letter: &str, grid: &Grid) -> Option<Point> {
        let is_mark = |id: &&Id| self.sheet.values.name(**id).eq_ignore_ascii_case(letter);
        let mut places = self.present.iter().filter(is_mark).flat_map(|&id| self.places(id));
        places.next().filter(|&at| places.next().is_none() && grid.get(at) != Some(Terrain::WALL))
    }

    fn places(&self, id: Id) -> impl Iterator<Item = Point> {
        self.sheet.rows.iter().zip(0..).flat_map(move |(row, y)| {
            let cells = self.sheet.cells_of(row).iter().zip(0..);
            cells.filter(move |cell| *cell.0 == id).map(move |(_, x)| Point::new(x, y))
        })
    }

    fn contents(&self) -> Contents {
        let values = &self.sheet.values;
        let mut counts = vec![0; values.count()];
        let cells = self.sheet.rows.iter().flat_map(|row| self.sheet.cells_of(row));
        cells.for_each(|&id| counts[usize::from(id)] += 1);
        let mut ids = self.present.clone();
        let rank = |id: Id| values.number(id).unwrap_or(f64::INFINITY);
        ids.sort_by(|&a, &b| rank(a).total_cmp(&rank(b)));
        let choice = |id| Choice::new(values.name(id), counted(counts[usize::from(id)], "cell"));
        let values = ids.into_iter().map(choice).collect();
        Contents { size: Some(self.size), values, ..Contents::default() }
    }
}

const NOT_A_COST: &str = "a cost is a whole number up to 255; give any wall to `walls`";
