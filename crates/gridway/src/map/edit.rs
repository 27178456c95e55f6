use super::Map;
use crate::grid::Rect;
use crate::layer::Layer;
use crate::{Point, Result, Terrain};

impl Map {
    /// Changes one cell.
    pub fn set(&mut self, at: impl Into<Point>, terrain: Terrain) -> Result<()> {
        let at = self.plain.size().check(at.into())?;
        self.apply([(Rect::cell(at), terrain)].into_iter());
        Ok(())
    }

    /// Changes the rectangle between two opposite corners, both included.
    pub fn fill(
        &mut self,
        corner: impl Into<Point>,
        opposite: impl Into<Point>,
        terrain: Terrain,
    ) -> Result<()> {
        let size = self.plain.size();
        let area = Rect::between(size.check(corner.into())?, size.check(opposite.into())?);
        self.apply([(area, terrain)].into_iter());
        Ok(())
    }

    /// Changes cells in order: all of them or, if one is off the map, none.
    pub fn set_many(&mut self, edits: &[(Point, Terrain)]) -> Result<()> {
        edits.iter().try_for_each(|&(at, _)| self.plain.size().check(at).map(drop))?;
        self.apply(edits.iter().map(|&(at, terrain)| (Rect::cell(at), terrain)));
        Ok(())
    }

    fn apply(&mut self, edits: impl Iterator<Item = (Rect, Terrain)> + Clone) {
        // Mending a cell takes about as long as building a few hundred, and longer for a large
        // mover.
        let largest = self.added.iter().fold(1, |size, layer| layer.tariff.size.max(size));
        let worth_mending = self.plain.size().cells() / 256 / largest as usize + 64;
        let changed = edits.clone().flat_map(|(area, new)| area.cells().map(move |at| (at, new)));
        if changed
            .filter(|&(at, new)| self.grid().get(at) != Some(new))
            .nth(worth_mending)
            .is_some()
        {
            return self.rebuild(edits);
        }
        for (area, terrain) in edits {
            let grade = (terrain != Terrain::WALL).then_some(terrain.0);
            if self.plain.regrade(area, std::iter::repeat(grade)) {
                self.added.iter_mut().for_each(|layer| layer.follow(&self.plain.grades, area));
                self.journal.record(area);
            }
        }
    }

    fn rebuild(&mut self, edits: impl Iterator<Item = (Rect, Terrain)>) {
        let mut terrain = self.grid().clone();
        for (area, new) in edits {
            for y in area.min.y..=area.max.y {
                terrain.span_mut(Point::new(area.min.x, y), area.width()).fill(new.0);
            }
            self.journal.record(area);
        }
        for layer in &mut self.added {
            *layer = Layer::new(&terrain, layer.rule, layer.tariff.clone());
        }
        self.plain = Layer::plain(terrain, self.plain.rule);
    }
}
