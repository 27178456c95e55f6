use std::fmt::Write;

use clap::Args;
use gridway::{Grid, Point};
use gridway_formats::Picture;
use gridway_formats::query::{At, Op, Reply, Request};

use crate::load::MapArgs;
use crate::options::Unit;
use crate::picture::PictureArg;
use crate::report::{self, count};
use crate::sketch::Sketch;
use crate::{Outcome, values};

/// Find the next step towards the cheapest goal from every cell, as a crowd needs
#[derive(Args)]
#[command(after_help = "\
Examples:
  gridway flow maps/village.txt
  gridway flow maps/village.txt 4,7 15,9 --at 0,0 --at 39,11 --json")]
pub struct Flow {
    #[command(flatten)]
    map: MapArgs,
    /// The goals, as X,Y from 0,0 at the top left [default: G on the map]
    #[arg(value_parser = values::position)]
    to: Vec<Point>,
    /// A position to give the cost and the next step for; may be repeated [default: S on the map]
    #[arg(long, value_name = "X,Y", value_parser = values::position)]
    at: Vec<Point>,
    #[command(flatten)]
    unit: Unit,
    #[command(flatten)]
    picture: PictureArg,
}

impl Flow {
    pub fn run(self, json: bool) -> Outcome {
        let mut scene = self.unit.enter(&self.map)?;
        let goals = scene.goals(&self.to)?;
        let positions =
            if self.at.is_empty() { scene.start(None).into_iter().collect() } else { self.at };
        let mut request = Request::new(Op::Flow);
        (request.to_any, request.at) = (Some(goals.clone()), Some(At::Many(positions.clone())));
        let reply = scene.ask(&mut request)?;

        let mut sketch = Sketch::fitting(scene.map().grid(), false);
        if let Some(sketch) = &mut sketch {
            let cells = cells(scene.map().grid());
            let flow = scene.flow(&goals)?;
            let steps = cells.filter_map(|at| Some((at, flow.next(at)? - at)));
            steps.for_each(|(at, step)| sketch.mark(at, arrow(step)));
            sketch.mark_ends(None, &goals);
        }
        let mut words = format!("a flow field to {}", count(goals.len(), "goal"));
        if self.picture.is_wanted() {
            // The field borrows the whole scene.
            let grid = scene.map().grid().clone();
            let picture = Picture::new(&grid).flow(scene.flow(&goals)?).caption(&words);
            self.picture
                .save(&self.map, || Ok(goals.iter().copied().fold(picture, Picture::goal)))?;
        }
        if let Reply::Flow { costs, next } = &reply {
            for ((at, cost), next) in positions.iter().zip(costs).zip(next) {
                match (cost.map(report::cost), next) {
                    (Some(cost), Some(next)) => write!(words, "\n{at}: cost {cost}, next {next}")?,
                    (Some(_), None) => write!(words, "\n{at}: at a goal")?,
                    (None, _) => write!(words, "\n{at}: no way to a goal")?,
                }
            }
        }
        report::show(&reply, json, sketch, &words)
    }
}

fn cells(grid: &Grid) -> impl Iterator<Item = Point> + use<> {
    let (width, height) = (grid.width() as i32, grid.height() as i32);
    (0..height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
}

fn arrow(step: Point) -> char {
    [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']][(step.y + 1) as usize]
        [(step.x + 1) as usize]
}
