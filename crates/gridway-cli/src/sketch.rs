//! The map in characters, with an answer drawn in.

use std::fmt;

use console::{Style, Term};
use gridway::{Flow, Grid, Point, Terrain};
use gridway_formats::text;

/// The rows and columns taken to be on view when the output goes to a file or a pipe.
const PAGE: (u16, u16) = (40, 80);
/// Rows left for the words of the answer and the next prompt.
const OTHER_ROWS: u32 = 3;

const ROUTE: Style = Style::new().yellow().bold();
const END: Style = Style::new().cyan().bold().reverse();
const WALL: Style = Style::new().dim();

pub struct Sketch {
    /// How many cells are shown around the map.
    ring: i32,
    rows: Vec<Vec<(char, Style)>>,
}

impl Sketch {
    /// The bare map, if it fits the terminal. With `outside`, marks may lie one cell beyond it.
    pub fn fitting(grid: &Grid, outside: bool) -> Option<Self> {
        let ring = i32::from(outside);
        let (height, width) = Term::stdout().size_checked().unwrap_or(PAGE);
        let span = |side: u32| -ring..side as i32 + ring;
        let (columns, rows) = (span(grid.width()), span(grid.height()));
        if columns.len() > width.into() || rows.len() as u32 + OTHER_ROWS > height.into() {
            return None;
        }
        let cell = |x, y| match grid.get((x, y)) {
            Some(Terrain::WALL) => ('#', WALL),
            Some(terrain) => (text::symbol(terrain).unwrap_or('+'), Style::new()),
            None => (' ', Style::new()),
        };
        Some(Self {
            ring,
            rows: rows.map(|y| columns.clone().map(|x| cell(x, y)).collect()).collect(),
        })
    }

    /// Draws cells of an answer.
    pub fn mark(&mut self, cells: impl IntoIterator<Item = Point>, symbol: char) {
        cells.into_iter().for_each(|at| self.put(at, symbol, ROUTE));
    }

    /// Draws each cell's next step.
    pub fn mark_arrows(&mut self, flow: Flow) {
        const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']];
        for (row, y) in self.rows.iter_mut().zip(-self.ring..) {
            for (cell, x) in row.iter_mut().zip(-self.ring..) {
                if let Some(next) = flow.next((x, y)) {
                    *cell = (ARROWS[(next.y - y + 1) as usize][(next.x - x + 1) as usize], ROUTE);
                }
            }
        }
    }

    /// Draws `G` on the goals and `S` on the start.
    pub fn mark_ends(&mut self, start: Option<Point>, goals: &[Point]) {
        goals.iter().for_each(|&goal| self.put(goal, 'G', END));
        start.into_iter().for_each(|start| self.put(start, 'S', END));
    }

    fn put(&mut self, at: Point, symbol: char, style: Style) {
        let row = self.rows.get_mut((at.y + self.ring) as usize);
        if let Some(cell) = row.and_then(|row| row.get_mut((at.x + self.ring) as usize)) {
            *cell = (symbol, style);
        }
    }
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in &self.rows {
            for (symbol, style) in row {
                write!(f, "{}", style.apply_to(symbol))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
