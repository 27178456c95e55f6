use std::ops::{Index, IndexMut};

/// Items that keep their numbers. The number of one that was removed is given out again.
#[derive(Clone, Default)]
pub(super) struct Slab<T> {
    items: Vec<T>,
    unused: Vec<u32>,
}

impl<T> Slab<T> {
    pub fn add(&mut self, item: T) -> u32 {
        let Some(number) = self.unused.pop() else {
            self.items.push(item);
            return self.items.len() as u32 - 1;
        };
        self[number] = item;
        number
    }

    pub fn remove(&mut self, number: u32) {
        self.unused.push(number);
    }

    pub fn count(&self) -> usize {
        self.items.len() - self.unused.len()
    }

    /// Every number is below this.
    pub fn limit(&self) -> usize {
        self.items.len()
    }
}

impl<T> Index<u32> for Slab<T> {
    type Output = T;

    #[inline]
    fn index(&self, number: u32) -> &T {
        &self.items[number as usize]
    }
}

impl<T> IndexMut<u32> for Slab<T> {
    #[inline]
    fn index_mut(&mut self, number: u32) -> &mut T {
        &mut self.items[number as usize]
    }
}
