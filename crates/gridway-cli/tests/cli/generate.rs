use serde_json::json;

use crate::run::gridway;

#[test]
fn json_holds_the_same_map_with_its_ends() {
    let text = gridway(&["generate", "maze", "--size", "9x5", "--seed", "4"], "").out;
    let rows: Vec<_> = text.lines().collect();
    let answer =
        gridway(&["generate", "MAZE", "--size", "9X5", "--seed", "4", "--json"], "").json();
    assert_eq!(
        answer,
        json!({"width": 9, "height": 5, "start": [1, 1], "goal": [7, 3], "map": rows})
    );
}

#[test]
fn a_bad_size_or_kind_is_refused() {
    gridway(&["generate", "maze", "--size", "0x5"], "").assert_refused("from 1 to 16384");
    gridway(&["generate", "caves", "--size", "99999x99999"], "").assert_refused("from 1 to 16384");
    gridway(&["generate", "maze", "--size", "5"], "").assert_refused("such as 40x20");
    gridway(&["generate", "swamp"], "").assert_refused("maze, caves, rooms, noise");
}
