//! Schedules attempts in waves, so that the solver always has a batch to work on.

use std::collections::VecDeque;
use std::iter::FusedIterator;
use std::ops::Range;

use sudoku_grid::{Grid, Stopped};
use sudoku_permutations::Seed;

use crate::workshop::Workshop;
use crate::{Generated, Generator};

/// The puzzles of a run, in order. If a limit is reached, [`Stopped`] is the last item.
#[derive(Debug)]
#[must_use = "nothing is made until it is asked for"]
pub struct Puzzles {
    generator: Generator,
    seed: Seed,
    salt: u64,
    /// The indices that have no order yet, and their solutions if those are given.
    unopened: Range<u64>,
    solutions: Option<std::vec::IntoIter<Grid>>,
    orders: VecDeque<Order>,
}

/// One puzzle that is being worked on.
#[derive(Debug)]
struct Order {
    /// Attempt `k` draws on stream `k` of this.
    seed: Seed,
    solution: Option<Grid>,
    failed: u64,
    made: Option<Generated>,
}

impl Puzzles {
    pub(crate) fn new(
        generator: Generator,
        seed: Seed,
        indices: Range<u64>,
        solutions: Option<Vec<Grid>>,
    ) -> Self {
        let solutions = solutions.map(Vec::into_iter);
        let salt = generator.plan.salt();
        Self { generator, seed, salt, unopened: indices, solutions, orders: VecDeque::new() }
    }

    fn open_order(&mut self) -> Option<()> {
        let seed = Seed::new(self.seed.stream(self.unopened.next()?).next_u64() ^ self.salt);
        let solution = self.solutions.as_mut().and_then(Iterator::next);
        self.orders.push_back(Order { seed, solution, failed: 0, made: None });
        Some(())
    }

    /// The next wave, as places in `orders` with the numbers of their attempts. Earlier orders are
    /// served first, and each doubles its attempts, so a hard one soon has whole waves to itself.
    fn plan_wave(&mut self) -> Vec<(usize, u64)> {
        let (mut wave, mut room) = (Vec::new(), self.generator.batch_size());
        for place in 0.. {
            if room == 0 || place == self.orders.len() && self.open_order().is_none() {
                break;
            }
            if let Order { failed, made: None, .. } = self.orders[place] {
                let attempts = failed.clamp(1, room);
                wave.extend((failed..failed + attempts).map(|attempt| (place, attempt)));
                room -= attempts;
            }
        }
        wave
    }

    fn run_wave(&mut self, workshop: &mut Workshop<'_>) -> Result<(), Stopped> {
        let wave = self.plan_wave();
        let begin = |&(place, attempt): &(usize, u64)| {
            let order: &Order = &self.orders[place];
            workshop.begin(order.seed.stream(attempt), order.solution.as_ref())
        };
        let mut digs = wave.iter().map(begin).collect::<Result<Vec<_>, Stopped>>()?;
        workshop.dig(&mut digs.iter_mut().flatten().collect::<Vec<_>>())?;
        for ((place, _), dig) in wave.into_iter().zip(digs) {
            let order = &mut self.orders[place];
            match dig {
                _ if order.made.is_some() => {}
                Some(dig) if workshop.accepts(&dig)? => order.made = Some(dig.made),
                _ => order.failed += 1,
            }
        }
        Ok(())
    }

    fn take_ready(&mut self) -> Option<Generated> {
        self.orders.pop_front_if(|order| order.made.is_some())?.made
    }
}

impl Iterator for Puzzles {
    type Item = Result<Generated, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(made) = self.take_ready() {
            return Some(Ok(made));
        }
        if self.orders.is_empty() {
            self.open_order()?;
        }
        let Generator { plan, solver, limits } = self.generator.clone();
        let mut workshop = Workshop::new(&plan, &solver, &limits);
        loop {
            let wave = self.run_wave(&mut workshop);
            // A wave that was stopped may still have made this puzzle.
            if let Some(made) = self.take_ready() {
                return Some(Ok(made));
            }
            if wave.is_err() {
                self.orders.clear();
                self.unopened = 0..0;
                return Some(Err(Stopped));
            }
        }
    }

    /// The lower bound is above zero just if the next puzzle is already made.
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.orders.front().is_some_and(|order| order.made.is_some()).into(), None)
    }
}

impl FusedIterator for Puzzles {}
