//! A file of Tiled's, in either of its two forms.

use super::xml::{self, Node};
use crate::read::json::from_json;
use crate::{Error, Result};

/// An element takes some 200 bytes once it is read, however few it takes in the file.
const MOST_ELEMENTS: usize = 1 << 22;

/// The root of an XML document, or JSON taken as the kind of root that is expected.
pub fn parse<'a, T: serde::Deserialize<'a>>(
    text: &'a str,
    root: fn(T) -> Node<'a>,
) -> Result<Node<'a>> {
    let (bytes, is_xml) = (text.as_bytes(), text.trim_start().starts_with('<'));
    let [a, b] = if is_xml { *b"<<" } else { *b"{[" };
    let is_light =
        |rest: &[u8]| matches!(rest, [b'/', ..] | [b't', b'i', b'l', b'e', b' ' | b'/', ..]);
    let mut elements = memchr::memchr2_iter(a, b, bytes).filter(|at| !is_light(&bytes[at + 1..]));
    if elements.nth(MOST_ELEMENTS).is_some() {
        return Err(Error::new(format!(
            "a file has at most {MOST_ELEMENTS} elements, such as objects, chunks and properties"
        )));
    }
    if is_xml { xml::parse(text) } else { from_json(text).map(root) }
}
