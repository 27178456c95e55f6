use std::fmt;

use gridway::Point;

use crate::Error;
use crate::lines::quote;

/// What a file offers for [`ReadOptions`](super::ReadOptions) to name.
///
/// It displays as a list for a terminal, with the file's own names quoted and escaped.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Contents {
    /// The width and height in cells, if they do not depend on a choice still to be made.
    #[serde(skip)]
    pub size: Option<[u32; 2]>,
    /// The same as [`MapFile::origin`](crate::MapFile::origin).
    #[serde(skip)]
    pub origin: Point,
    /// What `level` can name.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub levels: Vec<Choice>,
    /// What `layers` can name.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub layers: Vec<Choice>,
    /// What `properties` and `cost_property` can name.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub properties: Vec<Choice>,
    /// What `walls` can name.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<Choice>,
    /// A message for each file that the map refers to but that could not be read. What it would
    /// have added to the lists is missing from them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<String>,
}

/// One thing that an option can name.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// What to give the option.
    pub name: String,
    /// A few words that help to choose, such as `tiles, hidden`.
    pub about: String,
}

impl Choice {
    pub(super) fn new(name: impl Into<String>, about: impl Into<String>) -> Self {
        Self { name: name.into(), about: about.into() }
    }
}

impl Contents {
    /// The error for a file that leaves a choice open, with what there is to choose from.
    pub(super) fn ask(&self, question: &str) -> Error {
        Error::new(format!("{question}\n{self}").trim_end()).undecided()
    }
}

impl fmt::Display for Contents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lists = [
            ("levels (`level`)", &self.levels),
            ("layers (`layers`)", &self.layers),
            ("properties (`properties`, `cost_property`)", &self.properties),
            ("values (`walls`)", &self.values),
        ];
        for (title, choices) in lists.into_iter().filter(|list| !list.1.is_empty()) {
            writeln!(f, "{title}:")?;
            let shown = &choices[..choices.len().min(MOST_SHOWN)];
            let names: Vec<_> = shown.iter().map(|choice| format!("{:?}", choice.name)).collect();
            let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0).min(40);
            for (name, choice) in names.iter().zip(shown) {
                writeln!(f, "  {name:width$}  {}", choice.about)?;
            }
            if choices.len() > MOST_SHOWN {
                writeln!(f, "  and {} more", choices.len() - MOST_SHOWN)?;
            }
        }
        self.unread.iter().try_for_each(|message| writeln!(f, "not read: {message}"))
    }
}

const MOST_SHOWN: usize = 100;
/// The most layers, and the most tilesets, that a map may have.
pub(super) const MOST_LAYERS: usize = 10_000;

/// The error for a name that the file does not have, with those that it has.
pub(super) fn unknown(noun: &str, name: &str, known: &[Choice]) -> Error {
    let names: Vec<_> =
        known.iter().take(MOST_SHOWN).map(|known| format!("{:?}", known.name)).collect();
    let names = if names.is_empty() { "none".into() } else { names.join(", ") };
    let more = if known.len() > MOST_SHOWN { " and more" } else { "" };
    Error::new(format!("there is no {noun} {}; the file has {names}{more}", quote(name)))
}

/// The items that one of their `names` calls `wanted`: exactly or, failing that, in any case.
pub(super) fn named<'a, T, N: IntoIterator<Item = &'a str>>(
    items: &'a [T],
    wanted: &str,
    names: impl Fn(&'a T) -> N,
) -> Vec<&'a T> {
    let those = |is: &dyn Fn(&str) -> bool| -> Vec<_> {
        items.iter().filter(|&item| names(item).into_iter().any(is)).collect()
    };
    let exact = those(&|name| name == wanted);
    let wanted = wanted.to_lowercase();
    if exact.is_empty() { those(&|name| name.to_lowercase() == wanted) } else { exact }
}
