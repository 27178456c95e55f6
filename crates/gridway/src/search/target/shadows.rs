use crate::grid::Rect;
use crate::layer::Layer;

/// The top bit of each of four lanes.
const TOP: u64 = 0x8000_8000_8000_8000;

/// Packs four coordinates of a map or its border, each from -2^14 to 2^14, into lanes of 15 bits.
#[inline]
fn lanes(sides: [i32; 4]) -> u64 {
    sides.iter().fold(0, |word, side| word << 16 | (side + 0x4000) as u64)
}

/// The rectangle that a scan swept.
#[derive(Clone, Copy, Default)]
pub(crate) struct Swept(u64);

impl From<Rect> for Swept {
    #[inline]
    fn from(Rect { min, max }: Rect) -> Self {
        Self(lanes([min.x, min.y, -max.x, -max.y]))
    }
}

/// The cells from which a straight run could get to some area: a cross. If a scan swept none of
/// them, nothing in the area made a difference to it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shadow([u64; 2]);

impl Shadow {
    /// `area` is on the map.
    #[inline]
    pub fn of(layer: &Layer, area: Rect) -> Self {
        Self(
            layer
                .open
                .cross(area)
                .map(|Rect { min, max }| lanes([max.x, max.y, -min.x, -min.y]) | TOP),
        )
    }

    #[inline]
    pub fn falls_on(&self, swept: Swept) -> bool {
        // Four comparisons in one subtraction: a lane loses its top bit where the two lie apart.
        let [across, down] = self.0.map(|arm| (arm - swept.0) & TOP == TOP);
        across | down
    }
}
