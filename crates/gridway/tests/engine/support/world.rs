//! A random map with random movers, under random edits.

use std::ops::Range;

use gridway::{Diagonals, Grid, Map, MapKind, MoverId, Point, Terrain, generate, generate_noise};

use super::oracle::{Oracle, Unit};
use super::random::Random;
use super::shapes::draw;

#[derive(Clone, Copy, Debug)]
pub enum Scale {
    Tiny,
    Small,
    /// Over the rims of several 64×64 tiles.
    Tiles,
    /// With tiles that have others on every side, and ways that wind through many.
    Large,
    /// With so many jump points that a searcher recalls none.
    Dense,
}

pub struct World {
    pub map: Map,
    /// What the map should hold, edited a cell at a time.
    pub grid: Grid,
    pub units: Vec<(MoverId, Unit)>,
    /// The terrains that edits paint, besides walls.
    palette: &'static [u8],
    walls_in_1000: usize,
    last_edit: Point,
}

/// Plays `rounds` rounds in the world of each seed, with edits between them.
pub fn explore(
    scale: Scale,
    seeds: Range<u64>,
    rounds: usize,
    mut round: impl FnMut(&World, &mut Random),
) {
    for seed in seeds {
        let random = &mut Random::new(seed);
        let mut world = World::new(scale, random);
        for _ in 0..rounds {
            round(&world, random);
            (0..random.pick(&[1, 1, 2, 6])).for_each(|_| world.edit(random));
        }
    }
}

impl World {
    pub fn new(scale: Scale, random: &mut Random) -> Self {
        let [width, height] = [(); 2].map(|()| match scale {
            Scale::Tiny => random.between(1, 7) as u32,
            Scale::Small => random.between(5, 30) as u32,
            Scale::Tiles => random.pick(&[3, 20, 63, 64, 65, 70, 127, 128, 129, 140, 200]),
            Scale::Large => random.between(190, 330) as u32,
            Scale::Dense => random.between(180, 200) as u32,
        });
        let walls_in_1000 = match scale {
            Scale::Dense => random.pick(&[150, 250, 350]),
            _ => random.pick(&[0, 0, 10, 50, 150, 300, 407, 590]),
        };
        let palette = random.pick(&[&[1][..], &[1], &[1], &[3], &[1, 1, 2], &[1, 2, 3, 9, 255]]);
        let is_noisy = random.percent(30);
        let plan = match random.percent(30) {
            true => generate(random.pick(MapKind::ALL), width, height, random.below(1000) as u64)
                .map(|made| made.grid),
            false => generate_noise(
                width,
                height,
                walls_in_1000 as f64 / 1000.0,
                random.below(1000) as u64,
            ),
        };
        let plan = plan.unwrap();
        let grid = Grid::from_fn(width, height, |at| match plan.get(at) {
            Some(Terrain::WALL) => Terrain::WALL,
            _ => Terrain(if is_noisy { random.pick(palette) } else { palette[0] }),
        });
        let (grid, diagonals) = (grid.unwrap(), random.pick(&Diagonals::ALL));
        let map = Map::new(grid.clone(), diagonals);
        let units = vec![(MoverId::DEFAULT, Unit::plain(diagonals))];
        let last_edit = Point::default();
        let mut world = Self { map, grid, units, palette, walls_in_1000, last_edit };
        // Patches and long walls give the noise a shape: rooms, pockets and swamps.
        for _ in 0..random.below(1 + (width + height) as usize / 5) {
            let corner = random.cell(&world.grid);
            world.fill(random, corner);
        }
        world.map = Map::new(world.grid.clone(), diagonals);
        (0..random.below(3)).for_each(|_| world.add_unit(random));
        world
    }

    /// The same map, built with no edits.
    pub fn rebuilt(&self) -> Map {
        let mut map = Map::new(self.grid.clone(), self.map.diagonals());
        for (id, unit) in &self.units[1..] {
            assert_eq!(map.add_mover(&unit.mover()).unwrap(), *id);
        }
        map
    }

    /// One of the movers, and the oracle for it.
    pub fn any_unit(&self, random: &mut Random) -> (MoverId, Oracle<'_>) {
        let (id, unit) = &self.units[random.below(self.units.len())];
        (*id, Oracle::new(&self.grid, unit))
    }

    pub fn edit(&mut self, random: &mut Random) {
        // Edits that fall together cut and join regions far more often than scattered ones.
        let at = match random.percent(50) {
            true => random.near(&self.grid, self.last_edit, 2),
            false => random.cell(&self.grid),
        };
        self.last_edit = at;
        match random.below(50) {
            0 if self.units.len() < 4 => self.add_unit(random),
            1 if self.units.len() > 1 => {
                let (id, unit) = self.units.last_mut().unwrap();
                *unit = random_unit(random);
                self.map.replace_mover(*id, &unit.mover()).unwrap();
            }
            2..10 => self.fill(random, at),
            10..16 => self.set_many(random, at),
            _ => {
                let terrain = self.terrain(random);
                self.set(at, terrain);
            }
        }
    }

    pub fn set(&mut self, at: Point, terrain: Terrain) {
        self.map.set(at, terrain).unwrap();
        self.grid.set(at, terrain).unwrap();
    }

    /// A wall, or one of this world's terrains.
    pub fn terrain(&self, random: &mut Random) -> Terrain {
        let is_wall = random.below(1000) < self.walls_in_1000.max(400);
        if is_wall { Terrain::WALL } else { Terrain(random.pick(self.palette)) }
    }

    fn fill(&mut self, random: &mut Random, corner: Point) {
        let side = self.grid.width().max(self.grid.height()) as i32;
        let (line, patch) = (random.near(&self.grid, corner, side), 1 + side / 6);
        let opposite = match random.below(3) {
            0 => Point::new(line.x, corner.y),
            1 => Point::new(corner.x, line.y),
            _ => random.near(&self.grid, corner, patch),
        };
        let terrain = self.terrain(random);
        self.map.fill(corner, opposite, terrain).unwrap();
        for y in corner.y.min(opposite.y)..=corner.y.max(opposite.y) {
            for x in corner.x.min(opposite.x)..=corner.x.max(opposite.x) {
                self.grid.set((x, y), terrain).unwrap();
            }
        }
    }

    fn set_many(&mut self, random: &mut Random, around: Point) {
        let (count, reach) = (random.pick(&[0, 2, 8, 30, 300]), random.pick(&[1, 4, 200]));
        let edit = |_| (random.near(&self.grid, around, reach), self.terrain(random));
        let edits: Vec<_> = (0..count).map(edit).collect();
        self.map.set_many(&edits).unwrap();
        for (at, terrain) in edits {
            self.grid.set(at, terrain).unwrap();
        }
    }

    fn add_unit(&mut self, random: &mut Random) {
        let unit = random_unit(random);
        self.units.push((self.map.add_mover(&unit.mover()).unwrap(), unit));
    }
}

fn random_unit(random: &mut Random) -> Unit {
    let size = random.pick(&[1, 1, 1, 2, 2, 3, 5]);
    let costs = (0..random.below(4)).map(|_| {
        let terrain = Terrain(random.pick(&[0, 1, 2, 2, 3, 3, 9, 255]));
        (terrain, random.pick(&[0.0, 0.01, 0.5, 1.0, 1.0, 1.37, 1.0 / 3.0, 3.0, 1000.0]))
    });
    Unit { size, costs: costs.collect(), diagonals: random.pick(&Diagonals::ALL) }
}

impl Drop for World {
    /// A failing test shows the world that it failed in.
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{:?}\n{}", self.units, draw(&self.grid));
        }
    }
}
