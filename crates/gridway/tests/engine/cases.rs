//! Cases that are known to break engines of this kind.

use std::f64::consts::SQRT_2;

use gridway::{Diagonals, Grid, Map, Mover, MoverId, Point, Request, Searcher, Terrain};

use crate::support::check::{Check, outcome};
use crate::support::oracle::{Oracle, Unit};
use crate::support::question::Question;
use crate::support::random::Random;
use crate::support::shapes::{checkerboard, open, spiral, walled};
use crate::support::{cells, close};

/// Runs checks of the default mover.
fn checking(map: &Map, checks: impl FnOnce(&Check)) {
    let unit = Unit::plain(map.diagonals());
    checks(&Check { map, mover: MoverId::DEFAULT, oracle: Oracle::new(map.grid(), &unit) });
}

/// Checks the regions, and the paths each way between two cells.
fn check_between(map: &Map, searcher: &mut Searcher, a: (i32, i32), b: (i32, i32)) {
    checking(map, |check| {
        check.regions();
        check.path(searcher, &Question::plain(a, b));
        check.path(searcher, &Question::plain(b, a));
    });
}

fn under_each_rule(grid: &Grid) -> impl Iterator<Item = Map> {
    Diagonals::ALL.into_iter().map(|rule| Map::new(grid.clone(), rule))
}

/// Every 4×4 map under every rule, each reached by one edit from the one before (a Gray code).
/// `starts` picks the cells to search from, given the map's number.
fn every_4x4_map(starts: fn(i32) -> std::ops::Range<i32>) {
    let (mut searcher, cell) = (Searcher::new(), |index| Point::new(index % 4, index / 4 % 4));
    for mut map in under_each_rule(&open(4, 4)) {
        for number in 1..=1_i32 << 16 {
            checking(&map, |check| {
                check.regions();
                for from in starts(number).map(cell).filter(|&from| check.oracle.stands(from)) {
                    let survey = check.survey(&Question::plain(from, from));
                    for to in cells(map.grid()).filter(|&to| check.oracle.stands(to)) {
                        survey.path(&mut searcher, &Question::plain(from, to));
                    }
                }
            });
            let at = cell(number.trailing_zeros() as i32);
            map.set(at, Terrain(1 - map.grid().get(at).unwrap().0)).unwrap();
        }
    }
}

#[test]
fn every_4x4_map_from_one_cell() {
    every_4x4_map(|number| number % 17..number % 17 + 1);
}

#[test]
#[ignore = "takes a while"]
fn every_4x4_map_from_every_cell() {
    every_4x4_map(|_| 0..16);
}

#[test]
fn sides_around_the_width_of_a_word() {
    let (mut searcher, random) = (Searcher::new(), &mut Random::new(0));
    for long in [1, 2, 55, 56, 57, 63, 64, 65, 127, 128, 129, 16_384] {
        for (width, height) in [(long, 1), (1, long), (long, 3), (3, long)] {
            let corner = (width as i32 - 1, height as i32 - 1);
            for mut map in under_each_rule(&open(width, height)) {
                check_between(&map, &mut searcher, (0, 0), corner);
                if long < 1000 {
                    map.set(random.near(map.grid(), corner.into(), 2), Terrain::WALL).unwrap();
                    check_between(&map, &mut searcher, (0, corner.1), (corner.0, 0));
                }
            }
        }
    }
}

#[test]
fn a_checkerboard() {
    for mut map in under_each_rule(&checkerboard(130)) {
        let expected = if map.diagonals() == Diagonals::Always { 1 } else { 130 * 130 / 2 };
        assert_eq!(map.region_count(), expected);
        for at in [(63, 64), (64, 63), (1, 0), (128, 127)] {
            map.set(at, Terrain::OPEN).unwrap();
            check_between(&map, &mut Searcher::new(), (0, 0), (129, 1));
        }
    }
}

#[test]
fn every_way_to_cross_the_corner_of_a_tile() {
    // Four rooms that can meet only in the four cells where their tiles do.
    let rooms = walled(68, 68, |Point { x, y }| match (x, y) {
        (63 | 64, 62 | 65) => false,
        (62 | 65, 63 | 64) => true,
        _ => x > 58 && y > 58 && !(63..=64).contains(&x) && !(63..=64).contains(&y),
    });
    let (mut searcher, random) = (Searcher::new(), &mut Random::new(0));
    for mut map in under_each_rule(&rooms) {
        map.fill((59, 63), (61, 64), Terrain::WALL).unwrap();
        for _ in 0..100 {
            let at = (random.between(62, 65), random.between(63, 64));
            map.set(at, Terrain(random.pick(&[0, 1]))).unwrap();
            check_between(&map, &mut searcher, (60, 60), (67, 67));
        }
    }
}

