//! Maps from the Tiled editor, in XML and JSON.
//!
//! The `tiled` crate reads no JSON and unpacks layers without a bound, so this reads both forms
//! into one model of its own.

mod data;
mod layout;
mod library;
mod meaning;
mod model;
mod shapes;
mod xml;

use std::collections::BTreeMap;
use std::rc::Rc;

use gridway::Terrain;

use self::data::ID;
use self::layout::{Layout, Placed};
use self::library::Library;
use self::meaning::{Rule, kind_of};
use self::model::{Properties, Tileset};
use self::shapes::Projection;
use self::xml::Node;
use super::contents::{Choice, named, unknown};
use super::editor::Canvas;
use super::{Contents, Files, ReadOptions, from_json};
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
            "say what a wall is, with --layer NAME or --property NAME"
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

/// The root of an XML document, or JSON taken as the kind of root that is expected.
fn parse<'a, T: serde::Deserialize<'a>>(
    text: &'a str,
    root: fn(T) -> Node<'a>,
) -> Result<Node<'a>> {
    if text.trim_start().starts_with('<') { xml::parse(text) } else { from_json(text).map(root) }
}

struct Source<'a, 'f> {
    layout: Layout<'a>,
    projection: Projection,
    tilesets: Vec<Rc<Tileset>>,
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
            tilesets: map.tilesets.into_iter().map(Rc::new).collect(),
            library: Library::new(files),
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
                let resolved = self.library.resolve(object, &self.tilesets)?;
                self.projection.paint(canvas, &resolved, placed.offset, Terrain::WALL);
            }
        }
        Ok(())
    }

    /// Paints what has a property, from the bottom layer up.
    fn paint_property(&mut self, canvas: &mut Canvas, rule: Rule) -> Result<()> {
        let mut known = Vec::new();
        self.each_owner(&mut |_, properties| known.extend(properties.0.keys().cloned()), &mut Err)?;
        known.sort();
        known.dedup();
        let Some(name) = named(&known, rule.name(), |name| [name.as_str()]).pop() else {
            return Err(unknown("property", rule.name(), &self.contents().properties));
        };
        let rule = rule.renamed(name);
        let terrains = self.terrain_by_id(rule)?;
        for placed in &self.layout.layers {
            let terrain_of = |gid| terrains.get((gid & ID) as usize).copied().flatten();
            self.layout.paint_tiles(canvas, placed, terrain_of)?;
            for object in &placed.layer.objects {
                let resolved = self.library.resolve(object, &self.tilesets)?;
                let terrain = rule.terrain(&resolved.object.properties);
                if let Some(terrain) = terrain.map_err(|error| placed.blame(error))? {
                    self.projection.paint(canvas, &resolved, placed.offset, terrain);
                }
            }
        }
        Ok(())
    }

    fn terrain_by_id(&mut self, rule: Rule) -> Result<Vec<Option<Terrain>>> {
        let mut terrains = Vec::new();
        for entry in &self.tilesets {
            let later = self.tilesets.iter().map(|other| other.firstgid);
            let end = later.filter(|&first| first > entry.firstgid).min().unwrap_or(u32::MAX);
            for (id, properties) in self.library.tileset(entry)?.properties() {
                let blame = |error: Error| match &entry.source {
                    Some(path) => error.within(format_args!("tile {id} of {path:?}")),
                    None => error.within(format_args!("tile {id}")),
                };
                let terrain = rule.terrain(properties).map_err(blame)?;
                let gid = entry.firstgid.saturating_add(id);
                // A tileset that grew after the map was saved runs into the ids of the next.
                if terrain.is_none() || !(1..end).contains(&gid) {
                    continue;
                } else if gid > MOST_ID {
                    return Err(blame(Error::new(format!("ids past {MOST_ID} cannot be read"))));
                }
                terrains.resize(terrains.len().max(gid as usize + 1), None);
                terrains[gid as usize] = terrain;
            }
        }
        Ok(terrains)
    }

    /// Visits the properties of each tile and object. `unread` decides whether to go on without a
    /// file that cannot be read.
    fn each_owner(
        &mut self,
        visit: &mut dyn FnMut(&'static str, &Properties),
        unread: &mut dyn FnMut(Error) -> Result<()>,
    ) -> Result<()> {
        for entry in &self.tilesets {
            match self.library.tileset(entry) {
                Ok(tileset) => tileset.properties().for_each(|tile| visit("tile", tile.1)),
                Err(error) => unread(error)?,
            }
        }
        for object in self.layout.layers.iter().flat_map(|placed| &placed.layer.objects) {
            match self.library.resolve(object, &self.tilesets) {
                Ok(resolved) => visit("object", &resolved.object.properties),
                Err(error) => unread(error)?,
            }
        }
        Ok(())
    }

    fn contents(&mut self) -> Contents {
        let mut uses: BTreeMap<String, (&str, BTreeMap<&str, usize>)> = BTreeMap::new();
        let mut count = |owner, properties: &Properties| {
            for (name, value) in &properties.0 {
                let entry = uses.entry(name.clone()).or_insert((kind_of(value), BTreeMap::new()));
                *entry.1.entry(owner).or_default() += 1;
            }
        };
        let mut unread = Vec::new();
        let mut note = |error: Error| {
            unread.push(error.to_string());
            Ok(())
        };
        self.each_owner(&mut count, &mut note).expect("errors are only noted");
        unread.sort();
        unread.dedup();
        let properties = uses.into_iter().map(|(name, (kind, owners))| {
            let owners: Vec<_> = owners.iter().rev().map(|(noun, &n)| counted(n, noun)).collect();
            Choice::new(name, format!("{kind}, on {}", owners.join(" and ")))
        });
        Contents {
            size: Some(self.layout.size),
            origin: self.layout.origin,
            layers: self.layout.choices(),
            properties: properties.collect(),
            unread,
            ..Contents::default()
        }
    }
}
