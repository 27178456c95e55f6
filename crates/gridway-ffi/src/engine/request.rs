//! The one request and the one result of every search.

use std::mem::MaybeUninit;

use gridway::{LinkRules, MoverId, Request, Status};

use super::map::{MAPS, gw_map};
use crate::boundary::*;

/// What a request asks for.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum gw_query {
    /// The cheapest path to a goal.
    Path,
    /// Every position that costs no more than the budget to reach, row by row.
    Range,
    /// The line of horizontal and vertical segments with the fewest bends, and then the shortest.
    /// Its two ends may be walls, and its points are always its corners.
    Link,
}

impl Choice for gw_query {
    const ALL: &[Self] = &[Self::Path, Self::Range, Self::Link];
}

/// Which points of a path to give. Both ends are always among them.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum gw_form {
    /// Every cell.
    Cells,
    /// The cells where the direction changes.
    Corners,
    /// Corners that straight lines can join, for units that walk at any angle.
    Waypoints,
}

impl Choice for gw_form {
    const ALL: &[Self] = &[Self::Cells, Self::Corners, Self::Waypoints];
}

/// How a request ended.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum gw_status {
    /// No goal is in reach, or there is no link.
    #[default]
    Unreachable,
    /// There is a path to a goal, a range or a link.
    Found,
    /// No goal is in reach, and the path leads as near to one as the mover can get.
    Closest,
    /// The mover cannot stand at the start. This is checked first.
    StartBlocked,
    /// The mover cannot stand at the one goal of a request that must end on it.
    GoalBlocked,
    /// A search in slices is not over yet.
    Pending,
}

impl From<Status> for gw_status {
    fn from(status: Status) -> Self {
        match status {
            Status::Found => Self::Found,
            Status::Closest => Self::Closest,
            Status::StartBlocked => Self::StartBlocked,
            Status::GoalBlocked => Self::GoalBlocked,
            _ => Self::Unreachable,
        }
    }
}

/// A question. Start from zero, and set `from`, `to` and any options; they combine freely. An option
/// that does not apply to the query is an error.
#[repr(C)]
pub struct gw_request {
    pub from: gw_point,
    pub to: gw_point,
    pub query: MaybeUninit<gw_query>,
    pub form: MaybeUninit<gw_form>,
    /// Any of GW_CLOSEST, GW_OUTSIDE, GW_HAS_WITHIN and GW_HAS_MAX_BENDS.
    pub flags: u32,
    /// Who walks: a number from `gw_map_add_mover`, or 0.
    pub mover: u32,
    /// End with some cell of the mover at most this many moves from a goal, counted as if there
    /// were no walls: 1 touches it. The goal may be a wall.
    pub within: u32,
    /// Change direction at most this often. Left out, a path has no limit and a link has 2.
    pub max_bends: u32,
    /// What each change of direction costs: from 0 to 10000.
    pub bend_cost: f64,
    /// The most that a position of a range may cost.
    pub budget: f64,
    /// If not null, the cheapest of these goals takes the place of `to`.
    pub goals: *const gw_point,
    pub goal_count: usize,
    /// Cells that count as walls, such as other units. Those under the mover at the start do not.
    pub avoid: *const gw_point,
    pub avoid_count: usize,
}

/// What a search found. Without a path, a link or a range, all but `status` is zero.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gw_result {
    pub status: gw_status,
    /// How often the path or link changes direction.
    pub bends: u32,
    /// What the path costs, bends included, or how many steps long the link is.
    pub cost: f64,
    /// Where the path or link ends: which of several goals was cheapest, say.
    pub end: gw_point,
    /// How many points it has.
    pub count: usize,
}

impl gw_request {
    /// A path or a range as the engine takes it, and the form of its points.
    #[inline(always)]
    pub(super) unsafe fn read(&self) -> Result<(Request<'_>, gw_form)> {
        let form = unsafe { choice(self.form, "form") }?;
        let request = match unsafe { choice(self.query, "query") }? {
            gw_query::Path if self.budget != 0.0 => return Err(misplaced("budget", "a path")),
            gw_query::Path if self.has_goals() => {
                Request::to_any(self.from, unsafe { points(self.goals, self.goal_count, "goals") }?)
            }
            gw_query::Path => Request::to(self.from, self.to),
            gw_query::Range if self.has_goals() => return Err(misplaced("goals", "a range")),
            gw_query::Range => Request::range(self.from, self.budget),
            gw_query::Link => return Err(misplaced("a link", "this call")),
        };
        check_flags(self.flags, GW_CLOSEST | GW_HAS_WITHIN | GW_HAS_MAX_BENDS, "a path or range")?;
        let mut request = request
            .mover(MoverId::from_index(self.mover))
            .closest(self.flags & GW_CLOSEST != 0)
            .avoid(unsafe { points(self.avoid, self.avoid_count, "avoid") }?)
            .bend_cost(self.bend_cost)
            .smooth(form == gw_form::Waypoints);
        if let Some(moves) = optional(self.within, self.flags, GW_HAS_WITHIN) {
            request = request.within(moves);
        }
        if let Some(bends) = optional(self.max_bends, self.flags, GW_HAS_MAX_BENDS) {
            request = request.max_bends(bends);
        }
        Ok((request, form))
    }

    #[inline]
    pub(super) unsafe fn link_rules(&self) -> Result<LinkRules> {
        unsafe { choice(self.form, "form") }?;
        check_flags(self.flags, GW_OUTSIDE | GW_HAS_MAX_BENDS, "a link")?;
        let has_lists = self.has_goals() || self.avoid_count != 0;
        if self.mover | self.within != 0 || self.bend_cost != 0.0 || self.budget != 0.0 || has_lists
        {
            return Err(Fault::argument("a link takes no options but max_bends and outside"));
        }
        let rules = LinkRules::new().outside(self.flags & GW_OUTSIDE != 0);
        let max_bends = optional(self.max_bends, self.flags, GW_HAS_MAX_BENDS);
        Ok(max_bends.map_or(rules, |bends| rules.max_bends(bends)))
    }

    fn has_goals(&self) -> bool {
        !self.goals.is_null() || self.goal_count != 0
    }
}

fn misplaced(part: &'static str, call: &'static str) -> Fault {
    gridway::Error::DoesNotApply { part, call }.into()
}

/// Gives the status that a search for a path would end with, without the search. Cells to avoid and
/// a limit on bends do need one, and are refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_map_reach(
    map: gw_map,
    request: Option<&gw_request>,
    status: Option<&mut MaybeUninit<gw_status>>,
) -> gw_error {
    call(|| {
        let (request, _) = unsafe { given(request, "request")?.read() }?;
        give(status, "status", || MAPS.read(map.id, |map| Ok(map.reach(&request)?.into())))
    })
}
