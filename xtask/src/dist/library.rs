//! The native library, which the parts for C, Unity and NuGet share.

use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};
use std::path::{PathBuf, absolute};
use std::{env, fs};

use anyhow::Result;

use crate::shell::{command, output, run, target_folder};

pub struct Library {
    /// Where the static and the shared library are.
    pub folder: PathBuf,
    /// What a program must link beside the static one.
    pub system_libraries: Vec<String>,
}

/// Builds it for this machine. Cargo makes the second call quick.
pub fn build() -> Result<Library> {
    let folder = absolute(target_folder().join("release"))?;
    let list = folder.join("gridway_ffi.libraries");
    let print = format!("--print=native-static-libs={}", list.display());
    run(command("cargo rustc --locked --release -p gridway-ffi --").arg(print))?;
    // The options that begin with a slash choose a C runtime, which is the program's business.
    let list = fs::read_to_string(list)?;
    let libraries = list.split_whitespace().filter(|word| !word.starts_with('/'));
    Ok(Library { folder, system_libraries: libraries.map(Into::into).collect() })
}

pub fn shared_name() -> String {
    format!("{DLL_PREFIX}gridway_ffi{DLL_SUFFIX}")
}

pub fn version() -> Result<String> {
    let id = output(&mut command("cargo pkgid gridway-ffi"))?;
    Ok(id.rsplit(['#', '@']).next().unwrap_or_default().to_owned())
}

/// The library for each .NET runtime identifier: this machine's, and any that the release workflow
/// has left as `$GRIDWAY_PLUGINS/RUNTIME/FILE`.
pub fn plugins() -> Result<Vec<(String, PathBuf)>> {
    let mut plugins = Vec::new();
    if let Some(folder) = env::var_os("GRIDWAY_PLUGINS") {
        for runtime in fs::read_dir(folder)? {
            let runtime = runtime?;
            for file in fs::read_dir(runtime.path())? {
                plugins.push((runtime.file_name().to_string_lossy().into_owned(), file?.path()));
            }
        }
    }
    let processor = if ARCH == "aarch64" { "arm64" } else { "x64" };
    let here = match OS {
        "macos" => "osx".to_owned(),
        "windows" => format!("win-{processor}"),
        _ => format!("{OS}-{processor}"),
    };
    if plugins.iter().all(|plugin| plugin.0 != here) {
        plugins.push((here, build()?.folder.join(shared_name())));
    }
    Ok(plugins)
}
