use clap::Args;
use gridway_formats::query::Op;

use crate::load::MapArgs;
use crate::options::{Route, Unit};
use crate::{Outcome, report};

/// Say whether there is a way, without searching for it
#[derive(Args)]
#[command(after_help = "\
Examples:
  gridway reach maps/village.txt
  gridway reach maps/village.txt 0,0 34,9
  gridway reach maps/village.txt --size 2 --within 4")]
pub struct Reach {
    #[command(flatten)]
    map: MapArgs,
    #[command(flatten)]
    route: Route,
    #[command(flatten)]
    unit: Unit,
}

impl Reach {
    pub fn run(self, json: bool) -> Outcome {
        let mut scene = self.unit.enter(&self.map)?;
        let (from, goals) = self.route.ends(&scene)?;
        let reply = scene.ask(&mut self.route.request(Op::Reach, from, &goals))?;
        report::show(&reply, json, None, &report::meaning(&reply, from, &goals))
    }
}
