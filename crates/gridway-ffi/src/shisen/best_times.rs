//! Best times.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use gridway_shisen::BestTimes;

use super::deal::gw_deal;
use super::game::{GAMES, gw_game};
use crate::boundary::*;

static TIMES: Table<BestTimes> = Table::new(Kind::BestTimes);

/// The best time for each size, rules and difficulty.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gw_best_times {
    pub id: u64,
}

/// Restores best times from the text of `gw_best_times_save` or, if `saved` is null, starts anew.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_best_times_load(
    saved: *const c_char,
    times: Option<&mut MaybeUninit<gw_best_times>>,
) -> gw_error {
    call(|| {
        let loaded = unsafe { optional_text(saved, "saved") }?.map(BestTimes::load).transpose()?;
        give(times, "times", || Ok(gw_best_times { id: TIMES.insert(loaded.unwrap_or_default())? }))
    })
}

/// Frees best times.
#[unsafe(no_mangle)]
pub extern "C" fn gw_best_times_free(times: gw_best_times) -> gw_error {
    call(|| TIMES.remove(times.id))
}

/// Gives text that holds the best times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_best_times_save(
    times: gw_best_times,
    text: *mut c_char,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    call(|| {
        let saved = TIMES.read(times.id, |times| Ok(times.save()))?;
        unsafe { Buffer::new(text, capacity, "text") }?.fill_text(count, &saved)
    })
}

/// Enters a game, and tells whether it is won, ranked, and a new best.
#[unsafe(no_mangle)]
pub extern "C" fn gw_best_times_record(
    times: gw_best_times,
    game: gw_game,
    best: Option<&mut MaybeUninit<bool>>,
) -> gw_error {
    let record =
        |times: &mut BestTimes| GAMES.read(game.id, |session| Ok(times.record(&session.game)));
    call(|| give(best, "best", || TIMES.write(times.id, record)))
}

/// Gives the best time for deals like this one, whatever their seed: infinity if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_best_times_get(
    times: gw_best_times,
    like: Option<&gw_deal>,
    seconds: Option<&mut MaybeUninit<f64>>,
) -> gw_error {
    call(|| {
        let like = unsafe { gw_deal::read(like) }?;
        let best = TIMES.read(times.id, |times| Ok(times.get(&like)))?;
        give(seconds, "seconds", || Ok(best.map_or(f64::INFINITY, |time| time.as_secs_f64())))
    })
}
