//! Reachability on 2048×2048, 4-way: asking, editing, and labelling from scratch.

use gridway::{Diagonals, Grid, Map, MapKind, Point, Random, Terrain, generate, generate_noise};

use crate::harness::*;
use crate::inputs::{Pair, open_cell};
use crate::peers::baselines::FourWay;
use crate::peers::crates::GridPathfinding;
use crate::peers::outside::python;

const SIDE: u32 = 2048;
const LAST: i32 = SIDE as i32 - 1;

fn grids(options: &Options) -> Result<Vec<(&'static str, Grid)>> {
    let mut grids = vec![
        ("30% walls", generate_noise(SIDE, SIDE, 0.3, 1)?),
        ("40% walls", generate_noise(SIDE, SIDE, 0.4, 1)?),
        ("Maze", generate(MapKind::Maze, SIDE, SIDE, 1)?.grid),
        ("Open", Grid::filled(SIDE, SIDE, Terrain::OPEN)?),
    ];
    grids.retain(|(name, _)| options.wants(name));
    Ok(grids)
}

fn random_pairs(grid: &Grid, count: usize) -> Vec<Pair> {
    let random = &mut Random::new(2);
    (0..count).map(|_| (open_cell(grid, random), open_cell(grid, random))).collect()
}

fn count(pairs: &[Pair], mut is_joined: impl FnMut(Pair) -> bool) -> usize {
    pairs.iter().filter(|&&pair| is_joined(pair)).count()
}

pub fn queries(options: &Options) -> Result {
    let columns = ["Map", "gridway", "`grid_pathfinding`", "Clear and flood", "Stamp and flood"];
    table("Reachability, random pairs", &columns);
    for (name, grid) in grids(options)? {
        let (pairs, peer) = (random_pairs(&grid, 500_000), GridPathfinding::new(&grid));
        let [mut clearing, mut stamping] = [(); 2].map(|()| FourWay::new(&grid));
        let (map, few) = (Map::new(grid, Diagonals::Never), &pairs[..12]);
        let reachable = |(from, to): Pair| map.reachable(from, to);
        assert!(pairs.iter().all(|&pair| reachable(pair) == peer.reachable(pair)));
        let joined = count(few, reachable);
        let [ours, theirs, cleared, stamped] = race([
            contender(pairs.len(), || count(&pairs, reachable)),
            contender(pairs.len(), || count(&pairs, |pair| peer.reachable(pair))),
            contender(few.len(), || {
                assert_eq!(count(few, |p| clearing.clear_and_flood(p)), joined)
            }),
            contender(few.len(), || {
                assert_eq!(count(few, |p| stamping.stamp_and_flood(p)), joined)
            }),
        ]);
        row(name, &[time(ours), beside(theirs, ours), time(cleared), time(stamped)]);
    }
    Ok(())
}

/// Walls a cell and asks, then opens it again and asks.
fn toggle(mut set_and_ask: impl FnMut(bool) -> bool) -> [bool; 2] {
    [set_and_ask(true), set_and_ask(false)]
}

fn ours_after(map: &mut Map, at: Point, is_wall: bool, (from, to): Pair) -> bool {
    map.set(at, Terrain((!is_wall).into())).expect("the cell is on the map");
    map.reachable(from, to)
}

fn theirs_after(peer: &mut GridPathfinding, at: Point, is_wall: bool, pair: Pair) -> bool {
    peer.set(at, is_wall);
    peer.reachable(pair)
}

