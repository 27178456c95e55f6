//! An index as bytes: kept, refused for another map, and harmless when damaged.

use std::fs;
use std::path::{Path, PathBuf};

use gridway::{
    Diagonals, Error, Grid, IndexBudget, IndexFault, Map, Point, Prepared, Request, Searcher,
    Terrain,
};

use crate::prepared::{check_paths, of_every_kind};
use crate::support::cells;
use crate::support::check::outcome;
use crate::support::random::Random;
use crate::support::shapes::{open, walled};

fn fault(map: &Map, bytes: &[u8]) -> IndexFault {
    map.clone().load_index(bytes).unwrap_err().fault()
}

/// Adds the checksum, as `docs/prepared-maps.md` defines it.
fn sealed(body: &[u8]) -> Vec<u8> {
    let (words, rest) = body.as_chunks();
    let mut sum = body.len() as u64;
    for word in words
        .iter()
        .map(|&word| u64::from_le_bytes(word))
        .chain(rest.iter().map(|&byte| byte.into()))
    {
        sum = (sum ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        sum ^= sum >> 32;
    }
    [body, &sum.to_le_bytes()].concat()
}

fn pairs(level: &Prepared, random: &mut Random) -> [[Point; 2]; 40] {
    [(); 40].map(|()| [(); 2].map(|()| random.cell(level.grid())))
}

#[test]
fn an_index_that_is_read_back_gives_the_same_paths() {
    let mut searcher = Searcher::new();
    for level in of_every_kind(40) {
        let bytes = level.save_index();
        let read = Map::clone(&level).load_index(&bytes).unwrap();
        assert_eq!(
            (read.index_kind(), read.index_bytes()),
            (level.index_kind(), level.index_bytes())
        );
        assert!(read.save_index() == bytes && sealed(&bytes[..bytes.len() - 8]) == bytes);
        for [from, to] in pairs(&level, &mut Random::new(0)) {
            let mut ask = |level: &Prepared| {
                outcome(&searcher.search(level, &Request::to(from, to)).unwrap())
            };
            assert_eq!(ask(&read), ask(&level));
        }
    }
}

/// The folders of `indexes`, oldest first. A release that builds other bytes adds one, and changes
/// neither the files of the others nor [`kept_maps`].
const RELEASES: [&str; 1] = ["0.1"];

/// The name of each kept file, which begins with its kind; its map; and its budget in bytes.
fn kept_maps() -> Vec<(String, Map, u64)> {
    let walls =
        walled(24, 14, |Point { x, y }| (x % 9 != 4 || y % 6 > 3) && x + y != 26 + y / 7 * 3);
    let even = |rule| Map::new(walls.clone(), rule);
    let mut muddy = even(Diagonals::Clear);
    muddy.fill((6, 2), (9, 8), Terrain(3)).unwrap();
    let dear = Grid::from_fn(24, 14, |at| Terrain(muddy.get(at).unwrap().0 * 2)).unwrap();
    let others = [
        ("landmarks-even", even(Diagonals::Never), 2400),
        ("landmarks-muddy", muddy, 4000),
        ("landmarks-dear", Map::new(dear, Diagonals::Always), 2400),
        ("empty", even(Diagonals::Clear), 0),
    ];
    let labelled = Diagonals::ALL.map(|rule| (format!("labels-{rule}"), even(rule), 1 << 20));
    labelled.into_iter().chain(others.map(|(name, map, bytes)| (name.into(), map, bytes))).collect()
}

fn kept_file(release: &str, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("tests/engine/indexes/{release}/{name}.index"))
}

#[test]
fn the_files_of_every_release_are_read() {
    for release in RELEASES {
        for (name, map, _) in kept_maps() {
            let level = map.load_index(&fs::read(kept_file(release, &name)).unwrap()).unwrap();
            assert!(name.starts_with(level.index_kind().name()), "{release}/{name}");
            let goals: Vec<_> = cells(level.grid()).collect();
            for from in [(0, 0), (12, 5), (23, 13)] {
                check_paths(&level, &mut Searcher::new(), from.into(), &goals);
            }
        }
    }
}

