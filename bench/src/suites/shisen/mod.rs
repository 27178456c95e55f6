//! Shisen-Sho's moves, deals and solver, beside the usual ways of getting them.

mod plain;

use std::time::{Duration, Instant};

use gridway::Random;
use gridway_shisen::{Board, Deal, Difficulty, Gravity, Rules, Solver, Verdict};
use plain::Plain;

use crate::harness::{Options, Result, contender, figure, race, ratio, row, seconds, table, time};

const GRAVITIES: [(&str, Gravity); 2] = [("no gravity", Gravity::None), ("gravity", Gravity::Down)];

pub fn run(options: &Options) -> Result {
    moves(options)?;
    deals(options);
    difficulties(options)?;
    solving(options)?;
    sizes(options)
}

fn shuffles(count: usize, gravity: Gravity) -> Vec<Plain> {
    let mut random = Random::new(1);
    (0..count).map(|_| Plain::shuffled(&mut random, gravity == Gravity::Down)).collect()
}

fn boards(plain: &[Plain]) -> Result<Vec<Board>> {
    Ok(plain.iter().map(|plain| plain.text().parse()).collect::<gridway_shisen::Result<_>>()?)
}

fn moves(options: &Options) -> Result {
    table("All legal moves, 18×8", &["Position", "gridway", "Walking each pair", "Ratio"]);
    for left in [144, 108, 72, 36, 14] {
        let name = format!("moves, {left} tiles left");
        if !options.wants(&name) {
            continue;
        }
        let mut random = Random::new(2);
        let play = |mut board: Plain| {
            while board.tiles_left() > left {
                let moves: Vec<_> = board.moves().collect();
                board.remove(*moves.get(random.below(moves.len() as u32) as usize)?);
            }
            Some(board)
        };
        let plain: Vec<_> = shuffles(1000, Gravity::None).into_iter().filter_map(play).collect();
        let boards = boards(&plain)?;
        let ours = || boards.iter().map(|board| board.moves(Rules::new()).len()).sum::<usize>();
        let theirs = || plain.iter().map(|board| board.moves().count()).sum::<usize>();
        assert_eq!(ours(), theirs());
        let [ours, theirs] = race([contender(plain.len(), ours), contender(plain.len(), theirs)]);
        row(&name, &[time(ours), time(theirs), ratio(theirs, ours)]);
    }
    Ok(())
}

fn deals(options: &Options) {
    const DEALS: usize = 200;
    table(
        "A winnable deal, 18×8",
        &["Rules", "gridway", "Shuffling until greedy play wins", "Ratio"],
    );
    for (name, gravity) in GRAVITIES {
        let name = format!("deal, {name}");
        if options.wants(&name) {
            let deal =
                |seed| Deal::new(18, 8, seed as u64).rules(Rules::new().gravity(gravity)).board();
            let ours = || (0..DEALS).flat_map(deal).count();
            let theirs = || {
                let mut random = Random::new(1);
                let shuffles = std::iter::repeat_with(|| {
                    Plain::shuffled(&mut random, gravity == Gravity::Down)
                });
                shuffles.filter(|board| board.clone().greedy_play_wins()).take(DEALS).count()
            };
            let [ours, theirs] = race([contender(DEALS, ours), contender(DEALS, theirs)]);
            row(&name, &[time(ours), time(theirs), ratio(theirs, ours)]);
        }
    }
}

fn difficulties(options: &Options) -> Result {
    table(
        "Difficulty",
        &["Boards", "Random play wins", "Equal neighbours", "Opening moves", "A deal"],
    );
    let classic = GRAVITIES.map(|(name, gravity)| (18, 8, name, gravity, 500));
    for (width, height, name, gravity, count) in
        classic.into_iter().chain([(24, 12, "no gravity", Gravity::None, 100)])
    {
        let rules = Rules::new().gravity(gravity);
        let name = |level: &str| format!("{width}×{height}, {name}, {level}");
        if width == 18 && options.wants(&name("plain shuffles")) {
            let traits = traits(&boards(&shuffles(count, gravity))?, rules)?;
            row(&name("plain shuffles"), &[&traits[..], &[String::new()]].concat());
        }
        for &level in Difficulty::ALL.iter().filter(|level| options.wants(&name(level.name()))) {
            let deal =
                |seed| Deal::new(width, height, seed as u64).rules(rules).difficulty(level).board();
            let (took, boards) =
                seconds(|| (0..count).map(deal).collect::<gridway_shisen::Result<Vec<_>>>());
            row(
                &name(level.name()),
                &[&traits(&boards?, rules)?[..], &[time(took / count as f64)]].concat(),
            );
        }
    }
    Ok(())
}

