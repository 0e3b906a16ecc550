use std::array;
use std::hint::select_unpredictable;
use std::ops::Range;

use sudoku_grid::Grid;

use super::attempt::{Attempt, Key, Loose, Moves, unseen_positions};
use super::first_rows;
use super::view::{Lines, Row, View, each};

/// Room for the attempts of most puzzles.
const USUAL_ATTEMPTS: usize = 16;

/// The attempts that tie for the least rows so far, for boxes of `HEIGHT` by `WIDTH` cells.
pub(super) struct Search<const HEIGHT: usize, const WIDTH: usize> {
    /// The grid as given, then transposed. Only square boxes let an attempt use the second.
    views: [View; 2],
    attempts: Vec<Attempt<HEIGHT, WIDTH>>,
    loose: Loose<HEIGHT>,
}

impl<const HEIGHT: usize, const WIDTH: usize> Search<HEIGHT, WIDTH> {
    /// The least grid, a way to get there, and the number of automorphisms.
    pub(super) fn run(grid: &Grid) -> (Grid, Moves, u64) {
        let turns = &[false, true][..if HEIGHT == WIDTH { 2 } else { 1 }];
        let mut search = Self {
            views: View::both::<HEIGHT, WIDTH>(grid),
            attempts: Vec::with_capacity(USUAL_ATTEMPTS),
            loose: Loose { columns: [WIDTH; HEIGHT], stacks: HEIGHT },
        };
        search.attempts.extend(turns.iter().map(|&turned| Attempt::new(turned)));

        let mut rows_done = 0;
        if search.has_repeats() {
            (0..HEIGHT).for_each(|stack| search.try_all_orders_of_columns(stack, 0..WIDTH));
            search.try_all_orders_of_stacks(0..HEIGHT);
            search.loose = Loose::NONE;
        } else if grid.is_full() {
            search.attempts = first_rows::least_two_rows(&search.views[..turns.len()]);
            (search.loose, rows_done) = (Loose::NONE, 2);
        }
        (rows_done..HEIGHT * WIDTH).for_each(|depth| search.add_row(depth));
        let found = &search.attempts[0];
        let least = found.grid(&search.views[usize::from(found.is_turned)]);
        (least, found.moves(), search.automorphisms())
    }

    /// Every move that reaches the least grid is an attempt, but for the order of equal rows and of
    /// columns that are still loose.
    fn automorphisms(&self) -> u64 {
        let orders = |count: usize| [1, 1, 2, 6, 24][count];
        let loose_orders =
            self.loose.columns.map(orders).iter().product::<u64>() * orders(self.loose.stacks);
        let equal_row_orders =
            |a: &Attempt<HEIGHT, WIDTH>| self.views[usize::from(a.is_turned)].equal_row_orders();
        loose_orders * self.attempts.iter().map(equal_row_orders).sum::<u64>()
    }

    fn has_repeats(&self) -> bool {
        self.views[0].has_repeats | self.views[1].has_repeats
    }

    fn add_row(&mut self, depth: usize) {
        if self.has_repeats() {
            self.keep_least_rows(depth, |attempt, view, row| attempt.exact_key(&view.rows[row]));
            return self.for_each_new_row(depth, |attempt, row| _ = attempt.read(row));
        }
        let least = if self.loose.is_settled() {
            self.keep_least_rows(depth, |it, view, row| it.least_key(&view.rows[row], &Loose::NONE))
        } else {
            self.add_row_to_loose_columns(depth)
        };
        for position in unseen_positions(least, HEIGHT * WIDTH) {
            self.for_each_new_row(depth, |attempt, row| attempt.meet(row, position));
        }
    }

    fn add_row_to_loose_columns(&mut self, depth: usize) -> Key {
        let loose = self.loose;
        match depth {
            0 => self.keep_least_rows(0, |_, view, row| Key::from(!view.emptiness[row])),
            _ => self.keep_least_rows(depth, |it, view, row| it.least_key(&view.rows[row], &loose)),
        };
        let mut least = 0;
        self.for_each_new_row(depth, |attempt, row| least = attempt.arrange(row, &loose));
        self.fix_columns(least);
        least
    }

