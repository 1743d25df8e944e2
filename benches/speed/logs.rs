//! Large GC logs of real JVMs, against GCViewer if `GCVIEWER_JAR` names it.

use crate::inputs::{cms_log, g1_log, kept};
use crate::measure::{jdk, process, ratio, tenure};
use crate::scale::Scale;
use std::fs::File;

pub fn load() {
    for log in [g1_log(Scale::Large), cms_log(Scale::Large)] {
        println!("  {}, {} MB", log.file_name().unwrap().display(), log.metadata().unwrap().len() / 1_000_000);
        let ours = process("tenure log", 15, tenure().arg("log").arg(&log));
        let Some(jar) = std::env::var_os("GCVIEWER_JAR") else { continue };
        let mut java = jdk("java");
        java.args(["-XX:+UseSerialGC", "-Djava.awt.headless=true", "-jar"]).arg(jar);
        let peer = process("GCViewer", 3, java.arg(&log).arg(kept("gcviewer.csv")).args(["-t", "SUMMARY"]));
        ratio(peer.time, ours.time);
        println!("  {:<40} {:>9}%", "Tenure's share of its memory", 100 * ours.memory / peer.memory);
    }
    let mut huge = tempfile::NamedTempFile::new().unwrap();
    (0..12).for_each(|_| _ = std::io::copy(&mut File::open(g1_log(Scale::Large)).unwrap(), &mut huge).unwrap());
    process("tenure log, the G1 log 12 times over", 3, tenure().arg("log").arg(huge.path()));
}
