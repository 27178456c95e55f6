//! Landmarks (Goldberg and Harrelson, 2005): a lower bound that knows about walls and costs.
//!
//! No way from a cell to the goal costs less than the cell's cost to a landmark, less the goal's.

use std::collections::BTreeMap;

use super::budget::Meter;
use super::bytes::{Record, put_list, take_list};
use crate::grid::{Direction, Directions, Point, Rect, Size};
use crate::layer::Layer;
use crate::query::Engine;
use crate::search::{Frontier, Inflow, Node, Potentials, Spot, Swept, Target};
use crate::{Map, MoverId};

/// Landmarks come in groups that fill a vector register.
const GROUP: usize = 8;
const MOST: usize = 2 * GROUP;
/// What one landmark takes for each open cell.
const STEPS: u64 = 80;
/// A region with fewer cells is searched quickly as it is.
const LEAST_REGION: u32 = 64;

#[derive(Clone)]
pub(super) struct Landmarks {
    /// What 1 in `costs` stands for, on terrain of weight 1.
    unit: u64,
    /// For each cell, its cost to each landmark of its region, rounded down.
    costs: Vec<u16>,
    count: usize,
}

impl Landmarks {
    /// The work that all of them take.
    pub fn steps(layer: &Layer) -> u64 {
        Self::steps_for(layer, MOST)
    }

    fn steps_for(layer: &Layer, count: usize) -> u64 {
        (count as u64 + 1) * (STEPS * u64::from(layer.open_count()) + layer.size().cells() as u64)
    }

    pub fn new(layer: &Layer, meter: &mut Meter) -> Option<Self> {
        let cells = layer.size().cells();
        let count = [MOST, GROUP].into_iter().find(|&count| {
            let held = meter.hold(2 * count as u64 * cells as u64);
            held.and_then(|()| meter.spend(Self::steps_for(layer, count))).is_some()
        })?;
        meter.begin(1.0);

        let regions = regions(layer);
        let (mut potentials, mut frontier) = (Potentials::new(layer.size()), Frontier::default());
        let mut marks: Vec<_> = regions.iter().map(|cells| cells[0]).collect();
        let mut landmarks = Self { unit: 1, costs: vec![0; count * cells], count };
        // The first round only finds somewhere remote to begin.
        for round in 0..=count {
            flood(layer, &marks, &mut potentials, &mut frontier);
            let weigh = |at: &Point| potentials.get(*at) / layer.lightest();
            if round == 1 {
                // Costs that are far higher than these are cut off, which only weakens the bound.
                let most = regions.iter().flatten().map(weigh).max().unwrap_or(0);
                landmarks.unit = (most + most / 4) / u64::from(u16::MAX) + 1;
            }
            for (mark, cells) in marks.iter_mut().zip(&regions) {
                let remoteness = |at: &Point| match round {
                    0 => weigh(at),
                    _ => landmarks.note(layer.size().index(*at), round, weigh(at)),
                };
                *mark = cells.iter().copied().max_by_key(remoteness)?;
            }
            meter.report((round + 1) as f64 / (count + 1) as f64);
        }
        Some(landmarks)
    }

    /// Stores a cell's cost to the last of `known` landmarks, and tells how far it is from them all.
    fn note(&mut self, cell: usize, known: usize, cost: u64) -> u64 {
        let costs = &mut self.costs[cell * self.count..][..known];
        costs[known - 1] = (cost / self.unit).min(u16::MAX.into()) as u16;
        // Summed roots favour the rim, where a landmark lies behind the most goals.
        costs.iter().map(|&cost| f32::from(cost).sqrt() as u64).sum()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.costs[..])
    }

    /// Leaves a path in `corners`, and returns its cost as users count it.
    pub fn path(
        &self,
        map: &Map,
        from: Point,
        to: Point,
        engine: &mut Engine,
        corners: &mut Vec<Point>,
    ) -> Option<f64> {
        let layer = map.plain();
        if !layer.regions.joins(from, to) {
            return None;
        }
        engine.choose(layer, &map.journal, MoverId::DEFAULT, None);
        engine.restart(layer, from, None);
        let mut steps = u64::MAX;
        match self.count {
            GROUP => engine.run(layer, &Guided::<GROUP>::new(self, layer, to), &mut steps),
            _ => engine.run(layer, &Guided::<MOST>::new(self, layer, to), &mut steps),
        };
        let (end, parent, cost) = engine.arrival(layer)?;
        engine.trail.corners(end, parent, layer.rule, corners);
        Some(cost)
    }

    pub fn put(&self, out: &mut Vec<u8>) {
        self.unit.put(out);
        put_list(&self.costs, out);
    }

    pub fn take(layer: &Layer, bytes: &mut &[u8]) -> Option<Self> {
        let (unit, costs) = (u64::take(bytes)?, take_list(bytes)?);
        let cells = layer.size().cells() as u64;
        let count = [MOST, GROUP].into_iter().find(|&n| n as u64 * cells == costs.len() as u64)?;
        let most = layer.cost_ceiling() / layer.lightest() / u64::from(u16::MAX / 2) + 1;
        (unit <= most).then_some(Self { unit, costs, count })
    }
}

/// The cells of each region that is worth landmarks.
fn regions(layer: &Layer) -> Vec<Vec<Point>> {
    let mut regions = BTreeMap::<_, Vec<_>>::new();
    for at in Rect::whole(layer.size()).cells() {
        if let Some(region) = layer.regions.region(at)
            && layer.regions.region_size(at) >= LEAST_REGION
        {
            regions.entry(region.id()).or_default().push(at);
        }
    }
    regions.into_values().collect()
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

/// One goal, with the bound that `N` landmarks give.
struct Guided<'a, const N: usize> {
    spot: Spot,
    size: Size,
    costs: &'a [[u16; N]],
    goal: [u16; N],
    unit: u64,
    /// All ones if a way costs the same in both directions, so that a landmark behind the start counts too.
    both_ways: u16,
}

impl<'a, const N: usize> Guided<'a, N> {
    fn new(landmarks: &'a Landmarks, layer: &Layer, goal: Point) -> Self {
        let (size, costs) = (layer.size(), landmarks.costs.as_chunks().0);
        Self {
            spot: Spot::new(layer, goal),
            size,
            costs,
            goal: costs[size.index(goal)],
            unit: landmarks.unit,
            both_ways: if layer.is_uniform() { u16::MAX } else { 0 },
        }
    }
}

impl<const N: usize> Target for Guided<'_, N> {
    #[inline]
    fn estimate(&self, at: Point) -> u64 {
        let gaps = self.costs[self.size.index(at)].iter().zip(&self.goal).map(|(&here, &goal)| {
            here.saturating_sub(goal) | goal.saturating_sub(here) & self.both_ways
        });
        // Rounding may have widened a gap by up to 1.
        let gap = gaps.fold(0, u16::max).saturating_sub(1);
        self.spot.estimate(at).max(u64::from(gap) * self.unit)
    }

    #[inline]
    fn is_goal(&self, at: Point) -> bool {
        self.spot.is_goal(at)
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
