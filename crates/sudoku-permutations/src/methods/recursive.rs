//! Take each item in turn as the head, and permute the rest.
//!
//! Exchanging the head with each later position in turn keeps the rest in their order: `abcd`,
//! `bacd`, `cabd`, `dabc`. One rotation then brings back `abcd`.

use std::ops::ControlFlow::{self, Continue};

use super::Method;

/// Visits every permutation that leaves the items before `head` where they are.
pub(crate) fn visit_all<T, B>(
    items: &mut [T],
    head: usize,
    visit: &mut impl FnMut(&[T]) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if head + 1 >= items.len() {
        return visit(items);
    }
    for choice in head..items.len() {
        items.swap(head, choice);
        visit_all(items, head + 1, visit)?;
    }
    items[head..].rotate_left(1);
    Continue(())
}

/// The same recursion, suspended so that an iterator can resume it.
#[derive(Clone, Debug)]
pub(crate) struct Recursive {
    /// The loop variable of each call on the stack.
    choices: Vec<usize>,
}

impl Recursive {
    pub(crate) fn new(len: usize) -> Self {
        Self { choices: (0..len).collect() }
    }

    /// Resumes where the items from these original positions lie.
    pub(crate) fn at(origins: &[usize]) -> Self {
        let passed_over = |head: usize| origins[head..].iter().filter(move |&&o| o < origins[head]);
        Self { choices: (0..origins.len()).map(|head| head + passed_over(head).count()).collect() }
    }
}

impl Method for Recursive {
    fn advance<T>(&mut self, items: &mut [T]) -> bool {
        for (head, choice) in self.choices.iter_mut().enumerate().rev() {
            *choice += 1;
            if *choice < items.len() {
                items.swap(head, *choice);
                return true;
            }
            *choice = head;
            items[head..].rotate_left(1);
        }
        false
    }
}
