//! Random requests on random maps under random edits.

use gridway::{Diagonals, Grid, LinkRules, Linker, Map, Point, Searcher, Terrain};

use crate::support::check::{Check, outcome};
use crate::support::oracle::{Oracle, Unit};
use crate::support::question::{Question, mostly_open};
use crate::support::random::Random;
use crate::support::world::{Scale, World, explore};

/// One kind of question, asked a few times of one mover.
type Trial = fn(&World, &Check, &mut Searcher, &mut Random);

/// Runs a trial in `worlds` worlds of several tiles, many smaller and a few larger, the smallest
/// first so that a fault shows in its simplest form. One searcher serves them all.
fn try_everywhere(trial: Trial, worlds: u64, rounds: usize) {
    let mut searcher = Searcher::new();
    let counts = [worlds * 20, worlds * 5, worlds, worlds / 10, worlds / 5];
    for (scale, count) in [Scale::Tiny, Scale::Small, Scale::Tiles, Scale::Large, Scale::Dense]
        .into_iter()
        .zip(counts)
    {
        explore(scale, 0..count, rounds, |world, random| {
            let (mover, oracle) = world.any_unit(random);
            trial(world, &Check { map: &world.map, mover, oracle }, &mut searcher, random);
        });
    }
}

fn regions(_: &World, check: &Check, _: &mut Searcher, _: &mut Random) {
    check.regions();
}

fn plain_paths(_: &World, check: &Check, searcher: &mut Searcher, random: &mut Random) {
    let from = mostly_open(random, &check.oracle);
    let survey = check.survey(&Question::plain(from, from));
    for _ in 0..20 {
        survey.path(searcher, &Question::plain(from, mostly_open(random, &check.oracle)));
    }
}

fn combined_paths(_: &World, check: &Check, searcher: &mut Searcher, random: &mut Random) {
    let mut question = Question::setting_out(random, &check.oracle);
    let survey = check.survey(&question);
    for _ in 0..6 {
        question.aim(random, &check.oracle);
        survey.path(searcher, &question);
    }
}

fn ranges(_: &World, check: &Check, searcher: &mut Searcher, random: &mut Random) {
    let question = Question::setting_out(random, &check.oracle);
    let survey = check.survey(&question);
    survey.range(searcher, &question, random.pick(&[0.0, 0.99, 1.0, 2.5, 7.0, 40.0, 1e5]));
    let exact = random.pick(&survey.costs);
    if exact.is_finite() {
        survey.range(searcher, &question, exact);
    }
}

fn buildings(_: &World, check: &Check, searcher: &mut Searcher, random: &mut Random) {
    let grid = check.oracle.grid;
    let mut question = Question { from: mostly_open(random, &check.oracle), ..Question::default() };
    question.aim(random, &check.oracle);
    question.closest = false;
    // A building is most likely to block where it stands on the way.
    let answer = searcher.search(check.map, &question.request(check.mover)).unwrap();
    let mut sites = vec![random.cell(grid)];
    sites.extend(answer.path().into_iter().flat_map(|path| path.cells()));
    let (site, reach) = (random.pick(&sites), random.pick(&[0, 1, 1, 2, 4, 100]));
    let count = random.pick(&[0, 1, 4, 12, 40]);
    let built: Vec<Point> = (0..count).map(|_| random.near(grid, site, reach)).collect();
    check.would_block(searcher, &question, &built);
}

fn sight(_: &World, check: &Check, _: &mut Searcher, random: &mut Random) {
    for _ in 0..40 {
        let (from, reach) = (mostly_open(random, &check.oracle), random.pick(&[3, 3, 9, 9, 90]));
        check.sight(from, random.near(check.oracle.grid, from, reach));
    }
}

fn walks(_: &World, check: &Check, _: &mut Searcher, random: &mut Random) {
    for _ in 0..20 {
        let mut walk = vec![mostly_open(random, &check.oracle)];
        for _ in 0..random.below(8) {
            let (x, y) = random.pick(&[(1, 0), (0, 1), (1, 1), (1, -1)]);
            walk.push(walk[walk.len() - 1] + Point::new(x, y) * random.pick(&[1, -1]));
        }
        check.first_blocked(&walk);
    }
}

