//! JSON, with errors that name the line.

use crate::{Error, Result};

pub fn from_json<'a, T: serde::Deserialize<'a>>(text: &'a str) -> Result<T> {
    serde_json::from_str(text).map_err(|cause| {
        let place = format!(" at line {} column {}", cause.line(), cause.column());
        let error = match cause.is_eof() {
            true => Error::new("the JSON stops short: is the file cut off?"),
            false => {
                // Serde quotes a misplaced string whole.
                let mut what = cause.to_string().replace(&place, "");
                what.truncate(what.floor_char_boundary(400));
                Error::new(format!("bad JSON at column {}: {what}", cause.column()))
            }
        };
        error.at_line(cause.line())
    })
}
