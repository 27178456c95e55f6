//! A Tiled map has one size and origin, whatever its walls are taken from.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let options = [
        "{}",
        r#"{"layers":["Walls"]}"#,
        r#"{"properties":["solid"]}"#,
        r#"{"cost_property":"cost"}"#,
    ];
    // Each map is checked against the listing, which no option changes.
    gridway_fuzz::read_with(input, &options);
});
