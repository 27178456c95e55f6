//! The same calls from Rust and through each binding. `bindings.sh` builds the other programs.
//!
//! Each reads the input that `peers::outside` describes. Then, for every empty line, it makes a
//! searcher, answers all the pairs, and prints how many points, or yeses, the answers held.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use gridway::{
    Diagonals, LinkRules, Map, MapKind, Point, Random, Searcher, generate, generate_noise,
};

use crate::harness::{Options, Result, contender, figure, race, row, table, time};
use crate::inputs::{Pair, joined_pairs};
use crate::peers::outside;

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../target/bindings");

pub fn run(options: &Options) -> Result {
    if !Path::new(PROGRAMS).exists() {
        eprintln!("left out: bindings (run bench/bindings.sh)");
        return Ok(());
    }
    let level =
        |kind, side| generate(kind, side, side, 1).map(|it| Map::new(it.grid, Diagonals::Clear));
    let (caves, small, rooms) =
        (level(MapKind::Caves, 512)?, level(MapKind::Caves, 64)?, level(MapKind::Rooms, 2048)?);
    let board = Map::new(generate_noise(18, 8, 0.5, 1)?, Diagonals::Clear);

    table(
        "One call through each binding",
        &["Call", "Rust", "C", "C++", "C#, .NET 8", "C#, Mono 6.8"],
    );
    for (name, task, map, count) in [
        ("reach, 512² caves", "reach", &caves, 500_000),
        ("reach, 512² caves, a thousand goals a call", "many", &caves, 500_000),
        ("link, 18×8", "link", &board, 200_000),
        ("path's corners, 64² caves", "corners", &small, 20_000),
        ("path's corners, 512² caves", "corners", &caves, 1000),
        ("path's cells, 512² caves", "cells", &caves, 1000),
        ("path's cells, 2048² rooms", "cells", &rooms, 100),
        ("path's corners, 256² rooms, prepared", "prepared", &level(MapKind::Rooms, 256)?, 20_000),
    ] {
        if options.wants(name) {
            compare(name, task, map, count)?;
        }
    }
    Ok(())
}

fn compare(name: &str, task: &str, map: &Map, count: usize) -> Result {
    let is_path = !matches!(task, "reach" | "many" | "link");
    let pairs = if is_path { joined_pairs(map, count, map.width()) } else { any_pairs(map, count) };
    let prepared = (task == "prepared").then(|| map.clone().prepare());
    let ours = || in_rust(task, prepared.as_deref().unwrap_or(map), &pairs);
    let (expected, input) = (ours(), outside::input(map.grid(), &pairs)?);

    let (native, managed) = (format!("{PROGRAMS}/timing"), format!("{PROGRAMS}/Timing.dll"));
    let start = |program: &str, first: &str| -> Result<_> {
        let mut program = Program::start(Command::new(program).args([first, task]), &input)?;
        Ok(move || assert_eq!(program.pass().ok(), Some(expected), "{name}"))
    };
    let mut programs = [
        start(&native, "c")?,
        start(&native, "cpp")?,
        start("dotnet", &managed)?,
        start("mono", &managed)?,
    ];
    // The differences are small, so this takes the best of several races.
    let mut best = [f64::INFINITY; 5];
    for _ in 0..5 {
        let [c, cpp, dotnet, mono] = programs.each_mut().map(|pass| contender(count, pass));
        let times = race([contender(count, ours), c, cpp, dotnet, mono]);
        best = std::array::from_fn(|each| best[each].min(times[each]));
    }
    let [rust, others @ ..] = best;
    let beside = |theirs: f64| match is_path {
        true => format!("{} ({:+.0}%)", time(theirs), (theirs / rust - 1.0) * 100.0),
        false => format!("{} (+{} ns)", time(theirs), figure((theirs - rust) * 1e9)),
    };
    row(name, &[&[time(rust)][..], &others.map(beside)].concat());
    Ok(())
}

fn any_pairs(map: &Map, count: usize) -> Vec<Pair> {
    let mut random = Random::new(1);
    let mut cell =
        || Point::new(random.below(map.width()) as i32, random.below(map.height()) as i32);
    (0..count).map(|_| (cell(), cell())).collect()
}

fn in_rust(task: &str, map: &Map, pairs: &[Pair]) -> usize {
    let (searcher, mut cells) = (&mut Searcher::new(), Vec::new());
    let mut link = |&(from, to): &Pair| {
        let link = searcher.link(map, from, to, LinkRules::new()).unwrap();
        link.map_or(0, |link| link.corners().len())
    };
    match task {
        "reach" => return pairs.iter().filter(|pair| map.reachable(pair.0, pair.1)).count(),
        "many" => {
            let from_first = |pairs: &[Pair; 1000]| {
                pairs.iter().filter(|pair| map.reachable(pairs[0].0, pair.1)).count()
            };
            return pairs.as_chunks().0.iter().map(from_first).sum();
        }
        "link" => return pairs.iter().map(&mut link).sum(),
        _ => {}
    }
    let wants_cells = task == "cells";
    let points = |&(from, to): &Pair| {
        let path = searcher.path(map, from, to).unwrap().unwrap();
        if !wants_cells {
            return path.corners().len();
        }
        cells.clear();
        path.cells().for_each(|at| cells.push(at));
        std::hint::black_box(&cells).len()
    };
    pairs.iter().map(points).sum()
}

/// A program that has its input, and waits to be told to run a pass.
struct Program {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Program {
    fn start(command: &mut Command, input: &[u8]) -> Result<Self> {
        // .NET would otherwise time the code that it compiles first, in a hurry.
        command.env("DOTNET_TieredCompilation", "0").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().map_err(|error| format!("{command:?}: {error}"))?;
        child.stdin.as_ref().expect("it is piped").write_all(input)?;
        Ok(Self { output: BufReader::new(child.stdout.take().expect("it is piped")), child })
    }

    fn pass(&mut self) -> Result<usize> {
        let mut line = String::new();
        self.child.stdin.as_ref().expect("it is piped").write_all(b"\n")?;
        self.output.read_line(&mut line)?;
        Ok(line.trim().parse()?)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // This closes its input first, which ends it.
        let _ = self.child.wait();
    }
}
