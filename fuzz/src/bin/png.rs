//! A PNG holds only walls and open cells.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // In a build for fuzzing, the decoder lets wrong checksums pass.
    if input.starts_with(b"\x89PNG")
        && let Some(file) = gridway_fuzz::check(input, b"", "{}")
    {
        assert!(file.grid.as_bytes().iter().all(|&terrain| terrain <= 1));
    }
});
