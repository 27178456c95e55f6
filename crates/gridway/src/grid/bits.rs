//! Tricks on one word of cells.

/// The positions of the set bits, lowest first.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(lowest)
    })
}

/// The lowest bit of each run of set bits.
#[inline]
pub(crate) fn run_starts(word: u64) -> u64 {
    word & !(word << 1)
}

/// `seeds`, which lie in `open`, grown toward the high bits for as long as `open` lasts.
#[inline]
pub(crate) fn spread_up(seeds: u64, open: u64) -> u64 {
    (open.wrapping_add(seeds) ^ open) & open | seeds
}

/// `seeds` grown toward the low bits for as long as `open` lasts.
#[inline]
pub(crate) fn spread_down(mut seeds: u64, mut open: u64) -> u64 {
    for distance in [1, 2, 4, 8, 16, 32] {
        seeds |= open & seeds >> distance;
        open &= open >> distance;
    }
    seeds
}

/// A bit for each of up to 64 pairs of items: whether `test` holds for it.
#[inline]
pub(crate) fn pack<A: Copy, B: Copy>(a: &[A], b: &[B], test: impl Fn(A, B) -> bool) -> u64 {
    // Bytes first, so that the tests vectorise; a multiplication then gathers eight at a time.
    let mut flags = [0; 64];
    for (flag, (&a, &b)) in flags.iter_mut().zip(a.iter().zip(b)) {
        *flag = u8::from(test(a, b));
    }
    flags.as_chunks().0.iter().rev().fold(0, |word, &eight| {
        word << 8 | u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}
