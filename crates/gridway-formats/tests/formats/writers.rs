//! One grid, saved in every format. The tests and the benchmarks both read these.

use std::io::Write;

use base64::Engine;
use flate2::write::{GzEncoder, ZlibEncoder};
use gridway::Grid;

/// Tiled's layer formats: an encoding and a compression.
pub const ENCODINGS: [(&str, &str); 6] = [
    ("csv", ""),
    ("base64", ""),
    ("base64", "gzip"),
    ("base64", "zlib"),
    ("base64", "zstd"),
    ("", ""),
];

/// 1 for each wall and 0 for each other cell.
pub fn wall_flags(grid: &Grid) -> Vec<u32> {
    grid.as_bytes().iter().map(|&terrain| u32::from(terrain == 0)).collect()
}

/// Lines of `cells`, which are the spellings for an open cell and for a wall.
pub fn table(grid: &Grid, cells: [&str; 2], separator: &str) -> String {
    let spell = |&terrain: &u8| cells[usize::from(terrain == 0)];
    let line = |row: &[u8]| row.iter().map(spell).collect::<Vec<_>>().join(separator) + "\n";
    grid.as_bytes().chunks(grid.width() as usize).map(line).collect()
}

pub fn json_rows(grid: &Grid) -> String {
    format!("[[{}]]", table(grid, ["0", "1"], ",").trim_end().replace('\n', "],\n ["))
}

pub fn commas(numbers: &[u32]) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

pub fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut stream = ZlibEncoder::new(Vec::new(), flate2::Compression::default());
    stream.write_all(bytes).and_then(|()| stream.finish()).unwrap()
}

pub fn base64(gids: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    base64::prelude::BASE64_STANDARD.encode(match compression {
        "zlib" => zlib(&bytes),
        "gzip" => {
            let mut stream = GzEncoder::new(Vec::new(), flate2::Compression::default());
            stream.write_all(&bytes).and_then(|()| stream.finish()).unwrap()
        }
        "zstd" => {
            ruzstd::encoding::compress_to_vec(&*bytes, ruzstd::encoding::CompressionLevel::Fastest)
        }
        _ => bytes,
    })
}

/// What goes inside a `<data>` or a `<chunk>`.
pub fn tmx_data(gids: &[u32], (encoding, compression): (&str, &str)) -> String {
    match encoding {
        "csv" => commas(gids),
        "base64" => base64(gids, compression),
        _ => gids.iter().map(|gid| format!("<tile gid=\"{gid}\"/>")).collect(),
    }
}

/// The value of a `"data"` field.
pub fn tmj_data(gids: &[u32], (encoding, compression): (&str, &str)) -> String {
    match encoding {
        "base64" => format!("\"{}\"", base64(gids, compression).replace('/', "\\/")),
        _ => format!("[{}]", commas(gids)),
    }
}

/// A map with the layer `Walls`, whose tile 1 has the property `solid`.
pub fn tmx(width: u32, height: u32, gids: &[u32], format: (&str, &str)) -> String {
    let (data, (encoding, compression)) = (tmx_data(gids, format), format);
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="16" tileheight="16">
 <tileset firstgid="1" tilewidth="16" tileheight="16">
  <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 </tileset>
 <layer name="Walls" width="{width}" height="{height}">
  <data encoding="{encoding}" compression="{compression}">
{data}
  </data>
 </layer>
</map>
"#
    )
}

/// The same map as [`tmx`], in JSON.
pub fn tmj(width: u32, height: u32, gids: &[u32], format: (&str, &str)) -> String {
    let (data, (encoding, compression)) = (tmj_data(gids, format), format);
    format!(
        r#"{{ "height":{height},
 "layers":[{{"compression":"{compression}", "data":{data}, "encoding":"{encoding}",
   "height":{height}, "name":"Walls", "type":"tilelayer", "width":{width}}}],
 "orientation":"orthogonal", "tileheight":16,
 "tilesets":[{{"firstgid":1, "tileheight":16, "tilewidth":16,
   "tiles":[{{"id":0, "properties":[{{"name":"solid", "type":"bool", "value":true}}]}}]}}],
 "tilewidth":16, "type":"map", "width":{width} }}
