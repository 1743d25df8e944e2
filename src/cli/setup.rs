//! The file that a command works on, with the JVM setup that its options ask for.

use super::arguments::SourceOptions;
use super::diagnostics::{self, Failure};
use super::flags;
use crate::jvm::CommandLine;
use crate::session::{self, Opened, Session, View};
use crate::simulation::{Inputs, Refusal, Source};
use crate::text::{Explanation, Text};
use crate::tr;
use crate::tuning::{self, Depth, Trial};
use encoding_rs::Encoding;
use std::path::{Path, PathBuf};

pub struct Loaded {
    pub session: Session,
    file: PathBuf,
    is_session_file: bool,
}

/// Flags that name a collector are a whole setup; any others adjust `base`.
pub fn adjusted(base: &str, given: &CommandLine) -> String {
    if given.names_collector() { given.to_string() } else { format!("{base} {given}").trim().to_owned() }
}

impl Loaded {
    pub fn new(
        options: &SourceOptions,
        save: Option<&Path>,
        given_flags: Option<&[String]>,
        encoding: Option<&'static Encoding>,
        text: Text,
    ) -> Result<Self, Failure> {
        let file = options.file.clone();
        let Opened { mut session, is_session_file } =
            session::open(&file, encoding).map_err(|error| Failure::File(file.clone(), error))?;
        if session.real.is_some() {
            let fix = Some(tr!(text, "log-session-cannot-run-fix", name = file.display().to_string()));
            return Err(Failure::Input(Explanation { cause: tr!(text, "log-session-cannot-run"), fix }));
        }
        // A long run should not end in the news that it cannot be saved.
        if let Some(path) = save {
            Session::check_replaceable(path).map_err(|error| Failure::File(path.to_owned(), error))?;
        }
        let inputs = &mut session.inputs;
        (inputs.jdk, inputs.machine) = flags::platform(&options.jvm, inputs.jdk, inputs.machine, text)?;
        inputs.limit.until = options.until.or(inputs.limit.until);
        match given_flags.map(CommandLine::from_words) {
            Some(given) if is_session_file => inputs.flags = adjusted(&inputs.flags, &given),
            Some(given) => inputs.flags = given.to_string(),
            None if is_session_file => {}
            None => diagnostics::note(tr!(text, "cli-default-flags", flags = &inputs.flags), text),
        }
        if let Source::Java { method, .. } = &mut inputs.source
            && options.method.is_some()
            && *method != options.method
        {
            // Instants of one program mean nothing in another.
            method.clone_from(&options.method);
            inputs.interventions.clear();
            session.view = View::default();
        }
        Ok(Self { session, file, is_session_file })
    }

    pub fn failure(&self, refusal: Refusal, text: Text) -> Failure {
        match (refusal, &self.session.inputs.source) {
            (Refusal::Java(error), Source::Java { code, .. }) => {
                let file = self.file.display().to_string();
                // Its lines count from the start of the code, not of the file.
                let name = if self.is_session_file { tr!(text, "cli-code-in", file = file) } else { file };
                Failure::Java { name, code: code.clone(), error: Box::new(error) }
            }
            (refusal, _) => Failure::Input(text.refusal(&refusal)),
        }
    }

    /// In order. Some may be refused, which is a finding; if all are, the input is bad.
    pub fn try_all(&self, all: &[Inputs], text: Text) -> Result<Vec<Trial>, Failure> {
        let mut trials = Vec::new();
        tuning::try_each(all, Depth::Figures, || false, |index, trial| trials.push((index, trial)));
        trials.sort_by_key(|trial| trial.0);
        match trials.first() {
            Some((_, Err(refusal))) if trials.iter().all(|trial| trial.1.is_err()) => {
                Err(self.failure(refusal.clone(), text))
            }
            _ => Ok(trials.into_iter().map(|trial| trial.1).collect()),
        }
    }
}
