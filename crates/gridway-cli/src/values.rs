//! The values of arguments that several commands take.

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridway::Point;

/// `X,Y`, with or without the brackets that it has in a program or an answer.
pub fn position(text: &str) -> Result<Point, &'static str> {
    let position = pair(text.trim_matches(['(', ')', '[', ']']), &[',']);
    position.map(|(x, y)| Point::new(x, y)).ok_or("expected a column and a row, such as 12,3")
}

/// `WxH`. Whoever uses the size knows its limits.
pub fn size(text: &str) -> Result<(u32, u32), &'static str> {
    pair(text, &['x', 'X', '×', '*', ',']).ok_or("expected a width and a height, such as 40x20")
}

/// `TERRAIN=COST`.
pub fn terrain_cost(text: &str) -> Result<(u8, f64), &'static str> {
    pair(text, &['=', ':']).ok_or("expected a terrain from 0 to 255 and its cost, such as 3=1.5")
}

/// One of a list of names, which help and shell completions then show.
pub fn one_of<T>(names: impl Into<PossibleValuesParser>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: std::error::Error + Send + Sync + 'static> + Clone + Send + Sync + 'static,
{
    names.into().try_map(|name| name.parse())
}

fn pair<A: FromStr, B: FromStr>(text: &str, separators: &[char]) -> Option<(A, B)> {
    let (a, b) = text.split_once(separators)?;
    Some((a.trim().parse().ok()?, b.trim().parse().ok()?))
}
