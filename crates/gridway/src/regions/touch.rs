use crate::grid::{Around, Direction, Directions};

/// Which cells touch: those that share a side, or also those that share a corner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Touch {
    Sides,
    Corners,
}

impl Touch {
    /// Where the cells that touch one lie.
    pub(super) fn ways(self) -> Directions {
        match self {
            Self::Sides => Directions::STRAIGHT,
            Self::Corners => Directions::ALL,
        }
    }

    /// The cells of the next line that touch these.
    #[inline]
    pub(super) fn across(self, cells: u64) -> u64 {
        match self {
            Self::Sides => cells,
            Self::Corners => cells | cells << 1 | cells >> 1,
        }
    }

    /// Whether the open cells that touch the centre are joined to each other without it.
    pub(super) fn joins(self, around: Around) -> bool {
        let open = |way: Direction| around.is_open(way);
        // Going round the centre, count the places where a run of joined neighbours ends.
        let ends = Directions::STRAIGHT.filter(|&way| match self {
            Self::Sides => open(way) && !(open(way.turn(1)) && open(way.turn(2))),
            Self::Corners => (open(way) || open(way.turn(1))) && !open(way.turn(2)),
        });
        ends.count() <= 1
    }
}
