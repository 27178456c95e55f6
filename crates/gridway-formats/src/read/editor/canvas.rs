use std::ops::Range;

use gridway::{Grid, Terrain};

use crate::Result;

/// Open ground that layers are painted on. Whatever falls outside it is dropped.
pub struct Canvas {
    width: u32,
    height: u32,
    /// Each terrain XOR 1. Open ground is then zero, which takes no memory until it is written,
    /// so a huge size in a damaged file costs nothing.
    cells: Vec<u8>,
}

/// A shape, measured in cells.
pub struct Outline {
    pub points: Vec<[f64; 2]>,
    /// Whether the last point joins the first, around an area.
    pub closed: bool,
}

/// An overlap this thin, in cells, comes from a position that the editor rounded when it saved.
const SLIVER: f64 = 1e-3;

impl Canvas {
    pub fn new(width: u32, height: u32) -> Result<Self> {
        Ok(Self { width, height, cells: vec![0; Grid::check_size(width, height)?] })
    }

    pub fn into_grid(mut self) -> Result<Grid> {
        self.cells.iter_mut().for_each(|cell| *cell ^= 1);
        Ok(Grid::from_bytes(self.width, self.height, self.cells)?)
    }

    /// Paints a run of cells from `x`, `y` with the terrain of those `values` that have one.
    pub fn paint_row(
        &mut self,
        [x, y]: [u32; 2],
        values: &[u32],
        terrain_of: impl Fn(u32) -> Option<Terrain>,
    ) {
        for (cell, &value) in self.run(y, x..self.width).iter_mut().zip(values) {
            *cell = terrain_of(value).map_or(*cell, |terrain| terrain.0 ^ 1);
        }
    }

    /// Paints each cell that an upright rectangle overlaps.
    pub fn paint_box(&mut self, [left, top, right, bottom]: [f64; 4], terrain: Terrain) {
        for y in overlapped(top, bottom, self.height, false) {
            self.run(y, overlapped(left, right, self.width, false)).fill(terrain.0 ^ 1);
        }
    }

    /// Paints each cell that a shape overlaps, so that no wall is too thin to count. An open line
    /// that runs between cells takes those to its right or below it.
    pub fn paint_outline(&mut self, Outline { points, closed }: &Outline, terrain: Terrain) {
        let ends = points.iter().cycle().skip(1).take(points.len().saturating_sub(!closed as _));
        let edges =
            points.iter().zip(ends).map(|(&a, &b)| if a[1] < b[1] { (a, b) } else { (b, a) });
        // Where the edges cross the middle of each row.
        let mut crossings = Vec::new();
        for ([x0, y0], [x1, y1]) in edges {
            let x_at = |y: f64| x0 + (x1 - x0) * ((y - y0) / (y1 - y0)).clamp(0.0, 1.0);
            for y in overlapped(y0, y1, self.height, !closed) {
                let top = f64::from(y);
                let (a, b) = if y1 - y0 < SLIVER { (x0, x1) } else { (x_at(top), x_at(top + 1.0)) };
                self.run(y, overlapped(a.min(b), a.max(b), self.width, !closed))
                    .fill(terrain.0 ^ 1);
                if *closed && (y0..y1).contains(&(top + 0.5)) {
                    crossings.push((y, x_at(top + 0.5)));
                }
            }
        }
        crossings.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        for &[(y, left), (_, right)] in crossings.as_chunks().0 {
            self.run(y, overlapped(left, right, self.width, false)).fill(terrain.0 ^ 1);
        }
    }

    fn run(&mut self, y: u32, columns: Range<u32>) -> &mut [u8] {
        let row = self.cells.chunks_exact_mut(self.width as usize).nth(y as usize);
        let columns = columns.start as usize..columns.end as usize;
        row.and_then(|row| row.get_mut(columns)).unwrap_or_default()
    }
}

/// The cells, of `count`, that the span from `low` to `high` reaches into.
fn overlapped(low: f64, high: f64, count: u32, at_least_one: bool) -> Range<u32> {
    let first = (low + SLIVER).floor();
    let end = (high - SLIVER).ceil().max(first + f64::from(u8::from(at_least_one)));
    first as u32..count.min(end as u32)
}
