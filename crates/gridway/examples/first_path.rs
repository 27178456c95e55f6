//! A map, an edit and a path: `cargo run --example first_path`.

use gridway::{Map, Searcher, Terrain};

/// Walks around the end of a wall.
pub fn main() -> gridway::Result<()> {
    let mut map = Map::from_fn(16, 8, |_| Terrain::OPEN)?;
    map.fill((8, 0), (8, 6), Terrain::WALL)?;

    let mut searcher = Searcher::new();
    if let Some(path) = searcher.path(&map, (1, 1), (14, 1))? {
        println!("{} steps for a cost of {:.2}", path.length(), path.cost());
        for corner in path.corners() {
            println!("  {corner}");
        }
    }

    map.set((8, 7), Terrain::WALL)?;
    assert!(!map.reachable((1, 1), (14, 1)));
    println!("With the gap walled up there are {} regions.", map.region_count());
    Ok(())
}
