//! The window without a pointer: everything has a name, Tab reaches it, and what is painted by hand takes keys.

use super::OVERFLOW;
use super::user::{User, in_repository};
use crate::dumps::writer::Hprof;
use egui::accesskit::Action;
use egui::{Event, Key, Modifiers, Rect, Role};
use egui_kittest::Node;
use egui_kittest::kittest::{By, NodeT, Queryable};
use std::collections::HashSet;
use tempfile::TempDir;
use tenure::units::Time;

impl User {
    /// One frame, where `press` takes several.
    fn tab(&mut self) -> Option<egui::Id> {
        let (key, modifiers) = (Key::Tab, Modifiers::NONE);
        let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.0.input_mut().events.extend([true, false].map(event));
        self.0.step();
        self.0.ctx.memory(|memory| memory.focused())
    }

    fn focused(&self) -> Node<'_> {
        self.0.query_all(By::new().predicate(|node| node.is_focused())).last().unwrap()
    }

    fn focused_name(&self) -> String {
        self.focused().accesskit_node().label().unwrap_or_default()
    }

    #[track_caller]
    fn focus(&mut self, name: &str) {
        self.control(name).focus();
        self.settle();
    }

    fn press_all(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.press(key));
    }

    /// Goes once round with Tab. A dialog's `heading` limits the check to the dialog.
    #[track_caller]
    fn audit_under(&mut self, screen: &str, heading: Option<&str>) {
        let inputs = self.session().inputs.clone();
        let (mut reached, mut faults) = (HashSet::new(), Vec::new());
        while let Some(id) = self.tab().or_else(|| self.tab()).filter(|id| reached.insert(id.accesskit_id())) {
            let response = self.0.ctx.read_response(id).unwrap();
            if !response.interact_rect.is_positive() {
                self.0.run_steps(3);
                let is_in_sight = self.0.ctx.read_response(id).unwrap().interact_rect.is_positive();
                faults.extend((!is_in_sight).then(|| format!("out of sight: {:?}", self.focused_name())));
            }
        }
        self.0.ctx.memory_mut(|memory| memory.stop_text_input());
        self.settle();
        assert!(self.session().inputs == inputs, "{screen}: Tab changed the inputs");

        let mut top = self.0.root();
        if let Some(heading) = heading {
            let holds_heading = |node: &Node| node.query_all_by_label(heading).next().is_some();
            top = self.0.query_all_by_role(Role::Dialog).find(holds_heading).expect("a dialog is open");
        }
        let is_reached = |node: &Node| reached.contains(&node.accesskit_node().locate().0);
        let lists: Vec<Rect> = top.query_all_by_role(Role::List).filter(is_reached).map(|list| list.rect()).collect();
        for node in top.children_recursive() {
            let own = node.accesskit_node();
            let [takes_focus, takes_clicks] = [Action::Focus, Action::Click].map(|it| own.data().supports_action(it));
            // A label takes clicks to select its text, and a scroll bar's area takes the keys.
            let is_control = takes_clicks && !matches!(own.role(), Role::Label | Role::ScrollBar | Role::Dialog);
            if own.is_disabled() || !(takes_focus || is_control || own.role() == Role::Figure) {
                continue;
            }
            let name = own.label().unwrap_or_default();
            let is_row = !takes_focus && lists.iter().any(|list| list.x_range().contains(node.rect().center().x));
            if name.trim().is_empty() {
                faults.push(format!("no name: {:?} at {:?}", own.role(), node.rect()));
            } else if (takes_focus || is_control) && !is_reached(&node) && !is_row {
                faults.push(format!("out of reach: {:?} {name:?}", own.role()));
            }
        }
        assert!(faults.is_empty() && !reached.is_empty(), "{screen}: {faults:#?}");
    }

    #[track_caller]
    fn audit(&mut self, screen: &str) {
        self.audit_under(screen, None);
    }

    #[track_caller]
    fn audit_each(&mut self, buttons: &[&str]) {
        for button in buttons {
            self.click(button);
            self.audit(button);
        }
    }

    /// Only that pane is audited from then on, which is quicker.
    fn maximise(&mut self, pane: &str) {
        self.click(&format!("Maximise: {pane}"));
    }
}

