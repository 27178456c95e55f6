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
    within: Option<u32>,
    field: FlowField,
}

impl Flows {
    pub fn towards<'a>(
        &'a mut self,
        map: &'a Map,
        mover: MoverId,
        goals: &[Point],
        within: Option<u32>,
    ) -> Result<Flow<'a>> {
        let mut goals = goals.to_vec();
        goals.sort_unstable();
        goals.dedup();
        let is_wanted =
            |kept: &Kept| (kept.mover, kept.within) == (mover, within) && kept.goals == goals;
        let wanted = match self.kept.iter().position(is_wanted) {
            Some(index) => self.kept.remove(index),
            None => {
                let field = FlowField::new(map, &goals)?.mover(mover);
                Kept {
                    field: within.into_iter().fold(field, FlowField::within),
                    mover,
                    goals,
                    within,
                }
            }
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

#[cfg(test)]
mod tests {
    use gridway::Terrain;

    use super::*;

    #[test]
    fn a_field_is_kept_and_mended_while_it_is_in_use() -> Result<()> {
        let mut map = Map::from_fn(100, 100, |_| Terrain::OPEN)?;
        let (mut flows, mover) = (Flows::default(), MoverId::DEFAULT);
        let (a, b) = (Point::new(0, 0), Point::new(9, 0));
        flows.towards(&map, mover, &[a, b], None)?;
        for x in 0..2 * MOST_FIELDS as i32 {
            flows.towards(&map, mover, &[Point::new(x, 50)], None)?;
            flows.towards(&map, mover, &[b, a, b], None)?;
        }
        assert_eq!(flows.kept.len(), MOST_FIELDS);
        assert_eq!(flows.kept.iter().filter(|kept| kept.goals.contains(&a)).count(), 1);

        // Building it again would take 10,000 steps.
        map.set((99, 99), Terrain::WALL)?;
        assert!(flows.kept[MOST_FIELDS - 1].field.advance(&map, 100)?);
        Ok(())
    }
}
