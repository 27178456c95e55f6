//! Every request gets one JSON answer, and a bad one leaves the map as it was.
#![no_main]

use gridway::{Diagonals, Map};
use gridway_formats::query::Session;
use gridway_formats::text;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let grid = text::read("..#....\n.3#.##.\n....#9.\n#...#..\n").unwrap().grid;
    let mut session = Session::new(Map::new(grid, Diagonals::Clear));
    for request in input.split(|&byte| byte == b'\n') {
        let before = session.map().grid().clone();
        match session.answer(request).map(|answer| serde_json::to_value(answer).unwrap()) {
            Ok(answer) => assert!(answer["status"].as_str().is_some_and(|word| word != "error")),
            Err(_) => assert_eq!(session.map().grid(), &before),
        }
    }
});
