//! A picture's parts, from the cells up.

use gridway::{Flow, Point, Terrain};

use super::Picture;
use super::frame::{Frame, around, cells};
use super::image::{Image, length, text_width};
use super::palette::{self, Colour, INK, LINE, PAPER, mix};
use super::symbols::{Key, Legend, Mark, short};

/// The least pixels across a cell for lines between cells, an arrow or mark in each, and a number.
const RULED: f32 = 8.0;
const ROOMY: f32 = 14.0;
const NUMBERED: f32 = 20.0;
/// The least width of a legend, and the paper around it.
const LEGEND_WIDTH: f32 = 440.0;
const MARGIN: f32 = 16.0;

impl Picture<'_> {
    pub(super) fn draw(&self) -> Image {
        let frame = Frame::new(self.grid, self.bounds());
        let ([left, _], [right, bottom]) =
            (frame.corner_of(frame.first), frame.corner_of(frame.end));
        let width = ((right - left) / frame.unit).max(LEGEND_WIDTH);
        let part = format!("(part of a {}x{} map)", self.grid.width(), self.grid.height());
        let caption = [self.caption.as_str(), if frame.is_whole { "" } else { &part }].join(" ");
        let legend = Legend::new(&caption, self.all_keys(&frame), width);
        let margin = MARGIN * frame.unit;
        let [width, height] = legend.size.map(|side| side * frame.unit);
        let mut image = Image::new([left + width + 1.5 * margin, bottom + height + 1.5 * margin]);
        frame.draw_axes(&mut image);
        legend.draw(&mut image, [left, bottom + 0.75 * margin], frame.unit);
        self.draw_cells(&mut image, &frame);
        self.draw_numbers(&mut image, &frame);
        if let Some(flow) = self.flow {
            draw_arrows(&mut image, &frame, flow);
        }
        self.lines.iter().for_each(|corners| draw_line(&mut image, &frame, corners));
        self.draw_marks(&mut image, &frame);
        image
    }

    /// The corners of the part that holds the answer, if it is not the whole map.
    fn bounds(&self) -> Option<[Point; 2]> {
        let shaded = match &self.shading {
            Some(shading) => shading.bounds?.to_vec(),
            None if self.lines.is_empty() => return None,
            None => Vec::new(),
        };
        let ends = self.marks.iter().filter(|mark| mark.0 != Mark::Avoided).map(|mark| mark.1);
        around(self.lines.concat().into_iter().chain(ends).chain(shaded))
    }

    fn all_keys(&self, frame: &Frame) -> Vec<(Key, String)> {
        let mut keys = self.keys.clone();
        keys.extend(self.shading.iter().flat_map(|shading| shading.keys.clone()));
        keys.push((Key::Patch(self.ground(Terrain::WALL, frame)), "wall".into()));
        let unshaded = |&at: &Point| self.shade_of(at).is_none();
        let is_dear = |&at: &Point| self.grid.get(at) > Some(Terrain::OPEN);
        if frame.cells(1).filter(is_dear).any(|at| unshaded(&at)) {
            keys.push((Key::Patch(self.ground(Terrain(5), frame)), "terrain above 1".into()));
        }
        keys
    }

    fn shade_of(&self, at: Point) -> Option<Colour> {
        self.shading.as_ref().and_then(|shading| (shading.colour)(at))
    }

    /// The colour of a cell that is not shaded.
    fn ground(&self, terrain: Terrain, frame: &Frame) -> Colour {
        let faded = match terrain {
            // Walls of a pixel or two would drown the colours between them.
            Terrain::WALL if frame.zoom <= 2 => 0.3,
            // Without red and green, dear ground would pass for the middle of the ramp.
            Terrain(1..) if self.shading.is_some() => 0.65,
            _ => 0.0,
        };
        mix(palette::terrain(terrain), palette::GROUND, faded)
    }

    fn draw_cells(&self, image: &mut Image, frame: &Frame) {
        let terrains: [Colour; 256] = std::array::from_fn(|n| self.ground(Terrain(n as u8), frame));
        let colour_of = |at| {
            let terrain = self.grid.get(at)?;
            Some(self.shade_of(at).unwrap_or(terrains[usize::from(terrain.0)]))
        };
        let side = frame.zoom as f32;
        for first in frame.cells(frame.block) {
            let Some(colour) = mean(square(first, frame.block).filter_map(colour_of)) else {
                continue;
            };
            let corner = frame.corner_of(first).map(f32::round);
            if side >= RULED {
                image.fill(corner, [side; 2], mix(colour, INK, 0.12));
                image.fill(corner, [side - 1.0; 2], colour);
            } else {
                image.fill(corner, [side; 2], colour);
            }
        }
    }

    /// Writes in each cell, if it fits, what the shading stands for or else a terrain above 1.
    fn draw_numbers(&self, image: &mut Image, frame: &Frame) {
        if frame.cell() < NUMBERED {
            return self.draw_tags(image, frame);
        }
        for at in frame.cells(1) {
            let number = match &self.shading {
                Some(shading) => (shading.number)(at),
                None => self.grid.get(at).filter(|&t| t > Terrain::OPEN).map(|t| t.0.into()),
            };
            let spellings = number.into_iter().flat_map(|n| [short(n), n.round().to_string()]);
            if let Some(text) =
                spellings.into_iter().find(|text| text_width(text) + 4.0 <= frame.cell())
            {
                image.text(&text, frame.centre_of(at), 1.0, INK);
            }
        }
    }

    /// Numbers on tags that hang from their cells, so that a tiny region can be found.
    fn draw_tags(&self, image: &mut Image, frame: &Frame) {
        let Some(shading) = &self.shading else { return };
        for &at in shading.tagged.iter().rev() {
            let (unit, cell) = (frame.unit, frame.centre_of(at));
            // Towards the middle of the map, so as to stay on the picture.
            let middle = frame.corner_of(frame.end).map(|edge| edge / 2.0);
            let tag = [0, 1].map(|n| cell[n] + (14.0 * unit).copysign(middle[n] - cell[n]));
            image.stroke(cell, tag, 2.0 * unit, INK);
            image.stroke(tag, tag, 22.0 * unit, INK);
            image.stroke(tag, tag, 19.0 * unit, PAPER);
            image.text(&(shading.number)(at).map(short).unwrap_or_default(), tag, unit, INK);
        }
    }

    fn draw_marks(&self, image: &mut Image, frame: &Frame) {
        let hollow = frame.cell() < ROOMY;
        // The ends go on top.
        for kind in [Mark::Avoided, Mark::Waypoint, Mark::Goal, Mark::Start] {
            let least = if matches!(kind, Mark::Start | Mark::Goal) { 12.0 } else { 6.0 };
            let radius =
                if hollow { least * frame.unit } else { (frame.cell() * 0.36).max(least * 0.75) };
            // Where a mark is wider than a cell, a waypoint at every turn would hide the path.
            let gap = if hollow && kind == Mark::Waypoint { 6.0 * radius } else { 0.0 };
            let mut last = [f32::NEG_INFINITY; 2];
            for (_, at) in self.marks.iter().filter(|mark| mark.0 == kind) {
                let (low, high, spot) = (*at - frame.first, frame.end - *at, frame.centre_of(*at));
                let is_clear = (spot[0] - last[0]).hypot(spot[1] - last[1]) >= gap;
                if low.x.min(low.y) >= 0 && high.x.min(high.y) > 0 && is_clear {
                    kind.draw(image, spot, radius, hollow);
                    last = spot;
                }
            }
        }
    }
}

