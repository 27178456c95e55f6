use std::fmt::Write;

use clap::Args;
use gridway::{Error, FlowField, Point};
use gridway_formats::query::JsonAnswer;

use crate::options::SceneArgs;
use crate::report::{Drawing, Report};
use crate::{Outcome, values, words};

/// Find the next step towards the cheapest goal from every cell, as a crowd needs
#[derive(Args)]
#[command(after_help = "\
Examples:
  gridway generate rooms | gridway flow -
  gridway flow maps/village.txt
  gridway flow maps/village.txt 4,7 15,9 --at 0,0 --at 39,11 --json")]
pub struct Flow {
    #[command(flatten)]
    scene: SceneArgs,
    /// The goals, as X,Y from 0,0 at the top left [default: G on the map]
    #[arg(value_parser = values::position)]
    to: Vec<Point>,
    /// A position to give the cost and the next step for; may be repeated [default: S on the map]
    #[arg(long, value_name = "X,Y", value_parser = values::position)]
    at: Vec<Point>,
    /// Stop within N moves of a goal, which may be a wall: 1 is touching it
    #[arg(long, value_name = "N")]
    within: Option<u32>,
}

impl Flow {
    pub fn run(self, json: bool) -> Outcome {
        let scene = self.scene.open()?;
        let goals = scene.goals(&self.to)?;
        let positions =
            if self.at.is_empty() { scene.start(None).into_iter().collect() } else { self.at };
        let field = scene.ask(|map| match positions.iter().find(|&&at| !map.contains(at)) {
            Some(&at) => Err(Error::OffMap { at, width: map.width(), height: map.height() }),
            None => FlowField::new(map, &goals),
        })?;
        let mut field = self.within.into_iter().fold(field.mover(scene.mover), FlowField::within);
        let flow = scene.ask(|map| field.on(map))?;

        let mut words = format!("a flow field to {}", words::count(goals.len(), "goal"));
        for &at in &positions {
            match (flow.cost(at).map(words::cost), flow.next(at)) {
                (Some(cost), Some(next)) => write!(words, "\n{at}: cost {cost}, next {next}")?,
                (Some(_), None) => write!(words, "\n{at}: at a goal")?,
                (None, _) => write!(words, "\n{at}: no way to a goal")?,
            }
        }
        let (answer, drawing) = (JsonAnswer::flow(flow, positions), Drawing::Flow(flow));
        Report { answer, words, drawing, start: None, goals: &goals, avoided: &[] }
            .show(&scene, json)
    }
}
