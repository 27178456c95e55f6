//! Short ways to read a file in a test, and to say what must come of it.

use std::io;

use gridway::Grid;
use gridway_formats::{MapFile, ReadOptions, Result, text};

/// Options from the fields of their JSON form, such as `"walls":["1"]`.
pub fn options(fields: &str) -> ReadOptions {
    serde_json::from_str(&format!("{{{fields}}}")).unwrap()
}

/// Reads a file called `map`, which has the named `files` beside it.
pub fn load_with(bytes: impl AsRef<[u8]>, fields: &str, files: &[(&str, &str)]) -> Result<MapFile> {
    gridway_formats::read("map", bytes.as_ref(), &options(fields), |path| {
        let file = files.iter().find(|file| file.0 == path).ok_or(io::ErrorKind::NotFound)?;
        Ok(file.1.into())
    })
}

pub fn load(bytes: impl AsRef<[u8]>, fields: &str) -> Result<MapFile> {
    load_with(bytes, fields, &[])
}

/// The grid as a text map, with a space between its rows.
#[track_caller]
pub fn drawn(file: Result<MapFile>) -> String {
    let file = file.unwrap_or_else(|error| panic!("{error}"));
    text::write(&file.grid, file.start, file.goal).unwrap().trim_end().replace('\n', " ")
}

#[track_caller]
pub fn assert_refused(file: Result<MapFile>, words: &str) {
    let message = file.expect_err(words).to_string();
    assert!(message.starts_with("map:") && message.contains(words), "{words:?} in {message:?}");
}

/// Seeded noise of awkward sizes.
pub fn grids() -> impl Iterator<Item = Grid> {
    let sizes = [(1, 1), (1, 9), (9, 1), (2, 2), (7, 5), (33, 17), (65, 3)].into_iter().zip(1..);
    sizes.map(|((width, height), seed)| gridway::generate_noise(width, height, 0.4, seed).unwrap())
}
