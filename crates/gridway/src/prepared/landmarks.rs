//! Landmarks (Goldberg and Harrelson, 2005): a lower bound that knows about walls and costs.
//!
//! No way from a cell to the goal costs less than the cell's cost to a landmark, less the goal's.

use std::collections::BTreeMap;

use super::budget::Meter;
use super::bytes::{Record, put_list, take_list};
use crate::grid::{Direction, Directions, Point, Rect, Size, cost};
use crate::layer::Layer;
use crate::search::{Frontier, Inflow, Node, Potentials, Spot, Swept, Target};

const MOST: usize = 32;
/// How many of them one search uses: those that give its start the highest bounds.
const ACTIVE: usize = 3;
/// What one landmark takes for each open cell.
const STEPS: u64 = 45;
/// A region with fewer cells is searched quickly as it is.
const LEAST_REGION: usize = 64;
/// Landmarks that add less to the bound at the start cost more than they save.
const LEAST_GAIN: u64 = cost::STRAIGHT;

#[derive(Clone)]
pub(crate) struct Landmarks {
    /// What 1 in `costs` stands for, on terrain of weight 1.
    unit: u64,
    /// For each landmark, a plane of every cell's cost to it, rounded down. A plane holds one
    /// landmark in each region.
    costs: Vec<u16>,
    tiles: Tiles,
}

/// The order of a plane's cells: 8×4 to a cache line, so that a search reads few lines.
#[derive(Clone, Copy)]
struct Tiles {
    across: usize,
    cells: usize,
}

impl Tiles {
    fn new(size: Size) -> Self {
        let across = size.width.div_ceil(8) as usize;
        Self { across, cells: across * size.height.div_ceil(4) as usize * 32 }
    }

    #[inline]
    fn index(self, at: Point) -> usize {
        let (x, y) = (at.x as u32 as usize, at.y as u32 as usize);
        (y / 4 * self.across + x / 8) * 32 + y % 4 * 8 + x % 8
    }
}

impl Landmarks {
    /// The work that all of them take.
    pub fn steps(layer: &Layer) -> u64 {
        Self::steps_for(layer, MOST)
    }

    fn steps_for(layer: &Layer, count: usize) -> u64 {
        (count as u64 + 1) * (STEPS * u64::from(layer.open_count()) + layer.size().cells() as u64)
    }

    /// As many as fit the budget.
    pub(super) fn new(layer: &Layer, meter: &mut Meter) -> Option<Self> {
        let tiles = Tiles::new(layer.size());
        let count = (ACTIVE..=MOST).rev().find(|&count| {
            let held = meter.hold(2 * count as u64 * tiles.cells as u64);
            held.and_then(|()| meter.spend(Self::steps_for(layer, count))).is_some()
        })?;
        meter.begin(1.0);

        let mut regions = regions(layer);
        let (mut potentials, mut frontier) = (Potentials::new(layer.size()), Frontier::default());
        let (mut unit, mut costs) = (1, vec![0; count * tiles.cells]);
        let mut marks: Vec<_> = regions.iter().map(|cells| cells[0].0).collect();
        // The first round only finds somewhere remote to begin.
        for round in 0..=count {
            flood(layer, &marks, &mut potentials, &mut frontier);
            let cost = |at: Point| potentials.get(at) / layer.lightest();
            if round == 1 {
                // Costs that are far higher than these are cut off, which only weakens the bound.
                let most = regions.iter().flatten().map(|&(at, _)| cost(at)).max().unwrap_or(0);
                unit = (most + most / 4) / u64::from(u16::MAX) + 1;
            }
            for (mark, cells) in marks.iter_mut().zip(&mut regions) {
                if round == 0 {
                    *mark = cells.iter().map(|&(at, _)| at).max_by_key(|&at| cost(at))?;
                    continue;
                }
                for (at, crowding) in cells.iter_mut() {
                    let cost = (cost(*at) / unit).min(u16::MAX.into()) as u16;
                    costs[(round - 1) * tiles.cells + tiles.index(*at)] = cost;
                    // Like charges, landmarks spread over the rim, where they lie behind the most goals.
                    *crowding += f32::from(cost).sqrt().recip();
                }
                *mark = cells.iter().min_by(|a, b| a.1.total_cmp(&b.1))?.0;
            }
            meter.report((round + 1) as f64 / (count + 1) as f64);
        }
        Some(Self { unit, costs, tiles })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.costs[..])
    }

    /// The target for a search between two joined positions, unless landmarks would not help it.
    pub fn guide(&self, layer: &Layer, from: Point, to: Point) -> Option<Guided<'_>> {
        let guided = Guided::new(self, layer, from, to);
        (guided.estimate(from) >= guided.spot.estimate(from) + LEAST_GAIN).then_some(guided)
    }

    pub fn put(&self, out: &mut Vec<u8>) {
        self.unit.put(out);
        put_list(&self.costs, out);
    }

    pub fn take(layer: &Layer, bytes: &mut &[u8]) -> Option<Self> {
        let (unit, costs) = (u64::take(bytes)?, take_list(bytes)?);
        let tiles = Tiles::new(layer.size());
        let is_whole =
            (ACTIVE..=MOST).any(|count| tiles.cells.checked_mul(count) == Some(costs.len()));
        let most = layer.cost_ceiling() / layer.lightest() / u64::from(u16::MAX / 2) + 1;
        (is_whole && unit <= most).then_some(Self { unit, costs, tiles })
    }
}

