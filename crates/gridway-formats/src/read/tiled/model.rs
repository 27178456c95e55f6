//! The parts of a Tiled file that bear on walls. JSON deserializes to it; `xml` builds it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::de::{Error as _, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::read::editor::full_name;

#[derive(Default, Deserialize)]
pub struct Map<'a> {
    #[serde(default)]
    pub orientation: String,
    pub width: u32,
    pub height: u32,
    pub tilewidth: f64,
    pub tileheight: f64,
    #[serde(default)]
    pub infinite: bool,
    #[serde(borrow)]
    pub layers: Vec<Layer<'a>>,
    #[serde(default)]
    pub tilesets: Vec<Tileset>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layer<'a> {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: Kind,
    pub visible: Option<bool>,
    pub offsetx: f64,
    pub offsety: f64,
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub compression: Option<String>,
    #[serde(borrow)]
    pub data: Option<Data<'a>>,
    pub chunks: Vec<Chunk<'a>>,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer<'a>>,
}

#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
pub enum Kind {
    #[default]
    #[serde(rename = "tilelayer")]
    Tiles,
    #[serde(rename = "objectgroup")]
    Objects,
    #[serde(rename = "group")]
    Group,
    #[serde(other)]
    Image,
}

#[derive(Deserialize)]
pub struct Chunk<'a> {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    #[serde(borrow)]
    pub data: Data<'a>,
}

/// Global tile ids, left undecoded, since most layers are never looked at.
pub enum Data<'a> {
    Numbers(Cow<'a, str>),
    Base64(Cow<'a, str>),
    Elements(Vec<u32>),
}

impl Data<'_> {
    /// Whether it holds nothing, as for a layer of an infinite map.
    pub fn is_blank(&self) -> bool {
        match self {
            Self::Numbers(text) | Self::Base64(text) => text.trim_ascii().is_empty(),
            Self::Elements(ids) => ids.is_empty(),
        }
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Data<'a> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let json = <&RawValue>::deserialize(json)?.get();
        if json.starts_with('[') {
            return Ok(Self::Numbers(json.into()));
        }
        serde_json::from_str(json).map(Self::Base64).map_err(D::Error::custom)
    }
}

/// A field that is `None` or empty comes from the template, if there is one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub gid: Option<u32>,
    pub ellipse: bool,
    pub capsule: bool,
    pub point: bool,
    pub text: Option<IgnoredAny>,
    pub polygon: Option<Vec<Vertex>>,
    pub polyline: Option<Vec<Vertex>>,
    pub template: Option<String>,
    #[serde(rename = "type", alias = "class")]
    pub class: String,
    pub properties: Properties,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Vertex {
    pub x: f64,
    pub y: f64,
}

#[derive(Default, Deserialize)]
pub struct Template {
    pub object: Object,
    pub tileset: Option<Tileset>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    pub firstgid: u32,
    pub source: Option<String>,
    /// Every real tileset has one, which tells it from some other JSON object.
    pub tilewidth: Option<f64>,
    pub tileheight: f64,
    pub objectalignment: String,
    /// Each tile that has a class or properties, by its id within the set.
    #[serde(deserialize_with = "tiles")]
    pub tiles: BTreeMap<u32, Tile>,
    /// Where JSON kept them before Tiled 1.2.
    #[serde(deserialize_with = "old_tiles")]
    pub tileproperties: BTreeMap<u32, Tile>,
}

impl Tileset {
    pub fn tiles(&self) -> &BTreeMap<u32, Tile> {
        if self.tiles.is_empty() { &self.tileproperties } else { &self.tiles }
    }
}

#[derive(Default, Deserialize)]
pub struct Tile {
    pub id: u32,
    /// Only Tiled 1.9 wrote this as `class`.
    #[serde(default, rename = "type", alias = "class")]
    pub class: String,
    #[serde(default)]
    pub properties: Properties,
}

fn old_tiles<'de, D: Deserializer<'de>>(json: D) -> Result<BTreeMap<u32, Tile>, D::Error> {
    let tile = |(id, properties)| (id, Tile { id, class: String::new(), properties });
    Ok(BTreeMap::deserialize(json)?.into_iter().map(tile).collect())
}

fn tiles<'de, D: Deserializer<'de>>(json: D) -> Result<BTreeMap<u32, Tile>, D::Error> {
    let json = <&RawValue>::deserialize(json)?.get();
    // Before Tiled 1.2, this was an object, which held nothing of use here.
    if json.starts_with('{') {
        return Ok(BTreeMap::new());
    }
    let tiles: Vec<Tile> = serde_json::from_str(json).map_err(D::Error::custom)?;
    Ok(tiles.into_iter().map(|tile| (tile.id, tile)).collect())
}

/// Values as text, by name. A member of a class is `property.member`.
#[derive(Default, Deserialize)]
#[serde(try_from = "Value")]
pub struct Properties(pub BTreeMap<String, String>);

impl TryFrom<Value> for Properties {
    type Error = crate::Error;

    fn try_from(json: Value) -> crate::Result<Self> {
        let pair = |mut item: Value| {
            Some((item.get("name")?.as_str()?.to_owned(), item.get_mut("value")?.take()))
        };
        let mut pending: Vec<(String, Value)> = match json {
            Value::Array(list) => list.into_iter().filter_map(pair).collect(),
            // Before Tiled 1.2.
            Value::Object(fields) => fields.into_iter().collect(),
            _ => Vec::new(),
        };
        let mut properties = BTreeMap::new();
        while let Some((name, value)) = pending.pop() {
            match value {
                Value::Object(members) => {
                    for (member, value) in members {
                        pending.push((full_name(Some(&name), '.', &member)?, value));
                    }
                }
                Value::Array(_) | Value::Null => {}
                Value::String(text) => drop(properties.insert(name, text)),
                plain => drop(properties.insert(name, plain.to_string())),
            }
        }
        Ok(Self(properties))
    }
}
