//! The marks on a map, and the legend that explains them. Each mark has a shape of its own.

use super::image::{Image, Spot, length, text_width};
use super::palette::{self, Colour, GOAL, INK, LINE, PAPER, START};

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Start,
    Goal,
    Avoided,
    Waypoint,
}

impl Mark {
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Goal => "goal",
            Self::Avoided => "avoided",
            Self::Waypoint => "waypoint",
        }
    }

    /// A mark that covers many cells is drawn `hollow`, so that they still show.
    pub fn draw(self, image: &mut Image, centre: Spot, radius: f32, hollow: bool) {
        let halo = (radius / 7.0).max(1.5);
        for (colour, grown) in [(Some(PAPER), halo), (None, 0.0)] {
            let edge = |distance: f32| match hollow {
                true => (distance + radius / 7.0).abs() - radius / 7.0 - grown,
                false => distance - grown,
            };
            let mut draw = |own: Colour, distance: &dyn Fn(Spot) -> f32| {
                image.shape(centre, radius + halo, colour.unwrap_or(own), distance);
            };
            let square = |[x, y]: Spot| x.abs().max(y.abs());
            match self {
                Self::Start => draw(START, &|spot| edge(length(spot) - radius)),
                Self::Goal => draw(GOAL, &|spot| edge(square(spot) - radius * 0.9)),
                Self::Waypoint => draw(INK, &|spot| length(spot) - radius * 0.4 - grown),
                Self::Avoided => draw(INK, &|[x, y]| {
                    let arms = (x.abs() - y.abs()).abs() - radius * 0.22;
                    arms.max(length([x, y]) - radius) - grown
                }),
            }
        }
    }
}

/// The sample that a line of the legend starts with.
#[derive(Clone, Copy)]
pub enum Key {
    Patch(Colour),
    Ramp,
    Line,
    Mark(Mark),
}

/// Entries set in lines, measured before the image is made.
pub struct Legend {
    placed: Vec<(Spot, Option<Key>, String)>,
    pub size: Spot,
}

const LINE_HEIGHT: f32 = 26.0;

impl Legend {
    /// Sets the caption on a line of its own and wraps the keys below it, in pixels not yet
    /// magnified.
    pub fn new(caption: &str, keys: Vec<(Key, String)>, width: f32) -> Self {
        let mut legend = Self { placed: Vec::new(), size: [width, 0.0] };
        let words = caption.split_whitespace().map(|word| (None, word.to_owned()));
        legend.add(words, 9.0);
        legend.add(keys.into_iter().map(|(key, text)| (Some(key), text)), 24.0);
        legend
    }

    fn add(&mut self, entries: impl Iterator<Item = (Option<Key>, String)>, gap: f32) {
        let mut left = f32::INFINITY;
        for (key, text) in entries {
            let width = indent(key) + text_width(&text);
            if left + width > self.size[0] {
                (left, self.size[1]) = (0.0, self.size[1] + LINE_HEIGHT);
            }
            self.placed.push(([left, self.size[1] - LINE_HEIGHT / 2.0], key, text));
            left += width + gap;
        }
    }

    pub fn draw(&self, image: &mut Image, [left, top]: Spot, unit: f32) {
        for ([x, y], key, text) in &self.placed {
            let spot =
                |across: f32, down: f32| [left + (x + across) * unit, top + (y + down) * unit];
            match *key {
                Some(Key::Patch(colour)) => {
                    image.fill(spot(0.0, -8.0), [16.0 * unit; 2], palette::FAINT_INK);
                    image.fill(spot(1.0, -7.0), [14.0 * unit; 2], colour);
                }
                Some(Key::Ramp) => (0..64_u8).map(f32::from).for_each(|step| {
                    image.fill(spot(step, -8.0), [unit, 16.0 * unit], palette::ramp(step / 63.0));
                }),
                Some(Key::Line) => image.stroke(spot(2.0, 0.0), spot(14.0, 0.0), 4.0 * unit, LINE),
                Some(Key::Mark(mark)) => mark.draw(image, spot(8.0, 0.0), 7.5 * unit, false),
                None => {}
            }
            image.text(text, spot(indent(*key) + text_width(text) / 2.0, 0.0), unit, INK);
        }
    }
}

fn indent(key: Option<Key>) -> f32 {
    match key {
        None => 0.0,
        Some(Key::Ramp) => 71.0,
        Some(_) => 23.0,
    }
}

/// A number with at most one decimal.
pub fn short(number: f64) -> String {
    ((number * 10.0).round() / 10.0).to_string()
}
