//! Describing a service in the form, and reading its plots.

use super::user::User;
use egui::{Key, Modifiers, Role, vec2};
use egui_kittest::kittest::Queryable;
use tenure::text::{Language, Text};
use tenure::tr;
use tenure::ui::Startup;
use tenure::units::{Bytes, Time};
use tenure::workload::{Amount, Lifetime, Load, Memory, Workload};

impl User {
    /// With File > New workload, paused at its end: an hour of 50 MB/s of requests, and sessions.
    pub fn serving() -> Self {
        let mut user = Self::starting(Startup::default());
        user.click("File");
        user.click("New workload");
        user.press(Key::End);
        user
    }

    fn workload(&self) -> &Workload {
        self.session().inputs.source.workload().unwrap()
    }

    fn enter(&mut self, name: &str, text: &str) {
        self.paste(name, text);
        self.press(Key::Enter);
    }

    pub fn choose(&mut self, list: &str, item: &str) {
        self.0.get_by_role_and_label(Role::ComboBox, list).click();
        self.settle();
        self.click(item);
    }
}

#[test]
fn a_workload_has_a_form_and_its_sites_where_a_program_has_code_and_objects() {
    let user = User::serving();
    for words in
        ["Still alive, by age", "sessions, Sessions.open", "resident, Old, 100 MB", "requests, Eden, ", "01:00:00"]
    {
        user.reads(words);
    }
    for words in ["Java source", "Output", "Next statement"] {
        user.misses(words);
    }
}

#[test]
fn a_typed_value_needs_its_unit_and_a_wrong_one_changes_nothing() {
    let mut user = User::serving();
    let before = user.workload().clone();
    for (typed, complaint) in [("80", "needs one of these units: KB/s"), ("-3MB/s", "negative")] {
        user.enter("Rate", typed);
        user.reads("Rate: ");
        user.reads(complaint);
        assert_eq!(*user.workload(), before);
    }
    user.enter("Rate", "1234 KB/s");
    assert_eq!(user.workload().sites[0].rate.exact(), "1234KB/s");
    user.misses("Rate: ");
    // It shows as 1.21 MB/s, which a look at the field must not turn it into.
    user.click("Rate");
    user.press(Key::Enter);
    assert_eq!(user.workload().sites[0].rate.exact(), "1234KB/s");

    user.enter("Size", "8B");
    user.reads("Cannot run the workload. The objects of site 1 are smaller than any Java object.");
    user.press_with(Modifiers::COMMAND, Key::Z);
    user.misses("Cannot run");
}

#[test]
fn dragging_a_value_runs_again_before_letting_go_and_is_one_step_to_undo() {
    let mut user = User::serving();
    let (before, start) = (user.workload().clone(), user.control("Rate").rect().center());
    user.0.hover_at(start);
    user.0.drag_at(start);
    for distance in [10.0, 20.0, 30.0] {
        user.0.hover_at(start + vec2(distance, 0.0));
        user.settle();
    }
    assert!(user.workload().sites[0].rate.bytes_per_second() > 1.3 * before.sites[0].rate.bytes_per_second());
    user.reads("Previous run");
    user.let_go();
    user.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(*user.workload(), before);
}

#[test]
fn every_field_of_a_site_can_be_set() {
    let mut user = User::serving();
    user.click("+ Site");
    user.enter("Rate", "10MB/h");
    user.click("steady");
    user.click("up to");
    user.enter("Largest size", "64KB");
    user.choose("Memory", "Direct buffers");
    user.fill("Held by", "static Pool.buffers");
    user.fill("Name", "buffers");
    user.choose("Lifetime", "Mix");
    user.enter("Share 2", "5");
    user.choose("Lifetime 2", "Log-normal");
    user.enter("p99 2", "1h");

    let site = &user.workload().sites[2];
    let tail = Lifetime::LogNormal { median: Time::from_secs(20), p99: Time::from_secs(3_600) };
    let parts = vec![(Amount::new(99.0), Lifetime::Exponential(Time::from_secs(1))), (Amount::new(5.0), tail)];
    assert_eq!(site.lifetime, Lifetime::Mix(parts));
    assert_eq!((site.object_size.least, site.object_size.most), (Bytes::kib(1), Bytes::kib(64)));
    assert_eq!((site.steady, site.memory, &*site.rate.exact()), (true, Memory::Direct, "10MB/h"));
    assert_eq!((&*site.name, &*site.held_by), ("buffers", "static Pool.buffers"));
    user.choose("Plot", "Direct memory");

    user.click("Remove buffers");
    assert_eq!(user.workload().sites.len(), 2);
}

#[test]
fn the_load_and_the_service_are_edited_and_bring_their_plots() {
    let mut user = User::serving();
    user.click("Load");
    user.click("+ Daily curve");
    user.enter("Time of day 3", "19:30");
    user.enter("Factor 3", "4");
    user.click("Remove Time of day 1");
    let points = vec![(Time::from_secs(12 * 3_600), Amount::new(1.0)), (Time::from_secs(70_200), Amount::new(4.0))];
    assert_eq!(user.workload().load, [Load::Daily(points)]);
    user.reads("Load over the run");

    user.misses("p99 latency");
    user.click("Service");
    user.click("Serves requests");
    user.reads("p99.9 latency");
    user.enter("Classes", "60MB");
    user.reads("Metaspace 6");
    user.click("Periodic System.gc()");
    user.enter("Period", "10min");
    assert_eq!(user.workload().system_gc_every, Some(Time::from_secs(600)));
}

#[test]
fn each_further_plot_shows_in_both_languages() {
    for language in [Language::English, Language::Chinese] {
        let (text, mut user) =
            (Text::new(language), User::starting(Startup { language: Some(language), ..Startup::default() }));
        user.click(&tr!(text, "window-menu-file"));
        user.click(&tr!(text, "form-new"));
        user.press(Key::End);
        user.reads(&tr!(text, "measure-young_per_5min"));
        for (plot, key) in [
            ("trend-rates", "measure-promotion_rate"),
            ("trend-cpu", "measure-gc_cpu"),
            ("trend-histogram", "plot-young"),
        ] {
            user.choose(&tr!(text, "trend-choose"), &tr!(text, plot));
            user.reads(&tr!(text, key));
        }
        user.reads(if language == Language::English { " pauses of " } else { " 的停顿 " });
    }
}

#[test]
fn cms_shows_its_phases_its_pauses_by_name_and_the_map_of_the_old_generation() {
    let mut user = User::serving();
    user.misses("largest chunk");
    user.choose("JDK", "JDK 8");
    user.fill("Command line", "-XX:+UseConcMarkSweepGC -Xms512m -Xmx512m -Xmn128m");
    for words in ["Sweep", "Preclean", "largest chunk"] {
        user.reads(words);
    }
    let is_named = (0..400).any(|_| {
        user.press_with(Modifiers::SHIFT, Key::ArrowLeft);
        user.screen().contains(", Remark, ")
    });
    assert!(is_named);
}
