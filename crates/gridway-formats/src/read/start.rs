//! What the first bytes of a file show about the rest.

use super::format::{SEPARATORS, is_png};
use crate::lines::{decode, lines};
use crate::rows::{MAX_SIDE, SPARE, too_large};
use crate::{Error, Result};

/// Refuses a file whose start shows that it is no map, or too wide a one, so that the rest need
/// not be loaded. It looks at no more than 128 KiB.
pub fn check_start(name: &str, start: &[u8]) -> Result<()> {
    if is_png(start) {
        return Ok(());
    }
    check_text(&start[..start.len().min(128 << 10)]).map_err(|error| error.in_file(name))
}

fn check_text(start: &[u8]) -> Result<()> {
    if decode(&start[..start.len().min(1024)]).contains('\0') {
        return Err(match start {
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                Error::new("this is a workbook or an archive, not a map: save a spreadsheet as CSV")
            }
            [0xff, 0xd8, 0xff, ..] | [b'G', b'I', b'F', b'8', ..] | [b'B', b'M', ..] => {
                Error::new("this picture is not a PNG: save it as one")
            }
            _ => Error::new("this is binary data, not a map").at_line(1),
        });
    }
    // In XML and JSON, a line need not be a row.
    if memchr::memchr3(b'<', b'{', b'[', start).is_some() {
        return Ok(());
    }
    let text = decode(start);
    let wide = lines(&text).find(|line| line.text.len() > MAX_SIDE && is_too_wide(line.text));
    wide.map_or(Ok(()), |line| Err(too_large().at_line(line.number)))
}

/// Whether a row has too many cells however it is read.
fn is_too_wide(row: &str) -> bool {
    let row = row.trim_start().as_bytes();
    let is_cell = |byte: &&u8| b".#@TSG0123456789".contains(byte);
    let parts = SEPARATORS.iter().map(|&mark| memchr::memchr_iter(mark, row).count());
    row.iter().take_while(is_cell).count() > MAX_SIDE || parts.max() >= Some(MAX_SIDE + SPARE)
}
