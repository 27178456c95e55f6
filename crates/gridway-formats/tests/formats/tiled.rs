use gridway::Point;

use crate::loading::{assert_refused, drawn, grids, load, load_with};
use crate::saved;
use crate::writers::{self, ENCODINGS, tmj, tmj_data, tmx, tmx_data};

const LAYER: &str = r#""layers":["Walls"]"#;
const SOLID: &str = r#""properties":["solid"]"#;

const TSX: &str = r#"<tileset tilewidth="16" tileheight="16">
 <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1"><properties>
  <property name="solid" type="bool" value="false"/><property name="cost" type="int" value="5"/>
  <property name="body" type="class"><properties><property name="deep" value="true"/></properties></property>
 </properties></tile>
 <tile id="2"><properties><property name="cost" type="float" value="2.0"/></properties></tile>
</tileset>"#;

const TSJ: &str = r#"{"tilewidth":16, "tileheight":16, "tiles":[
 {"id":0, "properties":[{"name":"solid", "type":"bool", "value":true}]},
 {"id":1, "properties":[{"name":"solid", "value":false}, {"name":"cost", "value":5},
   {"name":"body", "type":"class", "value":{"deep":true}}]},
 {"id":2, "properties":[{"name":"cost", "type":"float", "value":2.0}]}]}"#;

/// As Tiled wrote it before version 1.2.
const OLD_JSON: &str = r#"{"tilewidth":16, "tiles":{"0":{"terrain":[0,0,0,0]}}, "tileproperties":
 {"0":{"solid":"true"}, "1":{"cost":"5", "body":{"deep":true}}, "2":{"cost":2}}}"#;

