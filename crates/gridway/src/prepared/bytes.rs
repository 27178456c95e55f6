//! Numbers and lists of records as little-endian bytes.

/// A value with a fixed size in a file.
pub(super) trait Record: Sized {
    const BYTES: usize;

    fn put(&self, out: &mut Vec<u8>);

    fn take(bytes: &mut &[u8]) -> Option<Self>;
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Record for $number {
            const BYTES: usize = size_of::<Self>();

            #[inline]
            fn put(&self, out: &mut Vec<u8>) {
                out.extend_from_slice(&self.to_le_bytes());
            }

            #[inline]
            fn take(bytes: &mut &[u8]) -> Option<Self> {
                let (first, rest) = bytes.split_first_chunk()?;
                *bytes = rest;
                Some(Self::from_le_bytes(*first))
            }
        }
    )*};
}
numbers!(u16, u32, u64);

impl<const N: usize> Record for [u32; N] {
    const BYTES: usize = N * u32::BYTES;

    #[inline]
    fn put(&self, out: &mut Vec<u8>) {
        self.iter().for_each(|number| number.put(out));
    }

    #[inline]
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let numbers = bytes.split_off(..Self::BYTES)?.as_chunks().0;
        Some(std::array::from_fn(|i| u32::from_le_bytes(numbers[i])))
    }
}

/// Stores a struct as its fields, in this order.
macro_rules! record {
    ($name:ident { $($field:ident: $kind:ty),* }) => {
        impl Record for $name {
            const BYTES: usize = 0 $(+ <$kind as Record>::BYTES)*;

            #[inline]
            fn put(&self, out: &mut Vec<u8>) {
                $(self.$field.put(out);)*
            }

            #[inline]
            fn take(bytes: &mut &[u8]) -> Option<Self> {
                Some(Self { $($field: <$kind as Record>::take(bytes)?),* })
            }
        }
    };
}
pub(super) use record;

pub(super) fn put_list<T: Record>(list: &[T], out: &mut Vec<u8>) {
    (list.len() as u32).put(out);
    list.iter().for_each(|record| record.put(out));
}

/// Allocates no more than there are bytes for.
pub(super) fn take_list<T: Record>(bytes: &mut &[u8]) -> Option<Vec<T>> {
    let count = u32::take(bytes)? as usize;
    let mut records = bytes.split_off(..count.checked_mul(T::BYTES)?)?;
    let mut list = Vec::with_capacity(count);
    list.extend(std::iter::from_fn(|| T::take(&mut records)));
    Some(list)
}

/// A 64-bit digest. Each round is one to one, so a change within any one word always shows.
pub(super) fn digest(bytes: &[u8]) -> u64 {
    let round = |state: u64, word: u64| {
        let mixed = (state ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ mixed >> 32
    };
    let (words, rest) = bytes.as_chunks();
    let words = words.iter().map(|&word| u64::from_le_bytes(word));
    words.chain(rest.iter().map(|&byte| byte.into())).fold(bytes.len() as u64, round)
}
