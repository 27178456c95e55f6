use clap::Args;
use gridway::{Diagonals, LinkRules, Point, Searcher};
use gridway_formats::query::JsonAnswer;

use crate::map_args::MapArgs;
use crate::picture::PictureArg;
use crate::report::{Drawing, Report};
use crate::scene::Scene;
use crate::words::{self, count};
use crate::{Outcome, values};

/// Join two cells by straight lines with few bends, as in Shisen-Sho
#[derive(Args)]
#[command(after_help = "\
Examples:
  gridway generate rooms | gridway link - --max-bends 20
  gridway link maps/board.txt
  gridway link maps/board.txt 0,0 7,0 --outside
  gridway link maps/board.txt 3,0 7,1 --max-bends 4 --json")]
pub struct Link {
    #[command(flatten)]
    map: MapArgs,
    /// One end, as X,Y; it may be a wall [default: S on the map]
    #[arg(value_parser = values::position, requires = "to")]
    from: Option<Point>,
    /// The other end [default: G on the map]
    #[arg(value_parser = values::position)]
    to: Option<Point>,
    /// The most bends that the link may have
    #[arg(long, value_name = "N", default_value_t = 2)]
    max_bends: u32,
    /// Let the link use a ring of open cells around the map
    #[arg(long)]
    outside: bool,
    #[command(flatten)]
    picture: PictureArg,
}

impl Link {
    pub fn run(self, json: bool) -> Outcome {
        let scene = Scene::open(&self.map, Diagonals::Never, &self.picture)?;
        let (from, to) = (scene.start(self.from)?, scene.goals(self.to.as_slice())?[0]);
        let rules = LinkRules::new().max_bends(self.max_bends).outside(self.outside);
        let mut searcher = Searcher::new();
        let link = scene.ask(|map| searcher.link(map, from, to, rules))?;

        let words = if let Some(link) = link {
            let (bends, steps) = (link.bends() as usize, link.length() as usize);
            let corners = words::positions(link.corners());
            format!("{}, {}\ncorners: {corners}", count(bends, "bend"), count(steps, "step"))
        } else if from == to {
            "no cell links to itself".to_owned()
        } else {
            let bends = count(self.max_bends as usize, "bend");
            format!("no link from {from} to {to} has at most {bends}")
        };
        let (answer, drawing) =
            (JsonAnswer::link(link), link.map_or(Drawing::NoWay, Drawing::Link));
        Report { answer, words, drawing, start: Some(from), goals: &[to], avoided: &[] }
            .show(&scene, json)
    }
}
