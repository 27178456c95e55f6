//! A 4-way search by single steps, for uniform maps on which jumps are a cell or two long.
//!
//! A step either nears the goal, or is a detour and lengthens the whole way by two. So the search
//! needs no queue: it goes as far as it can toward the goal, then takes one detour from each cell
//! that it got to, and repeats. Whether a cell is free cannot be foreseen, so no branch asks.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::{Node, Place, Trail};
use crate::Point;
use crate::grid::{Lines, cost};

/// For this many detours, very many ways are equally long, and it pays to follow one to its end.
/// After that cells go in order of arrival, and the processor works on several at once.
const DIVE: u64 = 10;
/// How many cells take their detours in one go.
const BATCH: usize = 256;

#[derive(Clone, Default)]
pub(crate) struct Detours {
    /// A bit for each cell that is in the trail or waiting, laid out as the map's rows are.
    seen: Vec<u64>,
    layout: Layout,
    /// A parent in the high half and a cell in the low, as one word so that it is stored at once.
    /// Only those in `first..end` count.
    waiting: Vec<u64>,
    first: usize,
    end: usize,
    /// The part of the trail whose detours are due.
    due: Range<usize>,
    /// The steps from the start to the goal over open ground.
    direct: u64,
    detours: u64,
}

#[derive(Clone, Copy, Default)]
struct Layout {
    origin: usize,
    stride: usize,
}

impl Layout {
    #[inline]
    fn index(self, at: Point) -> usize {
        self.origin + at.y as usize * self.stride + at.x as usize
    }
}

/// Sees cells, and makes them wait. It is a value of its own so that it can live in registers.
struct Scout<'a> {
    open: &'a [[u8; 8]],
    seen: &'a mut [u64],
    waiting: &'a mut [u64],
    end: usize,
    layout: Layout,
    goal: Point,
}

impl Scout<'_> {
    /// Takes the steps from a cell that near the goal or, with `DETOURS`, the others.
    #[inline(always)]
    fn step<const DETOURS: bool>(&mut self, from: Place, number: u32) {
        let (at, entry) = (from.point(), entry(from, number));
        let index = self.layout.index(at);
        let (gap, stride) = (self.goal - at, self.layout.stride as isize);
        for (gap, unit, stride) in [(gap.x, 1, 1), (gap.y, Place::ROW.into(), stride)] {
            let (unit, stride): (i64, _) =
                select_unpredictable((gap > 0) != DETOURS, (unit, stride), (-unit, -stride));
            if DETOURS || gap != 0 {
                self.see(index.wrapping_add_signed(stride), entry.wrapping_add_signed(unit));
            }
            if DETOURS && gap == 0 {
                self.see(index.wrapping_add_signed(-stride), entry.wrapping_add_signed(-unit));
            }
        }
    }

    #[inline(always)]
    fn see(&mut self, index: usize, entry: u64) {
        let seen = &mut self.seen[index / 64];
        let new = u64::from_le_bytes(self.open[index / 64]) & 1 << (index % 64) & !*seen;
        *seen |= new;
        self.waiting[self.end] = entry;
        self.end += usize::from(new != 0);
    }
}

#[inline]
fn entry(at: Place, parent: u32) -> u64 {
    u64::from(parent) << 32 | u64::from(at.0)
}

impl Detours {
    /// Unsees what the last search saw. It must be called before that search's trail is cleared.
    pub fn forget(&mut self, trail: &Trail) {
        let waiting = self.waiting[self.first..self.end].iter().map(|&entry| Place(entry as u32));
        let unsee = |at: Place| self.seen[self.layout.index(at.point()) / 64] = 0;
        trail.places(0..trail.len()).chain(waiting).for_each(unsee);
    }

    pub fn start(&mut self, open: &Lines, from: Point, goal: Point) {
        if self.seen.len() < open.bit_count() / 64 {
            self.seen = vec![0; open.bit_count() / 64];
        }
        self.layout = Layout { origin: open.index(0, 0), stride: open.stride() };
        let direct = from.x.abs_diff(goal.x) + from.y.abs_diff(goal.y);
        (self.direct, self.detours, self.due) = (direct.into(), 0, 0..0);
        (self.first, self.end) = (0, 0);
        let index = self.layout.index(from);
        let mut scout = self.scout(open, goal);
        scout.see(index, entry(from.into(), Trail::START));
        self.end = scout.end;
    }

    /// With room for a batch.
    #[inline]
    fn scout<'a>(&'a mut self, open: &'a Lines, goal: Point) -> Scout<'a> {
        let Self { end, layout, .. } = *self;
        if self.waiting.len() < end + 4 * BATCH {
            self.waiting.resize(2 * end + 4 * BATCH, 0);
        }
        let open = open.as_words();
        Scout {
            open,
            seen: &mut self.seen[..open.len()],
            waiting: &mut self.waiting,
            end,
            layout,
            goal,
        }
    }

    /// Expands a cell for each of `steps`. Returns the arrival at `goal`, which must be in reach.
    pub fn run(
        &mut self,
        open: &Lines,
        goal: Point,
        trail: &mut Trail,
        steps: &mut u64,
    ) -> Option<Node> {
        while *steps > 0 {
            if self.first == self.end {
                self.take_detours(open, goal, trail);
                continue;
            }
            let approach =
                if self.detours < DIVE { Self::approach::<true> } else { Self::approach::<false> };
            if let Some(parent) = approach(self, open, goal, trail, steps) {
                let cost = (self.direct + 2 * self.detours) * cost::STRAIGHT;
                return Some(Node { parent, ..Node::new(goal, cost, cost) });
            }
        }
        None
    }

    /// Goes on toward the goal for up to a batch of steps. Returns the goal's parent if it is met.
    #[inline(never)]
    fn approach<const DIVING: bool>(
        &mut self,
        open: &Lines,
        goal: Point,
        trail: &mut Trail,
        steps: &mut u64,
    ) -> Option<u32> {
        let (mut first, mut met, allowed) = (self.first, None, (BATCH as u64).min(*steps));
        let (mut scout, mut left) = (self.scout(open, goal), allowed);
        while first < scout.end && left > 0 {
            let entry = scout.waiting[if DIVING { scout.end - 1 } else { first }];
            let (at, parent) = (Place(entry as u32), (entry >> 32) as u32);
            if at == goal.into() {
                met = Some(parent);
                break;
            }
            if DIVING {
                scout.end -= 1
            } else {
                first += 1
            }
            scout.step::<false>(at, trail.push(at, parent));
            left -= 1;
        }
        (self.end, self.first) = (scout.end, first);
        *steps -= allowed - left;
        met
    }

    #[inline(never)]
    fn take_detours(&mut self, open: &Lines, goal: Point, trail: &Trail) {
        if self.due.is_empty() {
            (self.due.end, self.detours) = (trail.len(), self.detours + 1);
        }
        let batch = self.due.start..self.due.end.min(self.due.start + BATCH);
        (self.first, self.end, self.due.start) = (0, 0, batch.end);
        let mut scout = self.scout(open, goal);
        for (number, at) in (batch.start as u32..).zip(trail.places(batch)) {
            scout.step::<true>(at, number);
        }
        self.end = scout.end;
    }
}
