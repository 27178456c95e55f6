//! The C enums as scoped C++ ones.

use std::fmt::Write;

use anyhow::Result;
use cbindgen::Bindings;
use heck::ToSnakeCase;

use super::{NOTICE, is_public, summary, type_name, variant_name};

pub fn enums(interface: &Bindings) -> Result<String> {
    let mut out =
        format!("{NOTICE}\n#pragma once\n\n#include <gridway.h>\n\nnamespace gridway {{\n");
    for item in super::enums(interface).filter(|item| is_public(item)) {
        let (about, name) = (summary(&item.documentation), type_name(&item.export_name));
        writeln!(out, "\n/// {about}\nenum class {name} : uint32_t {{")?;
        for variant in &item.variants {
            let name = variant_name(item, variant).to_snake_case();
            let name = if name == "default" { "default_" } else { &name };
            let about = summary(&variant.documentation);
            writeln!(out, "    /// {about}\n    {name} = {},", variant.export_name)?;
        }
        writeln!(out, "}};")?;
    }
    Ok(out + "\n} // namespace gridway\n")
}
