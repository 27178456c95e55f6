//! Prepared maps give the answers of editable ones, with every kind of index.

use std::collections::HashSet;
use std::hint::black_box;

use allocation_counter::measure;
use gridway::{
    Diagonals, Error, Generated, Grid, IndexBudget, IndexKind, Map, MapKind, Mover, MoverId, Point,
    Prepared, Request, Searcher, Status, Terrain, generate, generate_noise,
};

use crate::support::check::Check;
use crate::support::oracle::{Oracle, Unit};
use crate::support::question::{Question, mostly_open};
use crate::support::random::Random;
use crate::support::shapes::{open, spiral, walled};
use crate::support::world::{Scale, explore};
use crate::support::{cells, close};

/// Checks the paths and costs from one start against the oracle.
pub fn check_paths(level: &Prepared, searcher: &mut Searcher, from: Point, goals: &[Point]) {
    let (map, unit) = (&**level, Unit::plain(level.diagonals()));
    let check = Check { map, mover: MoverId::DEFAULT, oracle: Oracle::new(map.grid(), &unit) };
    let survey = check.survey(&Question::plain(from, from));
    for &to in goals {
        let (_, path) = survey.judge(&Question::plain(from, to), |_| {
            searcher.search(level, &Request::to(from, to)).unwrap()
        });
        let cost = searcher.cost(level, from, to).unwrap();
        assert_eq!(cost.map(f64::to_bits), path.map(|path| path.2), "{from} to {to}");
    }
}

/// A map prepared with no more than this many bytes a cell.
fn within(map: Map, bytes: usize) -> Prepared {
    let bytes = bytes * map.grid().as_bytes().len();
    let level = map.prepare_within(IndexBudget::new().bytes(bytes as u64), |_| {});
    assert!(level.index_bytes() <= bytes, "{level:?} takes {} bytes", level.index_bytes());
    level
}

/// One map of each kind: labels, landmarks for even and for varying costs, and no index.
pub fn of_every_kind(side: u32) -> [Prepared; 4] {
    let noisy = Map::new(generate_noise(side, side, 0.2, 1).unwrap(), Diagonals::Clear);
    let mut swampy = noisy.clone();
    swampy.fill((2, 2), (side as i32 / 2, 6), Terrain(4)).unwrap();
    let levels = [(&noisy, 1000), (&noisy, 16), (&swampy, 1000), (&noisy, 1)]
        .map(|(map, bytes)| within(map.clone(), bytes));
    let kinds = [IndexKind::Labels, IndexKind::Landmarks, IndexKind::Landmarks, IndexKind::Empty];
    assert_eq!(levels.each_ref().map(Prepared::index_kind), kinds);
    levels
}

#[test]
fn paths_are_cheapest_and_legal_on_random_maps() {
    let (mut searcher, mut seen) = (Searcher::new(), HashSet::new());
    for (scale, worlds) in [(Scale::Tiny, 400), (Scale::Small, 400), (Scale::Tiles, 40)] {
        explore(scale, 0..worlds, 1, |world, random| {
            let level = within(world.map.clone(), random.pick(&[4, 16, 32, 999, 999, 999]));
            seen.insert((level.index_kind(), level.diagonals()));
            let oracle = Oracle::new(&world.grid, &world.units[0].1);
            for _ in 0..3 {
                let [from, goals @ ..] = [(); 30].map(|()| mostly_open(random, &oracle));
                check_paths(&level, &mut searcher, from, &goals);
            }
        });
    }
    assert_eq!(seen.len(), 3 * 4, "every kind under every rule: {seen:?}");
}

/// Labels drop much on the grounds of what lies around one corner, so every pair is tried.
#[test]
fn every_pair_has_the_editable_cost() {
    let (mut searcher, random) = (Searcher::new(), &mut Random::new(0));
    for seed in 0..120 {
        let [width, height] = [(); 2].map(|()| random.between(3, 19) as u32);
        let (walls, [across, down]) =
            (random.pick(&[3, 10, 25]), [(); 2].map(|()| random.between(-3, 3)));
        // Slanted walls make rows of corners that face each other.
        let is_slope =
            |at: Point| (at.x * across + at.y * down + 9).rem_euclid(23) < 3 && at.x % 11 < 8;
        let grid = walled(width, height, |at| !(random.percent(walls) || is_slope(at)));
        let level = Map::new(grid.clone(), Diagonals::ALL[seed % 4]).prepare();
        assert_eq!(level.index_kind(), IndexKind::Labels);
        for from in cells(&grid) {
            let all = searcher.search(&level, &Request::range(from, 1e6)).unwrap();
            let all = all.range().cloned();
            for to in cells(&grid) {
                let expected = all.as_ref().and_then(|all| all.cost(to));
                assert_eq!(searcher.cost(&level, from, to), Ok(expected), "{seed}: {from} {to}");
            }
        }
    }
}

