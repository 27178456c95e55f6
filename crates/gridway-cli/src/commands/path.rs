use clap::Args;
use gridway::Searcher;
use gridway_formats::query::JsonAnswer;

use crate::Outcome;
use crate::options::{Avoid, Bends, Route, SceneArgs};
use crate::report::{Drawing, Report};
use crate::words::{self, count};

/// Find the cheapest path
#[derive(Args)]
#[command(after_help = "\
Examples:
  gridway generate rooms | gridway path -
  gridway path maps/village.txt
  gridway path maps/village.txt 0,0 39,11 --diagonals never --bend-cost 2
  gridway path maps/village.txt --cost 9=1 --smooth --json
  gridway path maps/village.txt 0,0 34,9 --closest")]
pub struct Path {
    #[command(flatten)]
    scene: SceneArgs,
    #[command(flatten)]
    route: Route,
    #[command(flatten)]
    avoid: Avoid,
    /// If the goal is out of reach, go as near to it as possible
    #[arg(long)]
    closest: bool,
    #[command(flatten)]
    bends: Bends,
    /// Also give waypoints, joined by straight lines that touch no wall
    #[arg(long)]
    smooth: bool,
}

impl Path {
    pub fn run(self, json: bool) -> Outcome {
        let (scene, mut searcher) = (self.scene.open()?, Searcher::new());
        let (from, goals) = self.route.ends(&scene)?;
        let request = self.route.request(&scene, from, &goals);
        let request = request.avoid(&self.avoid.cells).closest(self.closest).smooth(self.smooth);
        let request = self.bends.apply(request);
        let answer = scene.ask(|map| searcher.search(map, &request))?;

        let with_bends = self.bends.are_counted();
        let (words, drawing) = match answer.path() {
            Some(path) => (self.describe(path), Drawing::Path(path)),
            None => (words::meaning(answer.status(), from, &goals), Drawing::NoWay),
        };
        let (answer, avoided) = (JsonAnswer::search(answer, with_bends), &self.avoid.cells);
        Report { answer, words, drawing, start: Some(from), goals: &goals, avoided }
            .show(&scene, json)
    }

    fn describe(&self, path: &gridway::Path) -> String {
        let (steps, bends) =
            (count(path.length() as usize, "step"), count(path.bends() as usize, "bend"));
        let (name, points) =
            if self.smooth { ("waypoints", path.waypoints()) } else { ("corners", path.corners()) };
        let (cost, points) = (words::cost(path.cost()), words::positions(points));
        format!("cost {cost}, {steps}, {bends}\n{name}: {points}")
    }
}
