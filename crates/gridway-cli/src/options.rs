//! Groups of arguments that several commands share.

use anyhow::Result;
use clap::Args;
use gridway::{Diagonals, Mover, Point, Request, Terrain};

use crate::map_args::MapArgs;
use crate::picture::PictureArg;
use crate::scene::Scene;
use crate::values;

/// The map's own rule for diagonal steps.
#[derive(Args)]
pub struct Rule {
    /// When a step may be diagonal, by the two cells beside it: clear needs both open
    #[arg(
        long,
        value_name = "RULE",
        default_value_t,
        ignore_case = true,
        value_parser = values::one_of::<Diagonals>(Diagonals::ALL.map(Diagonals::name))
    )]
    pub diagonals: Diagonals,
}

/// A map, the kind of unit that a question is about, and where to draw the answer.
#[derive(Args)]
pub struct SceneArgs {
    #[command(flatten)]
    map: MapArgs,
    #[command(flatten)]
    rule: Rule,
    /// The unit covers NxN cells, and its position is the top left one
    #[arg(long, value_name = "N")]
    size: Option<u32>,
    /// What a terrain costs this unit, or 0 if it cannot enter; may be repeated
    #[arg(long, value_name = "TERRAIN=COST", value_delimiter = ',', value_parser = values::terrain_cost)]
    cost: Vec<(u8, f64)>,
    #[command(flatten)]
    picture: PictureArg,
}

impl SceneArgs {
    pub fn open(&self) -> Result<Scene> {
        let mut scene = Scene::open(&self.map, self.rule.diagonals, &self.picture)?;
        if self.size.is_some() || !self.cost.is_empty() {
            let priced = |mover: Mover, &(terrain, cost)| mover.cost(Terrain(terrain), cost);
            let mover = self.cost.iter().fold(Mover::new().size(self.size.unwrap_or(1)), priced);
            scene.mover = scene.map.add_mover(&mover)?;
        }
        Ok(scene)
    }
}

/// Where a unit starts, and where it wants to be.
#[derive(Args)]
pub struct Route {
    /// The start, as X,Y from 0,0 at the top left [default: S on the map]
    #[arg(value_parser = values::position, requires = "to")]
    from: Option<Point>,
    /// The goal, or several of which the cheapest counts [default: G on the map]
    #[arg(value_parser = values::position)]
    to: Vec<Point>,
    /// Stop within N moves of the goal, which may be a wall: 1 is touching it
    #[arg(long, value_name = "N")]
    within: Option<u32>,
}

impl Route {
    /// The start and the goals.
    pub fn ends(&self, scene: &Scene) -> Result<(Point, Vec<Point>)> {
        Ok((scene.start(self.from)?, scene.goals(&self.to)?))
    }

    pub fn request<'a>(&self, scene: &Scene, from: Point, goals: &'a [Point]) -> Request<'a> {
        let request = match *goals {
            [goal] => Request::to(from, goal),
            _ => Request::to_any(from, goals),
        };
        self.within.into_iter().fold(request.mover(scene.mover), Request::within)
    }
}

/// Cells that are taken for one question.
#[derive(Args)]
pub struct Avoid {
    /// A cell not to enter, such as another unit's; may be repeated
    #[arg(long = "avoid", value_name = "X,Y", value_parser = values::position)]
    pub cells: Vec<Point>,
}

/// What changes of direction may cost, and how many there may be.
#[derive(Args)]
pub struct Bends {
    /// Change direction at most N times
    #[arg(long, value_name = "N")]
    max_bends: Option<u32>,
    /// What each change of direction costs
    #[arg(long, value_name = "COST")]
    bend_cost: Option<f64>,
}

impl Bends {
    pub fn apply<'a>(&self, request: Request<'a>) -> Request<'a> {
        let request = self.max_bends.into_iter().fold(request, Request::max_bends);
        self.bend_cost.into_iter().fold(request, Request::bend_cost)
    }

    pub fn are_counted(&self) -> bool {
        self.max_bends.is_some() || self.bend_cost.is_some()
    }
}
