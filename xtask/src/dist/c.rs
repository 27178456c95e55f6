//! `dist/c`: the headers, the libraries and the examples for C and C++.

use anyhow::Result;

use crate::shell::{copy_licences, empty};

pub fn pack() -> Result<()> {
    empty("dist/c")?;
    copy_licences("dist/c")
}
