//! A map's layers out of their groups, and the rectangle of cells that they cover.

use std::rc::Rc;

use gridway::{Grid, Point, Terrain};

use super::data;
use super::model::{Chunk, Kind, Layer, Map};
use crate::lines::{counted, quote};
use crate::read::contents::Choice;
use crate::read::editor::{Canvas, check_count, full_name};
use crate::{Error, Result};

pub struct Layout<'a> {
    /// Layers of tiles or objects, from the bottom up. All tiles are in their `chunks`.
    pub layers: Vec<Placed<'a>>,
    /// Tiled's position for the top left cell.
    pub origin: Point,
    pub size: [u32; 2],
}

/// A layer, with what its groups add.
pub struct Placed<'a> {
    pub layer: Layer<'a>,
    /// The name and the `group/name` path of each group around it, and last of itself.
    names: Vec<Rc<str>>,
    pub offset: [f64; 2],
    hidden: bool,
}

impl<'a> Layout<'a> {
    /// Moves the layers out of a map whose cells form a square grid of a size within the limit.
    pub fn take(map: &mut Map<'a>) -> Result<Self> {
        if !["orthogonal", "isometric", "oblique", ""].contains(&map.orientation.as_str()) {
            return Err(Error::new(format!(
                "the map is {}, and its cells are not in rows and columns; \
                 orthogonal, isometric and oblique maps can be read",
                quote(&map.orientation),
            )));
        }
        if !(map.tilewidth > 0.0 && map.tileheight > 0.0) {
            return Err(Error::new("the map's tilewidth and tileheight must be above 0"));
        }
        let mut layers = flatten(std::mem::take(&mut map.layers))?;
        let chunks = || layers.iter().flat_map(|placed| &placed.layer.chunks);
        let across = span(chunks().map(|chunk| (chunk.x, chunk.width)));
        let down = span(chunks().map(|chunk| (chunk.y, chunk.height)));
        let ((x, width), (y, height)) =
            across.zip(down).unwrap_or(((0, map.width), (0, map.height)));
        Grid::check_size(width, height).map_err(|error| match across {
            Some(_) => Error::from(error).within("the rectangle around its chunks"),
            None => error.into(),
        })?;
        for placed in layers.iter_mut().filter(|placed| placed.layer.kind == Kind::Tiles) {
            let layer = &mut placed.layer;
            if map.infinite && layer.data.as_ref().is_none_or(|data| data.is_blank()) {
                continue;
            }
            let size = [layer.width.unwrap_or(map.width), layer.height.unwrap_or(map.height)];
            match layer.data.take() {
                _ if !layer.chunks.is_empty() => {}
                Some(_) if across.is_some() => {
                    return Err(placed.blame(Error::new("it is not in chunks, as the others are")));
                }
                Some(data) if size[0] <= width && size[1] <= height => {
                    layer.chunks.push(Chunk { x: 0, y: 0, width: size[0], height: size[1], data });
                }
                Some(_) => return Err(placed.blame(Error::new("it is larger than the map"))),
                None => return Err(placed.blame(Error::new("it has no data"))),
            }
        }
        Ok(Self { layers, origin: Point::new(x, y), size: [width, height] })
    }

    /// Paints the terrain that `terrain_of` gives each global tile id of a layer.
    pub fn paint_tiles(
        &self,
        canvas: &mut Canvas,
        placed: &Placed,
        terrain_of: impl Fn(u32) -> Option<Terrain> + Copy,
    ) -> Result<()> {
        let compression = placed.layer.compression.as_deref().unwrap_or_default();
        for chunk in &placed.layer.chunks {
            let corner = Point::new(chunk.x, chunk.y) - self.origin;
            data::each_row(&chunk.data, compression, [chunk.width, chunk.height], |y, ids| {
                canvas.paint_row(
                    [corner.x as u32, y.saturating_add(corner.y as u32)],
                    ids,
                    terrain_of,
                )
            })
            .map_err(|error| placed.blame(error))?;
        }
        Ok(())
    }

    pub fn choices(&self) -> Vec<Choice> {
        let choice = |placed: &Placed| {
            let holds = match placed.layer.kind {
                Kind::Objects => counted(placed.layer.objects.len(), "object"),
                _ => "tiles".into(),
            };
            Choice::new(placed.path(), holds + if placed.hidden { ", hidden" } else { "" })
        };
        self.layers.iter().map(choice).collect()
    }
}

impl Placed<'_> {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(Rc::as_ref)
    }

    fn path(&self) -> &str {
        self.names.last().map_or("", Rc::as_ref)
    }

    pub fn blame(&self, error: Error) -> Error {
        error.within(format_args!("layer {}", quote(self.path())))
    }
}

fn flatten(layers: Vec<Layer>) -> Result<Vec<Placed>> {
    let layer = Layer { kind: Kind::Group, layers, ..Layer::default() };
    let mut pending = vec![Placed { layer, names: Vec::new(), offset: [0.0; 2], hidden: false }];
    let (mut flat, mut count) = (Vec::new(), 0);
    while let Some(mut group) = pending.pop() {
        count += group.layer.layers.len();
        check_count(count, "layers")?;
        for layer in std::mem::take(&mut group.layer.layers).into_iter().rev() {
            let path = full_name(group.names.last().map(Rc::as_ref), '/', &layer.name)?;
            let own = [layer.name.as_str().into(), path.into()];
            pending.push(Placed {
                names: [&group.names[..], &own].concat(),
                offset: [group.offset[0] + layer.offsetx, group.offset[1] + layer.offsety],
                hidden: group.hidden || layer.visible == Some(false),
                layer,
            });
        }
        if matches!(group.layer.kind, Kind::Tiles | Kind::Objects) {
            flat.push(group);
        }
    }
    Ok(flat)
}

/// The start and length of the least range that holds all of those given so.
fn span(ranges: impl Iterator<Item = (i32, u32)>) -> Option<(i32, u32)> {
    let ends = ranges.map(|(start, length)| (start, i64::from(start) + i64::from(length)));
    let (start, end) = ends.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
    Some((start, (end - i64::from(start)).try_into().unwrap_or(u32::MAX)))
}