/// A map of 16-pixel tiles, with more attributes and this content.
pub fn map(attributes: &str, content: &str) -> String {
    format!(r#"<map tilewidth="16" tileheight="16" {attributes}>{content}</map>"#)
}

fn row(content: &str) -> String {
    map(r#"width="4" height="1""#, content)
}

fn layer(name: &str, csv: &str) -> String {
    format!(r#"<layer name="{name}"><data encoding="csv">{csv}</data></layer>"#)
}

#[test]
fn every_encoding_gives_the_same_grid_whatever_the_flips() {
    for (grid, format) in grids().flat_map(|grid| ENCODINGS.map(|format| (grid.clone(), format))) {
        let flags = writers::wall_flags(&grid);
        let gids: Vec<u32> = flags.iter().zip(0..).map(|(gid, n)| gid | (n % 16) << 28).collect();
        for file in [tmx, tmj].map(|write| write(grid.width(), grid.height(), &gids, format)) {
            for (way, bytes) in saved::ways(&file).into_iter().filter(|way| !way.0.contains("case"))
            {
                for options in [LAYER, SOLID] {
                    assert_eq!(
                        load(&bytes, options).map(|file| file.grid),
                        Ok(grid.clone()),
                        "{way}"
                    );
                }
            }
        }
    }
}

#[test]
fn layers_are_found_in_groups_and_when_hidden() {
    let (a, b, c) = (layer("a", "1,0,0,0"), layer("b &amp; c", "0,1,0,0"), layer("A", "0,0,1,0"));
    let file =
        row(&format!(r#"{a}<group name="g" visible="0">{b}<group name="h">{c}</group></group>"#));
    for (names, expected) in [
        (r#""a""#, "#..."),
        (r#""A""#, "..#."),
        (r#""B & C""#, ".#.."),
        (r#""g""#, ".##."),
        (r#""g/h/A", "a""#, "#.#."),
    ] {
        assert_eq!(drawn(load(&file, &format!(r#""layers":[{names}]"#))), expected);
    }
    assert_refused(load(&file, LAYER), r#"no layer "Walls"; the file has "a", "g/b & c", "g/h/A""#);
    assert_refused(load(&file, ""), r#""g/h/A"    tiles, hidden"#);
}

#[test]
fn properties_come_from_tilesets_in_either_format() {
    let tilesets =
        r#"<tileset firstgid="1" tilewidth="16"/><tileset firstgid="11" source="sets\a"/>"#;
    let hidden = layer("top", "0,0,13,13").replace("name=", r#"visible="0" name="#);
    let file = row(&format!("{tilesets}{}{hidden}", layer("ground", "1,12,12,11")));
    for tileset in [TSX, TSJ, OLD_JSON] {
        let load = |options| load_with(&file, options, &[("sets/a", tileset)]);
        assert_eq!(drawn(load(SOLID)), "...#");
        assert_eq!(drawn(load(r#""properties":["Solid","body.deep"]"#)), ".###");
        assert_eq!(drawn(load(r#""cost_property":"cost""#)), ".522");
        assert_eq!(drawn(load(r#""cost_property":"cost","properties":["solid"]"#)), ".52#");
        assert_refused(load(r#""properties":["x"]"#), r#"has "body.deep", "cost", "solid""#);
        assert_refused(
            load(r#""properties":["cost"]"#),
            r#"tile 1 of "sets\\a": the property "cost" is "5""#,
        );
        assert_refused(load(r#""cost_property":"solid""#), "not a whole number from 0 to 255");
    }
    assert_eq!(drawn(load(&file, r#""layers":["top"]"#)), "..##");
    assert_refused(load(&file, SOLID), r#"cannot read its tileset "sets\\a""#);
    assert_refused(load(&file, ""), r#"not read: cannot read its tileset "sets\\a""#);
    assert_refused(
        load_with(&file, SOLID, &[("sets/a", &TSX[..99])]),
        r#"its tileset "sets\\a": line 2"#,
    );
    assert_refused(load_with(&file, SOLID, &[("sets/a", "{}")]), "not a Tiled tileset");
    for tileset in [TSX, TSJ] {
        assert_refused(load(tileset, LAYER), "give the map that uses it");
    }
}

#[test]
fn an_infinite_map_is_the_rectangle_around_its_chunks() {
    for format @ (encoding, compression) in ENCODINGS {
        let chunks = [(-2, -3, [1, 0, 0, 1]), (2, -1, [0, 1, 1, 1])];
        let xml = chunks.map(|(x, y, gids)| {
            format!(
                r#"<chunk x="{x}" y="{y}" width="2" height="2">{}</chunk>"#,
                tmx_data(&gids, format)
            )
        });
        let xml = map(
            r#"width="99" height="99" infinite="1""#,
            &format!(
                r#"<layer name="Walls"><data encoding="{encoding}" compression="{compression}">
                {}</data></layer><layer name="empty"><data encoding="csv"/></layer>
                <objectgroup name="Walls"><object x="-32" width="16" height="16"/></objectgroup>"#,
                xml.concat()
            ),
        );
        let json = chunks.map(|(x, y, gids)| {
            format!(
                r#"{{"x":{x},"y":{y},"width":2,"height":2,"data":{}}}"#,
                tmj_data(&gids, format)
            )
        });
        let json = format!(
            r#"{{"width":99,"height":99,"infinite":true,"tilewidth":16,"tileheight":16,"layers":[
            {{"name":"Walls","type":"tilelayer","compression":"{compression}","chunks":[{}]}},
            {{"name":"Walls","type":"objectgroup","objects":[{{"x":-32,"width":16,"height":16}}]}}]}}"#,
            json.join(",")
        );
        for file in [xml, json] {
            assert_eq!(load(&file, LAYER).unwrap().origin, Point::new(-2, -3));
            assert_eq!(drawn(load(&file, LAYER)), "#..... .#.... .....# #...##");
            assert_refused(load(file.replace("-3", "-2000000000"), LAYER), "around its chunks");
        }
    }
}

#[test]
fn xml_may_come_from_another_writer() {
    for data in [
        r#"encoding="csv">1,0,&#13;
<!-- half -->0,<![CDATA[1]]>"#,
        "encoding='base64'>AQAAAAAAAAAA\r\n  AAAAAQAAAA",
        r#"><tile gid="1"></tile><tile/><tile gid="0"/><tile gid="1"/>"#,
    ] {
        let file = row(&format!("<layer name='Walls'><data {data}</data></layer>"));
        assert_eq!(drawn(load(format!("<!DOCTYPE map SYSTEM 'map.dtd'>{file}"), LAYER)), "#..#");
    }
}

#[test]
fn a_cut_off_file_is_always_refused() {
    for file in ENCODINGS.into_iter().flat_map(|f| [tmx, tmj].map(|write| write(2, 1, &[0, 1], f)))
    {
        for length in 0..file.trim_end().len() {
            assert_refused(load(&file[..length], LAYER), "");
        }
        assert_refused(load(&file[..file.len() - 5], LAYER), "cut");
    }
}

#[test]
fn data_that_does_not_fit_its_layer_is_refused() {
    for (format, write) in ENCODINGS
        .into_iter()
        .flat_map(|format| [(format, tmx as fn(_, _, &_, _) -> _), (format, tmj)])
    {
        let file = |side, count| write(side, side, &vec![1; count][..], format);
        assert_refused(load(file(2, 3), LAYER), r#"layer "Walls": it has only 3 of 2x2 tiles"#);
        assert_refused(load(file(2, 9999), LAYER), "its data goes on past its 2x2 tiles");
        assert_refused(load(file(16_384, 1), LAYER), "it has only 1 of 16384x16384 tiles");
        assert_refused(load(file(16_385, 1), LAYER), "cannot be 16385x16385");
    }
    // A Zstandard frame whose window is 128 MiB, and a block of 128 KiB of zeros.
    let wide = tmx(1, 1, &[], ("base64", ""))
        .replace("compression=\"\">", "compression=\"zstd\">KLUv/QCIAwAQAA==");
    assert_refused(load(wide, LAYER), "packed for far more tiles");
    for compression in ["gzip", "zlib", "zstd"] {
        let data = writers::base64(&[1, 2, 3, 4], compression);
        let file = tmx(2, 2, &[1, 2, 3, 4], ("base64", compression));
        assert_refused(load(file.replace(&data, &data[..16]), LAYER), "damaged or cut off");
    }
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    let good = tmx(2, 1, &[0, 1], ("csv", ""));
    for (old, new, message) in [
        ("orthogonal", "hexagonal", "the map is \"hexagonal\""),
        ("orthogonal", "staggered", "the map is \"staggered\""),
        ("0,1", "0,-1", "\"-1\" is not a whole number"),
        ("0,1", "0,4294967296", "\"4294967296\" is not a whole number"),
        ("\"csv\"", "\"hex\"", "map:7: the encoding \"hex\""),
        (" width=\"2\"", " width=\"two\"", "map:2: \"two\" is not valid as the width of <map>"),
        ("tilewidth=\"16\"", "tilewidth=\"0\"", "must be above 0"),
        ("</layer>", "</group>", "map:10: damaged"),
        ("<layer", &"<group>".repeat(100_000), "nest more than 128 deep"),
        ("\"Walls\" width=\"2\"", "\"Walls\" width=\"3\"", "larger than the map"),
        ("Walls", "&#27;[2J", "the file has \"\\u{1b}[2J\""),
        ("map", "svg", "not a Tiled map"),
    ] {
        assert_refused(load(good.replace(old, new), LAYER), message);
    }
    assert_refused(load(tmx(1, 1, &[1], ("base64", "lzma")), LAYER), "the compression \"lzma\"");
    assert_refused(load(row(""), ""), "no layers");
    assert_refused(load(&good, r#""walls":["1"]"#), "`walls` does not apply to a Tiled map");
}

#[test]
fn a_class_that_may_make_walls_by_default_is_refused() {
    let says =
        |value| format!(r#"<properties><property name="solid" value="{value}"/></properties>"#);
    let tiles = |first: &str, second: &str| {
        let set = format!(
            r#"<tileset firstgid="1"><tile id="0" type="Wall">{first}</tile>
               <tile id="1" class="Wall">{second}</tile></tileset>"#
        );
        load(row(&(set + &layer("Ground", "1,2,0,0"))), SOLID)
    };
    let doubt = r#"false on some of the class "Wall" and unset on others"#;
    assert_refused(tiles("", &says(false)), doubt);
    assert_eq!(drawn(tiles(&says(true), &says(false))), "#...");
    assert_eq!(drawn(tiles("", &says(true))), ".#..");

    let objects = r#"{"width":1, "height":1, "tilewidth":16, "tileheight":16, "layers":[
     {"type":"objectgroup", "objects":[{"type":"Wall"},
      {"class":"Wall", "properties":[{"name":"solid", "value":false}]}]}]}"#;
    assert_refused(load(objects, SOLID), doubt);
}
