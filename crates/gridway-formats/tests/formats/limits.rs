//! Small files that ask for much: each is read, or refused by its limit, in a moment.

use gridway_formats::{MapFile, ReadOptions, Result, check_start, read};

use crate::loading::{assert_refused, drawn, load, load_with};
use crate::tiled::map;
use crate::writers::{ldtk_level, tmj, tmx};

const LAYER: &str = r#""layers":["Walls"]"#;
const ONE: &str = r#""walls":["1"]"#;

/// Checks that the file for `most` is read, and that the one for one more is refused.
#[track_caller]
fn assert_limit(most: usize, words: &str, load: impl Fn(usize) -> Result<MapFile>) {
    load(most).unwrap();
    assert_refused(load(most + 1), words);
}

fn with_walls(side: u32, objects: &str, rest: &str) -> String {
    let content = format!(r#"<objectgroup name="Walls">{objects}</objectgroup>{rest}"#);
    map(&format!(r#"width="{side}" height="{side}""#), &content)
}

#[test]
fn a_huge_header_on_a_tiny_file_takes_little_memory() {
    let mut png = Vec::new();
    let mut writer = png::Encoder::new(&mut png, 16_384, 16_384).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0x78, 1]).unwrap();
    drop(writer);
    for (file, options, cause) in [
        (png, "", "cut off"),
        ("type octile\nheight 16384\nwidth 16384\nmap\n".into(), "", "ends after 0"),
        (tmx(16_384, 16_384, &[1; 20_000], ("base64", "zlib")).into(), LAYER, "only 20000 of"),
        (tmj(16_384, 16_384, &[1], ("csv", "")).into(), LAYER, "only 1 of"),
        (ldtk_level("Cave", 16_384, 16_384, &[1]).into(), LAYER, "fewer values"),
    ] {
        let used = allocation_counter::measure(|| assert_refused(load(&file, options), cause));
        assert!(used.bytes_max < 1 << 20, "{cause}: {used:?}");
    }
}

#[test]
fn a_row_that_is_too_wide_is_refused_from_the_start_of_its_file() {
    // A table may have margins.
    for (cell, gap, most) in
        [(".", "", 16_384), ("0", "", 16_384), ("0", ",", 16_448), ("1", "\t", 16_448)]
    {
        let start = |cells| format!("Cave\n{}", vec![cell; cells].join(gap));
        check_start("map", start(most).as_bytes()).unwrap();
        let error = check_start("map", start(most + 1).as_bytes()).unwrap_err();
        assert_eq!(error.to_string(), "map:2: a map has at most 16384 rows of 16384 cells");
    }
}

#[test]
fn a_table_is_bounded_however_it_is_spelled() {
    assert_limit(16_384, "16385x1", |cells| load(vec!["\"0\""; cells].join(","), ONE));
    assert_limit(16_384, "1x16385", |rows| load(format!("[{}]", vec!["[0]"; rows].join(",")), ONE));
    let one_record = "0,".repeat(99) + "\"\n\",";
    assert_refused(load(one_record.repeat(200), ONE), "map:1: a map has at most 16384 rows");
    assert_refused(load(format!("[{}[0]]", "[0],".repeat(20_000)), ONE), "at most 16384 rows");
    assert_limit(65_000, "at most 65000 different values", |count| {
        let cell = |n: usize| if n < count { format!("{n}.5") } else { "0".into() };
        let row = |y: usize| (0..256).map(|x| cell(y * 256 + x)).collect::<Vec<_>>().join(",");
        load((0..256).map(row).collect::<Vec<_>>().join("\n"), ONE)
    });
    assert_limit(10_000, "over 10000 fields", |count| {
        let fields: String = (1..count).map(|n| format!(r#","{n}":[[0]]"#)).collect();
        load(format!(r#"{{"Walls":[[0]]{fields}}}"#), &format!("{LAYER},{ONE}"))
    });
}

#[test]
fn the_most_titles_change_nothing() {
    let titles: String = (0..64).map(|number| format!("Surveyed by team{number}\n")).collect();
    for (row, options) in [("0,1", ONE), ("0;1", ONE), ("0 1", ONE), ("01", ONE), (".#", "")] {
        let file = titles.clone() + &format!("{row}\n").repeat(100);
        assert_eq!(drawn(load(file, options)), [".#"; 100].join(" "), "{row}");
    }
}

#[test]
fn layers_tilesets_and_elements_are_counted() {
    let file = |rest: String| load(with_walls(1, "", &rest), LAYER);
    assert_limit(10_000, "at most 10000 layers", |count| file("<group/>".repeat(count - 1)));
    assert_limit(10_000, "at most 10000 tilesets", |count| file("<tileset/>".repeat(count)));
    let arrays = format!(r#"{{"layers":[{}[]]}}"#, "[],".repeat(1 << 22));
    assert_refused(load(arrays, LAYER), "at most 4194304 elements");
}

#[test]
fn a_name_that_is_copied_into_others_is_bounded() {
    let long = |length: usize| "é".repeat(length - 2);
    assert_limit(255, "over 255 characters", |length| {
        let group = format!(r#"<group name="{}"><objectgroup name="a"/></group>"#, long(length));
        load(with_walls(1, "", &group), LAYER)
    });
    assert_limit(255, "over 255 characters", |length| {
        let member = r#"<properties><property name="a" value="1"/></properties>"#;
        let class = format!(r#"<property name="{}">{member}</property>"#, long(length));
        load(
            with_walls(1, &format!("<object><properties>{class}</properties></object>"), ""),
            LAYER,
        )
    });
    assert_limit(255, "over 255 characters", |length| {
        let tileset =
            format!(r#"{{"tiles":[{{"id":0,"properties":{{"{}":{{"a":1}}}}}}]}}"#, long(length));
        let map = with_walls(1, r#"<object gid="1"/>"#, r#"<tileset firstgid="1" source="a"/>"#);
        load_with(map, LAYER, &[("a", &tileset)])
    });
}

#[test]
fn objects_may_cover_a_map_only_so_many_times() {
    let cover = r#"<object width="32768" height="32768"/>"#;
    load(with_walls(2048, &cover.repeat(4), ""), LAYER).unwrap();
    assert_refused(load(with_walls(2048, &cover.repeat(257), ""), LAYER), "256 times over");
}

#[test]
fn a_file_is_read_once_whether_or_not_it_is_sound() {
    let (mut options, mut reads) = (ReadOptions::default(), 0);
    options.properties.push("solid".into());
    let map = with_walls(1, &r#"<object template="a"/>"#.repeat(9), "");
    let file = read("map", map.as_bytes(), &options, |_| {
        reads += 1;
        Ok(b"<template".into())
    });
    assert_refused(file, "its template \"a\"");
    assert_eq!(reads, 1);
}

#[test]
fn an_empty_tileset_is_called_empty() {
    let map = with_walls(1, "", r#"<tileset firstgid="1" source="a.tsx"/>"#);
    for text in ["", "\u{feff}\r\n"] {
        let file = load_with(&map, r#""properties":["solid"]"#, &[("a.tsx", text)]);
        assert_refused(file, "its tileset \"a.tsx\" is empty");
    }
}

#[test]
fn a_template_gives_its_properties_to_each_object() {
    let template = r#"{"object":{"width":16,"height":16,"properties":{"solid":true}}}"#;
    let map = with_walls(2, r#"<object template="a"/><object template="a" x="16" y="16"/>"#, "");
    assert_eq!(drawn(load_with(&map, r#""properties":["solid"]"#, &[("a", template)])), "#. .#");
    assert_refused(load_with(&map, "", &[("a", template)]), "true or false, on 1 template");
}
