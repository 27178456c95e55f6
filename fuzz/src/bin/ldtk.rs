//! An LDtk level agrees with its listing.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let options = [
        "{}",
        r#"{"walls":["stone"],"costs":true}"#,
        r#"{"level":"Keep","layers":["Terrain","Things"]}"#,
    ];
    gridway_fuzz::read_with(input, &options);
});
