//! Every reader on damaged input, and on the inputs that once broke one.

#[path = "../fuzz/inputs.rs"]
mod inputs;
#[path = "../fuzz/targets.rs"]
pub mod targets;

use crate::dumps::writer;
use std::io::Write;
use std::ops::ControlFlow;
use strum::VariantArray;
use targets::Target;
use tenure::hotspot::log::{self, Reader};
use tenure::java::{ErrorKind, Limit, Misuse, Program};
use tenure::jvm::{self, CommandLine, FlagError, Jdk, Machine, Note};
use tenure::session::Session;

/// Some of the damaged inputs must be accepted, or they have not got far.
fn survives_damage(target: Target, rounds: usize) {
    let (seeds, mut random, mut accepted) = (inputs::seeds(target), fastrand::Rng::with_seed(1), 0);
    for _ in 0..rounds {
        let mut bytes = random.choice(&seeds).unwrap().clone();
        for _ in 0..1 << random.u8(..4) {
            bytes = inputs::damage(target, &bytes, random.choice(&seeds).unwrap(), &mut random);
        }
        match std::panic::catch_unwind(|| target.accepts(&bytes)) {
            Ok(is_accepted) => accepted += usize::from(is_accepted),
            Err(_) => panic!("{}", bytes.escape_ascii()),
        }
    }
    assert!(accepted > rounds / 10, "{accepted} of {rounds}");
}

#[test]
fn damaged_units() {
    survives_damage(Target::Units, 3000);
}

#[test]
fn damaged_flags() {
    survives_damage(Target::Flags, 600);
}

#[test]
fn damaged_programs() {
    survives_damage(Target::Java, 200);
}

#[test]
fn damaged_logs() {
    survives_damage(Target::Log, 400);
}

#[test]
fn damaged_dumps() {
    survives_damage(Target::Hprof, 1000);
}

#[test]
fn damaged_counters() {
    survives_damage(Target::Counters, 150);
}

#[test]
fn damaged_sessions_and_workloads() {
    survives_damage(Target::Ron, 200);
}

