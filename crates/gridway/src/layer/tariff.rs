use super::Mover;
use crate::grid::{Point, Rect, cost};
use crate::{Grid, Result, Terrain};

/// In place of a grade: the mover cannot stand there. It outranks every grade.
pub(super) const CLOSED: u16 = u16::MAX;

/// A mover's costs, in the form that searches use.
///
/// Each distinct cost has a grade, a byte that rises with it, and a weight, an integer in
/// proportion to it.
#[derive(Clone)]
pub(crate) struct Tariff {
    pub size: u32,
    grades: [u16; 256],
    weights: [u32; 256],
    /// The cost of weight 1, as a numerator and a denominator.
    unit: (u32, u32),
}

impl Tariff {
    /// The default mover's, whose grades are the terrain bytes themselves.
    pub fn plain() -> Self {
        let grades =
            std::array::from_fn(|terrain| if terrain == 0 { CLOSED } else { terrain as u16 });
        Self { size: 1, grades, weights: std::array::from_fn(|grade| grade as u32), unit: (1, 1) }
    }

    pub fn new(mover: &Mover) -> Result<Self> {
        let (numerators, denominator) = mover.fractions()?;
        let mut costs: Vec<_> = numerators.into_iter().filter(|&cost| cost != 0).collect();
        costs.sort_unstable();
        costs.dedup();
        let unit = costs.iter().copied().reduce(greatest_divisor).unwrap_or(1);
        Ok(Self {
            size: mover.size,
            grades: numerators
                .map(|cost| costs.binary_search(&cost).map_or(CLOSED, |grade| grade as u16)),
            weights: std::array::from_fn(|grade| costs.get(grade).map_or(0, |cost| cost / unit)),
            unit: (unit, denominator),
        })
    }

    pub fn can_enter(&self, terrain: Terrain) -> bool {
        self.grades[usize::from(terrain.0)] != CLOSED
    }

    #[inline]
    pub fn weight(&self, grade: u8) -> u64 {
        self.weights[usize::from(grade)].into()
    }

    /// A sum of weighted steps, as users count costs.
    pub fn price(&self, cost: u64) -> f64 {
        match self.unit {
            (1, 1) => cost::in_steps(cost),
            (over, under) => cost::in_steps(cost) * f64::from(over) / f64::from(under),
        }
    }

    /// What users count as a cost of 1, in the units of weighted steps.
    pub fn one(&self) -> f64 {
        cost::STRAIGHT as f64 * f64::from(self.unit.1) / f64::from(self.unit.0)
    }

    /// The grade of each position in `area`, or [`CLOSED`], row by row.
    pub(super) fn grades(&self, terrain: &Grid, area: Rect) -> Vec<u16> {
        let size = self.size as usize;
        let covered = Rect { max: area.max + Point::new(1, 1) * (size as i32 - 1), ..area };
        let (on_map, stride) = (covered.clipped(terrain.size), covered.width());
        let mut grades = vec![CLOSED; stride * covered.height()];
        for (row, y) in grades.chunks_exact_mut(stride).zip(on_map.min.y..=on_map.max.y) {
            for (grade, &terrain) in
                row.iter_mut().zip(terrain.span(Point::new(area.min.x, y), on_map.width()))
            {
                *grade = self.grades[usize::from(terrain)];
            }
        }
        // The highest grade under the mover: along rows and then columns, doubling the span each
        // time.
        for step in [1, stride] {
            let mut span = 1;
            while span < size {
                let more = span.min(size - span);
                for i in 0..grades.len() - more * step {
                    grades[i] = grades[i].max(grades[i + more * step]);
                }
                span += more;
            }
        }
        for y in 1..area.height() {
            grades.copy_within(y * stride..y * stride + area.width(), y * area.width());
        }
        grades.truncate(area.width() * area.height());
        grades
    }
}

fn greatest_divisor(mut a: u32, mut b: u32) -> u32 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
