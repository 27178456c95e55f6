//! What the command adds to the engine: reading a map, and JSON through a pipe.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use gridway::{Random, generate_noise};
use gridway_formats::{ReadOptions, no_files, read, text};

use crate::harness::{Options, Result, contender, figure, race, ratio, row, seconds, table, time};

const REQUESTS: usize = 2_000_000;
const SIDE: u32 = 2048;

pub fn run(options: &Options) -> Result {
    read_maps(options)?;
    pipe_requests(options)
}

fn read_maps(options: &Options) -> Result {
    table("Reading a map from memory", &["Map", "Reading", "Copying the bytes", "Ratio"]);
    for side in [2048, 8192] {
        let name = |format| format!("{format} {side}²");
        if !["text", "Moving AI"].into_iter().any(|format| options.wants(&name(format))) {
            continue;
        }
        let plain = text::write(&generate_noise(side, side, 0.3, 1)?, None, None)?;
        let header = format!("type octile\nheight {side}\nwidth {side}\nmap\n");
        let with_header = header + &plain.replace('#', "@");
        let options = ReadOptions::default();
        assert_eq!(text::read(&plain)?, read("map", with_header.as_bytes(), &options, no_files)?);
        for (format, file) in [("text", plain), ("Moving AI", with_header)] {
            let [ours, copy] = race([
                contender(1, || read("map", file.as_bytes(), &ReadOptions::default(), no_files)),
                contender(1, || file.clone()),
            ]);
            row(&name(format), &[time(ours), time(copy), ratio(copy, ours)]);
        }
    }
    Ok(())
}

fn pipe_requests(options: &Options) -> Result {
    type Line = fn([u32; 4]) -> String;
    let kinds: [(&str, Line); 3] = [
        ("reach", |[a, b, c, d]| format!(r#"{{"op":"reach","from":[{a},{b}],"to":[{c},{d}]}}"#)),
        ("reach, spaced and sorted keys", |[a, b, c, d]| {
            format!(r#"{{"from": [{a}, {b}], "op": "reach", "to": [{c}, {d}]}}"#)
        }),
        ("set", |[a, b, c, _]| {
            format!(r#"{{"op":"set","at":[{a},{b}],"terrain":{}}}"#, u8::from(c % 10 >= 3))
        }),
    ];
    table("`gridway query` through a pipe", &["Request", "Each", "Millions a second"]);
    let map = env::temp_dir().join(format!("gridway-bench-{}.txt", std::process::id()));
    for (name, line) in kinds.into_iter().filter(|(name, _)| options.wants(name)) {
        fs::write(&map, text::write(&generate_noise(SIDE, SIDE, 0.3, 1)?, None, None)?)?;
        let (mut random, mut requests) = (Random::new(2), String::new());
        for _ in 0..REQUESTS {
            writeln!(requests, "{}", line([(); 4].map(|()| random.below(SIDE))))?;
        }
        let mut query = Command::new(program()?);
        query.arg("query").arg(&map).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut best = f64::INFINITY;
        for _ in 0..3 {
            let (took, result) = seconds(|| converse(&mut query, &requests));
            result?;
            best = best.min(took / REQUESTS as f64);
        }
        fs::remove_file(&map)?;
        row(name, &[time(best), figure(1e-6 / best)]);
    }
    Ok(())
}

fn converse(query: &mut Command, requests: &str) -> Result {
    let mut child = query.spawn()?;
    let (mut input, mut answers) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
    thread::scope(|scope| {
        scope.spawn(move || input.write_all(requests.as_bytes()));
        io::copy(&mut answers, &mut io::sink())
    })?;
    if child.wait()?.success() { Ok(()) } else { Err("a request was refused".into()) }
}

/// The command that `GRIDWAY_BIN` names, or else a fresh release build.
fn program() -> Result<PathBuf> {
    if let Some(path) = env::var_os("GRIDWAY_BIN") {
        return Ok(path.into());
    }
    let root = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..");
    let build = ["build", "--quiet", "--release", "-p", "gridway-cli", "--target-dir", "target"];
    if !Command::new(env!("CARGO")).args(build).current_dir(&root).status()?.success() {
        return Err("the command did not build".into());
    }
    Ok(root.join("target/release/gridway"))
}
