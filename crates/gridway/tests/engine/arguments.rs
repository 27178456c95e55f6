//! Bad arguments get an error and change nothing; extreme ones do not panic.

use gridway::{
    Diagonals, Error, FlowField, Grid, Map, Mover, MoverId, Point, Request, Searcher, Status,
    Terrain,
};

use crate::support::shapes::{open, walled};

const HOME: Point = Point::new(1, 1);
const AWAY: Point = Point::new(8, 4);
const BAD_NUMBERS: [f64; 5] = [-1.0, f64::MIN, f64::NAN, f64::INFINITY, f64::NEG_INFINITY];

/// Two rooms with a door between them at 5,0.
fn rooms() -> Map {
    Map::new(walled(10, 6, |at| at.x != 5 || at.y == 0), Diagonals::Clear)
}

fn off_the_map() -> impl Iterator<Item = Point> {
    let far = [i32::MIN, i32::MIN + 1, -65_535, -1, 10, 64, 65_537, i32::MAX - 1, i32::MAX];
    far.into_iter().flat_map(|far| [(far, 1), (1, far), (far, far)]).map(Point::from)
}

#[test]
fn costs_are_fractions_with_a_common_denominator() {
    let price = |[first, second]: [f64; 2]| {
        let mut map = Map::from_fn(3, 1, |at| Terrain(at.x as u8 + 1))?;
        let mover =
            map.add_mover(&Mover::new().cost(Terrain(2), first).cost(Terrain(3), second))?;
        let request = Request::to((0, 0), (2, 0)).mover(mover);
        Ok(Searcher::new().search(&map, &request)?.path().unwrap().cost())
    };
    assert_eq!(price([1.414, 0.01]), Ok(1.424));
    assert_eq!(price([1.0 / 3.0, 1.0 / 1.5]), Ok(1.0));
    assert_eq!(price([0.01_f32, 999.999].map(f64::from)), Ok(1000.009));
    for costs in [[1.0, 0.009], [1.0, 1.0001], [1.0, 2_f64.sqrt()], [1.001, 1.0 / 3.0]] {
        assert_eq!(price(costs), Err(Error::TerrainCost { terrain: Terrain(3), cost: costs[1] }));
    }
}

#[test]
fn costs_with_a_common_factor_are_counted_as_given() {
    let grid = Grid::from_fn(3, 2, |at| Terrain(if at == Point::new(1, 0) { 1 } else { 2 }));
    let mut map = Map::new(grid.unwrap(), Diagonals::Never);
    let dear = (1..=255).fold(Mover::new(), |mover, terrain| mover.cost(Terrain(terrain), 6.0));
    let mover = map.add_mover(&dear.cost(Terrain(2), 1.5)).unwrap();
    // The way round costs 6 and has two bends; the way through costs 7.5.
    for (bend_cost, cost) in [(0.0, 6.0), (0.5, 7.0), (1.0, 7.5)] {
        let request = Request::to((0, 0), (2, 0)).mover(mover).bend_cost(bend_cost);
        assert_eq!(Searcher::new().search(&map, &request).unwrap().path().unwrap().cost(), cost);
    }
}

#[test]
fn sizes_past_the_limits_are_refused() {
    for (width, height) in [(0, 5), (5, 0), (0, 0), (16_385, 1), (1, u32::MAX), (65_536, 65_536)] {
        let map = Map::from_fn(width, height, |_| Terrain::OPEN);
        assert_eq!(map.err(), Some(Error::MapSize { width, height }));
    }
}

#[test]
fn an_edit_with_one_bad_position_changes_nothing() {
    let mut map = rooms();
    for at in off_the_map() {
        let error = Some(Error::OffMap { at, width: 10, height: 6 });
        let batch = [Point::new(5, 0), at, HOME].map(|at| (at, Terrain::WALL));
        assert_eq!(map.set(at, Terrain::WALL).err(), error);
        assert_eq!(map.fill(HOME, at, Terrain::WALL).err(), error);
        assert_eq!(map.fill(at, HOME, Terrain::WALL).err(), error);
        assert_eq!(map.set_many(&batch).err(), error);
    }
    assert!(map.grid() == rooms().grid() && map.reachable(HOME, AWAY));
}

#[test]
fn nothing_stands_off_the_map() {
    let (map, mut searcher) = (rooms(), Searcher::new());
    let view = map.view(MoverId::DEFAULT).unwrap();
    let mut field = FlowField::new(&map, &[HOME]).unwrap();
    let flow = field.on(&map).unwrap();
    let answer = searcher.search(&map, &Request::range(HOME, 99.0)).unwrap();
    let range = answer.range().unwrap();
    for at in off_the_map() {
        assert!(!map.reachable(HOME, at) && !map.reachable(at, HOME) && !map.reachable(at, at));
        assert_eq!((map.region(at), map.region_size(at), view.can_stand(at)), (None, 0, false));
        assert!(!view.line_of_sight(HOME, at) && !view.line_of_sight(at, HOME));
        assert_eq!(view.first_blocked([HOME, at]), Some(1));
        assert_eq!(view.first_blocked([at, HOME]), Some(0));
        assert_eq!((flow.cost(at), flow.next(at)), (None, None));
        assert!(range.cost(at).is_none() && range.path_to(at).is_none());
    }
    assert_eq!(view.first_blocked([]), None);
}

