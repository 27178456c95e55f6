use clap::Args;
use gridway::{Diagonals, Point};
use gridway_formats::query::{Op, Reply, Request};

use crate::load::MapArgs;
use crate::picture::{self, PictureArg};
use crate::report::{self, count};
use crate::scene::Scene;
use crate::sketch::Sketch;
use crate::{Outcome, values};

/// Join two cells by straight lines with few bends, as in Shisen-Sho
#[derive(Args)]
#[command(after_help = "\
Examples:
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
        let mut scene = Scene::open(&self.map, Diagonals::Never)?;
        let (from, to) = (scene.start(self.from)?, scene.goals(self.to.as_slice())?[0]);
        let mut request = Request::new(Op::Link);
        (request.from, request.to) = (Some(from), Some(to));
        (request.max_bends, request.outside) = (Some(self.max_bends), Some(self.outside));
        let reply = scene.ask(&mut request)?;

        let mut sketch = Sketch::fitting(scene.map().grid(), self.outside);
        if let Some(sketch) = &mut sketch {
            if let Reply::Link(link) = &reply {
                draw(sketch, link.corners());
            }
            sketch.mark_ends(Some(from), &[to]);
        }
        let words = if let Reply::Link(link) = &reply {
            let (bends, steps) = (link.bends() as usize, link.length() as usize);
            let corners = report::positions(link.corners());
            format!("{}, {}\ncorners: {corners}", count(bends, "bend"), count(steps, "step"))
        } else if from == to {
            "no cell links to itself".to_owned()
        } else {
            let bends = count(self.max_bends as usize, "bend");
            format!("no link from {from} to {to} has at most {bends}")
        };
        self.picture
            .save(&self.map, || picture::of_reply(&scene, &reply, (from, &[to]), &words))?;
        report::show(&reply, json, sketch, &words)
    }
}

fn draw(sketch: &mut Sketch, corners: &[Point]) {
    for &[from, to] in corners.array_windows() {
        let way = to - from;
        let step = Point::new(way.x.signum(), way.y.signum());
        (0..(way.x + way.y).abs()).for_each(|steps| sketch.mark(from + step * steps, '*'));
    }
}
