//! Exactly what would run, worked out beforehand so that a person can be asked.

use super::flags::{self, Passed};
use super::{Installed, VerifyError, export};
use crate::java::{self, Program};
use crate::jvm::{self, CommandLine, Jdk};
use crate::simulation::{Inputs, Refusal, Source};
use crate::units::Time;

pub(super) const LOG: &str = "gc.log";
pub(super) const CLASSES: &str = "classes";
const LAUNCHER: &str = "TenureLauncher";
/// Of a workload, a real JVM plays this much unless it is told otherwise. It is also a program's time limit.
const USUAL_LENGTH: Time = Time::from_secs(60);
/// For a JVM to start and to fill its heap.
const START: Time = Time::from_secs(30);

/// Why the real run may not be like the model's, or why its code needs a second look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caution {
    OtherJdk {
        session: Jdk,
        real: u32,
    },
    FewerCpus {
        session: u32,
        real: u32,
    },
    OnlyTheStart {
        played: Time,
        whole: Time,
    },
    NoRequests,
    NoInterventions,
    /// `javac` reads them even in comments, where they can hide code.
    UnicodeEscapes,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// What the model must run to be held against it.
    pub inputs: Inputs,
    pub jdk: Installed,
    /// Names and contents: the program, and then any launcher.
    pub files: Vec<(String, String)>,
    /// Of `java`, in a temporary folder.
    pub arguments: Vec<String>,
    pub dropped: Vec<String>,
    /// On the wall clock.
    pub time_limit: Time,
    pub cautions: Vec<Caution>,
}

impl Plan {
    /// Runs nothing.
    pub fn new(inputs: &Inputs, jdk: Installed, time_limit: Option<Time>) -> Result<Self, VerifyError> {
        let line = CommandLine::parse(&inputs.flags);
        let settings = jvm::resolve(&line, inputs.jdk, inputs.machine).map_err(Refusal::Flags)?;
        if !settings.is_hotspot() {
            return Err(VerifyError::NotHotSpot);
        }
        let here = std::thread::available_parallelism().map_or(1, |cpus| cpus.get() as u32);
        let Passed { flags, dropped } = Passed::of(&line, &settings, jdk.release, inputs.machine.cpus.min(here));
        let cautions = [
            (jdk.version != inputs.jdk.number())
                .then_some(Caution::OtherJdk { session: inputs.jdk, real: jdk.version }),
            (here < inputs.machine.cpus).then_some(Caution::FewerCpus { session: inputs.machine.cpus, real: here }),
            (!inputs.interventions.is_empty()).then_some(Caution::NoInterventions),
        ];
        let mut plan = Self {
            inputs: Inputs { interventions: Vec::new(), ..inputs.clone() },
            arguments: [flags, flags::logging(jdk.release, LOG), vec!["-cp".to_owned(), CLASSES.to_owned()]].concat(),
            jdk,
            files: Vec::new(),
            dropped,
            time_limit: USUAL_LENGTH,
            cautions: cautions.into_iter().flatten().collect(),
        };
        match &inputs.source {
            Source::Java { code, method } => plan.add_program(code, method.as_deref()).map_err(Refusal::Java)?,
            Source::Workload(workload) => plan.add_workload(workload).map_err(Refusal::Workload)?,
        }
        plan.time_limit = time_limit.unwrap_or(plan.time_limit);
        Ok(plan)
    }

    pub fn code(&self) -> &str {
        &self.files[0].1
    }

    /// As a shell would take it, though none is used.
    pub fn command_line(&self) -> String {
        let java = self.jdk.java.to_string_lossy();
        let words = [&*java].into_iter().chain(self.arguments.iter().map(String::as_str));
        let is_plain = |word: &str| word.chars().all(|letter| letter.is_alphanumeric() || "-+=:./_".contains(letter));
        let quoted =
            |word: &str| if is_plain(word) { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) };
        words.map(quoted).collect::<Vec<_>>().join(" ")
    }

    fn add_program(&mut self, code: &str, method: Option<&str>) -> Result<(), java::CompileError> {
        Program::compile(code, method, self.inputs.jdk)?;
        let program = java::standalone(code, method, self.inputs.jdk)?;
        let parameters = u8::from(program.takes_arguments).to_string();
        self.arguments.extend([LAUNCHER.to_owned(), program.class, program.method, parameters]);
        self.files = vec![
            (format!("{}.java", program.file_stem), program.code),
            (format!("{LAUNCHER}.java"), include_str!("../../../assets/verify/TenureLauncher.java").to_owned()),
        ];
        self.cautions.extend(code.contains("\\u").then_some(Caution::UnicodeEscapes));
        Ok(())
    }

    fn add_workload(&mut self, workload: &crate::workload::Workload) -> Result<(), crate::workload::Flaw> {
        workload.check()?;
        let whole = workload.duration;
        let played = self.inputs.limit.until.unwrap_or(USUAL_LENGTH).min(whole);
        self.inputs.limit.until = (played < whole).then_some(played);
        self.arguments.extend([export::CLASS.to_owned(), played.secs().to_string()]);
        self.files = vec![(format!("{}.java", export::CLASS), export::java_program(workload))];
        self.time_limit = played * 2 + START;
        self.cautions.extend((played < whole).then_some(Caution::OnlyTheStart { played, whole }));
        self.cautions.extend(workload.requests.map(|_| Caution::NoRequests));
        Ok(())
    }
}