fn at_a_collection(flags: &str) -> User {
    let mut user = User::running(&format!("{OVERFLOW}System.gc();\na = null;"));
    user.fill("Command line", flags);
    user.press_with(Modifiers::SHIFT, Key::ArrowRight);
    user
}

fn dump() -> (TempDir, User) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("heap.hprof");
    std::fs::write(&path, Hprof::shop(8, 300, 4_000).finish()).unwrap();
    (folder, User::opening(&path))
}

#[test]
fn tab_reaches_everything_about_a_program() {
    let mut user = at_a_collection("-XX:+UseG1GC -Xmx32m");
    user.audit_each(&["More flags", "Step through it"]);
    user.click("Back to the run");
    user.maximise("Object graph");
    user.audit_each(&["Regions", "Stacks", "Log", "Monitor", "Learn"]);
    user.press(Key::F1);
    user.audit_under("Shortcuts", Some("Moving the focus"));
    user.click("Close");
    user.press_with(Modifiers::COMMAND, Key::L);
    user.audit_under("A typed path", Some("Cancel"));
}

#[test]
fn tab_reaches_everything_about_a_workload_and_its_comparison() {
    let mut user = User::opening(&in_repository("tests/fixtures/badly-tuned/tiny-young.ron"));
    user.press(Key::End);
    user.audit("Sites");
    user.maximise("Workload");
    user.audit_each(&["Load", "Service"]);
    for button in ["Show all panes", "Compare", "Pin this run"] {
        user.click(button);
    }
    user.audit_each(&["Sweep", "Find flags that meet them"]);
}

#[test]
fn tab_reaches_everything_about_a_log_and_its_fit() {
    let mut user = User::opening(&in_repository("tests/conformance/pairs/workloads/shop-jdk17-serial.log.gz"));
    user.audit("A log");
    user.audit_each(&["Compare", "What if"]);
}

#[test]
fn tab_reaches_everything_about_a_dump() {
    let (_folder, mut user) = dump();
    user.audit("Classes");
    user.maximise("Heap");
    user.audit_each(&["Dominator tree", "Treemap", "Threads", "What grew"]);
}

#[test]
fn tab_reaches_everything_in_a_lesson_and_a_drill() {
    let mut user = User::opening(&in_repository("saved/lessons/ageing.ron"));
    user.audit("A lesson");
    user.click("Learn");
    user.fill("Seed", "1");
    user.audit_each(&["Start this one", "Explore"]);
}

#[test]
fn f6_goes_from_pane_to_pane_and_out_of_the_editor() {
    let mut user = User::running(OVERFLOW);
    user.press_all(&[Key::F6, Key::F6]);
    assert_eq!(user.focused_name(), "Maximise: Heap now");
    user.press_with(Modifiers::SHIFT, Key::F6);
    assert_eq!(user.focused_name(), "Maximise: JVM flags");

    user.focus("Java source");
    user.press_all(&[Key::End, Key::Tab]);
    assert!(user.code().contains('\t'));
    user.press(Key::F6);
    assert_eq!(user.focused_name(), "Maximise: Output");
}

#[test]
fn a_focused_control_or_a_dialog_keeps_the_keys() {
    let mut user = User::running(OVERFLOW);
    user.maximise("Program");
    user.focus("Java source");
    user.press(Key::Escape);
    assert!(user.sees("Show all panes"));
    user.press(Key::Escape);
    assert!(!user.sees("Show all panes"));

    user.focus("Objects and references");
    user.press_all(&[Key::ArrowRight, Key::End, Key::G]);
    assert_eq!(user.focused_name(), "Objects and references");
    user.press(Key::Escape);
    user.click("Learn");
    user.press_all(&[Key::G, Key::End]);
    assert_eq!((user.session().view.cursor, user.session().inputs.interventions.len()), (Time::ZERO, 0));
}