#[test]
fn a_request_that_leaves_the_map_is_refused() {
    let (map, mut searcher, plain) = (rooms(), Searcher::new(), Request::to(HOME, AWAY));
    for at in off_the_map() {
        let (error, list) = (Some(Error::OffMap { at, width: 10, height: 6 }), [AWAY, at]);
        for request in [
            Request::to(at, AWAY),
            Request::to(HOME, at),
            Request::to(HOME, at).within(u32::MAX).closest(true),
            Request::to_any(HOME, &list),
        ] {
            assert_eq!(searcher.search(&map, &request).err(), error);
            assert_eq!(searcher.would_block(&map, &request, &[]).err(), error);
            assert_eq!(map.reach(&request).err(), error);
        }
        assert_eq!(searcher.search(&map, &plain.avoid(&list)).err(), error);
        assert_eq!(searcher.search(&map, &Request::range(at, 1.0)).err(), error);
        assert_eq!(searcher.would_block(&map, &plain, &list).err(), error);
        assert_eq!(FlowField::new(&map, &list).err(), error);
    }
    assert_eq!(searcher.search(&map, &plain).unwrap().status(), Status::Found);
}

#[test]
fn a_bad_mover_is_refused() {
    let mut map = rooms();
    let tank = map.add_mover(&Mover::new().size(2)).unwrap();
    let sizes = [0, 65, u32::MAX].map(|size| Mover::new().size(size));
    let costs = BAD_NUMBERS.into_iter().chain([0.001, 1000.01, f64::MAX, f64::MIN_POSITIVE]);
    for mover in costs.map(|cost| Mover::new().cost(Terrain::OPEN, cost)).chain(sizes) {
        assert!(map.add_mover(&mover).is_err(), "{mover:?}");
        assert!(map.replace_mover(tank, &mover).is_err(), "{mover:?}");
    }
    assert_eq!(map.view(tank).unwrap().region_count(), 2);
    assert_eq!(map.add_mover(&Mover::new()), Ok(MoverId::from_index(2)));
}

#[test]
fn an_unknown_mover_is_refused() {
    let (mut map, mut searcher) = (rooms(), Searcher::new());
    while map.add_mover(&Mover::new().size(64)).is_ok() {}
    assert_eq!(map.view(MoverId::from_index(63)).unwrap().region_count(), 0);
    for mover in [65, 256, u32::MAX].map(MoverId::from_index) {
        let request = Request::to(HOME, AWAY).mover(mover);
        assert!(map.view(mover).is_err() && map.replace_mover(mover, &Mover::new()).is_err());
        assert!(map.reach(&request).is_err() && searcher.search(&map, &request).is_err());
        assert!(searcher.would_block(&map, &request, &[]).is_err());
        assert!(FlowField::new(&map, &[HOME]).unwrap().mover(mover).on(&map).is_err());
    }
}

#[test]
fn bad_numbers_and_no_goals_are_refused() {
    let (map, mut searcher) = (rooms(), Searcher::new());
    for number in BAD_NUMBERS {
        for request in [Request::range(HOME, number), Request::to(HOME, AWAY).bend_cost(number)] {
            assert!(searcher.search(&map, &request).is_err(), "{request:?}");
        }
    }
    assert!(searcher.search(&map, &Request::to_any(HOME, &[])).is_err());
    assert!(map.reach(&Request::to_any(HOME, &[])).is_err());
    assert!(FlowField::new(&map, &[]).is_err());
}

#[test]
fn a_bend_costs_up_to_10_000() {
    let (map, mut searcher, plain) = (rooms(), Searcher::new(), Request::to(HOME, AWAY));
    assert_eq!(searcher.search(&map, &plain.bend_cost(10_000.0)).unwrap().status(), Status::Found);
    let error = searcher.search(&map, &plain.bend_cost(10_000.001)).err().unwrap().to_string();
    assert!(error.contains("from 0 to 10000"), "{error}");
}

#[test]
fn huge_numbers_are_answered_rightly_or_refused() {
    let (map, mut searcher, plain) = (rooms(), Searcher::new(), Request::to(HOME, AWAY));
    let mut cost = |request| Some(searcher.search(&map, &request).ok()?.path().unwrap().cost());
    let cheapest = cost(plain).unwrap();
    for huge in [255, 256, 65_536, i32::MAX as u32, u32::MAX] {
        assert_eq!(cost(plain.within(huge)), Some(0.0));
        assert_eq!(map.reach(&plain.within(huge)), Ok(Status::Found));
        assert!(cost(plain.max_bends(huge)).is_none_or(|cost| cost == cheapest));
    }
    for huge in [1e6, 1e12, 1e18, f64::MAX] {
        assert!(cost(plain.bend_cost(huge)).is_none_or(|cost| cost > 2.0 * huge));
    }
    let all = searcher.search(&map, &Request::range(HOME, f64::MAX)).unwrap();
    assert_eq!(all.range().unwrap().cells().count() as u32, map.open_cells());
}

#[test]
fn resuming_without_a_search_is_refused() {
    let (map, mut searcher) = (rooms(), Searcher::new());
    assert!(searcher.resume(&map, 1).is_err());
}

#[test]
fn a_flow_field_refuses_another_map() {
    let map = rooms();
    let mut field = FlowField::new(&map, &[HOME]).unwrap();
    for other in [Map::new(open(10, 6), Diagonals::Clear), Map::new(open(1, 1), Diagonals::Clear)] {
        assert!(field.on(&other).is_err() && field.advance(&other, 1).is_err());
    }
    assert_eq!(field.on(&map).unwrap().cost((2, 1)), Some(1.0));
}

#[test]
fn a_rule_for_diagonals_is_read_by_its_name() {
    let names = ["never", "clear", "one-side", "always"];
    for (rule, name) in Diagonals::ALL.into_iter().zip(names) {
        assert_eq!((rule.to_string(), name.to_uppercase().parse()), (name.to_owned(), Ok(rule)));
    }
    let error = "sometimes".parse::<Diagonals>().unwrap_err().to_string();
    assert!(error.contains("sometimes") && error.contains(&names.join(", ")), "{error}");
}
