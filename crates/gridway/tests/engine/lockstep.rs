//! One scripted run gives one hash, whatever else was asked and however the map came to be.
//! `lockstep.txt` describes the script and the hash; the bindings' tests replay it too.

use gridway::{
    Diagonals, FlowField, Map, Mover, MoverId, Point, Request, Searcher, Status, Terrain,
};

use crate::support::random::Random;
use crate::support::shapes::open;

const SCRIPT: &str = include_str!("lockstep.txt");

struct Run {
    map: Map,
    searcher: Searcher,
    hash: u32,
}

impl Run {
    /// Replays the script, and lets `meddle` in before each line.
    fn replay(mut meddle: impl FnMut(&mut Self)) {
        let map = Map::new(open(1, 1), Diagonals::Clear);
        let mut run = Self { map, searcher: Searcher::new(), hash: 0x811c_9dc5 };
        assert!(SCRIPT.lines().last().unwrap().starts_with("hash"));
        for line in SCRIPT.lines().filter(|line| !line.starts_with('#')) {
            let (word, numbers) = line.split_once(' ').unwrap();
            if word == "hash" {
                assert_eq!(run.hash.to_string(), numbers, "the hash in lockstep.txt");
            } else {
                let numbers: Vec<i32> = numbers.split(' ').map(|n| n.parse().unwrap()).collect();
                meddle(&mut run);
                run.play(word, &numbers).unwrap();
            }
        }
    }

    fn play(&mut self, word: &str, numbers: &[i32]) -> gridway::Result<()> {
        let Self { map, searcher, hash } = self;
        let mover = MoverId::from_index(numbers[0] as u32);
        match (word, numbers) {
            ("map", &[width, height]) => {
                *map = Map::new(open(width as u32, height as u32), Diagonals::Clear);
            }
            ("mover", &[size, rule, terrain, hundredths]) => {
                let mover = Mover::new().size(size as u32).diagonals(Diagonals::ALL[rule as usize]);
                map.add_mover(&mover.cost(Terrain(terrain as u8), f64::from(hundredths) / 100.0))?;
            }
            ("set", &[x, y, terrain]) => drop(map.set((x, y), Terrain(terrain as u8))?),
            ("fill", &[x, y, x2, y2, terrain]) => {
                map.fill((x, y), (x2, y2), Terrain(terrain as u8))?;
            }
            ("reach", &[_, x, y, x2, y2]) => {
                mix(hash, i32::from(map.view(mover)?.reachable((x, y), (x2, y2))));
            }
            ("path", &[_, x, y, x2, y2, within, closest, bend_cost]) => {
                let mut request = Request::to((x, y), (x2, y2)).mover(mover).closest(closest == 1);
                request = if within > 0 { request.within(within as u32) } else { request };
                request = if bend_cost > 0 { request.bend_cost(bend_cost.into()) } else { request };
                let answer = searcher.search(map, &request)?;
                mix(hash, status_number(answer.status()));
                if let Some(path) = answer.path() {
                    path.cells().for_each(|at| mix_cell(hash, at));
                    mix_bytes(hash, &path.cost().to_le_bytes());
                }
            }
            ("flow", &[_, x, y, x2, y2]) => {
                let mut field = FlowField::new(map, &[Point::new(x2, y2)])?.mover(mover);
                let flow = field.on(map)?;
                let walk = std::iter::successors(flow.next((x, y)), |&at| flow.next(at));
                walk.for_each(|at| mix_cell(hash, at));
                mix_bytes(hash, &flow.cost((x, y)).unwrap_or(-1.0).to_le_bytes());
            }
            _ => panic!("not a line of the script: {word} {numbers:?}"),
        }
        Ok(())
    }
}

fn status_number(status: Status) -> i32 {
    let names = ["found", "closest", "unreachable", "start_blocked", "goal_blocked"];
    names.iter().position(|&name| name == status.name()).unwrap() as i32
}

fn mix_bytes(hash: &mut u32, bytes: &[u8]) {
    for &byte in bytes {
        *hash = (*hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    }
}

fn mix(hash: &mut u32, number: i32) {
    mix_bytes(hash, &number.to_le_bytes());
}

fn mix_cell(hash: &mut u32, at: Point) {
    mix(hash, at.x);
    mix(hash, at.y);
}

#[test]
fn the_script_gives_the_pinned_hash() {
    Run::replay(|_| {});
}

#[test]
fn extra_queries_change_nothing() {
    let random = &mut Random::new(1);
    Run::replay(|Run { map, searcher, .. }| {
        let [from, to, site] = [(); 3].map(|()| random.cell(map.grid()));
        let _ = searcher.search(map, &Request::to(from, to).closest(true).avoid(&[site])).unwrap();
        searcher.would_block(map, &Request::to(to, from), &[site]).unwrap();
        searcher.begin(map, &Request::range(site, 50.0)).unwrap();
        searcher.resume(map, 20).unwrap();
    });
}

#[test]
fn other_edits_that_build_the_same_map_change_nothing() {
    let random = &mut Random::new(2);
    Run::replay(|Run { map, .. }| {
        let (before, corner) = (map.grid().clone(), random.cell(map.grid()));
        let opposite = random.near(&before, corner, 8);
        map.fill(corner, opposite, Terrain(random.pick(&[0, 1, 7]))).unwrap();
        for at in crate::support::cells(&before) {
            if map.grid().get(at) != before.get(at) {
                map.set(at, before.get(at).unwrap()).unwrap();
            }
        }
    });
}
