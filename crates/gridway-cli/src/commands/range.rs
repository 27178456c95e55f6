use clap::Args;
use gridway::Point;
use gridway_formats::query::{Op, Reply, Request};

use crate::load::MapArgs;
use crate::options::{Avoid, Unit};
use crate::picture::{self, PictureArg};
use crate::sketch::Sketch;
use crate::{Outcome, report, values};

/// Find every position that a unit can reach within a budget
#[derive(Args)]
#[command(after_help = "\
Examples:
  gridway range maps/village.txt --budget 8
  gridway range maps/village.txt 22,5 --budget 6 --diagonals never --json")]
pub struct Range {
    #[command(flatten)]
    map: MapArgs,
    /// The start, as X,Y from 0,0 at the top left [default: S on the map]
    #[arg(value_parser = values::position)]
    from: Option<Point>,
    /// The most that a path may cost
    #[arg(long, value_name = "COST")]
    budget: f64,
    #[command(flatten)]
    unit: Unit,
    #[command(flatten)]
    avoid: Avoid,
    #[command(flatten)]
    picture: PictureArg,
}

impl Range {
    pub fn run(self, json: bool) -> Outcome {
        let mut scene = self.unit.enter(&self.map)?;
        let from = scene.start(self.from)?;
        let mut request = Request::new(Op::Range);
        (request.from, request.budget) = (Some(from), Some(self.budget));
        request.avoid = Some(self.avoid.cells.clone());
        let reply = scene.ask(&mut request)?;

        let mut sketch = Sketch::fitting(scene.map().grid(), false);
        if let Some(sketch) = &mut sketch {
            self.avoid.cells.iter().for_each(|&at| sketch.mark(at, 'x'));
            if let Reply::Range(range) = &reply {
                range.cells().for_each(|(at, _)| sketch.mark(at, '*'));
            }
            sketch.mark_ends(Some(from), &[]);
        }
        let words = if let Reply::Range(range) = &reply {
            let positions = report::count(range.cells().count(), "position");
            format!("{positions} within a cost of {} from {from}", report::cost(self.budget))
        } else {
            report::meaning(&reply, from, &[])
        };
        self.picture.save(&self.map, || {
            Ok(picture::of_reply(&scene, &reply, (from, &[]), &words)?.avoided(&self.avoid.cells))
        })?;
        report::show(&reply, json, sketch, &words)
    }
}
