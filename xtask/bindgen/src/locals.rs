//! Numbers the locals of every function alike, so that more of its code repeats another's.
//!
//! The compiler numbers them on from the parameters, so the same statement has other bytes in each
//! function.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::convert::Infallible;
use std::error::Error;
use std::vec;

use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, Function, Module};
use wasmparser::{FunctionBody, Operator, Parser, Payload, ValType};

/// The index of a function's busiest local, which as a rule points to its stack frame.
const BUSIEST: u32 = 11;

/// Where the other locals of a type start. An index that stays unused costs next to nothing.
fn first_index(kind: ValType) -> u32 {
    match kind {
        ValType::I32 => 0,
        ValType::I64 => 32,
        _ => 40,
    }
}

/// The module with its locals renumbered.
pub(crate) fn renumber(bytes: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let (mut types, mut parameters) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(bytes) {
        match payload? {
            Payload::TypeSection(section) => {
                types = section.into_iter_err_on_gc_types().collect::<Result<_, _>>()?;
            }
            Payload::FunctionSection(section) => {
                for index in section {
                    parameters.push(types[index? as usize].params().len() as u32);
                }
            }
            _ => {}
        }
    }
    let mut module = Module::new();
    Renumber(parameters.into_iter()).parse_core_module(&mut module, Parser::new(0), bytes)?;
    Ok(module.finish())
}

/// How many parameters each function has, of those that are still to come.
struct Renumber(vec::IntoIter<u32>);

impl Reencode for Renumber {
    type Error = Infallible;

    fn parse_function_body(
        &mut self,
        out: &mut CodeSection,
        body: FunctionBody<'_>,
    ) -> Result<(), reencode::Error> {
        let parameters = self.0.next().expect("each function has a type");
        let mut code: Vec<_> =
            body.get_operators_reader()?.into_iter().collect::<Result<_, _>>()?;
        let mut locals = Vec::new();
        for group in body.get_locals_reader()? {
            let (count, kind) = group?;
            locals.extend((0..count).map(|_| Local { kind, uses: Vec::new() }));
        }
        for index in code.iter_mut().filter_map(local_of).filter(|it| **it >= parameters) {
            locals[(*index - parameters) as usize].uses.push(index);
        }

        let kinds = assign(locals, parameters).into_iter().map(|kind| self.val_type(kind));
        let mut function = Function::new_with_locals_types(kinds.collect::<Result<Vec<_>, _>>()?);
        for operator in code {
            function.instruction(&self.instruction(operator)?);
        }
        out.function(&function);
        Ok(())
    }
}

struct Local<'a> {
    kind: ValType,
    /// Its index in each instruction that names it.
    uses: Vec<&'a mut u32>,
}

/// Gives each local its new index, and lists the types of all that follow the parameters.
fn assign(mut locals: Vec<Local<'_>>, parameters: u32) -> Vec<ValType> {
    locals.sort_by_key(|local| (local.kind != ValType::I32, Reverse(local.uses.len())));
    let mut taken = BTreeMap::new();
    for Local { kind, uses } in locals {
        let is_busiest = taken.is_empty() && kind == ValType::I32;
        let mut index = parameters.max(if is_busiest { BUSIEST } else { first_index(kind) });
        while taken.contains_key(&index) {
            index += 1;
        }
        taken.insert(index, kind);
        uses.into_iter().for_each(|it| *it = index);
    }
    let end = taken.last_key_value().map_or(0, |(last, _)| last + 1);
    (parameters..end).map(|index| taken.get(&index).copied().unwrap_or(ValType::I32)).collect()
}

fn local_of<'a>(operator: &'a mut Operator<'_>) -> Option<&'a mut u32> {
    match operator {
        Operator::LocalGet { local_index }
        | Operator::LocalSet { local_index }
        | Operator::LocalTee { local_index } => Some(local_index),
        _ => None,
    }
}