#[test]
fn plots_take_the_arrows_and_zoom() {
    let mut user = User::running("for (int i = 0; i < 500; i++) { byte[] b = new byte[100_000]; Thread.sleep(10); }");
    user.press(Key::End);
    let whole = user.session().view.cursor;
    user.focus("Heap use over time");
    user.press(Key::Home);
    user.press_all(&[Key::ArrowRight, Key::ArrowRight, Key::ArrowRight, Key::ArrowLeft, Key::Plus]);
    let view = &user.session().view;
    let (start, end) = view.range.unwrap();
    // One press halves the axis, which may go on a little after the run, and fifty cross all of it.
    let axis = (end - start) * 2;
    assert!((1.0..1.1).contains(&axis.share_of(whole)) && (view.cursor.share_of(axis) - 2.0 / 50.0).abs() < 1e-6);
    user.focus("Pauses over time");
    user.press_all(&[Key::ArrowRight, Key::ArrowRight]);
    user.reads("GC 1, young");
}

#[test]
fn the_graph_the_map_the_steps_and_a_divider_take_the_arrows() {
    let mut user = at_a_collection("-XX:+UseZGC -Xmx32m");
    user.press(Key::End);
    let first_box =
        |user: &User| user.0.query_all_by_label_contains("byte[").find(|it| it.rect().height() < 40.0).unwrap().rect();
    let before = first_box(&user);
    user.focus("Objects and references");
    user.press(Key::ArrowLeft);
    assert!(first_box(&user).left() > before.left() + 20.0);

    let width = |user: &User| user.control("Command line").rect().width();
    let before = width(&user);
    user.focus("Divider between JVM flags and Heap now");
    user.press_all(&[Key::ArrowRight, Key::ArrowRight]);
    assert_eq!(width(&user), before + 48.0);

    user.click("Regions");
    user.reads("Large page");
    user.misses("Humongous");
    user.focus("16 regions of 2 MB");
    user.press_all(&[Key::ArrowRight, Key::ArrowRight, Key::ArrowRight]);
    user.reads("Region 2 · ");

    user.click("Step through it");
    user.focus("Steps");
    user.press_all(&[Key::ArrowDown, Key::ArrowDown]);
    user.reads("Step 3 of");
}

#[test]
fn a_tree_is_walked_opened_and_read_out() {
    let (_folder, mut user) = dump();
    user.click("Dominator tree");
    user.focus("Rows: Object");
    let row = |user: &User| user.focused().value().unwrap();
    let top = row(&user);
    user.press_all(&[Key::ArrowRight, Key::ArrowDown]);
    assert!(row(&user).starts_with("300 × "), "{top}, {}", row(&user));
    user.press_all(&[Key::ArrowRight, Key::PageDown, Key::PageDown, Key::PageDown, Key::Enter]);
    let (far_down, list) = (row(&user), user.focused().rect());
    assert!(list.contains(user.control(&far_down).rect().center()));
    assert!(user.sees(far_down.split(", ").next().unwrap()), "{far_down} is not the Object pane's heading");
    user.press(Key::End);
    while !row(&user).contains("Click to list more") {
        user.press(Key::ArrowUp);
    }
    user.press(Key::Enter);
    assert!(row(&user).contains("Session"), "{}", row(&user));
    user.press_all(&[Key::Home, Key::ArrowLeft]);
    assert!(row(&user) == top && !user.sees(&far_down));
}

#[test]
fn a_log_and_a_long_text_scroll_by_keys() {
    let mut user = User::opening(&in_repository("tests/gclogs/jdk8-serial-verbose.log"));
    user.focus("Lines of the log");
    user.press_all(&[Key::Home, Key::ArrowDown, Key::ArrowDown, Key::ArrowDown, Key::Enter]);
    user.reads("GC 2, young, 136 ms");

    user.press(Key::F1);
    let last_line = |user: &User| user.0.get_by_label("In the program").rect().bottom();
    assert!(last_line(&user) > 720.0);
    user.focus("Scrolling area");
    user.press(Key::End);
    assert!(last_line(&user) < 720.0);
}

#[test]
fn a_menu_closes_on_enter_and_typing_replaces_a_suggested_name() {
    let mut user = User::running(OVERFLOW);
    user.click("File");
    user.control("Save to a typed path…").focus();
    user.settle();
    user.press(Key::Enter);
    user.misses("Open recent");
    user.0.event(egui::Event::Text("mine".to_owned()));
    user.settle();
    let typed = user.control("Path of the .ron file to write").value().unwrap();
    assert_eq!(std::path::Path::new(&typed), std::env::current_dir().unwrap().join("mine.ron"));
}
