use std::path::PathBuf;

use clap::{Args, ValueHint};
use gridway::{Error, IndexBudget, IndexFault, IndexKind, Prepared};
use serde_json::json;

use crate::map_args::MapArgs;
use crate::options::Rule;
use crate::product::Product;
use crate::{Outcome, index, output, scene, verdict};

/// An index that is damaged or from another release is the very one to replace.
const INDEX: Product = Product {
    option: "--out",
    kind: "an index",
    begins: |start| Prepared::check_start(start) != Err(Error::Index(IndexFault::NotAnIndex)),
};

/// Build an index that makes paths much faster on a map that no longer changes
#[derive(Args)]
#[command(after_help = r#"`gridway query MAP --index FILE` uses the index.

Examples:
  gridway prepare maps/rooms.map --out rooms.index
  gridway prepare maps/village.txt --diagonals never --out village.index
  gridway prepare maps/rooms.map --max-bytes 50000 --out small.index"#)]
pub struct Prepare {
    #[command(flatten)]
    map: MapArgs,
    /// The file to write. Only an old index is replaced, once the new one is whole
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    out: PathBuf,
    #[command(flatten)]
    rule: Rule,
    /// The most work, in steps of about a nanosecond [default: 8 billion for each 1024x1024 cells]
    #[arg(long, value_name = "N")]
    max_steps: Option<u64>,
    /// The most memory for the index, up to 1 GiB [default: 256 MiB for each 1024x1024 cells]
    #[arg(long, value_name = "N")]
    max_bytes: Option<u64>,
}

impl Prepare {
    pub fn run(self, json: bool) -> Outcome {
        let out = INDEX.place(&self.out, &self.map)?;
        let budget = self.max_steps.into_iter().fold(IndexBudget::new(), IndexBudget::steps);
        let budget = self.max_bytes.into_iter().fold(budget, IndexBudget::bytes);
        let level = index::build(scene::map_of(self.map.load()?.grid, self.rule.diagonals), budget);
        out.write(&level.save_index())?;

        let (kind, bytes) = (level.index_kind().name(), level.index_bytes());
        if level.index_kind() == IndexKind::Empty {
            output::warn("no index fits the budget: raise --max-bytes or --max-steps");
        }
        if json {
            output::print_json(&json!({ "status": "ok", "index": kind, "index_bytes": bytes }))?;
        } else {
            output::print(format_args!("index: {kind}\nindex_bytes: {bytes}\n"))?;
        }
        Ok(verdict(true))
    }
}
