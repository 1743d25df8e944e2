//! A lesson as its session file spells it. `docs/lessons.md` describes each field.

use super::Claim;
use crate::jvm::{self, CommandLine, Flag, Jdk, Machine};
use crate::simulation::{Inputs, Intervention, Source};
use crate::units::Time;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// Either may be left out, and the other then stands for both.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Words {
    pub en: String,
    pub zh: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub title: Words,
    #[serde(deserialize_with = "at_least_one")]
    pub steps: Vec<Step>,
    /// What the first step starts from. A file may leave it out, and it is then the session's inputs.
    #[serde(default)]
    pub base: Option<Inputs>,
}

fn at_least_one<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<Step>, D::Error> {
    let steps = Vec::deserialize(deserializer)?;
    if steps.is_empty() { Err(serde::de::Error::custom("a lesson needs at least one step")) } else { Ok(steps) }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Step {
    /// It otherwise goes on from where the step before ended.
    pub start: Start,
    pub say: Words,
    pub look: Sight,
    pub at: Moment,
    /// What `say` states about the run before the change.
    pub given: Vec<Claim>,
    pub ask: Option<Question>,
    pub change: Change,
    /// Where to look once the change is made, if elsewhere.
    pub then_look: Option<Sight>,
    pub then_at: Option<Moment>,
    pub explain: Words,
    /// What `explain` states about the run after it.
    pub claims: Vec<Claim>,
    /// Its claims rest on what the model only estimates, such as timing, so a real JVM is not held to them.
    pub model_only: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Start {
    pub source: Option<Source>,
    pub jdk: Option<Jdk>,
    pub machine: Option<Machine>,
    /// The whole command line.
    pub flags: Option<String>,
}

/// What the learner is asked to do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Change {
    /// Each takes the place of one with the same name, or is added.
    pub set: String,
    pub remove: String,
    /// Text of the program, and what replaces it.
    pub line: Option<(String, String)>,
    pub jdk: Option<Jdk>,
    pub cpus: Option<u32>,
    pub perform_gc: Option<Time>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub text: Words,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub text: Words,
    /// It is the right one if this holds after the change. No lesson says which that is.
    pub when: Claim,
}

/// A view to point at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sight {
    Flags,
    Spaces,
    Program,
    Output,
    Objects,
    Regions,
    DataAreas,
    Log,
    #[default]
    Occupancy,
    Pauses,
    Why,
    Latency,
    Metaspace,
    DirectMemory,
    Collections,
    /// The steps inside the collection at the cursor.
    Inside,
    Monitor,
    Compare,
}

/// Where to put the cursor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    #[default]
    End,
    /// Counted from 0.
    Pause(usize),
    FirstFull,
    /// When the program first comes to it.
    Line(u32),
    Time(Time),
}

impl Lesson {
    /// The inputs before and after the change of each step.
    pub fn inputs(&self, base: &Inputs) -> impl Iterator<Item = [Inputs; 2]> {
        self.steps.iter().scan(self.base.as_ref().unwrap_or(base).clone(), |now, step| {
            let before = step.start.applied(now);
            *now = step.change.applied(&before);
            Some([before, now.clone()])
        })
    }
}

impl Start {
    fn applied(&self, inputs: &Inputs) -> Inputs {
        let mut inputs = inputs.clone();
        if let Some(source) = &self.source {
            (inputs.source, inputs.interventions) = (source.clone(), Vec::new());
        }
        let (jdk, machine) = (self.jdk.unwrap_or(inputs.jdk), self.machine.unwrap_or(inputs.machine));
        Inputs { jdk, machine, flags: self.flags.clone().unwrap_or_else(|| inputs.flags.clone()), ..inputs }
    }
}

/// `-Xmn` for `-Xmn10m`, and `-XX:UseTLAB` for `-XX:-UseTLAB`.
fn option_name(word: &str) -> String {
    match word.split('=').next().unwrap_or(word) {
        name if name.starts_with("-XX:") => name.replace(":+", ":").replace(":-", ":"),
        name => name.split(|letter: char| letter.is_ascii_digit()).next().unwrap_or(name).to_owned(),
    }
}

impl Change {
    /// What turns one command line into another.
    pub fn between(from: &str, to: &str) -> Self {
        let set = to.split_whitespace().filter(|word| !from.split_whitespace().any(|own| own == *word));
        let is_gone = |word: &&str| !to.split_whitespace().any(|own| option_name(own) == option_name(word));
        let (set, remove): (Vec<_>, Vec<_>) = (set.collect(), from.split_whitespace().filter(is_gone).collect());
        Self { set: set.join(" "), remove: remove.join(" "), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn applied(&self, inputs: &Inputs) -> Inputs {
        let mut inputs = inputs.clone();
        let gone: Vec<_> = self.set.split_whitespace().chain(self.remove.split_whitespace()).map(option_name).collect();
        let kept = inputs.flags.split_whitespace().filter(|word| !gone.contains(&option_name(word)));
        inputs.flags = kept.chain(self.set.split_whitespace()).collect::<Vec<_>>().join(" ");
        if let (Some((old, new)), Source::Java { code, .. }) = (&self.line, &mut inputs.source) {
            *code = code.replacen(old, new, 1);
        }
        inputs.jdk = self.jdk.unwrap_or(inputs.jdk);
        inputs.machine.cpus = self.cpus.unwrap_or(inputs.machine.cpus).max(1);
        inputs.interventions.extend(self.perform_gc.map(|at| Intervention::PerformGc { at }));
        inputs
    }

    /// Whether a learner's inputs come to the same as those `wanted`, however they are spelled.
    pub fn is_made(own: &Inputs, wanted: &Inputs) -> bool {
        let settings = |inputs: &Inputs| {
            let settings = jvm::resolve(&CommandLine::parse(&inputs.flags), inputs.jdk, inputs.machine);
            let values =
                |settings: &jvm::Settings| Flag::VARIANTS.iter().map(|&flag| settings.value(flag)).collect::<Vec<_>>();
            settings.map(|settings| (settings.collector_key(), settings.barrier, values(&settings)))
        };
        let letters = |inputs: &Inputs| inputs.source.code().map(|code| code.replace(char::is_whitespace, ""));
        (own.jdk, own.machine, own.interventions.len()) == (wanted.jdk, wanted.machine, wanted.interventions.len())
            && (letters(own), own.source.workload()) == (letters(wanted), wanted.source.workload())
            && settings(own) == settings(wanted)
    }
}
