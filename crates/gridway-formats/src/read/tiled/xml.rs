//! TMX, TSX and TX files, read into the model that JSON deserializes to.
//!
//! The elements that are open wait on a stack, and each joins its parent when it closes. Serde
//! would recurse once for each nested group, and would lose the order of layers of mixed kinds.

use quick_xml::Reader;
use quick_xml::events::Event;
use serde::de::IgnoredAny;

use super::model::{Chunk, Data, Kind, Layer, Map, Object, Properties, Template, Tile, Tileset};
use super::tag::{Tag, bad_xml};
use crate::lines::{line_at, quote};
use crate::read::editor::full_name;
use crate::{Error, Result};

/// As deep as the JSON parser goes.
const MOST_DEPTH: usize = 128;

/// An element, with all that has been read of it.
pub enum Node<'a> {
    Map(Map<'a>),
    Tileset(Tileset),
    Template(Template),
    Tile(Tile),
    Layer(Layer<'a>),
    Data(Data<'a>, Vec<Chunk<'a>>),
    Chunk(Chunk<'a>),
    Object(Object),
    Properties(Properties),
    Property {
        name: String,
        value: Option<String>,
        members: Properties,
    },
    /// Of no interest, and so is everything inside it.
    Other,
}

/// The root element of a document.
pub fn parse(text: &str) -> Result<Node<'_>> {
    let mut reader = Reader::from_str(text);
    read_root(&mut reader)
        .map_err(|error| error.at_line(line_at(text, reader.buffer_position() as usize)))
}

fn read_root<'a>(reader: &mut Reader<&'a [u8]>) -> Result<Node<'a>> {
    let mut open: Vec<Node> = Vec::new();
    loop {
        let (tag, closes) = match reader.read_event().map_err(bad_xml)? {
            Event::Start(tag) => (Some(Tag(tag)), false),
            Event::Empty(tag) => (Some(Tag(tag)), true),
            Event::End(_) => (None, true),
            Event::Eof => return Err(Error::new("the XML stops short: is the file cut off?")),
            other => {
                add_text(other, open.last_mut());
                continue;
            }
        };
        if let Some(tag) = tag {
            // There may be millions of these, so they skip the stack.
            if add_tile(&tag, open.last_mut())? && closes {
                continue;
            } else if open.len() == MOST_DEPTH {
                return Err(Error::new(format!("elements nest more than {MOST_DEPTH} deep")));
            }
            let node = start(&tag, open.last_mut())?;
            open.push(node);
        }
        if closes {
            match (open.pop(), open.last_mut()) {
                (Some(child), Some(parent)) => join(child, parent)?,
                (root, _) => return Ok(root.unwrap_or(Node::Other)),
            }
        }
    }
}

/// The node for an element that opens. One with no content of its own just marks its parent.
fn start<'a>(tag: &Tag, parent: Option<&mut Node<'a>>) -> Result<Node<'a>> {
    let name = tag.0.local_name().into_inner();
    Ok(match (name, parent) {
        ("map", None) => Node::Map(Map {
            orientation: tag.or_default("orientation")?,
            width: tag.required("width")?,
            height: tag.required("height")?,
            tilewidth: tag.required("tilewidth")?,
            tileheight: tag.required("tileheight")?,
            infinite: tag.flag("infinite")?.unwrap_or(false),
            ..Map::default()
        }),
        ("template", None) => Node::Template(Template::default()),
        ("tileset", None | Some(Node::Map(_) | Node::Template(_))) => Node::Tileset(Tileset {
            firstgid: tag.or_default("firstgid")?,
            source: tag.get("source")?,
            tilewidth: tag.get("tilewidth")?,
            tileheight: tag.or_default("tileheight")?,
            objectalignment: tag.or_default("objectalignment")?,
            ..Tileset::default()
        }),
        ("tile", Some(Node::Tileset(_))) => {
            Node::Tile(Tile { id: tag.required("id")?, class: tag.class()?, ..Tile::default() })
        }
        ("layer" | "objectgroup" | "imagelayer" | "group", Some(Node::Map(_) | Node::Layer(_))) => {
            Node::Layer(layer(tag, name)?)
        }
        ("data", Some(Node::Layer(layer))) => {
            layer.compression = tag.get("compression")?;
            Node::Data(empty_data(&tag.or_default::<String>("encoding")?)?, Vec::new())
        }
        ("chunk", Some(Node::Data(data, _))) => Node::Chunk(Chunk {
            x: tag.required("x")?,
            y: tag.required("y")?,
            width: tag.required("width")?,
            height: tag.required("height")?,
            data: match data {
                Data::Numbers(_) => Data::Numbers("".into()),
                Data::Base64(_) => Data::Base64("".into()),
                Data::Elements(_) => Data::Elements(Vec::new()),
            },
        }),
        ("object", Some(Node::Layer(_) | Node::Template(_))) => Node::Object(Object {
            x: tag.or_default("x")?,
            y: tag.or_default("y")?,
            width: tag.get("width")?,
            height: tag.get("height")?,
            rotation: tag.get("rotation")?,
            gid: tag.get("gid")?,
            template: tag.get("template")?,
            class: tag.class()?,
            ..Object::default()
        }),
        ("properties", Some(Node::Tile(_) | Node::Object(_) | Node::Property { .. })) => {
            Node::Properties(Properties::default())
        }
        ("property", Some(Node::Properties(_))) => Node::Property {
            name: tag.required("name")?,
            value: tag.get("value")?,
            members: Properties::default(),
        },
        (shape, Some(Node::Object(object))) => {
            match shape {
                "ellipse" => object.ellipse = true,
                "capsule" => object.capsule = true,
                "point" => object.point = true,
                "text" => object.text = Some(IgnoredAny),
                "polygon" => object.polygon = Some(tag.vertices()?),
                "polyline" => object.polyline = Some(tag.vertices()?),
                _ => {}
            }
            Node::Other
        }
        _ => Node::Other,
    })
}

