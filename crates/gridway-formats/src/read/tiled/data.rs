//! Tile ids out of every encoding, a row at a time, so that no more is unpacked than a layer holds.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT as BASE64;
use ruzstd::decoding::StreamingDecoder;
use ruzstd::decoding::errors::FrameDecoderError;

use super::model::Data;
use crate::lines::quote;
use crate::read::editor::Numbers;
use crate::{Error, Result};

/// The bits of a global tile id that are left once those for flips and turns are cleared.
pub const ID: u32 = 0x0fff_ffff;

/// Calls `visit` with the number and the ids, still with their flags, of each row.
pub fn each_row(
    data: &Data,
    compression: &str,
    [width, height]: [u32; 2],
    mut visit: impl FnMut(u32, &[u32]) -> Result<()>,
) -> Result<()> {
    // `fill` fills a row, or as much of it as there is data for, and says how much.
    let mut rows = |fill: &mut dyn FnMut(&mut [u32]) -> Result<usize>| {
        let mut row = vec![0; width as usize];
        for y in 0..height {
            let filled = fill(&mut row)?;
            if filled < row.len() {
                let found = y as usize * row.len() + filled;
                return Err(Error::new(format!("it has only {found} of {width}x{height} tiles")));
            }
            visit(y, &row)?;
        }
        match fill(&mut [0])? {
            0 => Ok(()),
            _ => Err(Error::new(format!("its data goes on past its {width}x{height} tiles"))),
        }
    };
    match data {
        Data::Numbers(text) => {
            let mut numbers = Numbers::new(text);
            rows(&mut |row| numbers.read(row))
        }
        Data::Elements(ids) => {
            let mut ids = ids.iter();
            rows(&mut |row| Ok(copy(ids.by_ref().copied(), row)))
        }
        Data::Base64(text) => {
            let packed = unbase64(text)?;
            let mut stream =
                unpack(&packed, compression, 4 * u64::from(width) * u64::from(height))?;
            let mut bytes = Vec::new();
            rows(&mut |row| {
                bytes.clear();
                let mut one_row = stream.by_ref().take(4 * row.len() as u64);
                one_row.read_to_end(&mut bytes).map_err(|cause| damaged(compression, cause))?;
                Ok(copy(bytes.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id)), row))
            })
        }
    }
}

fn copy(ids: impl Iterator<Item = u32>, row: &mut [u32]) -> usize {
    row.iter_mut().zip(ids).map(|(slot, id)| *slot = id).count()
}

fn unbase64(text: &str) -> Result<Vec<u8>> {
    // Tiled writes one line, but some exporters wrap it.
    let unwrapped = |_| BASE64.decode(text.split_ascii_whitespace().collect::<String>());
    BASE64.decode(text.trim_ascii()).or_else(unwrapped).map_err(|cause| damaged("base64", cause))
}

fn unpack<'a>(packed: &'a [u8], compression: &str, size: u64) -> Result<Box<dyn Read + 'a>> {
    Ok(match compression {
        "" => Box::new(packed),
        "gzip" => buffered(flate2::bufread::GzDecoder::new(packed)),
        "zlib" => buffered(flate2::bufread::ZlibDecoder::new(packed)),
        "zstd" => {
            // A whole window is unpacked before the first byte comes out. An encoder that knows the
            // size needs no more than that, and one that streams keeps to 8 MiB unless told.
            let window = size.next_power_of_two().max(8 << 20);
            buffered(StreamingDecoder::new_with_max_window_size(packed, window).map_err(
                |cause| match cause {
                    FrameDecoderError::WindowSizeTooBig { .. } => {
                        Error::new("its zstd data is packed for far more tiles than it has")
                    }
                    cause => damaged("zstd", cause),
                },
            )?)
        }
        _ => {
            let name = quote(compression);
            return Err(Error::new(format!("the compression {name} is not gzip, zlib or zstd")));
        }
    })
}

fn buffered<'a>(stream: impl Read + 'a) -> Box<dyn Read + 'a> {
    Box::new(io::BufReader::new(stream))
}

fn damaged(encoding: &str, cause: impl std::fmt::Display) -> Error {
    Error::new(format!("its {encoding} data is damaged or cut off ({cause})"))
}
