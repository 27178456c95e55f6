use std::process::ExitCode;

use clap::Args;
use gridway::{Generated, MapKind, generate};
use gridway_formats::text;
use serde_json::json;

use crate::{Outcome, output, progress, values};

/// Print a text map made from a seed, with S and G joined
#[derive(Args)]
#[command(after_help = "\
Examples:
  gridway generate maze --size 41x15 --seed 7
  gridway generate caves --size 512x512 --seed 1 > caves.txt")]
pub struct Generate {
    /// What the map looks like
    #[arg(ignore_case = true, value_parser = values::one_of::<MapKind>(MapKind::ALL.iter().map(|kind| kind.name())))]
    kind: MapKind,
    /// Columns and rows, each from 1 to 16384
    #[arg(long, value_name = "WxH", default_value = "61x21", value_parser = values::size)]
    size: (u32, u32),
    /// The same seed gives the same map everywhere
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl Generate {
    pub fn run(self, json: bool) -> Outcome {
        let (width, height) = self.size;
        let spinner = progress::spinner("Generating", width as usize * height as usize);
        let Generated { grid, start, goal, .. } = generate(self.kind, width, height, self.seed)?;
        let text = text::write(&grid, Some(start), Some(goal))?;
        drop(spinner);
        if json {
            output::print_json(&json!({
                "width": width,
                "height": height,
                "start": [start.x, start.y],
                "goal": [goal.x, goal.y],
                "map": text.lines().collect::<Vec<_>>(),
            }))?;
        } else {
            output::print(text)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
