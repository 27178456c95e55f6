//! Where can this unit move, and whom can it then shoot? `cargo run --example tactics`.

use gridway::{Diagonals, Grid, Map, Mover, MoverId, Point, Request, Searcher, Status, Terrain};

const FOREST: Terrain = Terrain(3);

/// Shows an archer's moves, picks one with a clear shot, and sends a catapult after it.
pub fn main() -> gridway::Result<()> {
    let mut map = Map::new(Grid::filled(12, 8, Terrain::OPEN)?, Diagonals::Never);
    map.fill((6, 0), (6, 4), Terrain::WALL)?;
    map.fill((3, 5), (4, 7), FOREST)?;
    let (archer, ally, enemy) = (Point::new(3, 3), Point::new(4, 3), Point::new(9, 5));
    // One list serves every unit: the cell that a unit starts on is ignored.
    let units = [archer, ally, enemy];

    let mut searcher = Searcher::new();
    let answer = searcher.search(&map, &Request::range(archer, 4.0).avoid(&units))?;
    let range = answer.range().expect("the archer stands on open ground");
    for y in 0..8 {
        let letter = |x| match (range.cost((x, y)), map.grid().get((x, y))) {
            _ if units.contains(&Point::new(x, y)) => '@',
            (Some(cost), _) => char::from(b'0' + cost as u8),
            (None, Some(Terrain::WALL)) => '#',
            (None, _) => '.',
        };
        println!("{}", (0..12).map(letter).collect::<String>());
    }

    let view = map.view(MoverId::DEFAULT)?;
    let shots = range.cells().filter(|&(at, _)| view.line_of_sight(at, enemy));
    let (stand, cost) = shots.min_by(|a, b| a.1.total_cmp(&b.1)).expect("a cell with a shot");
    let path = range.path_to(stand).expect("the cell is in range");
    println!("The archer spends {cost} on {} steps to shoot from {stand}.", path.length());

    // The catapult is 2×2 and cannot enter forest, so it only gets as near as it can.
    let catapult = map.add_mover(&Mover::new().size(2).cost(FOREST, 0.0))?;
    let advance = Request::to((0, 0), enemy).within(3).closest(true).avoid(&units).mover(catapult);
    let answer = searcher.search(&map, &advance)?;
    assert_eq!(answer.status(), Status::Closest);
    let stop = answer.path().and_then(|path| path.cells().last()).expect("closest has a path");
    println!("The catapult stops at {stop}.");
    Ok(())
}
