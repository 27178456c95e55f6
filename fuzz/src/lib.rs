//! The laws that every reader keeps, whatever its input.

use gridway_formats::{MapFile, ReadOptions, contents, read};

/// Reads an input with each set of options, given as JSON, and returns the maps that came of it.
///
/// The map is the input up to its first form feed, and every file that it refers to is the rest.
pub fn read_with(input: &[u8], option_sets: &[&str]) -> Vec<MapFile> {
    let mut parts = input.splitn(2, |&byte| byte == 0x0c);
    let (map, other) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    option_sets.iter().filter_map(|options| check(map, other, options)).collect()
}

/// Reads a map, and checks that it agrees with its listing or that the error names the file.
pub fn check(map: &[u8], other: &[u8], options: &str) -> Option<MapFile> {
    let options: ReadOptions = serde_json::from_str(options).unwrap();
    let files = |_: &str| Ok(other.to_vec());
    let listed = contents("map", map, &options, files);
    let file = match read("map", map, &options, files) {
        Ok(file) => file,
        Err(error) => {
            assert!(error.to_string().starts_with("map:"), "{error}");
            assert!(!error.is_undecided() || listed.is_ok(), "a question with no choices: {error}");
            return None;
        }
    };
    let listed = listed.expect("a map that reads can be listed");
    assert!(!listed.to_string().contains('\x1b'), "a name can steer the terminal");
    assert!(listed.size.is_none_or(|size| size == [file.grid.width(), file.grid.height()]));
    assert_eq!(listed.origin, file.origin);
    for mark in [file.start, file.goal].into_iter().flatten() {
        assert_eq!(file.grid.get(mark), Some(gridway::Terrain::OPEN));
    }
    Some(file)
}
