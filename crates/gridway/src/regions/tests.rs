//! Everything that is kept equals what a flood of the cells finds, after any edits.

use std::collections::{BTreeMap, BTreeSet};

use super::graph::{Graph, PieceId};
use super::grouping::FEWEST;
use super::groups::Bulk;
use super::split::{Node, NodeKeys, Split};
use super::tile::{MAIN, MAIN_CELLS, MAX_PIECES};
use super::{Cut, Reach, Regions, Touch};
use crate::generate::Random;
use crate::grid::Rect;
use crate::{
    BitGrid, Diagonals, Grid, Map, MapKind, Point, Result, Terrain, generate, generate_noise,
};

struct World {
    open: BitGrid,
    touch: Touch,
    regions: Regions,
    random: Random,
}

fn shaped(width: u32, height: u32, is_open: fn(Point) -> bool) -> Result<Grid> {
    Grid::from_fn(width, height, |at| Terrain(is_open(at).into()))
}

impl World {
    fn new(seed: u64, width: u32, height: u32) -> Self {
        let touch = [Touch::Sides, Touch::Corners][seed as usize % 2];
        // Around these shares of walls, one edit often joins or parts large regions.
        let critical = if touch == Touch::Sides { 0.407 } else { 0.593 };
        let shaped = |is_open| shaped(width, height, is_open);
        let grid = match seed / 2 % 6 {
            0 => generate(MapKind::Maze, width, height, seed).map(|maze| maze.grid),
            1 => generate_noise(width, height, critical, seed),
            2 => generate_noise(width, height, critical - 0.03, seed),
            3 => shaped(|Point { x, y }| y % 2 == 0 || x == y % 4 * 65),
            4 => shaped(|Point { x, y }| (x + y) % 2 == 0 || x % 64 == 1 || y % 64 == 62),
            _ => shaped(|Point { x, y }| x % 64 < 36 + y / 64 % 2 || y % 64 == 7),
        };
        Self::on(grid.unwrap(), touch, seed)
    }

    fn on(grid: Grid, touch: Touch, seed: u64) -> Self {
        let open = Map::new(grid, Diagonals::Never).bits().clone();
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

    /// A piece that lost the rim would use up one of the few numbers.
    fn check_pieces(&self) {
        for tile in &self.regions.tiles.all {
            for piece in tile.pieces() {
                assert_ne!(tile.rim.cells_of(piece), [0; 4]);
                assert_eq!(piece == MAIN, tile.cells[piece] >= MAIN_CELLS);
            }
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
            world.check_pieces();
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

#[test]
fn the_nearest_cells_in_reach_are_all_found() {
    let mut found = Vec::new();
    for seed in 0..12 {
        let mut world = World::new(seed, [320, 257, 100][seed as usize % 3], 200);
        world.edit(400);
        let mut sets = world.flood(&world.open, |_| ());
        sets.sort_by_key(|set| std::cmp::Reverse(set.len()));
        // The largest few, and ever fewer of the rest.
        for set in (0..).map_while(|rank: usize| sets.get(rank.pow(3))) {
            for count in [1, 1, 1, 1, 2, 5] {
                let goals: Vec<_> = (0..count).map(|_| world.any_cell()).collect();
                let gap = |&at: &Point| goals.iter().map(|&goal| (at - goal).squared()).min();
                let least = set.iter().map(gap).min().unwrap();
                let expected: BTreeSet<_> = set.iter().filter(|at| gap(at) == least).collect();
                Reach::new(&world.regions, set[0]).unwrap().nearest(&goals, &mut found);
                assert_eq!(BTreeSet::from_iter(&found), expected, "seed {seed}, {goals:?}");
            }
        }
    }
}

#[test]
fn no_island_has_the_name_of_another_region() {
    // The regions on the rims of these tiles outnumber the slots before the first island's.
    let checkerboard = shaped(64, 5000, |at| (at.x + at.y) % 2 == 0).unwrap();
    World::on(checkerboard, Touch::Sides, 0).check_regions();
}

#[test]
fn a_cut_or_a_join_leaves_the_larger_side_as_it_was() {
    let snake = shaped(130, 300, |Point { x, y }| y % 2 == 0 || x == y % 4 / 2 * 129).unwrap();
    let mut world = World::on(snake, Touch::Sides, 0);
    for (cut, kept) in [((70, 10), (5, 298)), ((70, 290), (5, 0))] {
        let (cut, kept) = (Point::from(cut), Point::from(kept));
        let beside = [-1, 1].map(|x| cut + Point::new(x, 0));
        let name = world.regions.region(kept);
        for regions in [2, 1] {
            world.flip(cut);
            assert_eq!((world.regions.region(kept), world.regions.count()), (name, regions));
            assert_eq!(world.regions.joins(beside[0], beside[1]), regions == 1);
        }
    }
}

#[test]
fn a_split_tells_every_node_from_every_other() {
    let keys = NodeKeys { tiles: 9, groups: 300 };
    let pieces = (0..9 * MAX_PIECES).map(|piece| Node::Piece(PieceId::new(piece % 9, piece / 9)));
    let mut split = Split::default();
    split.start(keys, pieces.chain((0..300).map(Node::Group)));
    // With no neighbours, each search ends in one turn, and the last need not have it.
    assert_eq!(std::iter::from_fn(|| split.next()).count(), 9 * MAX_PIECES + 300 - 1);
}
