//! Turns checked methods into instructions, and numbers all that they refer to.

mod code;
mod conditions;
mod flow;
mod null_messages;
mod objects;
mod statements;
mod tables;
mod values;

use super::Entries;
use super::model::{MethodId, World};
use crate::java::error::Result;
use crate::java::op::{Address, Op};
use crate::java::program::{Hooks, Program};
use code::Emitter;
use rustc_hash::FxHashMap;
use tables::Tables;

pub fn program(world: &mut World, entries: &Entries) -> Result<Program> {
    let mut program = Program::default();
    let mut tables = Tables::default();
    let mut addresses = FxHashMap::<MethodId, Address>::default();
    for method in world.reach.methods.clone() {
        addresses.insert(method, program.code.len() as Address);
        Emitter::method(world, &mut tables, &mut program, method)?;
    }
    // Until now a call held the number of its method.
    for op in &mut program.code {
        if let Op::Call { entry, .. } | Op::CallOn { entry, .. } = op {
            *entry = addresses[&MethodId(*entry as usize)];
        }
    }
    program.hooks = Hooks {
        start: addresses[&entries.start],
        main: addresses[&entries.main],
        literal: addresses[&entries.literal],
        raise: addresses[&entries.raise],
        uncaught: addresses[&entries.uncaught],
        handle_reference: entries.handle_reference.map(|method| addresses[&method]),
        run_thread: entries.run_thread.map(|method| addresses[&method]),
        run_finalizers: entries.run_finalizers.map(|method| addresses[&method]),
    };
    let public = world.top_level.iter().find(|&&class| world[class].is("public"));
    program.file = format!("{}.java", public.or(world.top_level.first()).map_or("", |&class| world[class].name));
    tables.finish(world, &addresses, &mut program)?;
    Ok(program)
}
