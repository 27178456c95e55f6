//! The graph of corners (after Uras, Koenig and Hernández, 2013), and the cells that lead into it.
//!
//! A corner *sees* a cell if the steps of a leg between them are legal in every order, and pass no
//! other corner. Corners that see each other are joined. Every cheapest path that is not one leg
//! can go from its start to a corner that sees it, along the graph, and on to its goal.

use std::cmp::Reverse;

use super::block::{Blocks, Mask};
use super::legs::Legs;
use super::turns::Turns;
use super::{Gate, MOST_CORNERS, Packed};
use crate::Diagonals;
use crate::grid::{Around, Direction, Directions, Point, Rect};
use crate::layer::Layer;
use crate::prepared::budget::Meter;

pub(super) struct Graph {
    /// Row by row.
    pub corners: Vec<Point>,
    /// Each corner's first edge, and then the number of edges.
    firsts: Vec<u32>,
    edges: Vec<Edge>,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub cost: u32,
    /// The corner at the other end, and the directions of the steps from there to here.
    pub to: Packed,
}

/// The cells of one block that a corner sees.
#[derive(Clone, Copy)]
pub(super) struct Sight {
    pub cells: Mask,
    pub block: u32,
    /// The corner, and the steps with which a cheapest path from those cells can leave it.
    pub corner: Packed,
}

impl Graph {
    /// The graph, and its corners' sights by block, the last block first.
    pub fn new(layer: &Layer, legs: &Legs, meter: &mut Meter) -> Option<(Self, Vec<Sight>)> {
        let mut survey = Survey::new(layer)?;
        let corners = std::mem::take(&mut survey.corners);
        let (mut firsts, mut edges, mut sights) = (vec![0], Vec::new(), Vec::new());
        let mut painter = Painter::new(Blocks::new(layer.size()));
        let mut spans = Vec::new();
        for (number, &corner) in (0..).zip(&corners) {
            let first = edges.len();
            survey.look_from(corner, &mut spans);
            for span in spans.iter().filter(|span| span.ends_at_corner) {
                let end = span.after + span.way.step() * span.length;
                let to = corners.partition_point(|at| (at.y, at.x) < (end.y, end.x)) as u32;
                let cost = legs.cost(corner, end) as u32;
                edges.push(Edge { cost, to: Packed::new(to, opposite(span.ways)) });
            }
            firsts.push(edges.len() as u32);

            let turns = survey.turns[layer.around(corner).index()];
            painter.paint(corner, Directions::NONE);
            for spans in spans.chunk_by(|a, b| a.ways == b.ways) {
                let (ways, onward) = (spans[0].ways, turns.after(spans[0].ways));
                // A path that can only run straight on, to no other corner, is one leg as a whole.
                let bends = onward.without(opposite(ways).and(survey.runs)) != Directions::NONE;
                if bends || edges[first..].iter().any(|edge| edge.to.fits(opposite(onward))) {
                    spans.iter().flat_map(Span::cells).for_each(|at| painter.paint(at, onward));
                }
            }
            painter.finish(number, &mut sights);

            meter.spend(spans.iter().map(|span| 10 + 3 * span.length as u64).sum())?;
            // A sight becomes a gate.
            meter.hold((size_of_val(&edges[..]) + sights.len() * size_of::<Gate>()) as u64)?;
            meter.report(f64::from(number) / corners.len() as f64);
        }
        sights.sort_unstable_by_key(|sight| (Reverse(sight.block), sight.corner.number()));
        Some((Self { corners, firsts, edges }, sights))
    }

    /// Frees the edges.
    pub fn into_corners(self) -> Vec<Point> {
        self.corners
    }

    #[inline]
    pub fn edges(&self, corner: usize) -> &[Edge] {
        &self.edges[self.firsts[corner] as usize..self.firsts[corner + 1] as usize]
    }
}

fn opposite(ways: Directions) -> Directions {
    Directions(ways.0.rotate_left(4))
}

/// Cells in a line that a corner sees.
struct Span {
    /// The cell before the first.
    after: Point,
    way: Direction,
    length: i32,
    /// The directions of the steps from the corner to these cells.
    ways: Directions,
    ends_at_corner: bool,
}

