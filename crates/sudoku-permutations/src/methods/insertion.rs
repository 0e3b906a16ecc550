//! From an index t: for i = 1 to n, insert item i at position t mod i, then divide t by i.

use super::Method;
use crate::Natural;

/// An index, held as its remainders: for each item, the position at which it is inserted.
#[derive(Clone, Debug)]
pub(crate) struct Insertion {
    slots: Vec<usize>,
}

impl Insertion {
    /// Index 0, where every item goes to the front.
    pub(crate) fn first(len: usize) -> Self {
        Self { slots: vec![0; len] }
    }

    pub(crate) fn numbered(len: usize, index: &Natural) -> Self {
        let mut index = index.clone();
        let next_slot = |slots_open: usize| {
            let slot = &index % slots_open;
            index /= slots_open;
            slot.to_position()
        };
        Self { slots: (1..=len).map(next_slot).collect() }
    }

    /// Resumes where the items from these original positions lie.
    pub(crate) fn at(origins: &[usize]) -> Self {
        let mut slots = vec![0; origins.len()];
        for (position, &origin) in origins.iter().enumerate() {
            slots[origin] = origins[..position].iter().filter(|&&other| other < origin).count();
        }
        Self { slots }
    }

    pub(crate) fn index(&self) -> Natural {
        let slots = self.slots.iter().enumerate().rev();
        slots.fold(Natural::default(), |index, (item, &slot)| index * (item + 1) + slot)
    }

    /// Turns the original list into this permutation.
    pub(crate) fn insert_all<T>(&self, items: &mut [T]) {
        for (item, &slot) in self.slots.iter().enumerate() {
            items[slot..=item].rotate_right(1);
        }
    }

    fn take_all_back<T>(&self, items: &mut [T]) {
        for (item, &slot) in self.slots.iter().enumerate().rev() {
            items[slot..=item].rotate_left(1);
        }
    }
}

impl Method for Insertion {
    fn advance<T>(&mut self, items: &mut [T]) -> bool {
        let Some(item) = (0..items.len()).find(|&item| self.slots[item] < item) else {
            return false;
        };
        self.take_all_back(items);
        self.slots[..item].fill(0);
        self.slots[item] += 1;
        self.insert_all(items);
        true
    }
}