pub fn edits(options: &Options) -> Result {
    table("One edit and a right answer, mean", &["Map", "gridway", "`grid_pathfinding`"]);
    for (name, grid) in grids(options)? {
        let (pairs, mut peer) = (random_pairs(&grid, 20_000), GridPathfinding::new(&grid));
        let mut map = Map::new(grid, Diagonals::Never);
        let mut ours = |two: &[Pair]| toggle(|wall| ours_after(&mut map, two[0].0, wall, two[1]));
        let first = ours(&pairs);
        let [ours, theirs] = race([
            contender(pairs.len(), || pairs.chunks(2).map(&mut ours).collect::<Vec<_>>()),
            contender(2, || {
                assert_eq!(
                    toggle(|wall| theirs_after(&mut peer, pairs[0].0, wall, pairs[1])),
                    first
                );
            }),
        ]);
        row(name, &[time(ours), beside(theirs, ours)]);
    }
    worst_edits(options)
}

/// Maps on which one cell holds two halves together, or a ring, each of very many pieces.
fn worst_edits(options: &Options) -> Result {
    type Shape = (&'static str, (i32, i32), fn(Point) -> bool);
    fn winding(Point { x, y }: Point) -> bool {
        y % 2 == 0 || x == if y % 4 == 1 { LAST } else { 0 }
    }
    fn combs(Point { x, y }: Point) -> bool {
        // A spine along two sides of each tile, whose teeth are pieces of the next tiles.
        let comb =
            |along: i32, across: i32| across % 64 == 63 || across % 64 == 0 && along % 2 == 1;
        (comb(x, y) || comb(y, x)) && (x != 1050 || y == 63)
    }
    let shapes: [Shape; 4] = [
        ("The bridge between open halves", (1050, 63), |at| at.x != 1050 || at.y == 63),
        ("The middle of a winding corridor", (1050, 1024), winding),
        ("A winding ring, which stays whole", (1050, 1024), |at| match (at.x, at.y) {
            (0, _) | (1, 0 | 2046) => true,
            (1, _) | (_, LAST) => false,
            (x, y) => winding(Point::new(if x == 2 { 0 } else { x }, y)),
        }),
        ("The bridge between combs on every tile's rim", (1050, 63), combs),
    ];
    table("The worst edits", &["The cell walled", "gridway", "`grid_pathfinding`"]);
    for (name, at, is_open) in shapes.into_iter().filter(|shape| options.wants(shape.0)) {
        let grid = Grid::from_fn(SIDE, SIDE, |at| Terrain(is_open(at).into()))?;
        let (at, mut peer) = (Point::from(at), GridPathfinding::new(&grid));
        let pair = (at - Point::new(1, 0), at + Point::new(1, 0));
        let mut map = Map::new(grid, Diagonals::Never);
        // Only the slower half of our toggle counts, beside the slower half of theirs.
        let [mut ours, mut theirs] = [[f64::INFINITY; 2]; 2];
        for is_wall in [true, false].repeat(3) {
            let (our_time, our_answer) = seconds(|| ours_after(&mut map, at, is_wall, pair));
            let (their_time, their_answer) = seconds(|| theirs_after(&mut peer, at, is_wall, pair));
            assert_eq!(our_answer, their_answer);
            let half = usize::from(is_wall);
            (ours[half], theirs[half]) = (ours[half].min(our_time), theirs[half].min(their_time));
        }
        let [ours, theirs] = [ours, theirs].map(|[opening, walling]| opening.max(walling));
        row(name, &[time(ours), beside(theirs, ours)]);
    }
    Ok(())
}

pub fn labelling(options: &Options) -> Result {
    table("Labelling from scratch", &["Map", "gridway, all of `Map::new`", "OpenCV", "cc3d"]);
    for (name, grid) in grids(options)? {
        let build = |grid| Map::new(grid, Diagonals::Never).region_count();
        let regions = f64::from(build(grid.clone()));
        let passes = std::iter::repeat_n(grid.clone(), 7).map(|copy| seconds(|| build(copy)).0);
        let ours = passes.fold(f64::INFINITY, f64::min);
        let opencv = python("opencv", &grid, &[], regions)?;
        let cc3d = python("connected_components_3d", &grid, &[], regions)?;
        row(name, &[time(ours), beside(opencv, ours), beside(cc3d, ours)]);
    }
    Ok(())
}
