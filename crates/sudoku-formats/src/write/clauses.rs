//! Constraints as clauses, from their primitives.
//!
//! The cells' variables fix all others, so a formula has as many models as the puzzle has solutions.

use sudoku_grid::primitives::{Group, GroupDigits, Mask, Sum};
use sudoku_grid::{Cell, Rules, Size};

/// About a hundred megabytes of text.
const MOST_LITERALS: usize = 1 << 24;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Clauses {
    size: Size,
    /// How many there are, with those of the cells.
    pub(super) variables: i32,
    /// Each clause, and a 0 after it.
    pub(super) literals: Vec<i32>,
}

/// The digits that lead from a state, by its index in its layer, to a state of the next layer.
#[derive(Clone, Copy)]
struct Move {
    from: usize,
    digits: Mask,
    to: i32,
}

/// The digits and the next state of each move, from a state and before the cell at an index.
type Moves<'a> = &'a dyn Fn(usize, i32) -> Vec<(Mask, i32)>;

impl Clauses {
    /// `None` if they would be too many.
    pub(super) fn of(rules: &Rules) -> Option<Self> {
        let (size, primitives) = (rules.size(), rules.primitives());
        let variables = (size.cell_count() * size.get()) as i32;
        let mut all = Self { size, variables, literals: Vec::new() };
        for &(cell, digits) in &primitives.masks {
            all.add(&all.holds_any(cell, digits))?;
        }
        for pair in &primitives.pairs {
            all.relate(pair.cells, &|first, second| pair.allowed[first] >> second & 1 == 1)?;
        }
        primitives.groups.iter().try_for_each(|group| all.add_group(group))?;
        primitives.sums.iter().try_for_each(|sum| all.add_sum(sum))?;
        for automaton in &primitives.automata {
            let state = |number: i32| &automaton.states[number as usize];
            let moves =
                |_, from| state(from).moves.iter().map(|&(on, to)| (on, to as i32)).collect();
            all.add_line(&automaton.cells, &moves, &|last| state(last).accepts)?;
        }
        Some(all)
    }

    pub(super) fn count(&self) -> usize {
        self.literals.iter().filter(|&&literal| literal == 0).count()
    }

    fn add(&mut self, clause: &[i32]) -> Option<()> {
        self.literals.extend_from_slice(clause);
        self.literals.push(0);
        (self.literals.len() <= MOST_LITERALS).then_some(())
    }

    /// If the first literal is true, so is one of the others.
    fn imply(&mut self, cause: i32, others: &[i32]) -> Option<()> {
        self.literals.push(-cause);
        self.add(others)
    }

    fn new_variable(&mut self) -> i32 {
        self.variables += 1;
        self.variables
    }

    /// The variable for a digit, by its index, in a cell.
    fn holds(&self, cell: Cell, digit: usize) -> i32 {
        (self.size.index_of(cell) * self.size.get() + digit + 1) as i32
    }

    fn holds_any(&self, cell: Cell, digits: Mask) -> Vec<i32> {
        let digits = (0..self.size.get()).filter(|digit| digits >> digit & 1 == 1);
        digits.map(|digit| self.holds(cell, digit)).collect()
    }

    /// Each digit of either cell needs one of the other that it allows.
    fn relate(&mut self, cells: [Cell; 2], allows: &dyn Fn(usize, usize) -> bool) -> Option<()> {
        let side = self.size.get();
        for (own, digit) in (0..2 * side).map(|at| (at / side, at % side)) {
            let fits = |&it: &usize| if own == 0 { allows(digit, it) } else { allows(it, digit) };
            let others = (0..side).filter(fits).fold(0, |mask, other| mask | 1 << other);
            self.imply(self.holds(cells[own], digit), &self.holds_any(cells[1 - own], others))?;
        }
        Some(())
    }

