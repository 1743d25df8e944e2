//! Heap dumps in the window: files, and snapshots of the model.

use super::user::User;
use crate::dumps::writer::Hprof;
use egui::{Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use tempfile::{TempDir, tempdir};
use tenure::session::{DumpSource, DumpTab, Session};
use tenure::text::Language;
use tenure::ui::Startup;

const SUSPECT: &str = "static SessionRegistry.OPEN holds 300 Session";
const FILE_FIELD: &str = "Path of the heap dump";

/// Every turn of the loop takes 10 ms and keeps one more order, until the heap is full.
const LEAK: &str = "\
import java.util.*;
public class Shop {
    static class Order { byte[] lines = new byte[50_000]; }
    public static void main(String[] args) throws Exception {
        List<Order> orders = new ArrayList<>();
        while (true) { orders.add(new Order()); Thread.sleep(10); }
    }
}";

fn shop(folder: &TempDir, name: &str, sessions: usize) -> PathBuf {
    let path = folder.path().join(name);
    fs::write(&path, Hprof::shop(8, sessions, 4_000).finish()).unwrap();
    path
}

fn opened() -> (TempDir, PathBuf, User) {
    let folder = tempdir().unwrap();
    let path = shop(&folder, "heap.hprof", 300);
    let user = User::opening(&path);
    (folder, path, user)
}

impl User {
    fn line_with(&self, start: &str) -> String {
        let screen = self.screen();
        screen
            .lines()
            .find(|line| line.starts_with(start))
            .unwrap_or_else(|| panic!("no {start:?} in:\n{screen}"))
            .into()
    }

    /// The first row, tile or link whose name begins so.
    pub fn pick(&mut self, start: &str) {
        let is_wanted = |node: &egui_kittest::Node| {
            let node = node.accesskit_node();
            node.role() != Role::Label && node.label().is_some_and(|label| label.starts_with(start))
        };
        let found = self.0.query_all_by_label_contains(start).find(is_wanted);
        found.unwrap_or_else(|| panic!("no {start:?} in:\n{}", self.screen())).click();
        // Or the next click would be a double one.
        self.0.run_steps(20);
        self.settle();
    }

    fn name_dump(&mut self, path: &Path) {
        self.click("Type its path…");
        self.paste(FILE_FIELD, path.to_str().unwrap());
        self.press(Key::Enter);
    }

    fn root(&self) -> &str {
        &self.0.state().dump_trail().expect("a path is drawn").root.name
    }
}

#[test]
fn the_first_screen_names_the_leak_and_draws_its_path() {
    let (_folder, _, user) = opened();
    user.reads(SUSPECT);
    for drawn in ["OPEN, static", "ArrayList, ", "300 × Session, "] {
        user.line_with(drawn);
    }
    assert_eq!(user.root(), "OPEN");
    // The dead array has a 16-byte header and 100 bytes, aligned to 8.
    assert!(user.line_with("byte[], ").ends_with("120 B"));
    user.reads("reachable · ");
    user.misses("Back to the run");
    user.misses("Explore");
}

#[test]
fn a_dump_opens_by_its_contents_zipped_or_cut_off_and_in_chinese() {
    let (folder, whole) = (tempdir().unwrap(), Hprof::shop(4, 300, 4_000).finish());
    let (zipped, cut, other) =
        (folder.path().join("saved.log"), folder.path().join("cut"), folder.path().join("a.hprof"));
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(&whole).unwrap();
    fs::write(&zipped, encoder.finish().unwrap()).unwrap();
    fs::write(&cut, &whole[..whole.len() / 2]).unwrap();
    fs::write(&other, "hello").unwrap();

    let mut user = User::opening(&cut);
    user.reads("The dump is cut off after");
    user.line_with("shop.Session, ");
    user.open_typed(&zipped);
    user.reads(SUSPECT);
    user.open_typed(&other);
    user.reads("This is not an HPROF heap dump.");

    let mut user =
        User::starting(Startup { file: Some(zipped), language: Some(Language::Chinese), ..Startup::default() });
    user.reads("static SessionRegistry.OPEN 持有 300 个 Session");
    for (tab, shown) in [("支配树", "占比"), ("矩形树图", "整个堆"), ("线程", "1 个栈帧"), ("增长对比", "输入路径…")]
    {
        user.click(tab);
        user.reads(shown);
    }
}

#[test]
fn classes_are_searched_and_sorted_and_their_sizes_follow_the_layout() {
    let (_folder, _, mut user) = opened();
    let is_above = |user: &User, upper, lower| user.screen().find(upper).unwrap() < user.screen().find(lower).unwrap();
    assert!(is_above(&user, "\nbyte[], ", "\njava.util.ArrayList, "));
    user.click("Retained");
    assert!(is_above(&user, "\njava.util.ArrayList, ", "\nbyte[], "));
    user.fill("Search by class", "arraylist");
    user.misses("byte[], ");
    // A header, a reference and an int: 12 + 4 + 4, and then 16 + 8 + 4, aligned to 8.
    user.reads("java.util.ArrayList, 1, 24 B");
    user.click("Object layout");
    user.click("16-byte headers, 8-byte references");
    user.reads("java.util.ArrayList, 1, 32 B");
    user.fill("Search by class", "nothing");
    user.reads("No class has “nothing” in its name.");
}

#[test]
fn an_instance_shows_its_fields_referrers_and_path_and_back_returns() {
    let (_folder, _, mut user) = opened();
    user.click("Threads");
    user.reads("at shop.SessionRegistry.serve:42");
    user.pick("WeakReference #");
    user.pick("Session #");
    user.reads("\"用户0\"");
    user.reads(".referent");
    assert_eq!(user.root(), "OPEN");
    user.click("Count weak and soft references");
    user.reads("referent (Weak) → shop.Session");

    user.pick("byte[] #");
    user.reads("length 4,000");
    user.reads("First 200 elements");
    user.click("← Back");
    user.reads("buffer =");
    user.click("← Back");
    user.reads("referent =");
    user.click("← Back");
    user.reads("elementData =");
}

#[test]
fn the_dominator_tree_opens_as_a_table_and_zooms_as_a_map() {
    let (_folder, _, mut user) = opened();
    user.click("Dominator tree");
    user.reads("static SessionRegistry.OPEN, 24 B");
    user.misses("its insides");
    user.pick("Expand ArrayList #");
    user.reads("its insides (1)");
    user.click("Show the insides of collections and chains");
    user.misses("its insides");

    user.click("Treemap");
    user.reads("Click one to zoom in.");
    let group = user.screen().lines().find(|line| line.contains(" × Session · ")).unwrap().to_owned();
    user.pick(&group);
    user.misses("Click one to zoom in.");
    user.reads("more · ");
    user.click("Whole heap");
    user.reads(&group);
}

#[test]
fn a_dump_is_compared_with_an_earlier_one() {
    let (folder, _, mut user) = opened();
    user.click("What grew");
    user.name_dump(&folder.path().join("missing.hprof"));
    user.reads("is no longer at");
    user.name_dump(&shop(&folder, "earlier.hprof", 100));
    user.line_with("shop.Session, +200, ");
    user.line_with("byte[], +400, ");
    user.misses("java.lang.Thread, ");
}

#[test]
fn a_session_keeps_nothing_of_a_dump_and_says_when_it_has_moved_or_changed() {
    let (folder, path, mut user) = opened();
    let (saved, moved) = (folder.path().join("look.ron"), folder.path().join("moved.hprof"));
    user.pick("shop.Session, 300");
    user.pick("Session #");
    user.click("Threads");
    user.save_typed(&saved);
    let ron = fs::read_to_string(&saved).unwrap().replace(folder.path().to_str().unwrap(), "");
    for secret in ["shop", "Registry", "OPEN", "用户", "ArrayList", "serve", "buffer"] {
        assert!(!ron.contains(secret), "{secret} in {ron}");
    }
    assert_eq!(ron.matches("Session").count(), 1, "only the name of the format");
    assert_eq!(Session::load(&saved).unwrap().dump.unwrap().view.tab, DumpTab::Threads);
    // The largest is the first whose name has three digits.
    User::opening(&saved).reads("\"用户100\"");

    fs::rename(&path, &moved).unwrap();
    let mut user = User::opening(&saved);
    user.reads(&format!("The heap dump is no longer at {}.", path.display()));
    user.name_dump(&moved);
    user.reads("\"用户100\"");

    shop(&folder, "heap.hprof", 400);
    let mut user = User::opening(&saved);
    user.reads("has changed since the session was saved");
    user.misses("holds");
    user.click("Open it as it is now");
    user.reads("holds 400 Session");
}

#[test]
fn the_models_heap_is_dumped_at_the_cursor_and_compared_with_the_dump_before() {
    let mut user = User::running(LEAK);
    user.misses("Snapshot");
    let orders_at = |user: &mut User, share| {
        user.hold("Time cursor", share);
        user.let_go();
        user.click("Heap dump");
        assert_eq!(user.root(), "orders");
        assert_eq!(user.session().dump.as_ref().unwrap().source, DumpSource::Model { at: user.session().view.cursor });
        let orders: u64 = user.line_with("Shop$Order, ").split(", ").nth(1).unwrap().parse().unwrap();
        assert!(orders.abs_diff((user.session().view.cursor.secs() * 100.0) as u64) <= 2);
        orders
    };
    let before = orders_at(&mut user, 0.4);
    user.press(Key::G);
    assert!(user.session().inputs.interventions.is_empty());
    user.click("← Back to the run");
    user.click("Monitor");
    let after = orders_at(&mut user, 0.8);
    user.click("What grew");
    user.line_with(&format!("Shop$Order, +{}, ", after - before));
    user.click("Close the dump");
    user.reads("Perform GC");
    user.misses("Snapshot");
}

#[test]
fn the_flag_offers_the_heap_as_it_was_at_the_out_of_memory_error() {
    let mut user = User::running(LEAK);
    user.misses("Open its heap dump");
    let (folder, mut session) = (tempdir().unwrap(), user.session().clone());
    let path = folder.path().join("leak.ron");
    session.inputs.flags += " -XX:+HeapDumpOnOutOfMemoryError";
    session.save(&path).unwrap();
    user = User::opening(&path);
    user.click("Open its heap dump");
    user.press_with(Modifiers::COMMAND, Key::S);
    for mut user in [user, User::opening(&path)] {
        user.reads("at its first OutOfMemoryError");
        user.reads("orders (local in main()) holds");
        user.click("Threads");
        user.reads("at Shop.main:6");
    }
}

#[test]
fn a_workloads_dump_names_the_field_that_holds_a_site() {
    let (folder, workload) = (tempdir().unwrap(), include_str!("../../conformance/cases/workloads/leak.ron"));
    let path = folder.path().join("leak.ron");
    fs::write(&path, workload.replace(r#"(name: "leak","#, r#"(name: "leak", held_by: "static Audit.trail","#))
        .unwrap();
    let mut user = User::opening(&path);
    user.press(Key::End);
    user.click("Heap dump");
    user.reads("static Audit.trail holds");
    assert_eq!(user.root(), "trail");
    user.click("Threads");
    user.reads("This heap has no threads");
}
