//! Maps from seeds.

use std::mem::MaybeUninit;

use gridway::{Generated, MapKind, generate};
use gridway_formats::MapFile;

use super::level::gw_map;
use super::map::gw_diagonals;
use crate::boundary::*;

/// What a generated map looks like.
#[repr(u32)]
#[derive(Clone, Copy, Debug)]
pub enum gw_map_kind {
    /// Corridors one cell wide, with one way between any two cells.
    Maze,
    /// Rounded caverns, some of them sealed off.
    Caves,
    /// Rectangular rooms, all joined by corridors.
    Rooms,
    /// Walls scattered over 30% of the cells.
    Noise,
}

impl Choice for gw_map_kind {
    const ALL: &[Self] = &[Self::Maze, Self::Caves, Self::Rooms, Self::Noise];
}

/// Makes a map from a seed, the same on every platform. Its start and its goal are joined.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_map_generate(
    kind: MaybeUninit<gw_map_kind>,
    width: u32,
    height: u32,
    seed: u64,
    diagonals: MaybeUninit<gw_diagonals>,
    map: Option<&mut MaybeUninit<gw_map>>,
) -> gw_error {
    let make = || {
        let diagonals = unsafe { choice(diagonals, "diagonals") }?;
        let kind = match unsafe { choice(kind, "kind") }? {
            gw_map_kind::Maze => MapKind::Maze,
            gw_map_kind::Caves => MapKind::Caves,
            gw_map_kind::Rooms => MapKind::Rooms,
            gw_map_kind::Noise => MapKind::Noise,
        };
        let Generated { grid, start, goal, .. } = generate(kind, width, height, seed)?;
        let mut file = MapFile::from(grid);
        (file.start, file.goal) = (Some(start), Some(goal));
        gw_map::new(file, diagonals.into())
    };
    call(|| give(map, "map", make))
}