"#
    )
}

/// A level with the IntGrid layer `Walls`, as saved in a file of its own.
pub fn ldtk_level(name: &str, width: u32, height: u32, values: &[u32]) -> String {
    let (values, across, down) = (commas(values), width * 8, height * 8);
    format!(
        r#"{{ "identifier": "{name}", "pxWid": {across}, "pxHei": {down},
 "layerInstances": [{{ "__identifier": "Walls", "__type": "IntGrid", "__cWid": {width},
   "__cHei": {height}, "__gridSize": 8, "intGridCsv": [{values}], "gridTiles": [] }}] }}"#
    )
}

/// A project, given its `"levels"` or `"worlds"` field.
pub fn ldtk_project(levels: &str) -> String {
    format!(
        r#"{{ "jsonVersion": "1.5.3",
 "defs": {{ "layers": [{{ "identifier": "Walls", "__type": "IntGrid", "intGridValues": [
   {{ "value": 1, "identifier": "stone" }}, {{ "value": 2, "identifier": "water" }},
   {{ "value": 3, "identifier": null }}] }}] }},
 {levels} }}
"#
    )
}

/// A PNG's header, with the numbers that the standard gives them.
#[derive(Clone, Copy, Debug)]
pub struct PngKind {
    pub colour: u8,
    pub depth: u8,
    pub interlaced: bool,
}

/// A PNG written by the standard, with any `chunks` before its data. `samples` gives a pixel.
pub fn png<'a>(
    [width, height]: [u32; 2],
    kind: PngKind,
    chunks: &[(&[u8; 4], &[u8])],
    samples: impl Fn(u32, u32) -> &'a [u16],
) -> Vec<u8> {
    const ADAM7: [[u32; 4]; 7] = [
        [0, 0, 8, 8],
        [4, 0, 8, 8],
        [0, 4, 4, 8],
        [2, 0, 4, 4],
        [0, 2, 2, 4],
        [1, 0, 2, 2],
        [0, 1, 1, 2],
    ];
    let mut lines = Vec::new();
    let passes = if kind.interlaced { &ADAM7[..] } else { &[[0, 0, 1, 1]] };
    for &[left, top, across, down] in passes.iter().filter(|pass| pass[0] < width) {
        for y in (top..height).step_by(down as usize) {
            let xs = (left..width).step_by(across as usize);
            let row: Vec<u16> = xs.flat_map(|x| samples(x, y).iter().copied()).collect();
            lines.push(0);
            if kind.depth == 16 {
                lines.extend(row.iter().flat_map(|sample| sample.to_be_bytes()));
            } else {
                lines.extend(row.chunks(usize::from(8 / kind.depth)).map(|samples| {
                    let shifted = samples.iter().zip(1..).map(|(s, n)| s << (8 - n * kind.depth));
                    shifted.sum::<u16>() as u8
                }));
            }
        }
    }
    png_of_lines([width, height], kind, chunks, &lines)
}

/// A PNG whose unpacked data is `lines`, whether or not that suits its header.
pub fn png_of_lines(
    size: [u32; 2],
    kind: PngKind,
    chunks: &[(&[u8; 4], &[u8])],
    lines: &[u8],
) -> Vec<u8> {
    let rest = [kind.depth, kind.colour, 0, 0, kind.interlaced.into()];
    let (header, data) = ([size.map(u32::to_be_bytes).as_flattened(), &rest].concat(), zlib(lines));
    let all = [&[(b"IHDR", &*header)], chunks, &[(b"IDAT", &*data), (b"IEND", &[])]].concat();
    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    for (name, data) in all {
        let (mut crc, body) = (flate2::Crc::new(), [name, data].concat());
        crc.update(&body);
        file.extend(
            [&(data.len() as u32).to_be_bytes(), &*body, &crc.sum().to_be_bytes()].concat(),
        );
    }
    file
}
