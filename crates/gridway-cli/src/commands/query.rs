use std::io::{self, BufRead, BufReader, IsTerminal};

use anyhow::ensure;
use clap::Args;
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::conversation::Conversation;
use crate::load::{self, MapArgs};
use crate::options::Rule;
use crate::scene::Scene;
use crate::{Outcome, output};

/// Answer JSON requests from standard input, one line each, on a map that they may change
#[derive(Args)]
#[command(
    after_help = r#"Ops: reach, path, link, range, flow, would_block, line_of_sight, check_path, region, info, set, mover.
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
}

impl Query {
    pub fn run(self) -> Outcome {
        ensure!(
            !load::is_stdin(&self.map.path),
            "the requests come from standard input, so the map must be a file"
        );
        let session = Scene::open(&self.map, self.rule.diagonals)?.session;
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
