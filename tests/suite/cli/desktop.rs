//! The desktop entry, and what is said when the window cannot open.

use super::Terminal;
use std::fs;
use std::path::Path;

const FILES: [&str; 3] =
    ["applications/tenure.desktop", "icons/hicolor/scalable/apps/tenure.svg", "icons/hicolor/128x128/apps/tenure.png"];

#[test]
fn the_entry_names_this_binary_and_is_removed_again() {
    let terminal = Terminal::with("");
    let run = |line, data: &Path| terminal.command(line).env("XDG_DATA_HOME", data).output().unwrap();
    let data = terminal.0.path().join("data");
    for _ in 0..2 {
        assert!(run("desktop-entry", &data).status.success());
    }
    let entry = fs::read_to_string(data.join(FILES[0])).unwrap();
    let binary = fs::canonicalize(env!("CARGO_BIN_EXE_tenure")).unwrap();
    assert!(entry.contains(&format!("\nExec={binary:?} %f\n")), "{entry}");
    assert!(FILES.iter().all(|file| data.join(file).is_file()));
    for said in ["Removed", "There is no"] {
        let removed = run("desktop-entry --remove", &data);
        assert!(removed.status.success() && String::from_utf8_lossy(&removed.stdout).contains(said));
        assert!(!FILES.iter().any(|file| data.join(file).exists()));
    }
    let refused = run("desktop-entry", &terminal.0.path().join("Demo.java"));
    assert!(refused.status.code() == Some(1) && String::from_utf8_lossy(&refused.stderr).contains("tenure.svg"));
}

/// An empty file stands for each library that is missing. The display's name is no address, so none is reached.
fn refusal(display: Option<&str>, missing: &[&str]) -> String {
    let terminal = Terminal::with("");
    missing.iter().for_each(|name| fs::write(terminal.0.path().join(name), "").unwrap());
    let mut command = terminal.command("");
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command.envs(["LD_LIBRARY_PATH", "XDG_DATA_HOME"].map(|variable| (variable, terminal.0.path())));
    let done = command.envs(display.map(|display| ("DISPLAY", display))).output().unwrap();
    let said = String::from_utf8(done.stderr).unwrap();
    assert!(done.status.code() == Some(1) && !said.contains("panicked"), "{said}");
    said
}

#[test]
fn a_window_that_cannot_open_says_what_to_do() {
    assert!(refusal(None, &[]).contains("there is no display"));
    let keyboard = refusal(Some("nonsense"), &["libxkbcommon-x11.so.0", "libxkbcommon-x11.so"]);
    assert!(keyboard.contains("apt install libxkbcommon-x11-0"), "{keyboard}");
    let pointer = refusal(Some("nonsense"), &["libXcursor.so.1", "libXcursor.so", "libXi.so.6", "libXi.so"]);
    assert!(pointer.contains("libxcursor1 libxi6"), "{pointer}");
}
