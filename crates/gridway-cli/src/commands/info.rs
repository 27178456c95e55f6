use clap::Args;
use serde_json::json;

use crate::load::MapArgs;
use crate::{Outcome, output, verdict};

/// Describe a map
#[derive(Args)]
pub struct Info {
    #[command(flatten)]
    map: MapArgs,
}

impl Info {
    pub fn run(self, json: bool) -> Outcome {
        let grid = self.map.load()?.grid;
        let (width, height) = (grid.width(), grid.height());
        if json {
            output::print_json(&json!({ "width": width, "height": height }))?;
        } else {
            output::print(format_args!("width: {width}\nheight: {height}\n"))?;
        }
        Ok(verdict(true))
    }
}
