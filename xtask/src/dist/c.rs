//! `dist/c`: the headers, the libraries and the examples for C and C++.

use std::env::consts::{DLL_SUFFIX, OS};
use std::fs;

use anyhow::Result;

use super::{library, notices};
use crate::shell::{command, copy, copy_licences, empty, run, write};

pub fn pack() -> Result<()> {
    let library = library::build()?;
    empty("dist/c")?;
    for language in ["c", "cpp"] {
        copy(format!("bindings/{language}/include"), "dist/c/include")?;
        copy(format!("bindings/{language}/examples"), "dist/c/examples")?;
    }
    // All of the manual, because the pages for these languages link to the others.
    copy("docs", "dist/c/docs")?;

    // The crate cannot be named `gridway`, as the engine is. A DLL's import library holds its name.
    let built = library::shared_name();
    let (archive, shared) = if OS == "windows" {
        copy(library.folder.join("gridway_ffi.lib"), "dist/c/lib/gridway.lib")?;
        copy(library.folder.join("gridway_ffi.dll.lib"), "dist/c/lib/gridway_ffi.dll.lib")?;
        ("gridway.lib", built.clone())
    } else {
        copy(library.folder.join("libgridway_ffi.a"), "dist/c/lib/libgridway.a")?;
        ("libgridway.a", format!("libgridway{DLL_SUFFIX}"))
    };
    copy(library.folder.join(built), format!("dist/c/lib/{shared}"))?;
    if OS == "macos" {
        run(&mut command(
            "install_name_tool -id @rpath/libgridway.dylib dist/c/lib/libgridway.dylib",
        ))?;
    }

    let version = library::version()?;
    for (name, folder) in [
        ("gridway.pc", "pkgconfig"),
        ("gridway-config.cmake", "cmake/gridway"),
        ("gridway-config-version.cmake", "cmake/gridway"),
    ] {
        let text = fs::read_to_string(format!("bindings/c/packaging/{name}.in"))?
            .replace("@VERSION@", &version)
            .replace("@ARCHIVE@", archive)
            .replace("@SHARED@", &shared)
            .replace("@SYSTEM_LIBRARIES@", &library.system_libraries.join(" "));
        write(format!("dist/c/lib/{folder}/{name}"), text)?;
    }
    notices::write_native("dist/c")?;
    copy_licences("dist/c")
}
