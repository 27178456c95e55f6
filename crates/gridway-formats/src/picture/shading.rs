//! What colours the cells in place of their terrain: regions or costs.

use std::collections::{HashMap, HashSet};

use gridway::{Flow, Grid, Point, Range, Region, View};

use super::frame::around;
use super::palette::{self, Colour, OTHER_REGIONS, REGIONS};
use super::symbols::{Key, short};
use crate::lines::counted;

type ByCell<'a, T> = Box<dyn Fn(Point) -> Option<T> + 'a>;

pub struct Shading<'a> {
    pub colour: ByCell<'a, Colour>,
    /// The number to write in a cell that has room for it.
    pub number: ByCell<'a, f64>,
    /// The cells whose numbers go on a tag where they have no room.
    pub tagged: Vec<Point>,
    /// The corners of what is shaded, or `None` for all of the map.
    pub bounds: Option<[Point; 2]>,
    pub keys: Vec<(Key, String)>,
}

impl<'a> Shading<'a> {
    pub fn regions(grid: &Grid, view: View<'a>) -> Self {
        // Only on a small map is there room to number every region.
        let most = if grid.as_bytes().len() <= 64 * 64 { usize::MAX } else { REGIONS.len() };
        let all = largest_regions(grid, view, most);
        let (largest, tagged): (Vec<_>, Vec<_>) = all.iter().take(REGIONS.len()).copied().unzip();

        let key = |((&at, colour), number): ((&Point, Colour), u32)| {
            let size = counted(view.region_size(at) as usize, "cell");
            (Key::Patch(colour), format!("{number}: {size}"))
        };
        let mut keys: Vec<_> = tagged.iter().zip(REGIONS).zip(1..).map(key).collect();
        let others = view.region_count() as usize - keys.len();
        if others > 0 {
            keys.push((Key::Patch(OTHER_REGIONS), counted(others, "other")));
        }
        let colour = move |at| {
            let region = view.region(at)?;
            Some(largest.iter().position(|&r| r == region).map_or(OTHER_REGIONS, |n| REGIONS[n]))
        };
        let numbers: HashMap<Region, u32> = all.iter().map(|entry| entry.0).zip(1..).collect();
        let number = Box::new(move |at| numbers.get(&view.region(at)?).map(|&n| n.into()));
        Self { number, tagged, ..Self::new(colour, keys) }
    }

    pub fn apart(view: View<'a>, start: Point, goals: &[Point]) -> Self {
        let own = view.region(start);
        let of_goals = goals.iter().filter_map(|&at| view.region(at));
        let others: HashSet<_> = of_goals.filter(|&region| Some(region) != own).collect();
        let key = |number: usize, name: &str| (Key::Patch(REGIONS[number]), name.to_owned());
        let keys = [
            own.map(|_| key(0, "start's region")),
            others.iter().next().map(|_| key(1, "goal's region")),
        ];
        let colour = move |at| match view.region(at)? {
            region if Some(region) == own => Some(REGIONS[0]),
            region => others.contains(&region).then_some(REGIONS[1]),
        };
        Self::new(colour, keys.into_iter().flatten().collect())
    }

    pub fn range(range: &'a Range) -> Self {
        let shading = Self::costs(|at| range.cost(at), range.cells().map(|cell| cell.1));
        let bounds = around(range.cells().map(|cell| cell.0));
        Self { number: Box::new(|at| range.cost(at)), bounds, ..shading }
    }

    pub fn flow(grid: &Grid, flow: Flow<'a>) -> Self {
        Self::costs(move |at| flow.cost(at), grid.cells().filter_map(|(at, _)| flow.cost(at)))
    }

    fn costs(cost: impl Fn(Point) -> Option<f64> + 'a, all: impl Iterator<Item = f64>) -> Self {
        let most = all.fold(0.0, f64::max);
        let colour = move |at| Some(palette::ramp((cost(at)? / most.max(1e-9)) as f32));
        Self::new(colour, vec![(Key::Ramp, format!("cost 0 to {}", short(most)))])
    }

    fn new(colour: impl Fn(Point) -> Option<Colour> + 'a, keys: Vec<(Key, String)>) -> Self {
        let (colour, number) = (Box::new(colour), Box::new(|_| None));
        Self { colour, number, tagged: Vec::new(), bounds: None, keys }
    }
}

/// The `most` largest regions, from the largest and then from the top, each with its first cell.
fn largest_regions(grid: &Grid, view: View, most: usize) -> Vec<(Region, Point)> {
    let (mut largest, mut last) = (Vec::<(Region, Point)>::new(), None);
    for (region, at) in grid.cells().filter_map(|(at, _)| Some((view.region(at)?, at))) {
        if last.replace(region) != Some(region) && largest.iter().all(|known| known.0 != region) {
            let size = view.region_size(at);
            let place = largest.partition_point(|known| view.region_size(known.1) >= size);
            largest.insert(place, (region, at));
            largest.truncate(most);
        }
    }
    largest
}
