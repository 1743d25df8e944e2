//! Drills, played as a learner does.

use super::user::User;
use crate::drills::drills_with;
use egui::Key;
use strum::VariantArray;
use tenure::learn::drill::{Answer, Drill, Fault, Stage};
use tenure::text::{Language, Text};
use tenure::tr;
use tenure::ui::Startup;

struct Learner {
    user: User,
    text: Text,
}

impl Learner {
    fn new(language: Language) -> Self {
        Self {
            user: User::starting(Startup { language: Some(language), ..Startup::default() }),
            text: Text::new(language),
        }
    }

    #[track_caller]
    fn click(&mut self, id: &str) {
        self.user.click(&tr!(self.text, id));
    }

    #[track_caller]
    fn reads(&self, prose: String) {
        self.user.reads(&prose.replace('`', ""));
    }

    fn start(&mut self, drill: &Drill) {
        self.click("window-mode-learn");
        self.user.fill(&tr!(self.text, "drill-seed"), &drill.seed.to_string());
        self.click("drill-open");
        assert_eq!(self.user.session().inputs, drill.inputs);
    }

    fn check(&mut self, flags: &str) {
        self.user.fill(&tr!(self.text, "window-command-line"), flags);
        self.click("drill-check");
    }

    fn dump_at(&mut self, share: f32) {
        self.click("window-mode-monitor");
        self.user.hold(&tr!(self.text, "window-scrubber"), share);
        self.user.let_go();
        self.click("dump-view-take");
    }

    /// Blames the largest suspect of one dump, and then what has grown since.
    fn find_leak(&mut self, drill: &Drill, leak: &str) {
        let blame = |learner: &mut Self| {
            let root = &learner.user.0.state().dump_trail().expect("a path is drawn").root;
            let field = format!("{}.{}", root.owner, root.name);
            learner.user.click(&tr!(learner.text, "drill-point", field = &field));
            field
        };
        self.dump_at(0.2);
        assert_ne!(blame(self), leak);
        self.reads(tr!(self.text, "learn-wrong"));
        self.dump_at(0.8);
        self.click("dump-view-tab-growth");
        let (screen, sites) = (self.user.screen(), &drill.inputs.source.workload().unwrap().sites);
        let heading = tr!(self.text, "dump-view-changed-class");
        let mut rows = screen.lines().skip_while(|line| !line.starts_with(&heading));
        let first = rows.find_map(|row| sites.iter().find(|site| row.starts_with(&site.name))).expect(&screen);
        self.user.pick(&first.name);
        let (screen, instance) = (self.user.screen(), format!("× {} #", first.name));
        self.user.pick(screen.lines().find(|row| row.contains(&instance)).expect(&screen));
        assert_eq!(blame(self), leak);
    }

    fn play(&mut self, drill: &Drill, takes_hints: bool) {
        let (text, fault) = (self.text, drill.fault);
        self.start(drill);
        self.reads(text.complaint(drill));
        if takes_hints {
            self.click("drill-hint");
            self.click("drill-hint");
        }
        self.user.click(&text.fault_name(fault));
        if takes_hints && fault != Fault::Healthy {
            self.click("drill-hint");
            self.click("drill-hint");
            let hints: Vec<_> = text.hints(self.user.session().drill.unwrap()).collect();
            assert_eq!(hints.into_iter().map(|hint| self.reads(hint)).count(), 2);
        }
        match &drill.answer {
            Answer::Flags(flags) => {
                self.click("drill-check");
                self.reads(tr!(text, "learn-wrong"));
                self.check(flags);
            }
            Answer::Release(field) => self.find_leak(drill, field),
            Answer::LeaveAlone => {}
        }
        self.reads(tr!(text, if takes_hints || fault.is_leak() { "drill-solved-helped" } else { "drill-solved" }));
        self.reads(text.recognising(fault));
        self.reads(text.known_answer(drill));
        if let Some(kind) = fault.kind() {
            self.reads(tr!(text, &format!("finding-{}-what", kind.key())));
            self.click("drill-show-answer");
        }
        self.reads(tr!(text, "findings-none"));
    }
}

/// The harness panics on a missing glyph.
fn play_all(language: Language, takes_hints: bool, alone: usize) {
    let mut learner = Learner::new(language);
    for &fault in Fault::VARIANTS {
        learner.play(&drills_with(fault).nth(usize::from(takes_hints)).unwrap(), takes_hints);
    }
    learner.click("window-mode-learn");
    learner.reads(tr!(learner.text, "drill-summary", all = Fault::VARIANTS.len(), alone = alone));
}

#[test]
fn each_kind_of_drill_is_solved_in_english() {
    play_all(Language::English, false, 6);
}

#[test]
fn each_kind_of_drill_is_solved_with_hints_in_chinese() {
    play_all(Language::Chinese, true, 0);
}

#[test]
fn a_drill_shows_only_what_an_operator_has_until_it_is_given_up() {
    let (mut learner, drill) =
        (Learner::new(Language::English), drills_with(Fault::PrematurePromotion).next().unwrap());
    learner.start(&drill);
    let user = &mut learner.user;
    user.press(Key::End);
    user.click("Explore");
    user.press(Key::I);
    user.reads("Command line");
    let telling = ["Compare", "Maximise: Findings", "Pin this run"];
    assert!(telling.iter().chain(&["Maximise: Why", "Maximise: Workload", "Tune"]).all(|name| !user.sees(name)));
    user.misses("finding");
    user.click("Give up");
    assert!(telling.iter().all(|name| user.sees(name)), "{}", user.screen());

    user.click("Learn");
    user.reads("0 solved");
    learner.start(&drill);
    learner.user.click("Premature promotion");
    learner.check(&drill.answered().flags);
    learner.user.click("Learn");
    learner.user.reads("1 solved, 0 without hints");
}

#[test]
fn a_drill_is_chosen_by_its_fault_saved_half_done_and_finished_by_someone_else() {
    let (folder, mut user) = (tempfile::tempdir().unwrap(), User::starting(Startup::default()));
    user.click("Learn");
    user.fill("Seed", "-3");
    user.reads("A seed is a whole number");
    user.click("Start a random drill");
    assert!(user.session().hides_fault());
    user.click("Learn");
    user.click("Practise: Explicit GC");
    let drill = Drill::new(user.session().drill.unwrap().seed);
    user.click("Heap leak");
    user.reads("With a heap leak");
    user.click("Explicit GC");
    user.fill("Command line", &format!("{} -Xmx6g", drill.answered().flags));
    user.click("Check my flags");
    user.reads("A heap of 6 GB is over the budget");
    let saved = folder.path().join("half.ron");
    user.save_typed(&saved);

    let mut other = Learner { user: User::opening(&saved), text: Text::default() };
    assert!(other.user.flags().ends_with("-Xmx6g"));
    other.check(&drill.answered().flags);
    assert_eq!(other.user.session().drill.unwrap().stage, Stage::Solved);
}
