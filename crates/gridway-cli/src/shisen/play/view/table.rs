//! The board: tiles, marks and the link.

use gridway_shisen::{Board, Cell, Link, Point};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::faces::{Look, looks};
use crate::shisen::play::app::{App, LINGER, SLIDE};

/// Columns and rows to a cell, largest first. The last column is a gap, and the last row, where
/// there is more than one, is the tile's side.
const PITCHES: [(i32, i32); 6] = [(8, 4), (6, 3), (4, 2), (4, 1), (3, 2), (3, 1)];

const SELECTED: u8 = 214;
const MATCHING: u8 = 226;
const LINKED: u8 = 87;
const SIDE: Color = Color::Indexed(137);

/// Where the cells are on the screen.
#[derive(Clone, Copy)]
pub struct Table {
    origin: Point,
    pitch: Point,
    /// The first screen cell that is right of and below all tiles.
    end: Point,
    area: Rect,
}

impl Table {
    /// The least columns and rows that hold a board and a link around it.
    pub fn least(board: &Board) -> (i32, i32) {
        Self::extent(board, PITCHES[PITCHES.len() - 1])
    }

    fn extent(board: &Board, (across, down): (i32, i32)) -> (i32, i32) {
        (board.width() as i32 * across + 1, board.height() as i32 * down + 2)
    }

    /// The largest that fits.
    pub fn fit(board: &Board, area: Rect) -> Option<Self> {
        PITCHES.into_iter().find_map(|pitch| {
            let (width, height) = Self::extent(board, pitch);
            let spare = Point::new(i32::from(area.width) - width, i32::from(area.height) - height);
            let origin = Point::new(
                i32::from(area.x) + spare.x / 2 + 1,
                i32::from(area.y) + spare.y / 2 + 1,
            );
            let end = origin + Point::new(width - 2, height - 2);
            (spare.x >= 0 && spare.y >= 0).then_some(Self {
                origin,
                pitch: pitch.into(),
                end,
                area,
            })
        })
    }

    pub fn cell_at(self, column: u16, row: u16) -> Point {
        let offset = Point::new(column.into(), row.into()) - self.origin;
        Point::new(offset.x.div_euclid(self.pitch.x), offset.y.div_euclid(self.pitch.y))
    }

    fn corner(self, cell: Point) -> Point {
        self.origin + Point::new(cell.x * self.pitch.x, cell.y * self.pitch.y)
    }

    /// The columns and rows of a tile's face.
    fn face(self) -> Point {
        Point::new(self.pitch.x - 1, (self.pitch.y - 1).max(1))
    }

    /// The middle of a cell's face. The ring around the board is squeezed into its margin.
    pub fn middle(self, cell: Point) -> Point {
        let at = self.corner(cell) + Point::new(self.face().x / 2, self.face().y / 2);
        let left = (self.origin.x - 2).max(self.area.x.into());
        let right = (self.end.x + 1).min(i32::from(self.area.right()) - 1);
        Point::new(at.x.clamp(left, right), at.y.clamp(self.origin.y - 1, self.end.y))
    }

    pub fn draw(self, app: &App, buffer: &mut Buffer) {
        let board = app.game.board();
        if app.is_covered() {
            let back = Look { label: String::new(), ink: 23, paper: 23 };
            for (at, _) in board.cells().filter(|(_, cell)| matches!(cell, Cell::Tile(_))) {
                self.tile(buffer, self.corner(at), &back, None);
            }
            return;
        }

        let looks = looks(board, self.face().x as usize);
        let lingering =
            app.animation.as_ref().filter(|(_, age)| *age < LINGER).map(|(removal, _)| removal);
        if let Some(link) =
            lingering.map(|removal| &removal.link).or(app.hint.as_ref().map(|hint| &hint.link))
        {
            self.link(buffer, link);
        }
        let selected = app.game.selected();
        let matching: Vec<_> = selected.into_iter().flat_map(|at| board.matching(at)).collect();
        for (at, cell) in board.cells() {
            let hinted = app.hint.as_ref().is_some_and(|hint| hint.tiles.contains(&at));
            let marks = [
                (selected == Some(at), SELECTED),
                (hinted, LINKED),
                (matching.contains(&at), MATCHING),
            ];
            let mark = marks.into_iter().find(|mark| mark.0).map(|mark| mark.1);
            match cell {
                Cell::Empty => {}
                Cell::Wall => self.wall(buffer, at),
                Cell::Tile(face) => {
                    self.tile(buffer, self.sliding(app, at), &looks[usize::from(face.0)], mark)
                }
            }
        }
        for (&at, face) in
            lingering.iter().flat_map(|removal| removal.tiles.iter().zip(removal.faces))
        {
            self.tile(buffer, self.corner(at), &looks[usize::from(face.0)], Some(LINKED));
        }
        if app.show_cursor && board.tiles_left() > 0 {
            self.beside(buffer, app.cursor, ["[", "]"], 231);
        }
        if let Some(at) = selected {
            self.beside(buffer, at, [">", "<"], SELECTED);
        }
    }

