//! The region map and the run-time data areas.

use super::user::User;
use egui::Key;

#[test]
fn the_data_areas_show_the_stacks_and_why_each_class_stays() {
    let mut user = User::running(
        "class Loader extends ClassLoader { Class<?> define(String name) { return defineClass(name, new byte[9], 0, 9); } }
        Object instance = new Loader().define(\"WithInstance\").newInstance();
        Class<?> type = new Loader().define(\"WithClass\");
        Loader loader = new Loader();
        loader.define(\"WithLoader\");
        new Loader().define(\"Gone\");
        System.gc();
        new Loader().define(\"Dead\");
        Thread idler = new Thread(() -> { synchronized (loader) { LockSupport.park(); } }, \"idler\");
        idler.setDaemon(true);
        idler.start();
        Thread.sleep(50);",
    );
    user.click("Stacks");
    user.press(Key::End);
    user.reads("idler: waiting");
    user.reads("holds a lock");
    user.reads("In loaders of the program's own: 3 kept, 1 waiting to be unloaded, 1 unloaded.");
    let screen = user.screen();
    let after = |name: &str| screen.lines().skip_while(|line| *line != name).nth(2).unwrap_or_default().to_owned();
    assert_eq!(after("WithInstance"), "stays: an instance is alive", "{screen}");
    assert_eq!(after("WithClass"), "stays: its Class object is referred to");
    assert_eq!(after("WithLoader"), "stays: its loader is alive");
    assert_eq!(after("Dead"), "unreachable: goes at the next whole-heap collection");
    user.click("instance");
    assert!(user.session().view.selected_object.is_some());
}

#[test]
fn a_region_tells_its_contents_and_why_it_is_never_copied() {
    let mut user = User::running("Object[] holder = {new byte[3 << 20]};\nThread.sleep(50);");
    user.misses("Regions");
    user.fill("Command line", "-XX:+UseG1GC -Xms32m -Xmx32m -Xshare:off");
    user.press(Key::End);
    user.click("Regions");
    user.reads("Humongous 4");
    let corner = user.control("32 regions of 1 MB").rect().min + egui::vec2(5.0, 5.0);
    user.0.hover_at(corner);
    user.0.step();
    user.0.drag_at(corner);
    user.0.drop_at(corner);
    user.settle();
    user.reads("Region 0 · Humongous");
    user.reads("1 × byte[]");
    user.reads("One other region refers into it");
}
