//! Pixels, and the few things that are drawn on them.

use std::convert::Infallible;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::ascii::FONT_9X15;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::{Baseline, Text};

use super::palette::{Colour, PAPER, mix};

/// A position in pixels.
pub type Spot = [f32; 2];

/// The size of a character, at a magnification of 1.
pub const LETTER: Spot = [9.0, 15.0];

pub struct Image {
    width: usize,
    height: usize,
    pixels: Vec<Colour>,
}

impl Image {
    pub fn new(size: Spot) -> Self {
        let [width, height] = size.map(|side| side.ceil() as usize);
        Self { width, height, pixels: vec![PAPER; width * height] }
    }

    pub fn fill(&mut self, [left, top]: Spot, [width, height]: Spot, colour: Colour) {
        let columns = (left as usize).min(self.width)..((left + width) as usize).min(self.width);
        for y in top as usize..((top + height) as usize).min(self.height) {
            self.pixels[y * self.width..][columns.clone()].fill(colour);
        }
    }

    /// Draws, with smooth edges, the pixels around `centre` whose `distance` from a shape, given
    /// their offset from the centre, is below zero.
    pub fn shape(
        &mut self,
        centre: Spot,
        reach: f32,
        colour: Colour,
        distance: impl Fn(Spot) -> f32,
    ) {
        let span = |middle: f32, end: usize| {
            (middle - reach - 1.0) as usize..((middle + reach + 2.0) as usize).min(end)
        };
        for y in span(centre[1], self.height) {
            for x in span(centre[0], self.width) {
                let cover =
                    0.5 - distance([x as f32 + 0.5 - centre[0], y as f32 + 0.5 - centre[1]]);
                if cover > 0.0 {
                    let pixel = &mut self.pixels[y * self.width + x];
                    *pixel = mix(*pixel, colour, cover.min(1.0));
                }
            }
        }
    }

    /// A line with round ends.
    pub fn stroke(&mut self, from: Spot, to: Spot, width: f32, colour: Colour) {
        let way = [to[0] - from[0], to[1] - from[1]];
        // In short pieces, so that a long slanted line does not visit the whole image.
        let pieces = (length(way) / 32.0).ceil().max(1.0);
        let half = way.map(|part| part / pieces / 2.0);
        let squared = length(half).powi(2).max(f32::EPSILON);
        for piece in 0..pieces as u32 {
            let middle = [0, 1].map(|axis| from[axis] + half[axis] * (2 * piece + 1) as f32);
            self.shape(middle, length(half) + width / 2.0, colour, |[x, y]| {
                let along = (x * half[0] + y * half[1]) / squared;
                // A pixel belongs to one piece, or the edge would be darker where two meet.
                if (along < -1.001 && piece > 0) || (along > 1.001 && piece + 1 < pieces as u32) {
                    return f32::INFINITY;
                }
                let along = along.clamp(-1.0, 1.0);
                length([x - along * half[0], y - along * half[1]]) - width / 2.0
            });
        }
    }

    /// One line of text, centred on `centre`.
    pub fn text(&mut self, text: &str, centre: Spot, magnified: f32, colour: Colour) {
        let size = [text_width(text), LETTER[1]];
        let corner = [0, 1].map(|axis| (centre[axis] - size[axis] * magnified / 2.0).round());
        let style = MonoTextStyle::new(&FONT_9X15, BinaryColor::On);
        let mut pen = Pen { image: self, corner, magnified, colour };
        let Ok(_) =
            Text::with_baseline(text, Point::new(0, 1), style, Baseline::Top).draw(&mut pen);
    }

    pub fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        // Few flat colours pack best as they are, and a large image is not worth waiting for.
        let level = if self.pixels.len() < 1 << 20 { 9 } else { 2 };
        encoder.set_deflate_compression(png::DeflateCompression::Level(level));
        encoder.set_filter(png::Filter::NoFilter);
        encoder.add_text_chunk("Software".into(), "gridway".into()).expect("it is plain ASCII");
        let write =
            |mut writer: png::Writer<_>| writer.write_image_data(self.pixels.as_flattened());
        encoder
            .write_header()
            .and_then(write)
            .expect("the size is right, and a vector takes any write");
        file
    }
}

pub fn text_width(text: &str) -> f32 {
    text.chars().count() as f32 * LETTER[0]
}

pub fn length([x, y]: Spot) -> f32 {
    (x * x + y * y).sqrt()
}

/// Takes the font's pixels to the image.
struct Pen<'a> {
    image: &'a mut Image,
    corner: Spot,
    magnified: f32,
    colour: Colour,
}

impl OriginDimensions for Pen<'_> {
    fn size(&self) -> Size {
        Size::new(self.image.width as u32, self.image.height as u32)
    }
}

impl DrawTarget for Pen<'_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(Point { x, y }, _) in pixels {
            let [left, top] = self.corner;
            let spot = [left + x as f32 * self.magnified, top + y as f32 * self.magnified];
            self.image.fill(spot, [self.magnified; 2], self.colour);
        }
        Ok(())
    }
}