/// The cells of each region that is worth landmarks, each with room for how near those are.
fn regions(layer: &Layer) -> Vec<Vec<(Point, f32)>> {
    let mut regions = BTreeMap::new();
    for at in Rect::whole(layer.size()).cells() {
        if let Some(region) = layer.regions.region(at) {
            let room = || Vec::with_capacity(layer.regions.region_size(at) as usize);
            regions.entry(region.id()).or_insert_with(room).push((at, 0.0));
        }
    }
    regions.into_values().filter(|cells| cells.len() >= LEAST_REGION).collect()
}

/// Finds each cell's cost to the mark in its region.
fn flood(layer: &Layer, marks: &[Point], costs: &mut Potentials, frontier: &mut Frontier) {
    costs.clear();
    frontier.reset(u64::MAX);
    frontier.queue.reset(0, layer.lightest());
    for &mark in marks {
        costs.set(mark, 0);
        frontier.queue.push(Node::new(mark, 0, 0));
    }
    frontier.run(&mut Inflow { layer, costs }, &mut { u64::MAX });
}

/// The bound that one landmark gives for one goal.
#[derive(Clone, Copy)]
struct Guide<'a> {
    costs: &'a [u16],
    goal: i32,
    /// 1 for a landmark beyond the goal, and -1 for one behind the start.
    sign: i32,
}

impl Guide<'_> {
    #[inline]
    fn gap(&self, cell: usize) -> i32 {
        (i32::from(self.costs[cell]) - self.goal) * self.sign
    }
}

/// One goal, with the bound that landmarks give.
pub(crate) struct Guided<'a> {
    spot: Spot,
    tiles: Tiles,
    unit: u64,
    guides: [Guide<'a>; ACTIVE],
}

impl<'a> Guided<'a> {
    fn new(landmarks: &'a Landmarks, layer: &Layer, from: Point, to: Point) -> Self {
        let Landmarks { unit, ref costs, tiles } = *landmarks;
        let [start, goal] = [from, to].map(|at| tiles.index(at));
        let mut all = costs.chunks_exact(tiles.cells).map(|costs| {
            // One behind the start helps only if a way costs the same in both directions.
            let sign = if layer.is_uniform() && costs[start] < costs[goal] { -1 } else { 1 };
            Guide { costs, goal: costs[goal].into(), sign }
        });
        let mut guides = [(); ACTIVE].map(|()| all.next().expect("there are no fewer landmarks"));
        for guide in all {
            guides.sort_by_key(|guide| guide.gap(start));
            if guide.gap(start) > guides[0].gap(start) {
                guides[0] = guide;
            }
        }
        Self { spot: Spot::new(layer, to), tiles, unit, guides }
    }
}

impl Target for Guided<'_> {
    #[inline]
    fn estimate(&self, at: Point) -> u64 {
        let cell = self.tiles.index(at);
        // Rounding may have widened a gap by up to 1.
        let gap = self.guides.iter().map(|guide| guide.gap(cell)).fold(1, i32::max) - 1;
        self.spot.estimate(at).max(gap as u64 * self.unit)
    }

    #[inline]
    fn is_goal(&self, at: Point) -> bool {
        self.spot.is_goal(at)
    }

    fn bounds(&self) -> Option<Rect> {
        self.spot.bounds()
    }

    #[inline]
    fn is_marked(&self, at: Point) -> bool {
        self.spot.is_marked(at)
    }

    #[inline]
    fn may_change(&self, swept: Swept) -> bool {
        self.spot.may_change(swept)
    }

    #[inline]
    fn lines(&self, at: Point) -> Directions {
        self.spot.lines(at)
    }

    #[inline]
    fn run(&self, from: Point, way: Direction, length: i32) -> i32 {
        self.spot.run(from, way, length)
    }

    #[inline]
    fn sweep(&self, from: Point, way: Direction) -> i32 {
        self.spot.sweep(from, way)
    }
}
