//! 4-way paths on maps so cluttered that they are found by single steps.

use allocation_counter::measure;
use gridway::{Diagonals, Map, MapKind, MoverId, Request, Searcher, Terrain};
use gridway::{generate, generate_noise};

use crate::support::check::{Check, outcome};
use crate::support::oracle::{Oracle, Unit};
use crate::support::question::{Question, mostly_open};
use crate::support::random::Random;

#[test]
fn paths_are_shortest_whatever_the_searcher_left_unfinished() {
    let (searcher, random, unit) =
        (&mut Searcher::new(), &mut Random::new(0), Unit::plain(Diagonals::Never));
    let mut maps = [
        generate_noise(255, 150, 0.12, 1).unwrap(),
        generate_noise(128, 200, 0.36, 2).unwrap(),
        generate(MapKind::Maze, 321, 201, 3).unwrap().grid,
    ]
    .map(|grid| Map::new(grid, Diagonals::Never));
    for round in 0..12 {
        let map = &mut maps[round % 3];
        for _ in 0..20 {
            map.set(random.cell(map.grid()), Terrain::OPEN).unwrap();
        }
        let check = Check { map, mover: MoverId::DEFAULT, oracle: Oracle::new(map.grid(), &unit) };
        let from = mostly_open(random, &check.oracle);
        let survey = check.survey(&Question::plain(from, from));
        for _ in 0..25 {
            let to = mostly_open(random, &check.oracle);
            let (request, whole) =
                (Request::to(from, to), survey.path(searcher, &Question::plain(from, to)));
            searcher.begin(map, &request).unwrap();
            while searcher.resume(map, random.pick(&[1, 7, 300])).unwrap().is_none() {}
            assert_eq!(outcome(&searcher.resume(map, 0).unwrap().unwrap()), whole);
            assert_eq!(measure(|| _ = searcher.search(map, &request)).count_total, 0);

            let other = random.pick(&[Request::to(to, from), Request::range(to, 5.0)]);
            searcher.begin(map, &other).unwrap();
            searcher.resume(map, random.pick(&[0, 3, 900])).unwrap();
        }
    }
}
