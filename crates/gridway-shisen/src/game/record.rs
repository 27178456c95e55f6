//! The wrapping of all saved text: a first line with its kind and version, and a last that sums it.

use std::time::Duration;

use crate::{Error, Result};

/// A kind of saved text, and the version of it that this release writes.
pub(super) struct Format {
    pub kind: &'static str,
    pub version: u32,
}

pub(super) fn wrap(Format { kind, version }: Format, body: &str) -> String {
    format!("gridway-shisen {kind} {version}\n{body}check {:016x}\n", checksum(body))
}

/// The body that was wrapped.
pub(super) fn unwrap(Format { kind, version }: Format, text: &str) -> Result<&str> {
    let text = text.trim_start_matches('\u{feff}').trim();
    let (head, rest) = text.split_once('\n').unwrap_or((text, ""));
    let found = head.trim_end().strip_prefix(&format!("gridway-shisen {kind} "));
    match found.and_then(|found| found.parse().ok()) {
        Some(found) if found == version => {}
        Some(found) if found > version => return Err(Error::Newer(found)),
        _ => return Err(Error::Damaged),
    }
    let (body, sum) = rest.rsplit_once("check ").ok_or(Error::Damaged)?;
    if sum == format!("{:016x}", checksum(body)) { Ok(body) } else { Err(Error::Damaged) }
}

/// FNV-1a over the lines, so that a copy with other line ends still passes.
fn checksum(body: &str) -> u64 {
    let bytes = body.lines().flat_map(|line| line.trim_end().bytes().chain(*b"\n"));
    bytes.fold(0xcbf2_9ce4_8422_2325, |sum, byte| {
        (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// A time as it is saved.
pub(super) fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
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
