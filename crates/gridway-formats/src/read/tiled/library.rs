//! A map's tilesets and templates. Each file is read once, when first needed.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::data::ID;
use super::document::parse;
use super::model::{Object, Properties, Template, Tile, Tileset};
use super::xml::Node;
use crate::read::Files;
use crate::read::editor::{check_count, refer};
use crate::{Error, Result};

pub struct Library<'a> {
    files: Files<'a>,
    /// The map's list of tilesets, by the global id of their first tile.
    pub entries: BTreeMap<u32, Rc<Tileset>>,
    tilesets: BTreeMap<String, Result<Rc<Tileset>>>,
    templates: BTreeMap<String, Result<Rc<Template>>>,
}

/// An object, and what it inherits from.
pub struct Resolved<'a> {
    pub object: &'a Object,
    template: Option<Rc<Template>>,
    /// The tileset of its tile, and the tile's id within that.
    pub tile: Option<(Rc<Tileset>, u32)>,
}

impl Resolved<'_> {
    /// The object, and then its template's. A field is that of the first to have it.
    pub fn lineage(&self) -> impl Iterator<Item = &Object> {
        [self.object].into_iter().chain(self.template.as_ref().map(|template| &template.object))
    }

    pub fn property(&self, name: &str) -> Option<&String> {
        let objects = self.lineage().map(|object| &object.properties);
        objects.chain(self.tile().map(|tile| &tile.properties)).find_map(|own| own.0.get(name))
    }

    pub fn class(&self) -> &str {
        let objects = self.lineage().map(|object| object.class.as_str());
        let mut classes = objects.chain(self.tile().map(|tile| tile.class.as_str()));
        classes.find(|class| !class.is_empty()).unwrap_or_default()
    }

    fn tile(&self) -> Option<&Tile> {
        self.tile.as_ref().and_then(|(tileset, id)| tileset.tiles().get(id))
    }
}

impl<'a> Library<'a> {
    pub fn new(entries: Vec<Tileset>, files: Files<'a>) -> Result<Self> {
        check_count(entries.len(), "tilesets")?;
        let entries = entries.into_iter().map(|entry| (entry.firstgid, Rc::new(entry))).collect();
        Ok(Self { files, entries, tilesets: BTreeMap::new(), templates: BTreeMap::new() })
    }

    /// The tileset that an entry in the map's list stands for.
    pub fn tileset(&mut self, entry: &Rc<Tileset>) -> Result<Rc<Tileset>> {
        entry.source.as_ref().map_or_else(|| Ok(entry.clone()), |path| self.tileset_at(path))
    }

    pub fn resolve<'o>(&mut self, object: &'o Object) -> Result<Resolved<'o>> {
        let template = object.template.as_ref().map(|path| self.template(path)).transpose()?;
        let mut tile = None;
        if let Some(gid) = object.gid {
            if let Some((&first, entry)) = self.entries.range(..=gid & ID).next_back() {
                tile = Some((self.tileset(&entry.clone())?, (gid & ID) - first));
            }
        } else if let Some(Template { object, tileset: Some(entry) }) = template.as_deref()
            && let (Some(gid), Some(path)) = (object.gid, &entry.source)
        {
            tile = Some((self.tileset_at(path)?, (gid & ID).wrapping_sub(entry.firstgid)));
        }
        Ok(Resolved { object, template, tile })
    }

    /// The tiles in the map and in the files read so far.
    pub fn tiles(&self) -> impl Iterator<Item = &Tile> {
        let tilesets = self.entries.values().chain(self.tilesets.values().flatten());
        tilesets.flat_map(|tileset| tileset.tiles().values())
    }

    /// The properties of each tile and template in the map or the files read so far, and which it is.
    pub fn owners(&self) -> impl Iterator<Item = (&'static str, &Properties)> {
        let tiles = self.tiles().map(|tile| &tile.properties);
        let templates =
            self.templates.values().flatten().map(|template| &template.object.properties);
        tiles.map(|own| ("tile", own)).chain(templates.map(|own| ("template", own)))
    }

    /// Why each file that was asked for could not be read, if it could not.
    pub fn failures(&self) -> impl Iterator<Item = &Error> {
        let tilesets = self.tilesets.values().filter_map(|read| read.as_ref().err());
        tilesets.chain(self.templates.values().filter_map(|read| read.as_ref().err()))
    }

    fn tileset_at(&mut self, path: &str) -> Result<Rc<Tileset>> {
        let read = || refer(self.files, "tileset", path, parse_tileset).map(Rc::new);
        self.tilesets.entry(path.to_owned()).or_insert_with(read).clone()
    }

    fn template(&mut self, path: &str) -> Result<Rc<Template>> {
        let read = || refer(self.files, "template", path, |text| parse_template(text, path));
        self.templates.entry(path.to_owned()).or_insert_with(read).clone()
    }
}

fn parse_tileset(text: &str) -> Result<Tileset> {
    match parse(text, Node::Tileset)? {
        Node::Tileset(tileset) if tileset.tilewidth.is_some() || !tileset.tiles.is_empty() => {
            Ok(tileset)
        }
        _ => Err(Error::new("this is not a Tiled tileset")),
    }
}

fn parse_template(text: &str, path: &str) -> Result<Rc<Template>> {
    let Node::Template(mut template) = parse(text, Node::Template)? else {
        return Err(Error::new("this is not a Tiled template"));
    };
    // A template names its tileset from its own folder.
    if let Some(source) = template.tileset.as_mut().and_then(|set| set.source.as_mut())
        && let Some(slash) = path.rfind(['/', '\\'])
        && std::path::Path::new(source).is_relative()
    {
        source.insert_str(0, &path[..=slash]);
    }
    Ok(Rc::new(template))
}
