use crate::{Error, Result};

/// What counts as a wall, for the files that do not say so themselves.
///
/// Start from [`Default`] and set fields, or deserialize it: in JSON the fields have these names,
/// and any may be left out. An option that does not apply to a file's format is an error.
/// Messages name the fields in backticks.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Tiled, LDtk: whatever lies on these layers is a wall. A JSON object: the field with the rows.
    pub layers: Vec<String>,
    /// Tiled: a tile or object with one of these properties set to true is a wall, on any layer.
    pub properties: Vec<String>,
    /// Tiled: this property of a tile or object is its terrain, from 0 to 255.
    pub cost_property: Option<String>,
    /// LDtk: the level to read, if there are several.
    pub level: Option<String>,
    /// Tables, LDtk: these values are walls, and all others are open.
    pub walls: Vec<String>,
    /// Tables, LDtk: a value that is not a wall is its cell's terrain.
    pub costs: bool,
}

impl ReadOptions {
    /// Refuses any option that is given but not among those that `format` takes.
    pub(super) fn allow(&self, format: &str, allowed: &[&str]) -> Result<()> {
        let given = [
            ("`layers`", !self.layers.is_empty()),
            ("`properties`", !self.properties.is_empty()),
            ("`cost_property`", self.cost_property.is_some()),
            ("`level`", self.level.is_some()),
            ("`walls`", !self.walls.is_empty()),
            ("`costs`", self.costs),
        ];
        let Some((option, _)) =
            given.iter().find(|(name, given)| *given && !allowed.contains(name))
        else {
            return Ok(());
        };
        let takes = if allowed.is_empty() { "no options".into() } else { allowed.join(", ") };
        Err(Error::new(format!("{option} does not apply to {format}, which takes {takes}")))
    }
}
