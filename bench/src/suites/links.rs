//! Links beside the usual way of finding them.

use gridway::{BitGrid, LinkRules, Linker, Point, Random};

use crate::harness::{Options, Result, contender, race, ratio, row, table, time};
use crate::peers::run_walker::RunWalker;

const BOARDS: usize = 400;

pub fn run(options: &Options) -> Result {
    table("A link of two bends", &["Board", "gridway", "Walking the runs", "Ratio"]);
    let small = [(18, 8, 144), (18, 8, 72), (18, 8, 14), (30, 16, 240), (60, 60, 360)];
    let large = [(256, 256, 600), (2048, 2048, 4000), (2048, 2048, 1_200_000)];
    for (width, height, tiles) in small.into_iter().chain(large) {
        let name = format!("{width}×{height}, {tiles} tiles");
        if !options.wants(&name) {
            continue;
        }
        let boards = boards(width, height, tiles)?;
        let walker =
            |(grid, _): &(BitGrid, _)| RunWalker::new(width, height, |at| grid.is_open(at));
        let walkers: Vec<_> = boards.iter().map(walker).collect();
        let ours = || count_links(&boards, 2);
        let theirs = || -> usize {
            let count = |(walker, (_, pairs)): (&RunWalker, &Case)| {
                pairs.iter().filter(|&&[a, b]| walker.links(a, b)).count()
            };
            walkers.iter().zip(&boards).map(count).sum()
        };
        assert_eq!(ours(), theirs());
        let links = boards.len() * boards[0].1.len();
        let [ours, theirs] = race([contender(links, ours), contender(links, theirs)]);
        row(&name, &[time(ours), time(theirs), ratio(theirs, ours)]);
    }

    table("More bends", &["Board", "3 bends", "5 bends", "No limit"]);
    for (width, height, tiles) in [(18, 8, 72), (60, 60, 1000), (256, 256, 20_000)] {
        let name = format!("{width}×{height}, {tiles} tiles, more bends");
        if options.wants(&name) {
            let mut boards = boards(width, height, tiles)?;
            boards.truncate(20);
            boards.iter_mut().for_each(|board| board.1.truncate(10));
            let boards = &boards;
            let limit = |bends| contender(boards.len() * 10, move || count_links(boards, bends));
            row(&name, &race([3, 5, u32::MAX].map(limit)).map(time));
        }
    }
    Ok(())
}

/// A board, and pairs of its tiles.
type Case = (BitGrid, Vec<[Point; 2]>);

fn count_links(boards: &[Case], max_bends: u32) -> usize {
    let (mut linker, rules) = (Linker::new(), LinkRules::new().outside(true).max_bends(max_bends));
    let count = |(grid, pairs): &Case| {
        pairs
            .iter()
            .filter(|&&[a, b]| matches!(linker.link(grid, a, b, rules), Ok(Some(_))))
            .count()
    };
    boards.iter().map(count).sum()
}

/// Boards of scattered tiles, with too many pairs among them for a processor to learn the answers.
fn boards(width: u32, height: u32, tiles: usize) -> Result<Vec<Case>> {
    let mut random = Random::new(1);
    let count = BOARDS.min(1 + (1 << 21) / (width * height) as usize);
    let board = |_| {
        let mut grid = BitGrid::new(width, height)?;
        let rows = (0..height as i32).map(|y| (0..width as i32).map(move |x| Point::new(x, y)));
        let mut cells: Vec<_> = rows.flatten().collect();
        while cells.len() > tiles {
            grid.set(cells.swap_remove(random.below(cells.len() as u32) as usize), true)?;
        }
        let pair = |_| {
            let (one, gap) = (random.below(tiles as u32), 1 + random.below(tiles as u32 - 1));
            [cells[one as usize], cells[(one + gap) as usize % tiles]]
        };
        Ok((grid, (0..40_000 / count).map(pair).collect()))
    };
    (0..count).map(board).collect()
}
