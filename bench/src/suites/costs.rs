//! Paths over terrain that costs more to cross.

use gridway::{Diagonals, Map};

use crate::harness::*;
use crate::inputs::{answering, assorted, plain_requests, searching, thinned, with_patches};
use crate::peers::Padded;
use crate::peers::crates::a_star;
use crate::peers::outside::python;

pub fn run(options: &Options) -> Result {
    let levels = assorted(options, 320)?;
    let columns = ["Map", "gridway", "`pathfinding` A*", "gridway, `always`", "python-tcod"];
    table("Paths with 30% of the ground dear", &columns);
    for level in &levels {
        let (grid, pairs) = (with_patches(&level.grid, 0.3), &thinned(&level.pairs, 8));
        let (padded, requests) = (Padded::new(&grid), plain_requests(pairs));
        // python-tcod always cuts corners, so it is compared under that rule.
        let maps = [Diagonals::Clear, Diagonals::Always].map(|rule| Map::new(grid.clone(), rule));
        let total = searching(&maps[1], &requests)();
        let [ours, theirs, cutting] = race([
            contender(pairs.len(), searching(&maps[0], &requests)),
            answering(&maps[0], pairs.clone(), |pair| a_star(&padded, pair)),
            contender(pairs.len(), searching(&maps[1], &requests)),
        ]);
        let older = python("a_star", &grid, pairs, total)?;
        let newer = python("pathfinder", &grid, pairs, total)?;
        let tcod = older.into_iter().chain(newer).reduce(f64::min);
        row(&level.name, &[time(ours), beside(theirs, ours), time(cutting), beside(tcod, cutting)]);
    }

    table("Paths with 5% of the ground dear", &["Map", "Uniform", "With patches"]);
    for level in &levels {
        let patchy = Map::new(with_patches(&level.grid, 0.05), Diagonals::Clear);
        let (maps, requests) =
            ([level.map(Diagonals::Clear), patchy], plain_requests(&level.pairs));
        let [uniform, patchy] =
            race(maps.each_ref().map(|map| contender(requests.len(), searching(map, &requests))));
        row(&level.name, &[time(uniform), beside(patchy, uniform)]);
    }
    Ok(())
}
