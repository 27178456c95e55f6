//! The maps and the pairs of cells that suites share.

use std::fs;

use gridway::{Diagonals, Grid, Map, MapKind, Point, Random, Request, Searcher, Terrain, generate};
use gridway_formats::moving_ai::Scenario;

use crate::harness::{Contender, Options, Result, contender};

pub type Pair = (Point, Point);

/// A map, and pairs of cells that are joined on it under every rule.
pub struct Level {
    pub name: String,
    pub grid: Grid,
    pub pairs: Vec<Pair>,
}

impl Level {
    pub fn map(&self, diagonals: Diagonals) -> Map {
        Map::new(self.grid.clone(), diagonals)
    }
}

/// The public maps that are wanted, each with at most `rows` evenly spaced rows of its scenario.
pub fn public(options: &Options, rows: usize) -> Result<Vec<Level>> {
    let Some(folder) = options.shared("maps") else { return Ok(Vec::new()) };
    let mut files = Vec::new();
    let families = fs::read_dir(&folder).map_err(|error| format!("{folder:?}: {error}"))?;
    for family in families.filter_map(|entry| fs::read_dir(entry.ok()?.path()).ok()) {
        files.extend(family.flatten().map(|entry| entry.path()));
    }
    files.retain(|file| file.extension().is_some_and(|extension| extension == "map"));
    files.sort();
    let mut levels = Vec::new();
    for file in files {
        let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if options.wants(&name) {
            let grid = gridway_formats::open(&file, &Default::default())?.grid;
            let mut all = Scenario::read(&name, &fs::read(file.with_extension("map.scen"))?)?.rows;
            all.retain(|problem| problem.cost.is_some());
            let spaced = all.iter().step_by(all.len().div_ceil(rows));
            levels.push(Level {
                name,
                grid,
                pairs: spaced.map(|row| (row.from, row.to)).collect(),
            });
        }
    }
    Ok(levels)
}

/// Caves of 256² and 2048² and three public maps, for the features that no scenario describes.
pub fn assorted(options: &Options, rows: usize) -> Result<Vec<Level>> {
    let mut levels = Vec::new();
    for (side, rows) in [(256, rows), (2048, rows / 8)] {
        let name = format!("caves {side}²");
        if options.wants(&name) {
            let grid = generate(MapKind::Caves, side, side, 1)?.grid;
            let pairs = joined_pairs(&Map::new(grid.clone(), Diagonals::Never), rows, side);
            levels.push(Level { name, grid, pairs });
        }
    }
    let is_chosen =
        |level: &Level| ["den520d", "Aftershock", "Berlin_0_1024"].contains(&&*level.name);
    levels.extend(public(options, rows)?.into_iter().filter(is_chosen));
    Ok(levels)
}

/// A random cell that is not a wall.
pub fn open_cell(grid: &Grid, random: &mut Random) -> Point {
    loop {
        let at = Point::new(random.below(grid.width()) as i32, random.below(grid.height()) as i32);
        if grid.get(at) != Some(Terrain::WALL) {
            return at;
        }
    }
}

/// A random position at most `reach` columns and rows from `at`. It may be off the map.
pub fn near(at: Point, reach: u32, random: &mut Random) -> Point {
    at + [(); 2].map(|()| random.below(2 * reach + 1) as i32 - reach as i32).into()
}

/// Random pairs in one region, at most `reach` columns and rows apart.
pub fn joined_pairs(map: &Map, count: usize, reach: u32) -> Vec<Pair> {
    let random = &mut Random::new(2);
    let pairs = std::iter::repeat_with(|| {
        let from = open_cell(map.grid(), random);
        (from, near(from, reach, random))
    });
    pairs.filter(|&(from, to)| map.reachable(from, to)).take(count).collect()
}

/// The cells of the map in the 3×3 square around a cell.
pub fn footprint(grid: &Grid, middle: Point) -> Vec<Point> {
    let square = (0..9).map(|cell| middle + Point::new(cell % 3 - 1, cell / 3 - 1));
    square.filter(|&at| grid.get(at).is_some()).collect()
}

/// The grid with this share of its open cells under round patches of terrain 2 to 5, whose radius
/// is from 4 to 24 cells.
pub fn with_patches(grid: &Grid, share: f64) -> Grid {
    let (mut grid, random) = (grid.clone(), &mut Random::new(3));
    let open = grid.as_bytes().iter().filter(|&&terrain| terrain != 0).count();
    let mut left = (open as f64 * share) as usize;
    while left > 0 {
        let (middle, radius) = (open_cell(&grid, random), 4 + random.below(21) as i32);
        let terrain = Terrain(2 + random.below(4) as u8);
        for (x, y) in (-radius..=radius).flat_map(|y| (-radius..=radius).map(move |x| (x, y))) {
            let at = middle + Point::new(x, y);
            if x * x + y * y <= radius * radius && left > 0 && grid.get(at) == Some(Terrain::OPEN) {
                grid.set(at, terrain).expect("the cell is on the map");
                left -= 1;
            }
        }
    }
    grid
}

pub fn plain_requests(pairs: &[Pair]) -> Vec<Request<'static>> {
    pairs.iter().map(|&(from, to)| Request::to(from, to)).collect()
}

/// The cost of a request's path.
pub fn path_cost(searcher: &mut Searcher, map: &Map, request: &Request) -> f64 {
    let answer = searcher.search(map, request).expect("the request is valid");
    answer.path().expect("the request has a path").cost()
}

/// A pass of a race in which gridway answers these requests; it returns the sum of their costs.
/// Each pass has a new searcher, because an old one would recall the jumps of the same requests.
pub fn searching<'a>(map: &'a Map, requests: &'a [Request]) -> impl Fn() -> f64 + 'a {
    move || {
        let mut searcher = Searcher::new();
        requests.iter().map(|request| path_cost(&mut searcher, map, request)).sum()
    }
}

/// One in every `stride` of the pairs, for a peer that is too slow to answer them all.
pub fn thinned(pairs: &[Pair], stride: usize) -> Vec<Pair> {
    pairs.iter().copied().skip(stride / 2).step_by(stride).collect()
}

/// A peer in a race, which answers for these pairs. Its costs must add up to gridway's on `map`.
pub fn answering<'a>(
    map: &Map,
    pairs: Vec<Pair>,
    mut cost: impl FnMut(Pair) -> f64 + 'a,
) -> Contender<'a> {
    let expected = searching(map, &plain_requests(&pairs))();
    contender(pairs.len(), move || {
        let total: f64 = pairs.iter().map(|&pair| cost(pair)).sum();
        assert!((total - expected).abs() <= 1e-7 * expected, "costs of {total}, not {expected}");
    })
}
