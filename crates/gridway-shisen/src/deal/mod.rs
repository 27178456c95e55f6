//! Boards that can be cleared.
//!
//! An id must deal the same board for ever. So nothing here asks the solver or sees which of two
//! equal links the engine picks. Any change to which random numbers are drawn, to what they decide,
//! or to the order of a board's slots needs a new version of the id, beside this one.

mod difficulty;
mod id;
mod order;

use std::sync::Arc;

pub use difficulty::Difficulty;
use gridway::Random;

use crate::board::{Faces, stem};
use crate::{Board, Cell, Error, Face, Move, Result, Rules};

/// All that decides a board that can be cleared. Its text is the game's id.
///
/// ```
/// use gridway_shisen::{Deal, Difficulty, Gravity, Rules};
///
/// let deal = Deal::new(14, 6, 7).difficulty(Difficulty::Hard).rules(Rules::new().gravity(Gravity::Down));
/// assert_eq!(deal.to_string(), "14x6-7-hard-down");
/// assert_eq!("14x6-7-hard-down".parse::<Deal>()?.board()?, deal.board()?);
/// # Ok::<(), gridway_shisen::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Deal {
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// Which of the possible boards.
    pub seed: u64,
    /// The rules under which it can be cleared.
    pub rules: Rules,
    /// How easy it is to go wrong.
    pub difficulty: Difficulty,
    /// How many kinds of tile share the cells. `None` is four of each, up to the mahjong set's 36.
    pub faces: Option<u32>,
}

/// A board, and moves that clear it.
pub(crate) struct Dealt {
    pub board: Board,
    pub solution: Vec<Move>,
}

impl Deal {
    /// The usual widths and heights, from the smallest.
    pub const SIZES: &'static [(u32, u32)] =
        &[(14, 6), (16, 9), (18, 8), (24, 12), (26, 14), (30, 16)];

    /// A board of mahjong tiles, of normal difficulty under the classic rules.
    pub const fn new(width: u32, height: u32, seed: u64) -> Self {
        Self {
            width,
            height,
            seed,
            rules: Rules::new(),
            difficulty: Difficulty::Normal,
            faces: None,
        }
    }

    /// Sets the rules.
    #[must_use]
    pub const fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Sets the difficulty.
    #[must_use]
    pub const fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// Sets how many kinds of tile there are. Those past the mahjong set are named `37`, `38`, …
    #[must_use]
    pub const fn faces(self, faces: u32) -> Self {
        Self { faces: Some(faces), ..self }
    }

    /// Deals the full rectangle.
    pub fn board(&self) -> Result<Board> {
        Ok(self.rectangle()?.board)
    }

    /// Deals onto a shape: the tiles of `layout` are replaced, and its holes and walls are kept.
    /// The layout's size is used in place of the deal's.
    pub fn board_on(&self, layout: &Board) -> Result<Board> {
        Ok(self.on_layout(layout)?.board)
    }

    pub(crate) fn on_layout(&self, layout: &Board) -> Result<Dealt> {
        self.shape(layout.width(), &layout.contents())
    }

    pub(crate) fn rectangle(&self) -> Result<Dealt> {
        Board::check_size(self.width, self.height)?;
        self.shape(self.width, &vec![Cell::Tile(Face(0)); (self.width * self.height) as usize])
    }

    fn shape(&self, width: u32, cells: &[Cell]) -> Result<Dealt> {
        let tiles = cells.iter().filter(|cell| matches!(cell, Cell::Tile(_))).count();
        if tiles == 0 || tiles % 2 == 1 {
            return Err(Error::OddCells(tiles));
        }
        let pairs = tiles / 2;
        let kinds = match self.faces {
            None => pairs.div_ceil(2).min(Face::KINDS),
            Some(faces) if (1..=pairs).contains(&(faces as usize)) => faces as usize,
            Some(faces) => return Err(Error::FaceCount { faces, pairs }),
        };
        let mut random = Random::new(self.seed);
        let (faces, pairs) = mahjong_pairs(kinds, pairs, &mut random);
        let mut dealer =
            order::Dealer::new(width, cells, Arc::new(faces), pairs, self.rules, random);
        self.difficulty.choose(&mut dealer)
    }
}

/// The classic board, 18×8, with the seed 0.
impl Default for Deal {
    fn default() -> Self {
        Self::new(18, 8, 0)
    }
}

/// `count` pairs, shared evenly among `kinds` kinds of tile.
fn mahjong_pairs(kinds: usize, count: usize, random: &mut Random) -> (Faces, Vec<[Face; 2]>) {
    let extra: Vec<_> = (Face::KINDS + 1..=kinds).map(|number| number.to_string()).collect();
    // A small board gets some of every suit.
    let mut chosen: Vec<_> = (0..kinds.max(Face::KINDS)).collect();
    order::shuffle(&mut chosen, random);
    let pair = |place: usize| {
        let (kind, round) = (chosen[place % kinds], place / kinds);
        let face = |copy: usize| match kind {
            ..Face::PLAIN => kind,
            Face::PLAIN..Face::KINDS => Face::PLAIN + 4 * (kind - Face::PLAIN) + copy % 4,
            _ => Face::MAHJONG.len() + kind - Face::KINDS,
        };
        [2 * round, 2 * round + 1].map(|copy| Face(face(copy) as u16))
    };
    (Faces::new(extra.iter().map(String::as_str)), (0..count).map(pair).collect())
}

impl Board {
    /// The same tiles on the same cells, rearranged so that they can be cleared.
    ///
    /// This also deals a set of your own: write its tiles in any order, and shuffle them.
    pub fn shuffled(&self, seed: u64, rules: Rules) -> Result<Self> {
        Ok(self.redeal(rules, seed)?.board)
    }

    pub(crate) fn redeal(&self, rules: Rules, seed: u64) -> Result<Dealt> {
        if let Some(face) = self.odd_face() {
            return Err(Error::OddFace(face));
        }
        let cells = self.contents();
        let face = |&cell| if let Cell::Tile(face) = cell { Some(face) } else { None };
        let mut faces: Vec<_> = cells.iter().filter_map(face).collect();
        // By name, as the numbers of faces also depend on tiles that the board once had.
        faces.sort_by_cached_key(|&face| stem(self.name(face)));
        let (pairs, random) = (faces.as_chunks().0.to_vec(), Random::new(seed));
        let mut dealer =
            order::Dealer::new(self.width(), &cells, self.faces().clone(), pairs, rules, random);
        Difficulty::Normal.choose(&mut dealer)
    }
}
