//! The terrain that a tile's or object's properties ask for.

use std::collections::BTreeMap;

use gridway::Terrain;

use crate::lines::quote;
use crate::{Error, Result};

/// A property that an option named, and what its values mean.
#[derive(Clone, Copy)]
pub enum Rule<'a> {
    Wall(&'a str),
    Cost(&'a str),
}

impl<'a> Rule<'a> {
    pub fn name(self) -> &'a str {
        let (Self::Wall(name) | Self::Cost(name)) = self;
        name
    }

    pub fn renamed(self, name: &str) -> Rule<'_> {
        match self {
            Self::Wall(_) => Rule::Wall(name),
            Self::Cost(_) => Rule::Cost(name),
        }
    }

    /// What a value of the property asks for, or its absence.
    pub fn terrain(self, value: Option<&String>) -> Result<Option<Terrain>> {
        let Some(value) = value else { return Ok(None) };
        let (terrain, expected) = match self {
            Self::Wall(_) => (
                truth(value).map(|wall| wall.then_some(Terrain::WALL)),
                "true or false (a cost goes with `cost_property`)",
            ),
            Self::Cost(_) => (
                value.trim().parse().ok().and_then(crate::read::whole_terrain).map(Some),
                "a whole number from 0 to 255",
            ),
        };
        terrain.ok_or_else(|| {
            let (name, value) = (quote(self.name()), quote(value));
            Error::new(format!("the property {name} is {value}, not {expected}"))
        })
    }
}

/// Looks for a sign that a class makes walls by default, which only the project's file would tell.
///
/// Tiled saves just the values that override a default. So if some of a class say false and others
/// say nothing, those others may well be walls.
pub struct Classes<'a> {
    rule: Rule<'a>,
    /// For each class, whether any said false, and whether any said nothing.
    seen: BTreeMap<String, [bool; 2]>,
}

impl<'a> Classes<'a> {
    pub fn new(rule: Rule<'a>) -> Self {
        Self { rule, seen: BTreeMap::new() }
    }

    /// Takes in one tile or object.
    pub fn check(&mut self, class: &str, value: Option<&String>) -> Result<()> {
        let (Rule::Wall(name), false) = (self.rule, class.is_empty()) else { return Ok(()) };
        let [denied, silent] = self.seen.entry(class.to_owned()).or_default();
        *denied |= value.is_some_and(|value| truth(value) == Some(false));
        *silent |= value.is_none();
        if *denied && *silent {
            let (name, class) = (quote(name), quote(class));
            return Err(Error::new(format!(
                "{name} is false on some of the class {class} and unset on others, and the class's \
                 default is not in this file: set it on each, or export with \
                 \"Resolve object types and properties\""
            )));
        }
        Ok(())
    }
}

/// Before properties had types, and since, people have typed these as text.
fn truth(value: &str) -> Option<bool> {
    match value.trim().to_ascii_lowercase().as_str() {
        "true" | "yes" | "1" => Some(true),
        "false" | "no" | "0" | "" => Some(false),
        _ => None,
    }
}

/// What to call values like this one in a listing.
pub fn kind_of(value: &str) -> &'static str {
    if value.trim().parse::<f64>().is_ok() {
        "number"
    } else if !value.is_empty() && truth(value).is_some() {
        "true or false"
    } else {
        "text"
    }
}
