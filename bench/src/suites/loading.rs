//! Reading a 2048×2048 map in each format, beside decoding the same file and doing nothing more.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../../crates/gridway-formats/tests/formats/writers.rs"]
mod writers;

use std::io::{Cursor, Read};

use base64::Engine;
use gridway::{Diagonals, Grid, Map, MapKind, generate};
use gridway_formats::{ReadOptions, no_files, read};
use quick_xml::events::Event;
use serde::Deserialize;

use self::writers::PngKind;
use crate::harness::{Options, Result, contender, race, ratio, row, table, time};

const SIDE: u32 = 2048;
const LAYER: &str = r#"{"layers":["Walls"]}"#;
const ONE: &str = r#"{"walls":["1"]}"#;

pub fn run(options: &Options) -> Result {
    let grid = generate(MapKind::Caves, SIDE, SIDE, 1)?.grid;
    let flags = writers::wall_flags(&grid);
    let columns = ["Format", "Decode", "Read", "Build", "Read / decode", "With the build in both"];
    table("Loading a 2048×2048 map", &columns);
    let case = |name: &str,
                fields,
                write: &dyn Fn() -> Vec<u8>,
                decode: &dyn Fn(&[u8]) -> usize| {
        if options.wants(name) { compare(name, &grid, &write(), fields, decode) } else { Ok(()) }
    };

    for format @ (encoding, compression) in writers::ENCODINGS {
        let name = [compression, encoding, "elements"].into_iter().find(|name| !name.is_empty());
        let name = name.unwrap_or_default();
        let tmx = || writers::tmx(SIDE, SIDE, &flags, format).into();
        case(&format!("Tiled XML, {name}"), LAYER, &tmx, &|file| decode_tmx(file, format))?;
        if compression == "zstd" {
            let solid = r#"{"properties":["solid"]}"#;
            case("Tiled XML, zstd, by property", solid, &tmx, &|file| decode_tmx(file, format))?;
        }
        if !encoding.is_empty() {
            let tmj = || writers::tmj(SIDE, SIDE, &flags, format).into();
            case(&format!("Tiled JSON, {name}"), LAYER, &tmj, &|file| decode_tmj(file, format))?;
        }
    }
    case("Tiled XML, infinite, zlib", LAYER, &|| infinite_tmx(&flags).into(), &decode_chunks)?;
    case("LDtk", ONE, &|| writers::ldtk_level("Cave", SIDE, SIDE, &flags).into(), &decode_ldtk)?;

    let kinds: [(_, _, _, [&[u16]; 2]); 5] = [
        ("PNG, 1-bit grey", 0, 1, [&[1], &[0]]),
        ("PNG, 8-bit grey", 0, 8, [&[255], &[0]]),
        ("PNG, palette", 3, 8, [&[0], &[1]]),
        ("PNG, RGB", 2, 8, [&[255; 3], &[0; 3]]),
        ("PNG, RGBA", 6, 8, [&[255; 4], &[0, 0, 0, 255]]),
    ];
    for (name, colour, depth, pixels) in kinds {
        let kind = PngKind { colour, depth, interlaced: false };
        let palette: &[_] =
            if colour == 3 { &[(b"PLTE", &[255, 255, 255, 0, 0, 0][..])] } else { &[] };
        let pixel = |x, y| pixels[flags[(y * SIDE + x) as usize] as usize];
        case(name, "{}", &|| writers::png([SIDE; 2], kind, palette, pixel), &decode_png)?;
    }

    let table = |cells, separator| Vec::from(writers::table(&grid, cells, separator));
    case("CSV", ONE, &|| table(["0", "1"], ","), &|file| decode_csv::<u8>(file, b','))?;
    case("CSV of 1.0", ONE, &|| table(["0.0", "1.0"], ","), &|file| decode_csv::<f32>(file, b','))?;
    case("Spaces", ONE, &|| table(["0", "1"], " "), &|file| decode_csv::<u8>(file, b' '))?;
    case("JSON rows", ONE, &|| writers::json_rows(&grid).into(), &|file| {
        kept(serde_json::from_slice::<Vec<Vec<u8>>>(file).unwrap()) * SIDE as usize
    })?;
    case("Digits", ONE, &|| table(["0", "1"], ""), &decode_characters)?;
    case("Text", "{}", &|| table([".", "#"], ""), &decode_characters)
}

fn compare(
    name: &str,
    grid: &Grid,
    file: &[u8],
    fields: &str,
    decode: &dyn Fn(&[u8]) -> usize,
) -> Result {
    let options: ReadOptions = serde_json::from_str(fields)?;
    let load = || read(name, file, &options, no_files).map(|file| file.grid);
    assert_eq!(&load()?, grid, "{name}");
    assert!(decode(file) >= grid.as_bytes().len() / 8, "{name}");
    let [decode, read, whole] = race([
        contender(1, || decode(file)),
        contender(1, load),
        contender(1, || load().map(|grid| Map::new(grid, Diagonals::Clear))),
    ]);
    let build = whole - read;
    row(
        name,
        &[time(decode), time(read), time(build), ratio(read, decode), ratio(whole, decode + build)],
    );
    Ok(())
}

