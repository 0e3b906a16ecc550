//! Keeps the digits that lie on some path from the first state to one that accepts.
//!
//! The automaton is unrolled: there is a *node* for each state that can occur before each cell, and
//! one for the end. A pass forwards finds the nodes that each lane can reach, and a pass backwards
//! those from which it can go on to the end.

use std::ops::Range;

use sudoku_grid::primitives::{Mask, State};

use super::Filter;
use crate::variant::board::Board;
use crate::variant::cell_set::Index;
use crate::variant::digits::DigitLanes;
use crate::vector::PuzzleLanes;

/// The nodes are numbered from the end.
const END: u32 = 0;

pub(in crate::variant) struct Automaton {
    cells: Box<[Index]>,
    /// One for each cell, from the last.
    layers: Vec<Layer>,
}

struct Layer {
    cell: Index,
    /// The nodes before the cell.
    nodes: Range<usize>,
    moves: Vec<Move>,
}

struct Move {
    digits: Mask,
    from: u32,
    to: u32,
}

impl Automaton {
    pub(in crate::variant) fn new(cells: Box<[Index]>, states: &[State]) -> Self {
        let reached = reached_before_each(cells.len(), states);
        let mut next_nodes: Vec<Option<u32>> =
            states.iter().map(|it| it.accepts.then_some(END)).collect();
        let (mut layers, mut count) = (Vec::new(), END + 1);
        for (&cell, reached) in cells.iter().zip(&reached).rev() {
            let (first, mut nodes, mut moves) = (count, vec![None; states.len()], Vec::new());
            for (index, state) in states.iter().enumerate().filter(|(index, _)| reached[*index]) {
                let before = moves.len();
                moves.extend(state.moves.iter().filter_map(|&(digits, to)| {
                    Some(Move { digits, from: count, to: next_nodes[to]? })
                }));
                if moves.len() > before {
                    nodes[index] = Some(count);
                    count += 1;
                }
            }
            layers.push(Layer { cell, nodes: first as usize..count as usize, moves });
            next_nodes = nodes;
        }
        Self { cells, layers }
    }
}

/// For each cell, whether each state can occur before it.
fn reached_before_each(cells: usize, states: &[State]) -> Vec<Vec<bool>> {
    let start = (0..states.len()).map(|state| state == 0).collect();
    let step = |reached: &Vec<bool>| {
        let mut next = vec![false; states.len()];
        for (state, _) in states.iter().zip(reached).filter(|(_, is_reached)| **is_reached) {
            state.moves.iter().for_each(|&(_, to)| next[to] = true);
        }
        Some(next)
    };
    std::iter::successors(Some(start), step).take(cells).collect()
}

impl Filter for Automaton {
    type Notes<V> = Vec<V>;

    fn cells(&self) -> &[Index] {
        &self.cells
    }

    #[inline(always)]
    fn apply<V: PuzzleLanes>(&self, board: &mut Board<V>, scratch: &mut Vec<V>) -> V {
        let (none, start) = (V::splat(0), &self.layers[self.layers.len() - 1].nodes);
        scratch.clear();
        scratch.resize(2 * start.end, none);
        // The digits that each node may read if it is reached, and those that lead on to the end.
        let (readable, useful) = scratch.split_at_mut(start.end);
        readable[start.clone()].fill(!none);
        for layer in self.layers.iter().rev() {
            for node in &mut readable[layer.nodes.clone()] {
                *node = board[layer.cell] & !node.if_empty();
            }
            for &Move { digits, from, to } in &layer.moves {
                readable[to as usize] =
                    readable[to as usize] | readable[from as usize] & V::of(digits);
            }
        }
        useful[END as usize] = !none;
        for layer in &self.layers {
            for &Move { digits, from, to } in &layer.moves {
                useful[from as usize] = useful[from as usize] | useful[to as usize] & V::of(digits);
            }
            let mut kept = none;
            for node in layer.nodes.clone() {
                let digits = useful[node] & readable[node];
                kept = kept | digits;
                useful[node] = !digits.if_empty();
            }
            board[layer.cell] = board[layer.cell] & kept;
        }
        readable[END as usize].if_empty()
    }
}