#[test]
fn a_diagonal_thread_through_the_corners_of_tiles() {
    for (flip, start, end) in [(false, (0, 0), (127, 127)), (true, (127, 0), (0, 127))] {
        let thread = walled(128, 128, |at| at.y == if flip { 127 - at.x } else { at.x });
        let mut map = Map::new(thread, Diagonals::Always);
        for y in [63, 64] {
            for (terrain, regions) in [(Terrain::WALL, 2), (Terrain::OPEN, 1)] {
                map.set((if flip { 127 - y } else { y }, y), terrain).unwrap();
                assert_eq!(map.region_count(), regions);
                check_between(&map, &mut Searcher::new(), start, end);
            }
        }
    }
}

#[test]
fn the_only_bridge_toggled_100_000_times() {
    for river in [64, 70] {
        let mut map = Map::new(walled(130, 70, |at| at.x != river), Diagonals::Clear);
        let mut toggle = |times| {
            for turn in 1..=times {
                map.set((river, 30), Terrain(turn as u8 % 2)).unwrap();
                assert_eq!(map.reachable((0, 0), (129, 69)), turn % 2 == 1);
            }
        };
        toggle(100);
        let growth = allocation_counter::measure(|| toggle(100_000));
        assert_eq!(growth.bytes_current, 0, "labels that are no longer used must be used again");
        checking(&map, |check| check.regions());
    }
}

#[test]
fn a_ring_cut_twice() {
    let ring = walled(200, 200, |at| [at.x, at.y].iter().any(|along| [0, 199].contains(along)));
    for mut map in under_each_rule(&ring) {
        for (at, terrain, regions) in [
            ((99, 0), 0, 1),
            ((64, 199), 0, 2),
            ((99, 0), 1, 1),
            ((0, 63), 0, 2),
            ((64, 199), 1, 1),
        ] {
            map.set(at, Terrain(terrain)).unwrap();
            assert_eq!(map.region_count(), regions);
            check_between(&map, &mut Searcher::new(), (0, 199), (199, 0));
        }
    }
}

#[test]
fn edits_where_regions_are_most_fragile() {
    // The shares of walls at which 4-connected and 8-connected regions fall apart.
    for (rule, walls_in_1000) in [(Diagonals::Never, 407), (Diagonals::Always, 593)] {
        let random = &mut Random::new(7);
        let mut map = Map::new(walled(200, 140, |_| random.below(1000) >= walls_in_1000), rule);
        for _ in 0..40 {
            for _ in 0..500 {
                let terrain = Terrain((random.below(1000) >= walls_in_1000).into());
                map.set(random.cell(map.grid()), terrain).unwrap();
            }
            checking(&map, |check| check.regions());
        }
    }
}

#[test]
fn stamps_that_wrap_in_mid_use() {
    // Each search uses up as many stamps as a path can cost: here, a 9,000th of them.
    let extremes = Mover::new().cost(Terrain::OPEN, 0.01).cost(Terrain(2), 1000.0);
    // Jumps are recalled among few walls and scanned for among many, with stamps of their own.
    for noisy_rows in [20, 1000] {
        let random = &mut Random::new(5);
        let grid = walled(1000, 1000, |at| at.y >= noisy_rows || random.percent(80));
        let mut map = Map::new(grid, Diagonals::Clear);
        map.set((999, 999), Terrain(2)).unwrap();
        let mover = map.add_mover(&extremes).unwrap();
        let asked = [(); 50].map(|()| {
            let [from, to] = [(); 2].map(|()| random.near(map.grid(), Point::new(6, 6), 6));
            let request = Request::to(from, to).mover(mover);
            (request, outcome(&Searcher::new().search(&map, &request).unwrap()))
        });
        let mut searcher = Searcher::new();
        for (request, fresh) in asked.iter().cycle().take(40_000) {
            assert_eq!(outcome(&searcher.search(&map, request).unwrap()), *fresh, "{request:?}");
        }
    }
}

