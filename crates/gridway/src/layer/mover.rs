use std::collections::BTreeMap;

use crate::{Diagonals, Error, Result, Terrain};

/// Searches add whole numbers. With finer costs, a path across the largest map could overflow them.
const MAX_DENOMINATOR: u32 = 1000;

/// A kind of unit: its size, its rule for diagonals, and what each terrain costs it.
///
/// ```
/// use gridway::{Map, Mover, Terrain};
///
/// const DOOR: Terrain = Terrain(2);
/// let mut map = Map::from_fn(3, 1, |at| if at.x == 1 { DOOR } else { Terrain::OPEN })?;
/// let animal = map.add_mover(&Mover::new().cost(DOOR, 0.0))?;
///
/// assert!(map.reachable((0, 0), (2, 0)));
/// assert!(!map.view(animal)?.reachable((0, 0), (2, 0)));
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Mover {
    pub(crate) size: u32,
    /// `None` follows the map's rule.
    pub(crate) diagonals: Option<Diagonals>,
    costs: BTreeMap<Terrain, f64>,
}

impl Mover {
    /// The longest side that a mover can have.
    pub const MAX_SIZE: u32 = 64;
    /// The most that a terrain can cost.
    pub const MAX_COST: f64 = 1000.0;

    /// A mover like the map's default one: one cell, the map's diagonals, and terrain `n` costs
    /// `n`.
    pub fn new() -> Self {
        Self { size: 1, diagonals: None, costs: BTreeMap::new() }
    }

    /// It covers `size`×`size` cells, and its position is the top left one. It can stand where
    /// it may enter all of them, and pays the highest of their costs.
    pub fn size(self, size: u32) -> Self {
        Self { size, ..self }
    }

    /// Its own rule for diagonal steps.
    pub fn diagonals(self, diagonals: Diagonals) -> Self {
        Self { diagonals: Some(diagonals), ..self }
    }

    /// What it pays to enter a terrain: from 0.01 to [`Self::MAX_COST`], or 0 if it cannot.
    ///
    /// A mover's costs may have three decimals, or be any other fractions with a common
    /// denominator up to 1,000, such as `1.0 / 3.0`.
    pub fn cost(mut self, terrain: Terrain, cost: f64) -> Self {
        self.costs.insert(terrain, cost);
        self
    }

    /// Checks the mover, and returns what each terrain costs it, over their least common
    /// denominator.
    pub(super) fn fractions(&self) -> Result<([u32; 256], u32)> {
        if !(1..=Self::MAX_SIZE).contains(&self.size) {
            return Err(Error::MoverSize(self.size));
        }
        let mut common = 1;
        for (&terrain, &cost) in &self.costs {
            common = (common..=MAX_DENOMINATOR)
                .step_by(common as usize)
                .find(|&denominator| is_fraction(cost, denominator))
                .ok_or(Error::TerrainCost { terrain, cost })?;
        }
        let cost = |terrain| self.costs.get(&Terrain(terrain)).map_or(terrain.into(), |&cost| cost);
        let numerator = |terrain: usize| (cost(terrain as u8) * f64::from(common)).round() as u32;
        Ok((std::array::from_fn(numerator), common))
    }
}

/// Whether a cost is within the limits, and a fraction with this denominator: as a 64-bit float or
/// a 32-bit one would hold it.
fn is_fraction(cost: f64, denominator: u32) -> bool {
    let exact = (cost * f64::from(denominator)).round() / f64::from(denominator);
    (exact == 0.0 || (0.01..=Mover::MAX_COST).contains(&exact))
        && ((exact - cost).abs() <= exact * 1e-9 || f64::from(exact as f32) == cost)
}

impl Default for Mover {
    fn default() -> Self {
        Self::new()
    }
}

/// Names a mover on the map that it was added to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MoverId(u32);

impl MoverId {
    /// The mover that every map has: one cell, for which terrain 0 is a wall and `n` costs `n`.
    pub const DEFAULT: Self = Self(0);

    /// The mover that was added `index`-th, counting the default one as 0.
    pub const fn from_index(index: u32) -> Self {
        Self(index)
    }

    /// The inverse of [`Self::from_index`].
    pub const fn index(self) -> u32 {
        self.0
    }
}
