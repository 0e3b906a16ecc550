//! Find the last ascent, exchange it with the last larger item, and reverse the tail.

use std::ops::ControlFlow::{self, Continue};

use super::Method;

/// The two positions whose exchange begins a lexicographic step.
#[derive(Clone, Copy)]
pub(crate) struct Pivot {
    ascent: usize,
    larger: usize,
}

impl Pivot {
    /// The last arrangement has none.
    #[inline]
    pub(crate) fn find<K>(keys: &[K], less: impl Fn(&K, &K) -> bool) -> Option<Self> {
        let ascent = (1..keys.len()).rfind(|&at| less(&keys[at - 1], &keys[at]))? - 1;
        let larger = keys.iter().rposition(|key| less(&keys[ascent], key))?;
        Some(Self { ascent, larger })
    }

    #[inline]
    pub(crate) fn turn<T>(self, items: &mut [T]) {
        items.swap(self.ascent, self.larger);
        let mut tail = &mut items[self.ascent + 1..];
        // Tails are short, and `reverse` is built for long ones.
        while let [first, between @ .., last] = tail {
            std::mem::swap(first, last);
            tail = between;
        }
    }
}

/// The items are never compared: each has a key that travels with it.
#[derive(Clone, Debug)]
pub(crate) struct Lex {
    keys: Vec<usize>,
}

impl Lex {
    /// Items that share a key are interchangeable.
    pub(crate) fn new(keys: Vec<usize>) -> Self {
        Self { keys }
    }

    /// Jumps from the first arrangement of the items from `start` on to their last.
    #[inline]
    pub(crate) fn skip_tail<T>(&mut self, items: &mut [T], start: usize) {
        self.keys[start..].reverse();
        items[start..].reverse();
    }
}

impl Method for Lex {
    #[inline]
    fn advance<T>(&mut self, items: &mut [T]) -> bool {
        let Some(pivot) = Pivot::find(&self.keys, usize::lt) else { return false };
        pivot.turn(&mut self.keys);
        pivot.turn(items);
        true
    }
}

/// Visits the whole listing. The last four items always go through the same 23 steps, so only one
/// step in 24 has to search for its pivot.
#[inline]
pub(crate) fn visit_all<T, B>(
    items: &mut [T],
    mut visit: impl FnMut(&[T]) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut lex = Lex::new((0..items.len()).collect());
    let Some(fourth_last) = items.len().checked_sub(4) else { return lex.visit_rest(items, visit) };
    let (third_last, last) = (fourth_last + 1, fourth_last + 3);
    loop {
        visit_last_three(items, &mut visit)?;
        for larger in (third_last..last + 1).rev() {
            items.swap(fourth_last, larger);
            items.swap(third_last, last);
            visit_last_three(items, &mut visit)?;
        }
        lex.keys[fourth_last..][..4].reverse();
        if !lex.advance(items) {
            return Continue(());
        }
    }
}

#[inline(always)]
fn visit_last_three<T, B>(
    items: &mut [T],
    visit: &mut impl FnMut(&[T]) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let [left, middle, right] = [3, 2, 1].map(|from_end| items.len() - from_end);
    visit(items)?; // abc
    items.swap(middle, right);
    visit(items)?; // acb
    for larger in [right, middle] {
        items.swap(left, larger);
        items.swap(middle, right);
        visit(items)?; // bac, then cab
        items.swap(middle, right);
        visit(items)?; // bca, then cba
    }
    Continue(())
}
