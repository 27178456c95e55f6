//! Rules, and what decides a deal.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use gridway_shisen::{Deal, Difficulty, Gravity, Rules};

use crate::boundary::*;

/// Where every tile slides after each removal: as far as it can, stopping at walls and the edge.
#[repr(u32)]
#[derive(Clone, Copy, Debug)]
pub enum gw_gravity {
    /// Tiles stay where they are.
    None,
    /// Toward the last row.
    Down,
    /// Toward the first row.
    Up,
    /// Toward the first column.
    Left,
    /// Toward the last column.
    Right,
    /// The upper half falls and the lower half rises.
    MiddleRow,
    /// The left and right halves slide inward.
    MiddleColumn,
}

impl Choice for gw_gravity {
    const ALL: &[Self] = &[
        Self::None,
        Self::Down,
        Self::Up,
        Self::Left,
        Self::Right,
        Self::MiddleRow,
        Self::MiddleColumn,
    ];
}

impl From<gw_gravity> for Gravity {
    fn from(gravity: gw_gravity) -> Self {
        match gravity {
            gw_gravity::None => Self::None,
            gw_gravity::Down => Self::Down,
            gw_gravity::Up => Self::Up,
            gw_gravity::Left => Self::Left,
            gw_gravity::Right => Self::Right,
            gw_gravity::MiddleRow => Self::MiddleRow,
            gw_gravity::MiddleColumn => Self::MiddleColumn,
        }
    }
}

/// How easy it is to go wrong. Every deal can be cleared, however hard.
#[repr(u32)]
#[derive(Clone, Copy, Debug)]
pub enum gw_difficulty {
    /// Like a shuffle that happens to be winnable.
    Normal,
    /// Careless play mostly wins.
    Easy,
    /// Careless play mostly loses.
    Hard,
}

impl Choice for gw_difficulty {
    const ALL: &[Self] = &[Self::Normal, Self::Easy, Self::Hard];
}

impl From<gw_difficulty> for Difficulty {
    fn from(difficulty: gw_difficulty) -> Self {
        match difficulty {
            gw_difficulty::Normal => Self::Normal,
            gw_difficulty::Easy => Self::Easy,
            gw_difficulty::Hard => Self::Hard,
        }
    }
}

/// When two tiles may be removed, and what happens then. All zero, it is the classic game: two
/// bends, links around the outside, and no gravity.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gw_rules {
    pub gravity: MaybeUninit<gw_gravity>,
    /// How often a link may turn.
    pub max_bends: u32,
    /// Any of GW_NO_OUTSIDE and GW_HAS_MAX_BENDS.
    pub flags: u32,
    pub reserved: [u64; 2],
}

impl gw_rules {
    /// Null is the classic game too.
    pub(super) unsafe fn read(rules: Option<&Self>) -> Result<Rules> {
        let Some(&Self { gravity, max_bends, flags, reserved }) = rules else {
            return Ok(Rules::new());
        };
        check_reserved(&reserved, "the rules")?;
        check_flags(flags, GW_NO_OUTSIDE | GW_HAS_MAX_BENDS, "rules")?;
        let gravity = unsafe { choice(gravity, "gravity") }?.into();
        let rules = Rules::new().gravity(gravity).outside(flags & GW_NO_OUTSIDE == 0);
        Ok(optional(max_bends, flags, GW_HAS_MAX_BENDS)
            .map_or(rules, |bends| rules.max_bends(bends)))
    }
}

impl From<Rules> for gw_rules {
    fn from(rules: Rules) -> Self {
        let flags = GW_HAS_MAX_BENDS | if rules.outside { 0 } else { GW_NO_OUTSIDE };
        let gravity = MaybeUninit::new(named(rules.gravity));
        Self { gravity, max_bends: rules.max_bends, flags, reserved: [0; _] }
    }
}

/// All that decides a board that can be cleared, on every platform and in every release.
#[repr(C)]
pub struct gw_deal {
    pub width: u32,
    pub height: u32,
    pub seed: u64,
    pub rules: gw_rules,
    pub difficulty: MaybeUninit<gw_difficulty>,
    /// How many kinds of tile there are. 0 is four of each, up to the mahjong set's 36.
    pub faces: u32,
    pub reserved: [u64; 5],
}

impl gw_deal {
    pub(super) unsafe fn read(deal: Option<&Self>) -> Result<Deal> {
        let asked = given(deal, "deal")?;
        check_reserved(&asked.reserved, "a deal")?;
        let deal = Deal::new(asked.width, asked.height, asked.seed)
            .rules(unsafe { gw_rules::read(Some(&asked.rules)) }?)
            .difficulty(unsafe { choice(asked.difficulty, "difficulty") }?.into());
        Ok(if asked.faces == 0 { deal } else { deal.faces(asked.faces) })
    }
}

impl From<Deal> for gw_deal {
    fn from(deal: Deal) -> Self {
        let Deal { width, height, seed, rules, difficulty, faces, .. } = deal;
        let (rules, difficulty) = (rules.into(), MaybeUninit::new(named(difficulty)));
        Self { width, height, seed, rules, difficulty, faces: faces.unwrap_or(0), reserved: [0; _] }
    }
}

/// Reads a game's id, such as `18x8-42`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_deal_parse(
    id: *const c_char,
    deal: Option<&mut MaybeUninit<gw_deal>>,
) -> gw_error {
    call(|| give(deal, "deal", || Ok(unsafe { text(id, "id") }?.parse::<Deal>()?.into())))
}

/// Gives the id of a deal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_deal_id(
    deal: Option<&gw_deal>,
    text: *mut c_char,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    call(|| unsafe {
        Buffer::new(text, capacity, count, "text")?.fill_text(&gw_deal::read(deal)?.to_string())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_gravity_and_difficulty_crosses_both_ways() {
        for &gravity in Gravity::ALL {
            for &difficulty in Difficulty::ALL {
                let rules = Rules::new().gravity(gravity).max_bends(0).outside(false);
                let deal = Deal::new(4, 2, 7).rules(rules).difficulty(difficulty).faces(3);
                assert_eq!(unsafe { gw_deal::read(Some(&deal.into())) }.unwrap(), deal);
            }
        }
    }
}
