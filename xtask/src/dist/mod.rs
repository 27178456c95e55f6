//! `cargo xtask dist`: packs what users download.

mod c;
mod library;
mod notices;
mod nuget;
mod unity;
mod web;

use anyhow::{Context, Result};

use crate::shell::Missing;

/// Writes its own folders under `dist/`, or fails with [`Missing`].
type Pack = fn() -> Result<()>;

const PARTS: &[(&str, Pack)] = &[
    // In the order in which they are packed.
    ("c", c::pack),
    ("unity", unity::pack),
    ("nuget", nuget::pack),
    ("web", web::pack),
];

pub fn run(arguments: &[&str]) -> Result<()> {
    let strict = arguments.contains(&"--strict");
    let names = arguments.iter().filter(|&&argument| argument != "--strict");
    let mut parts = names.map(|name| part(name)).collect::<Result<Vec<_>>>()?;
    if parts.is_empty() {
        parts.extend(PARTS);
    }
    for (name, pack) in parts {
        match pack() {
            Ok(()) => println!("packed {name}"),
            Err(error) if error.is::<Missing>() && !strict => println!("skipped {name}: {error}"),
            Err(error) => return Err(error.context(format!("cannot pack {name}"))),
        }
    }
    Ok(())
}

fn part(name: &str) -> Result<(&'static str, Pack)> {
    PARTS.iter().copied().find(|part| part.0 == name).with_context(|| {
        let names: Vec<_> = PARTS.iter().map(|part| part.0).collect();
        format!("there is no part {name:?}; choose from {}", names.join(", "))
    })
}
