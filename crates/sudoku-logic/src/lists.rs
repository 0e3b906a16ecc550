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
        list.into_iter().for_each(|item| self.items.push(item));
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

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[T]> {
        self.bounds.windows(2).map(|ends| &self.items[ends[0] as usize..ends[1] as usize])
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];

    fn index(&self, list: usize) -> &[T] {
        &self.items[self.bounds[list] as usize..self.bounds[list + 1] as usize]
    }
}
