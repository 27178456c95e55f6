//! A searcher keeps what earlier searches found. None of it may outlive an edit that bears on it.

use gridway::{Map, Searcher, Terrain};

use crate::support::check::outcome;
use crate::support::close;
use crate::support::question::{Question, mostly_open};
use crate::support::random::Random;
use crate::support::world::{Scale, World};

/// Asks the same few questions again after every edit, of one searcher and of a new one.
fn ask_again_and_again(scale: Scale, random: &mut Random) {
    let (mut world, mut veteran) = (World::new(scale, random), Searcher::new());
    let (mover, oracle) = world.any_unit(random);
    let questions = [false, false, false, true, true].map(|has_options| {
        let mut question = Question::setting_out(random, &oracle);
        question.aim(random, &oracle);
        question.bends = Default::default();
        if has_options {
            question
        } else {
            Question::plain(question.from, mostly_open(random, &oracle))
        }
    });
    let mut ask = |map: &Map, random: &mut Random| {
        let question = &questions[random.below(questions.len())];
        let request = question.request(mover);
        let fresh = outcome(&Searcher::new().search(map, &request).unwrap());
        assert_eq!(outcome(&veteran.search(map, &request).unwrap()), fresh, "{question:?}");
        fresh.1.map_or(question.from, |(corners, ..)| random.pick(&corners))
    };
    for _ in 0..30 {
        let on_the_way = [(); 3].map(|()| ask(&world.map, random))[0];
        let beside = random.near(&world.grid, on_the_way, 2);
        match random.below(20) {
            // More edits than a searcher or a map keeps track of.
            0 => (0..random.pick(&[60, 250, 600])).for_each(|_| {
                let at = random.cell(&world.grid);
                let was = world.grid.get(at).unwrap();
                [Terrain::WALL, was].into_iter().for_each(|terrain| world.set(at, terrain));
            }),
            // A copy that is edited apart, as a game does to try a move.
            1 => {
                let mut copy = world.map.clone();
                copy.set(beside, Terrain::WALL).unwrap();
                ask(&copy, random);
            }
            // One cell of another cost may change the engine, and so may taking it away.
            2..5 => {
                let was = world.grid.get(beside).unwrap();
                world.set(beside, Terrain(random.pick(&[1, 2, 3])));
                ask(&world.map, random);
                world.set(beside, was);
            }
            5..14 => {
                let terrain = world.terrain(random);
                world.set(beside, terrain);
            }
            _ => world.edit(random),
        }
    }
}

#[test]
fn an_old_searcher_answers_as_a_new_one() {
    for (scale, worlds) in [(Scale::Small, 200), (Scale::Tiles, 80), (Scale::Large, 8)] {
        (0..worlds).for_each(|seed| ask_again_and_again(scale, &mut Random::new(seed)));
    }
}

#[test]
#[ignore = "takes minutes"]
fn an_old_searcher_answers_as_a_new_one_in_many_more_worlds() {
    for (scale, worlds) in [(Scale::Small, 10_000), (Scale::Tiles, 3000), (Scale::Large, 300)] {
        (1000..1000 + worlds).for_each(|seed| ask_again_and_again(scale, &mut Random::new(seed)));
    }
}

#[test]
fn costs_hold_when_a_far_cell_ends_or_restores_uniform_ground() {
    let mut map = Map::from_fn(30, 30, |_| Terrain(3)).unwrap();
    map.fill((0, 10), (29, 10), Terrain::WALL).unwrap();
    map.fill((3, 0), (3, 5), Terrain::WALL).unwrap();
    map.fill((7, 3), (7, 9), Terrain::WALL).unwrap();
    map.fill((11, 0), (11, 5), Terrain::WALL).unwrap();
    let mut searcher = Searcher::new();
    let costs = [3, 4, 3, 2, 3].map(|terrain| {
        map.set((25, 25), Terrain(terrain)).unwrap();
        searcher.path(&map, (0, 0), (14, 0)).unwrap().unwrap().cost()
    });
    assert!(costs.iter().all(|&cost| close(cost, costs[0])), "{costs:?}");
}