    /// Extends every attempt by every row that it may take next, and keeps the least results.
    #[inline]
    fn keep_least_rows(
        &mut self,
        depth: usize,
        key_of: impl Fn(&Attempt<HEIGHT, WIDTH>, &View, usize) -> Key,
    ) -> Key {
        let Self { attempts, views, .. } = self;
        let (mut least, mut first_kept) = (Key::MAX, 0);
        for (index, attempt) in attempts.iter_mut().enumerate() {
            let (view, mut ties) = (&views[usize::from(attempt.is_turned)], 0);
            for row in each(attempt.open_rows(depth)) {
                let key = key_of(attempt, view, row);
                (first_kept, ties) =
                    select_unpredictable(key < least, (index, 0), (first_kept, ties));
                ties |= Lines::from(key <= least) << row;
                least = least.min(key);
            }
            attempt.ties = ties;
        }
        if attempts.len() > 1 {
            let mut kept = 0;
            for index in first_kept..attempts.len() {
                let is_tied = attempts[index].ties != 0;
                attempts[kept] = attempts[index];
                kept += usize::from(is_tied);
            }
            attempts.truncate(kept);
        }
        for index in 0..attempts.len() {
            let Attempt { ties, is_turned, .. } = attempts[index];
            for row in each(ties & (ties - 1)) {
                let mut copy = attempts[index];
                if copy.has_taken(views[usize::from(is_turned)].earlier_equal_rows[row]) {
                    copy.take(depth, row);
                    attempts.push(copy);
                }
            }
            attempts[index].take(depth, ties.trailing_zeros() as usize);
        }
        least
    }

    #[inline]
    fn for_each_new_row(
        &mut self,
        depth: usize,
        mut act: impl FnMut(&mut Attempt<HEIGHT, WIDTH>, &Row),
    ) {
        for attempt in &mut self.attempts {
            act(attempt, &self.views[usize::from(attempt.is_turned)].rows[attempt.row_at(depth)]);
        }
    }

    /// Fixes the loose columns that have a clue in the new row. Unseen digits cannot be told apart
    /// yet, so every order of their columns, or of stacks that hold nothing else, must be tried.
    fn fix_columns(&mut self, row: Key) {
        let stacks: [Key; HEIGHT] = array::from_fn(|stack| {
            row >> (4 * WIDTH * (HEIGHT - 1 - stack)) & ((1 << (4 * WIDTH)) - 1)
        });
        for (stack, key) in stacks.into_iter().enumerate() {
            // The loose columns are sorted: first the blanks, and last the unseen digits.
            let loose = self.loose.columns[stack];
            let labels = key >> (4 * (WIDTH - loose));
            self.loose.columns[stack] = loose - (labels << 4 | 1).ilog2() as usize / 4;
            let unseen = labels.trailing_ones() as usize / 4;
            if unseen > 1 {
                self.try_all_orders_of_columns(stack, loose - unseen..loose);
            }
        }
        let mut start = 0;
        for alike in stacks[..std::mem::take(&mut self.loose.stacks)].chunk_by(|a, b| a == b) {
            if alike[0] == 0 {
                self.loose.stacks = alike.len();
            } else if alike.len() > 1 {
                self.try_all_orders_of_stacks(start..start + alike.len());
            }
            start += alike.len();
        }
    }

    fn try_all_orders_of_columns(&mut self, stack: usize, columns: Range<usize>) {
        self.multiply(columns, |attempt, one, other| attempt.stacks[stack].swap(one, other));
    }

    fn try_all_orders_of_stacks(&mut self, stacks: Range<usize>) {
        self.multiply(stacks, |attempt, one, other| attempt.stacks.swap(one, other));
    }

    /// Replaces each attempt by one for every order of these positions, taking in one at a time.
    #[inline]
    fn multiply(
        &mut self,
        positions: Range<usize>,
        exchange: impl Fn(&mut Attempt<HEIGHT, WIDTH>, usize, usize),
    ) {
        for newcomer in positions.start + 1..positions.end {
            let originals = self.attempts.len();
            for position in positions.start..newcomer {
                for original in 0..originals {
                    let mut copy = self.attempts[original];
                    exchange(&mut copy, position, newcomer);
                    self.attempts.push(copy);
                }
            }
        }
    }
}
