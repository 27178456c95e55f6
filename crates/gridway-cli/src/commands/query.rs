use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::PathBuf;

use anyhow::ensure;
use clap::{Args, ValueHint};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use gridway_formats::query::Session;

use crate::conversation::Conversation;
use crate::map_args::MapArgs;
use crate::options::Rule;
use crate::{Outcome, index, load, output, scene};

/// Answer JSON requests from standard input, one line each, on a map that they may change
#[derive(Args)]
#[command(
    after_help = r#"Ops: reach, path, link, range, flow, would_block, line_of_sight, first_blocked, region, info, set, mover.
A bad request gets the status error and changes nothing.

Examples:
  echo '{"op":"path","from":[0,0],"to":[7,2]}' | gridway query maps/lane.txt
  echo '{"op":"range","from":[0,0],"budget":2}' | gridway query maps/lane.txt
  echo '{"op":"set","at":[3,1],"terrain":1}' | gridway query maps/lane.txt"#
)]
pub struct Query {
    #[command(flatten)]
    map: MapArgs,
    #[command(flatten)]
    rule: Rule,
    /// An index from `gridway prepare`, for this map and rule. The map cannot then be changed
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    index: Option<PathBuf>,
}

impl Query {
    pub fn run(self) -> Outcome {
        for (what, path) in [("map", Some(&self.map.path)), ("index", self.index.as_ref())] {
            ensure!(
                !path.is_some_and(|path| load::is_stdin(path)),
                "the requests come from standard input, so the {what} must be a file"
            );
        }
        let map = scene::map_of(self.map.load()?.grid, self.rule.diagonals);
        let session = match &self.index {
            Some(path) => Session::prepared(index::read(map, path)?),
            None => Session::new(map),
        };
        if io::stdin().is_terminal() {
            output::warn("Type one JSON request a line. `gridway help query` has examples.");
        }
        Conversation::new(session, io::stdout().lock()).hold(&mut requests()?)
    }
}

/// Standard input as UTF-8.
fn requests() -> io::Result<Box<dyn BufRead>> {
    let mut input = BufReader::with_capacity(1 << 16, io::stdin().lock());
    // The decoder reads ahead while it looks for a mark, which would stall a short first request.
    if Encoding::for_bom(input.fill_buf()?).is_none() {
        return Ok(Box::new(input));
    }
    Ok(Box::new(BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(input))))
}