#[test]
fn one_searcher_on_maps_of_different_sizes() {
    let random = &mut Random::new(2);
    let maps = [(200, 190), (3, 2), (17, 700), (1, 1), (700, 17)].map(|(width, height)| {
        let mut map = Map::new(walled(width, height, |_| random.percent(80)), Diagonals::Clear);
        let last = (width as i32 - 1, height as i32 - 1);
        for end in [(0, 0), last] {
            map.fill(end, random.near(map.grid(), end.into(), 9), Terrain::OPEN).unwrap();
        }
        (map, last)
    });
    let mut searcher = Searcher::new();
    let mut visit_all = || {
        for (map, last) in &maps {
            checking(map, |check| {
                let question = Question::plain(*last, (0, 0));
                let survey = check.survey(&question);
                survey.path(&mut searcher, &question);
                survey.range(&mut searcher, &question, 100.0);
            });
        }
    };
    visit_all();
    let growth = allocation_counter::measure(|| (0..3).for_each(|_| visit_all()));
    assert_eq!(growth.bytes_current, 0, "a small map must not cost the pages of a large one");
}

#[test]
fn a_path_too_long_for_32_bits_of_cost() {
    for map in under_each_rule(&spiral(901)).take(2) {
        let mut searcher = Searcher::new();
        let cost = searcher.cost(&map, (0, 0), (450, 450)).unwrap();
        assert_eq!(cost, Some(f64::from(map.open_cells() - 1)));
    }
}

#[test]
fn diagonals_on_the_dearest_terrain() {
    let mut map = Map::new(Grid::filled(1000, 1000, Terrain(255)).unwrap(), Diagonals::Clear);
    let dearest = map.add_mover(&Mover::new().cost(Terrain(255), 1000.0)).unwrap();
    let mut searcher = Searcher::new();
    for other in [Terrain(255), Terrain(254)] {
        map.set((999, 0), other).unwrap();
        for (mover, price) in [(MoverId::DEFAULT, 255.0), (dearest, 1000.0)] {
            let request = Request::to((0, 0), (999, 999)).mover(mover);
            let cost = searcher.search(&map, &request).unwrap().path().unwrap().cost();
            assert!(close(cost, 999.0 * price * SQRT_2), "{cost}");
        }
    }
}

#[test]
fn a_diagonal_is_not_taken_for_1_414() {
    // 985 × √2 is 1393.0004, so a detour that costs 1393 beats the diagonal; 985 × 1.414 would not.
    let grid = Grid::from_bytes(2, 2, vec![1, 2, 0, 3]).unwrap();
    let mut map = Map::new(grid, Diagonals::Always);
    let mover = Mover::new().diagonals(Diagonals::Always).cost(Terrain(2), 408.0);
    let mover = map.add_mover(&mover.cost(Terrain(3), 985.0)).unwrap();
    let (mut searcher, request) = (Searcher::new(), Request::to((0, 0), (1, 1)).mover(mover));
    let answer = searcher.search(&map, &request).unwrap();
    assert_eq!(answer.path().map(|path| (path.length(), path.cost())), Some((2, 1393.0)));
}

#[test]
fn the_largest_mover() {
    let (unit, random) = (Unit { size: 64, ..Unit::plain(Diagonals::Clear) }, &mut Random::new(3));
    let mut map = Map::new(open(135, 80), Diagonals::Clear);
    let mover = map.add_mover(&unit.mover()).unwrap();
    for (at, terrain) in [((67, 3), 0), ((100, 70), 5), ((67, 75), 0), ((67, 66), 0), ((67, 3), 1)]
    {
        map.set(at, Terrain(terrain)).unwrap();
        let check = Check { map: &map, mover, oracle: Oracle::new(map.grid(), &unit) };
        check.regions();
        check.path(&mut Searcher::new(), &Question::plain((0, random.between(0, 16)), (71, 16)));
    }
}

#[test]
fn smoothing_leaves_only_the_turns_that_walls_force() {
    let mut searcher = Searcher::new();
    for mut map in under_each_rule(&open(40, 30)) {
        let request = Request::to((1, 2), (38, 13)).smooth(true);
        let mut waypoints =
            |map: &Map| searcher.search(map, &request).unwrap().path().unwrap().waypoints().len();
        assert_eq!(waypoints(&map), 2);
        map.fill((20, 0), (20, 25), Terrain::WALL).unwrap();
        assert!((3..=5).contains(&waypoints(&map)));
    }
}
