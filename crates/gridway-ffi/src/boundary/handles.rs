//! Objects that C names by a number: a kind (8 bits), a generation (32) and a slot (24).
//!
//! Slots never move and are never given back, so looking at one is safe whatever the number. Each
//! has its own lock. A call that takes two locks takes a map's or a game's last, so none can deadlock.

use std::marker::PhantomData;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError, RwLock};

use super::lock::{Lock, Unshared};
use super::{Fault, Result, gw_error};

const SLOT_BITS: u32 = 24;
const KIND_SHIFT: u32 = 56;

pub(super) static LIVE: AtomicUsize = AtomicUsize::new(0);

/// What a handle names. The numbers are far from 0, so that small integers are never handles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Map = 0x61,
    Searcher,
    FlowField,
    Board,
    Solver,
    Game,
    /// It has no table: the rest of its handle is its game's.
    GameBoard,
    BestTimes,
    Contents,
}

impl Kind {
    const NAMES: [&str; 9] = [
        "map",
        "searcher",
        "flow field",
        "board",
        "solver",
        "game",
        "game's board",
        "table of best times",
        "list of contents",
    ];

    pub fn owns(self, id: u64) -> bool {
        id >> KIND_SHIFT == self as u64
    }

    /// The handle of this kind with the same slot and generation.
    pub fn relabel(self, id: u64) -> u64 {
        (self as u64) << KIND_SHIFT | id & ((1 << KIND_SHIFT) - 1)
    }

    fn name(number: u64) -> Option<&'static str> {
        Self::NAMES.get(number.checked_sub(Self::Map as u64)? as usize).copied()
    }
}

/// On a cache line of its own, so that threads with their own searchers share nothing.
#[derive(Default)]
#[repr(align(64))]
struct Slot<L>(L);

/// An object, with the one handle that names it.
pub(crate) struct Entry<T> {
    id: u64,
    /// Set while it is being changed, and so for good if that panics.
    is_broken: bool,
    object: Box<T>,
}

/// The handles that are ready to be given out.
struct Spare {
    /// Those of freed slots, with the generation moved on.
    recycled: Vec<u64>,
    slots_used: u64,
}

/// All the objects of one kind.
pub(crate) struct Table<T, L = RwLock<Option<Entry<T>>>> {
    kind: Kind,
    /// Chunk `n` has the slots from `2^n`, as many again. There is no slot 0.
    chunks: [OnceLock<Box<[Slot<L>]>>; SLOT_BITS as usize],
    spare: Mutex<Spare>,
    objects: PhantomData<fn() -> T>,
}

pub(crate) type UnsharedTable<T> = Table<T, Unshared<Option<Entry<T>>>>;

impl<T, L: Lock<Option<Entry<T>>>> Table<T, L> {
    pub const fn new(kind: Kind) -> Self {
        let spare = Mutex::new(Spare { recycled: Vec::new(), slots_used: 0 });
        Self { kind, chunks: [const { OnceLock::new() }; _], spare, objects: PhantomData }
    }

    pub fn insert(&self, object: T) -> Result<u64> {
        let id = self.spare_id()?;
        let entry = Entry { id, is_broken: false, object: Box::new(object) };
        self.slot(id)?.write(|place| *place = Some(entry));
        LIVE.fetch_add(1, Ordering::Relaxed);
        Ok(id)
    }

