//! From source to a [`Program`]: `check` turns syntax into a typed tree, and `emit` turns that into instructions.

mod budget;
mod check;
mod declare;
mod emit;
mod inherit;
mod model;
mod reach;
mod resolve;
mod source;
mod standalone;
mod tree;
mod types;

pub use standalone::{Standalone, standalone};

use super::error::{CompileError, ErrorKind, Result};
use super::{Program, syntax};
use crate::jvm::Jdk;
use model::{MethodId, World};

/// Enough for the deepest nesting that the limits allow, in any build. Only the part that is used takes memory.
const STACK_BYTES: usize = 256 << 20;

/// The methods that the interpreter itself calls.
struct Entries {
    start: MethodId,
    main: MethodId,
    literal: MethodId,
    raise: MethodId,
    uncaught: MethodId,
    handle_reference: Option<MethodId>,
    run_finalizers: Option<MethodId>,
    run_thread: Option<MethodId>,
}

pub(super) fn compile(source: &str, method: Option<&str>, jdk: Jdk) -> Result<Program> {
    with_source(source, jdk, |world| {
        for class in world.source_classes() {
            check::class(world, class)?;
        }
        let entry = world.choose_entry(method)?;
        let entries = reach_from(world, entry)?;
        emit::program(world, &entries)
    })
}

/// The methods that [`Program::compile`] can start from, as `Class.method`, a `main` first. None if the source is broken.
pub fn entry_points(source: &str) -> Vec<String> {
    let names = |world: &mut World| Ok(world.entry_points().into_iter().map(|entry| entry.0).collect());
    with_source(source, Jdk::default(), names).unwrap_or_default()
}

/// The compiler recurses as deeply as the source nests, so it has a thread with a stack of known size.
fn with_source<T: Send>(source: &str, jdk: Jdk, job: impl FnOnce(&mut World) -> Result<T> + Send) -> Result<T> {
    let work = || {
        let root = syntax::parse(source)?;
        let mut world = World::new(jdk);
        let result = world.declare_source(&root).and_then(|()| job(&mut world));
        // A class that could not be read is the cause of whatever went wrong after it.
        world.deferred_error.map_or(result, Err)
    };
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        let thread = thread.map_err(|_| CompileError::new(0..0, ErrorKind::NoMemory))?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn reach_from(world: &mut World, entry: MethodId) -> Result<Entries> {
    let start = check::start(world, entry)?;
    let literal = reach_hook(world, "Vm", "literal", 1)?;
    let raise = reach_hook(world, "Vm", "raise", 1)?;
    let uncaught = reach_hook(world, "Vm", "uncaught", 1)?;
    let mut if_instantiated = |class, name, arity| {
        let class_id = world.library_class(class);
        let is_used = world.reach.instantiated.clone().into_iter().any(|made| world.is_subclass(made, class_id));
        is_used.then(|| reach_hook(world, class, name, arity)).transpose()
    };
    let run_thread = if_instantiated("Thread", "enter", 1)?;
    let run_finalizers = if_instantiated("Finalizer", "runQueued", 0)?;
    let handle_reference = if_instantiated("Reference", "handle", 1)?;
    Ok(Entries { start, main: entry, literal, raise, uncaught, handle_reference, run_finalizers, run_thread })
}

fn reach_hook(world: &mut World, class: &'static str, name: &str, arity: usize) -> Result<MethodId> {
    let method = world.library_method(class, name, arity)?;
    world.need(method);
    world.close_reach()?;
    Ok(method)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::java::library;

    #[test]
    fn the_whole_library_compiles_for_every_release() {
        for jdk in [Jdk::V8, Jdk::V11, Jdk::V25] {
            let result = with_source("int unused;", jdk, |world| {
                let mut classes: Vec<_> = library::CLASSES.keys().map(|name| world.library_class(name)).collect();
                let mut faults = Vec::new();
                while let Some(class) = classes.pop() {
                    classes.extend(&world.loaded(class).classes);
                    let checked = check::class(world, class);
                    let fault = world.deferred_error.take().or(checked.err());
                    faults.extend(fault.map(|fault| (world[class].binary_name.clone(), fault.span, fault.kind)));
                }
                assert_eq!(faults, []);
                let entry = world.choose_entry(None)?;
                let entries = reach_from(world, entry)?;
                emit::program(world, &entries)
            });
            assert!(result.unwrap().code.len() > 5_000);
        }
    }
}
