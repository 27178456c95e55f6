//! `cargo xtask generate`: the files that follow from `crates/gridway-ffi`.
//!
//! cbindgen reads that crate once. The C++ enums and the C# imports are written from what it read,
//! so they cannot disagree with the header.

mod cpp;
mod csharp;

use std::fs;

use anyhow::{Result, anyhow, ensure};
use cbindgen::ir::{Documentation, Enum, EnumVariant, ItemContainer};
use cbindgen::{Bindings, Builder, Config};
use heck::ToUpperCamelCase;

use crate::shell::write;

const NOTICE: &str = "// Written by `cargo xtask generate` from crates/gridway-ffi: do not edit.";

/// Writes the files or, with `check`, fails if one is stale.
pub fn run(check: bool) -> Result<()> {
    let config = Config::from_file("crates/gridway-ffi/cbindgen.toml").map_err(|e| anyhow!(e))?;
    let interface =
        Builder::new().with_config(config).with_src("crates/gridway-ffi/src/lib.rs").generate()?;
    let mut header = Vec::new();
    interface.write(&mut header);

    for (path, text) in [
        ("bindings/c/include/gridway.h", String::from_utf8(header)?),
        ("bindings/cpp/include/gridway/enums.hpp", cpp::enums(&interface)?),
        ("bindings/csharp/Gridway/Generated/Enums.cs", csharp::enums(&interface)?),
        ("bindings/csharp/Gridway/Generated/Native.cs", csharp::imports(&interface)?),
    ] {
        if fs::read_to_string(path).ok().as_ref() != Some(&text) {
            ensure!(!check, "{path} is stale: run `cargo xtask generate`");
            write(path, text)?;
        }
    }
    Ok(())
}

fn enums(interface: &Bindings) -> impl Iterator<Item = &Enum> {
    interface.items.iter().filter_map(|item| match item {
        ItemContainer::Enum(item) => Some(item),
        _ => None,
    })
}

/// C++ and C# have a method or a list for each value of the other enums.
fn is_public(item: &Enum) -> bool {
    !["gw_query", "gw_form", "gw_action", "gw_choice_kind"].contains(&&*item.export_name)
}

/// `MapKind` for `gw_map_kind`.
fn type_name(c_name: &str) -> String {
    c_name.trim_start_matches("gw_").to_upper_camel_case()
}

/// `OneSide` for `GW_DIAGONALS_ONE_SIDE`.
fn variant_name(item: &Enum, variant: &EnumVariant) -> String {
    variant.export_name[item.export_name.len()..].to_upper_camel_case()
}

/// A doc comment as one line.
fn summary(documentation: &Documentation) -> String {
    documentation.doc_comment.concat().trim().to_owned()
}
