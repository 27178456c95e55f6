//! A thousand people leave a cave, with a budget for each frame: `cargo run --example crowd`.

use gridway::{Diagonals, FlowField, Generated, Map, MapKind, Point, Random, Terrain, generate};

const STEPS_A_FRAME: u64 = 2_000;
const MUD: Terrain = Terrain(8);

/// Builds one field over several frames, then moves everyone along it while the ground changes.
pub fn main() -> gridway::Result<()> {
    let Generated { grid, start: west_exit, goal: east_exit, .. } =
        generate(MapKind::Caves, 200, 120, 5)?;
    let mut map = Map::new(grid, Diagonals::Clear);
    let exits = [west_exit, east_exit];

    let mut random = Random::new(1);
    let anywhere = || Point::new(random.below(200) as i32, random.below(120) as i32);
    let can_leave = |&at: &Point| map.reachable(at, west_exit);
    let mut crowd: Vec<_> = std::iter::repeat_with(anywhere).filter(can_leave).take(1000).collect();

    let mut field = FlowField::new(&map, &exits)?;
    let mut frame = 0;
    while !crowd.is_empty() {
        frame += 1;
        if frame % 50 == 0 {
            println!("Frame {frame}: {} inside, and mud at {}.", crowd.len(), crowd[0]);
            map.set(crowd[0], MUD)?;
        }
        // Building and mending both stay within the budget; the crowd waits until they are done.
        if !field.advance(&map, STEPS_A_FRAME)? {
            continue;
        }
        let flow = field.on(&map)?;
        crowd.retain(|at| !exits.contains(at));
        for person in &mut crowd {
            *person = flow.next(*person).expect("everyone has a way out");
        }
    }
    println!("Everyone is out after {frame} frames.");
    Ok(())
}
