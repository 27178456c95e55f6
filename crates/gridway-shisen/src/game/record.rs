//! The wrapping of all saved text: a first line with its kind and version, and a last that sums it.

use crate::{Error, Result};

const VERSION: u32 = 1;

pub(super) fn wrap(kind: &str, body: &str) -> String {
    format!("gridway-shisen {kind} {VERSION}\n{body}check {:016x}\n", checksum(body))
}

/// The body that was wrapped.
pub(super) fn unwrap<'a>(kind: &str, text: &'a str) -> Result<&'a str> {
    let (head, rest) =
        text.trim_start_matches('\u{feff}').trim().split_once('\n').ok_or(Error::Damaged)?;
    let version = head.trim_end().strip_prefix(&format!("gridway-shisen {kind} "));
    match version.and_then(|version| version.parse().ok()) {
        Some(VERSION) => {}
        Some(newer @ VERSION..) => return Err(Error::Newer(newer)),
        _ => return Err(Error::Damaged),
    }
    let (body, sum) = rest.rsplit_once("check ").ok_or(Error::Damaged)?;
    if sum == format!("{:016x}", checksum(body)) { Ok(body) } else { Err(Error::Damaged) }
}

/// FNV-1a over the lines, so that a copy with other line ends still passes.
fn checksum(body: &str) -> u64 {
    let bytes = body.lines().flat_map(|line| line.trim_end().bytes().chain([b'\n']));
    bytes.fold(0xcbf2_9ce4_8422_2325, |sum, byte| {
        (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// Exactly `N` values.
pub(super) fn values<T: std::str::FromStr, const N: usize>(
    text: &str,
    separator: char,
) -> Option<[T; N]> {
    let values: Option<Vec<T>> =
        text.split(separator).take(N + 1).map(|word| word.parse().ok()).collect();
    values?.try_into().ok()
}