    /// Where the tile of this cell has got to.
    fn sliding(self, app: &App, at: Point) -> Point {
        let moving = app.animation.as_ref().and_then(|(removal, age)| {
            Some((
                removal.slides.iter().find(|slide| slide.to == at)?.from,
                age.saturating_sub(LINGER),
            ))
        });
        let Some((from, time)) = moving else { return self.corner(at) };
        let (way, share) = (self.corner(at) - self.corner(from), time.div_duration_f32(SLIDE));
        let part = |whole: i32| (whole as f32 * share).round() as i32;
        self.corner(from) + Point::new(part(way.x), part(way.y))
    }

    /// Without colour, a tile is in reverse video and a marked one is not.
    fn tile(self, buffer: &mut Buffer, corner: Point, look: &Look, mark: Option<u8>) {
        let paper = Color::Indexed(mark.unwrap_or(look.paper));
        let style = match mark {
            Some(_) => Style::new().fg(Color::Indexed(16)).bg(paper).not_reversed(),
            None => Style::new().fg(paper).bg(Color::Indexed(look.ink)).reversed(),
        };
        // Where there is no row for its side, a line parts a tile from the one below.
        let style = if self.pitch.y == 1 { style.underlined() } else { style };
        let face = self.face();
        let mut fill = |row, with: &str, style| {
            put(buffer, corner + Point::new(0, row), &with.repeat(face.x as usize), style);
        };
        if face.y == 2 {
            // Half a row above the label and half below put it in the middle.
            fill(0, "▄", Style::new().fg(paper));
            fill(1, " ", style);
            fill(2, "▀", Style::new().fg(paper).bg(SIDE));
        } else {
            (0..face.y).for_each(|row| fill(row, " ", style));
            (face.y..self.pitch.y).for_each(|row| fill(row, "▀", Style::new().fg(SIDE)));
        }
        let indent = (face.x - Span::raw(&look.label).width() as i32) / 2;
        put(buffer, corner + Point::new(indent, face.y / 2), &look.label, style.bold());
    }

    fn wall(self, buffer: &mut Buffer, at: Point) {
        for row in 0..self.pitch.y {
            let bricks = "▒".repeat(self.face().x as usize);
            put(
                buffer,
                self.corner(at) + Point::new(0, row),
                &bricks,
                Style::new().fg(Color::Indexed(242)),
            );
        }
    }

    /// Writes in the gaps to the left and right of a cell.
    fn beside(self, buffer: &mut Buffer, at: Point, [left, right]: [&str; 2], colour: u8) {
        let (corner, style) = (self.corner(at), Style::new().fg(Color::Indexed(colour)).bold());
        put(buffer, corner + Point::new(-1, self.face().y / 2), left, style);
        put(buffer, corner + Point::new(self.face().x, self.face().y / 2), right, style);
    }

    fn link(self, buffer: &mut Buffer, link: &Link) {
        let (mut at, mut heading) = (self.middle(link.corners()[0]), Point::default());
        for corner in link.corners().iter().map(|&corner| self.middle(corner)) {
            while at != corner {
                let step = Point::new((corner.x - at.x).signum(), (corner.y - at.y).signum());
                // The two sides of this screen cell that the line touches, added up.
                let line = match ((step - heading).x, (step - heading).y) {
                    (1, 1) => "┏",
                    (-1, 1) => "┓",
                    (1, -1) => "┗",
                    (-1, -1) => "┛",
                    _ if step.y == 0 => "━",
                    _ => "┃",
                };
                put(buffer, at, line, Style::new().fg(Color::Indexed(LINKED)));
                (at, heading) = (at + step, step);
            }
        }
    }
}

fn put(buffer: &mut Buffer, at: Point, text: &str, style: Style) {
    buffer.set_string(at.x as u16, at.y as u16, text, style);
}
