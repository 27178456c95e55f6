//! A text map that reads is written back as the same map.
#![no_main]

use gridway_formats::text;

libfuzzer_sys::fuzz_target!(|input: &str| {
    gridway_fuzz::check(input.as_bytes(), b"", "{}");
    if let Ok(file) = text::read(input) {
        let written = text::write(&file.grid, file.start, file.goal).unwrap();
        assert_eq!(text::read(&written), Ok(file));
    }
});
