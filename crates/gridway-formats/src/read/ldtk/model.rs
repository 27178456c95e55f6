//! The parts of an LDtk file that bear on walls. What is large stays text until it is wanted.

use serde::Deserialize;
use serde_json::value::RawValue;

/// A project, or a level saved in a file of its own, which has `layer_instances` at its root.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Root<'a> {
    pub defs: Definitions,
    #[serde(borrow)]
    pub levels: Vec<Level<'a>>,
    pub worlds: Vec<World<'a>>,
    pub identifier: String,
    pub px_wid: u32,
    pub px_hei: u32,
    pub layer_instances: Option<Vec<Layer<'a>>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Definitions {
    pub layers: Vec<LayerDefinition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LayerDefinition {
    pub identifier: String,
    #[serde(default, rename = "__type")]
    pub kind: String,
    #[serde(default)]
    pub int_grid_values: Vec<ValueDefinition>,
}

#[derive(Deserialize)]
pub struct ValueDefinition {
    pub value: u32,
    pub identifier: Option<String>,
}

#[derive(Deserialize)]
pub struct World<'a> {
    pub identifier: String,
    #[serde(borrow)]
    pub levels: Vec<Level<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Level<'a> {
    pub identifier: String,
    #[serde(default)]
    pub iid: String,
    #[serde(default)]
    pub px_wid: u32,
    #[serde(default)]
    pub px_hei: u32,
    pub external_rel_path: Option<String>,
    #[serde(borrow)]
    pub layer_instances: Option<Vec<Layer<'a>>>,
    /// `World/Level` where there are several worlds, or else the identifier again.
    #[serde(skip)]
    pub path: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Layer<'a> {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__cWid")]
    pub width: u32,
    #[serde(rename = "__cHei")]
    pub height: u32,
    #[serde(rename = "__gridSize")]
    pub grid_size: std::num::NonZeroU32,
    #[serde(default, rename = "__pxTotalOffsetX")]
    pub offset_x: f64,
    #[serde(default, rename = "__pxTotalOffsetY")]
    pub offset_y: f64,
    #[serde(borrow)]
    pub int_grid_csv: Option<&'a RawValue>,
    #[serde(default)]
    pub grid_tiles: Vec<Tile>,
    #[serde(default)]
    pub auto_layer_tiles: Vec<Tile>,
    #[serde(default)]
    pub entity_instances: Vec<Entity>,
}

impl Layer<'_> {
    pub fn is_int_grid(&self) -> bool {
        self.kind == "IntGrid"
    }
}

#[derive(Deserialize)]
pub struct Tile {
    pub px: [i32; 2],
}

#[derive(Deserialize)]
pub struct Entity {
    pub px: [f64; 2],
    #[serde(default, rename = "__pivot")]
    pub pivot: [f64; 2],
    #[serde(default)]
    pub width: f64,
    #[serde(default)]
    pub height: f64,
}