fn links(_: &World, check: &Check, searcher: &mut Searcher, random: &mut Random) {
    for _ in 0..10 {
        let (grid, from) = (check.oracle.grid, random.cell(check.oracle.grid));
        let to = random.near(grid, from, 6);
        let rules = LinkRules::new().max_bends(random.pick(&[2, 3, 9])).outside(random.percent(20));
        let mut linker = Linker::new();
        let expected = linker.link(check.map.bits(), from, to, rules).unwrap();
        assert_eq!(searcher.link(check.map, from, to, rules).unwrap(), expected);
    }
}

fn history(world: &World, check: &Check, searcher: &mut Searcher, random: &mut Random) {
    let rebuilt = world.rebuilt();
    for _ in 0..6 {
        let mut question = Question::setting_out(random, &check.oracle);
        question.aim(random, &check.oracle);
        let request = question.request(check.mover);
        let fresh = outcome(&Searcher::new().search(&rebuilt, &request).unwrap());
        assert_eq!(outcome(&searcher.search(check.map, &request).unwrap()), fresh, "{question:?}");
    }
}

#[test]
fn regions_are_right_after_every_edit() {
    try_everywhere(regions, 16, 20);
}

#[test]
fn plain_paths_are_cheapest() {
    try_everywhere(plain_paths, 60, 3);
}

#[test]
fn options_combine() {
    try_everywhere(combined_paths, 60, 3);
}

#[test]
fn a_range_holds_all_that_the_budget_buys() {
    try_everywhere(ranges, 20, 3);
}

#[test]
fn would_block_agrees_with_building_it() {
    try_everywhere(buildings, 40, 6);
}

#[test]
fn a_building_can_open_a_way_for_a_mover_that_enters_walls() {
    let (searcher, random) = (&mut Searcher::new(), &mut Random::new(0));
    for _ in 0..3000 {
        let terrain = |_| Terrain(random.pick(&[0, 1, 1, 2, 2]));
        let mut map = Map::new(Grid::from_fn(7, 4, terrain).unwrap(), Diagonals::Clear);
        let costs = [(Terrain::WALL, 1.0), (Terrain(2), 0.0)].into();
        let unit =
            Unit { size: random.between(1, 2), costs, diagonals: random.pick(&Diagonals::ALL) };
        let mover = map.add_mover(&unit.mover()).unwrap();
        let question = Question::plain(random.cell(map.grid()), random.cell(map.grid()));
        let built: Vec<_> = (0..random.below(40)).map(|_| random.cell(map.grid())).collect();
        let check = Check { map: &map, mover, oracle: Oracle::new(map.grid(), &unit) };
        check.would_block(searcher, &question, &built);
    }
}

#[test]
fn lines_of_sight_touch_no_wall() {
    try_everywhere(sight, 40, 3);
}

#[test]
fn first_blocked_finds_the_first_illegal_step() {
    try_everywhere(walks, 20, 3);
}

#[test]
fn earlier_edits_and_queries_change_no_path() {
    try_everywhere(history, 30, 6);
}

#[test]
#[ignore = "takes minutes"]
fn ten_million_mixed_operations() {
    // Each trial beside the fewest queries that it makes; an edit follows every round.
    let trials: [(Trial, usize); 8] = [
        (regions, 1),
        (plain_paths, 20),
        (combined_paths, 6),
        (ranges, 1),
        (buildings, 2),
        (sight, 40),
        (walks, 20),
        (history, 12),
    ];
    let (mut searcher, mut operations, mut seed) = (Searcher::new(), 0, 1 << 32);
    while operations < 10_000_000 {
        let scale = match seed % 64 {
            0 => Scale::Large,
            1 => Scale::Dense,
            2..12 => Scale::Tiles,
            12..48 => Scale::Small,
            _ => Scale::Tiny,
        };
        explore(scale, seed..seed + 1, 200, |world, random| {
            let ((trial, queries), (mover, oracle)) =
                (random.pick(&trials), world.any_unit(random));
            trial(world, &Check { map: &world.map, mover, oracle }, &mut searcher, random);
            operations += queries + 1;
        });
        seed += 1;
    }
}

#[test]
fn a_link_on_a_map_is_the_link_on_its_bits() {
    try_everywhere(links, 10, 3);
}
