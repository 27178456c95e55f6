use super::beeline;
use super::engine::Engine;
use super::job::Job;
use super::request::Aim;
use crate::grid::Rect;
use crate::grid::cost::STRAIGHT;
use crate::layer::Layer;
use crate::prepared::Meeting;
use crate::regions::{Cut, Reach};
use crate::search::{Bends, Goals, Spot, WEIGHED, Zones};
use crate::{Path, Point, Range, Request, Status};

/// Answers a request: settles from the regions what they can settle, and aims a search at the rest.
#[derive(Clone, Default)]
pub(super) struct Plan {
    engine: Engine,
    pub meeting: Meeting,
    pub cut: Cut,
    /// The target, if it is a plain one; else `goals` is.
    spot: Option<Spot>,
    goals: Goals,
    nearest: Vec<Point>,
    /// Whether the search is aimed at what is closest to the goals.
    settling: bool,
    /// The steps left before asking whether the cells to avoid cut off the goals. Asking costs
    /// about as much as that many steps, and saves searching a whole region for a surrounded goal.
    patience: Option<u64>,
    /// Of many goals, only those within this distance are aimed at, until that proves too little.
    horizon: Option<u64>,
    /// Whether a limit on bends is being ignored, in the hope that the cheapest path keeps to it.
    hopeful: bool,
}

/// Where an answer is written.
#[derive(Clone)]
pub(super) struct Sheet {
    pub path: Path,
    pub range: Range,
}

impl Plan {
    /// Starts on a job. Returns the status if that takes no search.
    #[inline]
    pub fn begin(&mut self, job: Job, sheet: &mut Sheet) -> Option<Status> {
        let Request { from, aim, max_bends, bend_cost, .. } = *job.request;
        if !job.layer.open.is_open(from) {
            return Some(Status::StartBlocked);
        }
        let path = &mut sheet.path;
        let direct = match job.labelled() {
            Some((labels, to)) => {
                labels.path(job.layer, from, to, &mut self.meeting, &mut path.corners)
            }
            None => beeline::path(job.layer, job.request, &mut path.corners),
        };
        if let Some(cost) = direct {
            path.finish(job.layer.price(cost), job, |at| job.layer.open.is_open(at));
            return Some(Status::Found);
        }
        self.hopeful = max_bends > Some(2) && bend_cost == 0.0 && !matches!(aim, Aim::Range(_));
        self.set_out(job)
    }

    fn set_out(&mut self, job @ Job { request, layer, map }: Job) -> Option<Status> {
        let bends = || Bends::new(layer, request.bend_cost, request.max_bends);
        let bends = match request.aim {
            Aim::Range(budget) => Some(bends().within(layer, budget)),
            _ => (request.bend_cost != 0.0 || request.max_bends.is_some() && !self.hopeful)
                .then(bends),
        };
        self.engine.choose(layer, &map.journal, request.mover, bends);
        self.engine.restart(layer, request.from, None);
        (self.spot, self.settling, self.patience, self.horizon) = (None, false, None, None);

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
        // A range has no goals.
        let (nearest, _) = request.nearest_goal(Zones::new(layer, request.within))?;
        if nearest == 0 {
            self.spot = Some(Spot::new(layer, request.from));
            return None;
        }
        self.horizon = (bends.is_none() && request.goals().len() > WEIGHED)
            .then_some(nearest * 3 / 2 + 2 * STRAIGHT);
        self.patience =
            (!request.avoid.is_empty()).then(|| 1000 + 100 * request.avoid.len() as u64);
        self.aim(job)
    }

