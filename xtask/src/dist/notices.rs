//! The licences of the crates that others wrote and a package's binary holds.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::shell::{command, output, write};

/// Writes the notices of the native library, on whichever platform, into a packed folder.
pub fn write_native(folder: impl AsRef<Path>) -> Result<()> {
    write(folder.as_ref().join("NOTICES"), of("gridway-ffi", "all")?)
}

/// Each text once, under the names of all that use it. Of a choice, we take the MIT licence.
pub fn of(package: &str, target: &str) -> Result<String> {
    let mut users = BTreeMap::<String, BTreeSet<String>>::new();
    for (name, licence, folder) in crates(package, target)? {
        let mut texts = licence_texts(&folder)?;
        if texts.is_empty() {
            // Apache 2.0 names no holder, so the package's own copy of it serves.
            ensure!(licence.contains("Apache-2.0"), "{name} has no licence file to pass on");
            texts.push(format!("{licence}: see LICENSE-APACHE."));
        }
        for text in texts {
            users.entry(text).or_default().insert(name.clone());
        }
    }
    let mut sections: Vec<_> = users
        .into_iter()
        .map(|(text, names)| format!("== {} ==\n\n{text}\n", Vec::from_iter(names).join(", ")))
        .collect();
    sections.sort();
    Ok(sections.join("\n"))
}

/// The name, licence and folder of each crate from a registry that is compiled into `package`.
fn crates(package: &str, target: &str) -> Result<Vec<(String, String, PathBuf)>> {
    let tree = "cargo tree --locked -e normal,no-proc-macro --prefix none";
    let used = output(command(tree).args(["-p", package, "--target", target]))?;
    let used: BTreeSet<_> = used.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata: Value =
        output(&mut command("cargo metadata --locked --format-version 1"))?.parse()?;
    let known = metadata["packages"].as_array().context("cargo lists no packages")?;
    Ok(known
        .iter()
        .filter_map(|about| {
            let [name, version, licence, manifest] =
                ["name", "version", "license", "manifest_path"]
                    .map(|field| about[field].as_str().unwrap_or_default());
            let folder = Path::new(manifest).parent()?;
            // The tree follows each of our own crates with its path, so those are not found.
            used.contains(format!("{name} v{version}").as_str())
                .then(|| (name.into(), licence.into(), folder.into()))
        })
        .collect())
}

fn licence_texts(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.starts_with("license") || name.starts_with("licence") {
            files.push((name, entry.path()));
        }
    }
    if files.iter().any(|(name, _)| name.contains("mit")) {
        files.retain(|(name, _)| !["apache", "zlib", "0bsd"].iter().any(|it| name.contains(it)));
    }
    files.iter().map(|(_, path)| Ok(fs::read_to_string(path)?.trim().to_owned())).collect()
}
