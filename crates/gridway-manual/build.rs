//! Makes a test of each page's Rust examples, in which each goes on from the one before. Doc tests
//! would need set-up lines in every example, which only rustdoc hides.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../../README.md\ncargo::rerun-if-changed=../../docs");
    let mut pages = vec![PathBuf::from("../../README.md")];
    for entry in fs::read_dir("../../docs")? {
        pages.extend(Some(entry?.path()).filter(|path| path.extension() == Some("md".as_ref())));
    }
    for name in ["gridway", "gridway-formats", "gridway-shisen"] {
        println!("cargo::rerun-if-changed=../{name}/README.md");
        pages.push(format!("../{name}/README.md").into());
    }
    let tests = pages.iter().map(|page| test_of(page)).collect::<io::Result<String>>()?;
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("pages.rs"), tests)
}

fn test_of(page: &Path) -> io::Result<String> {
    let text = fs::read_to_string(page)?;
    let examples = text.split("```rust").skip(1).filter_map(|rest| rest.split("```").next());
    let examples: Vec<_> = examples.collect();
    if examples.is_empty() {
        return Ok(String::new());
    }
    // Each example has a scope inside the one before, so that it can repeat a `use`.
    let body = examples.iter().rfold(String::new(), |later, example| {
        let call = if example.contains("fn main()") { "main()?;" } else { "" };
        format!("{{{example}{call}{later}}}")
    });
    let name = page.with_extension("").to_string_lossy().replace("../", "").to_lowercase();
    Ok(format!(
        "#[test] fn {}() -> Result<(), Box<dyn std::error::Error>> {{
            std::env::set_current_dir(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/../..\"))?;
            {body}
            Ok(())
        }}\n",
        name.replace(['-', '/', '\\'], "_")
    ))
}
