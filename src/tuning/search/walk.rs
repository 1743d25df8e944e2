//! The way through the recipes. Each step tries a batch on all cores, and the next depends only on the batch's results.

use super::candidate::{Candidate, burden, shortfall};
use super::patience::Patience;
use super::recipe::{self, Recipe};
use super::{Advice, SPARE_HEAP, Search, Watcher, margin};
use crate::jvm::{Calibration, CommandLine, Machine};
use crate::simulation::Inputs;
use crate::timeline::Figure;
use crate::units::Bytes;
use rayon::prelude::*;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicUsize, Ordering};

const MOST_ROUNDS: usize = 4;
/// Among equals in their goals, less lost time leads off a plateau, such as one full collection that is left.
const WEIGHT_OF_LOST_TIME: f64 = 0.05;
const LEAST_GAIN: f64 = 0.005;
const FINALISTS_AT_ONCE: usize = 4;

pub(super) struct Walk<'a> {
    search: &'a Search,
    watcher: &'a dyn Watcher,
    kept: CommandLine,
    rungs: Vec<Bytes>,
    tried: Vec<(Recipe, Option<Candidate>)>,
    pub runs: AtomicUsize,
}

impl<'a> Walk<'a> {
    pub fn new(search: &'a Search, heaps: RangeInclusive<Bytes>, watcher: &'a dyn Watcher) -> Self {
        let (kept, mut rungs) = (recipe::kept(&search.inputs.flags), recipe::rungs(*heaps.end()));
        rungs.retain(|heap| heaps.contains(heap));
        Self { search, watcher, kept, rungs, tried: Vec::new(), runs: 0.into() }
    }

    pub fn explore(&mut self) {
        let plain: Vec<_> = self.search.collectors.iter().map(|&one| Recipe::plain(one, self.rungs[0])).collect();
        self.descend(plain.clone());
        let tuned = self.climb(plain);
        let short = self.shorten(tuned.clone());
        self.descend([tuned, short].concat());
    }

    /// Those that collected and ran to their end, the shortest lines first.
    pub fn candidates(&self) -> Vec<(&Recipe, &Candidate)> {
        let mut all: Vec<_> = self.tried.iter().filter_map(|(recipe, run)| Some((recipe, run.as_ref()?))).collect();
        all.retain(|(_, candidate)| !candidate.is_untested);
        let cpu = |candidate: &Candidate| candidate.run.figures.get(Figure::GcCpu).unwrap_or_default();
        // A smaller heap is worth a fraction of a percent of the machine, and no more.
        let rank = |(recipe, candidate): &(&Recipe, &Candidate)| {
            (recipe.knobs.len(), (cpu(candidate) * 100.0) as u32, recipe.heap)
        };
        all.sort_by(|one, other| rank(one).cmp(&rank(other)).then(cpu(one.1).total_cmp(&cpu(other.1))));
        all
    }

    /// How many runs were over before their first collection.
    pub fn untested(&self) -> usize {
        self.tried.iter().filter(|(_, run)| run.as_ref().is_some_and(|candidate| candidate.is_untested)).count()
    }

    pub fn advice(&self) -> Advice {
        let (goals, all) = (&self.search.goals, self.candidates());
        if goals.is_empty() && !all.is_empty() {
            return Advice::NoGoals;
        }
        let finalists: Vec<_> = all.iter().filter(|(_, candidate)| candidate.meets_with_margin(goals)).collect();
        for batch in finalists.chunks(FINALISTS_AT_ONCE) {
            let holds: Vec<_> = batch.par_iter().map(|finalist| self.has_room(finalist.0)).collect();
            if let Some(index) = holds.iter().position(|&holds| holds) {
                return Advice::Meets(batch[index].1.clone());
            }
        }
        let misses =
            |candidate: &Candidate| (shortfall(&candidate.run.figures, goals), shortfall(&candidate.cautious, goals));
        let nearest =
            all.iter().map(|pair| pair.1).reduce(|best, next| if misses(next) < misses(best) { next } else { best });
        match nearest.cloned() {
            Some(candidate) if candidate.meets(goals) => Advice::Barely(candidate),
            Some(candidate) => Advice::Misses(candidate),
            None if self.untested() > 0 => Advice::TooShort,
            None => Advice::NothingEnds,
        }
    }

    /// Longer pauses are not all that can go wrong: a slower cycle may end too late, and a fuller heap may tip over.
    fn has_room(&self, recipe: &Recipe) -> bool {
        let machine = self.search.inputs.machine;
        let Calibration { young_percent, full_percent, concurrent_percent } = machine.calibration;
        let [young_percent, full_percent, concurrent_percent] = [young_percent, full_percent, concurrent_percent]
            .map(|percent| (f64::from(percent) * margin(machine)) as u32);
        let slower =
            Machine { calibration: Calibration { young_percent, full_percent, concurrent_percent }, ..machine };
        let holds = |recipe: &Recipe, machine| {
            self.attempt(recipe, machine, Patience::LONG).is_some_and(|run| run.meets(&self.search.goals))
        };
        holds(&recipe.in_heap(recipe.heap.scaled(1.0 - SPARE_HEAP)), machine) && holds(recipe, slower)
    }

