use clap::Args;
use gridway::{Request, Searcher};
use gridway_formats::query::JsonAnswer;

use crate::Outcome;
use crate::options::{Avoid, Route, SceneArgs};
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
    /// Change direction at most N times
    #[arg(long, value_name = "N")]
    max_bends: Option<u32>,
    /// What each change of direction costs
    #[arg(long, value_name = "COST")]
    bend_cost: Option<f64>,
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
        let request = self.max_bends.into_iter().fold(request, Request::max_bends);
        let request = self.bend_cost.into_iter().fold(request, Request::bend_cost);
        let answer = scene.ask(|map| searcher.search(map, &request))?;

        let with_bends = self.max_bends.is_some() || self.bend_cost.is_some();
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
