//! From a level's layers to terrain.

use std::collections::BTreeSet;

use gridway::{Grid, Terrain};

use super::model::{Definitions, Layer, LayerDefinition};
use crate::lines::quote;
use crate::read::ReadOptions;
use crate::read::contents::{Choice, named, unknown};
use crate::read::editor::{Canvas, Numbers};
use crate::{Error, Result};

/// Paints `layers`, given from the bottom up, on the finest of their grids.
pub fn grid(layers: &[&Layer], definitions: &Definitions, options: &ReadOptions) -> Result<Grid> {
    let finest = layers.iter().min_by_key(|layer| layer.grid_size).expect("a layer was chosen");
    let mut canvas = Canvas::new(finest.width, finest.height)?;
    let walls = wall_values(layers, definitions, options)?;
    let cell = f64::from(finest.grid_size.get());
    let blame =
        |layer: &Layer, error: Error| error.within(format_args!("layer {}", quote(&layer.name)));
    // Costs go first and walls last, so that nothing opens a wall again.
    for layer in layers.iter().filter(|layer| options.costs && layer.is_int_grid()) {
        let cost = |value: u32| u8::try_from(value).ok().filter(|_| value > 0).map(Terrain);
        let check = |values: &[u32]| match values.iter().find(|&v| *v > 255 && !walls.contains(v)) {
            Some(value) => {
                Err(Error::new(format!("{value} is too high for a cost: 255 is the most")))
            }
            None => Ok(()),
        };
        paint_values(&mut canvas, layer, cell, check, cost).map_err(|error| blame(layer, error))?;
    }
    for layer in layers {
        let any = |_: &[u32]| Ok(());
        let painted = if !layer.is_int_grid() {
            paint_things(&mut canvas, layer, cell)
        } else if !walls.is_empty() {
            let wall = |value| walls.contains(&value).then_some(Terrain::WALL);
            paint_values(&mut canvas, layer, cell, any, wall)
        } else if !options.costs {
            paint_values(&mut canvas, layer, cell, any, |value| {
                (value != 0).then_some(Terrain::WALL)
            })
        } else {
            Ok(())
        };
        painted.map_err(|error| blame(layer, error))?;
    }
    canvas.into_grid()
}

/// The numbers that `walls` gives, as numbers or by their names.
fn wall_values(layers: &[&Layer], all: &Definitions, options: &ReadOptions) -> Result<Vec<u32>> {
    let chosen = |defined: &&LayerDefinition| layers.iter().any(|l| l.name == defined.identifier);
    let values: Vec<_> =
        all.layers.iter().filter(chosen).flat_map(|l| &l.int_grid_values).collect();
    let mut walls = Vec::new();
    for wall in options.walls.iter().map(|wall| wall.trim()) {
        // A level opened without its project has no definitions to check a number against.
        let is_known =
            |&n: &u32| n == 0 || values.is_empty() || values.iter().any(|v| v.value == n);
        let found = match wall.parse().ok().filter(is_known) {
            Some(number) => vec![number],
            None => {
                named(&values, wall, |v| v.identifier.as_deref()).iter().map(|v| v.value).collect()
            }
        };
        if found.is_empty() {
            let known: Vec<_> = all.layers.iter().filter(chosen).flat_map(defined_values).collect();
            return Err(unknown("value", wall, &known));
        }
        walls.extend(found);
    }
    Ok(walls)
}

pub fn defined_values(layer: &LayerDefinition) -> impl Iterator<Item = Choice> {
    layer.int_grid_values.iter().map(|value| {
        let name = value.identifier.as_deref().map_or(String::new(), |name| quote(name) + ", ");
        Choice::new(value.value.to_string(), format!("{name}on {}", quote(&layer.identifier)))
    })
}

/// The values on a layer, as far as it can be read.
pub fn used_values(layer: &Layer) -> Vec<Choice> {
    let mut used = BTreeSet::new();
    each_row(layer, |_, row| {
        used.extend(row.iter().filter(|&&value| value != 0));
        Ok(())
    })
    .ok();
    let choice = |value: &u32| Choice::new(value.to_string(), format!("on {}", quote(&layer.name)));
    used.iter().map(choice).collect()
}

fn paint_values(
    canvas: &mut Canvas,
    layer: &Layer,
    cell: f64,
    check: impl Fn(&[u32]) -> Result<()>,
    terrain_of: impl Fn(u32) -> Option<Terrain> + Copy,
) -> Result<()> {
    let side = f64::from(layer.grid_size.get()) / cell;
    each_row(layer, |y, row| {
        if side == 1.0 {
            canvas.paint_row([0, y], row, terrain_of)?;
        } else {
            for (x, terrain) in (0_u32..).zip(row).filter_map(|(x, &v)| Some((x, terrain_of(v)?))) {
                canvas.paint_box([x, y, x + 1, y + 1].map(|at| f64::from(at) * side), terrain)?;
            }
        }
        check(row)
    })
}

fn each_row(layer: &Layer, mut visit: impl FnMut(u32, &[u32]) -> Result<()>) -> Result<()> {
    let (width, height) = (layer.width, layer.height);
    Grid::check_size(width, height)?;
    let old = || Error::new("it has no intGridCsv: save the project with LDtk 0.8 or later");
    let mut numbers = Numbers::new(layer.int_grid_csv.ok_or_else(old)?.get());
    let miscount = |how| Error::new(format!("it has {how} values than its {width}x{height} cells"));
    let mut row = vec![0; width as usize];
    for y in 0..height {
        if numbers.read(&mut row)? < row.len() {
            return Err(miscount("fewer"));
        }
        visit(y, &row)?;
    }
    if numbers.read(&mut [0])? > 0 { Err(miscount("more")) } else { Ok(()) }
}

/// Makes walls of a layer's tiles and entities.
fn paint_things(canvas: &mut Canvas, layer: &Layer, cell: f64) -> Result<()> {
    let mut wall = |[x, y]: [f64; 2], [width, height]: [f64; 2]| {
        canvas.paint_box([x, y, x + width, y + height].map(|pixel| pixel / cell), Terrain::WALL)
    };
    let side = f64::from(layer.grid_size.get());
    for tile in layer.grid_tiles.iter().chain(&layer.auto_layer_tiles) {
        // A rule may nudge a tile by a few pixels, and it still belongs to the nearest cell.
        wall(tile.px.map(|pixel| (f64::from(pixel) / side).round() * side), [side; 2])?;
    }
    for entity in &layer.entity_instances {
        let x = entity.px[0] - entity.pivot[0] * entity.width + layer.offset_x;
        let y = entity.px[1] - entity.pivot[1] * entity.height + layer.offset_y;
        wall([x, y], [entity.width, entity.height])?;
    }
    Ok(())
}
