use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use super::*;
use crate::{BitGrid, Error, Random};

fn grid_of(width: u32, height: u32, mut open: impl FnMut(Point) -> bool) -> BitGrid {
    let mut grid = BitGrid::new(width, height).unwrap();
    for at in cells(&grid) {
        grid.put(at, open(at));
    }
    grid
}

fn cells(grid: &BitGrid) -> Vec<Point> {
    let (width, height) = (grid.size.width as i32, grid.size.height as i32);
    (0..height).flat_map(|y| (0..width).map(move |x| Point::new(x, y))).collect()
}

fn passable(grid: &BitGrid, at: Point, outside: bool) -> bool {
    let (width, height) = (grid.size.width as i32, grid.size.height as i32);
    let near = (-1..=width).contains(&at.x) && (-1..=height).contains(&at.y);
    grid.is_open(at) || outside && near && !grid.size.contains(at)
}

/// The bends and length of the best link to any cell: Dijkstra's algorithm, a step at a time.
fn oracle(grid: &BitGrid, from: Point, outside: bool) -> impl Fn(Point) -> Option<(u32, u32)> {
    let (width, height) = (grid.size.width as i32 + 4, grid.size.height as i32 + 4);
    let index = move |at: Point| ((at.y + 2) * width + at.x + 2) as usize;
    let headings = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(Point::from);
    let mut queue =
        BinaryHeap::from([0, 1, 2, 3].map(|way| Reverse((0, 1, from + headings[way], way))));
    let mut best = vec![[None; 4]; (width * height) as usize];
    while let Some(Reverse((bends, length, at, heading))) = queue.pop() {
        if at == from || best[index(at)][heading].is_some() {
            continue;
        }
        best[index(at)][heading] = Some((bends, length));
        for way in (0..4).filter(|&way| way != heading ^ 1 && passable(grid, at, outside)) {
            let bends = bends + u32::from(way != heading);
            queue.push(Reverse((bends, length + 1, at + headings[way], way)));
        }
    }
    move |at| best[index(at)].into_iter().flatten().min()
}

/// Compares the links from one cell with the oracle's, and walks each of them.
fn check(linker: &mut Linker, grid: &BitGrid, a: Point, others: &[Point], outside: bool) {
    let best = oracle(grid, a, outside);
    for &b in others {
        let needed = best(b).map_or(3, |best| best.0);
        for max_bends in [needed.saturating_sub(1), needed, u32::MAX] {
            let rules = LinkRules::new().max_bends(max_bends).outside(outside);
            let link = linker.link(grid, a, b, rules).unwrap().cloned();
            let expected = best(b).filter(|best| best.0 <= max_bends);
            let found = link.as_ref().map(|link| (link.bends(), link.length()));
            assert_eq!(found, expected, "{a} to {b} on {grid:?} under {rules:?}");
            let Some(mut link) = link else { continue };

            let walked: Vec<_> = link.cells().collect();
            let [first, between @ .., last] = &walked[..] else { panic!("{link:?} has one end") };
            assert_eq!((*first, *last, between.len() as u32 + 1), (a, b, link.length()));
            assert!(link.corners().iter().all(|corner| walked.contains(corner)));
            assert_eq!(link.corners().len() as u32, link.bends() + 2);
            assert!(walked.windows(2).all(|step| steps(step[0], step[1]) == 1), "{link:?} slants");
            assert!(between.iter().all(|&at| passable(grid, at, outside)), "{link:?} is blocked");
            link.corners.reverse();
            assert_eq!(linker.link(grid, b, a, rules).unwrap(), Some(&link));
        }
    }
}

fn pick(random: &mut Random, cells: &[Point], count: usize) -> Vec<Point> {
    (0..count).map(|_| cells[random.below(cells.len() as u32) as usize]).collect()
}

#[test]
fn every_map_of_four_by_four() {
    let mut linker = Linker::new();
    for bits in 0..1_u32 << 16 {
        let grid = grid_of(4, 4, |at| bits >> (at.y * 4 + at.x) & 1 == 1);
        // A prime, so that where the link starts does not follow which cells are open.
        let turn = bits as usize % 37;
        let cells = cells(&grid);
        check(&mut linker, &grid, cells[turn % 16], &cells, turn / 16 == 1);
    }
}

#[test]
fn sides_around_the_size_of_a_word() {
    let (mut linker, mut random) = (Linker::new(), Random::new(1));
    for long in [1, 55, 56, 57, 61, 62, 63, 64, 65, 127, 128, 129] {
        for (short, walls) in [(1, 0.02), (3, 0.01), (5, 0.05), (9, 0.2), (12, 0.35)] {
            for (width, height, outside) in [
                (long, short, true),
                (short, long, false),
                (long, short, false),
                (short, long, true),
            ] {
                let grid = grid_of(width, height, |_| !random.chance(walls));
                let cells = cells(&grid);
                for a in [cells[cells.len() - 1], pick(&mut random, &cells, 1)[0]] {
                    check(&mut linker, &grid, a, &pick(&mut random, &cells, 25), outside);
                }
            }
        }
    }
}

