use std::collections::HashMap;

/// The picture on a tile. [`Board::name`](crate::Board::name) tells its name.
///
/// The first 42 are the mahjong set on every board, in the order of [`Face::MAHJONG`], so the
/// number can index a sheet of sprites. A board's other faces follow, sorted by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Face(pub u16);

impl Face {
    /// The names of the mahjong set. Any flower matches any other, and so do the seasons.
    #[rustfmt::skip]
    pub const MAHJONG: [&'static str; 42] = [
        "dot1", "dot2", "dot3", "dot4", "dot5", "dot6", "dot7", "dot8", "dot9",
        "bam1", "bam2", "bam3", "bam4", "bam5", "bam6", "bam7", "bam8", "bam9",
        "char1", "char2", "char3", "char4", "char5", "char6", "char7", "char8", "char9",
        "east", "south", "west", "north", "red", "green", "white",
        "flower:1", "flower:2", "flower:3", "flower:4",
        "season:1", "season:2", "season:3", "season:4",
    ];

    /// How many of the mahjong faces match only themselves.
    pub(crate) const PLAIN: usize = 34;
    /// How many kinds of matching tiles the mahjong set has.
    pub(crate) const KINDS: usize = 36;
}

/// The names of a board's faces, and which of them match.
#[derive(Debug)]
pub(crate) struct Faces {
    others: Vec<String>,
    /// Faces match if they are of one kind.
    kinds: Vec<u16>,
}

impl Faces {
    /// The mahjong set, and whichever of `names` are not in it.
    pub fn new<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let mut others: Vec<_> =
            names.into_iter().filter(|name| !Face::MAHJONG.contains(name)).collect();
        others.sort_unstable_by_key(|name| order(name));
        others.dedup();

        let mut stems = HashMap::new();
        let kind = |name: &&'a str| {
            let next = stems.len() as u16;
            *stems.entry(stem(name)).or_insert(next)
        };
        let kinds = Face::MAHJONG.iter().chain(&others).map(kind).collect();
        Self { others: others.into_iter().map(str::to_owned).collect(), kinds }
    }

    pub fn find(&self, name: &str) -> Option<Face> {
        let other = self.others.binary_search_by_key(&order(name), |other| order(other));
        let other = other.ok().map(|place| Face::MAHJONG.len() + place);
        other
            .or_else(|| Face::MAHJONG.iter().position(|&known| known == name))
            .map(|n| Face(n as u16))
    }

    pub fn name(&self, face: Face) -> &str {
        match usize::from(face.0).checked_sub(Face::MAHJONG.len()) {
            Some(other) => self.others.get(other).map_or("", String::as_str),
            None => Face::MAHJONG[usize::from(face.0)],
        }
    }

    pub fn kind(&self, face: Face) -> usize {
        self.kinds[usize::from(face.0)].into()
    }

    /// More than any kind.
    pub fn len(&self) -> usize {
        self.kinds.len()
    }
}

/// The part of a name that has to be equal for two tiles to match.
pub(crate) fn stem(name: &str) -> &str {
    name.split_once(':').map_or(name, |(stem, _)| stem)
}

/// Puts 9 before 10.
fn order(name: &str) -> (usize, &str) {
    (name.len(), name)
}
