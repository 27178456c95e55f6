//! Towers may lengthen the creeps' way but never seal it: `cargo run --example tower_defence`.

use gridway::{Diagonals, FlowField, Grid, Map, Point, Request, Searcher, Terrain};

const SPAWN: Point = Point::new(0, 2);
const BASE: Point = Point::new(15, 2);

/// The player tries to wall the lane with 2×2 towers, and then a creep walks it.
pub fn main() -> gridway::Result<()> {
    let mut map = Map::new(Grid::filled(16, 6, Terrain::OPEN)?, Diagonals::Never);
    let (mut searcher, lane) = (Searcher::new(), Request::to(SPAWN, BASE));
    // One field steers every creep, and follows the map's edits by itself.
    let mut field = FlowField::new(&map, &[BASE])?;

    for corner in [(4, 0), (4, 2), (4, 4), (9, 4), (9, 2), (9, 0)].map(Point::from) {
        let tower = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|cell| corner + cell.into());
        // This changes nothing, so a game can ask on every mouse move to colour the cursor.
        if searcher.would_block(&map, &lane, &tower)? {
            println!("A tower at {corner} would seal the lane.");
            continue;
        }
        map.fill(tower[0], tower[3], Terrain::WALL)?;
        let steps = field.on(&map)?.cost(SPAWN).expect("the lane is open");
        println!("With a tower at {corner}, the lane is {steps} steps long.");
    }

    let (flow, mut creep, mut steps) = (field.on(&map)?, SPAWN, 0);
    while let Some(next) = flow.next(creep) {
        (creep, steps) = (next, steps + 1);
    }
    assert_eq!((creep, steps), (BASE, 21));
    Ok(())
}
