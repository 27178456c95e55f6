//! Shisen-Sho on the classic board as it is usually written: lists of tiles, and [`RunWalker`].

use std::time::Instant;

use gridway::{Point, Random};

use crate::peers::run_walker::RunWalker;

pub const WIDTH: usize = 18;
pub const HEIGHT: usize = 8;
const TILES: usize = WIDTH * HEIGHT;

/// Tiles `4 * n` to `4 * n + 3` show face `n`.
#[derive(Clone)]
pub struct Plain {
    spots: [Option<Point>; TILES],
    columns: [[Option<u8>; HEIGHT]; WIDTH],
    walker: RunWalker,
    left: usize,
    pub gravity: bool,
}

impl Plain {
    pub fn shuffled(random: &mut Random, gravity: bool) -> Self {
        let mut tiles: [u8; TILES] = std::array::from_fn(|tile| tile as u8);
        for last in (1..TILES).rev() {
            tiles.swap(last, random.below(last as u32 + 1) as usize);
        }
        let walker = RunWalker::new(WIDTH as u32, HEIGHT as u32, |_| false);
        let mut board = Self {
            spots: [None; TILES],
            columns: [[None; HEIGHT]; WIDTH],
            walker,
            left: TILES,
            gravity,
        };
        for (cell, tile) in tiles.into_iter().enumerate() {
            board.put(Point::new((cell % WIDTH) as i32, (cell / WIDTH) as i32), Some(tile));
        }
        board
    }

    pub fn tiles_left(&self) -> usize {
        self.left
    }

    pub fn text(&self) -> String {
        let word = |tile: Option<u8>| tile.map_or(" .".to_owned(), |tile| format!(" {}", tile / 4));
        (0..HEIGHT).map(|y| self.columns.map(|column| word(column[y])).concat() + "\n").collect()
    }

    /// Tests each pair of one face, as it is asked for.
    pub fn moves(&self) -> impl Iterator<Item = [Point; 2]> {
        let pairs = self
            .spots
            .as_chunks()
            .0
            .iter()
            .flat_map(|&[a, b, c, d]| [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)]);
        pairs.filter_map(|(a, b)| Some([a?, b?])).filter(|&[a, b]| self.walker.links(a, b))
    }

    pub fn remove(&mut self, tiles: [Point; 2]) {
        self.left -= 2;
        // The upper one first, so that the lower has not moved.
        for mut at in if tiles[0].y < tiles[1].y { tiles } else { [tiles[1], tiles[0]] } {
            self.spots[usize::from(self.tile(at).expect("a tile"))] = None;
            while self.gravity
                && let Some(above) = self.tile(at - Point::new(0, 1))
            {
                self.put(at, Some(above));
                at.y -= 1;
            }
            self.put(at, None);
        }
    }

    fn tile(&self, at: Point) -> Option<u8> {
        *self.columns[at.x as usize].get(at.y as usize)?
    }

    fn put(&mut self, at: Point, tile: Option<u8>) {
        self.columns[at.x as usize][at.y as usize] = tile;
        self.walker.set(at, tile.is_none());
        if let Some(tile) = tile {
            self.spots[usize::from(tile)] = Some(at);
        }
    }

    /// Always plays the first move that it finds.
    pub fn greedy_play_wins(mut self) -> bool {
        loop {
            let Some(tiles) = self.moves().next() else { return self.left == 0 };
            self.remove(tiles);
        }
    }

    /// Depth-first search: whether the board can be cleared, unless the time runs out.
    pub fn search(&self, deadline: Instant) -> Option<bool> {
        for tiles in self.moves() {
            let mut next = self.clone();
            next.remove(tiles);
            if Instant::now() > deadline || next.search(deadline)? {
                return (Instant::now() <= deadline).then_some(true);
            }
        }
        Some(self.left == 0)
    }
}
