//! Where an object lies, in cells.

use std::f64::consts::FRAC_PI_2;

use gridway::{Point, Terrain};

use super::library::Resolved;
use super::model::{Map, Object, Tileset, Vertex};
use crate::Result;
use crate::read::editor::{Canvas, Outline};

/// Turns a map's pixels into cells.
pub struct Projection {
    isometric: bool,
    tile: [f64; 2],
    origin: [f64; 2],
}

impl Projection {
    pub fn new(map: &Map, origin: Point) -> Self {
        Self {
            isometric: map.orientation == "isometric",
            tile: [map.tilewidth, map.tileheight],
            origin: [origin.x.into(), origin.y.into()],
        }
    }

    /// Paints an object of a layer that is drawn at `offset`, if it takes up any room.
    pub fn paint(
        &self,
        canvas: &mut Canvas,
        of: &Resolved,
        offset: [f64; 2],
        terrain: Terrain,
    ) -> Result<()> {
        let Some(mut outline) = self.local_outline(of) else { return Ok(()) };
        let [left, top] = self.to_screen([of.object.x, of.object.y]);
        // Tiled turns and shifts an object on the screen, not on the ground.
        let (sin, cos) =
            of.lineage().find_map(|object| object.rotation).unwrap_or(0.0).to_radians().sin_cos();
        for point in &mut outline.points {
            let [x, y] = self.to_screen(*point);
            let [x, y] = [x * cos - y * sin + left, x * sin + y * cos + top];
            *point = self.to_cells([x + offset[0], y + offset[1]]);
        }
        canvas.paint_outline(&outline, terrain)
    }

    /// The outline around the object's own position, in its pixels, before it is turned.
    fn local_outline(&self, of: &Resolved) -> Option<Outline> {
        let through = |vertices: &[Vertex], closed| Outline {
            points: vertices.iter().map(|at| [at.x, at.y]).collect(),
            closed,
        };
        let line = |object: &Object| {
            let polygon = object.polygon.as_ref().map(|vertices| through(vertices, true));
            polygon.or_else(|| Some(through(object.polyline.as_ref()?, false)))
        };
        let side = |field: fn(&Object) -> Option<f64>| of.lineage().find_map(field).unwrap_or(0.0);
        let is = |kind: fn(&Object) -> bool| of.lineage().any(kind);
        let (width, height) = (side(|object| object.width), side(|object| object.height));
        if is(|object| object.gid.is_some()) {
            Some(self.tile_outline([width, height], of.tile.as_ref().map(|tile| &*tile.0)))
        } else if let Some(outline) = of.lineage().find_map(line) {
            Some(outline)
        } else if is(|object| object.point || object.text.is_some()) || [width, height] == [0.0; 2]
        {
            None
        } else if width == 0.0 || height == 0.0 {
            Some(Outline { points: vec![[0.0, 0.0], [width, height]], closed: false })
        } else if is(|object| object.ellipse) {
            Some(rounded([width, height], [width / 2.0, height / 2.0]))
        } else if is(|object| object.capsule) {
            Some(rounded([width, height], [width.min(height) / 2.0; 2]))
        } else {
            Some(rectangle([0.0, 0.0], [width, height]))
        }
    }

    fn tile_outline(&self, size: [f64; 2], tileset: Option<&Tileset>) -> Outline {
        if self.isometric {
            // The picture stands upright, on the cell whose lowest corner is its position.
            return rectangle([-self.tile[1]; 2], [self.tile[1]; 2]);
        }
        let natural = tileset.and_then(|set| Some([set.tilewidth?, set.tileheight]));
        let [width, height] = if size == [0.0; 2] { natural.unwrap_or(self.tile) } else { size };
        let (left, above) = match tileset.map_or("", |set| &set.objectalignment) {
            "topleft" => (0.0, 0.0),
            "top" => (0.5, 0.0),
            "topright" => (1.0, 0.0),
            "left" => (0.0, 0.5),
            "center" => (0.5, 0.5),
            "right" => (1.0, 0.5),
            "bottom" => (0.5, 1.0),
            "bottomright" => (1.0, 1.0),
            _ => (0.0, 1.0),
        };
        rectangle([-left * width, -above * height], [width, height])
    }

    /// On an isometric map, an object's pixels run along the grid, a tile's height to a cell.
    fn to_screen(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let [width, height] = self.tile;
        if self.isometric { [(x - y) * width / height / 2.0, (x + y) / 2.0] } else { [x, y] }
    }

    fn to_cells(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let [x, y] = [x / self.tile[0], y / self.tile[1]];
        let [x, y] = if self.isometric { [y + x, y - x] } else { [x, y] };
        [x - self.origin[0], y - self.origin[1]]
    }
}

fn rectangle([x, y]: [f64; 2], [width, height]: [f64; 2]) -> Outline {
    let points = vec![[x, y], [x + width, y], [x + width, y + height], [x, y + height]];
    Outline { points, closed: true }
}

/// A rectangle whose corners are quarters of an ellipse with these radii.
fn rounded([width, height]: [f64; 2], [across, down]: [f64; 2]) -> Outline {
    const STEPS: u8 = 32;
    let (right, bottom) = (width - across, height - down);
    let centres = [[right, bottom], [across, bottom], [across, down], [right, down]];
    let quarters = centres.into_iter().zip(0_u8..).flat_map(|([x, y], quarter)| {
        (0..=STEPS).map(move |step| {
            let turns = f64::from(quarter) + f64::from(step) / f64::from(STEPS);
            let (sin, cos) = (turns * FRAC_PI_2).sin_cos();
            [x + across * cos, y + down * sin]
        })
    });
    Outline { points: quarters.collect(), closed: true }
}
