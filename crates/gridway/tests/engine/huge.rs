//! The largest maps. Each test takes a gigabyte or two, so they run only when asked for.

use allocation_counter::measure;
use gridway::{Diagonals, Grid, Map, Point, Request, Searcher, Terrain};

use crate::support::shapes::{open, spiral};

const SIDE: u32 = Grid::MAX_SIDE;
const LAST: i32 = SIDE as i32 - 1;

#[test]
#[ignore = "builds a 16384×16384 map"]
fn a_spiral_needs_no_recursion() {
    let mut map = Map::new(spiral(SIDE), Diagonals::Clear);
    let (middle, length) = (Point::new(LAST / 2 - 1, LAST / 2 - 1), map.open_cells());
    assert_eq!((map.region_count(), map.region_size(middle)), (1, length));

    let mut searcher = Searcher::new();
    let path = searcher.path(&map, (0, 0), middle).unwrap().unwrap().clone();
    assert_eq!(path.cost(), path.length() as f64);
    assert!(length - path.length() < 16, "the middle is near the corridor's end");
    assert_eq!(map.view(gridway::MoverId::DEFAULT).unwrap().first_blocked(path.cells()), None);

    let half = path.length() / 2;
    map.set(path.cells().nth(half as usize).unwrap(), Terrain::WALL).unwrap();
    assert_eq!((map.region_count(), map.region_size((0, 0))), (2, half));
    assert_eq!(searcher.path(&map, (0, 0), middle), Ok(None));
}

#[test]
#[ignore = "builds a 16384×16384 map"]
fn neighbours_on_an_empty_map_cost_no_map_sized_work() {
    for rule in Diagonals::ALL {
        let (mut map, mut searcher) = (Map::new(open(SIDE, SIDE), rule), Searcher::new());
        let memory = measure(|| {
            for from in [Point::new(0, 0), Point::new(9000, 7000), Point::new(LAST - 1, LAST)] {
                searcher.begin(&map, &Request::to(from, from + Point::new(1, 0))).unwrap();
                let answer = searcher.resume(&map, 16).unwrap().expect("done in a few steps");
                assert_eq!(answer.path().unwrap().cost(), 1.0);
            }
        });
        assert!(memory.bytes_max < 8 << 20, "{rule:?}: {memory:?}");
        let across = searcher.path(&map, (0, LAST), (LAST, 0)).unwrap();
        let steps = if rule == Diagonals::Never { 2 * LAST } else { LAST };
        assert_eq!(across.unwrap().length(), steps as u32);

        // Open ground is crossed without a search, so a wall and a limit on bends force one each.
        map.fill((9001, 6999), (9001, 7001), Terrain::WALL).unwrap();
        let around = Request::to((9000, 7000), (9002, 7000));
        let memory = measure(|| {
            for request in [around, around.max_bends(4)] {
                searcher.begin(&map, &request).unwrap();
                let answer = searcher.resume(&map, 2000).unwrap().expect("done in a few steps");
                assert!(answer.path().unwrap().cost() <= 6.0);
            }
        });
        assert!(memory.bytes_max < 8 << 20, "{rule:?}: {memory:?}");
    }
}
