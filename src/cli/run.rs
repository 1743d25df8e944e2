//! `tenure run`: simulates a file and tells what the collector did.

use super::arguments::RunOptions;
use super::diagnostics::{self, Failure};
use super::setup::Loaded;
use super::{flags, json, summary};
use crate::jvm::CommandLine;
use crate::simulation::{self, Keep};
use crate::text::Text;
use std::io::Write;
use std::ops::ControlFlow;

pub fn execute(options: &RunOptions, loaded: Loaded, out: &mut impl Write, text: Text) -> Result<(), Failure> {
    let (session, inputs) = (&loaded.session, &loaded.session.inputs);
    let settings = flags::resolve(&CommandLine::parse(&inputs.flags), inputs.jdk, inputs.machine, text)?;
    settings.notes.iter().for_each(|note| diagnostics::note(text.flag_note(note), text));

    let run = simulation::record(inputs, Keep::Timeline, &mut |_| ControlFlow::Continue(()));
    let run = run.map_err(|refusal| loaded.failure(refusal, text))?;
    if let Some(path) = &options.save {
        session.save(path).map_err(|error| Failure::File(path.clone(), error))?;
    }
    if options.source.jvm.json {
        return Ok(json::write(&json::run(&run, &session.goals, options.all, text), out)?);
    }
    flags::write_listing(&run.settings, out, text)?;
    Ok(summary::write(&run, &session.goals, options.all, out, text)?)
}
