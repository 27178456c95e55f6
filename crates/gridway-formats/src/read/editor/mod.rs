//! What the readers of Tiled and LDtk share.

mod canvas;
mod limits;
mod numbers;

pub use canvas::{Canvas, Outline};
pub use limits::{check_count, full_name};
pub use numbers::Numbers;

use super::Files;
use crate::lines::decode;
use crate::{Error, Result};

/// Fetches a file that the map refers to, and parses its text. Errors name both files.
pub fn refer<T>(
    files: Files,
    noun: &str,
    path: &str,
    parse: impl FnOnce(&str) -> Result<T>,
) -> Result<T> {
    let name = format!("{path:?}");
    let bytes = files(&path.replace('\\', "/"))
        .map_err(|cause| Error::new(format!("cannot read its {noun} {name}: {cause}")))?;
    let text = decode(&bytes);
    if text.trim_start().is_empty() {
        return Err(Error::new(format!("its {noun} {name} is empty")));
    }
    parse(&text).map_err(|error| error.within(format_args!("its {noun} {name}")))
}