    /// Waits for any call that is using the object, and drops it. Like `free`, takes zero.
    pub fn remove(&self, id: u64) -> Result {
        if id == 0 {
            return Ok(());
        }
        let taken = self.slot(id)?.write(|place| place.take_if(|entry| entry.id == id));
        drop(taken.ok_or_else(|| self.refusal(id))?);
        LIVE.fetch_sub(1, Ordering::Relaxed);
        // A slot whose generations have run out is retired, so no handle is ever given out twice.
        let next = id + (1 << SLOT_BITS);
        if self.kind.owns(next) {
            self.spare.lock().unwrap_or_else(PoisonError::into_inner).recycled.push(next);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn read<R>(&self, id: u64, work: impl FnOnce(&T) -> Result<R>) -> Result<R> {
        self.slot(id)?.read(|place| match place {
            Some(entry) if entry.id == id && !entry.is_broken => work(&entry.object),
            Some(entry) if entry.id == id => Err(broken()),
            _ => Err(self.refusal(id)),
        })
    }

    #[inline(always)]
    pub fn write<R>(&self, id: u64, work: impl FnOnce(&mut T) -> Result<R>) -> Result<R> {
        self.slot(id)?.write(|place| match place {
            Some(entry) if entry.id == id && !entry.is_broken => {
                entry.is_broken = true;
                let result = work(&mut entry.object);
                entry.is_broken = false;
                result
            }
            Some(entry) if entry.id == id => Err(broken()),
            _ => Err(self.refusal(id)),
        })
    }

    /// The slot that a handle points at. Only its entry can tell whether the handle is good.
    #[inline(always)]
    fn slot(&self, id: u64) -> Result<&L> {
        let number = id as usize & ((1 << SLOT_BITS) - 1);
        let slot = number.checked_ilog2().and_then(|chunk| {
            self.chunks[chunk as usize].get()?.get(number - (1 << chunk)).map(|slot| &slot.0)
        });
        slot.ok_or_else(|| self.refusal(id))
    }

    fn spare_id(&self) -> Result<u64> {
        let mut spare = self.spare.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(id) = spare.recycled.pop() {
            return Ok(id);
        }
        let number = spare.slots_used + 1;
        let Some(chunk) = self.chunks.get(number.ilog2() as usize) else {
            return Err(Fault::new(gw_error::Handle, "too many handles are in use: free some"));
        };
        chunk.get_or_init(|| (0..number).map(|_| Slot::default()).collect());
        spare.slots_used = number;
        Ok(self.kind.relabel(number))
    }

    #[cold]
    fn refusal(&self, id: u64) -> Fault {
        let wanted = Kind::name(self.kind as u64).unwrap_or_default();
        let message = match Kind::name(id >> KIND_SHIFT) {
            Some(kind) if kind == wanted => format!("this {wanted} has been freed"),
            Some(kind) => format!("this is the handle of a {kind}, not of a {wanted}"),
            None if id == 0 => format!("the handle of the {wanted} is zero"),
            None => format!("{id:#x} is not the handle of a {wanted}"),
        };
        Fault::new(gw_error::Handle, message)
    }
}

#[cold]
fn broken() -> Fault {
    Fault::new(gw_error::Internal, "an earlier call broke this object: free it")
}

#[cfg(test)]
mod tests {
    use std::ffi::CStr;

    use super::super::call;
    use super::super::error::gw_last_error;
    use super::*;

    /// The message of a call that must fail with this error.
    fn failure(expected: gw_error, body: impl FnOnce() -> Result) -> String {
        assert_eq!(call(body), expected);
        unsafe { CStr::from_ptr(gw_last_error()) }.to_str().unwrap().to_owned()
    }

    #[test]
    fn a_freed_handle_stays_dead_when_its_slot_is_reused() {
        let table = Table::<_>::new(Kind::Map);
        let old = table.insert(1).unwrap();
        table.remove(old).unwrap();
        let new = table.insert(2).unwrap();
        assert_eq!(new - old, 1 << SLOT_BITS);
        assert_eq!(failure(gw_error::Handle, || table.remove(old)), "this map has been freed");
        failure(gw_error::Handle, || table.write(old, |_| Ok(())));
        assert_eq!(table.read(new, |&number| Ok(number)).unwrap(), 2);
    }

    #[test]
    fn no_bit_of_a_handle_is_ignored() {
        let table = Table::<_>::new(Kind::Map);
        let id = table.insert(()).unwrap();
        for bit in 0..64 {
            failure(gw_error::Handle, || table.read(id ^ 1 << bit, |_| Ok(())));
        }
        let message = failure(gw_error::Handle, || Table::<()>::new(Kind::Game).remove(id));
        assert_eq!(message, "this is the handle of a map, not of a game");
    }

    #[test]
    fn objects_keep_their_handles_as_the_table_grows() {
        let table = Table::<_>::new(Kind::Board);
        let ids: Vec<_> = (0..5000).map(|number| table.insert(number).unwrap()).collect();
        for (number, id) in ids.into_iter().enumerate() {
            assert_eq!(table.read(id, |&found| Ok(found)).unwrap(), number);
        }
    }

    #[test]
    fn a_slot_is_retired_after_its_last_generation() {
        let table = Table::<_>::new(Kind::Map);
        let first = table.insert(()).unwrap();
        table.remove(first).unwrap();
        table.spare.lock().unwrap().recycled = vec![first | u64::from(u32::MAX) << SLOT_BITS];
        table.remove(table.insert(()).unwrap()).unwrap();
        assert_eq!(table.insert(()).unwrap(), first + 1);
    }

    #[test]
    fn a_panic_becomes_an_error_and_its_object_can_only_be_freed() {
        let table = Table::<_>::new(Kind::Map);
        let id = table.insert(0).unwrap();
        let message = failure(gw_error::Internal, || table.write(id, |n| panic!("at {n}")));
        assert!(message.ends_with("at 0"), "{message}");
        failure(gw_error::Internal, || table.read(id, |_| Ok(())));
        table.remove(id).unwrap();
        table.read(table.insert(1).unwrap(), |_| Ok(())).unwrap();
    }
}