#[test]
fn generated_levels_get_labels_under_every_rule() {
    let (mut searcher, random) = (Searcher::new(), &mut Random::new(0));
    for kind in [MapKind::Maze, MapKind::Caves, MapKind::Rooms] {
        for rule in Diagonals::ALL {
            let Generated { grid, start, .. } = generate(kind, 130, 97, 5).unwrap();
            let level = Map::new(grid.clone(), rule).prepare();
            assert_eq!(level.index_kind(), IndexKind::Labels);
            check_paths(&level, &mut searcher, start, &[(); 200].map(|()| random.cell(&grid)));
        }
    }
}

#[test]
fn other_requests_and_movers_are_answered_too() {
    let mut searcher = Searcher::new();
    explore(Scale::Small, 0..150, 1, |world, random| {
        let (level, (mover, oracle)) = (world.map.clone().prepare(), world.any_unit(random));
        let mut question = Question::setting_out(random, &oracle);
        let check = Check { map: &level, mover, oracle };
        let survey = check.survey(&question);
        for _ in 0..10 {
            question.aim(random, &check.oracle);
            survey.judge(&question, |request| searcher.search(&level, request).unwrap());
        }
    });
}

#[test]
fn slices_use_the_index_and_a_copy_of_the_map_does_not() {
    let (mut searcher, random) = (Searcher::new(), &mut Random::new(0));
    for level in of_every_kind(40) {
        let (mut copy, mut slices) = (Map::clone(&level), [0; 2]);
        for _ in 0..50 {
            let request = Request::to(random.cell(level.grid()), random.cell(level.grid()));
            for (map, slices) in [&level, &copy].into_iter().zip(&mut slices) {
                let whole = searcher.search(map, &request).unwrap().path().cloned();
                searcher.begin(map, &request).unwrap();
                while searcher.resume(map, 1).unwrap().is_none() {
                    *slices += 1;
                }
                assert_eq!(searcher.resume(map, 0).unwrap().unwrap().path(), whole.as_ref());
            }
        }
        assert_eq!(slices[0] < slices[1], level.index_kind() != IndexKind::Empty, "{slices:?}");

        copy.fill((0, 0), (39, 0), Terrain(2)).unwrap();
        copy.fill((0, 1), (39, 1), Terrain::WALL).unwrap();
        assert_eq!(searcher.cost(&copy, (0, 0), (39, 0)), Ok(Some(78.0)));
    }
}

#[test]
fn slices_stay_right_when_the_index_comes_or_goes_between_them() {
    let (mut searcher, random) = (Searcher::new(), &mut Random::new(0));
    for mut level in of_every_kind(40) {
        let bytes = level.save_index();
        for _ in 0..20 {
            let [from, to] = [(); 2].map(|()| random.cell(level.grid()));
            let expected = searcher.cost(&level, from, to).unwrap();
            searcher.begin(&level, &Request::to(from, to)).unwrap();
            while searcher.resume(&level, 9).unwrap().is_none() {
                let map = level.into_map();
                searcher.resume(&map, 9).unwrap();
                level = map.load_index(&bytes).unwrap();
            }
            let answer = searcher.resume(&level, 0).unwrap().unwrap();
            assert_eq!(answer.path().map(|path| path.cost()), expected);
        }
    }
}

#[test]
fn labels_that_fit_with_room_to_spare_are_not_given_up() {
    for &kind in MapKind::ALL {
        let map = Map::new(generate(kind, 160, 120, 5).unwrap().grid, Diagonals::Clear);
        let level = map.clone().prepare();
        let budget = IndexBudget::new().bytes(2 * level.index_bytes() as u64);
        assert_eq!(map.prepare_within(budget, |_| {}).index_kind(), IndexKind::Labels, "{kind}");
    }
}

