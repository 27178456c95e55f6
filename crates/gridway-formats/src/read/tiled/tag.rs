//! The attributes of an XML element, as typed values.

use std::str::FromStr;

use quick_xml::XmlVersion;
use quick_xml::events::BytesStart;

use super::model::Vertex;
use crate::lines::quote;
use crate::{Error, Result};

pub struct Tag<'a>(pub BytesStart<'a>);

impl Tag<'_> {
    pub fn get<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let Some(attribute) = self.0.try_get_attribute(name).map_err(bad_xml)? else {
            return Ok(None);
        };
        let text = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(bad_xml)?;
        text.parse().map(Some).map_err(|_| self.bad(name, &text))
    }

    pub fn or_default<T: FromStr + Default>(&self, name: &str) -> Result<T> {
        Ok(self.get(name)?.unwrap_or_default())
    }

    pub fn required<T: FromStr>(&self, name: &str) -> Result<T> {
        let element = self.0.local_name().into_inner();
        self.get(name)?.ok_or_else(|| Error::new(format!("<{element}> has no {name}")))
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>> {
        Ok(self.get::<String>(name)?.map(|value| value == "1" || value == "true"))
    }

    pub fn class(&self) -> Result<String> {
        Ok(self.get("type")?.or(self.get("class")?).unwrap_or_default())
    }

    pub fn vertices(&self) -> Result<Vec<Vertex>> {
        let vertex = |pair: &str| {
            let (x, y) = pair.split_once(',')?;
            Some(Vertex { x: x.parse().ok()?, y: y.parse().ok()? })
        };
        let points: String = self.required("points")?;
        let pairs = points.split_ascii_whitespace();
        pairs.map(|pair| vertex(pair).ok_or_else(|| self.bad("points", pair))).collect()
    }

    fn bad(&self, name: &str, value: &str) -> Error {
        let element = self.0.local_name().into_inner();
        Error::new(format!("{} is not valid as the {name} of <{element}>", quote(value)))
    }
}

pub fn bad_xml(cause: impl ToString) -> Error {
    Error::new(format!("damaged or cut-off XML: {}", cause.to_string()))
}