    /// Tries each recipe in ever smaller heaps, until it breaks down.
    fn descend(&mut self, mut recipes: Vec<Recipe>) {
        for heap in self.rungs.clone() {
            recipes.iter_mut().for_each(|recipe| recipe.heap = heap);
            self.try_new(recipes.clone());
            recipes.retain(|recipe| self.result(recipe).is_some());
        }
    }

    /// Turns the one knob of each recipe that helps most, and again for as long as goals are missed and it helps.
    fn climb(&mut self, mut recipes: Vec<Recipe>) -> Vec<Recipe> {
        let Search { inputs, goals, .. } = self.search;
        let turned = |recipe: &Recipe| -> Vec<Recipe> {
            let knobs = recipe::knobs(recipe.collector, inputs, goals).into_iter();
            knobs.flat_map(|(flag, all)| all.into_iter().map(move |setting| recipe.with(flag, Some(setting)))).collect()
        };
        for round in 0..MOST_ROUNDS {
            let open: Vec<_> = recipes.iter_mut().filter(|recipe| round == 0 || !self.is_enough(recipe)).collect();
            self.try_new(open.iter().flat_map(|recipe| turned(recipe)).collect());
            for recipe in open {
                let best = self.best_of(turned(recipe));
                if let Some(better) = best.filter(|best| self.score(best) + LEAST_GAIN < self.score(recipe)) {
                    *recipe = better;
                }
            }
        }
        recipes
    }

    /// Leaves out the knobs that the goals can do without.
    fn shorten(&mut self, mut recipes: Vec<Recipe>) -> Vec<Recipe> {
        let shorter = |recipe: &Recipe| recipe.knobs.keys().map(|&flag| recipe.with(flag, None)).collect::<Vec<_>>();
        recipes.retain(|recipe| self.is_enough(recipe));
        for _ in 0..MOST_ROUNDS {
            self.try_new(recipes.iter().flat_map(shorter).collect());
            for recipe in &mut recipes {
                if let Some(best) =
                    self.best_of(shorter(recipe).into_iter().filter(|one| self.is_enough(one)).collect())
                {
                    *recipe = best;
                }
            }
        }
        recipes
    }

    fn best_of(&self, recipes: Vec<Recipe>) -> Option<Recipe> {
        recipes.into_iter().min_by(|one, other| self.score(one).total_cmp(&self.score(other)))
    }

    /// Less is better.
    fn score(&self, recipe: &Recipe) -> f64 {
        self.tested(recipe).map_or(f64::INFINITY, |Candidate { cautious, .. }| {
            let lost = burden(Figure::Throughput, cautious.statistics.throughput);
            shortfall(cautious, &self.search.goals) + WEIGHT_OF_LOST_TIME * lost.ln()
        })
    }

    fn is_enough(&self, recipe: &Recipe) -> bool {
        self.tested(recipe).is_some_and(|candidate| candidate.meets_with_margin(&self.search.goals))
    }

    fn tested(&self, recipe: &Recipe) -> Option<&Candidate> {
        self.result(recipe).filter(|candidate| !candidate.is_untested)
    }

    fn result(&self, recipe: &Recipe) -> Option<&Candidate> {
        self.tried.iter().find(|tried| tried.0 == *recipe)?.1.as_ref()
    }

    fn try_new(&mut self, recipes: Vec<Recipe>) {
        let mut new = Vec::new();
        for recipe in recipes {
            if !new.contains(&recipe) && self.tried.iter().all(|tried| tried.0 != recipe) {
                new.push(recipe);
            }
        }
        let patience = |recipe: &Recipe| if recipe.heap == self.rungs[0] { Patience::LONG } else { Patience::SHORT };
        let attempt = |recipe| self.attempt(recipe, self.search.inputs.machine, patience(recipe));
        let results: Vec<_> = new.par_iter().with_max_len(1).map(attempt).collect();
        self.tried.extend(new.into_iter().zip(results));
    }

    fn attempt(&self, recipe: &Recipe, machine: Machine, patience: Patience) -> Option<Candidate> {
        let base = Some(&self.search.inputs).filter(|_| !self.watcher.is_cancelled())?;
        let inputs = Inputs { flags: recipe.spelled(&self.kept, base.jdk), machine, ..base.clone() };
        let candidate = Candidate::attempt(&inputs, recipe.heap, patience, self.watcher);
        self.watcher.has_tried(self.runs.fetch_add(1, Ordering::Relaxed) + 1);
        candidate.ok()?.filter(|candidate| candidate.heap() <= self.rungs[0] && !candidate.has_stalled)
    }
}
