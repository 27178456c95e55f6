//! JavaScript's numbers as the engine's values, and errors as exceptions.

use std::fmt::Display;

use gridway::{MoverId, Point, Terrain};
use wasm_bindgen::JsError;

/// An `Err` is thrown as an `Error`.
pub type Result<T = ()> = std::result::Result<T, JsError>;

#[cold]
pub fn error(message: impl Display) -> JsError {
    JsError::new(&message.to_string())
}

#[inline]
pub fn point(x: f64, y: f64) -> Result<Point> {
    let at = Point::new(x as i32, y as i32);
    if f64::from(at.x) == x && f64::from(at.y) == y {
        return Ok(at);
    }
    Err(error(format_args!("a position is [x, y] in whole numbers, not [{x:?}, {y:?}]")))
}

/// Positions from x, y, x, y, …
pub fn points(numbers: &[f64]) -> Result<Vec<Point>> {
    numbers.as_chunks().0.iter().map(|&[x, y]| point(x, y)).collect()
}

#[inline]
pub fn count(name: &str, number: f64) -> Result<u32> {
    up_to(u32::MAX.into(), name, number).map(|whole| whole as u32)
}

pub fn terrain(number: f64) -> Result<Terrain> {
    up_to(u8::MAX.into(), "a terrain", number).map(|whole| Terrain(whole as u8))
}

#[inline]
pub fn mover(number: f64) -> Result<MoverId> {
    count("a mover", number).map(MoverId::from_index)
}

pub fn seed(number: f64) -> Result<u64> {
    up_to((1 << f64::MANTISSA_DIGITS) - 1, "a seed", number)
}

/// The most steps or bytes to spend, which may be `Infinity`.
pub fn limit(of: &str, number: f64) -> Result<u64> {
    if number >= 0.0 {
        return Ok(number as u64);
    }
    Err(error(format_args!("a number of {of} is 0 or more, not {number:?}")))
}

#[inline]
fn up_to(most: u64, name: &str, number: f64) -> Result<u64> {
    let whole = number as u64;
    if whole as f64 == number && whole <= most {
        return Ok(whole);
    }
    Err(error(format_args!("{name} is a whole number from 0 to {most}, not {number:?}")))
}

/// Options from JSON. The text was never the caller's, so an error names no place in it.
pub fn options<T: serde::de::DeserializeOwned>(json: &str) -> Result<T> {
    Ok(serde_json::from_value(serde_json::from_str(json)?)?)
}
