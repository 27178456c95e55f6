//! `prepare`, `query --index` and `scen --prepare`.

use std::fs;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::run::{Ran, gridway};

const ROOMS: &str = "maps/rooms.map";

fn inside(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).to_str().unwrap().to_owned()
}

fn prepare(map: &str, out: &str, options: &[&str]) -> Ran {
    gridway(&[&["prepare", map, "--out", out, "--json"], options].concat(), "")
}

fn answers(ran: &Ran) -> Vec<Value> {
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn an_index_changes_no_status_and_no_cost() {
    let folder = tempdir().unwrap();
    let index = inside(&folder, "index");
    let mut requests = json!({"op": "mover", "name": "big", "size": 2}).to_string();
    for n in 0..200 {
        let mut request =
            json!({"op": "path", "from": [n % 29, n % 11], "to": [n * 7 % 31, n % 7]});
        if n % 10 == 0 {
            request["mover"] = "big".into();
        }
        requests += &format!("\n{request}");
    }
    for (map, rule, kind) in [
        (ROOMS, "clear", "labels"),
        (ROOMS, "never", "labels"),
        ("maps/village.txt", "always", "landmarks"),
    ] {
        assert_eq!(prepare(map, &index, &["--diagonals", rule]).json()["index"], kind);
        let [with, without] = [&["--index", &index][..], &[]].map(|option| {
            let ran = gridway(&[&["query", map, "--diagonals", rule], option].concat(), &requests);
            assert_eq!(ran.status, 0, "{ran:?}");
            let brief = |answer: &Value| (answer["status"].clone(), answer["cost"].as_f64());
            answers(&ran).iter().map(brief).collect::<Vec<_>>()
        });
        assert!(with == without && with.iter().filter(|answer| answer.1.is_some()).count() > 30);
    }
}

#[test]
fn a_prepared_map_refuses_edits_and_goes_on() {
    let folder = tempdir().unwrap();
    let index = inside(&folder, "index");
    prepare("maps/lane.txt", &index, &[]);
    let requests = r#"{"op":"set","at":[0,0],"terrain":0}
        {"op":"path","from":[0,0],"to":[7,2]}"#;
    let ran = gridway(&["query", "maps/lane.txt", "--index", &index], requests);
    let answers = answers(&ran);
    assert!(answers[0]["message"].as_str().unwrap().contains("prepared map cannot be edited"));
    assert_eq!((ran.status, &answers[1]["status"]), (2, &json!("found")));
}

#[test]
fn a_wrong_index_is_refused_with_its_name_and_the_cause() {
    let folder = tempdir().unwrap();
    let [index, cut, missing] = ["index", "cut", "missing"].map(|name| inside(&folder, name));
    prepare(ROOMS, &index, &[]);
    fs::write(&cut, &fs::read(&index).unwrap()[..500]).unwrap();
    for (map, index, rule, cause) in [
        (ROOMS, &*cut, "clear", "cut: this index is cut short or damaged"),
        ("maps/lane.txt", &index, "clear", "index: this index is for another map"),
        (ROOMS, &index, "never", "index: this index is for the diagonal rule `clear`"),
        (ROOMS, ROOMS, "clear", "rooms.map: this is not a gridway index"),
        (ROOMS, &missing, "clear", "missing: cannot read it"),
        (ROOMS, "-", "clear", "must be a file"),
    ] {
        gridway(&["query", map, "--index", index, "--diagonals", rule], "").assert_refused(cause);
    }
}

#[test]
fn a_failure_leaves_every_file_as_it_was() {
    let folder = tempdir().unwrap();
    let [map, index] = ["map.txt", "index"].map(|name| inside(&folder, name));
    fs::write(&map, "..#\n...\n").unwrap();
    let old = "gridway\x1a of another release";
    fs::write(&index, old).unwrap();

    prepare(&map, &map, &[]).assert_refused("this is the map itself");
    prepare(ROOMS, &map, &[]).assert_refused("map.txt: this file is not an index");
    prepare(&inside(&folder, "missing.txt"), &index, &[]).assert_refused("cannot read it");
    prepare(&map, &inside(&folder, "no/folder"), &[]).assert_refused("cannot write it");
    prepare(&map, &inside(&folder, ""), &[]).assert_refused("not a plain file");
    assert_eq!([&map, &index].map(|file| fs::read_to_string(file).unwrap()), ["..#\n...\n", old]);

    assert_eq!(prepare(&map, &index, &[]).status, 0);
    assert_eq!(gridway(&["query", &map, "--index", &index], "").status, 0);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn the_budget_chooses_the_index() {
    let folder = tempdir().unwrap();
    let index = inside(&folder, "index");
    for option in ["--max-bytes", "--max-steps"] {
        let ran = prepare(ROOMS, &index, &[option, "100"]);
        assert_eq!(ran.json(), json!({"status": "ok", "index": "empty", "index_bytes": 0}));
        assert!(ran.status == 0 && ran.err.contains("no index fits"), "{ran:?}");
    }
}

#[test]
fn a_scenario_is_answered_from_an_index() {
    for threads in ["1", "2"] {
        let arguments =
            ["scen", "maps/rooms.map.scen", "--prepare", "--json", "--threads", threads];
        let report = gridway(&arguments, "").json();
        assert_eq!(report["mismatches"], 0);
        for field in ["queries", "prepare_s", "index_bytes"] {
            assert!(report[field].as_f64().unwrap() > 0.0, "{report}");
        }
    }
}
