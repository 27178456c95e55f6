//! The rules again, as plainly as they can be written, sharing nothing with the library.

use std::collections::HashSet;

use gridway_shisen::{Gravity, Move, Point, Rules};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Plain(pub Vec<Vec<char>>);

impl Plain {
    pub fn text(&self) -> String {
        self.0.iter().flat_map(|row| row.iter().chain(&['\n'])).collect()
    }

    fn size(&self) -> (i32, i32) {
        (self.0[0].len() as i32, self.0.len() as i32)
    }

    fn get(&self, at: Point) -> Option<char> {
        self.0.get(at.y as usize)?.get(at.x as usize).copied()
    }

    fn set(&mut self, at: Point, cell: char) {
        self.0[at.y as usize][at.x as usize] = cell;
    }

    fn tiles(&self) -> Vec<Point> {
        let (width, height) = self.size();
        let all = (0..height).flat_map(|y| (0..width).map(move |x| Point::new(x, y)));
        all.filter(|&at| !matches!(self.get(at), Some('.' | '#'))).collect()
    }

    /// Every cell that a line from this one can end on.
    fn seen_from(&self, from: Point, rules: Rules) -> Vec<Point> {
        let (width, height) = self.size();
        let ring = |at: Point| {
            rules.outside && (-1..=width).contains(&at.x) && (-1..=height).contains(&at.y)
        };
        let open = |at| self.get(at).map_or(ring(at), |cell| cell == '.');
        let (mut seen, mut done) = (vec![from], 0);
        let mut marked = [[false; 70]; 14];
        let mut is_new = |at: Point| {
            !std::mem::replace(&mut marked[(at.y + 2) as usize][(at.x + 2) as usize], true)
        };
        is_new(from);
        for _ in 0..=rules.max_bends.min(30) {
            for place in std::mem::replace(&mut done, seen.len())..done {
                for step in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                    let mut at = seen[place];
                    while at == seen[place] && place == 0 || open(at) {
                        at = at + step.into();
                        if is_new(at) {
                            seen.push(at);
                        }
                    }
                }
            }
        }
        seen
    }

    pub fn moves(&self, rules: Rules) -> Vec<Move> {
        let (tiles, mut moves) = (self.tiles(), Vec::new());
        for (place, &a) in tiles.iter().enumerate() {
            let mut seen = None;
            for &b in tiles[place + 1..].iter().filter(|&&b| self.get(a) == self.get(b)) {
                if seen.get_or_insert_with(|| self.seen_from(a, rules)).contains(&b) {
                    moves.push([a, b]);
                }
            }
        }
        moves
    }

    pub fn after(&self, [a, b]: Move, rules: Rules) -> Self {
        let (mut next, (width, height)) = (self.clone(), self.size());
        next.set(a, '.');
        next.set(b, '.');
        let inward = |at: i32, length: i32| {
            let half = (length + 1) / 2;
            i32::from(at + 1 < half) - i32::from(at > half)
        };
        let pull = |at: Point| match rules.gravity {
            Gravity::Down => (0, 1),
            Gravity::Up => (0, -1),
            Gravity::Left => (-1, 0),
            Gravity::Right => (1, 0),
            Gravity::MiddleRow => (0, inward(at.y, height)),
            Gravity::MiddleColumn => (inward(at.x, width), 0),
            _ => (0, 0),
        };
        while let Some(at) =
            next.tiles().into_iter().find(|&at| next.get(at + pull(at).into()) == Some('.'))
        {
            next.set(at + pull(at).into(), next.get(at).unwrap());
            next.set(at, '.');
        }
        next
    }

    pub fn can_be_cleared(&self, rules: Rules) -> bool {
        let (mut waiting, mut seen) = (vec![self.clone()], HashSet::new());
        while let Some(board) = waiting.pop() {
            if board.tiles().is_empty() {
                return true;
            }
            let next = board.moves(rules).into_iter().map(|tiles| board.after(tiles, rules));
            waiting.extend(next.filter(|next| seen.insert(next.clone())));
        }
        false
    }
}
