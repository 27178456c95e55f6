//! Jobs, doors and walls that go up mid-walk: `cargo run --example colony`.

use gridway::{Map, Mover, Point, Request, Searcher, Status, Terrain};

const DOOR: Terrain = Terrain(2);
const PLAN: [&str; 7] = [
    "..............",
    ".######...###.",
    ".#....#...###.",
    ".#....D...###.",
    ".#....#.......",
    ".######.......",
    "..............",
];

/// A colonist picks a rock to mine, and finds another way when the first is built over.
pub fn main() -> gridway::Result<()> {
    let mut map = Map::from_fn(14, 7, |at| match PLAN[at.y as usize].as_bytes()[at.x as usize] {
        b'#' => Terrain::WALL,
        b'D' => DOOR,
        _ => Terrain::OPEN,
    })?;
    let colonist = map.add_mover(&Mover::new().cost(DOOR, 1.5))?;
    let wolf = map.add_mover(&Mover::new().cost(DOOR, 0.0))?;

    let (bed, forest) = (Point::new(2, 3), Point::new(13, 6));
    assert!(!map.view(wolf)?.reachable(forest, bed));
    println!("The wolves are shut out of {} cells.", map.view(wolf)?.region_size(bed));

    // Rock is wall, so it is mined from the next cell. `reach` sifts jobs without a search.
    let mut rocks = vec![Point::new(11, 2), Point::new(12, 1), Point::new(10, 3)];
    let can_mine = |&rock: &Point| map.reach(&Request::to(bed, rock).within(1).mover(colonist));
    rocks.retain(|rock| can_mine(rock) == Ok(Status::Found));
    assert_eq!(rocks.len(), 2, "the rock in the middle is buried");

    let mut searcher = Searcher::new();
    let job = Request::to_any(bed, &rocks).within(1).mover(colonist);
    let walk = searcher.search(&map, &job)?.path().expect("a rock is in reach").clone();
    println!("The nearest rock is {} steps away.", walk.length());

    // Someone builds on the way. Checking a path is far cheaper than finding one.
    map.fill((8, 1), (8, 4), Terrain::WALL)?;
    let blocked = map.view(colonist)?.first_blocked(walk.cells()).expect("the wall is in the way");
    let here = walk.cells().nth(blocked - 1).expect("the cell before it");
    let answer = searcher.search(&map, &job.starting_at(here))?;
    let detour = answer.path().expect("there is a way round");
    println!("Stopped at {here}; the way round takes {} more.", detour.length());
    Ok(())
}
