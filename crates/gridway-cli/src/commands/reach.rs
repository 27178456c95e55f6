use clap::Args;
use gridway_formats::query::JsonAnswer;

use crate::options::{Route, SceneArgs};
use crate::report::{Drawing, Report};
use crate::{Outcome, words};

/// Say whether there is a way, without searching for it
#[derive(Args)]
#[command(after_help = "\
Examples:
  gridway generate rooms | gridway reach -
  gridway reach maps/village.txt
  gridway reach maps/village.txt 0,0 34,9
  gridway reach maps/village.txt --size 2 --within 4")]
pub struct Reach {
    #[command(flatten)]
    scene: SceneArgs,
    #[command(flatten)]
    route: Route,
}

impl Reach {
    pub fn run(self, json: bool) -> Outcome {
        let scene = self.scene.open()?;
        let (from, goals) = self.route.ends(&scene)?;
        let status = scene.ask(|map| map.reach(&self.route.request(&scene, from, &goals)))?;
        let report = Report {
            answer: JsonAnswer::reach(status),
            words: words::meaning(status, from, &goals),
            drawing: Drawing::Regions,
            start: Some(from),
            goals: &goals,
            avoided: &[],
        };
        report.show(&scene, json)
    }
}
