//! The first two rows of a full grid.
//!
//! The first row becomes 1, 2, 3, ... in any order of the columns. So a cell of the second row is
//! labelled by the position of its *partner*: the column that has the same digit in the first row.
//! To make the cell least is to put that partner as far left as it can go, which leaves few orders
//! to try.

use std::array;

use super::attempt::{Attempt, Key};
use super::view::{Lines, MAX_SIDE, Row, View, block_of, each};

/// Every attempt that ties for the least first two rows. No line of the views may repeat a digit.
pub(super) fn least_two_rows<const HEIGHT: usize, const WIDTH: usize>(
    views: &[View],
) -> Vec<Attempt<HEIGHT, WIDTH>> {
    let mut first_rows = FirstRows::<HEIGHT, WIDTH> { least: Key::MAX, orders: Vec::new() };
    let mut attempts = Vec::new();
    for (view, is_turned) in views.iter().zip([false, true]) {
        for first in 0..HEIGHT * WIDTH {
            for second in each(block_of(first, HEIGHT) & !(1 << first)) {
                let least_before = first_rows.least;
                let partners = partners(&view.rows[first], &view.rows[second]);
                first_rows.fill(&partners, ColumnOrder::default(), 0, 0);
                if first_rows.least < least_before {
                    attempts.clear();
                }
                attempts.extend(first_rows.orders.drain(..).map(|stacks| {
                    let mut attempt = Attempt::new(is_turned);
                    attempt.stacks = stacks;
                    attempt.take(0, first);
                    attempt.take(1, second);
                    attempt.read(&view.rows[first]);
                    attempt
                }));
            }
        }
    }
    attempts
}

fn partners(first: &Row, second: &Row) -> Row {
    let mut column_of = Row::default();
    for (column, &value) in (0..).zip(&first[..MAX_SIDE]) {
        column_of[usize::from(value)] = column;
    }
    second.map(|value| column_of[usize::from(value)])
}

struct FirstRows<const HEIGHT: usize, const WIDTH: usize> {
    /// The least second row so far, with labels from 0.
    least: Key,
    /// The orders of the columns that reach it with the present rows.
    orders: Vec<[[u8; WIDTH]; HEIGHT]>,
}

impl<const HEIGHT: usize, const WIDTH: usize> FirstRows<HEIGHT, WIDTH> {
    /// Tries each column at this position. `key` is the second row up to there.
    fn fill(
        &mut self,
        partners: &Row,
        order: ColumnOrder<HEIGHT, WIDTH>,
        position: usize,
        key: Key,
    ) {
        let cells_left = HEIGHT * WIDTH - position - 1;
        for column in each(order.choices(position)) {
            let mut order = order;
            order.place(column);
            let key = key << 4 | order.place(partners[column].into()) as Key;
            if key > self.least >> (4 * cells_left) {
                continue;
            }
            if cells_left > 0 {
                self.fill(partners, order, position + 1, key);
                continue;
            }
            if key < self.least {
                self.least = key;
                self.orders.clear();
            }
            self.orders.push(order.stacks());
        }
    }
}

/// Some columns and their positions. Stacks are begun from the left, and each fills from the left.
#[derive(Clone, Copy, Default)]
struct ColumnOrder<const HEIGHT: usize, const WIDTH: usize> {
    column_at: Nibbles,
    position_of: Nibbles,
    /// For each stack of the original, where its next column goes. 0 until it is begun.
    next_position: Nibbles,
    stacks_begun: u8,
    placed: Lines,
    filled: Lines,
}

impl<const HEIGHT: usize, const WIDTH: usize> ColumnOrder<HEIGHT, WIDTH> {
    /// The columns that may stand at a position, when all before it are filled.
    #[inline]
    fn choices(&self, position: usize) -> Lines {
        if self.filled >> position & 1 != 0 {
            1 << self.column_at.get(position)
        } else if position.is_multiple_of(WIDTH) {
            // The stacks to the left are complete, and this one is not begun.
            ((1 << (HEIGHT * WIDTH)) - 1) & !self.placed
        } else {
            block_of(self.column_at.get(position - 1), WIDTH) & !self.placed
        }
    }

    /// Puts a column as far left as it can go, unless it has a position. Returns its position.
    #[inline]
    fn place(&mut self, column: usize) -> usize {
        if self.placed >> column & 1 != 0 {
            return self.position_of.get(column);
        }
        let stack = column / WIDTH;
        if self.next_position.get(stack) == 0 {
            self.next_position.add(stack, usize::from(self.stacks_begun) * WIDTH);
            self.stacks_begun += 1;
        }
        let position = self.next_position.get(stack);
        self.next_position.add(stack, 1);
        self.column_at.add(position, column);
        self.position_of.add(column, position);
        self.placed |= 1 << column;
        self.filled |= 1 << position;
        position
    }

    fn stacks(&self) -> [[u8; WIDTH]; HEIGHT] {
        array::from_fn(|stack| array::from_fn(|at| self.column_at.get(stack * WIDTH + at) as u8))
    }
}

/// Sixteen numbers below 16, in one register.
#[derive(Clone, Copy, Default)]
struct Nibbles(u64);

impl Nibbles {
    #[inline]
    fn get(self, index: usize) -> usize {
        (self.0 >> (4 * index) & 15) as usize
    }

    #[inline]
    fn add(&mut self, index: usize, amount: usize) {
        self.0 += (amount as u64) << (4 * index);
    }
}
