//! An index as bytes. `docs/prepared-maps.md` gives the layout.

use std::fmt;

use IndexFault::{Damaged, Newer, NotAnIndex, OtherMap, OtherRule};

use super::budget::MOST_BYTES;
use super::bytes::{Record, digest, record};
use super::{Index, Labels, Landmarks, Prepared};
use crate::{Diagonals, Error, Map};

const MAGIC: &[u8] = b"gridway\x1a";
const VERSION: u32 = 1;

/// Why bytes are not an index for a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IndexFault {
    /// They do not begin as an index does.
    NotAnIndex,
    /// They are in this version of the format, which only a later release reads.
    Newer(u32),
    /// They were cut short or changed.
    Damaged,
    /// They are the index of a map with another size or other terrain.
    OtherMap,
    /// They are the index of the same terrain under this rule.
    OtherRule(Diagonals),
}

impl fmt::Display for IndexFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAnIndex => write!(f, "this is not a gridway index"),
            Self::Newer(version) => {
                write!(f, "this index is from a newer release, in format {version}")
            }
            Self::Damaged => write!(f, "this index is cut short or damaged"),
            Self::OtherMap => write!(f, "this index is for another map, or an edit of this one"),
            Self::OtherRule(rule) => write!(f, "this index is for the diagonal rule `{rule}`"),
        }
    }
}

/// An index that was refused, and the map that came with it. `?` turns it into an [`Error`].
#[derive(Clone, Debug)]
pub struct RefusedIndex {
    fault: IndexFault,
    map: Box<Map>,
}

impl RefusedIndex {
    /// What is wrong with the index.
    pub fn fault(&self) -> IndexFault {
        self.fault
    }

    /// The map, unchanged: to prepare anew, say.
    pub fn into_map(self) -> Map {
        *self.map
    }
}

impl From<RefusedIndex> for Error {
    fn from(refused: RefusedIndex) -> Self {
        Self::Index(refused.fault)
    }
}

impl fmt::Display for RefusedIndex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Error::Index(self.fault).fmt(f)
    }
}

impl std::error::Error for RefusedIndex {}

/// All of a map that its index depends on.
#[derive(PartialEq)]
struct Fingerprint {
    width: u32,
    height: u32,
    terrain: u64,
    rule: u32,
}
record!(Fingerprint { width: u32, height: u32, terrain: u64, rule: u32 });

impl Fingerprint {
    fn of(map: &Map) -> Self {
        let (terrain, rule) = (digest(map.grid().as_bytes()), map.diagonals() as u32);
        Self { width: map.width(), height: map.height(), terrain, rule }
    }
}

impl Prepared {
    /// No index takes more bytes than this in a file.
    pub const MAX_FILE_BYTES: u64 = MOST_BYTES + (1 << 20);

    /// Fails if the first 12 or more bytes of a file show that [`Map::load_index`] will refuse it.
    pub fn check_start(bytes: &[u8]) -> crate::Result<()> {
        after_version(bytes).map(drop).map_err(Error::Index)
    }

    /// The index, without the map, as the contents of a file. They are the same on every platform.
    pub fn save_index(&self) -> Vec<u8> {
        let mut out = Vec::with_capacity(self.index_bytes() + 100);
        out.extend_from_slice(MAGIC);
        VERSION.put(&mut out);
        Fingerprint::of(&self.map).put(&mut out);
        match &self.map.index {
            Index::Empty => 0_u32.put(&mut out),
            Index::Labels(labels) => {
                1_u32.put(&mut out);
                labels.put(&mut out);
            }
            Index::Landmarks(landmarks) => {
                2_u32.put(&mut out);
                landmarks.put(&mut out);
            }
        }
        digest(&out).put(&mut out);
        out
    }
}

impl Map {
    /// Joins the map to what [`Prepared::save_index`] gave for the same terrain and diagonal rule.
    ///
    /// ```
    /// use gridway::{Map, Terrain};
    ///
    /// let map = Map::from_fn(64, 64, |_| Terrain::OPEN)?;
    /// let saved = b"left by an older build";
    /// let level = map.load_index(saved).unwrap_or_else(|refused| refused.into_map().prepare());
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn load_index(self, bytes: &[u8]) -> Result<Prepared, RefusedIndex> {
        match read(&self, bytes) {
            Ok(index) => Ok(Prepared::new(self, index)),
            Err(fault) => Err(RefusedIndex { fault, map: Box::new(self) }),
        }
    }
}

fn after_version(bytes: &[u8]) -> Result<&[u8], IndexFault> {
    let mut rest = bytes.strip_prefix(MAGIC).ok_or(NotAnIndex)?;
    match u32::take(&mut rest).ok_or(Damaged)? {
        VERSION => Ok(rest),
        0 => Err(Damaged),
        later => Err(Newer(later)),
    }
}

fn read(map: &Map, bytes: &[u8]) -> Result<Index, IndexFault> {
    let (mut rest, &checksum) = after_version(bytes)?.split_last_chunk().ok_or(Damaged)?;
    if u64::from_le_bytes(checksum) != digest(&bytes[..bytes.len() - checksum.len()]) {
        return Err(Damaged);
    }

    let (found, wanted) = (Fingerprint::take(&mut rest).ok_or(Damaged)?, Fingerprint::of(map));
    if (Fingerprint { rule: wanted.rule, ..found }) != wanted {
        return Err(OtherMap);
    } else if found.rule != wanted.rule {
        return Err(OtherRule(*Diagonals::ALL.get(found.rule as usize).ok_or(Damaged)?));
    }

    let index = match u32::take(&mut rest) {
        Some(0) => Some(Index::Empty),
        Some(1) => Labels::take(map.plain(), &mut rest).map(Index::Labels),
        Some(2) => Landmarks::take(map.plain(), &mut rest).map(Index::Landmarks),
        _ => None,
    };
    index.filter(|_| rest.is_empty()).ok_or(Damaged)
}
