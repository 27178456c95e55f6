//! The values of arguments that several commands take.

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// `WxH`. Whoever uses the size knows its limits.
pub fn size(text: &str) -> Result<(u32, u32), &'static str> {
    pair(text, &['x', 'X', '×', '*', ',']).ok_or("expected a width and a height, such as 40x20")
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
