use super::*;

/// How many cells a 4-way flood from `start` reaches, and whether `goal` is one of them.
fn flood(mut grid: Grid, start: Point, goal: Point) -> (usize, bool) {
    let (mut waiting, mut reached) = (vec![start], Vec::new());
    while let Some(at) = waiting.pop() {
        if grid.set(at, Terrain::WALL) == Ok(Terrain::OPEN) {
            reached.push(at);
            waiting.extend(SIDES.map(|side| at + side));
        }
    }
    (reached.len(), reached.contains(&goal))
}

fn open_cells(grid: &Grid) -> usize {
    grid.as_bytes().iter().filter(|&&cell| cell != 0).count()
}

#[test]
fn start_and_goal_are_joined_at_every_size() -> Result<()> {
    let sides = [1, 2, 3, 4, 5, 6, 9, 18, 27, 64, 65];
    for &kind in MapKind::ALL {
        for (width, height) in sides.iter().flat_map(|&width| sides.map(|height| (width, height))) {
            for seed in 0..4 {
                let case = format!("{kind} {width}x{height} seed {seed}");
                let Generated { grid, start, goal, .. } = generate(kind, width, height, seed)?;
                assert_eq!((grid.width(), grid.height()), (width, height), "{case}");
                assert_eq!(start == goal, width * height == 1, "{case}");
                let open = open_cells(&grid);
                let (reached, joined) = flood(grid, start, goal);
                assert!(joined, "{case}");
                assert!(
                    reached == open || matches!(kind, MapKind::Caves | MapKind::Noise),
                    "{case}"
                );
            }
        }
    }
    Ok(())
}

#[test]
fn a_maze_has_no_loop() -> Result<()> {
    let Generated { grid, .. } = generate(MapKind::Maze, 41, 21, 3)?;
    let junctions = 20 * 10;
    assert_eq!(open_cells(&grid), junctions + (junctions - 1));
    Ok(())
}

#[test]
fn noise_has_the_share_of_walls_asked_for() -> Result<()> {
    assert_eq!(open_cells(&generate_noise(100, 100, 0.0, 1)?), 10_000);
    assert_eq!(open_cells(&generate_noise(100, 100, 1.0, 1)?), 0);
    assert!((598_000..602_000).contains(&open_cells(&generate_noise(1000, 1000, 0.4, 1)?)));
    Ok(())
}

#[test]
fn bad_arguments_are_errors() {
    assert!(generate_noise(4, 4, f64::NAN, 0).is_err());
    assert!(generate_noise(4, 4, 1.5, 0).is_err());
    for &kind in MapKind::ALL {
        assert!(generate(kind, 0, 4, 0).is_err());
        assert!(generate(kind, u32::MAX, u32::MAX, 0).is_err());
    }
}

/// Saved games and benchmarks name a map by its seed, so these values must never change.
#[test]
fn a_seed_gives_the_same_map_everywhere() -> Result<()> {
    let mut hashes = Vec::new();
    for &kind in MapKind::ALL {
        let Generated { grid, start, goal, .. } = generate(kind, 97, 64, 2024)?;
        let cells = grid.as_bytes().iter().map(|&cell| i32::from(cell));
        let values = cells.chain([start.x, start.y, goal.x, goal.y]);
        hashes.push(values.fold(0, |hash, value| Random::new(hash ^ value as u64).bits()) as u32);
    }
    assert_eq!(hashes, [956_475_895, 2_617_025_241, 3_409_171_324, 2_500_137_891]);
    Ok(())
}
