//! Files saved by Tiled and LDtk themselves, from the samples of rs-tiled, pytiled_parser and LDtk.

use std::path::{Path, PathBuf};
use std::{env, fs};

use gridway_formats::{MapFile, Result};

use crate::loading::options;

/// A file, the options for it, and the sum of its walls' numbers, counted row by row from 1.
/// The sums were worked out with Python's own decoders. A `map.tmx` has its twin in `map.json`.
const SUMS: [(&str, &str, usize); 26] = [
    ("pytiled/layer_tests/all_layer_types/map.tmx", FIRST, 1176),
    ("pytiled/layer_tests/all_layer_types/map.tmx", r#""layers":["Group 1"]"#, 90),
    ("pytiled/layer_tests/b64_gzip/map.tmx", FIRST, 1176),
    ("pytiled/layer_tests/b64_zstd/map.tmx", FIRST, 1176),
    ("pytiled/layer_tests/infinite_map/map.tmx", FIRST, 1176),
    ("pytiled/map_tests/external_tileset_dif_dir/map.tmx", r#""layers":["Layer 1"]"#, 10),
    ("pytiled/map_tests/external_tileset_dif_dir/map.tmx", r#""properties":["bool property"]"#, 2),
    ("rs-tiled/ldk_tiled_export.tmx", r#""layers":["Tiles"]"#, 349),
    ("rs-tiled/tiled_base64_external.tmx", FIRST, 107_046),
    ("rs-tiled/tiled_base64_gzip.tmx", FIRST, 107_046),
    ("rs-tiled/tiled_base64_zlib.tmx", FIRST, 107_046),
    ("rs-tiled/tiled_base64_zstandard.tmx", FIRST, 107_046),
    ("rs-tiled/tiled_csv.tmx", FIRST, 107_046),
    ("rs-tiled/tiled_base64_zlib_infinite.tmx", r#""layers":["Background"]"#, 3_558_528),
    ("rs-tiled/tiled_base64_zlib_infinite.tmx", r#""layers":["Ground"]"#, 315_605),
    ("rs-tiled/tiled_flipped.tmx", FIRST, 10),
    ("rs-tiled/tiled_group_layers.tmx", r#""layers":["tile-2"]"#, 333),
    ("rs-tiled/tiled_group_layers.tmx", r#""layers":["group-2"]"#, 117),
    ("ldtk/AutoLayers_2_stamps.ldtk", r#""walls":["walls"]"#, 12_256),
    (TOP_DOWN, r#""level":"World_Level_0","layers":["Collisions"]"#, 45_793),
    (TOP_DOWN, r#""level":"World_Level_0","layers":["Custom_floor"]"#, 54_743),
    (TOP_DOWN, r#""level":"World_Level_1","walls":["1"]"#, 11_089),
    (TOP_DOWN, r#""level":"World_Level_2","walls":["1"]"#, 8282),
    ("ldtk/SeparateLevelFiles.ldtk", r#""level":"World_Level_0","walls":["1"]"#, 1989),
    ("ldtk/SeparateLevelFiles.ldtk", r#""level":"World_Level_1","walls":["1"]"#, 2254),
    ("ldtk/SeparateLevelFiles/World_Level_2.ldtkl", r#""layers":["IntGrid"]"#, 1463),
];
const FIRST: &str = r#""layers":["Tile Layer 1"]"#;
const TOP_DOWN: &str = "ldtk/Typical_TopDown_example.ldtk";

fn folder() -> PathBuf {
    let shared = env::var_os("GRIDWAY_SHARED").expect("GRIDWAY_SHARED is not set");
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(shared).join("editor-files")
}

fn load(path: &Path, fields: &str) -> Result<MapFile> {
    let beside = |other: &str| fs::read(path.with_file_name(other));
    gridway_formats::read("map", &fs::read(path).unwrap(), &options(fields), beside)
}

#[test]
#[ignore = "needs the public files in the folder that GRIDWAY_SHARED names"]
fn public_editor_files_give_the_walls_that_they_hold() {
    for (name, fields, sum) in SUMS {
        let path = folder().join(name);
        let file = load(&path, fields).unwrap();
        let walls = file.grid.as_bytes().iter().zip(1..).filter(|cell| *cell.0 == 0);
        assert_eq!(walls.map(|cell| cell.1).sum::<usize>(), sum, "{name} {fields}");
        if name.ends_with("/map.tmx") {
            assert_eq!(load(&path.with_extension("json"), fields), Ok(file), "{name} {fields}");
        }
    }
}

#[test]
#[ignore = "needs the public files in the folder that GRIDWAY_SHARED names"]
fn public_editor_files_ask_for_a_choice_or_say_why_they_are_no_map() {
    let mut pending = vec![folder()];
    while let Some(path) = pending.pop() {
        let name = path.to_string_lossy().into_owned();
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if !name.ends_with("LICENSE") && !name.ends_with(".md") {
            let expected = if name.ends_with(".tsx") || name.ends_with("tileset.json") {
                "give the map that uses it"
            } else if name.contains("hexagonal") {
                "the map is \"hexagonal\""
            } else if name.contains("cross_format") {
                "has no layers"
            } else {
                "layers (`layers`):"
            };
            let message = load(&path, "").unwrap_err().to_string();
            assert!(
                message.contains(expected) && !message.contains("not read"),
                "{name}: {message}"
            );
        }
    }
}
