//! An answer for a person or a script: in words, in characters, as a picture or as JSON.

use anyhow::Result;
use gridway::{Flow, Link, Path, Point, Range};
use gridway_formats::Picture;
use gridway_formats::query::JsonAnswer;

use crate::scene::Scene;
use crate::sketch::Sketch;
use crate::{Outcome, output, verdict};

pub struct Report<'a> {
    pub answer: JsonAnswer<'a>,
    /// What follows the status. The first line is a picture's caption.
    pub words: String,
    pub drawing: Drawing<'a>,
    pub start: Option<Point>,
    pub goals: &'a [Point],
    pub avoided: &'a [Point],
}

/// What an answer adds to the map.
#[derive(Clone, Copy)]
pub enum Drawing<'a> {
    /// Nothing but the regions of the ends, which only a picture can show.
    Regions,
    /// The ends, which nothing joins.
    NoWay,
    Path(&'a Path),
    Link(&'a Link),
    Range(&'a Range),
    Flow(Flow<'a>),
}

impl Report<'_> {
    /// Saves the picture, if one is wanted, and prints the answer.
    pub fn show(&self, scene: &Scene, json: bool) -> Outcome {
        if let Some(place) = &scene.picture {
            place.write(&self.picture(scene)?.to_png())?;
        }
        if json {
            output::print_json(&self.answer)?;
        } else {
            let sketch = self.sketch(scene).as_ref().map(Sketch::to_string).unwrap_or_default();
            output::print(format_args!("{sketch}{}: {}\n", self.answer.status(), self.words))?;
        }
        Ok(verdict(self.is_yes()))
    }

    fn is_yes(&self) -> bool {
        matches!(self.answer.status(), "found" | "ok")
    }

    fn sketch(&self, scene: &Scene) -> Option<Sketch> {
        let is_outside = |link: &Link| link.corners().iter().any(|&at| !scene.map.contains(at));
        let outside = matches!(self.drawing, Drawing::Link(link) if is_outside(link));
        let mut sketch = Sketch::fitting(scene.map.grid(), outside)?;
        sketch.mark(self.avoided.iter().copied(), 'x');
        match self.drawing {
            Drawing::Regions => return None,
            Drawing::NoWay => {}
            Drawing::Path(path) => {
                sketch.mark(path.cells(), '*');
                sketch.mark(path.waypoints().iter().copied(), 'o');
            }
            Drawing::Link(link) => sketch.mark(link.cells(), '*'),
            Drawing::Range(range) => sketch.mark(range.cells().map(|cell| cell.0), '*'),
            Drawing::Flow(flow) => sketch.mark_arrows(flow),
        }
        sketch.mark_ends(self.start, self.goals);
        Some(sketch)
    }

    fn picture<'a>(&'a self, scene: &'a Scene) -> Result<Picture<'a>> {
        let mut picture = Picture::new(scene.map.grid());
        if let Some(start) = self.start
            && (matches!(self.drawing, Drawing::Regions) || !self.is_yes())
        {
            picture = picture.apart(scene.map.view(scene.mover)?, start, self.goals);
        }
        let picture = match self.drawing {
            Drawing::Regions | Drawing::NoWay => picture,
            Drawing::Path(path) => picture.path(path),
            Drawing::Link(link) => picture.link(link),
            Drawing::Range(range) => picture.range(range),
            Drawing::Flow(flow) => picture.flow(flow),
        };
        let picture = self.start.into_iter().fold(picture, Picture::start);
        let picture = self.goals.iter().copied().fold(picture, Picture::goal).avoided(self.avoided);
        let headline = self.words.lines().next().unwrap_or_default();
        Ok(picture.caption(format!("{}: {headline}", self.answer.status())))
    }
}
