//! `dist/unity`: a package for Unity's package manager.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};

use super::{library, notices};
use crate::shell::{copy, copy_licences, empty, write};

const PACKAGE: &str = "dist/unity";

pub fn pack() -> Result<()> {
    let package = Path::new(PACKAGE);
    empty(package)?;
    copy("bindings/unity", package)?;
    // As sources, because iOS needs the imports compiled for static linking.
    copy("bindings/csharp/Gridway", package.join("Runtime/Core"))?;
    fs::remove_file(package.join("Runtime/Core/Gridway.csproj"))?;
    write_manual(package)?;
    copy_licences(package)?;
    notices::write_native(package)?;
    let manifest = fs::read_to_string("bindings/unity/package.json")?;
    write(package.join("package.json"), manifest.replace("0.0.0", &library::version()?))?;

    for (runtime, file) in library::plugins()? {
        let path = Path::new("Plugins").join(&runtime).join(file.file_name().unwrap_or_default());
        copy(file, package.join(&path))?;
        write_meta(&path, &plugin_importer(&runtime)?)?;
    }
    write_other_metas(Path::new(""))
}

/// The readme is one page of the manual, and links to the others. Their pictures are left out,
/// which Unity would import as textures.
fn write_manual(package: &Path) -> Result<()> {
    let mut readme = fs::read_to_string("docs/unity.md")?;
    for entry in fs::read_dir("docs")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".md") {
            let page = format!("docs/{name}");
            copy(&page, package.join(&page))?;
            readme = readme.replace(&format!("]({name}"), &format!("]({page}"));
        }
    }
    write(package.join("README.md"), readme)
}

/// Unity ignores whatever in a package has no `.meta` file.
fn write_other_metas(folder: &Path) -> Result<()> {
    let package = Path::new(PACKAGE);
    for entry in fs::read_dir(package.join(folder))?.collect::<Result<Vec<_>, _>>()? {
        let (path, is_folder) = (folder.join(entry.file_name()), entry.file_type()?.is_dir());
        let importer = match path.extension().and_then(|extension| extension.to_str()) {
            _ if is_folder => "folderAsset: yes\nDefaultImporter:\n",
            Some("cs") => "MonoImporter:\n  serializedVersion: 2\n",
            Some("asmdef") => "AssemblyDefinitionImporter:\n",
            Some("json") => "PackageManifestImporter:\n",
            Some("md") => "TextScriptImporter:\n",
            None => "DefaultImporter:\n",
            // The plug-ins, and their `.meta` files.
            Some(_) => continue,
        };
        // Unity does not look into this folder, but copies samples out of it.
        if !path.ends_with("Samples~") {
            write_meta(&path, importer)?;
        }
        if is_folder {
            write_other_metas(&path)?;
        }
    }
    Ok(())
}

/// Scenes refer to scripts by GUID, so a path keeps its GUID in every release: its 128-bit FNV-1a.
fn write_meta(path: &Path, importer: &str) -> Result<()> {
    let name = path.to_string_lossy().replace('\\', "/");
    let start = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d_u128;
    let mix = |hash: u128, byte| (hash ^ u128::from(byte)).wrapping_mul((1 << 88) + 0x13b);
    let guid = format!("gridway/{name}.meta").bytes().fold(start, mix);
    let text =
        format!("fileFormatVersion: 2\nguid: {guid:032x}\n{importer}  externalObjects: {{}}\n");
    write(format!("{PACKAGE}/{name}.meta"), text)
}

/// Turns a plug-in on for its own platform alone, and for the editor that runs there.
fn plugin_importer(runtime: &str) -> Result<String> {
    let (platform, processor, editor) = match runtime {
        "linux-x64" => ("Standalone: Linux64", "x86_64", Some("Linux")),
        "win-x64" => ("Standalone: Win64", "x86_64", Some("Windows")),
        "osx" => ("Standalone: OSXUniversal", "AnyCPU", Some("OSX")),
        "android-arm64" => ("Android: Android", "ARM64", None),
        "android-arm" => ("Android: Android", "ARMv7", None),
        "android-x64" => ("Android: Android", "X86_64", None),
        "ios-arm64" => ("iPhone: iOS", "AnyCPU", None),
        _ => bail!("Unity has no platform for {runtime}"),
    };
    let entry = |platform: &str, enabled: bool, settings: &[String]| {
        let head = format!("  - first:\n      {platform}\n    second:\n");
        let settings: String = settings.iter().map(|line| format!("\n        {line}")).collect();
        let settings = if settings.is_empty() { " {}" } else { &settings };
        format!("{head}      enabled: {}\n      settings:{settings}\n", u8::from(enabled))
    };
    let cpu = format!("CPU: {processor}");
    let in_editor = [
        cpu.clone(),
        "DefaultValueInitialized: true".into(),
        format!("OS: {}", editor.unwrap_or("AnyOS")),
    ];
    Ok([
        "PluginImporter:\n  serializedVersion: 2\n  platformData:\n".to_owned(),
        entry("Any: ", false, &[]),
        entry("Editor: Editor", editor.is_some(), &in_editor),
        entry(platform, true, &[cpu]),
    ]
    .concat())
}
