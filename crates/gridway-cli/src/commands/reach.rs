use clap::Args;
use gridway_formats::query::Op;

use crate::load::MapArgs;
use crate::options::{Route, Unit};
use crate::picture::{self, PictureArg};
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
    #[command(flatten)]
    picture: PictureArg,
}

impl Reach {
    pub fn run(self, json: bool) -> Outcome {
        let mut scene = self.unit.enter(&self.map)?;
        let (from, goals) = self.route.ends(&scene)?;
        let reply = scene.ask(&mut self.route.request(Op::Reach, from, &goals))?;
        let words = report::meaning(&reply, from, &goals);
        self.picture
            .save(&self.map, || picture::of_reply(&scene, &reply, (from, &goals), &words))?;
        report::show(&reply, json, None, &words)
    }
}