/// A map must get the same index on every platform.
#[test]
fn the_newest_kept_files_are_what_is_built() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("indexes");
    fs::create_dir_all(&folder).unwrap();
    let mut changed = Vec::new();
    for (name, map, bytes) in kept_maps() {
        let built = map.prepare_within(IndexBudget::new().bytes(bytes), |_| {}).save_index();
        fs::write(folder.join(format!("{name}.index")), &built).unwrap();
        let kept = fs::read(kept_file(RELEASES[RELEASES.len() - 1], &name));
        changed.extend((kept.ok() != Some(built)).then_some(name));
    }
    assert!(changed.is_empty(), "if {changed:?} should change, keep {folder:?} as a new release's");
}

#[test]
fn an_index_for_something_else_is_refused_by_name() {
    let map = Map::new(open(6, 4), Diagonals::Clear);
    let bytes = map.clone().prepare().save_index();

    let mut edited = map.clone();
    edited.set((5, 3), Terrain(2)).unwrap();
    assert_eq!(fault(&edited, &bytes), IndexFault::OtherMap);
    assert_eq!(fault(&Map::new(open(4, 6), Diagonals::Clear), &bytes), IndexFault::OtherMap);
    let four_way = Map::new(open(6, 4), Diagonals::Never);
    assert_eq!(fault(&four_way, &bytes), IndexFault::OtherRule(Diagonals::Clear));
    assert_eq!(fault(&map, b"type octile\nheight 4\n"), IndexFault::NotAnIndex);
    let newer = [&bytes[..8], &[2, 0, 0, 0], &bytes[12..]].concat();
    assert_eq!(fault(&map, &newer), IndexFault::Newer(2));

    let refused = edited.clone().load_index(&bytes).unwrap_err();
    assert_eq!(
        Error::from(refused.clone()).to_string(),
        "this index is for another map, or an edit of this one: prepare the map again"
    );
    assert_eq!(refused.into_map().grid(), edited.grid());
}

#[test]
fn every_cut_and_every_changed_byte_is_refused() {
    for level in of_every_kind(10) {
        let (map, bytes) = (&*level, level.save_index());
        for place in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[place] ^= 1 << (place % 8);
            let faults = [fault(map, &bytes[..place]), fault(map, &changed)];
            assert!(place < 12 || faults == [IndexFault::Damaged; 2], "{faults:?} at {place}");
            if (12..bytes.len() - 8).contains(&place) {
                assert_eq!(fault(map, &sealed(&bytes[..place])), IndexFault::Damaged);
            }
        }
        assert_eq!(fault(map, &sealed(&bytes)), IndexFault::Damaged);
    }
}

#[test]
fn damage_under_a_good_checksum_makes_no_query_panic_or_loop() {
    let (mut searcher, random) = (Searcher::new(), &mut Random::new(0));
    let mut accepted = 0;
    for level in of_every_kind(12) {
        let bytes = level.save_index();
        for _ in 0..1500 {
            let mut body = bytes[..bytes.len() - 8].to_vec();
            // Counts and offsets lie near the start.
            let reach = random.pick(&[100, body.len(), body.len()]).min(body.len());
            let value = random.pick(&[0, 1, 2, 9, 0x80, 0xff]);
            let damaged =
                body.iter_mut().skip(random.below(reach)).take(random.pick(&[1, 1, 4, 8]));
            damaged.for_each(|byte| *byte = value);
            let Ok(read) = Map::clone(&level).load_index(&sealed(&body)) else {
                continue;
            };
            accepted += 1;
            for [from, to] in pairs(&read, random) {
                let path = searcher.path(&read, from, to).unwrap();
                assert!(path.is_none_or(|path| path.cells().count() < 10_000));
            }
        }
    }
    assert!(accepted > 1000, "only {accepted} files got as far as a query");
}