impl Span {
    fn cells(&self) -> impl Iterator<Item = Point> {
        (1..=self.length).map(|steps| self.after + self.way.step() * steps)
    }

    /// The cells that a leg can pass through.
    fn passable(&self) -> i32 {
        self.length - i32::from(self.ends_at_corner)
    }
}

/// The map, as a look from a corner reads it.
struct Survey<'a> {
    layer: &'a Layer,
    turns: Vec<Turns>,
    corners: Vec<Point>,
    /// Each cell's legal steps, and whether it is a corner.
    cells: Vec<(Directions, bool)>,
    /// The directions that a leg can end in, after steps in another.
    runs: Directions,
    /// How far it turns to them.
    fork: i8,
}

impl<'a> Survey<'a> {
    fn new(layer: &'a Layer) -> Option<Self> {
        let (size, rule) = (layer.size(), layer.rule);
        let patterns = (0..Around::PATTERNS as u16).map(Around);
        let turns: Vec<_> = patterns.map(|around| Turns::new(around, rule)).collect();
        let (mut cells, mut corners) = (Vec::with_capacity(size.cells()), Vec::new());
        for at in Rect::whole(size).cells() {
            let around = layer.around(at);
            let is_corner = turns[around.index()].is_corner;
            cells.push((around.moves(rule), is_corner));
            corners.extend(is_corner.then_some(at));
            if corners.len() > MOST_CORNERS {
                return None;
            }
        }
        let (runs, fork) = match rule {
            Diagonals::Never => (Directions::HORIZONTAL, 2),
            _ => (Directions::STRAIGHT, 1),
        };
        Some(Self { layer, turns, corners, cells, runs, fork })
    }

    /// Leaves in `spans` all that a corner sees: first the rays, and then the wedges between them.
    fn look_from(&self, corner: Point, spans: &mut Vec<Span>) {
        spans.clear();
        spans.extend(Directions::ALL.map(|way| self.span(corner, way, way, i32::MAX)));
        for sweep in Directions::ALL.without(self.runs) {
            for run in [sweep.turn(-self.fork), sweep.turn(self.fork)] {
                // No line of a wedge reaches further than the one before it.
                let mut most = spans[run.index()].passable();
                for steps in 1..=spans[sweep.index()].passable() {
                    let span = self.span(corner + sweep.step() * steps, sweep, run, most);
                    most = span.passable();
                    spans.push(span);
                    if most == 0 {
                        break;
                    }
                }
            }
        }
    }

    /// Up to `most` steps along `way` from a cell that the corner reaches along `sweep`.
    fn span(&self, after: Point, sweep: Direction, way: Direction, most: i32) -> Span {
        let (size, step) = (self.layer.size(), way.step());
        let stride = (step.y * size.width as i32 + step.x) as isize;
        let (mut index, mut length, mut ends_at_corner) = (size.index(after), 0, false);
        while length < most && !ends_at_corner && self.cells[index].0.has(way) {
            index = index.wrapping_add_signed(stride);
            (length, ends_at_corner) = (length + 1, self.cells[index].1);
        }
        let ways = Directions::only_if(sweep, true).or(Directions::only_if(way, true));
        Span { after, way, length, ways, ends_at_corner }
    }
}

/// Gathers the cells that one corner sees, by block.
struct Painter {
    blocks: Blocks,
    paint: Vec<(Mask, Directions)>,
    painted: Vec<u32>,
}

impl Painter {
    fn new(blocks: Blocks) -> Self {
        Self { blocks, paint: vec![(0, Directions::NONE); blocks.count], painted: Vec::new() }
    }

    #[inline]
    fn paint(&mut self, at: Point, onward: Directions) {
        let (block, cell) = self.blocks.locate(at);
        let (cells, ways) = &mut self.paint[block];
        if *cells == 0 {
            self.painted.push(block as u32);
        }
        (*cells, *ways) = (*cells | 1 << cell, ways.or(onward));
    }

    fn finish(&mut self, corner: u32, sights: &mut Vec<Sight>) {
        sights.extend(self.painted.drain(..).map(|block| {
            let blank = (0, Directions::NONE);
            let (cells, onward) = std::mem::replace(&mut self.paint[block as usize], blank);
            Sight { cells, block, corner: Packed::new(corner, onward) }
        }));
    }
}
