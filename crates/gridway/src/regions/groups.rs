//! The small graph of groups, and the regions that they make up.

use std::ops::{AddAssign, Sub};

use super::slab::Slab;

/// How much a set of pieces holds, or by how much that changes.
#[derive(Clone, Copy, Default, Debug, PartialEq, Eq)]
pub(super) struct Bulk {
    pub pieces: i32,
    pub cells: i32,
}

impl AddAssign for Bulk {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.pieces += other.pieces;
        self.cells += other.cells;
    }
}

impl Sub for Bulk {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { pieces: self.pieces - other.pieces, cells: self.cells - other.cells }
    }
}

#[derive(Clone, Copy, Default)]
struct Group {
    bulk: Bulk,
    /// The first in its list of borders.
    borders: u32,
}

/// Where one group touches another, which has a border of its own back.
#[derive(Clone, Copy, Default)]
struct Border {
    with: u32,
    /// How many pairs of their cells touch.
    contacts: i32,
    next: u32,
}

/// Ends a list of borders.
const END: u32 = u32::MAX;

impl Slab<Border> {
    #[inline]
    fn list(&self, mut next: u32) -> impl Iterator<Item = Border> {
        std::iter::from_fn(move || {
            let border = (next != END).then(|| self[next])?;
            next = border.next;
            Some(border)
        })
    }
}

/// A group, or a region, lasts until it has lost its last cell.
#[derive(Clone, Default)]
pub(super) struct Groups {
    groups: Slab<Group>,
    /// The region of each group: apart from the rest of it, so that queries read less memory.
    regions: Vec<u32>,
    borders: Slab<Border>,
    /// How many cells each region has.
    region_cells: Slab<i32>,
    stack: Vec<u32>,
}

impl Groups {
    /// The region of a group. It is arbitrary for any other number.
    #[inline]
    pub fn region(&self, group: u32) -> u32 {
        self.regions.get(group as usize).copied().unwrap_or_default()
    }

    pub fn region_count(&self) -> u32 {
        self.region_cells.count() as u32
    }

    pub fn region_size(&self, region: u32) -> u32 {
        self.region_cells[region] as u32
    }

    /// Every group is below this.
    pub fn limit(&self) -> usize {
        self.groups.limit()
    }

    pub fn bulk(&self, group: u32) -> Bulk {
        self.groups[group].bulk
    }

    /// The groups that touch one, each with the contacts between the two.
    #[inline]
    pub fn contacts(&self, group: u32) -> impl Iterator<Item = (u32, i32)> {
        self.borders.list(self.groups[group].borders).map(|border| (border.with, border.contacts))
    }

    #[inline]
    pub fn neighbours(&self, group: u32) -> impl Iterator<Item = u32> {
        self.contacts(group).map(|(other, _)| other)
    }

    pub fn add_region(&mut self) -> u32 {
        self.region_cells.add(0)
    }

    /// A new, empty group.
    pub fn add(&mut self, region: u32) -> u32 {
        let group = self.groups.add(Group { bulk: Bulk::default(), borders: END });
        self.regions.resize(self.groups.limit(), 0);
        self.regions[group as usize] = region;
        group
    }

    pub fn grow(&mut self, group: u32, by: Bulk) {
        self.grow_region(self.region(group), by.cells);
        self.groups[group].bulk += by;
        if self.bulk(group).cells == 0 {
            while self.groups[group].borders != END {
                let Border { with, contacts, .. } = self.borders[self.groups[group].borders];
                self.add_contacts(group, with, -contacts);
            }
            self.groups.remove(group);
        }
    }

    pub fn shrink(&mut self, group: u32, by: Bulk) {
        self.grow(group, Bulk::default() - by);
    }

    /// Counts more contacts between two groups, or fewer. Those within a group are not counted.
    #[inline]
    pub fn add_contacts(&mut self, a: u32, b: u32, contacts: i32) {
        if a != b {
            self.widen_border(a, b, contacts);
            self.widen_border(b, a, contacts);
        }
    }

    /// Moves a group, and all that are joined to it, to another region.
    pub fn rename(&mut self, first: u32, region: u32) {
        let (old, mut cells) = (std::mem::replace(&mut self.regions[first as usize], region), 0);
        self.stack.push(first);
        while let Some(group) = self.stack.pop() {
            cells += self.bulk(group).cells;
            for Border { with, .. } in self.borders.list(self.groups[group].borders) {
                if std::mem::replace(&mut self.regions[with as usize], region) != region {
                    self.stack.push(with);
                }
            }
        }
        self.grow_region(region, cells);
        self.grow_region(old, -cells);
    }

    fn grow_region(&mut self, region: u32, cells: i32) {
        self.region_cells[region] += cells;
        if self.region_cells[region] == 0 {
            self.region_cells.remove(region);
        }
    }

    fn widen_border(&mut self, group: u32, with: u32, contacts: i32) {
        let first = self.groups[group].borders;
        let (mut before, mut at) = (END, first);
        while at != END && self.borders[at].with != with {
            (before, at) = (at, self.borders[at].next);
        }
        if at == END {
            self.groups[group].borders = self.borders.add(Border { with, contacts, next: first });
            return;
        }
        self.borders[at].contacts += contacts;
        if let Border { contacts: 0, next, .. } = self.borders[at] {
            match before {
                END => self.groups[group].borders = next,
                _ => self.borders[before].next = next,
            }
            self.borders.remove(at);
        }
    }
}
