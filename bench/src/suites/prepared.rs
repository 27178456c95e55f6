//! Prepared maps beside other indexes, and beside editable maps.
//!
//! Each pass is a first one, with an index that has just been read: a repeat would find in the
//! processor's caches just the labels that it needs.

use gridway::{Diagonals, Grid, Map, MapKind, Random, Searcher, Terrain, generate, generate_noise};

use crate::harness::*;
use crate::inputs::*;
use crate::peers::outside;

pub fn beside_peers(options: &Options) -> Result {
    let times = ["Path", "Cost alone", "JPS+", "CH-JP", "Against the better"];
    table(
        "Beside JPS+ and CH-JP",
        &[&["Map"][..], &times, &["Index", "Preparing", "Size"]].concat(),
    );
    let mut ratios = Vec::new();
    for mut level in public(options, usize::MAX)? {
        let random = &mut Random::new(4);
        level.pairs.sort_by_cached_key(|_| random.bits());
        let (map, pairs) = (level.map(Diagonals::Clear), &level.pairs);
        let (index, built) = prepare(map.clone());
        let mut best = [f64::INFINITY; 4];
        for _ in 0..3 {
            let ([path, cost], total) = first_passes(&map, &index, pairs)?;
            let [jps_plus, ch_jp] = outside::prepared(&level.grid, pairs, total)?;
            for (best, turn) in best.iter_mut().zip([Some(path), Some(cost), jps_plus, ch_jp]) {
                *best = best.min(turn.unwrap_or(f64::INFINITY));
            }
        }
        let lead = Some(best[2].min(best[3]) / best[0]).filter(|lead| lead.is_finite());
        let times = best.map(|best| if best.is_finite() { time(best) } else { "not run".into() });
        let against = lead.map_or(String::new(), |lead| ratio(lead, 1.0));
        row(&level.name, &[&times[..], &[against], &built].concat());
        ratios.extend(lead);
    }
    if !ratios.is_empty() {
        println!(
            "
Geometric mean against the better: {}",
            ratio(geometric_mean(&ratios), 1.0)
        );
    }
    Ok(())
}

pub fn beside_editable(options: &Options) -> Result {
    let times = ["Loading", "Path", "Cost alone", "Editable"];
    table(
        "Beside the editable map",
        &[&["Map", "Index", "Preparing", "Size"][..], &times].concat(),
    );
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
            let (index, built) = prepare(map.clone());
            let ([path, cost], total) = first_passes(&map, &index, &pairs)?;
            let (editable, expected) = pass(&map, &pairs, of_path);
            assert_eq!(total, expected, "{name}: the costs differ");
            let loading = seconds(|| map.load_index(&index)).0;
            let times = [time(loading), time(path), time(cost), beside(editable, path)];
            row(&name, &[&built[..], &times].concat());
        }
    }
    Ok(())
}

/// The saved index, and the cells for its kind, its time and its size.
fn prepare(map: Map) -> (Vec<u8>, [String; 3]) {
    let (preparing, level) = seconds(|| map.prepare());
    let size = format!("{} MB", figure(level.index_bytes() as f64 / 1e6));
    (level.save_index(), [level.index_kind().name().into(), time(preparing), size])
}

/// The seconds for a path and for a cost alone, and the sum of the costs.
fn first_passes(map: &Map, index: &[u8], pairs: &[Pair]) -> Result<([f64; 2], f64)> {
    let (path, total) = pass(&*map.clone().load_index(index)?, pairs, of_path);
    let (cost, again) = pass(&*map.clone().load_index(index)?, pairs, alone);
    assert_eq!(total, again, "a cost differs from its path's");
    Ok(([path, cost], total))
}

type Cost = fn(&Map, &mut Searcher, Pair) -> Option<f64>;

fn pass(map: &Map, pairs: &[Pair], cost: Cost) -> (f64, f64) {
    let mut searcher = Searcher::new();
    let costs = pairs.iter().filter_map(|&pair| cost(map, &mut searcher, pair));
    let (all, total) = seconds(|| costs.sum());
    (all / pairs.len() as f64, total)
}

fn of_path(map: &Map, searcher: &mut Searcher, (from, to): Pair) -> Option<f64> {
    searcher.path(map, from, to).ok()?.map(|path| path.cost())
}

fn alone(map: &Map, searcher: &mut Searcher, (from, to): Pair) -> Option<f64> {
    searcher.cost(map, from, to).ok()?
}
