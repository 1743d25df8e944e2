//! `tenure samples`: lists the sessions that are built in, or writes them to a folder.

use super::diagnostics::{self, Failure};
use super::output;
use super::table::{self, Align::*};
use crate::session::{self, Sample};
use crate::text::Text;
use crate::tr;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[group(id = "samples-options")]
pub struct Options {
    #[arg(long, value_name = "FOLDER")]
    into: Option<PathBuf>,
}

/// Each with its path in the folder.
fn all() -> impl Iterator<Item = (PathBuf, &'static Sample)> {
    let within = |folder| move |sample: &'static Sample| (Path::new(folder).join(format!("{}.ron", sample.id)), sample);
    session::samples().iter().map(within("")).chain(session::lessons().iter().map(within("lessons")))
}

pub fn execute(options: &Options, out: &mut impl Write, text: Text) -> Result<(), Failure> {
    let Some(folder) = &options.into else {
        let title = |sample: &Sample| match &sample.session().lesson {
            Some(lesson) => text.words(&lesson.title).to_owned(),
            None => text.sample_title(sample.id),
        };
        let rows: Vec<_> = all().map(|(path, sample)| [path.display().to_string(), title(sample)]).collect();
        return Ok(writeln!(out, "{}\n\n{}", table::lines([Left; 2], &rows).join("\n"), tr!(text, "samples-how"))?);
    };
    let mut count = 0_usize;
    for (path, sample) in all().map(|(path, sample)| (folder.join(path), sample)) {
        if path.symlink_metadata().is_err() {
            fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(output::unwritten(folder))?;
            output::write(&path, false, sample.ron)?;
            count += 1;
        }
    }
    if count < all().count() {
        diagnostics::note(tr!(text, "samples-kept", count = all().count() - count), text);
    }
    Ok(writeln!(out, "{}", tr!(text, "samples-written", count = count, folder = folder.display().to_string()))?)
}
