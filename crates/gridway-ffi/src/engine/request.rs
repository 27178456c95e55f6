//! The one request of every search.

use std::mem::MaybeUninit;

use gridway::{LinkRules, MoverId, Request};

use super::found::gw_form;
use crate::boundary::*;

/// What a request asks for.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum gw_query {
    /// The cheapest path to a goal.
    Path,
    /// Every position that costs no more than the budget to reach.
    Range,
    /// The line of horizontal and vertical segments with the fewest bends, and then the shortest.
    /// Its two ends may be walls.
    Link,
}

impl Choice for gw_query {
    const ALL: &[Self] = &[Self::Path, Self::Range, Self::Link];
}

/// A question. Start from zero, and set `from`, `to` and any options; they combine freely. An option
/// that does not apply to the query is an error.
#[repr(C)]
pub struct gw_request {
    pub from: gw_point,
    pub to: gw_point,
    pub query: MaybeUninit<gw_query>,
    /// Which points the call is to give. `gw_answer_points` gives the others.
    pub form: MaybeUninit<gw_form>,
    /// Any of GW_CLOSEST, GW_SMOOTH, GW_OUTSIDE, GW_HAS_WITHIN and GW_HAS_MAX_BENDS.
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
    pub to_any: *const gw_point,
    pub to_any_count: usize,
    /// Cells that count as walls, such as other units. Those under the mover at the start do not.
    pub avoid: *const gw_point,
    pub avoid_count: usize,
    pub reserved: [u64; 5],
}

impl gw_request {
    /// A path or a range as the engine takes it, and the form of its points.
    #[inline(always)]
    pub(super) unsafe fn read(&self) -> Result<(Request<'_>, gw_form)> {
        let form = unsafe { self.form() }?;
        let request = match unsafe { choice(self.query, "query") }? {
            gw_query::Path if self.budget != 0.0 => return Err(misplaced("budget", "a path")),
            gw_query::Path if self.has_goals() => Request::to_any(self.from, unsafe {
                points(self.to_any, self.to_any_count, "to_any")
            }?),
            gw_query::Path => Request::to(self.from, self.to),
            gw_query::Range if self.has_goals() => return Err(misplaced("to_any", "a range")),
            gw_query::Range => Request::range(self.from, self.budget),
            gw_query::Link => return Err(misplaced("a link", "this call")),
        };
        check_flags(
            self.flags,
            GW_CLOSEST | GW_SMOOTH | GW_HAS_WITHIN | GW_HAS_MAX_BENDS,
            "a path or range",
        )?;
        let mut request = request
            .mover(MoverId::from_index(self.mover))
            .closest(self.flags & GW_CLOSEST != 0)
            .avoid(unsafe { points(self.avoid, self.avoid_count, "avoid") }?)
            .bend_cost(self.bend_cost)
            .smooth(self.flags & GW_SMOOTH != 0 || form == gw_form::Waypoints);
        if let Some(moves) = optional(self.within, self.flags, GW_HAS_WITHIN) {
            request = request.within(moves);
        }
        if let Some(bends) = optional(self.max_bends, self.flags, GW_HAS_MAX_BENDS) {
            request = request.max_bends(bends);
        }
        Ok((request, form))
    }

    /// The same for a link.
    #[inline(always)]
    pub(super) unsafe fn read_link(&self) -> Result<(LinkRules, gw_form)> {
        let form = unsafe { self.form() }?;
        check_flags(self.flags, GW_OUTSIDE | GW_HAS_MAX_BENDS, "a link")?;
        let has_lists = self.has_goals() || self.avoid_count != 0 || form == gw_form::Waypoints;
        if self.mover | self.within != 0 || self.bend_cost != 0.0 || self.budget != 0.0 || has_lists
        {
            return Err(Fault::argument("a link takes no options but max_bends and outside"));
        }
        let rules = LinkRules::new().outside(self.flags & GW_OUTSIDE != 0);
        let max_bends = optional(self.max_bends, self.flags, GW_HAS_MAX_BENDS);
        Ok((max_bends.map_or(rules, |bends| rules.max_bends(bends)), form))
    }

    #[inline(always)]
    unsafe fn form(&self) -> Result<gw_form> {
        check_reserved(&self.reserved, "a request")?;
        unsafe { choice(self.form, "form") }
    }

    fn has_goals(&self) -> bool {
        !self.to_any.is_null() || self.to_any_count != 0
    }
}

fn misplaced(part: &'static str, call: &'static str) -> Fault {
    gridway::Error::DoesNotApply { part, call }.into()
}
