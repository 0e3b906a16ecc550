//! Advance the last position to its next unused item, and fall back when there is none.

use super::Method;

#[derive(Clone, Debug)]
pub(crate) struct Backtrack {
    /// For each position, where its item stood in the original list.
    origins: Vec<usize>,
    /// For each origin, whether a position has claimed that item.
    used: Vec<bool>,
}

impl Backtrack {
    /// Resumes where the items from these original positions lie.
    pub(crate) fn at(origins: &[usize]) -> Self {
        Self { origins: origins.to_vec(), used: vec![true; origins.len()] }
    }

    /// Fills a position with the first unused item whose origin is at least `least`.
    fn claim<T>(&mut self, items: &mut [T], position: usize, least: usize) -> bool {
        let Some(origin) = (least..items.len()).find(|&origin| !self.used[origin]) else {
            return false;
        };
        let distance = self.origins[position..].iter().take_while(|&&o| o != origin).count();
        self.used[origin] = true;
        self.origins.swap(position, position + distance);
        items.swap(position, position + distance);
        true
    }
}

impl Method for Backtrack {
    fn advance<T>(&mut self, items: &mut [T]) -> bool {
        for position in (0..items.len()).rev() {
            let released = self.origins[position];
            self.used[released] = false;
            if self.claim(items, position, released + 1) {
                return (position + 1..items.len()).all(|later| self.claim(items, later, 0));
            }
        }
        false
    }
}
