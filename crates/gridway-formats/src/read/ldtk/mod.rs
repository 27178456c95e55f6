//! Projects and levels from the LDtk editor.

mod model;
mod paint;

use self::model::{Definitions, Layer, Level, Root};
use super::contents::{Choice, named, unknown};
use super::editor::{check_count, full_name, refer};
use super::json::from_json;
use super::{Contents, Files, ReadOptions};
use crate::lines::quote;
use crate::{Error, MapFile, Result};

pub fn read(text: &str, options: &ReadOptions, files: Files) -> Result<MapFile> {
    let project = Project::parse(text)?;
    let Some(level) = project.level(options)? else {
        return Err(project.contents(None).ask("say which level to read, with `level`"));
    };
    let grid = with_layers(level, files, |layers| {
        let Some(chosen) = choose(layers, options)? else {
            return Ok(Err(project.contents(Some(layers))));
        };
        paint::grid(&chosen, &project.definitions, options).map(Ok)
    })?;
    let question = if options.walls.is_empty() && !options.costs {
        "say what a wall is, with `layers` or `walls`"
    } else {
        "say which IntGrid layer holds the values, with `layers`"
    };
    grid.map(MapFile::from).map_err(|contents| contents.ask(question))
}

pub fn contents(text: &str, options: &ReadOptions, files: Files) -> Result<Contents> {
    let project = Project::parse(text)?;
    match project.level(options)? {
        Some(level) => with_layers(level, files, |layers| Ok(project.contents(Some(layers)))),
        None => Ok(project.contents(None)),
    }
}

struct Project<'a> {
    definitions: Definitions,
    levels: Vec<Level<'a>>,
}

impl<'a> Project<'a> {
    fn parse(text: &'a str) -> Result<Self> {
        let Root { defs, mut levels, worlds, identifier, px_wid, px_hei, layer_instances } =
            from_json(text)?;
        if layer_instances.is_some() {
            levels.push(Level { identifier, px_wid, px_hei, layer_instances, ..Level::default() });
        }
        levels.iter_mut().for_each(|level| level.path.clone_from(&level.identifier));
        for world in worlds {
            for level in world.levels {
                let path = full_name(Some(&world.identifier), '/', &level.identifier)?;
                levels.push(Level { path, ..level });
            }
        }
        if levels.is_empty() {
            return Err(Error::new("this LDtk project has no levels"));
        }
        check_count(defs.layers.len(), "layers")?;
        Ok(Self { definitions: defs, levels })
    }

    /// The level that the options name, or else the only one.
    fn level(&self, options: &ReadOptions) -> Result<Option<&Level<'a>>> {
        let Some(name) = &options.level else {
            return Ok(self.levels.first().filter(|_| self.levels.len() == 1));
        };
        let found =
            named(&self.levels, name, |level| [&*level.path, &level.identifier, &level.iid]);
        match found[..] {
            [] => Err(unknown("level", name, &self.contents(None).levels)),
            [level] => Ok(Some(level)),
            _ => {
                let paths: Vec<_> = found.iter().map(|level| quote(&level.path)).collect();
                let (name, paths) = (quote(name), paths.join(", "));
                Err(Error::new(format!("several levels are called {name}: give one of {paths}")))
            }
        }
    }

    /// Lists the layers of one level or, until one is chosen, those that the project defines.
    fn contents(&self, layers: Option<&[Layer]>) -> Contents {
        let level = |level: &Level| {
            Choice::new(&level.path, format!("{}x{} pixels", level.px_wid, level.px_hei))
        };
        let mut contents =
            Contents { levels: self.levels.iter().map(level).collect(), ..Contents::default() };
        for defined in &self.definitions.layers {
            contents.layers.push(Choice::new(&defined.identifier, kind(&defined.kind)));
            contents.values.extend(paint::defined_values(defined));
        }
        if let Some(layers) = layers {
            contents.layers = choices(layers);
            let mut sizes = layers.iter().map(|layer| [layer.width, layer.height]);
            contents.size = sizes.next().filter(|&first| sizes.all(|size| size == first));
            if self.definitions.layers.is_empty() {
                contents.values = layers.iter().flat_map(paint::used_values).collect();
            }
        }
        contents
    }
}

/// Calls `work` with a level's layers, wherever they are saved.
fn with_layers<T>(
    level: &Level,
    files: Files,
    work: impl FnOnce(&[Layer]) -> Result<T>,
) -> Result<T> {
    let no_layers = || Error::new(format!("the level {} has no layers", quote(&level.path)));
    let work = |layers: &[Layer]| check_count(layers.len(), "layers").and_then(|()| work(layers));
    match (&level.layer_instances, &level.external_rel_path) {
        (Some(layers), _) => work(layers),
        (None, Some(path)) => refer(files, "level file", path, |text| {
            work(&from_json::<Level>(text)?.layer_instances.ok_or_else(no_layers)?)
        }),
        (None, None) => Err(no_layers()),
    }
}

/// The layers that the options name or, for values, the only layer that has any.
fn choose<'l, 'a>(
    layers: &'l [Layer<'a>],
    options: &ReadOptions,
) -> Result<Option<Vec<&'l Layer<'a>>>> {
    let by_value = !options.walls.is_empty() || options.costs;
    let mut chosen = Vec::new();
    for name in &options.layers {
        let found = named(layers, name, |layer| [layer.name.as_str()]);
        if found.is_empty() {
            return Err(unknown("layer", name, &choices(layers)));
        }
        chosen.extend(found);
    }
    if options.layers.is_empty() {
        chosen.extend(layers.iter().filter(|layer| layer.is_int_grid()));
        return Ok((by_value && chosen.len() == 1).then_some(chosen));
    }
    if by_value && !chosen.iter().any(|layer| layer.is_int_grid()) {
        return Err(Error::new(
            "`walls` and `costs` need an IntGrid layer, and `layers` names none",
        ));
    }
    // The file lists them from the top down, and the top one is painted last.
    chosen.sort_by_key(|&layer| std::cmp::Reverse(std::ptr::from_ref(layer)));
    Ok(Some(chosen))
}

fn choices(layers: &[Layer]) -> Vec<Choice> {
    let about = |layer: &Layer| format!("{}, {}x{}", kind(&layer.kind), layer.width, layer.height);
    layers.iter().map(|layer| Choice::new(&layer.name, about(layer))).collect()
}

fn kind(name: &str) -> &'static str {
    match name {
        "IntGrid" => "IntGrid",
        "Entities" => "entities",
        _ => "tiles",
    }
}
