//! Every request gets one JSON answer, and a bad one leaves the map as it was.
#![no_main]

use gridway::{Diagonals, Map};
use gridway_formats::query::Session;
use gridway_formats::text;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let grid = text::read("..#....\n.3#.##.\n....#9.\n#...#..\n").unwrap().grid;
    let mut session = Session::new(Map::new(grid, Diagonals::Clear));
    for request in input.split(|&byte| byte == b'\n') {
        let (before, mut answer) = (session.map().grid().clone(), Vec::new());
        let refused = session.respond(request, &mut answer).is_err();
        let answer: serde_json::Value = serde_json::from_slice(&answer).unwrap();
        assert_eq!(answer["status"] == "error", refused, "{answer}");
        assert!(!refused || session.map().grid() == &before);
    }
});
