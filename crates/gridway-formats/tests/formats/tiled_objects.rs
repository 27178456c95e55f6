use gridway::{Grid, Random, Terrain};

use crate::loading::{assert_refused, drawn, load, load_with};
use crate::tiled::map;

const LAYER: &str = r#""layers":["Walls"]"#;

fn objects(side: u32, attributes: &str, content: &str) -> String {
    let layer = format!(r#"<objectgroup name="Walls">{content}</objectgroup>"#);
    let tileset = r#"<tileset firstgid="1" source="a.tsx"/><tileset firstgid="9" source="b.tsx"/>"#;
    map(&format!(r#"width="{side}" height="{side}" {attributes}"#), &format!("{tileset}{layer}"))
}

const FILES: [(&str, &str); 4] = [
    ("a.tsx", r#"<tileset tilewidth="16" tileheight="32"/>"#),
    (
        "b.tsx",
        r#"<tileset tilewidth="16" tileheight="16" objectalignment="topleft">
        <tile id="1"><properties><property name="solid" value="true"/></properties></tile></tileset>"#,
    ),
    ("t/box.tj", r#"{"type":"template", "object":{"width":32, "height":16}}"#),
    (
        "t/crate.tx",
        r#"<template><tileset firstgid="1" source="../b.tsx"/><object gid="2"/></template>"#,
    ),
];

fn walls(content: &str, options: &str) -> String {
    let files = [&FILES[..], &[("t/../b.tsx", FILES[1].1)]].concat();
    drawn(load_with(objects(3, "", content), options, &files))
}

#[test]
fn a_shape_blocks_every_cell_that_it_overlaps() {
    for (object, expected) in [
        (r#"x="16" width="32" height="16">"#, ".## ... ..."),
        (r#"x="15.9999" width="16.0003" height="16">"#, ".#. ... ..."),
        (r#"x="17" y="-99" width="2" height="999">"#, ".#. .#. .#."),
        (r#"x="16" width="48" height="16" rotation="90">"#, "#.. #.. #.."),
        (r#"x="8" y="8" width="16" height="16">"#, "##. ##. ..."),
        (r#"x="14" y="14" width="20" height="20"><ellipse/>"#, ".#. ### .#."),
        (r#"y="14" width="48" height="20"><capsule/>"#, "### ### ###"),
        (r#"><polygon points="0,0 48,48 0,48"/>"#, "#.. ##. ###"),
        (r#"><polygon points="0,0 16,0 16,32 32,32 32,0 48,0 48,48 0,48"/>"#, "#.# #.# ###"),
        (r#"x="8" y="8"><polyline points="0,0 32,0 32,32"/>"#, "### ..# ..#"),
        (r#"y="16"><polyline points="0,0 32,0"/>"#, "... ##. ..."),
        (r#"x="8" y="8"><point/>"#, "... ... ..."),
        (r#"width="48" height="48"><text>note</text>"#, "... ... ..."),
        (r#"gid="1" x="16" y="48">"#, "... .#. .#."),
        (r#"gid="2147483657" x="16" y="16" width="32" height="16">"#, "... .## ..."),
        (r#"template="t/box.tj" y="16">"#, "... ##. ..."),
        (r#"template="t/box.tj" height="32">"#, "##. ##. ..."),
        (r#"template="t/crate.tx" x="32">"#, "..# ... ..."),
    ] {
        assert_eq!(walls(&format!("<object {object}</object>"), LAYER), expected, "{object}");
    }
    assert_refused(
        load(objects(3, "", r#"<object template="x.tx"/>"#), LAYER),
        "template \"x.tx\"",
    );
}

#[test]
fn an_object_has_its_own_properties_or_else_those_of_its_tile() {
    let solid =
        |value| format!(r#"<properties><property name="solid" value="{value}"/></properties>"#);
    let (yes, no) = (solid(true), solid(false));
    let content = format!(
        r#"<object gid="10"/><object gid="10" x="16">{no}</object><object gid="9" x="32"/>
        <object template="t/crate.tx" y="16"/><object y="32" width="48" height="9">{yes}</object>"#
    );
    assert_eq!(walls(&content, r#""properties":["solid"]"#), "#.. #.. ###");
}

#[test]
fn offsets_and_the_isometric_view_move_objects_as_the_editor_shows() {
    let square = objects(3, "", r#"<object width="16" height="16"/>"#);
    let nested = square
        .replace("<objectgroup", r#"<group offsetx="16"><objectgroup offsetx="16" offsety="16""#)
        .replace("</objectgroup>", "</objectgroup></group>");
    assert_eq!(drawn(load(nested, LAYER)), "... ..# ...");

    let content = r#"<object x="16" width="32" height="16"/><object gid="1" x="16" y="32"/>"#;
    let isometric = objects(3, r#"orientation="isometric""#, content);
    let isometric = isometric.replace(r#"tilewidth="16""#, r#"tilewidth="32""#);
    assert_eq!(drawn(load_with(&isometric, LAYER, &FILES)), ".## #.. ...");
    // Half a tile left and half a tile down on the screen is one row down.
    let shifted = isometric.replace("<objectgroup", r#"<objectgroup offsetx="-16" offsety="8""#);
    assert_eq!(drawn(load_with(shifted, LAYER, &FILES)), "... .## #..");
}

#[test]
fn triangles_block_the_cells_that_no_line_separates_from_them() {
    let mut random = Random::new(6);
    for _ in 0..400 {
        let corners = [(); 3].map(|()| [(); 2].map(|()| random.below(40) as i32 * 4 - 16));
        let [[ax, ay], [bx, by], [cx, cy]] = corners;
        if (bx - ax) * (cy - ay) == (by - ay) * (cx - ax) {
            continue;
        }
        let axes = [[1, 0], [0, 1], [ay - by, bx - ax], [by - cy, cx - bx], [cy - ay, ax - cx]];
        let expected = Grid::from_fn(8, 8, |at| {
            let cell =
                [[0, 0], [0, 1], [1, 0], [1, 1]].map(|[x, y]| [at.x + x, at.y + y].map(|n| n * 16));
            let apart = axes.iter().any(|[u, v]| {
                let (a, b) =
                    (cell.map(|[x, y]| x * u + y * v), corners.map(|[x, y]| x * u + y * v));
                a.iter().max() <= b.iter().min() || b.iter().max() <= a.iter().min()
            });
            Terrain(apart.into())
        });
        let object =
            format!(r#"<object><polygon points="{ax},{ay} {bx},{by} {cx},{cy}"/></object>"#);
        assert_eq!(
            load(objects(8, "", &object), LAYER).unwrap().grid,
            expected.unwrap(),
            "{object}"
        );
    }
}
