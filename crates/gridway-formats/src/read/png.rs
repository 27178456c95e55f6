//! A pixel for each cell: dark and opaque is a wall.

use std::io::Cursor;

use gridway::Grid;
use png::{ColorType, Decoder, DecodingError, InterlaceInfo, Transformations};

use crate::{Error, Result};

pub fn read(bytes: &[u8]) -> Result<Grid> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder.set_transformations(Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    // Zeroed memory costs nothing until a row is written, so a file that is cut off stays cheap.
    let mut cells = vec![0; Grid::check_size(width, height)?];
    let mut reader = decoder.read_info().map_err(damaged)?;
    if reader.info().frame_control.is_some_and(|f| (f.width, f.height) != (width, height)) {
        return Err(Error::new("the PNG is damaged: its first frame is not the image's size"));
    }
    let (colour, stride) = (reader.output_color_type().0, width as usize);
    let (mut y, mut pass) = (0, Vec::new());
    while let Some(row) = reader.next_interlaced_row().map_err(damaged)? {
        if let InterlaceInfo::Adam7(place) = row.interlace() {
            pass.resize(row.data().len() / colour.samples(), 0);
            classify(colour, row.data(), &mut pass);
            png::expand_interlaced_row(&mut cells, stride, &pass, place, 8);
        } else {
            classify(colour, row.data(), &mut cells[y * stride..][..stride]);
            y += 1;
        }
    }
    reader.finish().map_err(damaged)?;
    Ok(Grid::from_bytes(width, height, cells)?)
}

/// Writes terrain 1 for each pixel that is light or clear, and 0 for the others.
fn classify(colour: ColorType, pixels: &[u8], cells: &mut [u8]) {
    fn each<const N: usize>(pixels: &[u8], cells: &mut [u8], is_open: impl Fn([u8; N]) -> bool) {
        for (cell, &pixel) in cells.iter_mut().zip(pixels.as_chunks().0) {
            *cell = is_open(pixel).into();
        }
    }
    // Luma as in Rec. 601, in 256ths.
    let light = |r, g, b| 77 * u16::from(r) + 150 * u16::from(g) + 29 * u16::from(b) >= 128 * 256;
    match colour {
        ColorType::Grayscale => each(pixels, cells, |[grey]| grey >= 128),
        ColorType::GrayscaleAlpha => each(pixels, cells, |[grey, a]| (grey >= 128) | (a < 128)),
        ColorType::Rgb => each(pixels, cells, |[r, g, b]| light(r, g, b)),
        ColorType::Rgba => each(pixels, cells, |[r, g, b, a]| light(r, g, b) | (a < 128)),
        ColorType::Indexed => unreachable!("the decoder expands palettes"),
    }
}

fn damaged(cause: DecodingError) -> Error {
    Error::new(match cause {
        // Nothing else can go wrong in reading from memory.
        DecodingError::IoError(_) => "the PNG is cut off".into(),
        cause => format!("the PNG is damaged: {cause}"),
    })
}
