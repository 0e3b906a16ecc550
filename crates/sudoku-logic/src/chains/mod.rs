//! Chains: suppose that a candidate is true or false, and follow what that forces.
//!
//! ```text
//! graph       the candidates of a position, numbered, and the links between them
//! simple      cycles and chains that are one line of links, with `pass` and `names`
//! filter      says where those may be, as does `y_cycles`
//! trail       all that follows from one assumption
//! propagate   makes trails, with `inner` for the patterns and chains that it may use on the way
//! forcing     compares trails: contradictions, and what all the options have in common
//! best_steps  keeps the easiest of the steps found
//! ```

mod best_steps;
mod context;
mod filter;
mod forcing;
mod graph;
mod inner;
mod kind;
mod names;
mod pass;
mod propagate;
mod simple;
mod trail;
mod y_cycles;

use sudoku_grid::{Meter, Stopped};

use self::best_steps::BestSteps;
use self::context::Context;
pub(crate) use self::graph::Graph;
pub(crate) use self::kind::ChainKind;
use crate::Techniques;
use crate::board::Board;
use crate::finding::Finding;

/// The step with the lowest rating, and then the shortest proof.
pub(crate) fn best(
    kind: ChainKind,
    board: &Board,
    graph: &Graph,
    allowed: Techniques,
    meter: &Meter,
) -> Result<Option<Finding>, Stopped> {
    let context = Context { board, graph, meter, find_inner_chains: best_for_each };
    Ok(search(kind, context, BestSteps::overall(allowed))?.pop())
}

/// For each candidate that can be removed, the best step that does so. The best come first.
fn best_for_each(kind: ChainKind, context: Context) -> Result<Vec<Finding>, Stopped> {
    search(kind, context, BestSteps::for_each_candidate(context.graph))
}

fn search(
    kind: ChainKind,
    context: Context,
    mut best_steps: BestSteps,
) -> Result<Vec<Finding>, Stopped> {
    match kind {
        ChainKind::Simple => simple::search(context, &mut best_steps)?,
        _ => forcing::search(kind, context, &mut best_steps)?,
    }
    Ok(best_steps.into_findings())
}