/// The share of games won by playing any legal move, and the mean neighbours and opening moves.
fn traits(boards: &[Board], rules: Rules) -> Result<[String; 3]> {
    let (mut random, mut wins, mut neighbours, mut openings) = (Random::new(3), 0, 0, 0);
    for board in boards {
        neighbours += board.moves(Rules::new().max_bends(0)).len();
        openings += board.moves(rules).len();
        let mut board = board.clone();
        while let moves @ [_, ..] = &board.moves(rules)[..] {
            let tiles = moves[random.below(moves.len() as u32) as usize];
            board.play(tiles, rules)?;
        }
        wins += usize::from(board.tiles_left() == 0);
    }
    let mean = |total| figure(total as f64 / boards.len() as f64);
    Ok([percent(wins, boards.len()), mean(neighbours), mean(openings)])
}

fn solving(options: &Options) -> Result {
    const PLAIN_LIMIT: Duration = Duration::from_millis(50);
    let columns = [
        "Rules",
        "Solvable",
        "Decided",
        "Median",
        "99th percentile",
        "Slowest",
        "Decided in 50 ms",
        "Plain depth-first, in 50 ms",
    ];
    table("Solving 1,000 shuffles, 18×8", &columns);
    for (name, gravity) in GRAVITIES {
        let name = format!("solve, {name}");
        if !options.wants(&name) {
            continue;
        }
        let plain = shuffles(1000, gravity);
        let solve = |board: &Board| {
            seconds(|| match Solver::new(board, Rules::new().gravity(gravity)).run(2_000_000_000) {
                Verdict::Unknown => None,
                verdict => Some(matches!(verdict, Verdict::Solved(_))),
            })
        };
        let (mut times, ours): (Vec<_>, Vec<_>) = boards(&plain)?.iter().map(solve).unzip();
        times.sort_by(f64::total_cmp);
        let theirs: Vec<_> =
            plain.iter().map(|board| board.search(Instant::now() + PLAIN_LIMIT)).collect();
        assert!(
            ours.iter()
                .zip(&theirs)
                .all(|(ours, theirs)| ours.zip(*theirs).is_none_or(|(a, b)| a == b))
        );

        let solvable = ours.iter().filter(|&&verdict| verdict == Some(true)).count();
        let quick = times.partition_point(|&took| took <= PLAIN_LIMIT.as_secs_f64());
        let shares =
            [solvable, ours.iter().flatten().count(), quick, theirs.iter().flatten().count()];
        let (shares, times) = (
            shares.map(|count| percent(count, 1000)),
            [499, 989, 999].map(|rank| time(times[rank])),
        );
        row(&name, &[&shares[..2], &times[..], &shares[2..]].concat());
    }
    Ok(())
}

fn sizes(options: &Options) -> Result {
    table("Other boards", &["Board", "A deal", "All moves", "Solving it", "A solver step"]);
    let (classic, falling) = (Rules::new(), Rules::new().gravity(Gravity::Down));
    for (width, height, name, rules) in [
        (14, 6, "", classic),
        (18, 8, ", no outside", classic.outside(false)),
        (18, 8, ", 3 bends", classic.max_bends(3)),
        (30, 16, "", classic),
        (30, 16, ", gravity", falling),
        (60, 60, "", classic),
        (60, 60, ", gravity", falling),
        (100, 100, "", classic),
        (100, 100, ", 3 bends", classic.max_bends(3)),
    ] {
        let name = format!("other: {width}×{height}{name}");
        if !options.wants(&name) {
            continue;
        }
        let count = (20_000 / (width * height)) as usize;
        let deal = |seed| Deal::new(width, height, seed as u64).rules(rules).board();
        let (dealing, boards) =
            seconds(|| (0..count).map(deal).collect::<gridway_shisen::Result<Vec<_>>>());
        let boards = boards?;
        let (listing, _) =
            seconds(|| boards.iter().map(|board| board.moves(rules).len()).sum::<usize>());
        let solve = |board| {
            let mut solver = Solver::new(board, rules);
            assert!(matches!(solver.run(u64::MAX), Verdict::Solved(_)));
            solver.steps()
        };
        let (solving, steps) = seconds(|| boards.iter().map(solve).sum::<u64>());
        let each = count as f64;
        row(
            &name,
            &[dealing / each, listing / each, solving / each, solving / steps as f64].map(time),
        );
    }
    Ok(())
}

fn percent(count: usize, of: usize) -> String {
    format!("{:.1}%", 100.0 * count as f64 / of as f64)
}
