//! Maps from the Tiled editor, in XML and JSON.
//!
//! The `tiled` crate reads no JSON and unpacks layers without a bound, so this reads both forms
//! into one model of its own.

mod data;
mod document;
mod layout;
mod library;
mod meaning;
mod model;
mod shapes;
mod tag;
mod xml;

use std::collections::BTreeMap;

use gridway::Terrain;

use self::data::ID;
use self::document::parse;
use self::layout::{Layout, Placed};
use self::library::Library;
use self::meaning::{Classes, Rule, kind_of};
use self::shapes::Projection;
use self::xml::Node;
use super::contents::{Choice, named, unknown};
use super::editor::Canvas;
use super::{Contents, Files, ReadOptions};
use crate::lines::counted;
use crate::{Error, MapFile, Result};

/// The highest global id of a tile with a property, which bounds the table that looks them up.
const MOST_ID: u32 = 1 << 24;

pub fn read(text: &str, options: &ReadOptions, files: Files) -> Result<MapFile> {
    let mut source = Source::open(text, files)?;
    if options == &ReadOptions::default() {
        let contents = source.contents();
        return Err(contents.ask(if contents.layers.is_empty() {
            "this map has no layers of tiles or objects to take walls from"
        } else {
            "say what a wall is, with `layers` or `properties`"
        }));
    }
    let [width, height] = source.layout.size;
    let mut canvas = Canvas::new(width, height)?;
    // Costs go first and walls last, so that nothing opens a wall again.
    let costs = options.cost_property.iter().map(|name| Rule::Cost(name));
    for rule in costs.chain(options.properties.iter().map(|name| Rule::Wall(name))) {
        source.paint_property(&mut canvas, rule)?;
    }
    for name in &options.layers {
        source.paint_layer(&mut canvas, name)?;
    }
    Ok(MapFile { origin: source.layout.origin, ..MapFile::from(canvas.into_grid()?) })
}

pub fn contents(text: &str, files: Files) -> Result<Contents> {
    Ok(Source::open(text, files)?.contents())
}

struct Source<'a, 'f> {
    layout: Layout<'a>,
    projection: Projection,
    library: Library<'f>,
}

impl<'a, 'f> Source<'a, 'f> {
    fn open(text: &'a str, files: Files<'f>) -> Result<Self> {
        // JSON has no root element to say what it is, but only a map has layers.
        let is_tileset =
            text.starts_with('{') && text.trim_end().ends_with('}') && !text.contains("\"layers\"");
        let root = if is_tileset { parse(text, Node::Tileset) } else { parse(text, Node::Map) };
        let mut map = match root? {
            Node::Map(map) => map,
            Node::Tileset(_) | Node::Template(_) => {
                return Err(Error::new("this is a tileset or template: give the map that uses it"));
            }
            _ => return Err(Error::new("this XML is not a Tiled map, which starts with <map>")),
        };
        let layout = Layout::take(&mut map)?;
        Ok(Self {
            projection: Projection::new(&map, layout.origin),
            layout,
            library: Library::new(map.tilesets, files)?,
        })
    }

    /// Makes a wall of all that is on the layers, or in the groups, with this name.
    fn paint_layer(&mut self, canvas: &mut Canvas, name: &str) -> Result<()> {
        let layers = named(&self.layout.layers, name, Placed::names);
        if layers.is_empty() {
            return Err(unknown("layer", name, &self.layout.choices()));
        }
        for placed in layers {
            self.layout
                .paint_tiles(canvas, placed, |gid| (gid & ID != 0).then_some(Terrain::WALL))?;
            for object in &placed.layer.objects {
                let resolved = self.library.resolve(object)?;
                self.projection.paint(canvas, &resolved, placed.offset, Terrain::WALL)?;
            }
        }
        Ok(())
    }

    /// Paints what has a property, from the bottom layer up.
    fn paint_property(&mut self, canvas: &mut Canvas, rule: Rule) -> Result<()> {
        let known = self.contents().properties;
        if let Some(error) = self.library.failures().next() {
            return Err(error.clone());
        }
        let Some(found) = named(&known, rule.name(), |known| [known.name.as_str()]).pop() else {
            return Err(unknown("property", rule.name(), &known));
        };
        let rule = rule.renamed(&found.name);
        let (terrains, mut classes) = (self.terrain_by_id(rule)?, Classes::new(rule));
        for tile in self.library.tiles() {
            classes.check(&tile.class, tile.properties.0.get(rule.name()))?;
        }
        for placed in &self.layout.layers {
            let terrain_of = |gid| terrains.get((gid & ID) as usize).copied().flatten();
            self.layout.paint_tiles(canvas, placed, terrain_of)?;
            for object in &placed.layer.objects {
                let resolved = self.library.resolve(object)?;
                let value = resolved.property(rule.name());
                let terrain = classes.check(resolved.class(), value).and(rule.terrain(value));
                if let Some(terrain) = terrain.map_err(|error| placed.blame(error))? {
                    self.projection.paint(canvas, &resolved, placed.offset, terrain)?;
                }
            }
        }
        Ok(())
    }

    fn terrain_by_id(&mut self, rule: Rule) -> Result<Vec<Option<Terrain>>> {
        let (entries, mut terrains) = (self.library.entries.clone(), Vec::new());
        // A tileset that grew after the map was saved runs into the ids of the next.
        let ends = entries.keys().skip(1).chain(&[u32::MAX]);
        for ((first, entry), end) in entries.iter().zip(ends) {
            for (id, tile) in self.library.tileset(entry)?.tiles().range(..end - first) {
                let blame = |error: Error| match &entry.source {
                    Some(path) => error.within(format_args!("tile {id} of {path:?}")),
                    None => error.within(format_args!("tile {id}")),
                };
                let terrain = rule.terrain(tile.properties.0.get(rule.name())).map_err(blame)?;
                let gid = first + id;
                if terrain.is_none() || gid == 0 {
                    continue;
                } else if gid > MOST_ID {
                    return Err(blame(Error::new(format!("ids past {MOST_ID} cannot be read"))));
                }
                terrains.resize(gid as usize, None);
                terrains.push(terrain);
            }
        }
        Ok(terrains)
    }

    /// Reads every file that the map refers to. The library remembers those that fail.
    fn contents(&mut self) -> Contents {
        let objects = || self.layout.layers.iter().flat_map(|placed| &placed.layer.objects);
        self.library.entries.clone().values().for_each(|entry| drop(self.library.tileset(entry)));
        objects().for_each(|object| drop(self.library.resolve(object)));

        let mut uses: BTreeMap<&str, (&str, BTreeMap<&str, usize>)> = BTreeMap::new();
        let objects = objects().map(|object| ("object", &object.properties));
        for (owner, properties) in self.library.owners().chain(objects) {
            for (name, value) in &properties.0 {
                let entry = uses.entry(name).or_insert((kind_of(value), BTreeMap::new()));
                *entry.1.entry(owner).or_default() += 1;
            }
        }
        let properties = uses.into_iter().map(|(name, (kind, owners))| {
            let owners: Vec<_> = owners.iter().rev().map(|(noun, &n)| counted(n, noun)).collect();
            Choice::new(name, format!("{kind}, on {}", owners.join(" and ")))
        });
        Contents {
            size: Some(self.layout.size),
            origin: self.layout.origin,
            layers: self.layout.choices(),
            properties: properties.collect(),
            unread: self.library.failures().map(Error::to_string).collect(),
            ..Contents::default()
        }
    }
}
