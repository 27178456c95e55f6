//! Colours that stay apart under each kind of colour blindness: Okabe and Ito's set, and a ramp
//! that darkens steadily.

use gridway::Terrain;

pub type Colour = [u8; 3];

pub const PAPER: Colour = [255, 255, 255];
pub const INK: Colour = [24, 24, 28];
pub const FAINT_INK: Colour = [100, 100, 108];
pub const WALL: Colour = [58, 58, 66];
pub const GROUND: Colour = [244, 243, 238];
pub const LINE: Colour = [213, 94, 0];
pub const START: Colour = [0, 114, 178];
pub const GOAL: Colour = [160, 50, 0];

/// Sky blue, orange, green, yellow, purple and blue.
pub const REGIONS: [Colour; 6] =
    [[86, 180, 233], [230, 159, 0], [0, 158, 115], [240, 228, 66], [204, 121, 167], [0, 114, 178]];
pub const OTHER_REGIONS: Colour = [222, 222, 226];

/// Dearer ground is darker, by the logarithm of its cost.
pub fn terrain(terrain: Terrain) -> Colour {
    match terrain.0 {
        0 => WALL,
        1 => GROUND,
        cost => mix(GROUND, [150, 128, 92], 0.1 + 0.9 * (f32::from(cost).log2() / 5.0).min(1.0)),
    }
}

/// From cheap, at 0, to dear, at 1.
pub fn ramp(share: f32) -> Colour {
    const STOPS: [Colour; 4] = [[253, 236, 110], [160, 216, 150], [84, 180, 200], [84, 128, 212]];
    let along = share.clamp(0.0, 1.0) * 3.0;
    let stop = (along as usize).min(2);
    mix(STOPS[stop], STOPS[stop + 1], along - stop as f32)
}

pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    let channel = |at: usize| f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share + 0.5;
    [0, 1, 2].map(|at| channel(at) as u8)
}