fn layer<'a>(tag: &Tag, element: &str) -> Result<Layer<'a>> {
    Ok(Layer {
        name: tag.or_default("name")?,
        kind: match element {
            "layer" => Kind::Tiles,
            "objectgroup" => Kind::Objects,
            "group" => Kind::Group,
            _ => Kind::Image,
        },
        visible: tag.flag("visible")?,
        offsetx: tag.or_default("offsetx")?,
        offsety: tag.or_default("offsety")?,
        width: tag.get("width")?,
        height: tag.get("height")?,
        ..Layer::default()
    })
}

fn empty_data<'a>(encoding: &str) -> Result<Data<'a>> {
    match encoding {
        "" => Ok(Data::Elements(Vec::new())),
        "csv" => Ok(Data::Numbers("".into())),
        "base64" => Ok(Data::Base64("".into())),
        _ => Err(Error::new(format!("the encoding {} is not csv or base64", quote(encoding)))),
    }
}

/// The tile ids that an open element is gathering.
fn data_of<'n, 'a>(node: Option<&'n mut Node<'a>>) -> Option<&'n mut Data<'a>> {
    match node? {
        Node::Data(data, _) | Node::Chunk(Chunk { data, .. }) => Some(data),
        _ => None,
    }
}

fn add_text<'a>(event: Event<'a>, node: Option<&mut Node<'a>>) {
    if let Some(Data::Numbers(text) | Data::Base64(text)) = data_of(node) {
        match event {
            Event::Text(more) => *text += more.into_inner(),
            Event::CData(more) => *text += more.into_inner(),
            // Such as `&#13;`, which some XML libraries write for a line end.
            Event::GeneralRef(code) => {
                text.to_mut().push(code.resolve_char_ref().ok().flatten().unwrap_or('&'));
            }
            _ => {}
        }
    }
}

/// Takes in a `<tile>` of a layer's data, and returns whether the tag was one.
fn add_tile(tag: &Tag, parent: Option<&mut Node>) -> Result<bool> {
    match data_of(parent) {
        Some(Data::Elements(gids)) if tag.0.name().into_inner() == "tile" => {
            gids.push(tag.or_default("gid")?);
            Ok(true)
        }
        _ => Ok(false),
    }
}

fn join<'a>(child: Node<'a>, parent: &mut Node<'a>) -> Result<()> {
    match (child, parent) {
        (Node::Tileset(tileset), Node::Map(map)) => map.tilesets.push(tileset),
        (Node::Tileset(tileset), Node::Template(template)) => template.tileset = Some(tileset),
        (Node::Tile(tile), Node::Tileset(tileset)) => {
            tileset.tiles.insert(tile.id, tile);
        }
        (Node::Layer(layer), Node::Map(Map { layers, .. }) | Node::Layer(Layer { layers, .. })) => {
            layers.push(layer);
        }
        (Node::Data(data, chunks), Node::Layer(layer)) => {
            (layer.data, layer.chunks) = (Some(data), chunks);
        }
        (Node::Chunk(chunk), Node::Data(_, chunks)) => chunks.push(chunk),
        (Node::Object(object), Node::Layer(layer)) => layer.objects.push(object),
        (Node::Object(object), Node::Template(template)) => template.object = object,
        (
            Node::Properties(own),
            Node::Tile(Tile { properties, .. })
            | Node::Object(Object { properties, .. })
            | Node::Property { members: properties, .. },
        ) => *properties = own,
        (Node::Property { name, value, members }, Node::Properties(Properties(all))) => {
            for (member, value) in members.0 {
                all.insert(full_name(Some(&name), '.', &member)?, value);
            }
            all.extend(value.map(|value| (name, value)));
        }
        _ => {}
    }
    Ok(())
}
