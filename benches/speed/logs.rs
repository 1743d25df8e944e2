//! Large GC logs of real JVMs, against GCViewer if `GCVIEWER_JAR` names it.
//!
//! The logs are kept in the folder `BIG_LOGS`, or else in `target/tmp`. Recording them takes a minute and a half.

use crate::measure::{jdk, process, project, ratio, show, tenure, timed};
use egui::{Event, Modifiers, MouseWheelSource, MouseWheelUnit, TouchPhase, pos2, vec2};
use egui_kittest::Harness;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, slice, thread};
use tenure::session::RealRun;
use tenure::ui::{App, Startup};

const G1: &str = "-XX:+UseG1GC -Xmn2m -Xlog:gc*:file=big-g1.log:time,uptime,level,tags:filecount=0";
const CMS: &str = "-XX:+UseConcMarkSweepGC -Xmn1m -XX:ParallelGCThreads=1 -Xloggc:big-cms.log -XX:+PrintGCDetails \
    -XX:+PrintGCDateStamps -XX:+PrintTenuringDistribution -XX:+PrintGCApplicationStoppedTime";
const FRAMES: usize = 200;

fn recorded(name: &str, home: &str, flags: &str, seconds: &str) -> PathBuf {
    let folder = PathBuf::from(env::var_os("BIG_LOGS").unwrap_or(env!("CARGO_TARGET_TMPDIR").into()));
    if !folder.join(name).exists() {
        let bin = Path::new(&env::var_os(home).expect(home)).join("bin");
        let run = |command: &mut Command| assert!(command.current_dir(&folder).status().unwrap().success());
        run(Command::new(bin.join("javac")).args(["-d", "."]).arg(project("tests/conformance/Load.java")));
        let load = ["Load", "unpaced", seconds, "4000000", "1000000000", "4096", "Exponential", "0.2"];
        run(Command::new(bin.join("java")).args(["-Xms32m", "-Xmx32m"]).args(flags.split(' ')).args(load));
    }
    folder.join(name)
}

pub fn big() -> [PathBuf; 2] {
    [recorded("big-g1.log", "JDK21_HOME", G1, "60"), recorded("big-cms.log", "JDK8_HOME", CMS, "85")]
}

pub fn load() {
    let scratch = tempfile::tempdir().unwrap();
    let logs = big();
    let peers = logs.each_ref().map(|log| {
        println!("  {}, {} MB", log.display(), log.metadata().unwrap().len() / 1_000_000);
        let ours = process("tenure log", 15, tenure().arg("log").arg(log));
        let mut java = jdk("java");
        java.args(["-XX:+UseSerialGC", "-Djava.awt.headless=true", "-jar"]).arg(env::var_os("GCVIEWER_JAR")?);
        java.arg(log).arg(scratch.path().join("out.csv")).args(["-t", "SUMMARY"]).stderr(std::process::Stdio::null());
        let peer = process("GCViewer", 3, &mut java);
        ratio(peer.time, ours.time);
        println!("  {:<40} {:>9}%", "Tenure's share of its memory", 100 * ours.memory / peer.memory);
        Some(peer.time)
    });
    let huge = scratch.path().join("huge.log");
    let mut file = File::create(&huge).unwrap();
    (0..12).for_each(|_| _ = io::copy(&mut File::open(&logs[0]).unwrap(), &mut file).unwrap());
    process("tenure log, the G1 log 12 times over", 3, tenure().arg("log").arg(&huge));

    // Last, since a child's peak memory starts from this process's.
    for (log, peer) in logs.iter().zip(peers) {
        let open = |_| timed(|| RealRun::open_log(slice::from_ref(log), &mut |_| ControlFlow::Continue(())).unwrap()).0;
        let time = median((0..5).map(open).collect());
        show(&format!("{} as the window opens it", log.file_name().unwrap().display()), time);
        peer.inspect(|&peer| ratio(peer, time));
        let real = RealRun::open_log(slice::from_ref(log), &mut |_| ControlFlow::Continue(())).unwrap();
        show("  and its findings", median((0..5).map(|_| timed(|| real.findings(0)).0).collect()));
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// The frames of the whole window, up to its triangles, while the wheel pans a million pauses at several depths.
pub fn pan() {
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("million.log");
    write_million(&file).unwrap();
    let startup = Startup { file: Some(file), ..Startup::default() };
    let mut window = Harness::builder().with_size([1280.0, 720.0]).build_eframe(|creation| App::new(creation, startup));
    window.run_steps(2);
    while window.state().is_working() {
        thread::sleep(Duration::from_millis(10));
        window.step();
    }
    window.hover_at(pos2(600.0, 150.0));
    for _ in 0..4 {
        (0..8).for_each(|_| _ = wheel(&mut window, 0.0, 40.0));
        let range = |window: &Harness<App>| window.state().session().view.range.expect("the wheel zooms");
        let (start, end) = range(&window);
        let mut frames: Vec<_> = (0..FRAMES).map(|_| wheel(&mut window, 1.0, 0.0)).collect();
        assert_ne!(range(&window).0, start, "the wheel pans");
        frames.sort();
        show(&format!("{} in view, the median frame", end - start), frames[FRAMES / 2]);
        show("  the 99th percentile", frames[FRAMES * 99 / 100 - 1]);
    }
}

fn wheel(window: &mut Harness<App>, x: f32, y: f32) -> Duration {
    let (unit, phase, modifiers) = (MouseWheelUnit::Point, TouchPhase::Move, Modifiers::NONE);
    window.event(Event::MouseWheel { unit, delta: vec2(x, y), phase, modifiers, source: MouseWheelSource::Trackpad });
    let frame = || {
        window.step();
        window.ctx.tessellate(window.output().shapes.clone(), 1.0)
    };
    timed(frame).0
}

fn write_million(path: &Path) -> io::Result<()> {
    let (mut file, mut random) = (BufWriter::new(File::create(path)?), fastrand::Rng::with_seed(1));
    for second in 1..=1_000_000 {
        let (survivors, old, length) = (random.u32(..1024), second % 40_000, random.f64() / 50.0);
        let young = format!("[ParNew: 9216K->{survivors}K(9216K), {length:.7} secs]");
        let heap = format!("{}K->{}K(64768K)", old + 9216, old + survivors + 1);
        writeln!(file, "{second}.000: [GC (Allocation Failure) {young} {heap}, {length:.7} secs]")?;
    }
    file.flush()
}
