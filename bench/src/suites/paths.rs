//! Plain paths on the public maps.

use gridway::Diagonals;

use crate::harness::*;
use crate::inputs::{answering, plain_requests, public, searching};
use crate::peers::baselines::FourWay;
use crate::peers::crates::a_star;
use crate::peers::{Padded, outside};

pub fn eight_way(options: &Options) -> Result {
    table("8-way paths", &["Map", "gridway", "`pathfinding` A*"]);
    for level in public(options, 50)? {
        let (map, requests) = (level.map(Diagonals::Clear), plain_requests(&level.pairs));
        let (padded, total) = (Padded::new(&level.grid), searching(&map, &requests)());
        let [ours, theirs] = race([
            contender(requests.len(), searching(&map, &requests)),
            contender(requests.len(), answering(&level.pairs, total, |pair| a_star(&padded, pair))),
        ]);
        row(&level.name, &[time(ours), beside(theirs, ours)]);
    }
    Ok(())
}

/// `grid_pathfinding` is left out: its 4-way search is slower than breadth-first on these maps.
pub fn four_way(options: &Options) -> Result {
    let peers = ["Two-stack A*", "Breadth-first", "Outside program"];
    table("4-way paths", &[&["Map", "gridway"][..], &peers, &["Against the best"]].concat());
    let mut ratios = Vec::new();
    for level in public(options, 100)? {
        let (map, pairs) = (level.map(Diagonals::Never), &level.pairs);
        let requests = plain_requests(pairs);
        let total = searching(&map, &requests)();
        let [mut stacks, mut flood] = [(); 2].map(|()| FourWay::new(&level.grid));
        let [ours, theirs @ ..] = race([
            contender(pairs.len(), searching(&map, &requests)),
            contender(pairs.len(), answering(pairs, total, |pair| stacks.a_star(pair))),
            contender(pairs.len(), answering(pairs, total, |pair| flood.breadth_first(pair))),
        ]);
        let outside = outside::four_way(&level.grid, pairs, total)?;
        let best = theirs.into_iter().chain(outside).fold(f64::INFINITY, f64::min);
        let last = [outside.map_or("not run".into(), time), ratio(best, ours)];
        row(&level.name, &[&[time(ours)][..], &theirs.map(time), &last].concat());
        ratios.push(best / ours);
    }
    if !ratios.is_empty() {
        println!("\nGeometric mean against the best: {}", ratio(geometric_mean(&ratios), 1.0));
    }
    Ok(())
}
