use std::f64::consts::SQRT_2;
use std::str::FromStr;

use gridway::{Grid, Point};

use crate::lines::{Line, decode, lines, quote};
use crate::{Error, Result};

/// A `.scen` file: pairs of cells on one map, each with the cost of its cheapest path.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scenario {
    /// The map's path as the file gives it, which is often one on its author's disk.
    pub map: String,
    /// The rows, of which there is at least one.
    pub rows: Vec<Row>,
    name: String,
}

/// One row of a scenario.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// The line of the file, counted from 1.
    pub line: usize,
    /// The start.
    pub from: Point,
    /// The goal.
    pub to: Point,
    /// The cost of the cheapest path, or `None` if there is no path.
    pub cost: Option<f64>,
    map_size: (u32, u32),
    tolerance: f64,
}

/// What the files with up to six significant digits took √2 to be: a 32-bit float.
const SHORT_ROOT: f64 = std::f32::consts::SQRT_2 as f64;
/// What those with more digits took it to be.
#[expect(clippy::approx_constant, reason = "the difference is the point")]
const LONG_ROOT: f64 = 1.414_213_562;

impl Scenario {
    /// Reads a scenario. `name` is what an error calls the file.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        Self::parse(name, &decode(bytes)).map_err(|error| error.in_file(name))
    }

    fn parse(file: &str, text: &str) -> Result<Self> {
        let mut lines = lines(text).peekable();
        let is_version = |line: &Line<'_>| {
            line.text.trim_start().get(..7).is_some_and(|word| word.eq_ignore_ascii_case("version"))
        };
        if let Some(line) = lines.next_if(is_version) {
            let version = line.text.trim_start()[7..].trim();
            if version.parse() != Ok(1.0) {
                return Err(line.error(format!("only version 1 is known, not {}", quote(version))));
            }
        }

        let (mut map, mut rows, mut precision) = (None, Vec::new(), Precision::default());
        for line in lines {
            let (name, row) = parse_row(line, &mut precision)?;
            let first = *map.get_or_insert(name);
            if name != first {
                let (name, first) = (quote(name), quote(first));
                let cause = format!("this row is for {name}, but those above are for {first}");
                return Err(line.error(cause + ": give each map its own scenario"));
            }
            rows.push(row);
        }
        for row in &mut rows {
            row.tolerance = row.cost.map_or(0.0, |cost| precision.tolerance(cost));
        }
        let map = map.ok_or_else(|| Error::new("this scenario has no rows"))?;
        Ok(Self { map: map.to_owned(), rows, name: file.to_owned() })
    }

    /// Refuses a grid that the rows were not written for.
    pub fn check_fits(&self, grid: &Grid) -> Result<()> {
        let (width, height) = (grid.width(), grid.height());
        self.rows.iter().try_for_each(|row| {
            let (wide, high) = row.map_size;
            let off_map = [row.from, row.to].into_iter().find(|&at| grid.get(at).is_none());
            let error = match off_map {
                _ if (wide, high) != (width, height) => Error::new(format!(
                    "this row is for a {wide}x{high} map, but the map is {width}x{height}"
                )),
                Some(at) => gridway::Error::OffMap { at, width, height }.into(),
                None => return Ok(()),
            };
            Err(error.at_line(row.line).in_file(&self.name))
        })
    }
}

impl Row {
    /// Whether a cost, or the lack of a path, is what the row gives, as precisely as its file does.
    pub fn matches(&self, found: Option<f64>) -> bool {
        match (self.cost, found) {
            (Some(cost), Some(found)) => (cost - found).abs() <= self.tolerance,
            (cost, found) => cost == found,
        }
    }
}

/// The map's name and the row. Fields are taken from both ends, as the name may hold spaces.
fn parse_row<'a>(line: Line<'a>, precision: &mut Precision) -> Result<(&'a str, Row)> {
    let short = || {
        line.error(
            "a row has nine fields, separated by tabs or spaces: \
             bucket, map, width, height, start x, start y, goal x, goal y, cost",
        )
    };
    let (_bucket, mut rest) =
        line.text.trim_start().split_once(char::is_whitespace).ok_or_else(short)?;
    let mut fields = [""; 7];
    for field in fields.iter_mut().rev() {
        (rest, *field) = rest.trim_end().rsplit_once(char::is_whitespace).ok_or_else(short)?;
    }
    let [width, height, from_x, from_y, to_x, to_y, printed] = fields;
    let map_size = (number(line, width)?, number(line, height)?);
    let from = Point::new(number(line, from_x)?, number(line, from_y)?);
    let to = Point::new(number(line, to_x)?, number(line, to_y)?);
    let cost = printed.parse().ok().filter(|cost: &f64| cost.is_finite() && *cost >= 0.0);
    let cost = cost.ok_or_else(|| line.error(format!("{} is not a cost", quote(printed))))?;
    precision.see(printed);
    let cost = (cost > 0.0 || from == to).then_some(cost);
    Ok((rest.trim(), Row { line: line.number, from, to, cost, map_size, tolerance: 0.0 }))
}

fn number<T: FromStr>(line: Line<'_>, field: &str) -> Result<T> {
    field.parse().map_err(|_| line.error(format!("{} is not a size or a position", quote(field))))
}

/// The most digits that any cost of a file has.
///
/// One row cannot tell: among costs of six significant digits, `2` means 2.00000 and not "1.5 to
/// 2.5". A file rounds either to decimals or to significant digits, and the coarser of the two
/// readings is the one that it used.
#[derive(Default)]
struct Precision {
    decimals: i32,
    significant: i32,
}

impl Precision {
    fn see(&mut self, cost: &str) {
        let mantissa = cost.split(['e', 'E']).next().unwrap_or(cost);
        let count = |text: &str| text.bytes().filter(u8::is_ascii_digit).count() as i32;
        self.decimals =
            self.decimals.max(mantissa.split_once('.').map_or(0, |(_, end)| count(end)));
        self.significant = self.significant.max(count(mantissa.trim_start_matches(['0', '.'])));
    }

    fn tolerance(&self, cost: f64) -> f64 {
        let whole_digits = cost.max(1.0).log10() as i32 + 1;
        // No known file is coarser than two decimals, unless it runs out of significant digits.
        let decimals = self.decimals.max(2).min(self.significant.max(6) - whole_digits);
        let root = if self.significant <= 6 { SHORT_ROOT } else { LONG_ROOT };
        0.5 * 10f64.powi(-decimals) + cost * 2.0 * (1.0 - root / SQRT_2)
    }
}