#[test]
fn what_the_fuzzer_has_found_breaks_nothing() {
    let mut count = 0;
    for &target in Target::VARIANTS {
        for (path, bytes) in inputs::files("tests/fuzz/found", target.into()) {
            assert!(std::panic::catch_unwind(|| target.accepts(&bytes)).is_ok(), "{path:?}");
            count += 1;
        }
    }
    assert_eq!(count, std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fuzz/found")).unwrap().count());
}

fn refusal(code: &str) -> Option<ErrorKind> {
    Program::compile(code, None, Jdk::V21).err().map(|error| error.kind)
}

fn numbered(count: usize, each: impl Fn(usize) -> String) -> String {
    (0..count).map(each).collect()
}

#[test]
fn a_class_whose_supertype_is_wrong_is_not_checked_further() {
    let unknown = ErrorKind::UnknownType { name: "B".to_owned() };
    assert_eq!(refusal("class A extends B { A() { super(); } } int x;"), Some(unknown));
    assert_eq!(refusal("class A extends A { A() { super(); } } int x;"), Some(Misuse::BadSupertype.into()));
}

#[test]
fn a_source_that_would_fill_the_stack_or_the_memory_meets_a_limit() {
    let overloads = "static void f(Supplier<Object> s) {} static void f(Runnable r) {} static void g() {}";
    for (code, limit) in [
        (format!("{overloads} {}g(){};", "f(() -> ".repeat(40), ")".repeat(40)), Limit::Classes),
        (format!("AutoCloseable a = null; try ({}a) {{}}", "a;".repeat(2000)), Limit::Variables),
        (format!("static <T> T{} f(T t) {{ return null; }} f(f(1));", "[]".repeat(200)), Limit::Nesting),
        (format!("class {} {{}}", "A".repeat(501)), Limit::NameBytes),
        ("a<".repeat(32_000), Limit::Nesting),
        (format!("final String s = \"{}\"; String t; {}", "a".repeat(70_000), "t = s + s;".repeat(1000)), Limit::Work),
    ] {
        assert_eq!(refusal(&code), Some(limit.into()), "{code:.80}");
    }
    let constants = numbered(40, |at| format!("static final int c{at} = {}c{};", "~".repeat(400), at + 1));
    assert_eq!(refusal(&format!("class A {{ {constants} static final int c40 = 1; }} int x = A.c0;")), None);
}

#[test]
#[ignore = "slow"]
fn a_megabyte_of_one_thing_is_not_checked_in_quadratic_time() {
    let classes = numbered(1500, |at| format!("class C{at} {{}} static void f(C{at} c) {{}}"));
    let locals = numbered(1000, |at| format!("int v{at} = 0;"));
    for (code, expected) in [
        (format!("class A {{ int {}last; }}", numbered(130_000, |at| format!("v{at:x},"))), Limit::Work.into()),
        (format!("class A {{ {} }}", numbered(65_000, |at| format!("void v{at:x}(){{}}"))), Limit::Work.into()),
        (classes + &"f(null);".repeat(50_000), Limit::Work.into()),
        (numbered(70_000, |at| format!("class v{at:x}{{}}")), Limit::Classes.into()),
        (locals + "Runnable r;" + &"r=()->{};".repeat(100_000), Limit::Classes.into()),
        ("int a;".repeat(170_000), ErrorKind::Duplicate { name: "a".to_owned() }),
    ] {
        assert_eq!(refusal(&code), Some(expected), "{code:.80}");
    }
}

#[test]
fn a_command_line_and_the_flags_in_comments_are_bounded() {
    let resolve = |line: String| jvm::resolve(&CommandLine::parse(&line), Jdk::V21, Machine::default());
    assert_eq!(resolve("-Xmx20m ".repeat(2001)), Err(FlagError::TooManyWords { most: 2000 }));
    let notes = resolve(format!("Main{}", " -Xa".repeat(1000))).unwrap().notes;
    assert_eq!(notes.iter().filter(|note| matches!(note, Note::AfterProgram { .. })).count(), 20);
    let offers = jvm::flags_in_comments(&numbered(20_000, |at| format!("// -Xlog:gc:file={at}\n")));
    assert_eq!(offers.iter().map(|offer| offer.flags.split(' ').count()).sum::<usize>(), 200);
}

const LOG: &str = include_str!("../gclogs/jdk8-cms-details.log");

#[test]
fn no_break_spaces_are_spaces_in_logs_and_sessions() {
    for space in [&b"\xc2\xa0"[..], b"\xa0"] {
        let (bytes, mut reader) =
            (LOG.split(' ').map(str::as_bytes).collect::<Vec<_>>().join(space), Reader::default());
        bytes.chunks(101).for_each(|piece| reader.feed(piece).unwrap());
        assert!(reader.finish().unwrap() == log::read_text(LOG).unwrap());
    }
    let session = include_str!("../fixtures/tuned.ron");
    assert_eq!(Session::from_ron(&session.replace(' ', "\u{a0}")).unwrap(), Session::from_ron(session).unwrap());
}

#[test]
fn javac_is_given_plain_spaces_except_in_literals() {
    let code = tenure::java::standalone(
        "class A {\u{a0}static void main() { String a = \"\u{a0}\"; } } // \0",
        None,
        Jdk::V21,
    );
    assert_eq!(code.unwrap().code, "class A {  static void main() { String a = \"\u{a0}\"; } } //  ");
}

#[test]
fn a_zipped_log_that_is_cut_off_gives_the_pauses_before_the_cut() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (before, _) = LOG.split_at(LOG[..LOG.len() / 2].rfind('\n').unwrap() + 1);
    let mut zipper = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zipper.write_all(before.as_bytes()).and_then(|()| zipper.flush()).unwrap();
    std::fs::write(&file, zipper.get_ref()).unwrap();
    assert!(log::read(&[&file], &mut |_| ControlFlow::Continue(())).unwrap() == log::read_text(before).unwrap());
}

#[test]
fn classes_of_one_id_do_not_multiply_their_statics() {
    let mut dump = writer::Hprof::new(8);
    let id = dump.class("A", 0, &[], &[]);
    let small = dump.inner[0].clone();
    dump.class("B", 0, &[("field", writer::REFERENCE, id); 1000], &[]);
    dump.inner[0][1..9].copy_from_slice(&small[1..9]);
    dump.inner.splice(..0, vec![small; 1000]);
    assert!(Target::Hprof.accepts(&dump.finish()));
}
