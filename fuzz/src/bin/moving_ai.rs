//! A Moving AI map keeps the laws of every reader, and a scenario is read or names its file.
#![no_main]

use gridway_formats::moving_ai::Scenario;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    gridway_fuzz::check(input, b"", "{}");
    if let Err(error) = Scenario::read("rows", input) {
        assert!(error.to_string().starts_with("rows:"), "{error}");
    }
});
