//! `tenure lesson`: plays a lesson against the model, for the one who writes it.

use super::diagnostics::Failure;
use crate::learn::Marked;
use crate::session::Session;
use crate::text::Text;
use crate::tr;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
#[group(id = "lesson")]
pub struct Options {
    file: PathBuf,
}

pub fn execute(Options { file }: &Options, out: &mut impl Write, text: Text) -> Result<(), Failure> {
    let session = Session::load(file).map_err(Failure::at(file))?;
    let lesson = session.lesson.as_ref().ok_or_else(|| Failure::refused("learn-no-lesson", text))?;
    writeln!(out, "{}", text.words(&lesson.title))?;
    let mut is_sound = true;
    for ((step, inputs), number) in lesson.steps.iter().zip(lesson.inputs(&session.inputs)).zip(1..) {
        let Some(marked) = Marked::of(step, &inputs, || false) else { continue };
        let mut lines = Vec::new();
        if let Some(ask) = &step.ask {
            lines.push(text.words(&ask.text).to_owned());
            let mark = |index| if marked.right.contains(&index) { '✔' } else { '·' };
            lines.extend(
                ask.choices
                    .iter()
                    .enumerate()
                    .map(|(index, choice)| format!("  {} {}", mark(index), text.words(&choice.text))),
            );
        }
        lines.extend(text.instructions(&step.change, &inputs[0]));
        lines.extend(marked.found.iter().map(|found| text.found(found)));
        lines.push(text.words(&step.explain).to_owned());
        let flaws = text.step_flaws(step, &inputs, &marked);
        is_sound &= flaws.is_empty();
        lines.extend(flaws.iter().map(|flaw| format!("✖ {flaw}")));
        writeln!(out, "\n{number}. {}\n   {}", text.words(&step.say), lines.join("\n   ").trim_end())?;
    }
    out.flush()?;
    if is_sound { Ok(()) } else { Err(Failure::input(tr!(text, "learn-unsound"))) }
}
