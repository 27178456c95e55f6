use crate::grid::Rect;
use crate::layer::Layer;
use crate::search::Zones;
use crate::{Error, Map, MoverId, Point, Result, Status};

/// A question for a [`Searcher`](crate::Searcher). Its options combine freely.
///
/// ```
/// use gridway::{Map, Point, Request, Searcher, Terrain};
///
/// let map = Map::from_fn(20, 20, |_| Terrain::OPEN)?;
/// let trees = [Point::new(3, 15), Point::new(9, 0)];
/// let others = [Point::new(4, 0)];
///
/// let request = Request::to_any((0, 0), &trees).within(1).avoid(&others);
/// let mut searcher = Searcher::new();
/// let path = searcher.search(&map, &request)?.path().unwrap();
/// assert_eq!(path.end(), Point::new(8, 1));
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Request<'a> {
    pub(crate) from: Point,
    pub(super) aim: Aim<'a>,
    pub(super) mover: MoverId,
    pub(super) within: Option<u32>,
    pub(super) closest: bool,
    pub(super) avoid: &'a [Point],
    pub(super) max_bends: Option<u32>,
    pub(super) bend_cost: f64,
    pub(super) smooth: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Aim<'a> {
    One(Point),
    Any(&'a [Point]),
    Range(f64),
}

impl<'a> Request<'a> {
    /// The most that a bend can cost.
    pub const MAX_BEND_COST: f64 = 10_000.0;

    /// The cheapest path between two positions.
    #[inline]
    pub fn to(from: impl Into<Point>, to: impl Into<Point>) -> Self {
        Self::new(from.into(), Aim::One(to.into()))
    }

    /// The cheapest path to any of the goals.
    #[inline]
    pub fn to_any(from: impl Into<Point>, goals: &'a [Point]) -> Self {
        Self::new(from.into(), Aim::Any(goals))
    }

    /// Every position that costs no more than `budget` to reach: a [`Range`](crate::Range).
    pub fn range(from: impl Into<Point>, budget: f64) -> Self {
        Self::new(from.into(), Aim::Range(budget))
    }

    #[inline]
    fn new(from: Point, aim: Aim<'a>) -> Self {
        let mover = MoverId::DEFAULT;
        Self {
            from,
            aim,
            mover,
            within: None,
            closest: false,
            avoid: &[],
            max_bends: None,
            bend_cost: 0.0,
            smooth: false,
        }
    }

    /// The same request from another start.
    pub fn starting_at(self, from: impl Into<Point>) -> Self {
        Self { from: from.into(), ..self }
    }

    /// Who walks, if not the default mover.
    pub fn mover(self, mover: MoverId) -> Self {
        Self { mover, ..self }
    }

    /// End with some cell of the mover at most this many moves from a goal, counted as if there
    /// were no walls: 1 touches it. The goal may be a wall.
    pub fn within(self, moves: u32) -> Self {
        Self { within: Some(moves), ..self }
    }

    /// If no goal is in reach, go to the position that is nearest to one in a straight line, the
    /// cheapest among equals. The status is then [`Status::Closest`].
    pub fn closest(self, closest: bool) -> Self {
        Self { closest, ..self }
    }

    /// Cells that count as walls for this request, such as other units. Those that the mover
    /// covers at the start are ignored, so that one list serves every unit.
    pub fn avoid(self, cells: &'a [Point]) -> Self {
        Self { avoid: cells, ..self }
    }

    /// Change direction at most this many times.
    pub fn max_bends(self, bends: u32) -> Self {
        Self { max_bends: Some(bends), ..self }
    }

    /// Pay this for each change of direction: from 0 to [`Self::MAX_BEND_COST`].
    pub fn bend_cost(self, cost: f64) -> Self {
        Self { bend_cost: cost, ..self }
    }

    /// Also find the path's [`waypoints`](crate::Path::waypoints).
    pub fn smooth(self, smooth: bool) -> Self {
        Self { smooth, ..self }
    }

