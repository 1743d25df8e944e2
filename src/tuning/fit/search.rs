//! Looks for the lifetimes that explain a real run, from several starts.

use super::guess::Guess;
use super::judge::{self, Judge};
use super::outline::Outline;
use super::platform::Platform;
use super::trace::{self, Trace};
use super::{IsCancelled, calibration, is_low_pause, simplex};
use crate::hotspot::log::GcLog;
use crate::simulation::{Inputs, Limit, Source};
use crate::units::Bytes;
use crate::workload::Workload;
use std::thread;

/// A run of up to the first many pauses is played whole for each guess. Of a longer one, the second many are.
const QUICK: (f64, f64) = (400.0, 150.0);
/// The same for the few guesses that are left in the end.
const THOROUGH: (f64, f64) = (2000.0, 1500.0);
/// Placing this many humongous objects costs about as much as a pause.
const HUMONGOUS_PER_PAUSE: f64 = 8.0;
/// ZGC and Shenandoah go through the whole heap in each cycle.
const LOW_PAUSE_COST: f64 = 5.0;
const OBJECT_SIZES: [Bytes; 4] = [Bytes::kib(1), Bytes::kib(4), Bytes::new(256), Bytes::new(64)];
/// What it costs to move from a start by a factor of e. Where the log says nothing, the starts then stay apart.
const PULL: f64 = 0.003;
const MOST_ALTERNATIVES: usize = 5;

type Scored = (Guess, f64);

/// The best inputs, and other workloads that do about as well.
pub fn search(
    real: &GcLog,
    trace: &Trace,
    outline: Outline,
    platform: Platform,
    is_cancelled: IsCancelled,
) -> (Inputs, Vec<Workload>) {
    let Platform { settings, flags, variants, .. } = platform;
    let starts = Guess::starts(trace, &outline);
    let counts = trace::counts(&real.timeline);
    let humongous =
        outline.humongous.map_or(0.0, |(share, size)| share * outline.rate * outline.duration / size.as_f64());
    let events = counts.pauses().max(3 * trace.floors.len()) as f64;
    let cost = events * if is_low_pause(real) { LOW_PAUSE_COST } else { 1.0 } + humongous / HUMONGOUS_PER_PAUSE;
    let share = |(whole, part): (f64, f64)| if cost <= whole { 1.0 } else { (part / cost).max(20.0 / events).min(1.0) };
    let limit = Limit { until: None, stretches: (2 * counts.pauses() / Limit::PAUSES + 1) as u32 };
    let empty = Inputs::new(Source::Workload(starts[0].workload(&outline, outline.duration)));
    let setup = Inputs { jdk: settings.jdk, machine: settings.machine, flags, limit, ..empty };
    let (heap_max, slack) = (settings.heap.max, 0.0);
    let blur = trace::step_of_survivors(&real.timeline).as_f64();
    let mut judge =
        Judge { real, trace, counts, outline, setup, heap_max, blur, share: share(QUICK), slack, is_cancelled };

    // Collectors that size themselves go by their pauses, so the costs must be near from the start.
    judge.choose_object_size(&starts[0]);
    let mut found = judge.improve(starts, 0.5, 70);
    judge.share = share(THOROUGH);
    judge.choose_flags(variants, &found[0].0);
    judge.choose_object_size(&found[0].0);

    judge.share = share(QUICK);
    let bar = found[0].1 * 3.0 + 0.1;
    let hopeful = found.iter().filter(|scored| scored.1 <= bar).map(|scored| scored.0.clone());
    found = judge.improve(hopeful.collect(), 0.25, 70);
    found.extend(judge.improve(found[0].0.extended(&judge.outline).into(), 0.4, 120));

    judge.share = share(THOROUGH);
    // One more site always fits a little better, and a leak is a grave thing to claim.
    let is_leak_plain = judge.outline.rise.is_some_and(|rise| rise.is_steady);
    let price = |guess: &Guess, loss: f64| {
        let extras = i32::from(guess.shapes.len() > 1) + i32::from(guess.leaks && !is_leak_plain);
        loss * 1.2f64.powi(extras) + 0.02 * f64::from(extras)
    };
    let found = each(found, |(guess, _)| {
        let loss = price(&guess, judge.loss(&guess));
        (guess, loss)
    });
    judge.calibrate(&found[0].0);
    let close = found.iter().enumerate().take_while(|(_, scored)| scored.1 <= found[0].1 * 1.5 + 0.05);
    let distinct = close.filter(|&(index, scored)| !found[..index].iter().any(|better| better.0.resembles(&scored.0)));
    let mut workloads: Vec<_> =
        distinct.take(MOST_ALTERNATIVES + 1).map(|(_, scored)| judge.workload(&scored.0)).collect();
    (Inputs { source: Source::Workload(workloads.remove(0)), ..judge.setup }, workloads)
}

/// On a thread each, and then the best first.
fn each<T: Send>(all: Vec<T>, score: impl Fn(T) -> Scored + Sync) -> Vec<Scored> {
    let mut scored: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> = all.into_iter().map(|one| scope.spawn(|| score(one))).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    scored.sort_by(|a, b| a.1.total_cmp(&b.1));
    scored
}

impl Judge<'_> {
    fn improve(&self, starts: Vec<Guess>, step: f64, budget: usize) -> Vec<Scored> {
        each(starts, |start| {
            let at = |point: &[f64]| Guess { point: point.to_vec(), ..start.clone() };
            let moved = |point: &[f64]| point.iter().zip(&start.point).map(|(to, from)| (to - from).abs()).sum::<f64>();
            let (point, loss) =
                simplex::minimise(&start.point, step, budget, |point| self.loss(&at(point)) + PULL * moved(point));
            (at(&point), loss)
        })
    }

    /// Plain flags give way only to those that explain the run clearly better.
    fn choose_flags(&mut self, variants: Vec<String>, guess: &Guess) {
        if variants.is_empty() {
            return;
        }
        let mut best = self.loss(guess) * 0.8;
        for flags in variants {
            let other = Self { setup: Inputs { flags, ..self.setup.clone() }, ..self.clone() };
            let loss = other.loss(guess);
            if loss < best {
                (best, *self) = (loss, other);
            }
        }
    }

    /// Small objects cost more for each byte, and collectors differ in that. So size explains what it can of the pauses.
    fn choose_object_size(&mut self, guess: &Guess) {
        let mut plain = Self { share: self.share.min(QUICK.0 / self.counts.pauses().max(1) as f64), ..self.clone() };
        plain.setup.machine.calibration = Default::default();
        let misfit = |object_size| {
            plain.outline.object_size = object_size;
            let ratios = calibration::ratios(&self.real.timeline, &plain.play(guess)?.timeline);
            Some((object_size, ratios[0].or(ratios[2])?.ln().abs()))
        };
        if let Some((size, _)) = OBJECT_SIZES.into_iter().filter_map(misfit).min_by(|a, b| a.1.total_cmp(&b.1)) {
            self.outline.object_size = size;
        }
        self.calibrate(guess);
    }

    fn calibrate(&mut self, guess: &Guess) {
        let Some(run) = self.play(guess) else { return };
        let machine = &mut self.setup.machine;
        machine.calibration = calibration::corrected(machine.calibration, &self.real.timeline, &run.timeline);
        let slack = run.inputs.source.workload().and_then(|played| judge::slack_of(&judge::trace_of(&run), played));
        self.slack = slack.unwrap_or(self.slack);
    }
}
