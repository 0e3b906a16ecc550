//! Many short lists in one allocation.

use std::ops::Index;

/// Lists numbered from 0, built one after another.
pub(crate) struct Lists<T> {
    items: Vec<T>,
    /// List `i` is `items[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<u32>,
}

impl<T> Lists<T> {
    pub(crate) fn new() -> Self {
        Self::with_capacity(0, 0)
    }

    pub(crate) fn with_capacity(lists: usize, items: usize) -> Self {
        let mut bounds = Vec::with_capacity(lists + 1);
        bounds.push(0);
        Self { items: Vec::with_capacity(items), bounds }
    }

    /// Appends a list.
    pub(crate) fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.close();
    }

    /// Adds an item to the list that is being built, or not, without a branch to mispredict.
    pub(crate) fn add_if(&mut self, item: T, condition: bool) {
        let len = self.items.len() + usize::from(condition);
        self.items.push(item);
        self.items.truncate(len);
    }

    /// Ends the list that is being built.
    pub(crate) fn close(&mut self) {
        self.bounds.push(self.items.len() as u32);
    }

    pub(crate) fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[T]> {
        self.bounds.windows(2).map(|ends| &self.items[ends[0] as usize..ends[1] as usize])
    }
}

impl Lists<u32> {
    /// What `convert` makes of each item, given the number of its list and its place there, for
    /// those that it says to keep. There is no branch to mispredict.
    pub(crate) fn filter_map<T: Clone + Default>(
        &self,
        mut convert: impl FnMut(u32, u32, u32) -> (T, bool),
    ) -> Lists<T> {
        let (mut items, mut bounds) = (vec![T::default(); self.items.len()], self.bounds.clone());
        let mut kept = 0;
        for ((number, list), end) in (0..).zip(self.iter()).zip(&mut bounds[1..]) {
            for (place, &item) in (0..).zip(list) {
                let is_kept;
                (items[kept], is_kept) = convert(number, place, item);
                kept += usize::from(is_kept);
            }
            *end = kept as u32;
        }
        items.truncate(kept);
        Lists { items, bounds }
    }

    /// For each number below `count`, the lists that hold it, in ascending order.
    pub(crate) fn transposed(&self, count: usize) -> Self {
        // Each list's bound is one place further on at first, and moves to its end as it is filled.
        let mut bounds = vec![0; count + 2];
        self.items.iter().for_each(|&item| bounds[item as usize + 2] += 1);
        let mut total = 0;
        for bound in &mut bounds {
            total += *bound;
            *bound = total;
        }
        let mut items = vec![0; self.items.len()];
        for (number, list) in (0..).zip(self.iter()) {
            for &item in list {
                let next = &mut bounds[item as usize + 1];
                items[*next as usize] = number;
                *next += 1;
            }
        }
        bounds.pop();
        Self { items, bounds }
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];

    fn index(&self, list: usize) -> &[T] {
        &self.items[self.bounds[list] as usize..self.bounds[list + 1] as usize]
    }
}