    /// Aims at the goals that are in reach, or else at what is closest. Returns the status if there
    /// is nothing to aim at.
    fn aim(&mut self, job @ Job { request, layer, .. }: Job) -> Option<Status> {
        let (size, zones) = (layer.size(), Zones::new(layer, request.within));
        let reach = if self.patience.is_none() && !request.avoid.is_empty() {
            self.cut.reach(
                &layer.regions,
                request.from,
                request.avoided(layer).flat_map(Rect::cells),
            )?
        } else {
            Reach::new(&layer.regions, request.from)?
        };
        loop {
            self.goals.forget_goals(size, zones);
            let mut any_beyond = false;
            for &goal in request.goals() {
                if self.horizon.is_some_and(|horizon| zones.distance(goal, request.from) > horizon)
                {
                    any_beyond = true;
                } else {
                    self.goals.add(
                        layer,
                        goal,
                        zones.outline(goal, size).filter(|&at| reach.contains(at)),
                    );
                }
            }
            self.horizon = self.horizon.filter(|_| any_beyond);
            match &mut self.horizon {
                Some(horizon) if self.goals.is_empty() => *horizon *= 2,
                _ => break,
            }
        }
        self.engine.restart(layer, request.from, self.horizon);
        if !self.goals.is_empty() {
            None
        } else if !request.closest {
            Some(request.failure(|at| self.can_stand(layer, at)))
        } else if self.patience.take().is_some() {
            self.aim(job)
        } else {
            reach.nearest(request.goals(), &mut self.nearest);
            self.settle(job);
            None
        }
    }

    /// Finds what is closest to the goals among the positions that a limit on bends leaves.
    fn find_nearest_within(&mut self, Job { request, layer, .. }: Job, max_bends: u32) {
        if self.spot.take().is_some() {
            self.goals.reset(layer.size(), request.from);
        }
        let legs = &mut self.engine.legs;
        legs.begin(layer.size(), max_bends, [request.from].into_iter());
        while legs.spread(layer, &self.goals) {}
        let distance = |at: Point| request.goals().iter().map(|&goal| (goal - at).squared()).min();
        let least = legs.reached().filter_map(distance).min();
        self.nearest.clear();
        self.nearest.extend(legs.reached().filter(|&at| distance(at) == least));
    }

    /// Aims at `nearest`, in place of the goals.
    fn settle(&mut self, Job { request, layer, .. }: Job) {
        self.settling = true;
        self.goals.forget_goals(layer.size(), Zones::new(layer, None));
        self.nearest.iter().for_each(|&at| self.goals.add(layer, at, [at].into_iter()));
        self.engine.restart(layer, request.from, None);
    }

    /// Searches for at most `steps`. Returns the status once the answer is on the sheet.
    pub fn advance(&mut self, job: Job, mut steps: u64, sheet: &mut Sheet) -> Option<Status> {
        loop {
            let allowed = steps.min(self.patience.unwrap_or(u64::MAX));
            let mut left = allowed;
            let over = match &self.spot {
                Some(spot) => match job.guided() {
                    Some(guided) => self.engine.run(job.layer, &guided, &mut left),
                    None => self.engine.run_to(job.layer, spot, &mut left),
                },
                None => self.engine.run(job.layer, &self.goals, &mut left),
            };
            steps -= allowed - left;
            self.patience = self.patience.map(|patience| patience - (allowed - left));

            let stuck = over && !self.engine.has_arrived();
            let status = if stuck && let Some(horizon) = &mut self.horizon {
                *horizon *= 2;
                self.aim(job)
            } else if self.patience.take_if(|patience| stuck || !over && *patience == 0).is_some() {
                self.aim(job)
            } else if !over {
                return None;
            } else if let Some(limit) =
                job.request.max_bends.filter(|_| stuck && job.request.closest)
            {
                self.find_nearest_within(job, limit);
                self.settle(job);
                None
            } else {
                let status = self.conclude(job, sheet);
                let too_bent = !stuck && job.request.max_bends < Some(sheet.path.bends());
                if std::mem::take(&mut self.hopeful) && too_bent {
                    self.set_out(job)
                } else {
                    Some(status)
                }
            };
            if status.is_some() {
                return status;
            }
        }
    }

    fn conclude(
        &mut self,
        job @ Job { request, layer, .. }: Job,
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
        if let Some((end, parent, cost)) = arrival {
            trail.corners(end, parent, layer.rule, &mut path.corners);
            path.finish(cost, job, |at| self.can_stand(layer, at));
        }
        status
    }

    fn can_stand(&self, layer: &Layer, at: Point) -> bool {
        layer.open.is_open(at) && (self.spot.is_some() || !self.goals.avoids(at))
    }
}
