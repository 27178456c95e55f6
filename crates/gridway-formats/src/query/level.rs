use gridway::{Map, Mover, MoverId, Prepared};

use crate::{Error, Result};

/// The map that a session asks about.
pub(super) enum Level {
    Editable(Map),
    Prepared(Prepared),
}

impl Level {
    #[inline]
    pub fn map(&self) -> &Map {
        match self {
            Self::Editable(map) => map,
            Self::Prepared(level) => level,
        }
    }

    pub fn editable(&mut self) -> Result<&mut Map> {
        match self {
            Self::Editable(map) => Ok(map),
            Self::Prepared(_) => {
                Err(Error::new("a prepared map cannot be edited: use the map without its index"))
            }
        }
    }

    pub fn add_mover(&mut self, mover: &Mover) -> Result<MoverId> {
        Ok(match self {
            Self::Editable(map) => map.add_mover(mover),
            Self::Prepared(level) => level.add_mover(mover),
        }?)
    }

    pub fn replace_mover(&mut self, id: MoverId, mover: &Mover) -> Result<()> {
        Ok(match self {
            Self::Editable(map) => map.replace_mover(id, mover),
            Self::Prepared(level) => level.replace_mover(id, mover),
        }?)
    }
}
