//! Dumps of real JVMs, against what `jcmd` counts in them.

use super::{QUIETLY, sentences, tally};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use tenure::hotspot::hprof::Dump;

/// The JVM allocates a few of these between two commands, or they are not what they seem in one of the two.
const UNSTEADY: [&str; 8] =
    ["java.lang.Object", "java.lang.Class", "[B", "[C", "[I", "[J", "java.lang.String", "[Ljava.lang.Object;"];

fn source_name(spelled: &str) -> String {
    let element = spelled.trim_start_matches('[');
    let names = [
        ("S", "short"),
        ("D", "double"),
        ("F", "float"),
        ("Z", "boolean"),
        ("B", "byte"),
        ("C", "char"),
        ("I", "int"),
        ("J", "long"),
    ];
    match names.into_iter().find(|name| name.0 == element) {
        _ if element == spelled => spelled.to_owned(),
        name => {
            name.map_or(element.trim_start_matches('L').trim_end_matches(';'), |name| name.1).to_owned()
                + &"[]".repeat(spelled.len() - element.len())
        }
    }
}

#[test]
#[ignore = "needs JDK8_HOME, JDK17_HOME and JDK25_HOME"]
fn counts_and_bytes_are_those_of_the_jvms_own_histogram() {
    let tool = |jdk: u32, name| {
        Command::new(PathBuf::from(std::env::var_os(format!("JDK{jdk}_HOME")).unwrap()).join("bin").join(name))
    };
    let folder = tempfile::tempdir().unwrap();
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/Dumped.java");
    assert!(tool(8, "javac").arg("-d").arg(folder.path()).arg(source).status().unwrap().success());
    let setups = [
        (8, "-XX:+UseParallelGC"),
        (8, "-XX:+UseSerialGC -XX:-UseCompressedOops"),
        (17, "-XX:+UseG1GC"),
        (17, "-XX:+UseZGC"),
        (17, "-XX:+UseSerialGC -XX:ObjectAlignmentInBytes=16"),
        (25, "-XX:+UseSerialGC -XX:-UseCompressedOops"),
        (25, "-XX:+UseG1GC -XX:+UseCompactObjectHeaders"),
    ];
    for (index, (jdk, flags)) in setups.into_iter().enumerate() {
        let mut java = tool(jdk, "java");
        java.args(flags.split(' ')).args(["-Xmx256m", "-Xshare:off", "-cp"]).arg(folder.path()).arg("Dumped");
        let (mut jvm, mut pid) = (java.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap(), String::new());
        BufReader::new(jvm.stdout.take().unwrap()).read_line(&mut pid).unwrap();
        let path = folder.path().join(format!("{index}.hprof"));
        let jcmd = |words: &[&str]| {
            String::from_utf8(tool(jdk, "jcmd").arg(pid.trim()).args(words).output().unwrap().stdout).unwrap()
        };
        // The first collections leave work for the cleaner threads.
        let (_, before) = (jcmd(&["GC.run"]), jcmd(&["GC.class_histogram"]));
        jcmd(&[&["GC.heap_dump"][..], if jdk > 8 { &["-gz=1"] } else { &[] }, &[path.to_str().unwrap()]].concat());
        let after = jcmd(&["GC.class_histogram"]);
        drop(jvm.stdin.take());
        jvm.wait().unwrap();

        let dump = Dump::open(&path, None, QUIETLY).unwrap();
        let rows = |histogram: &str| -> Vec<(String, u64, u64)> {
            let row = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
                [_, instances, bytes, name, ..] => {
                    Some((name.to_owned(), instances.parse().ok()?, bytes.parse().ok()?))
                }
                _ => None,
            };
            histogram.lines().filter_map(row).collect()
        };
        let (before, mut steady) = (rows(&before), rows(&after));
        steady.retain(|row| {
            before.contains(row)
                && !UNSTEADY.contains(&&row.0[..])
                && !row.0.contains("Filler")
                && !row.0.contains("Lambda")
        });
        // HotSpot pads a thread's contended fields, or adds fields that differ by release, and a dump shows neither.
        let is_padded = |name: &str| {
            ["Thread", "ReferenceHandler", "ResolvedMethodName", "CallSite", "ClassLoader", "InternalError"]
                .iter()
                .any(|part| name.contains(part))
        };
        let wrong: Vec<_> = steady
            .iter()
            .filter_map(|(name, instances, bytes)| {
                let ours = tally(&dump.histogram, &source_name(name));
                (ours.0 != *instances || ours.1 != *bytes && !is_padded(name)).then_some((name, instances, bytes, ours))
            })
            .collect();
        assert!(steady.len() > 150 && wrong.is_empty(), "JDK {jdk} {flags}: of {}, {wrong:#?}", steady.len());
        assert!(steady.iter().any(|row| row.0 == "Dumped$Widest"));

        let snapshot = dump.snapshot(QUIETLY).unwrap();
        assert!(
            sentences(&snapshot)[0].starts_with("static Dumped.OPEN holds 20,000 Session, 9"),
            "{:?}",
            sentences(&snapshot)
        );
        let user = snapshot.graph().target_of(snapshot.instances("Dumped$Session")[0].node, "user").unwrap();
        assert!(snapshot.inspect(user).unwrap().text.unwrap().starts_with("用户"));
        let main = snapshot.threads.iter().find(|thread| thread.name == "main").unwrap();
        assert_eq!(main.frames.last().unwrap().to_string(), "Dumped.main:20");
    }
}
