//! A quick test for cycles of cells with two candidates, which few positions have.

use super::graph::{Graph, Id};
use super::pass::Pass;
use crate::bits::Bits;
use crate::board::Board;

/// Every other bit. The two candidates of a cell are numbered together, the lower with these.
const LOWER: u64 = u64::MAX / 3;

/// Whether such a cycle may remove something. Its true candidates all imply each other, so for one
/// that is true and one that is false, the first and the partner of the second do.
pub(super) fn may_have_one(board: &Board, graph: &Graph) -> bool {
    let layout = board.layout();
    let mut ids: Vec<Id> = Vec::with_capacity(64);
    for (cell, _) in board.cells().filter(|(_, digits)| digits.is_pair()) {
        ids.extend(graph.in_cell(cell));
    }
    if ids.len() > 64 {
        return true;
    }
    let houses = |id| layout.memberships(graph.mark(id).cell()).iter().map(|it| it.house());
    let (mut in_house, mut with_digit) =
        (vec![Bits::EMPTY; layout.house_count()], [Bits::EMPTY; 64]);
    for (node, &id) in ids.iter().enumerate() {
        houses(id).for_each(|house| in_house[house] |= Bits::only(node));
        with_digit[graph.mark(id).digit()] |= Bits::only(node);
    }
    let alike = |node: usize| with_digit[graph.mark(ids[node]).digit()].without(node);

    let mut implied = [Bits::EMPTY; 64];
    let implied = &mut implied[..ids.len()];
    for (node, &id) in ids.iter().enumerate() {
        implied[node] = partners(alike(node) & houses(id).map(|house| in_house[house]).collect());
    }
    for between in 0..ids.len() {
        let onwards = implied[between];
        for known in implied.iter_mut() {
            *known |= Bits(onwards.0 & (known.0 >> between & 1).wrapping_neg());
        }
    }

    (0..ids.len()).any(|on| {
        let offs = alike(on) & partners(implied[on]) & Bits::below(on);
        offs.filter(|off| implied[off ^ 1].contains(on)).iter().any(|off| {
            let sees_off = |id| layout.sees(graph.mark(ids[off]).cell(), graph.mark(id).cell());
            Pass::X.weak_links(graph, ids[on]).any(sees_off)
        })
    })
}

/// The other candidates of the same cells.
fn partners(Bits(nodes): Bits) -> Bits {
    Bits((nodes & LOWER) << 1 | nodes >> 1 & LOWER)
}
