//! Prepared maps beside editable ones.

use gridway::{Diagonals, Grid, Map, MapKind, Random, Searcher, Terrain, generate, generate_noise};

use crate::harness::*;
use crate::inputs::*;

pub fn run(options: &Options) -> Result {
    let columns =
        ["Map", "Index", "Preparing", "Size", "Loading", "Path", "Cost alone", "Editable"];
    table("Prepared maps", &columns);
    for mut level in public(options, usize::MAX)? {
        let random = &mut Random::new(4);
        level.pairs.sort_by_cached_key(|_| random.bits());
        compare(&level.name, level.map(Diagonals::Clear), &level.pairs)?;
    }

    const SIDE: u32 = 1024;
    let kind = |kind| generate(kind, SIDE, SIDE, 1).map(|generated| generated.grid);
    let rough = || {
        let mut random = Random::new(1);
        Grid::from_fn(SIDE, SIDE, |_| Terrain(1 + random.below(9) as u8))
    };
    let generated: [(&str, &dyn Fn() -> gridway::Result<Grid>); 7] = [
        ("rooms", &|| kind(MapKind::Rooms)),
        ("maze", &|| kind(MapKind::Maze)),
        ("caves", &|| kind(MapKind::Caves)),
        ("1% noise", &|| generate_noise(SIDE, SIDE, 0.01, 1)),
        ("10% noise", &|| generate_noise(SIDE, SIDE, 0.1, 1)),
        ("rooms, 20% dearer", &|| Ok(with_patches(&kind(MapKind::Rooms)?, 0.2))),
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
    let (preparing, level) = seconds(|| map.prepare());
    let (bytes, map) = (level.save_index(), &*level);
    let load = |map: Map| seconds(|| map.load_index(&bytes));

    let first_pass = |map: &Map, cost: fn(&Map, &mut Searcher, Pair) -> Option<f64>| {
        let mut searcher = Searcher::new();
        let costs = pairs.iter().map(|&pair| cost(map, &mut searcher, pair));
        let (all, costs) = seconds(|| costs.collect::<Vec<_>>());
        (all / pairs.len() as f64, costs)
    };
    let of_path = |map: &Map, searcher: &mut Searcher, (from, to): Pair| {
        searcher.path(map, from, to).ok()?.map(|path| path.cost())
    };
    let alone =
        |map: &Map, searcher: &mut Searcher, (from, to): Pair| searcher.cost(map, from, to).ok()?;
    let (path, of_paths) = first_pass(&*load(map.clone()).1?, of_path);
    let (cost, costs) = first_pass(&*load(map.clone()).1?, alone);
    let (editable, expected) = first_pass(&map.clone(), of_path);
    assert!(of_paths == expected && costs == expected, "{name}: the costs differ");

    let size = format!("{} MB", figure(level.index_bytes() as f64 / 1e6));
    let built =
        [level.index_kind().name().into(), time(preparing), size, time(load(map.clone()).0)];
    row(name, &[&built[..], &[time(path), time(cost), beside(editable, path)]].concat());
    Ok(())
}
