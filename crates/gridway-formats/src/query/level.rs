use gridway::{Answer, Map, Mover, MoverId, Prepared, Request, Searcher};

use crate::{Error, Result};

/// The map that a session asks about.
#[expect(clippy::large_enum_variant, reason = "a session has just one")]
pub(super) enum Level {
    Editable(Map),
    Prepared(Prepared),
}

impl Level {
    #[inline]
    pub fn map(&self) -> &Map {
        match self {
            Self::Editable(map) => map,
            Self::Prepared(level) => level.map(),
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

    #[inline]
    pub fn search<'s>(&self, searcher: &'s mut Searcher, request: &Request) -> Result<Answer<'s>> {
        Ok(match self {
            Self::Editable(map) => searcher.search(map, request),
            Self::Prepared(level) => level.search(searcher, request),
        }?)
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
