//! The tilesets and templates that a map refers to. Each file is read once, when first needed.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::data::ID;
use super::model::{Object, Properties, Template, Tileset};
use super::parse;
use super::xml::Node;
use crate::read::Files;
use crate::read::editor::refer;
use crate::{Error, Result};

pub struct Library<'a> {
    files: Files<'a>,
    tilesets: BTreeMap<String, Rc<Tileset>>,
    templates: BTreeMap<String, Rc<Template>>,
}

/// An object with all that it takes from its template and its tile.
pub struct Resolved {
    pub object: Object,
    pub tileset: Option<Rc<Tileset>>,
}

impl<'a> Library<'a> {
    pub fn new(files: Files<'a>) -> Self {
        Self { files, tilesets: BTreeMap::new(), templates: BTreeMap::new() }
    }

    /// The tileset that an entry in a map's list stands for.
    pub fn tileset(&mut self, entry: &Rc<Tileset>) -> Result<Rc<Tileset>> {
        let Some(path) = &entry.source else { return Ok(entry.clone()) };
        if !self.tilesets.contains_key(path) {
            let tileset = refer(self.files, "tileset", path, parse_tileset)?;
            self.tilesets.insert(path.clone(), Rc::new(tileset));
        }
        Ok(self.tilesets[path].clone())
    }

    pub fn resolve(&mut self, object: &Object, tilesets: &[Rc<Tileset>]) -> Result<Resolved> {
        let mut object = object.clone();
        let owns = |entry: &&Rc<Tileset>| object.gid.is_some_and(|gid| entry.firstgid <= gid & ID);
        let mut entry = tilesets.iter().filter(owns).max_by_key(|entry| entry.firstgid).cloned();
        if let Some(path) = object.template.take() {
            let template = self.template(&path)?;
            if object.gid.is_none() {
                entry = template.tileset.clone().map(Rc::new);
            }
            inherit(&mut object, &template.object);
        }
        let (Some(entry), Some(gid)) = (entry, object.gid) else {
            return Ok(Resolved { object, tileset: None });
        };
        let tileset = self.tileset(&entry)?;
        let id = (gid & ID).wrapping_sub(entry.firstgid);
        if let Some((_, properties)) = tileset.properties().find(|tile| tile.0 == id) {
            object.properties.inherit(properties);
        }
        Ok(Resolved { object, tileset: Some(tileset) })
    }

    fn template(&mut self, path: &str) -> Result<Rc<Template>> {
        if !self.templates.contains_key(path) {
            let mut template = refer(self.files, "template", path, parse_template)?;
            // A template names its tileset from its own folder.
            if let Some(source) = template.tileset.as_mut().and_then(|set| set.source.as_mut())
                && let Some(slash) = path.rfind(['/', '\\'])
                && std::path::Path::new(source).is_relative()
            {
                source.insert_str(0, &path[..=slash]);
            }
            self.templates.insert(path.to_owned(), Rc::new(template));
        }
        Ok(self.templates[path].clone())
    }
}

impl Tileset {
    /// Each tile's id within the set, and its properties.
    pub fn properties(&self) -> impl Iterator<Item = (u32, &Properties)> {
        let old = self.tileproperties.iter().map(|(&id, properties)| (id, properties));
        self.tiles.iter().map(|tile| (tile.id, &tile.properties)).chain(old)
    }
}

impl Properties {
    fn inherit(&mut self, base: &Self) {
        for (name, value) in &base.0 {
            self.0.entry(name.clone()).or_insert_with(|| value.clone());
        }
    }
}

fn inherit(object: &mut Object, base: &Object) {
    object.width = object.width.or(base.width);
    object.height = object.height.or(base.height);
    object.rotation = object.rotation.or(base.rotation);
    object.gid = object.gid.or(base.gid);
    object.ellipse |= base.ellipse;
    object.capsule |= base.capsule;
    object.point |= base.point;
    object.text = object.text.or(base.text);
    if object.polygon.is_none() && object.polyline.is_none() {
        (object.polygon, object.polyline) = (base.polygon.clone(), base.polyline.clone());
    }
    object.properties.inherit(&base.properties);
}

fn parse_tileset(text: &str) -> Result<Tileset> {
    match parse(text, Node::Tileset)? {
        Node::Tileset(tileset) if tileset.tilewidth.is_some() || !tileset.tiles.is_empty() => {
            Ok(tileset)
        }
        _ => Err(Error::new("this is not a Tiled tileset")),
    }
}

fn parse_template(text: &str) -> Result<Template> {
    match parse(text, Node::Template)? {
        Node::Template(template) => Ok(template),
        _ => Err(Error::new("this is not a Tiled template")),
    }
}
