use clap::Args;
use gridway::{Point, Request, Searcher};
use gridway_formats::query::JsonAnswer;

use crate::options::{Avoid, Bends, SceneArgs};
use crate::report::{Drawing, Report};
use crate::{Outcome, values, words};

/// Find every position that a unit can reach within a budget
#[derive(Args)]
#[command(after_help = "\
Examples:
  gridway generate rooms | gridway range - --budget 12
  gridway range maps/village.txt --budget 8
  gridway range maps/village.txt 22,5 --budget 6 --diagonals never --json")]
pub struct Range {
    #[command(flatten)]
    scene: SceneArgs,
    /// The start, as X,Y from 0,0 at the top left [default: S on the map]
    #[arg(value_parser = values::position)]
    from: Option<Point>,
    /// The most that a path may cost
    #[arg(long, value_name = "COST")]
    budget: f64,
    #[command(flatten)]
    avoid: Avoid,
    #[command(flatten)]
    bends: Bends,
}

impl Range {
    pub fn run(self, json: bool) -> Outcome {
        let (scene, mut searcher) = (self.scene.open()?, Searcher::new());
        let (from, avoided) = (scene.start(self.from)?, &self.avoid.cells);
        let request = Request::range(from, self.budget).mover(scene.mover).avoid(avoided);
        let request = self.bends.apply(request);
        let answer = scene.ask(|map| searcher.search(map, &request))?;

        let (words, drawing) = match answer.range() {
            Some(range) => {
                let positions = words::count(range.cells().len(), "position");
                let budget = words::cost(self.budget);
                (
                    format!("{positions} within a cost of {budget} from {from}"),
                    Drawing::Range(range),
                )
            }
            None => (words::meaning(answer.status(), from, &[]), Drawing::NoWay),
        };
        let answer = JsonAnswer::search(answer, false);
        Report { answer, words, drawing, start: Some(from), goals: &[], avoided }.show(&scene, json)
    }
}
