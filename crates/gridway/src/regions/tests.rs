//! Everything that is kept equals what a flood of the cells finds, after any edits.

use std::collections::{BTreeMap, BTreeSet};

use super::graph::Graph;
use super::grouping::FEWEST;
use super::groups::Bulk;
use super::{Cut, Regions, Touch};
use crate::generate::Random;
use crate::grid::Rect;
use crate::{BitGrid, Diagonals, Grid, Map, MapKind, Point, Terrain, generate, generate_noise};

struct World {
    open: BitGrid,
    touch: Touch,
    regions: Regions,
    random: Random,
}

impl World {
    fn new(seed: u64, width: u32, height: u32) -> Self {
        let touch = [Touch::Sides, Touch::Corners][seed as usize % 2];
        // Around these shares of walls, one edit often joins or parts large regions.
        let critical = if touch == Touch::Sides { 0.407 } else { 0.593 };
        let shaped = |is_open: fn(Point) -> bool| {
            Grid::from_fn(width, height, |at| Terrain(is_open(at).into()))
        };
        let grid = match seed / 2 % 6 {
            0 => generate(MapKind::Maze, width, height, seed).map(|maze| maze.grid),
            1 => generate_noise(width, height, critical, seed),
            2 => generate_noise(width, height, critical - 0.03, seed),
            3 => shaped(|Point { x, y }| y % 2 == 0 || x == y % 4 * 65),
            4 => shaped(|Point { x, y }| (x + y) % 2 == 0 || x % 64 == 1 || y % 64 == 62),
            _ => shaped(|Point { x, y }| x % 64 < 36 + y / 64 % 2 || y % 64 == 7),
        };
        let open = Map::new(grid.unwrap(), Diagonals::Never).bits().clone();
        Self { regions: Regions::new(&open, touch), open, touch, random: Random::new(seed) }
    }

    fn cells(&self) -> impl Iterator<Item = Point> + use<'_> {
        Rect::whole(self.open.size).cells().filter(|&at| self.open.is_open(at))
    }

    /// A cell, which is often on the rim of a tile and sometimes in a corner.
    fn any_cell(&mut self) -> Point {
        let [x, y] = [self.open.size.width, self.open.size.height].map(|side| {
            let along = self.random.below(side);
            let on_rim = (along / 64 * 64 + self.random.below(2) * 63).min(side - 1);
            (if self.random.chance(0.3) { on_rim } else { along }) as i32
        });
        Point::new(x, y)
    }

    fn flip(&mut self, at: Point) {
        let opens = !self.open.is_open(at);
        self.open.put(at, opens);
        if opens { self.regions.open(at) } else { self.regions.close(at) }
    }

    /// Flips some cells, and most of them back, so that the map keeps its kind.
    fn edit(&mut self, count: usize) {
        let cells: Vec<_> = (0..count).map(|_| self.any_cell()).collect();
        cells.iter().chain(&cells[count / 8..]).for_each(|&at| self.flip(at));
    }

    /// The open cells, in sets that are joined by steps between cells of one kind.
    fn flood<K: PartialEq>(&self, open: &BitGrid, kind: impl Fn(Point) -> K) -> Vec<Vec<Point>> {
        let (mut left, mut sets) = (open.clone(), Vec::new());
        for first in self.cells() {
            if !left.is_open(first) {
                continue;
            }
            left.put(first, false);
            let (mut set, mut next) = (vec![first], 0);
            while let Some(&from) = set.get(next) {
                for at in self.touch.ways().map(|way| from + way.step()) {
                    if left.is_open(at) && kind(at) == kind(first) {
                        left.put(at, false);
                        set.push(at);
                    }
                }
                next += 1;
            }
            sets.push(set);
        }
        sets
    }

    fn check_regions(&self) {
        let (sets, mut names) = (self.flood(&self.open, |_| ()), BTreeSet::new());
        for set in &sets {
            let region = self.regions.region(set[0]).unwrap();
            assert!(names.insert(region.id()), "two regions have the name of {}", set[0]);
            assert!(set.iter().all(|&at| self.regions.region(at) == Some(region)));
            assert_eq!(self.regions.region_size(set[0]), set.len() as u32);
        }
        assert_eq!(self.regions.count(), sets.len() as u32);
    }

    fn check_groups(&self) {
        let Regions { tiles, groups, .. } = &self.regions;
        let group_at = |at| tiles.piece_at(at).map(|piece| tiles.group_of(piece));
        let mut seen = BTreeSet::new();
        for set in self.flood(&self.open, group_at) {
            let Some(group) = group_at(set[0]) else { continue };
            assert!(seen.insert(group), "the group of {} is in two parts", set[0]);
            let pieces = set.iter().filter_map(|&at| tiles.piece_at(at));
            let pieces: BTreeSet<_> = pieces.map(|piece| (piece.tile(), piece.number())).collect();
            let bulk = Bulk { pieces: pieces.len() as i32, cells: set.len() as i32 };
            assert_eq!(groups.bulk(group), bulk);

            let mut contacts = BTreeMap::new();
            for piece in set.iter().flat_map(|&at| tiles.pieces_around(at)) {
                *contacts.entry(tiles.group_of(piece)).or_default() += 1;
            }
            contacts.remove(&group);
            assert_eq!(groups.contacts(group).collect::<BTreeMap<_, _>>(), contacts);
            // These maps have no piece with enough dead ends around it to keep a group this large.
            assert!(bulk.pieces < 600 && (bulk.pieces >= FEWEST || contacts.is_empty()));
        }
    }

    fn check_cut(&mut self, cut: &mut Cut) {
        let mut closed: Vec<_> = (0..=self.random.below(12)).map(|_| self.any_cell()).collect();
        closed.extend(Rect::cell(closed[0]).grown(1).clipped(self.open.size).cells());
        let mut open = self.open.clone();
        closed.iter().for_each(|&at| open.put(at, false));
        let mut sets = self.flood(&open, |_| ());
        sets.sort_by_key(|set| std::cmp::Reverse(set.len()));
        for (home, from) in sets.iter().map(|set| set[0]).enumerate().take(4) {
            let reach = cut.reach(&self.regions, from, closed.iter().copied()).unwrap();
            for (index, set) in sets.iter().enumerate() {
                assert!(set.iter().step_by(7).all(|&at| reach.contains(at) == (index == home)));
            }
        }
    }
}

fn explore(seeds: std::ops::Range<u64>, (width, height): (u32, u32), rounds: usize) {
    let mut cut = Cut::default();
    for seed in seeds {
        let mut world = World::new(seed, width, height);
        for round in 0..rounds {
            println!("seed {seed}, round {round}");
            world.check_regions();
            world.check_groups();
            world.check_cut(&mut cut);
            world.edit(8 << (round % 8));
        }
    }
}

#[test]
fn regions_groups_and_cuts_match_a_flood() {
    explore(0..12, (320, 200), 10);
}

#[test]
#[ignore = "takes minutes"]
fn regions_groups_and_cuts_match_a_flood_on_many_large_maps() {
    explore(12..96, (513, 448), 40);
}

#[test]
fn edits_that_are_undone_leave_no_more_groups() {
    let mut world = World::new(0, 512, 512);
    let before = world.regions.groups.limit();
    for _ in 0..20_000 {
        let cells = [(); 3].map(|()| world.any_cell());
        cells.iter().chain(&cells).for_each(|&at| world.flip(at));
    }
    assert!(before > 20 && world.regions.groups.limit() < 2 * before);
    world.check_groups();
}
