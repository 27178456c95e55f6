//! Building flow fields, and mending them.

use gridway::{Diagonals, FlowField, Map, Random, Terrain};

use crate::harness::*;
use crate::inputs::{assorted, open_cell, with_patches};
use crate::peers::outside::python;

const EDITS: usize = 200;

pub fn run(options: &Options) -> Result {
    let columns = ["Map", "Build", "python-tcod", "Mend, median", "Mend, mean", "Build ÷ median"];
    table("Flow fields", &columns);
    for level in assorted(options, 40)? {
        let patchy = with_patches(&level.grid, 0.3);
        for (suffix, grid) in [("", &level.grid), (", 30% dear", &patchy)] {
            // python-tcod always cuts corners, and its costs are those of walking away from the goal.
            let mut map = Map::new(grid.clone(), Diagonals::Always);
            let (start, goal) = *level.pairs.last().ok_or("no pairs")?;
            let build = |map: &Map, goal| {
                let mut field = FlowField::new(map, &[goal])?;
                field.on(map)?;
                Ok::<_, gridway::Error>(field)
            };
            let [ours] = race([contender(1, || build(&map, goal))]);
            let outward = build(&map, start)?.on(&map)?.cost(goal).ok_or("no path")?;
            let theirs = python("dijkstra2d", grid, &[(start, goal)], outward)?;

            let (mut field, mut times) = (build(&map, goal)?, Vec::new());
            let random = &mut Random::new(6);
            while times.len() < EDITS {
                let at = open_cell(grid, random);
                for terrain in [Terrain::WALL, grid.get(at).ok_or("off the map")?] {
                    map.set(at, terrain)?;
                    times.push(seconds(|| field.on(&map).map(|flow| flow.cost(start))).0);
                }
            }
            times.sort_by(f64::total_cmp);
            let (median, mean) = (times[EDITS / 2], times.iter().sum::<f64>() / EDITS as f64);
            let cells =
                [time(ours), beside(theirs, ours), time(median), time(mean), ratio(ours, median)];
            row(&format!("{}{suffix}", level.name), &cells);
        }
    }
    Ok(())
}
