//! `dist/npm`, the package, and `dist/web/index.html`, the page.

use std::path::Path;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use super::notices;
use crate::shell::{command, copy_licences, empty, need, need_target, run, target_folder, write};

const TARGET: &str = "wasm32-unknown-unknown";

pub fn pack() -> Result<()> {
    need_target(TARGET)?;
    need("npm --version", "Node.js 26 or later, with npm")?;

    // CI builds this with an older compiler: see `.ci/tools.sh`.
    let build = "cargo build --release --locked --ignore-rust-version -p gridway-web --target";
    run(command(build).arg(TARGET))?;
    Bindgen::new()
        .input_path(target_folder().join(TARGET).join("release/gridway_web.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate("web/generated")?;
    write("web/generated/NOTICES", notices::of("gridway-web", TARGET)?)?;

    if is_older("web/node_modules/.package-lock.json", "web/package-lock.json") {
        run(command("npm ci --no-audit --no-fund --ignore-scripts").current_dir("web"))?;
    }
    empty("dist/npm")?;
    empty("dist/web")?;
    copy_licences("dist/npm")?;
    run(command("npm run --silent build").current_dir("web"))
}

/// A file that does not exist is older than any.
fn is_older(file: &str, other: &str) -> bool {
    let modified = |file: &str| Path::new(file).metadata().and_then(|about| about.modified()).ok();
    modified(file) < modified(other)
}
