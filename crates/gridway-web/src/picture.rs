//! The playground's bitmaps. They take time by the pixel, however large the map is.

use gridway::Point;
use wasm_bindgen::prelude::*;

use crate::field::FieldHandle;
use crate::map::MapHandle;
use crate::search::RangeHandle;
use crate::values::{Result, error, point};

/// RGBA pixels for a window on a map. A pixel stands for `stride`×`stride` cells, and is judged by
/// the four in its corner: one alone would show a maze as all wall or all floor.
#[wasm_bindgen]
#[derive(Default)]
pub struct Picture {
    corner: Point,
    stride: i32,
    width: usize,
    pixels: Vec<u32>,
}

/// What is painted from: a colour for each terrain, region or cost.
type Palette = [u32; 256];

#[wasm_bindgen]
impl Picture {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Moves the window. Every pixel's first cell must be on the map.
    pub fn frame(&mut self, x: i32, y: i32, stride: i32, width: usize, height: usize) {
        (self.corner, self.stride, self.width) = (Point::new(x, y), stride, width);
        self.pixels.resize(width * height, 0);
    }

    pub fn pixels(&self) -> *const u32 {
        self.pixels.as_ptr()
    }

    pub fn clear(&mut self) {
        self.pixels.fill(0);
    }

    /// Paints the terrain in the rows of pixels from `top` to just before `bottom`.
    pub fn ground(
        &mut self,
        map: &MapHandle,
        palette: &[u32],
        top: usize,
        bottom: usize,
    ) -> Result {
        let (grid, palette) = (map.map().grid(), whole(palette)?);
        let (stride, left) = (self.stride as usize, self.corner.x as usize);
        let (width, last) = (grid.width() as usize, grid.height() as usize - 1);
        let cells = |y: usize| &grid.as_bytes()[y.min(last) * width..][left..width];
        let colour = |terrain: u8| palette[usize::from(terrain)];
        let pair = |cells: &[u8]| mix(colour(cells[0]), colour(*cells.get(1).unwrap_or(&cells[0])));
        for (y, row) in self.rows().take(bottom).skip(top) {
            let upper = cells(y as usize).chunks(stride);
            let lower = cells(y as usize + usize::from(stride > 1)).chunks(stride);
            for (pixel, (upper, lower)) in row.iter_mut().zip(upper.zip(lower)) {
                *pixel = mix(pair(upper), pair(lower));
            }
        }
        Ok(())
    }

    /// The first two colours are for the regions of two positions, and the rest for all others.
    pub fn regions(
        &mut self,
        map: &MapHandle,
        mover: f64,
        ends: &[f64],
        palette: &[u32],
    ) -> Result {
        let (view, palette) = (map.view(mover)?, whole(palette)?);
        let [start, goal] = [0, 2].map(|end| view.region(point(ends[end], ends[end + 1]).ok()?));
        self.paint(|at| {
            let region = view.region(at)?;
            let scattered = region.id().wrapping_mul(0x9e37_79b9) >> 24;
            let other = if Some(region) == goal { 1 } else { scattered.max(2) };
            Some(palette[if Some(region) == start { 0 } else { other as usize }])
        });
        Ok(())
    }

    /// The palette runs from no cost to `most`.
    pub fn flow(
        &mut self,
        map: &MapHandle,
        field: &mut FieldHandle,
        most: f64,
        palette: &[u32],
    ) -> Result {
        let (flow, shade) = (field.0.on(map.map())?, shades(whole(palette)?, most));
        self.paint(|at| flow.cost(at).map(&shade));
        Ok(())
    }

    /// The palette runs from no cost to `most`.
    pub fn range(&mut self, range: &RangeHandle, most: f64, palette: &[u32]) -> Result {
        let shade = shades(whole(palette)?, most);
        self.clear();
        for (at, cost) in range.0.cells() {
            let offset = at - self.corner;
            let [x, y] = [offset.x, offset.y].map(|cells| cells.div_euclid(self.stride) as usize);
            if let Some(row) = self.pixels.chunks_exact_mut(self.width).nth(y)
                && let Some(pixel) = row.get_mut(x)
            {
                *pixel = shade(cost);
            }
        }
        Ok(())
    }
}

impl Picture {
    /// Each row of pixels, with the row of the map that it starts in.
    fn rows(&mut self) -> impl Iterator<Item = (i32, &mut [u32])> {
        (self.corner.y..)
            .step_by(self.stride as usize)
            .zip(self.pixels.chunks_exact_mut(self.width))
    }

    /// Gives each pixel the colour of the first of its four cells that has one.
    #[inline]
    fn paint(&mut self, colour: impl Fn(Point) -> Option<u32>) {
        let (left, stride) = (self.corner.x, self.stride);
        let cells = &[(1, 1), (0, 0), (1, 0), (0, 1)][..];
        let cells = if stride == 1 { &cells[1..2] } else { cells };
        for (y, row) in self.rows() {
            for (column, pixel) in row.iter_mut().enumerate() {
                let first = Point::new(left + column as i32 * stride, y);
                *pixel = cells.iter().find_map(|&cell| colour(first + cell.into())).unwrap_or(0);
            }
        }
    }
}

fn whole(palette: &[u32]) -> Result<&Palette> {
    palette.try_into().map_err(|_| error("a palette has 256 colours"))
}

fn shades(palette: &Palette, most: f64) -> impl Fn(f64) -> u32 {
    let scale = 255.0 / most;
    move |cost| palette[usize::from((cost * scale) as u8)]
}

/// The mean of two colours, in all four channels at once.
fn mix(a: u32, b: u32) -> u32 {
    (a & b) + (((a ^ b) & 0xfefe_fefe) >> 1)
}
