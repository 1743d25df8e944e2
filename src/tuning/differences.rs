//! What sets runs apart: the settings that went in, and the figures that came out.

use super::{Goals, Measured};
use crate::jvm::{Flag, Origin, Settings};
use crate::timeline::Figure;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    Jdk,
    Collector,
    Textbook,
    Barrier,
    Cpus,
    Ram,
    Flag(Flag),
}

fn differs<T: PartialEq>(runs: &[&Measured], of: impl Fn(&Measured) -> T) -> bool {
    runs.array_windows().any(|[first, second]| of(first) != of(second))
}

/// Of the flags, those that someone set in a run and whose values in force differ. What ergonomics makes of them would
/// bury the few causes under their effects.
pub fn differing_settings(runs: &[&Measured]) -> Vec<Difference> {
    let platform = [
        (Difference::Jdk, differs(runs, |run| run.settings.jdk)),
        (Difference::Collector, differs(runs, |run| run.settings.collector_key())),
        (Difference::Textbook, differs(runs, |run| run.settings.textbook)),
        (Difference::Barrier, differs(runs, |run| run.settings.barrier)),
        (Difference::Cpus, differs(runs, |run| run.settings.machine.cpus)),
        (Difference::Ram, differs(runs, |run| run.settings.machine.ram)),
    ];
    let is_given = |flag| runs.iter().any(|run| run.settings.origin(flag) == Origin::User);
    // `-Xmn` sets two flags, and is one cause.
    let is_echo = |flag| {
        let echoes = |first: Flag, settings: &Settings| settings.value(first) == settings.value(flag);
        let mut firsts = Flag::VARIANTS.iter().filter(|first| first.twin() == Some(flag));
        firsts.any(|&first| runs.iter().all(|run| echoes(first, &run.settings)))
    };
    let flags = Flag::VARIANTS.iter().copied().filter(|&flag| {
        is_given(flag) && !flag.selects_collector() && differs(runs, |run| run.settings.value(flag)) && !is_echo(flag)
    });
    platform.into_iter().filter(|row| row.1).map(|row| row.0).chain(flags.map(Difference::Flag)).collect()
}

/// The figures with a goal, and those that moved by more than noise. One run alone has all that tell something.
pub fn changed_figures(runs: &[&Measured], goals: &Goals) -> Vec<Figure> {
    const NOISE: f64 = 0.001;
    let has_changed = |figure| {
        let mut values: Vec<_> = runs.iter().filter_map(|run| run.figures.get(figure)).collect();
        values.sort_by(f64::total_cmp);
        match values[..] {
            [] => false,
            [only] => only > 0.0 || figure == Figure::Full,
            [least, .., most] if figure == Figure::Throughput => most - least > (1.0 - least) * NOISE,
            [least, .., most] => most - least > most * NOISE,
        }
    };
    Figure::VARIANTS.iter().copied().filter(|&figure| goals.limit(figure).is_some() || has_changed(figure)).collect()
}