    /// The same request with these lists in place of its own.
    pub(super) fn with_lists<'b>(&self, goals: &'b [Point], avoid: &'b [Point]) -> Request<'b> {
        let aim = match self.aim {
            Aim::One(goal) => Aim::One(goal),
            Aim::Any(_) => Aim::Any(goals),
            Aim::Range(budget) => Aim::Range(budget),
        };
        let Self { from, mover, within, closest, max_bends, bend_cost, smooth, .. } = *self;
        Request { from, aim, mover, within, closest, avoid, max_bends, bend_cost, smooth }
    }

    /// Checks every part against a map, and returns the mover's layer.
    #[inline]
    pub(crate) fn check<'m>(&self, map: &'m Map) -> Result<&'m Layer> {
        let layer = map.layer(self.mover)?;
        for &at in [self.from].iter().chain(self.goals()).chain(self.avoid) {
            layer.size().check(at)?;
        }
        if !(0.0..=Self::MAX_BEND_COST).contains(&self.bend_cost) {
            return Err(Error::BendCost(self.bend_cost));
        }
        match self.aim {
            Aim::Any([]) => Err(Error::NoGoals),
            Aim::Range(budget) if !(0.0..=f64::MAX).contains(&budget) => Err(Error::Budget(budget)),
            Aim::Range(_) => {
                let parts = [
                    (self.within.is_some(), "within"),
                    (self.closest, "closest"),
                    (self.smooth, "smooth"),
                ];
                refuse(parts, "a range").map(|()| layer)
            }
            _ => Ok(layer),
        }
    }

    /// Refuses what only a search can answer, on behalf of a call that does none.
    #[inline]
    pub(crate) fn refuse_searching_parts(&self, call: &'static str) -> Result<()> {
        let range = matches!(self.aim, Aim::Range(_));
        refuse(
            [
                (range, "a budget"),
                (self.max_bends.is_some(), "max_bends"),
                (!self.avoid.is_empty(), "avoid"),
            ],
            call,
        )
    }

    #[inline]
    pub(super) fn goals(&self) -> &[Point] {
        match &self.aim {
            Aim::One(goal) => std::slice::from_ref(goal),
            Aim::Any(goals) => goals,
            Aim::Range(_) => &[],
        }
    }

    /// The goal, if this asks for the default mover's cheapest path to one position.
    #[inline]
    pub(super) fn plain_goal(&self) -> Option<Point> {
        let Aim::One(goal) = self.aim else { return None };
        let plain = Self::to(self.from, goal).closest(self.closest).smooth(self.smooth);
        (*self == plain).then_some(goal)
    }

    /// The positions to keep out of.
    pub(super) fn avoided(&self, layer: &Layer) -> impl Iterator<Item = Rect> {
        let areas = self.avoid.iter().map(|&at| layer.positions_over(Rect::cell(at)));
        areas.filter(|area| !area.contains(self.from))
    }

    /// The first of the goals that are nearest on open ground, after its distance: 0 if the start
    /// is near enough.
    #[inline]
    pub(super) fn nearest_goal(&self, zones: Zones) -> Option<(u64, Point)> {
        self.goals()
            .iter()
            .map(|&goal| (zones.distance(goal, self.from), goal))
            .min_by_key(|entry| entry.0)
    }

    /// Whether any goal is in reach, given which positions are.
    #[inline]
    pub(crate) fn is_satisfied(&self, layer: &Layer, in_reach: impl Fn(Point) -> bool) -> bool {
        if self.within.is_none() {
            return self.goals().iter().any(|&goal| in_reach(goal));
        }
        let (zones, size) = (Zones::new(layer, self.within), layer.size());
        matches!(self.nearest_goal(zones), Some((0, _)))
            || self.goals().iter().any(|&goal| zones.outline(goal, size).any(&in_reach))
    }

    /// The status when no goal is in reach.
    #[inline]
    pub(crate) fn failure(&self, can_stand: impl Fn(Point) -> bool) -> Status {
        match self.aim {
            _ if self.closest => Status::Closest,
            Aim::One(goal) if self.within.is_none() && !can_stand(goal) => Status::GoalBlocked,
            _ => Status::Unreachable,
        }
    }
}

#[inline]
fn refuse<const N: usize>(parts: [(bool, &'static str); N], call: &'static str) -> Result<()> {
    parts
        .into_iter()
        .find(|&(given, _)| given)
        .map_or(Ok(()), |(_, part)| Err(Error::DoesNotApply { part, call }))
}
