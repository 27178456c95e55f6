//! Timing side by side, and Markdown tables.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// What the command line asked for.
#[derive(Default)]
pub struct Options {
    pub shared: Option<PathBuf>,
    pub only: Vec<String>,
}

impl Options {
    /// Whether to time the row of this name. Ask before building its inputs.
    pub fn wants(&self, row: &str) -> bool {
        self.only.iter().all(|word| row.contains(word))
    }

    /// A path in the folder of public files. Without that folder, says what is left out.
    pub fn shared(&self, path: &str) -> Option<PathBuf> {
        if self.shared.is_none() {
            eprintln!("left out: {path} (give --shared DIR)");
        }
        Some(self.shared.as_ref()?.join(path))
    }
}

/// One entry in a [`race`].
pub struct Contender<'a> {
    operations: usize,
    pass: Box<dyn FnMut() + 'a>,
}

/// A contender that does `operations` operations each time `pass` is called. What `pass` returns
/// is kept from the optimiser, so return something that depends on every answer.
pub fn contender<'a, T>(operations: usize, mut pass: impl FnMut() -> T + 'a) -> Contender<'a> {
    Contender { operations, pass: Box::new(move || drop(black_box(pass()))) }
}

/// Seconds an operation for each contender: the best of its passes. They take turns, so a slow
/// spell of the machine falls on all of them, and each finds the caches as another left them.
pub fn race<const N: usize>(mut contenders: [Contender; N]) -> [f64; N] {
    const ROUNDS: std::ops::RangeInclusive<u32> = 2..=7;
    const ENOUGH: Duration = Duration::from_secs(1);

    let began = Instant::now();
    let mut best = [f64::INFINITY; N];
    for round in 1..=*ROUNDS.end() {
        for (contender, best) in contenders.iter_mut().zip(&mut best) {
            *best = best.min(seconds(&mut contender.pass).0 / contender.operations as f64);
        }
        if ROUNDS.contains(&round) && began.elapsed() > ENOUGH {
            break;
        }
    }
    best
}

/// The seconds that one call takes, and its result.
pub fn seconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let result = black_box(work());
    (began.elapsed().as_secs_f64(), result)
}

/// Prints the title and the head of a table whose first column names the row.
pub fn table(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |", columns.join(" | "));
    println!("|---|{}", "--:|".repeat(columns.len() - 1));
}

/// Prints a row of the current table.
pub fn row(name: &str, cells: &[String]) {
    println!("| {name} | {} |", cells.join(" | "));
}

/// A time in the unit that suits it.
pub fn time(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (scale, unit) = units.into_iter().find(|unit| seconds >= unit.0).unwrap_or((1e-9, "ns"));
    format!("{} {unit}", figure(seconds / scale))
}

/// How many times as long `theirs` takes as `ours`.
pub fn ratio(theirs: f64, ours: f64) -> String {
    format!("{}×", figure(theirs / ours))
}

/// A number with no more decimals than three significant digits need.
pub fn figure(value: f64) -> String {
    let decimals = [100.0, 10.0].into_iter().filter(|&bound| value < bound).count();
    format!("{value:.decimals$}")
}

/// The mean to take of ratios.
pub fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}

/// A time that may not have been measured, with its ratio to `ours`.
pub fn beside(theirs: impl Into<Option<f64>>, ours: f64) -> String {
    let both = |theirs| format!("{} ({})", time(theirs), ratio(theirs, ours));
    theirs.into().map_or_else(|| "not run".to_owned(), both)
}
