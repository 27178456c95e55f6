use std::path::Path;
use std::{env, fs};

use crate::run::{ROOT, gridway};

#[test]
fn every_row_matches_on_any_number_of_threads() {
    for threads in ["1", "3"] {
        let ran = gridway(&["scen", "maps/rooms.map.scen", "--threads", threads, "--json"], "");
        let figures = ran.json();
        assert_eq!(
            (ran.status, &figures["queries"], &figures["mismatches"]),
            (0, &12.into(), &0.into())
        );
        assert!(figures["mean_us"].as_f64().unwrap() > 0.0);
    }
}

#[test]
fn a_mismatch_names_its_line_and_exits_1() {
    let rows = "version 1\n0 a 8 3 0 0 2 0 2\n0 a 8 3 0 0 2 0 2.01\n0 a 8 3 0 0 3 0 3\n0 a 8 3 0 0 1 0 0\n";
    let ran = gridway(&["scen", "-", "--map", "maps/lane.txt"], rows);
    assert!(ran.status == 1 && ran.out.starts_with("queries: 4\nmismatches: 3\n"), "{ran:?}");
    let expected = "\
stdin:3: from 0,0 to 2,0 the file gives 2.01, but the answer is 2
stdin:4: from 0,0 to 3,0 the file gives 3, but the answer is no path
stdin:5: from 0,0 to 1,0 the file gives no path, but the answer is 1
";
    assert_eq!(ran.err, expected);
}

#[test]
fn the_map_is_looked_for_beside_the_scenario() {
    let folder = tempfile::tempdir().unwrap();
    let scenario = folder.path().join("lane.scen");
    fs::write(&scenario, "version 1\n0\tC:\\my maps\\lane.txt\t8\t3\t0\t0\t2\t0\t2\n").unwrap();
    let arguments = ["scen", scenario.to_str().unwrap()];
    gridway(&arguments, "").assert_refused("name it with --map");
    fs::copy(Path::new(ROOT).join("maps/lane.txt"), folder.path().join("lane.txt")).unwrap();
    assert_eq!(gridway(&arguments, "").status, 0);
}

#[test]
fn a_scenario_for_another_map_is_refused() {
    gridway(&["scen", "maps/rooms.map.scen", "--map", "maps/lane.txt"], "")
        .assert_refused("maps/rooms.map.scen:2: this row is for a 40x20 map, but the map is 8x3");
}

#[test]
#[ignore = "needs the public maps in the folder that GRIDWAY_SHARED names"]
fn every_public_scenario_matches() {
    let shared = env::var_os("GRIDWAY_SHARED").expect("GRIDWAY_SHARED is not set");
    let list = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let families = list(&Path::new(ROOT).join(shared).join("maps")).filter(|path| path.is_dir());
    let files = families.flat_map(|family| list(&family));
    let scenarios: Vec<_> =
        files.filter(|path| path.extension() == Some("scen".as_ref())).collect();
    assert!(!scenarios.is_empty());
    for path in scenarios {
        let rows =
            fs::read_to_string(&path).unwrap().lines().filter(|row| row.contains(".map")).count();
        for options in [&["--threads", "2"][..], &["--prepare"]] {
            let ran = gridway(&[&["scen", path.to_str().unwrap(), "--json"], options].concat(), "");
            assert!(
                ran.status == 0 && ran.json()["queries"] == rows,
                "{}: {ran:?}",
                path.display()
            );
        }
    }
}