/// Among scattered walls, a cell is often reached along both axes, or twice along one run.
#[test]
fn rays_that_cross() {
    let (mut linker, mut random) = (Linker::new(), Random::new(4));
    for round in 0..120 {
        let (width, height) = [(12, 12), (12, 12), (64, 7)][round % 3];
        let grid = grid_of(width, height, |_| !random.chance(0.28));
        let cells = cells(&grid);
        let a = pick(&mut random, &cells, 1)[0];
        check(&mut linker, &grid, a, &pick(&mut random, &cells, 40), round % 4 == 0);
    }
}

#[test]
fn ends_in_one_wall_do_not_link_through_it() {
    let ends = [30, 31, 33, 60].map(|x| Point::new(x, 2));
    for a in ends {
        check(&mut Linker::new(), &grid_of(100, 5, |_| false), a, &ends, false);
    }
}

/// Long walls on open ground make links leave the first window, and make bands of equal lines.
#[test]
fn detours_around_long_walls() {
    let (mut linker, mut random) = (Linker::new(), Random::new(2));
    for round in 0..40 {
        let mut grid = grid_of(110, 90, |_| true);
        let cells = cells(&grid);
        for (wall, corner) in pick(&mut random, &cells, 4 + round).into_iter().enumerate() {
            let size = Point::new(random.below(70) as i32, random.below(4) as i32);
            let last = corner + if wall % 2 == 0 { size } else { flipped(size) };
            let covered = |at: &&Point| {
                (corner.x..=last.x).contains(&at.x) && (corner.y..=last.y).contains(&at.y)
            };
            cells.iter().filter(covered).for_each(|&at| grid.put(at, false));
        }
        let a = pick(&mut random, &cells, 1)[0];
        let near: Vec<_> = cells.iter().copied().filter(|&at| steps(a, at) < 20).collect();
        let others = [pick(&mut random, &near, 40), pick(&mut random, &cells, 20)].concat();
        check(&mut linker, &grid, a, &others, round % 2 == 0);
    }
}

#[test]
fn pairs_are_those_that_link() {
    let (mut linker, mut random) = (Linker::new(), Random::new(3));
    for round in 0..600 {
        let (width, height) = [(18, 8), (62, 3), (4, 70), (6, 6), (1, 9), (63, 3)][round / 2 % 6];
        let walls = f64::from(random.below(11)) / 10.0;
        let grid = grid_of(width, height, |_| !random.chance(walls));
        let tiles = pick(&mut random, &cells(&grid), round % 13);
        let rules = LinkRules {
            max_bends: [0, 1, 2, 2, 3, 4, u32::MAX][round % 7],
            outside: round % 2 == 0,
        };

        let mut expected = Vec::new();
        for (i, &a) in tiles.iter().enumerate() {
            let best = oracle(&grid, a, rules.outside);
            let links = |&j: &usize| best(tiles[j]).is_some_and(|best| best.0 <= rules.max_bends);
            expected.extend((i + 1..tiles.len()).filter(links).map(|j| (i, j)));
        }
        let mut found = Vec::new();
        let list = |i, j| {
            found.push((i, j));
            ControlFlow::<()>::Continue(())
        };
        linker.pairs(&grid, &tiles, rules, list).unwrap();
        assert_eq!(found, expected, "round {round}");
    }
}

#[test]
fn pockets_at_far_corners_of_the_largest_map() {
    let size = crate::grid::Size::new(16_384, 16_384).unwrap();
    let mut grid = BitGrid::from_words(size, |_, _| u64::MAX);
    // Each end is open only on the side that faces away from the other.
    let (a, b) = (Point::new(5, 5), Point::new(16_000, 16_100));
    for (end, toward) in [(a, 1), (b, -1)] {
        for side in [(toward, 0), (0, 1), (0, -1)] {
            grid.put(end + side.into(), false);
        }
    }
    let mut linker = Linker::new();
    assert_eq!(linker.link(&grid, a, b, LinkRules::new().max_bends(3)), Ok(None));
    let link = linker.link(&grid, a, b, LinkRules::new().max_bends(u32::MAX)).unwrap().unwrap();
    assert_eq!((link.bends(), link.length()), (4, steps(a, b) + 4));
}

#[test]
fn a_link_can_be_copied_into_another() {
    let (grid, mut linker) = (grid_of(3, 3, |_| true), Linker::new());
    let mut link = |to| linker.link(&grid, (0, 0), to, LinkRules::new()).unwrap().unwrap().clone();
    let (mut kept, other) = (link((2, 0)), link((1, 2)));
    kept.clone_from(&other);
    assert_eq!(kept, other);
}

#[test]
fn an_end_off_the_map_is_an_error() {
    let (grid, rules) = (BitGrid::new(3, 2).unwrap(), LinkRules::new().outside(true));
    for at in [(-1, 0), (3, 0), (0, 2), (i32::MIN, i32::MAX)].map(Point::from) {
        let error = Error::OffMap { at, width: 3, height: 2 };
        assert_eq!(Linker::new().link(&grid, (0, 0), at, rules), Err(error.clone()));
        let first = |i, j| ControlFlow::Break((i, j));
        assert_eq!(Linker::new().pairs(&grid, &[at], rules, first), Err(error));
    }
}
