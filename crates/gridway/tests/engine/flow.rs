//! Flow fields, kept through edits.

use gridway::{Diagonals, FlowField, Map, Mover, MoverId, Point, Terrain};

use crate::support::cells;
use crate::support::check::Check;
use crate::support::oracle::{Oracle, Unit};
use crate::support::question::mostly_open;
use crate::support::random::Random;
use crate::support::shapes::open;
use crate::support::world::{Scale, World};

#[test]
fn a_mended_field_equals_a_new_one() {
    for (scale, worlds) in [(Scale::Tiny, 400), (Scale::Small, 100), (Scale::Tiles, 12)] {
        (0..worlds).for_each(|seed| keep_a_field(scale, &mut Random::new(seed)));
    }
}

fn keep_a_field(scale: Scale, random: &mut Random) {
    let mut world = World::new(scale, random);
    let (mover, oracle) = world.any_unit(random);
    let count = random.pick(&[1, 1, 2, 8]);
    let goals: Vec<Point> = (0..count).map(|_| mostly_open(random, &oracle)).collect();
    let within = random.pick(&[None, None, Some(0), Some(1), Some(3), Some(u32::MAX)]);
    let new = |map: &Map| {
        let field = FlowField::new(map, &goals).unwrap().mover(mover);
        within.into_iter().fold(field, FlowField::within)
    };
    let mut field = new(&world.map);
    for _ in 0..10 {
        for _ in 0..random.pick(&[0, 1, 1, 1, 3, 20]) {
            // An edit may arrive while the field is half built or half mended.
            if random.percent(30) {
                field.advance(&world.map, random.pick(&[1, 5, 100])).unwrap();
            }
            world.edit(random);
        }
        let (_, unit) = world.units.iter().find(|unit| unit.0 == mover).unwrap();
        let check = Check { map: &world.map, mover, oracle: Oracle::new(&world.grid, unit) };
        let mended = field.on(&world.map).unwrap();
        let is_near = |at, goal| within.map_or(at == goal, |most| unit.moves_to(at, goal) <= most);
        let arrivals = cells(&world.grid).filter(|&at| goals.iter().any(|&goal| is_near(at, goal)));
        check.flow(&mended, &arrivals.collect::<Vec<_>>());

        let mut fresh = new(&world.map);
        while !fresh.advance(&world.map, 50).unwrap() {}
        let fresh = fresh.on(&world.map).unwrap();
        for at in cells(&world.grid) {
            assert_eq!(
                (mended.cost(at), mended.next(at)),
                (fresh.cost(at), fresh.next(at)),
                "{at}"
            );
        }
    }
}

#[test]
fn a_field_left_alone_through_many_edits_catches_up() {
    let (random, goals) = (&mut Random::new(1), [Point::new(40, 40)]);
    let mut map = Map::new(open(80, 80), Diagonals::Clear);
    let mut field = FlowField::new(&map, &goals).unwrap();
    for edits in [0, 100, 1000, 20_000] {
        for _ in 0..edits {
            map.set(random.cell(map.grid()), Terrain(random.pick(&[0, 1, 1, 4]))).unwrap();
        }
        map.fill((38, 38), (42, 42), Terrain::OPEN).unwrap();
        let unit = Unit::plain(Diagonals::Clear);
        let oracle = Oracle::new(map.grid(), &unit);
        Check { map: &map, mover: MoverId::DEFAULT, oracle }.flow(&field.on(&map).unwrap(), &goals);
    }
}

#[test]
fn a_field_that_is_given_an_option_starts_again() -> gridway::Result<()> {
    let mut map = Map::new(open(9, 9), Diagonals::Clear);
    let ogre = map.add_mover(&Mover::new().size(2).cost(Terrain::OPEN, 2.0))?;
    let mut field = FlowField::new(&map, &[Point::new(8, 0)])?;
    field.advance(&map, 9)?;
    let mut field = field.mover(ogre);
    assert_eq!(field.on(&map)?.cost((0, 0)), None);
    assert_eq!(field.within(0).on(&map)?.cost((0, 0)), Some(14.0));
    Ok(())
}

#[test]
fn mending_takes_steps_in_proportion_to_the_change() {
    let mut map = Map::new(open(300, 300), Diagonals::Clear);
    let mut field = FlowField::new(&map, &[Point::new(0, 0)]).unwrap();
    assert!(!field.advance(&map, 2000).unwrap());
    field.on(&map).unwrap();
    map.set((295, 290), Terrain::WALL).unwrap();
    assert!(field.advance(&map, 2000).unwrap());
}
