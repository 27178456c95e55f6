//! Every feature at every size, to find the one that lags. No peer runs here.

use std::time::{Duration, Instant};

use gridway::{
    Diagonals, FlowField, Grid, Map, MapKind, Mover, MoverId, Random, Request, Searcher, Terrain,
    generate, generate_noise,
};

use crate::harness::*;
use crate::inputs::{Pair, footprint, joined_pairs, with_patches};

/// How long to keep asking, and how long to wait for one answer.
const SAMPLE: Duration = Duration::from_millis(20);
const PATIENCE: Duration = Duration::from_millis(500);

const UPKEEP: [&str; 8] =
    ["Map", "Build", "Add a mover", "Set", "Fill 8×8", "Reach", "Would block", "Flow field"];
const NEAR_ONLY: [&str; 2] = ["Range 10", "Sight"];
const SEARCHES: [&str; 10] = [
    "Map",
    "Path",
    "8 goals",
    "Touch",
    "Closest",
    "Avoid",
    "Size 2",
    "Smooth",
    "Bend cost",
    "4 bends",
];

pub fn run(options: &Options) -> Result {
    let rules = Diagonals::ALL.map(|rule| ("caves", rule));
    let kinds = ["open", "rooms", "noise", "maze", "swamp"].map(|kind| (kind, Diagonals::Clear));
    let mut rows = Vec::new();
    for side in [32, 256, 2048, 8192] {
        for (kind, rule) in rules.into_iter().chain(kinds) {
            let name = format!("{side}² {kind} {}", rule.name());
            if options.wants(&name) {
                rows.push((name, measure(grid(kind, side)?, rule)?));
            }
        }
    }
    let near = [&SEARCHES[..], &NEAR_ONLY].concat();
    let tables = [("Upkeep", &UPKEEP[..]), ("Near pairs", &near), ("Far pairs", &SEARCHES)];
    for (index, (title, columns)) in tables.into_iter().enumerate() {
        table(title, columns);
        rows.iter().for_each(|(name, cells)| row(name, &cells[index]));
    }
    Ok(())
}

fn grid(kind: &str, side: u32) -> Result<Grid> {
    Ok(match kind {
        "open" => generate_noise(side, side, 0.0, 1)?,
        "swamp" => with_patches(&generate(MapKind::Caves, side, side, 1)?.grid, 0.3),
        _ => generate(kind.parse()?, side, side, 1)?.grid,
    })
}

/// A map's row in each of the three tables.
fn measure(grid: Grid, rule: Diagonals) -> Result<[Vec<String>; 3]> {
    let (build, mut map) = seconds(|| Map::new(grid, rule));
    let [near, far] = [16, map.width()].map(|reach| joined_pairs(&map, 2000, reach));
    let mut searcher = Searcher::new();

    let set = sample(&far, |(at, _)| {
        let terrain = map.grid().get(at)?;
        map.set(at, Terrain::WALL).and_then(|_| map.set(at, terrain)).ok()
    });
    let (mut copy, random) = (map.clone(), &mut Random::new(7));
    let fill = sample(&far, |(at, _)| {
        let corner = (if at.x < 7 { at.x + 7 } else { at.x - 7 }, (at.y - 7).max(0));
        copy.fill(at, corner, Terrain(random.below(2) as u8)).ok()
    });
    drop(copy);
    let [reach] = race([contender(far.len(), || far.iter().all(|p| map.reachable(p.0, p.1)))]);
    let blocks = sample(&near, |(site, _)| {
        let request = Request::to(far[0].0, far[0].1);
        searcher.would_block(&map, &request, &footprint(map.grid(), site)).ok()
    });
    let (flow, built) = seconds(|| FlowField::new(&map, &[far[0].1])?.on(&map).map(drop));
    let (add, large) = seconds(|| map.add_mover(&Mover::new().size(2)));
    let large = built.and(large)?;
    let upkeep =
        [Some(build), Some(add), set.map(|both| both / 2.0), fill, Some(reach), blocks, Some(flow)];

    let view = map.view(MoverId::DEFAULT)?;
    let mut nearby = searches(&map, large, &near);
    nearby.extend([
        sample(&near, |(from, _)| search(&mut searcher, &map, Request::range(from, 10.0))),
        sample(&near, |(from, to)| Some(view.line_of_sight(from, to))),
    ]);
    let show = |seconds: Option<f64>| seconds.map_or(format!("> {PATIENCE:?}"), time);
    let rows = [upkeep.to_vec(), nearby, searches(&map, large, &far)];
    Ok(rows.map(|row| row.into_iter().map(show).collect()))
}

fn searches(map: &Map, large: MoverId, pairs: &[Pair]) -> Vec<Option<f64>> {
    let (mut searcher, random) = (Searcher::new(), &mut Random::new(8));
    let time_kind = |&kind: &&str| {
        sample(pairs, |(from, to)| {
            // Other goals lie around the goal, and other units around the start.
            let mut around = |at| {
                let others = [(); 8].map(|()| crate::inputs::near(at, 8, random));
                others.map(|other| if map.grid().get(other).is_some() { other } else { at })
            };
            let (plain, others);
            plain = Request::to(from, to);
            let request = match kind {
                "8 goals" | "Closest" | "Avoid" => {
                    others = around(if kind == "Avoid" { from } else { to });
                    let sealed = others.into_iter().find(|&other| !map.reachable(from, other));
                    match kind {
                        "8 goals" => Request::to_any(from, &others),
                        "Closest" => Request::to(from, sealed.unwrap_or(to)).closest(true),
                        _ => plain.avoid(&others),
                    }
                }
                "Touch" => plain.within(1),
                "Size 2" => plain.mover(large),
                "Smooth" => plain.smooth(true),
                "Bend cost" => plain.bend_cost(1.0),
                "4 bends" => plain.max_bends(4),
                _ => plain,
            };
            search(&mut searcher, map, request)
        })
    };
    SEARCHES[1..].iter().map(time_kind).collect()
}

/// Searches in slices, and gives up when that takes too long.
fn search(searcher: &mut Searcher, map: &Map, request: Request) -> Option<()> {
    let mut began = None;
    searcher.begin(map, &request).expect("the request is valid");
    while searcher.resume(map, 50_000).expect("the map is unchanged").is_none() {
        if began.get_or_insert_with(Instant::now).elapsed() > PATIENCE {
            return None;
        }
    }
    Some(())
}

/// The mean seconds for as many pairs as fit in a sample, after one to warm up, each asked once.
/// `None` if `work` gave up.
fn sample<T>(pairs: &[Pair], mut work: impl FnMut(Pair) -> Option<T>) -> Option<f64> {
    work(pairs[0])?;
    let (began, mut done) = (Instant::now(), 0);
    // The batches double, so that reading the clock does not count.
    while done < pairs.len() / 2 && began.elapsed() < SAMPLE {
        for &pair in &pairs[done + 1..(2 * done + 2).min(pairs.len())] {
            std::hint::black_box(work(pair)?);
            done += 1;
        }
    }
    Some(began.elapsed().as_secs_f64() / done as f64)
}
