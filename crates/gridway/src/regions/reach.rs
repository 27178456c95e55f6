use super::Regions;
use super::cut::Overlay;
use super::graph::{Graph, PieceId};
use super::tile::{Label, SIDE};
use crate::grid::bits::{ones, run_starts, spread_up};
use crate::grid::{Point, Rect};

/// The cells that one cell can reach.
#[derive(Clone, Copy)]
pub(crate) struct Reach<'a> {
    graph: Overlay<'a>,
    home: Component,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Component {
    Pieces((u32, Option<u32>)),
    Island { tile: usize, slot: usize },
}

impl<'a> Reach<'a> {
    /// What a cell of the map can reach, or `None` if it is closed.
    pub fn new(regions: &'a Regions, from: Point) -> Option<Self> {
        Self::through(Overlay::plain(regions), from)
    }

    pub(super) fn through(graph: Overlay<'a>, from: Point) -> Option<Self> {
        Some(Self { graph, home: component(&graph, from)? })
    }

    /// Whether a cell of the map is in reach.
    pub fn contains(&self, at: Point) -> bool {
        component(&self.graph, at) == Some(self.home)
    }

    /// Leaves in `nearest` the cells in reach that are nearest to any of `goals` in a straight
    /// line.
    pub fn nearest(&self, goals: &[Point], nearest: &mut Vec<Point>) {
        let size = self.graph.regions.size;
        let mut least = i32::MAX;
        nearest.clear();
        // Rings of tiles around all the goals widen together, until they pass the best so far.
        for ring in 0..=size.width.max(size.height) as i32 / SIDE + 1 {
            if ((ring - 1).max(0) * SIDE).pow(2) > least {
                break;
            }
            for &goal in goals {
                let centre = Point::new(goal.x / SIDE, goal.y / SIDE);
                for corner in ring_around(centre, ring).map(|tile| tile * SIDE) {
                    let tile = Rect { min: corner, max: corner + Point::new(SIDE - 1, SIDE - 1) };
                    if size.contains(corner) && tile.gap(goal).squared() <= least {
                        self.nearest_in_tile(corner, goal, &mut least, nearest);
                    }
                }
            }
        }
    }

    fn nearest_in_tile(
        &self,
        corner: Point,
        goal: Point,
        least: &mut i32,
        nearest: &mut Vec<Point>,
    ) {
        let index = self.graph.tiling().tile_at(corner);
        let tile = self.graph.tile(index);
        let is_home = |number| {
            self.home == Component::Pieces(self.graph.component(PieceId::new(index, number)))
        };
        if !matches!(self.home, Component::Island { tile, .. } if tile == index)
            && !tile.pieces().any(is_home)
        {
            return;
        }
        // Rows nearest the goal go first, so that most of the others are too far to look at.
        let level = (goal.y - corner.y).clamp(0, SIDE - 1);
        for y in (level..SIDE).chain((0..level).rev()) {
            if (corner.y + y - goal.y).pow(2) > *least {
                continue;
            }
            let row = tile.rows[y as usize];
            for start in ones(run_starts(row)) {
                let end = spread_up(1 << start, row).ilog2() as i32;
                let at = corner + Point::new((goal.x - corner.x).clamp(start as i32, end), y);
                let distance = (at - goal).squared();
                if distance <= *least && self.contains(at) {
                    if std::mem::replace(least, distance) > distance {
                        nearest.clear();
                    }
                    nearest.push(at);
                }
            }
        }
    }
}

fn component(graph: &Overlay, at: Point) -> Option<Component> {
    let tile = graph.tiling().tile_at(at);
    Some(match graph.tile(tile).label(at)? {
        Label::Piece(number) => Component::Pieces(graph.component(PieceId::new(tile, number))),
        Label::Island(slot) => Component::Island { tile, slot },
    })
}

/// The outline of the square that reaches `radius` from its centre.
fn ring_around(centre: Point, radius: i32) -> impl Iterator<Item = Point> {
    (-radius..=radius).flat_map(move |y| {
        let step = if y.abs() == radius { 1 } else { 2 * radius as usize };
        (-radius..=radius).step_by(step).map(move |x| centre + Point::new(x, y))
    })
}
