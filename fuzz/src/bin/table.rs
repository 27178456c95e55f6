//! Taking values as costs moves no wall.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    gridway_fuzz::read_with(input, &["{}", r#"{"walls":["x","empty"]}"#, r#"{"costs":true}"#]);
    let options = [r#"{"walls":["1"]}"#, r#"{"walls":["1"],"costs":true}"#];
    if let [plain, costed] = &gridway_fuzz::read_with(input, &options)[..] {
        let walls = costed.grid.as_bytes().iter().map(|&terrain| terrain.min(1));
        assert!(walls.eq(plain.grid.as_bytes().iter().copied()));
    }
});
