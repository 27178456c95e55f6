//! Plain paths on the public maps.

use gridway::{Diagonals, Random, Searcher, Terrain};

use crate::harness::*;
use crate::inputs::*;
use crate::peers::baselines::FourWay;
use crate::peers::crates::a_star;
use crate::peers::{Padded, outside};

const ROWS: usize = 1000;

pub fn eight_way(options: &Options) -> Result {
    let ours = ["gridway", "Two edits before each", "A new searcher for each"];
    table("8-way paths", &[&["Map"][..], &ours, &["Outside program", "`pathfinding` A*"]].concat());
    for level in public(options, ROWS)? {
        let (map, requests) = (level.map(Diagonals::Clear), plain_requests(&level.pairs));
        let (padded, mut edited) = (Padded::new(&level.grid), map.clone());
        let editing = || {
            let (mut searcher, random) = (Searcher::new(), &mut Random::new(1));
            let edit_and_search = |request| {
                let at = open_cell(&level.grid, random);
                edited.set(at, Terrain::WALL)?;
                edited.set(at, Terrain::OPEN)?;
                Ok(path_cost(&mut searcher, &edited, request))
            };
            requests.iter().map(edit_and_search).sum::<Result<f64>>()
        };
        let cold = |request| path_cost(&mut Searcher::new(), &map, request);
        let [ours, with_edits, cold, theirs] = race([
            contender(requests.len(), searching(&map, &requests)),
            contender(requests.len(), editing),
            contender(requests.len(), || requests.iter().map(cold).sum::<f64>()),
            answering(&map, thinned(&level.pairs, 25), |pair| a_star(&padded, pair)),
        ]);
        let outside = outside::eight_way(&level.grid, &level.pairs, searching(&map, &requests)())?;
        row(
            &level.name,
            &[
                time(ours),
                time(with_edits),
                time(cold),
                beside(outside, ours),
                beside(theirs, ours),
            ],
        );
    }
    Ok(())
}

/// `grid_pathfinding` is left out: its 4-way search is slower than breadth-first on these maps.
pub fn four_way(options: &Options) -> Result {
    let peers = ["Two-stack A*", "Breadth-first", "Outside program"];
    table("4-way paths", &[&["Map", "gridway"][..], &peers, &["Against the best"]].concat());
    let mut ratios = Vec::new();
    for level in public(options, ROWS)? {
        let (map, pairs) = (level.map(Diagonals::Never), &level.pairs);
        let requests = plain_requests(pairs);
        let total = searching(&map, &requests)();
        let [mut stacks, mut flood] = [(); 2].map(|()| FourWay::new(&level.grid));
        let [ours, theirs @ ..] = race([
            contender(pairs.len(), searching(&map, &requests)),
            answering(&map, thinned(pairs, 5), |pair| stacks.a_star(pair)),
            answering(&map, thinned(pairs, 25), |pair| flood.breadth_first(pair)),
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
