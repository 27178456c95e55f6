//! Searches spread over frames, and over threads.

use gridway::{Answer, Diagonals, Error, Map, Request, Searcher, Status, Terrain};

use crate::support::check::outcome;
use crate::support::question::Question;
use crate::support::shapes::{open, spiral};
use crate::support::world::{Scale, explore};

#[test]
fn slices_of_any_length_end_in_the_same_answer() {
    let mut searcher = Searcher::new();
    for (scale, worlds) in [(Scale::Small, 300), (Scale::Tiles, 60)] {
        explore(scale, 0..worlds, 8, |world, random| {
            let (mover, oracle) = world.any_unit(random);
            let mut question = Question::setting_out(random, &oracle);
            question.aim(random, &oracle);
            let request = match random.percent(80) {
                true => question.request(mover),
                false => question.on_the_way(Request::range(question.from, 9.0), mover),
            };
            let listed = |range: &gridway::Range| range.cells().collect::<Vec<_>>();
            let whole = searcher.search(&world.map, &request).unwrap();
            let whole = (outcome(&whole), whole.range().map(listed));
            searcher.begin(&world.map, &request).unwrap();
            let sliced = loop {
                let steps = random.pick(&[0, 1, 2, 30]);
                if let Some(answer) = searcher.resume(&world.map, steps).unwrap() {
                    break (outcome(&answer), answer.range().map(listed));
                }
            };
            assert_eq!(sliced, whole, "{question:?}");
        });
    }
}

#[test]
fn any_edit_between_slices_is_reported() {
    let edits: [fn(&mut Map); 3] = [
        |map| drop(map.set((0, 5), Terrain::WALL)),
        |map| drop(map.fill((1, 1), (3, 3), Terrain(2))),
        |map| drop(map.set_many(&[((9, 0).into(), Terrain::WALL)])),
    ];
    let mut searcher = Searcher::new();
    for edit in edits {
        let mut map = Map::new(spiral(41), Diagonals::Clear);
        searcher.begin(&map, &Request::range((0, 0), 500.0)).unwrap();
        assert!(searcher.resume(&map, 3).unwrap().is_none());
        edit(&mut map);
        for _ in 0..2 {
            assert_eq!(searcher.resume(&map, u64::MAX).err(), Some(Error::MapChanged));
        }
    }
}

#[test]
fn a_search_does_not_go_on_in_another_map() {
    let (mut searcher, request) = (Searcher::new(), Request::range((0, 0), 500.0));
    let mut map = Map::new(spiral(41), Diagonals::Clear);
    searcher.begin(&map, &request).unwrap();
    assert!(searcher.resume(&Map::new(open(3, 3), Diagonals::Clear), 9).is_err());

    // A copy that has had as many edits as the original, but other ones.
    let mut copy = map.clone();
    map.set((9, 0), Terrain::WALL).unwrap();
    copy.set((19, 0), Terrain::WALL).unwrap();
    searcher.begin(&map, &request).unwrap();
    assert!(searcher.resume(&copy, 9).is_err());
}

#[test]
fn threads_share_a_map() {
    explore(Scale::Tiles, 0..12, 1, |world, random| {
        let (mover, oracle) = world.any_unit(random);
        let mut questions = vec![Question::default(); 40];
        for question in &mut questions {
            *question = Question::setting_out(random, &oracle);
            question.aim(random, &oracle);
        }
        let requests: Vec<_> = questions.iter().map(|question| question.request(mover)).collect();
        let answer_all = || -> Vec<_> {
            let mut searcher = Searcher::new();
            let answer = |request| outcome(&searcher.search(&world.map, request).unwrap());
            requests.iter().map(answer).collect()
        };
        let alone = answer_all();
        std::thread::scope(|scope| {
            for thread in [scope.spawn(answer_all), scope.spawn(answer_all)] {
                assert_eq!(thread.join().unwrap(), alone);
            }
        });
        #[cfg(feature = "rayon")]
        for threads in [1, 2, 5] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let batch = || world.map.search_all(&requests, |answer| outcome(&answer.unwrap()));
            assert_eq!(pool.install(batch), alone);
        }
    });
}

#[test]
fn the_last_answer_lasts_through_edits_and_refusals() -> gridway::Result<()> {
    let mut map = Map::from_fn(8, 8, |_| Terrain::OPEN)?;
    let mut searcher = Searcher::new();
    assert!(searcher.last_answer().is_none());

    let path = searcher.path(&map, (0, 0), (7, 0))?.cloned();
    map.set((3, 0), Terrain::WALL)?;
    assert!(searcher.path(&map, (0, 0), (8, 0)).is_err());
    assert_eq!(searcher.last_answer().unwrap().path(), path.as_ref());

    searcher.begin(&map, &Request::range((0, 0), 1.0))?;
    assert!(searcher.last_answer().is_none());
    assert!(searcher.resume(&map, 100)?.is_some());
    assert_eq!(searcher.last_answer().unwrap().range().unwrap().cells().len(), 3);
    Ok(())
}

#[test]
fn a_limit_on_bends_that_cannot_be_kept_takes_steps_in_proportion_to_the_cells() {
    let caves = gridway::generate(gridway::MapKind::Caves, 300, 300, 1).unwrap();
    let request = Request::to(caves.start, caves.goal).max_bends(12);
    let (map, mut searcher) = (Map::new(caves.grid, Diagonals::Clear), Searcher::new());
    searcher.begin(&map, &request).unwrap();
    let answer = searcher.resume(&map, map.open_cells().into()).unwrap();
    assert_eq!(answer.map(Answer::status), Some(Status::Unreachable));
}