fn draw_line(image: &mut Image, frame: &Frame, corners: &[Point]) {
    let pieces =
        || corners.array_windows().map(|ends: &[Point; 2]| ends.map(|at| frame.centre_of(at)));
    let total: f32 = pieces().map(|[a, b]| length([b[0] - a[0], b[1] - a[1]])).sum();
    let Point { x, y } = frame.end - frame.first;
    // Wide enough to find, unless it winds so much that it would then hide the map.
    let area = x as f32 * y as f32 * frame.cell().powi(2);
    let wide = (3.0 * frame.unit).min(area / total / 12.0).max(1.2);
    let width = wide.max(frame.cell() * 0.22);
    if width >= 2.0 {
        pieces().for_each(|[a, b]| image.stroke(a, b, width + 3.0 * frame.unit, PAPER));
    }
    pieces().for_each(|[a, b]| image.stroke(a, b, width, LINE));
}

/// An arrow in each cell or, where cells are small, one for the drift of each square of them.
fn draw_arrows(image: &mut Image, frame: &Frame, flow: Flow) {
    let step = if frame.cell() >= ROOMY { 1 } else { (28.0 * frame.unit / frame.cell()) as i32 };
    let size = step as f32 * frame.cell();
    for first in frame.cells(step) {
        let middle = first + Point::new(step / 4, step / 4);
        let Some(from) = square(middle, (step + 1) / 2).find(|&at| flow.next(at).is_some()) else {
            continue;
        };
        let ahead = std::iter::successors(Some(from), |&at| flow.next(at)).take(step as usize + 1);
        let way = <[i32; 2]>::from(ahead.last().unwrap_or(from) - from).map(|part| part as f32);
        let [x, y] = way.map(|part| part / length(way) * size * 0.28);
        let [left, top] = frame.centre_of(from);
        let spot = |on: f32, aside: f32| [left + x * on - y * aside, top + y * on + x * aside];
        for tail in [spot(-1.0, 0.0), spot(0.3, 0.55), spot(0.3, -0.55)] {
            image.stroke(tail, spot(1.0, 0.0), (size / 20.0).max(1.2), INK);
        }
    }
}

fn square(corner: Point, side: i32) -> impl Iterator<Item = Point> {
    cells(corner, corner + Point::new(side, side), 1)
}

fn mean(colours: impl Iterator<Item = Colour>) -> Option<Colour> {
    let add = |(sum, count): ([u32; 3], u32), colour: Colour| {
        ([0, 1, 2].map(|channel| sum[channel] + u32::from(colour[channel])), count + 1)
    };
    let (sum, count) = colours.fold(([0; 3], 0), add);
    (count > 0).then(|| sum.map(|channel| (channel / count) as u8))
}
