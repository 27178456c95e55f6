//! A pixel for each cell: dark and opaque is a wall.

use std::array::from_fn;
use std::io::Cursor;

use gridway::Grid;
use png::{ColorType, Decoder, DecodingError, Info, InterlaceInfo, Transformations};

use crate::{Error, Result};

/// Deflate spends at least two bits on each run, and a run is at most 258 bytes.
const MOST_INFLATION: u64 = 1032;

pub fn read(bytes: &[u8]) -> Result<Grid> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let (width, height) = header.size();
    let size = Grid::check_size(width, height)?;
    if (size / 8) as u64 * header.bits_per_pixel() as u64 > bytes.len() as u64 * MOST_INFLATION {
        return Err(Error::new(format!(
            "the PNG is cut off: it is too short for {width}x{height}"
        )));
    }
    // A pixel that fits in a byte is quicker to look up as it is.
    if header.bits_per_pixel() > 8 {
        decoder.set_transformations(Transformations::normalize_to_color8());
    }
    let mut cells = vec![0; size];
    let mut reader = decoder.read_info().map_err(damaged)?;
    if reader.info().frame_control.is_some_and(|f| (f.width, f.height) != (width, height)) {
        return Err(Error::new("the PNG is damaged: its first frame is not the image's size"));
    }
    if reader.info().color_type == ColorType::Indexed && reader.info().palette.is_none() {
        return Err(Error::new("the PNG is damaged: its palette is missing"));
    }
    let (pixels, stride) =
        (Pixels::new(reader.info(), reader.output_color_type().0), width as usize);
    let (mut y, mut pass) = (0, Vec::new());
    while let Some(row) = reader.next_interlaced_row().map_err(damaged)? {
        if let InterlaceInfo::Adam7(place) = row.interlace() {
            pass.resize(pixels.count(row.data()), 0);
            pixels.classify(row.data(), &mut pass);
            png::expand_interlaced_row(&mut cells, stride, &pass, place, 8);
        } else {
            pixels.classify(row.data(), &mut cells[y * stride..][..stride]);
            y += 1;
        }
    }
    reader.finish().map_err(damaged)?;
    Ok(Grid::from_bytes(width, height, cells)?)
}

/// How a row's bytes become terrain.
enum Pixels {
    /// This many pixels to a byte, and their terrain for each value of the byte.
    Packed(usize, Box<[[u8; 8]; 256]>),
    /// A byte for each channel.
    Wide(ColorType),
}

impl Pixels {
    fn new(info: &Info, output: ColorType) -> Self {
        let bits = info.bits_per_pixel();
        if bits > 8 {
            return Self::Wide(output);
        }
        let (most, clear) = ((1 << bits) - 1, info.trns.as_deref().unwrap_or_default());
        let terrain = |sample: usize| match (info.color_type, &info.palette) {
            (ColorType::Indexed, Some(palette)) => {
                let [r, g, b] = palette.as_chunks().0.get(sample).copied().unwrap_or_default();
                is_open([r, g, b, clear.get(sample).copied().unwrap_or(255)])
            }
            _ => 2 * sample > most || clear.last() == Some(&(sample as u8)),
        };
        let cells = |byte: usize| {
            from_fn(|n| u8::from(terrain((byte << (n * bits % 8) >> (8 - bits)) & most)))
        };
        Self::Packed(8 / bits, Box::new(from_fn(cells)))
    }

    /// The pixels in a row, with any that only pad its last byte.
    fn count(&self, row: &[u8]) -> usize {
        match self {
            Self::Packed(each, _) => row.len() * each,
            Self::Wide(colour) => row.len() / colour.samples(),
        }
    }

    fn classify(&self, row: &[u8], cells: &mut [u8]) {
        match self {
            Self::Packed(1, table) => unpack::<1>(row, cells, table),
            Self::Packed(2, table) => unpack::<2>(row, cells, table),
            Self::Packed(4, table) => unpack::<4>(row, cells, table),
            Self::Packed(_, table) => unpack::<8>(row, cells, table),
            Self::Wide(ColorType::GrayscaleAlpha) => widen(row, cells, |[v, a]| [v, v, v, a]),
            Self::Wide(ColorType::Rgb) => widen(row, cells, |[r, g, b]| [r, g, b, 255]),
            Self::Wide(ColorType::Rgba) => widen(row, cells, |rgba| rgba),
            Self::Wide(_) => widen(row, cells, |[v]| [v, v, v, 255]),
        }
    }
}

fn unpack<const N: usize>(row: &[u8], cells: &mut [u8], table: &[[u8; 8]; 256]) {
    let (whole, rest) = cells.as_chunks_mut::<N>();
    if let Some(&last) = row.get(whole.len()) {
        rest.copy_from_slice(&table[usize::from(last)][..rest.len()]);
    }
    for (cells, &byte) in whole.iter_mut().zip(row) {
        cells.copy_from_slice(&table[usize::from(byte)][..N]);
    }
}

fn widen<const N: usize>(row: &[u8], cells: &mut [u8], rgba: impl Fn([u8; N]) -> [u8; 4]) {
    for (cell, &pixel) in cells.iter_mut().zip(row.as_chunks().0) {
        *cell = is_open(rgba(pixel)).into();
    }
}

/// Whether a pixel is light or clear. Luma is that of Rec. 601, in 256ths.
#[inline]
fn is_open(rgba: [u8; 4]) -> bool {
    let [r, g, b, alpha] = rgba.map(u16::from);
    (77 * r + 150 * g + 29 * b >= 128 * 256) | (alpha < 128)
}

fn damaged(cause: DecodingError) -> Error {
    Error::new(match cause {
        // Nothing else can go wrong in reading from memory.
        DecodingError::IoError(_) => "the PNG is cut off".into(),
        cause => format!("the PNG is damaged: {cause}"),
    })
}
