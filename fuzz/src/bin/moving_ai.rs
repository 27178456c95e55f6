//! A Moving AI map holds only walls and open cells, and a scenario is read or names its file.
#![no_main]

use gridway_formats::moving_ai::{Scenario, read_map};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Ok(grid) = read_map(&String::from_utf8_lossy(input)) {
        assert!(grid.as_bytes().iter().all(|&terrain| terrain <= 1));
        assert!(grid.as_bytes().len() < input.len());
    }
    if let Err(error) = Scenario::read("rows", input) {
        assert!(error.to_string().starts_with("rows:"), "{error}");
    }
});
