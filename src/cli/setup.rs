//! The file that a command works on, with the JVM setup that its options ask for.

use super::arguments::SourceOptions;
use super::diagnostics::{self, Failure};
use super::{adjusting, flags, output};
use crate::hotspot::log::{GcLog, LogError};
use crate::jvm::CommandLine;
use crate::session::{self, Opened, Session, SessionError, View};
use crate::simulation::{self, Inputs, Keep, Refusal, Run, Source};
use crate::text::Text;
use crate::tr;
use crate::tuning::{self, Depth, Doubt, Fit, LogPin, Trial, Unfit};
use encoding_rs::Encoding;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

pub struct Loaded {
    /// For a real run, its inputs are the fitted ones with the options applied. A session keeps its real run, which
    /// may be the only copy, so that saving does too.
    pub session: Session,
    pub fitted: Option<Fitted>,
    file: PathBuf,
    is_session_file: bool,
}

/// A real run, and the workload that stands for it.
pub struct Fitted {
    pub real: GcLog,
    pub fit: Fit,
}

impl Fitted {
    /// `runs` are those of one file, and `chosen` the one that a session shows.
    fn of(mut runs: Vec<GcLog>, chosen: Option<usize>, file: &Path, text: Text) -> Result<Self, Failure> {
        let longest = (0..runs.len()).max_by_key(|&index| runs[index].timeline.end).unwrap_or_default();
        if runs.len() > 1 && chosen.is_none() {
            diagnostics::note(tr!(text, "fit-longest-run", count = runs.len(), number = longest + 1), text);
        }
        let real = runs.swap_remove(chosen.unwrap_or(longest).min(runs.len() - 1));
        let mut fit = tuning::fit(&real, || false).map_err(|unfit| match unfit {
            Unfit::TooThin(thin) => Failure::Input(text.too_thin(thin)),
            Unfit::Cancelled => Failure::File(file.to_owned(), LogError::Cancelled.into()),
        })?;
        if let (Source::Workload(workload), None) = (&mut fit.inputs.source, chosen) {
            workload.name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        }
        Ok(Self { real, fit })
    }
}

/// Anything that is neither a source nor a session is for the log reader to judge.
fn open(file: &Path, encoding: Option<&'static Encoding>, text: Text) -> Result<(Opened, Option<Fitted>), Failure> {
    let failure = Failure::at::<SessionError>(file);
    match session::open(file, encoding) {
        Ok(opened) if opened.session.hides_fault() => Err(Failure::refused("drill-only-window", text)),
        Ok(mut opened) => {
            let session = &mut opened.session;
            let Some(real) = session.real.clone() else { return Ok((opened, None)) };
            let fitted = Fitted::of(real.runs.clone(), Some(session.view.jvm_run), file, text)?;
            // One that was saved from What if has its own flags and workload.
            if session.inputs.source.workload().is_none() {
                session.inputs = fitted.fit.inputs.clone();
            }
            Ok((opened, Some(fitted)))
        }
        Err(SessionError::UnknownKind | SessionError::NotAFile) => {
            let runs = session::real_runs(file, &mut |_| ControlFlow::Continue(())).map_err(failure)?;
            let fitted = Fitted::of(runs, None, file, text)?;
            Ok((Opened { session: Session::new(fitted.fit.inputs.clone()), is_session_file: false }, Some(fitted)))
        }
        Err(error) => Err(failure(error)),
    }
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
        let (Opened { mut session, is_session_file }, fitted) = open(&file, encoding, text)?;
        let has_flags = is_session_file || fitted.is_some();
        // A long run should not end in the news that it cannot be saved.
        if let Some(path) = save {
            Session::check_replaceable(path).map_err(Failure::at(path))?;
            output::check(path)?;
        }
        let inputs = &mut session.inputs;
        (inputs.jdk, inputs.machine) = flags::platform(&options.jvm, inputs.jdk, inputs.machine, text)?;
        inputs.limit.until = options.until.or(inputs.limit.until);
        if let Some(workload) = inputs.source.workload() {
            if options.method.is_some() {
                return Err(Failure::refused("cli-method-needs-java", text));
            }
            let (until, duration) = (options.until.unwrap_or(workload.duration), workload.duration);
            let of = if fitted.is_some() { "log" } else { "workload" };
            if until > duration {
                diagnostics::note(tr!(text, &format!("until-past-{of}"), until = until, duration = duration), text);
            } else if until < duration && fitted.is_some() {
                diagnostics::note(tr!(text, "until-within-log", until = until, duration = duration), text);
            }
        }
        match given_flags.map(CommandLine::from_words) {
            Some(given) if has_flags => inputs.flags = adjusting::adjusted(inputs, &given, text),
            Some(given) => inputs.flags = given.to_string(),
            None if has_flags => {}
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
        Ok(Self { session, fitted, file, is_session_file })
    }

    /// For a command that does not show the replay: says that its source is fitted, and if it is fitted poorly.
    pub fn noting_fit(self, text: Text) -> Self {
        if let Some(Fitted { fit, .. }) = &self.fitted {
            diagnostics::note(tr!(text, "fit-note", name = self.file.display().to_string()), text);
            let leak = fit.doubts.contains(&Doubt::LeakLeftOut).then(|| text.doubt(Doubt::LeakLeftOut, fit));
            text.replay_warning(fit).into_iter().chain(leak).for_each(|warning| diagnostics::note(warning, text));
        }
        self
    }

    /// Puts the real run that was fitted, if any, beside the runs to compare.
    pub fn pinning_real(mut self) -> Self {
        let pin = |fitted: &Fitted| LogPin::of_file(&self.file, std::slice::from_ref(&fitted.real));
        self.session.pinned_logs.extend(self.fitted.iter().flat_map(pin));
        self
    }

    pub fn run(&self, text: Text) -> Result<Run, Failure> {
        let run = simulation::record(&self.session.inputs, Keep::Timeline, &mut |_| ControlFlow::Continue(()));
        run.map_err(|refusal| self.failure(refusal, text))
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
