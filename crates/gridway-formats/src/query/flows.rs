use gridway::{Flow, FlowField, Map, MoverId, Point, Result};

const MOST_FIELDS: usize = 8;
/// Fewer fields are kept of a map so large that they would cover more cells than this.
const MOST_CELLS: usize = 1 << 26;

/// The flow fields last asked for, so that after an edit they are mended and not built again.
#[derive(Default)]
pub struct Flows {
    /// The one used longest ago is first.
    kept: Vec<Kept>,
}

struct Kept {
    mover: MoverId,
    goals: Vec<Point>,
    field: FlowField,
}

impl Flows {
    pub fn towards<'a>(
        &'a mut self,
        map: &'a Map,
        mover: MoverId,
        goals: &[Point],
    ) -> Result<Flow<'a>> {
        let mut goals = goals.to_vec();
        goals.sort_unstable();
        goals.dedup();
        let wanted =
            match self.kept.iter().position(|kept| kept.mover == mover && kept.goals == goals) {
                Some(index) => self.kept.remove(index),
                None => Kept { field: FlowField::new(map, mover, &goals)?, mover, goals },
            };
        let room = (MOST_CELLS / map.grid().as_bytes().len()).clamp(1, MOST_FIELDS);
        if self.kept.len() == room {
            self.kept.remove(0);
        }
        let last = self.kept.len();
        self.kept.push(wanted);
        self.kept[last].field.on(map)
    }
}