#[test]
fn extreme_shapes_are_prepared() {
    let mut searcher = Searcher::new();
    let solid = Grid::filled(9, 9, Terrain::WALL).unwrap();
    for grid in [open(1, 1), open(1, 16384), open(16384, 1), solid] {
        let ends =
            [Point::new(0, 0), Point::new(grid.width() as i32 - 1, grid.height() as i32 - 1)];
        check_paths(&Map::new(grid, Diagonals::Clear).prepare(), &mut searcher, ends[1], &ends);
    }

    // This path's cost does not fit in 32 bits.
    let level = Map::new(spiral(901), Diagonals::Clear).prepare();
    let (from, to) = ((0, 0), (450, 450));
    let expected = searcher.path(&Map::clone(&level), from, to).unwrap().unwrap().clone();
    assert!(expected.cost() > 400_000.0 && level.index_kind() == IndexKind::Labels);
    assert_eq!(searcher.path(&level, from, to).unwrap(), Some(&expected));
}

#[test]
fn progress_rises_to_one_whatever_the_budget() {
    let map = Map::new(generate_noise(60, 60, 0.2, 1).unwrap(), Diagonals::Clear);
    let mut kinds = Vec::new();
    for steps in (0..16).map(|power| 1 << (2 * power)) {
        let mut shares = vec![0.0];
        let budget = IndexBudget::new().steps(steps);
        kinds.push(map.clone().prepare_within(budget, |done| shares.push(done)).index_kind());
        assert!(shares.is_sorted_by(|a, b| a < b) && shares.len() <= 1001, "{shares:?}");
        assert_eq!(shares.last(), Some(&1.0));
        assert!(shares.len() > 8 || kinds.last() == Some(&IndexKind::Empty), "{shares:?}");
    }
    kinds.dedup();
    assert_eq!(kinds, [IndexKind::Empty, IndexKind::Landmarks, IndexKind::Labels]);
}

#[test]
fn the_order_of_edits_does_not_change_the_index() {
    explore(Scale::Small, 0..30, 3, |world, _| {
        let [edited, fresh] = [world.map.clone(), world.rebuilt()].map(Map::prepare);
        assert!(edited.save_index() == fresh.save_index());
    });
}

#[test]
fn a_repeated_query_allocates_nothing() {
    let (mut searcher, random) = (Searcher::new(), &mut Random::new(0));
    for level in of_every_kind(40) {
        let pairs = [(); 50].map(|()| [(); 2].map(|()| random.cell(level.grid())));
        let mut ask = || {
            for [from, to] in pairs {
                black_box(searcher.search(&level, &Request::to(from, to)).unwrap().status());
                black_box(searcher.cost(&level, from, to).unwrap());
            }
        };
        ask();
        assert_eq!(measure(ask).count_total, 0, "{level:?}");
    }
}

#[test]
fn positions_off_the_map_are_refused() {
    let mut searcher = Searcher::new();
    for level in of_every_kind(20) {
        let off = Err(Error::OffMap { at: Point::new(20, 3), width: 20, height: 20 });
        assert_eq!(searcher.cost(&level, (20, 3), (0, 0)).map(drop), off);
        assert_eq!(searcher.cost(&level, (0, 0), (20, 3)).map(drop), off);
        assert_eq!(searcher.path(&level, (0, 0), (20, 3)).map(drop), off);
    }
}

#[test]
fn movers_can_be_added_and_the_map_taken_back() {
    let (mut level, mut searcher) =
        (Map::new(open(9, 9), Diagonals::Clear).prepare(), Searcher::new());
    let rook = level.add_mover(&Mover::new()).unwrap();
    level.replace_mover(rook, &Mover::new().diagonals(Diagonals::Never)).unwrap();
    let across = Request::to((0, 0), (8, 8));
    let mut cost = |request| searcher.search(&level, &request).unwrap().path().unwrap().cost();
    assert!(cost(across.mover(rook)) == 16.0 && close(cost(across), 8.0 * 2_f64.sqrt()));

    let mut map = level.into_map();
    map.fill((4, 0), (4, 8), Terrain::WALL).unwrap();
    let level = map.prepare();
    assert_eq!(searcher.search(&level, &across).unwrap().status(), Status::Unreachable);
}
