use clap::Args;
use gridway_formats::query::{Op, Reply};

use crate::Outcome;
use crate::load::MapArgs;
use crate::options::{Avoid, Route, Unit};
use crate::picture::{self, PictureArg};
use crate::report::{self, count};
use crate::sketch::Sketch;

/// Find the cheapest path
#[derive(Args)]
#[command(after_help = "\
Examples:
  gridway path maps/village.txt
  gridway path maps/village.txt 0,0 39,11 --diagonals never --bend-cost 2
  gridway path maps/village.txt --cost 9=1 --smooth --json
  gridway path maps/village.txt 0,0 34,9 --closest")]
pub struct Path {
    #[command(flatten)]
    map: MapArgs,
    #[command(flatten)]
    route: Route,
    #[command(flatten)]
    unit: Unit,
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
    #[command(flatten)]
    picture: PictureArg,
}

impl Path {
    pub fn run(self, json: bool) -> Outcome {
        let mut scene = self.unit.enter(&self.map)?;
        let (from, goals) = self.route.ends(&scene)?;
        let mut request = self.route.request(Op::Path, from, &goals);
        request.avoid = Some(self.avoid.cells.clone());
        request.closest = Some(self.closest);
        request.max_bends = self.max_bends;
        request.bend_cost = self.bend_cost;
        request.smooth = Some(self.smooth);
        let reply = scene.ask(&mut request)?;

        let mut sketch = Sketch::fitting(scene.map().grid(), false);
        if let Some(sketch) = &mut sketch {
            self.avoid.cells.iter().for_each(|&at| sketch.mark(at, 'x'));
            if let Reply::Path { path, .. } = &reply {
                path.cells().for_each(|at| sketch.mark(at, '*'));
                path.waypoints().iter().for_each(|&at| sketch.mark(at, 'o'));
            }
            sketch.mark_ends(Some(from), &goals);
        }
        let words = match &reply {
            Reply::Path { path, .. } => self.describe(path),
            _ => report::meaning(&reply, from, &goals),
        };
        self.picture.save(&self.map, || {
            Ok(picture::of_reply(&scene, &reply, (from, &goals), &words)?
                .avoided(&self.avoid.cells))
        })?;
        report::show(&reply, json, sketch, &words)
    }

    fn describe(&self, path: &gridway::Path) -> String {
        let (steps, bends) =
            (count(path.length() as usize, "step"), count(path.bends() as usize, "bend"));
        let (name, points) =
            if self.smooth { ("waypoints", path.waypoints()) } else { ("corners", path.corners()) };
        let (cost, points) = (report::cost(path.cost()), report::positions(points));
        format!("cost {cost}, {steps}, {bends}\n{name}: {points}")
    }
}
