use super::engine::Engine;
use super::request::Aim;
use crate::layer::Layer;
use crate::map::Journal;
use crate::regions::{Cut, Reach};
use crate::search::{Bends, Goals, Spot, Zones};
use crate::{Path, Point, Range, Request, Status};

/// Answers a request: settles from the regions what they can settle, and aims a search at the rest.
#[derive(Clone, Default)]
pub(super) struct Plan {
    pub engine: Engine,
    pub cut: Cut,
    /// The target, if it is a plain one; else `goals` is.
    spot: Option<Spot>,
    goals: Goals,
    nearest: Vec<Point>,
    /// Whether the search is aimed at what is closest to the goals.
    settling: bool,
    /// The steps left before asking whether the cells to avoid cut off the goals. Asking costs about
    /// as much as that many steps, and saves searching a whole region for a surrounded goal.
    patience: Option<u64>,
}

/// Where an answer is written.
#[derive(Clone)]
pub(super) struct Sheet {
    pub path: Path,
    pub range: Range,
}

impl Plan {
    /// Starts on a request that has been checked. Returns the status if that takes no search.
    pub fn begin(&mut self, layer: &Layer, journal: &Journal, request: &Request) -> Option<Status> {
        if !layer.open.is_open(request.from) {
            return Some(Status::StartBlocked);
        }
        let bends = (request.bend_cost != 0.0
            || request.max_bends.is_some()
            || matches!(request.aim, Aim::Range(_)))
        .then(|| Bends::new(layer, request.bend_cost, request.max_bends));
        self.engine.choose(layer, journal, request.mover, bends);
        self.engine.restart(request.from);
        (self.spot, self.settling, self.patience) = (None, false, None);

        if let ([goal], None, []) = (request.goals(), request.within, request.avoid) {
            if layer.regions.joins(request.from, *goal) {
                self.spot = Some(Spot::new(layer, *goal));
                return None;
            } else if !request.closest {
                return Some(request.failure(|at| layer.open.is_open(at)));
            }
        }

        self.goals.reset(layer.size(), request.from);
        request.avoided(layer).for_each(|area| self.goals.avoid(layer, area));
        if let Aim::Range(budget) = request.aim {
            self.engine.choose(
                layer,
                journal,
                request.mover,
                bends.map(|bends| bends.within(layer, budget)),
            );
            return None;
        }
        self.patience =
            (!request.avoid.is_empty()).then(|| 1000 + 100 * request.avoid.len() as u64);
        self.aim(layer, request, false)
    }

    /// Aims at the goals that are in reach, or else at what is closest. Returns the status if there is nothing to aim at.
    fn aim(&mut self, layer: &Layer, request: &Request, exactly: bool) -> Option<Status> {
        let (size, zones) = (layer.size(), Zones::new(layer, request.within));
        let reach = if exactly {
            self.patience = None;
            self.cut.reach(
                &layer.regions,
                request.from,
                request.avoided(layer).flat_map(|area| area.cells()),
            )?
        } else {
            Reach::new(&layer.regions, request.from)?
        };
        self.engine.restart(request.from);
        self.goals.forget_goals(size, zones);
        if request.starts_at_goal(zones) {
            self.spot = Some(Spot::new(layer, request.from));
            return None;
        }
        for &goal in request.goals() {
            self.goals.add(layer, goal, zones.outline(goal, size).filter(|&at| reach.contains(at)));
        }
        if !self.goals.is_empty() {
            None
        } else if !request.closest {
            Some(request.failure(|at| self.can_stand(layer, at)))
        } else if self.patience.is_some() {
            self.aim(layer, request, true)
        } else {
            self.settling = true;
            reach.nearest(request.goals(), &mut self.nearest);
            self.goals.forget_goals(size, Zones::new(layer, None));
            self.nearest.iter().for_each(|&at| self.goals.add(layer, at, [at].into_iter()));
            None
        }
    }

    /// Searches for at most `steps`. Returns the status once the answer is on the sheet.
    pub fn advance(
        &mut self,
        layer: &Layer,
        request: &Request,
        mut steps: u64,
        sheet: &mut Sheet,
    ) -> Option<Status> {
        loop {
            let allowed = steps.min(self.patience.unwrap_or(u64::MAX));
            let mut left = allowed;
            let over = match &self.spot {
                Some(spot) => self.engine.run(layer, spot, &mut left),
                None => self.engine.run(layer, &self.goals, &mut left),
            };
            steps -= allowed - left;
            self.patience = self.patience.map(|patience| patience - (allowed - left));
            let stuck = over && self.patience.is_some() && self.engine.arrival(layer).is_none();
            if stuck || !over && self.patience == Some(0) {
                if let Some(status) = self.aim(layer, request, true) {
                    return Some(status);
                }
            } else {
                return over.then(|| self.conclude(layer, request, sheet));
            }
        }
    }

    fn conclude(
        &mut self,
        layer: &Layer,
        request: &Request,
        Sheet { path, range }: &mut Sheet,
    ) -> Status {
        let trail = &self.engine.trail;
        if let Aim::Range(budget) = request.aim {
            // The slack is for rounding alone: a budget of 0.1 + 0.2 buys what costs 0.3.
            range.fill(
                trail,
                layer.rule,
                self.engine.ways(layer).filter(|&(_, cost)| cost <= budget * (1.0 + 2e-9)),
            );
            return Status::Found;
        }
        let arrival = self.engine.arrival(layer);
        let status = if arrival.is_some() && !self.settling {
            Status::Found
        } else {
            request.failure(|_| true)
        };
        // Only a limit on bends leaves a search short of its aim, and it has then been everywhere it can.
        let fallback = || request.closest.then(|| self.nearest_way(layer, request)).flatten();
        if let Some((end, parent, cost)) = arrival.or_else(fallback) {
            path.cost = cost;
            path.waypoints.clear();
            trail.corners(end, parent, layer.rule, &mut path.corners);
            if request.smooth {
                path.smooth(layer, |at| self.can_stand(layer, at));
            }
        }
        status
    }

    fn nearest_way(&self, layer: &Layer, request: &Request) -> Option<(Point, u32, f64)> {
        let ways = self
            .engine
            .ways(layer)
            .map(|(number, cost)| (self.engine.trail.at(number), number, cost));
        let distance = |at: Point| request.goals().iter().map(|&goal| (goal - at).squared()).min();
        // Costs are not negative, so their bits are in the same order as they are.
        ways.min_by_key(|&(at, _, cost)| (distance(at), cost.to_bits()))
    }

    fn can_stand(&self, layer: &Layer, at: Point) -> bool {
        layer.open.is_open(at) && (self.spot.is_some() || !self.goals.avoids(at))
    }
}
