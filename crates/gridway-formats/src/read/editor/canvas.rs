use std::ops::Range;

use gridway::{Grid, Terrain};

use crate::{Error, Result};

/// Open ground that layers are painted on. Whatever falls outside it is dropped.
pub struct Canvas {
    width: u32,
    height: u32,
    /// The rows down to the lowest that was painted, so a huge size in a damaged file costs nothing.
    cells: Vec<u8>,
    /// The cells that may still be painted. A few bytes of a file can ask for all of the map.
    paint_left: u64,
}

/// A shape, measured in cells.
pub struct Outline {
    pub points: Vec<[f64; 2]>,
    /// Whether the last point joins the first, around an area.
    pub closed: bool,
}

/// An overlap this thin, in cells, comes from a position that the editor rounded when it saved.
const SLIVER: f64 = 1e-3;

/// How many times over a map may be painted, counting a small map as one of 2048².
const MOST_COATS: u64 = 256;
/// Starting a run takes about as long as painting this many cells.
const RUN_CELLS: u64 = 16;

impl Canvas {
    pub fn new(width: u32, height: u32) -> Result<Self> {
        let cells = Grid::check_size(width, height)?;
        let paint_left = MOST_COATS * cells.max(1 << 22) as u64;
        Ok(Self { width, height, cells: Vec::new(), paint_left })
    }

    pub fn into_grid(mut self) -> Result<Grid> {
        self.grow_to(self.height);
        Ok(Grid::from_bytes(self.width, self.height, self.cells)?)
    }

    /// Paints a run of cells from `x`, `y` with the terrain of those `values` that have one.
    pub fn paint_row(
        &mut self,
        [x, y]: [u32; 2],
        values: &[u32],
        terrain_of: impl Fn(u32) -> Option<Terrain>,
    ) -> Result<()> {
        let end = x.saturating_add(values.len() as u32).min(self.width);
        for (cell, &value) in self.run(y, x..end)?.iter_mut().zip(values) {
            *cell = terrain_of(value).map_or(*cell, |terrain| terrain.0);
        }
        Ok(())
    }

    /// Paints each cell that an upright rectangle overlaps.
    pub fn paint_box(
        &mut self,
        [left, top, right, bottom]: [f64; 4],
        terrain: Terrain,
    ) -> Result<()> {
        let mut rows = overlapped(top, bottom, self.height, false);
        rows.try_for_each(|y| self.fill(y, [left, right], false, terrain))
    }

    /// Paints each cell that a shape overlaps, so that no wall is too thin to count. An open line
    /// that runs between cells takes those to its right or below it.
    pub fn paint_outline(&mut self, outline: &Outline, terrain: Terrain) -> Result<()> {
        let Outline { points, closed } = outline;
        let ends = points.iter().cycle().skip(1).take(points.len().saturating_sub(!closed as _));
        let mut edges: Vec<_> = points
            .iter()
            .zip(ends)
            .map(|(&a, &b)| if a[1] < b[1] { [a, b] } else { [b, a] })
            .collect();
        self.spend(RUN_CELLS * points.len() as u64)?;
        for edge @ &[[x0, y0], [x1, y1]] in &edges {
            for y in overlapped(y0, y1, self.height, !closed) {
                let across = [y, y + 1].map(|y| x_at(edge, y.into()));
                let [a, b] = if y1 - y0 < SLIVER { [x0, x1] } else { across };
                self.fill(y, [a.min(b), a.max(b)], !closed, terrain)?;
            }
        }
        if *closed { self.paint_inside(&mut edges, terrain) } else { Ok(()) }
    }

    /// Paints between the places where edges, each from its top to its bottom, cross a row's middle.
    fn paint_inside(&mut self, edges: &mut Vec<Edge>, terrain: Terrain) -> Result<()> {
        edges.retain(|[top, bottom]| top[1] < bottom[1]);
        edges.sort_by(|a, b| b[0][1].total_cmp(&a[0][1]));
        let top = edges.last().map_or(0.0, |edge| edge[0][1]);
        let bottom = edges.iter().map(|edge| edge[1][1]).fold(0.0, f64::max);
        let (mut crossing, mut places) = (Vec::new(), Vec::new());
        for y in overlapped(top, bottom, self.height, false) {
            let middle = f64::from(y) + 0.5;
            crossing.extend(std::iter::from_fn(|| edges.pop_if(|edge| edge[0][1] <= middle)));
            crossing.retain(|edge| edge[1][1] > middle);
            places.clear();
            places.extend(crossing.iter().map(|edge| x_at(edge, middle)));
            places.sort_by(f64::total_cmp);
            for &span in places.as_chunks().0 {
                self.fill(y, span, false, terrain)?;
            }
        }
        Ok(())
    }

    fn fill(
        &mut self,
        y: u32,
        [left, right]: [f64; 2],
        thin: bool,
        terrain: Terrain,
    ) -> Result<()> {
        self.run(y, overlapped(left, right, self.width, thin))?.fill(terrain.0);
        Ok(())
    }

    fn run(&mut self, y: u32, columns: Range<u32>) -> Result<&mut [u8]> {
        self.spend(RUN_CELLS + columns.len() as u64)?;
        self.grow_to(y.saturating_add(1).min(self.height));
        let row = self.cells.chunks_exact_mut(self.width as usize).nth(y as usize);
        let columns = columns.start as usize..columns.end as usize;
        Ok(row.and_then(|row| row.get_mut(columns)).unwrap_or_default())
    }

    fn grow_to(&mut self, rows: u32) {
        let [wanted, all] = [rows, self.height].map(|rows| rows as usize * self.width as usize);
        if wanted > self.cells.capacity() {
            self.cells.reserve_exact(all.min(4 * wanted) - self.cells.len());
        }
        self.cells.resize(wanted.max(self.cells.len()), Terrain::OPEN.0);
    }

    fn spend(&mut self, cells: u64) -> Result<()> {
        self.paint_left = self.paint_left.checked_sub(cells).ok_or_else(|| {
            Error::new(format!(
                "layers and objects may cover a map at most {MOST_COATS} times over"
            ))
        })?;
        Ok(())
    }
}

type Edge = [[f64; 2]; 2];

fn x_at(&[[x0, y0], [x1, y1]]: &Edge, y: f64) -> f64 {
    x0 + (x1 - x0) * ((y - y0) / (y1 - y0)).clamp(0.0, 1.0)
}

/// The cells, of `count`, that the span from `low` to `high` reaches into.
fn overlapped(low: f64, high: f64, count: u32, at_least_one: bool) -> Range<u32> {
    let first = (low + SLIVER).floor();
    let end = (high - SLIVER).ceil().max(first + f64::from(u8::from(at_least_one)));
    first as u32..count.min(end as u32)
}
