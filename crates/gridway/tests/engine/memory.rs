//! What the engine allocates, and when.

use std::hint::black_box;

use allocation_counter::measure;
use gridway::{
    Diagonals, FlowField, Grid, LinkRules, Map, Mover, Point, Request, Searcher, Status, Terrain,
};

use crate::support::question::Question;
use crate::support::random::Random;
use crate::support::shapes::{checkerboard, open, spiral, walled};
use crate::support::world::{Scale, explore};

#[test]
fn a_repeated_query_allocates_nothing() {
    explore(Scale::Tiles, 0..40, 3, |world, random| {
        let (map, (mover, oracle)) = (&world.map, world.any_unit(random));
        let mut question = Question::setting_out(random, &oracle);
        question.aim(random, &oracle);
        let (from, to, request) = (question.from, question.goals[0], question.request(mover));
        let range = question.on_the_way(Request::range(from, 12.0), mover);
        let lane = Request::to_any(from, &question.goals).within(1).mover(mover);
        let building = [(); 9].map(|()| random.near(&world.grid, to, 2));
        let (mut searcher, view) = (Searcher::new(), map.view(mover).unwrap());
        let mut field = FlowField::new(map, &question.goals).unwrap().mover(mover);

        let mut ask = |kind| match kind {
            "path" => {
                let answer = searcher.search(map, &request).unwrap();
                black_box(answer.path().map(|path| view.first_blocked(path.cells())));
            }
            "slices" => {
                searcher.begin(map, &request).unwrap();
                while searcher.resume(map, 50).unwrap().is_none() {}
            }
            "range" => {
                let answer = searcher.search(map, &range).unwrap();
                black_box(answer.range().map(|range| (range.cells().count(), range.cost(to))));
            }
            "would_block" => drop(black_box(searcher.would_block(map, &lane, &building).unwrap())),
            "links" => {
                for rules in [2, 5].map(|bends| LinkRules::new().max_bends(bends).outside(true)) {
                    black_box(searcher.link(map, from, to, rules).unwrap());
                }
            }
            "reach" => drop(black_box((map.reach(&lane).unwrap(), view.line_of_sight(from, to)))),
            _ => drop(black_box(field.on(map).unwrap().next(from))),
        };
        for kind in ["path", "slices", "range", "would_block", "links", "reach", "flow"] {
            ask(kind);
            assert_eq!(measure(|| ask(kind)).count_total, 0, "{kind}: {question:?}");
        }
    });
}

#[test]
fn a_map_with_one_mover_takes_at_most_six_bytes_a_cell() {
    const SIDE: u32 = 512;
    let random = &mut Random::new(0);
    let grids = [
        ("open", open(SIDE, SIDE)),
        ("spiral", spiral(SIDE)),
        ("checkerboard", checkerboard(SIDE)),
        ("dots", walled(SIDE, SIDE, |at| at.x % 2 == 0 && at.y % 2 == 0)),
        ("stripes", walled(SIDE, SIDE, |at| at.x % 2 == 0)),
        ("noise", walled(SIDE, SIDE, |_| random.percent(59))),
        ("dense noise", walled(SIDE, SIDE, |_| random.percent(30))),
        ("costs", Grid::from_fn(SIDE, SIDE, |_| Terrain(random.below(256) as u8)).unwrap()),
        ("just over a tile", open(SIDE + 1, SIDE + 1)),
    ];
    let mut too_large = Vec::new();
    for (name, grid) in grids {
        for rule in [Diagonals::Never, Diagonals::Clear, Diagonals::Always] {
            let mut kept = None;
            let memory = measure(|| {
                let map = kept.insert(Map::new(grid.clone(), rule));
                for _ in 0..500 {
                    map.set(random.cell(&grid), Terrain(random.pick(&[0, 1]))).unwrap();
                }
            });
            let bytes = memory.bytes_current as f64 / grid.as_bytes().len() as f64;
            println!("{name}, {rule:?}: {bytes:.2} bytes a cell");
            too_large.extend((bytes > 6.0).then(|| format!("{name}, {rule:?}: {bytes:.2}")));
        }
    }
    assert_eq!(too_large, [""; 0]);
}

#[test]
fn a_searcher_grows_with_what_it_touches() {
    let (from, to) = (Point::new(100, 100), Point::new(120, 109));
    let bytes_used = |side: u32| {
        let mut map = Map::new(open(side, side), Diagonals::Clear);
        map.fill((110, 95), (110, 115), Terrain::WALL).unwrap();
        map.set((105, 105), Terrain(3)).unwrap();
        let (mut searcher, request) = (Searcher::new(), Request::to(from, to));
        let avoid = [Point::new(109, 116)];
        let requests =
            [request, request.avoid(&avoid), request.bend_cost(1.0), Request::range(from, 9.0)];
        let memory = measure(|| {
            for request in requests {
                assert_eq!(searcher.search(&map, &request).unwrap().status(), Status::Found);
            }
            searcher.would_block(&map, &request, &avoid).unwrap();
        });
        memory.bytes_max
    };
    // A table of pages may follow the map's size, at a bit a cell or less.
    let (small, large) = (bytes_used(256), bytes_used(2048));
    println!("a searcher: {small} bytes on 256², {large} on 2048²");
    assert!(small < 4 << 20 && large < small + 2048 * 2048 / 8, "{small} and {large} bytes");
}

/// The map is on the brink of falling apart, and a searcher and a flow field follow it.
#[test]
#[ignore = "takes a while"]
fn a_million_edits_leave_memory_flat() {
    let (random, home) = (&mut Random::new(1), Point::new(70, 70));
    let terrain = |random: &mut Random| match random.below(1000) {
        ..407 => Terrain::WALL,
        407..450 => Terrain(2),
        _ => Terrain::OPEN,
    };
    let mut map = Map::from_fn(140, 140, |_| terrain(random)).unwrap();
    let ghost = map.add_mover(&Mover::new().diagonals(Diagonals::Always)).unwrap();
    let (mut searcher, mut field) =
        (Searcher::new(), FlowField::new(&map, &[home]).unwrap().mover(ghost));
    let mut bytes_kept_after = |edits| {
        let memory = measure(|| {
            for edit in 0..edits {
                map.set(random.cell(map.grid()), terrain(random)).unwrap();
                if edit % 200 == 0 {
                    let request = Request::to(random.cell(map.grid()), home);
                    black_box(searcher.search(&map, &request.mover(ghost)).unwrap().status());
                    searcher.would_block(&map, &request, &[random.cell(map.grid())]).unwrap();
                    field.on(&map).unwrap();
                }
            }
        });
        memory.bytes_current
    };
    // Buffers reach their working size first, though a rare large answer may yet widen one.
    let (first, later) = (bytes_kept_after(250_000), bytes_kept_after(1_000_000));
    println!("{first} bytes kept at first, and {later} more after a million edits");
    assert!(later < 100_000, "{later} bytes");
}
