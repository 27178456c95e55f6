//! Finding the rows in JSON, without reading them yet.

use std::fmt;

use serde::de::{Error as _, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::sheet::MOST;
use crate::read::contents::{Choice, MOST_LAYERS, named, unknown};
use crate::read::json::from_json;
use crate::read::{Contents, ReadOptions};
use crate::{Error, Result};

/// The elements of an array, up to the first that is one too many for a sheet.
pub struct Rows<'a>(pub Vec<&'a str>);

/// The names and values of those fields of an object that hold rows.
struct Fields<'a>(Vec<(String, &'a str)>);

/// The array of rows in a JSON object: the field that `layers` names, or else the only one.
pub fn field_of_rows<'a>(text: &'a str, options: &ReadOptions) -> Result<&'a str> {
    let fields: Fields = from_json(text)?;
    match (&options.layers[..], &fields.0[..]) {
        (_, []) => Err(Error::new("this JSON is not from Tiled or LDtk, and has no array of rows")),
        ([], [only]) => Ok(only.1),
        ([name], all) => match named(all, name, |field| [field.0.as_str()]).first() {
            Some(field) => Ok(field.1),
            None => Err(unknown("array of rows called", name, &fields.contents().layers)),
        },
        _ => Err(fields.contents().ask("say which one field holds the map, with `layers`")),
    }
}

pub fn list_fields(text: &str) -> Result<Contents> {
    Ok(from_json::<Fields>(text)?.contents())
}

impl Fields<'_> {
    fn contents(&self) -> Contents {
        let layers = self.0.iter().map(|field| Choice::new(&field.0, "rows"));
        Contents { layers: layers.collect(), ..Contents::default() }
    }
}

impl<'a> Deserialize<'a> for Rows<'a> {
    fn deserialize<D: Deserializer<'a>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_seq(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Rows<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array of rows")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(row) = list.next_element::<&RawValue>()? {
            self.0.push(row.get());
            if self.0.len() > MOST {
                return IgnoredAny.visit_seq(list).map(|_| self);
            }
        }
        Ok(self)
    }
}

impl<'a> Deserialize<'a> for Fields<'a> {
    fn deserialize<D: Deserializer<'a>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Fields<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some((name, json)) = object.next_entry::<String, &RawValue>()? {
            let inside = json.get().strip_prefix('[');
            if inside.is_some_and(|rows| rows.trim_start().starts_with(['[', '"'])) {
                self.0.push((name, json.get()));
            }
            if self.0.len() > MOST_LAYERS {
                return Err(A::Error::custom(format!("over {MOST_LAYERS} fields hold rows")));
            }
        }
        Ok(self)
    }
}
