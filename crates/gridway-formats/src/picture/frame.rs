//! Which cells a picture shows, how large, and where.

use gridway::{Grid, Point};

use super::image::{Image, LETTER, Spot, text_width};
use super::palette::FAINT_INK;

/// The side that a picture aims for, and the most that its map takes, in pixels.
const USUAL_SIDE: i32 = 1024;
const MOST_SIDE: i32 = 2048;
const MOST_ZOOM: i32 = 48;
/// A map up to this size is always shown whole.
const SMALL_MAP: i32 = 128;

pub struct Frame {
    /// The top left cell shown, and the one past the bottom right.
    pub first: Point,
    pub end: Point,
    /// Pixels for each square of `block` by `block` cells. At most one of the two is above 1.
    pub zoom: i32,
    pub block: i32,
    /// How much to magnify text and marks, so that they survive when the picture is shrunk to fit.
    pub unit: f32,
    pub is_whole: bool,
    corner: Spot,
}

impl Frame {
    /// Shows the whole grid, unless all that matters lies in a small part of a large one.
    /// `matters` may reach just off the grid, and is `None` if everything does.
    pub fn new(grid: &Grid, matters: Option<[Point; 2]>) -> Self {
        let size = Point::new(grid.width() as i32, grid.height() as i32);
        let [low, high] = matters.unwrap_or([Point::default(), size - Point::new(1, 1)]);
        let [low, high] = [low, high].map(|at| each(at, size, |at, size| at.clamp(-1, size)));
        let mut first = each(low, Point::default(), i32::min);
        let mut end = each(high + Point::new(1, 1), size, i32::max);
        let reach = longest(high - low);
        let is_whole = longest(size) <= SMALL_MAP || reach * 3 >= longest(size);
        if !is_whole {
            let margin = Point::new(1, 1) * (reach / 4 + 8);
            first = each(low - margin, first, i32::max);
            end = each(high + margin + Point::new(1, 1), end, i32::min);
        }
        let side = longest(end - first);
        let zoom = if side > USUAL_SIDE { 1 } else { (USUAL_SIDE / side).clamp(2, MOST_ZOOM) };
        let block = (side - 3) / MOST_SIDE + 1;
        let unit = if side * zoom / block > 1400 { 2.0 } else { 1.0 };
        let labels = text_width(&end.y.max(10).to_string());
        Self {
            first,
            end,
            zoom,
            block,
            unit,
            is_whole,
            corner: [(labels + 20.0) * unit, 32.0 * unit],
        }
    }

    /// The pixels across one cell.
    pub fn cell(&self) -> f32 {
        self.zoom as f32 / self.block as f32
    }

    /// The top left corner of a cell.
    pub fn corner_of(&self, at: Point) -> Spot {
        let Point { x, y } = at - self.first;
        [self.corner[0] + x as f32 * self.cell(), self.corner[1] + y as f32 * self.cell()]
    }

    pub fn centre_of(&self, at: Point) -> Spot {
        self.corner_of(at).map(|along| along + self.cell() / 2.0)
    }

    /// Every `step`th cell of every `step`th row shown.
    pub fn cells(&self, step: i32) -> impl Iterator<Item = Point> + use<> {
        cells(self.first, self.end, step)
    }

    /// Numbers the columns along the top and the rows down the left.
    pub fn draw_axes(&self, image: &mut Image) {
        let room = (text_width(&(longest(self.end) - 1).to_string()) + 14.0) * self.unit;
        let mut steps = (0..5).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
        let step = steps.find(|&step| step as f32 * self.cell() >= room).unwrap_or(i32::MAX);
        let [left, top] = self.corner.map(|edge| edge - 4.0 * self.unit);
        for x in (self.first.x..self.end.x).filter(|x| x % step == 0) {
            let [middle, _] = self.centre_of(Point::new(x, 0));
            image.fill([middle, top], [self.unit, 4.0 * self.unit], FAINT_INK);
            image.text(
                &x.to_string(),
                [middle, top - LETTER[1] * 0.7 * self.unit],
                self.unit,
                FAINT_INK,
            );
        }
        for y in (self.first.y..self.end.y).filter(|y| y % step == 0) {
            let ([_, middle], label) = (self.centre_of(Point::new(0, y)), y.to_string());
            image.fill([left, middle], [4.0 * self.unit, self.unit], FAINT_INK);
            let back = (text_width(&label) / 2.0 + 3.0) * self.unit;
            image.text(&label, [left - back, middle], self.unit, FAINT_INK);
        }
    }
}

/// Every `step`th cell of every `step`th row, from `first` up to but not including `end`.
pub fn cells(first: Point, end: Point, step: i32) -> impl Iterator<Item = Point> {
    let row = move |y| (first.x..end.x).step_by(step as usize).map(move |x| Point::new(x, y));
    (first.y..end.y).step_by(step as usize).flat_map(row)
}

/// The least and the greatest corner of the rectangle around some cells.
pub fn around(cells: impl Iterator<Item = Point>) -> Option<[Point; 2]> {
    let widen = |[low, high]: [Point; 2], [at, _]: [Point; 2]| {
        [each(low, at, i32::min), each(high, at, i32::max)]
    };
    cells.map(|at| [at, at]).reduce(widen)
}

fn each(a: Point, b: Point, choose: fn(i32, i32) -> i32) -> Point {
    Point::new(choose(a.x, b.x), choose(a.y, b.y))
}

fn longest(size: Point) -> i32 {
    size.x.max(size.y)
}
