//! What allocates: a program or a workload.

use super::{Refusal, Source};
use crate::collectors::Collector;
use crate::heap::{Heap, NamedRoot, Ref, Stop};
use crate::java::{Execution, Host, Program};
use crate::jvm::Settings;
use crate::units::Time;
use crate::workload::Player;
use std::sync::Arc;

/// An event of a workload costs this computer about as much as this many statements.
const STATEMENTS_PER_EVENT: u64 = 10;

#[derive(Clone)]
pub enum Driver {
    Program(Box<Execution>),
    Workload(Box<Player>),
}

impl Driver {
    pub fn start(
        source: &Source,
        settings: &Settings,
        heap: &mut Heap,
        collector: &dyn Collector,
    ) -> Result<Self, Refusal> {
        Ok(match source {
            Source::Java { code, method } => {
                let program = Program::compile(code, method.as_deref(), settings.jdk).map_err(Refusal::Java)?;
                Self::Program(Box::new(Execution::start(Arc::new(program), heap, settings)))
            }
            Source::Workload(workload) => {
                workload.check().map_err(Refusal::Workload)?;
                let largest_bulk = collector.largest_bulk_object(heap);
                Self::Workload(Box::new(Player::start(Arc::new(workload.clone()), heap, largest_bulk)))
            }
        })
    }

    pub fn program(&self) -> Option<&Execution> {
        if let Self::Program(program) = self { Some(program) } else { None }
    }

    pub fn now(&self) -> Time {
        match self {
            Self::Program(program) => program.now(),
            Self::Workload(player) => player.now(),
        }
    }

    pub fn run(&mut self, heap: &mut Heap, until: Time, host: impl FnOnce(&Heap) -> Host) -> Stop {
        match self {
            Self::Program(program) => {
                let host = host(heap);
                program.run(heap, until, &host)
            }
            Self::Workload(player) => player.run(heap, until),
        }
    }

    /// Brings the heap up to the present instant.
    pub fn settle(&mut self, heap: &mut Heap) {
        if let Self::Workload(player) = self {
            player.settle(heap);
        }
    }

    pub fn fail_allocation(&mut self, heap: &Heap, message: &str) {
        match self {
            Self::Program(program) => program.fail_allocation(heap, message),
            Self::Workload(player) => player.fail_allocation(message.to_owned()),
        }
    }

    pub fn statements(&self) -> u64 {
        match self {
            Self::Program(program) => program.statements(),
            Self::Workload(player) => player.events() * STATEMENTS_PER_EVENT,
        }
    }

    pub fn line(&self) -> Option<u32> {
        self.program()?.line()
    }

    pub fn wakes_at(&self) -> Option<Time> {
        self.program()?.wakes_at()
    }

    pub fn console(&self) -> String {
        self.program().map(Execution::console).unwrap_or_default()
    }

    pub fn roots(&self, roots: &mut Vec<Ref>) {
        if let Some(program) = self.program() {
            program.roots(roots);
        }
    }

    pub fn named_roots(&self) -> Vec<NamedRoot> {
        self.program().map(Execution::named_roots).unwrap_or_default()
    }
}
