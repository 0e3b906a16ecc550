//! Writes each load and store in one way.

use std::mem;

use walrus::Module;
use walrus::ir::{
    BinaryOp, Binop, Const, Instr, InstrLocId, InstrSeq, MemArg, Value, VisitorMut,
    dfs_pre_order_mut,
};

/// No address below this is used: the stack comes first in memory, and grows down to it.
const UNUSED: u64 = 1024;

/// Drops the hints of alignment, which engines ignore, and turns added constants into offsets.
pub(crate) fn simplify(module: &mut Module) {
    for (_, function) in module.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut Accesses, function, function.entry_block());
    }
}

struct Accesses;

impl VisitorMut for Accesses {
    fn start_instr_seq_mut(&mut self, sequence: &mut InstrSeq) {
        for (mut instruction, place) in mem::take(&mut sequence.instrs) {
            match &mut instruction {
                Instr::Load(load) => rewrite(&mut load.arg, sequence, 0),
                Instr::Store(store) => rewrite(&mut store.arg, sequence, 1),
                _ => {}
            }
            sequence.push((instruction, place));
        }
    }
}

type Code = Vec<(Instr, InstrLocId)>;

/// Rewrites an access that follows this code, and has its address under so many other operands.
fn rewrite(access: &mut MemArg, code: &mut Code, operands: usize) {
    access.align = 1;
    let Some(mut end) = start_of_operands(code, operands) else { return };
    // An addition wraps around and an offset does not. That would take an address that is unused.
    while let Some(addend) = last_addend(&code[..end])
        && access.offset + addend < UNUSED
    {
        access.offset += addend;
        code.drain(end - 2..end);
        end -= 2;
    }
}

/// Where the code starts that leaves the last so many values, if it is plain enough to tell.
fn start_of_operands(code: &Code, mut count: usize) -> Option<usize> {
    let mut start = code.len();
    while count > 0 {
        start = start.checked_sub(1)?;
        match code[start].0 {
            Instr::Const(_) | Instr::LocalGet(_) => count -= 1,
            Instr::Load(_) | Instr::LocalTee(_) | Instr::Unop(_) => {}
            Instr::Binop(_) => count += 1,
            _ => return None,
        }
    }
    Some(start)
}

/// The constant that the code ends by adding, unless it is negative.
fn last_addend(code: &[(Instr, InstrLocId)]) -> Option<u64> {
    match code.last_chunk()? {
        [
            (Instr::Const(Const { value: Value::I32(addend) }), _),
            (Instr::Binop(Binop { op: BinaryOp::I32Add }), _),
        ] => u64::try_from(*addend).ok(),
        _ => None,
    }
}
