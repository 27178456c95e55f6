//! Prepared maps beside editable ones.

use gridway::generate::{Kind, Random, generate, noise};
use gridway::{Diagonals, Grid, Map, Prepared, Searcher, Terrain};

use crate::harness::*;
use crate::inputs::*;

pub fn run(options: &Options) -> Result {
    let columns = ["Map", "Index", "Preparing", "Size", "Loading", "Path", "Distance", "Editable"];
    table("Prepared maps", &columns);
    for mut level in public(options, usize::MAX)? {
        let random = &mut Random::new(4);
        level.pairs.sort_by_cached_key(|_| random.bits());
        compare(&level.name, level.map(Diagonals::Clear), &level.pairs)?;
    }

    const SIDE: u32 = 1024;
    let kind = |kind| generate(kind, SIDE, SIDE, 1).map(|generated| generated.0);
    let rough = || {
        let mut random = Random::new(1);
        Grid::from_fn(SIDE, SIDE, |_| Terrain(1 + random.below(9) as u8))
    };
    let generated: [(&str, &dyn Fn() -> gridway::Result<Grid>); 7] = [
        ("rooms", &|| kind(Kind::Rooms)),
        ("maze", &|| kind(Kind::Maze)),
        ("caves", &|| kind(Kind::Caves)),
        ("1% noise", &|| noise(SIDE, SIDE, 0.01, 1)),
        ("10% noise", &|| noise(SIDE, SIDE, 0.1, 1)),
        ("rooms, 20% dearer", &|| Ok(with_patches(&kind(Kind::Rooms)?, 0.2))),
        ("costs 1 to 9", &rough),
    ];
    for (name, grid) in generated {
        let name = format!("{name} {SIDE}²");
        if options.wants(&name) {
            let map = Map::new(grid()?, Diagonals::Clear);
            let pairs = joined_pairs(&map, 100, SIDE);
            compare(&name, map, &pairs)?;
        }
    }
    Ok(())
}

/// Each pass is a first one, with an index that has just been read: a repeat would find in the
/// processor's caches just the labels that it needs.
fn compare(name: &str, map: Map, pairs: &[Pair]) -> Result {
    let (preparing, level) = seconds(|| Prepared::new(map));
    let (bytes, map) = (level.to_bytes(), level.map());
    let load = |map: Map| seconds(|| Prepared::from_bytes(map, &bytes));

    let first_pass = |cost: fn(&Prepared, &mut Searcher, Pair) -> Option<f64>| -> Result<_> {
        let (level, mut searcher) = (load(map.clone()).1?, Searcher::new());
        let costs = pairs.iter().map(|&pair| cost(&level, &mut searcher, pair));
        let (all, costs) = seconds(|| costs.collect::<Vec<_>>());
        Ok((all / pairs.len() as f64, costs))
    };
    let (path, of_paths) = first_pass(|level, searcher, (from, to)| {
        level.path(searcher, from, to).ok()?.path().map(|path| path.cost())
    })?;
    let (distance, distances) =
        first_pass(|level, searcher, (from, to)| level.distance(searcher, from, to).ok()?)?;
    let (editable, expected) = first_pass(|level, searcher, (from, to)| {
        searcher.path(level.map(), from, to).ok()?.path().map(|path| path.cost())
    })?;
    assert!(of_paths == expected && distances == expected, "{name}: the costs differ");

    let size = format!("{} MB", figure(level.index_bytes() as f64 / 1e6));
    let built = [level.kind().name().into(), time(preparing), size, time(load(map.clone()).0)];
    row(name, &[&built[..], &[time(path), time(distance), beside(editable, path)]].concat());
    Ok(())
}