    fn add_group(&mut self, Group { cells, digits }: &Group) -> Option<()> {
        for (at, &one) in cells.iter().enumerate() {
            for &other in &cells[..at] {
                for digit in 0..self.size.get() {
                    self.add(&[-self.holds(one, digit), -self.holds(other, digit)])?;
                }
                match digits {
                    GroupDigits::Run => {
                        self.relate([one, other], &|a, b| a.abs_diff(b) < cells.len())?
                    }
                    GroupDigits::Apart => self.relate([one, other], &|a, b| a.abs_diff(b) > 1)?,
                    GroupDigits::Any | GroupDigits::Total(_) => {}
                }
            }
        }
        let &GroupDigits::Total(total) = digits else { return Some(()) };
        self.add_sum(&Sum { terms: cells.iter().map(|&cell| (cell, 1)).collect(), total })
    }

    /// The state is the total so far.
    fn add_sum(&mut self, Sum { terms, total }: &Sum) -> Option<()> {
        let side = self.size.get();
        let moves = |at: usize, so_far| {
            (0..side).map(|digit| (1 << digit, so_far + terms[at].1 * (digit as i32 + 1))).collect()
        };
        let cells = Vec::from_iter(terms.iter().map(|&(cell, _)| cell));
        self.add_line(&cells, &moves, &|last| last == *total)
    }

    /// An automaton, unrolled into a layer of states before and after each cell. A variable says
    /// whether a state is reached, and another whether a move is made.
    fn add_line(
        &mut self,
        cells: &[Cell],
        moves: Moves<'_>,
        accepts: &dyn Fn(i32) -> bool,
    ) -> Option<()> {
        let (mut states, mut layers, mut count) = (vec![0], Vec::new(), 0);
        for at in 0..cells.len() {
            let mut layer = Vec::new();
            for (from, &state) in states.iter().enumerate() {
                layer.extend(moves(at, state).into_iter().map(|(digits, to)| Move {
                    from,
                    digits,
                    to,
                }));
                // A move takes about sixteen literals.
                (count + layer.len() <= MOST_LITERALS / 16).then_some(())?;
            }
            count += layer.len();
            let mut next = Vec::from_iter(layer.iter().map(|it| it.to));
            sudoku_grid::sort::ascending(&mut next);
            next.dedup();
            layers.push((std::mem::replace(&mut states, next), layer));
        }
        // From the end, only the states that lead to an accepted one get a variable.
        let mut reached =
            Vec::from_iter(states.iter().map(|&it| accepts(it).then(|| self.new_variable())));
        self.add(&Vec::from_iter(reached.iter().flatten().copied()))?;
        for (&cell, (before, layer)) in cells.iter().zip(layers).rev() {
            let mut sources = vec![None; before.len()];
            let (mut by_target, mut by_digit) =
                (vec![vec![]; states.len()], vec![vec![]; self.size.get()]);
            for Move { from, digits, to } in layer {
                let target = states.partition_point(|&state| state < to);
                let Some(after) = reached[target] else { continue };
                let source = *sources[from].get_or_insert_with(|| self.new_variable());
                let made = self.new_variable();
                self.imply(made, &[source])?;
                self.imply(made, &[after])?;
                self.imply(made, &self.holds_any(cell, digits))?;
                for digit in (0..by_digit.len()).filter(|digit| digits >> digit & 1 == 1) {
                    self.add(&[-source, -self.holds(cell, digit), made])?;
                    by_digit[digit].push(made);
                }
                by_target[target].push(made);
            }
            for (state, moves) in reached.iter().zip(by_target) {
                state.map_or(Some(()), |state| self.imply(state, &moves))?;
            }
            // This follows from the rest, but lets a solver rule out digits sooner.
            for (digit, moves) in by_digit.iter().enumerate() {
                self.imply(self.holds(cell, digit), moves)?;
            }
            (states, reached) = (before, sources);
        }
        self.add(&Vec::from_iter(reached[0]))
    }
}
