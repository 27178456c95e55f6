//! Best times.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::time::Duration;

use gridway_shisen::{BestTimes, Deal};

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

/// The best time for deals like one, whatever their seed.
#[repr(C)]
pub struct gw_best_time {
    pub deal: gw_deal,
    pub seconds: f64,
    pub reserved: [u64; 3],
}

/// Makes best times that hold none yet.
#[unsafe(no_mangle)]
pub extern "C" fn gw_best_times_new(times: Option<&mut MaybeUninit<gw_best_times>>) -> gw_error {
    call(|| give(times, "times", || Ok(gw_best_times { id: TIMES.insert(BestTimes::default())? })))
}

/// Restores best times from the text of `gw_best_times_save`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_best_times_load(
    saved: *const c_char,
    times: Option<&mut MaybeUninit<gw_best_times>>,
) -> gw_error {
    call(|| {
        let loaded = BestTimes::load(unsafe { text(saved, "saved") }?)?;
        give(times, "times", || Ok(gw_best_times { id: TIMES.insert(loaded)? }))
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
        unsafe { Buffer::new(text, capacity, count, "text") }?.fill_text(&saved)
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

/// Gives every best time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_best_times_all(
    times: gw_best_times,
    all: *mut gw_best_time,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    let entry = |(deal, time): (Deal, Duration)| gw_best_time {
        deal: deal.into(),
        seconds: time.as_secs_f64(),
        reserved: [0; _],
    };
    call(|| {
        let buffer = unsafe { Buffer::new(all, capacity, count, "all") }?;
        TIMES
            .read(times.id, |times| buffer.fill_with(times.iter().count(), times.iter().map(entry)))
    })
}
