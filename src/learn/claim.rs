//! Statements about a run that can be put to the model, and to a real JVM.

use crate::hotspot::writer::{self, Format};
use crate::simulation::{Outcome, Refusal, Run};
use crate::timeline::{Figure, PauseKind, Space, Timeline, Usage};
use crate::units::{Bytes, Time};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Claim {
    /// Of the whole run, in the figure's own unit.
    Figure(Figure, Bound<f64>),
    /// Against the run before the change.
    More(Figure),
    Less(Figure),
    Same(Figure),
    /// What is in a space after the pause of this number.
    Used(Space, usize, Bound<Bytes>),
    /// The size of a space before the first pause.
    Capacity(Space, Bound<Bytes>),
    /// The kinds of the pauses in order, a letter each: `Y`, `M` or `F`. Those of concurrent cycles are left out.
    Order(String),
    /// Some pause has this cause, as HotSpot spells it.
    Cause(String),
    /// The run's GC log has this text.
    Logs(String),
    Prints(String),
    Ends(Ending),
    Not(Box<Claim>),
    All(Vec<Claim>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Bound<T> {
    Is(T),
    Above(T),
    Below(T),
    /// Both ends count.
    Between(T, T),
}

impl<T: PartialOrd> Bound<T> {
    fn admits(&self, value: &T) -> bool {
        match self {
            Self::Is(exact) => value == exact,
            Self::Above(least) => value > least,
            Self::Below(most) => value < most,
            Self::Between(least, most) => (least..=most).contains(&value),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Normally,
    /// With this in the error's message.
    OutOfMemory(String),
    /// With this in the exception's name or message.
    Exception(String),
    /// The JVM does not start.
    Refused,
    LostObject,
    /// The source has a mistake, or the run reached a limit.
    Otherwise,
}

/// All that claims are about.
#[derive(Clone, Debug)]
pub struct Observed {
    pub ending: Ending,
    pub timeline: Timeline,
    pub stdout: String,
    pub log: String,
}

/// A number that a claim rests on, to show beside the answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Found {
    Figure { figure: Figure, before: Option<f64>, after: Option<f64> },
    Used { space: Space, pause: usize, used: Option<Bytes> },
    Capacity { space: Space, capacity: Option<Bytes> },
    Order(String),
}

impl Observed {
    /// A longer run's log is not written for a claim.
    const MOST_LOGGED_PAUSES: usize = 5_000;

    pub fn of(recorded: &Result<Run, Refusal>) -> Self {
        let run = match recorded {
            Ok(run) => run,
            Err(refusal) => {
                let ending = if matches!(refusal, Refusal::Flags(_)) { Ending::Refused } else { Ending::Otherwise };
                return Self { ending, timeline: Timeline::default(), stdout: String::new(), log: String::new() };
            }
        };
        let ending = match &run.outcome {
            Outcome::Completed => Ending::Normally,
            Outcome::OutOfMemory { message } => Ending::OutOfMemory(message.clone()),
            Outcome::Exception { description } => Ending::Exception(description.clone()),
            Outcome::LostObject(_) => Ending::LostObject,
            Outcome::Running | Outcome::Deadlock | Outcome::Limit(_) => Ending::Otherwise,
        };
        let is_logged = run.settings.textbook.is_none() && run.timeline.pauses.len() <= Self::MOST_LOGGED_PAUSES;
        let log = is_logged.then(|| writer::write(&run.timeline, &run.settings, Format::usual(run.settings.jdk)).text);
        Self { ending, timeline: run.timeline.clone(), stdout: run.stdout.clone(), log: log.unwrap_or_default() }
    }

    fn figure(&self, figure: Figure) -> Option<f64> {
        let has_run = self.ending != Ending::Refused;
        has_run.then(|| self.timeline.figures(Time::ZERO..=Time::MAX).get(figure)).flatten()
    }

    fn after(&self, space: Space, pause: usize) -> Option<Bytes> {
        Some(self.timeline.pauses.get(pause)?.after.of(space)?.used)
    }

    fn capacity(&self, space: Space) -> Option<Bytes> {
        let first = self.timeline.pauses.first().map(|pause| pause.before);
        let usage: Usage = first.or_else(|| Some(self.timeline.samples.first()?.occupancy))?.of(space)?;
        Some(usage.capacity).filter(|capacity| !capacity.is_zero())
    }

    fn order(&self) -> String {
        let letter = |kind| match kind {
            PauseKind::Young => Some('Y'),
            PauseKind::Mixed => Some('M'),
            PauseKind::Full => Some('F'),
            PauseKind::Other => None,
        };
        self.timeline.pauses.iter().filter_map(|pause| letter(pause.kind)).collect()
    }
}

impl Claim {
    pub fn holds(&self, before: &Observed, after: &Observed) -> bool {
        let change = |&figure| after.figure(figure)?.partial_cmp(&before.figure(figure)?);
        match self {
            Self::Figure(figure, bound) => after.figure(*figure).is_some_and(|value| bound.admits(&value)),
            Self::More(figure) => change(figure).is_some_and(|order| order.is_gt()),
            Self::Less(figure) => change(figure).is_some_and(|order| order.is_lt()),
            Self::Same(figure) => change(figure).is_some_and(|order| order.is_eq()),
            Self::Used(space, pause, bound) => after.after(*space, *pause).is_some_and(|used| bound.admits(&used)),
            Self::Capacity(space, bound) => after.capacity(*space).is_some_and(|size| bound.admits(&size)),
            Self::Order(order) => after.ending != Ending::Refused && after.order() == *order,
            Self::Cause(cause) => after.timeline.pauses.iter().any(|pause| pause.cause.to_string() == *cause),
            Self::Logs(text) => after.log.contains(text),
            Self::Prints(text) => after.stdout.contains(text),
            Self::Ends(wanted) => match (wanted, &after.ending) {
                (Ending::OutOfMemory(part), Ending::OutOfMemory(whole))
                | (Ending::Exception(part), Ending::Exception(whole)) => whole.contains(part),
                (wanted, ending) => wanted == ending,
            },
            Self::Not(claim) => !claim.holds(before, after),
            Self::All(claims) => claims.iter().all(|claim| claim.holds(before, after)),
        }
    }

    pub fn numbers(&self, before: &Observed, after: &Observed) -> Vec<Found> {
        match self {
            &(Self::Figure(figure, _) | Self::More(figure) | Self::Less(figure) | Self::Same(figure)) => {
                vec![Found::Figure { figure, before: before.figure(figure), after: after.figure(figure) }]
            }
            &Self::Used(space, pause, _) => vec![Found::Used { space, pause, used: after.after(space, pause) }],
            &Self::Capacity(space, _) => vec![Found::Capacity { space, capacity: after.capacity(space) }],
            Self::Order(_) => vec![Found::Order(after.order())],
            Self::Not(claim) => claim.numbers(before, after),
            Self::All(claims) => claims.iter().flat_map(|claim| claim.numbers(before, after)).collect(),
            Self::Cause(_) | Self::Logs(_) | Self::Prints(_) | Self::Ends(_) => Vec::new(),
        }
    }
}