/// In Tiled's usual chunks of 16×16.
fn infinite_tmx(flags: &[u32]) -> String {
    let corners = || (0..SIDE as usize).step_by(16);
    let chunk = |(x, y)| {
        let rows = flags.chunks(SIDE as usize).skip(y).take(16);
        let data = writers::base64(
            &rows.flat_map(|row| row[x..x + 16].to_vec()).collect::<Vec<_>>(),
            "zlib",
        );
        format!(r#"<chunk x="{x}" y="{y}" width="16" height="16">{data}</chunk>"#)
    };
    let chunks: String =
        corners().flat_map(|y| corners().map(move |x| (x, y))).map(chunk).collect();
    format!(
        r#"<map width="1" height="1" tilewidth="16" tileheight="16" infinite="1"><layer name="Walls">
        <data encoding="base64" compression="zlib">{chunks}</data></layer></map>"#
    )
}

/// The length of something decoded, which the optimiser must then really have made.
fn kept<T>(items: Vec<T>) -> usize {
    std::hint::black_box(items).len()
}

fn text(file: &[u8]) -> &str {
    std::str::from_utf8(file).unwrap()
}

fn decode_tmx(file: &[u8], (encoding, compression): (&str, &str)) -> usize {
    let (mut reader, mut gids) = (quick_xml::Reader::from_str(text(file)), Vec::<u32>::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Empty(tag) => {
                let gid = tag.try_get_attribute("gid").unwrap();
                gids.extend(gid.map(|gid| gid.value.parse::<u32>().unwrap()));
            }
            Event::Text(data) if data.len() > 1000 && encoding == "csv" => {
                gids.extend(data.split(',').map(|gid| gid.trim_ascii().parse::<u32>().unwrap()));
            }
            Event::Text(data) if data.len() > 1000 => {
                return unpack(data.trim(), compression, SIDE);
            }
            Event::Eof => return kept(gids),
            _ => {}
        }
    }
}

fn decode_chunks(file: &[u8]) -> usize {
    let (mut reader, mut total) = (quick_xml::Reader::from_str(text(file)), 0);
    loop {
        match reader.read_event().unwrap() {
            Event::Text(data) if !data.trim().is_empty() => total += unpack(&data, "zlib", 16),
            Event::Eof => return total,
            _ => {}
        }
    }
}

fn decode_tmj(file: &[u8], (encoding, compression): (&str, &str)) -> usize {
    #[derive(Deserialize)]
    struct Map<T> {
        layers: (Layer<T>,),
    }
    #[derive(Deserialize)]
    struct Layer<T> {
        data: T,
    }
    if encoding == "csv" {
        return kept(serde_json::from_slice::<Map<Vec<u32>>>(file).unwrap().layers.0.data);
    }
    unpack(&serde_json::from_slice::<Map<String>>(file).unwrap().layers.0.data, compression, SIDE)
}

fn unpack(data: &str, compression: &str, side: u32) -> usize {
    let (packed, mut bytes) = (base64::prelude::BASE64_STANDARD.decode(data).unwrap(), Vec::new());
    bytes.reserve_exact(4 * (side * side) as usize);
    match compression {
        "gzip" => flate2::bufread::GzDecoder::new(&*packed).read_to_end(&mut bytes),
        "zlib" => flate2::bufread::ZlibDecoder::new(&*packed).read_to_end(&mut bytes),
        "zstd" => {
            ruzstd::decoding::StreamingDecoder::new(&*packed).unwrap().read_to_end(&mut bytes)
        }
        _ => return kept(packed),
    }
    .unwrap();
    kept(bytes)
}

fn decode_ldtk(file: &[u8]) -> usize {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Level {
        layer_instances: (Layer,),
    }
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Layer {
        int_grid_csv: Vec<u32>,
    }
    kept(serde_json::from_slice::<Level>(file).unwrap().layer_instances.0.int_grid_csv)
}

/// To the file's own samples, with no palette looked up and no bits spread out.
fn decode_png(file: &[u8]) -> usize {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut samples).unwrap();
    kept(samples)
}

fn decode_csv<T: std::str::FromStr>(file: &[u8], separator: u8) -> usize {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).delimiter(separator).from_reader(file);
    let (mut record, mut values) = (csv::StringRecord::new(), Vec::<T>::new());
    while reader.read_record(&mut record).unwrap() {
        values.extend(record.iter().filter_map(|cell| cell.parse().ok()));
    }
    kept(values)
}

/// Checks the text, splits its lines, and looks each character up.
fn decode_characters(file: &[u8]) -> usize {
    let values: [u8; 256] = std::hint::black_box(std::array::from_fn(|byte| byte as u8 % 2));
    let mut cells = Vec::with_capacity(file.len());
    for line in text(file).lines() {
        cells.extend(line.bytes().map(|byte| values[usize::from(byte)]));
    }
    kept(cells)
}
