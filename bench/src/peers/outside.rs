//! Peers that run as another program and time themselves.
//!
//! Such a program reads a line `WIDTH HEIGHT PAIRS`, a line `X Y X Y` for each pair, and a byte for
//! each cell. It prints the seconds that an operation took, and a number that sums up its answers,
//! or `none` if the map is beyond it.

use std::io::Write;
use std::process::{Command, Stdio};

use gridway::Grid;

use crate::harness::Result;
use crate::inputs::Pair;

/// The seconds for a task of `peers.py`, if `GRIDWAY_PYTHON` names a Python that can run it.
/// The peers round their costs, so their sum need only be within 1% of `expected`.
pub fn python(task: &str, grid: &Grid, pairs: &[Pair], expected: f64) -> Result<Option<f64>> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/peers.py");
    program("GRIDWAY_PYTHON", &[script, task], grid, pairs, (expected, 0.01))
}

/// The seconds for an 8-way path, if `GRIDWAY_EIGHT_WAY` names a program that finds them.
pub fn eight_way(grid: &Grid, pairs: &[Pair], expected: f64) -> Result<Option<f64>> {
    program("GRIDWAY_EIGHT_WAY", &[], grid, pairs, (expected, 1e-7))
}

/// The seconds for a 4-way path, if `GRIDWAY_FOUR_WAY` names a program that finds them.
pub fn four_way(grid: &Grid, pairs: &[Pair], expected: f64) -> Result<Option<f64>> {
    program("GRIDWAY_FOUR_WAY", &[], grid, pairs, (expected, 0.0))
}

/// The seconds for a path by JPS+ and by CH-JP, if their variables name those programs.
pub fn prepared(grid: &Grid, pairs: &[Pair], expected: f64) -> Result<[Option<f64>; 2]> {
    let peer = |variable| program(variable, &[], grid, pairs, (expected, 1e-5));
    Ok([peer("GRIDWAY_JPS_PLUS")?, peer("GRIDWAY_CH_JP")?])
}

/// What such a program reads.
pub fn input(grid: &Grid, pairs: &[Pair]) -> Result<Vec<u8>> {
    let mut input = format!("{} {} {}\n", grid.width(), grid.height(), pairs.len()).into_bytes();
    for (from, to) in pairs {
        writeln!(input, "{} {} {} {}", from.x, from.y, to.x, to.y)?;
    }
    input.extend(grid.as_bytes());
    Ok(input)
}

fn program(
    variable: &str,
    arguments: &[&str],
    grid: &Grid,
    pairs: &[Pair],
    (expected, tolerance): (f64, f64),
) -> Result<Option<f64>> {
    let Some(program) = std::env::var_os(variable) else { return Ok(None) };
    let input = input(grid, pairs)?;

    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().map_err(|error| format!("{variable}: {error}"))?;
    child.stdin.take().expect("it is piped").write_all(&input)?;
    let output = String::from_utf8(child.wait_with_output()?.stdout)?;
    if output.trim() == "none" {
        return Ok(None);
    }
    let (seconds, sum) = output.trim().split_once(' ').ok_or(format!("{command:?} failed"))?;
    if (sum.parse::<f64>()? - expected).abs() > tolerance * expected {
        return Err(format!("{command:?} answered {sum}, and gridway {expected}").into());
    }
    Ok(Some(seconds.parse()?))
}
