//! Command lines: what is accepted, how refusals read, and what edits keep. `tests/conformance` holds the sizes
//! against real JVMs.

use fastrand::Rng;
use strum::VariantArray;
use tenure::jvm::{self, Collector, CommandLine, Flag, FlagError, Jdk, Kind, Machine, Note, Origin, Settings, Value};
use tenure::text::{Language, Text};
use tenure::units::Bytes;

fn resolve(line: &str, jdk: Jdk) -> Result<Settings, FlagError> {
    jvm::resolve(&CommandLine::parse(line), jdk, Machine::default())
}

fn languages() -> impl Iterator<Item = Text> {
    Language::VARIANTS.iter().map(|&language| Text::new(language))
}

#[test]
fn a_production_command_line_can_be_pasted() {
    let line = "nohup /opt/jdk/bin/java -server -Xms4g \\\r\n  -Xmx4g -XX:+UseParallelGC\\\r\n -Dtitle=\"a b\" \
                -cp 'C:\\my lib\\*' -javaagent:apm.jar --add-opens java.base/java.lang=ALL-UNNAMED $EXTRA \
                -Xlog:gc*:file=gc.log -XX:OnOutOfMemoryError=\"kill -9 %p\" -jar app.jar --port=80 -Xmx1g &";
    let settings = resolve(line, Jdk::V17).unwrap();
    assert_eq!((settings.collector, settings.heap.max), (Collector::Parallel, Bytes::gib(4)));
    assert!(settings.notes.contains(&Note::Unexpanded { word: "$EXTRA".into() }));
    assert!(settings.notes.contains(&Note::AfterProgram { word: "-Xmx1g".into(), program: "app.jar".into() }));
    let Some(Note::NotModelled { words }) = settings.notes.last() else { panic!("{:?}", settings.notes) };
    assert!(words.contains(&"-XX:OnOutOfMemoryError=kill -9 %p".to_owned()), "{words:?}");
}

#[test]
fn scripts_and_option_files_can_be_pasted() {
    for line in [
        "export JAVA_OPTS=\"$JAVA_OPTS -Xms64m -Xmx96m\"",
        "set JAVA_OPTS=-Xms64m ^\r\n -Xmx96m",
        "\u{feff}# heap\n-Xms64m\n\n-Xmx96m # not -Xmx1g\n",
        "-Xms64m\u{a0}-Xmx96m",
    ] {
        assert_eq!(resolve(line, Jdk::V21).unwrap().heap.max, Bytes::mib(96), "{line}");
    }
}

#[test]
fn a_refusal_gives_the_nearest_right_spelling() {
    for (typed, jdk, right) in [
        ("-XX:MaxGCPauseMills=250", Jdk::V21, "-XX:MaxGCPauseMillis=250"),
        ("-XX:MaxGCPauseMillis=200ms", Jdk::V21, "-XX:MaxGCPauseMillis=200"),
        ("-XX:UseG1GC", Jdk::V21, "-XX:+UseG1GC"),
        ("-XX:UseTLAB=false", Jdk::V21, "-XX:-UseTLAB"),
        ("-xx:+useserialgc", Jdk::V21, "-XX:+UseSerialGC"),
        ("–XX：+UseSerialGC", Jdk::V21, "-XX:+UseSerialGC"),
        ("XX:+UseSerialGC", Jdk::V21, "-XX:+UseSerialGC"),
        ("-XX: +UseSerialGC", Jdk::V21, "-XX:+UseSerialGC"),
        ("-verbose：gc", Jdk::V8, "-verbose:gc"),
        ("-Xmx1.5g", Jdk::V21, "-Xmx1536m"),
        ("-Xmx512MB", Jdk::V21, "-Xmx512m"),
        ("-Xmx 512m", Jdk::V21, "-Xmx512m"),
        ("-XX:MaxRAMPercentage=50", Jdk::V8, "-XX:MaxRAMPercentage=50.0"),
        ("-XX:MaxPermSize=128m", Jdk::V17, "-XX:MaxMetaspaceSize=128m"),
        ("-XX:G1NewSizePercent=20", Jdk::V17, "-XX:+UnlockExperimentalVMOptions"),
    ] {
        let error = resolve(typed, jdk).expect_err(typed);
        for text in languages() {
            let explanation = text.flag_error(&error);
            assert!(explanation.fix.as_ref().is_some_and(|fix| fix.contains(right)), "{typed}: {explanation:?}");
        }
    }
}

#[test]
fn flags_that_do_not_do_what_they_say_are_pointed_out() {
    let notes = |line| resolve(line, Jdk::V21).unwrap().notes;
    assert_eq!(notes("-XX:+UseSerialGC -Xms20m -Xmx20m -Xmn10m"), []);
    assert_eq!(
        notes("-XX:+UseParallelGC -XX:PretenureSizeThreshold=3m"),
        [Note::NoEffect { flag: Flag::PretenureSizeThreshold, collector: Collector::Parallel }]
    );
    assert_eq!(notes("-Xmx1g -Xmx2g"), [Note::Overridden { word: "-Xmx1g".into(), by: "-Xmx2g".into() }]);
    let (given, used) = (Bytes::mib(64).into(), Bytes::kib(60_608).into());
    assert_eq!(
        notes("-XX:+UseSerialGC -Xms64m -Xmx64m -Xmn64m"),
        [Note::Adjusted { flag: Flag::NewSize, given, used }]
    );
}

#[test]
fn the_machine_decides_the_defaults() {
    let on = |cpus, ram| jvm::resolve(&CommandLine::default(), Jdk::V17, Machine { cpus, ram, ..Machine::default() });
    assert_eq!(on(1, Bytes::gib(8)).unwrap().collector, Collector::Serial);
    assert_eq!(on(8, Bytes::gib(1)).unwrap().collector, Collector::Serial);
    assert_eq!(on(16, Bytes::gib(8)).unwrap().number(Flag::ParallelGCThreads), 13);
    assert_eq!(on(2, Bytes::mib(200)).unwrap().heap.max, Bytes::mib(100));
    assert_eq!(on(0, Bytes::gib(8)), Err(FlagError::EmptyMachine));
}

#[test]
fn the_listing_tells_where_values_came_from() {
    let listing = resolve("-Xmx1g -XX:+PrintFlagsFinal", Jdk::V21).unwrap().listing().unwrap();
    let origin = |flag| listing.iter().find(|listed| listed.flag == flag).map(|listed| listed.origin);
    assert_eq!(origin(Flag::MaxHeapSize), Some(Origin::User));
    assert_eq!(origin(Flag::UseG1GC), Some(Origin::Ergonomic));
    assert_eq!(origin(Flag::SurvivorRatio), Some(Origin::Default));
    assert_eq!(origin(Flag::UseConcMarkSweepGC), None);
}

#[test]
fn edits_keep_the_rest_of_the_line() {
    let mut line =
        CommandLine::parse("java  -XX:+UseConcMarkSweepGC -XX:+UseParNewGC \\\n -Xmx1G -Da='b c' -jar x.jar");
    line.set(Flag::MaxHeapSize, Bytes::mib(768).into(), Jdk::V11);
    line.set(Flag::NewSize, Bytes::mib(100).into(), Jdk::V11);
    line.choose(Collector::Zgc, Jdk::V11);
    let unlocked = "java  -XX:+UnlockExperimentalVMOptions -XX:+UseZGC \\\n";
    assert_eq!(line.to_string(), format!("{unlocked} -Xmx768m -Da='b c' -Xmn100m -jar x.jar"));
    line.unset(Flag::MaxHeapSize);
    assert_eq!(line.to_string(), format!("{unlocked} -Da='b c' -Xmn100m -jar x.jar"));
}

#[test]
fn words_from_a_shell_stay_whole() {
    let line = CommandLine::from_words(["-Da=it's \"so\"", "-Xmx64m"]);
    let settings = jvm::resolve(&line, Jdk::V21, Machine::default()).unwrap();
    assert_eq!(settings.notes, [Note::NotModelled { words: vec!["-Da=it's \"so\"".into()] }]);
}

#[test]
fn comments_offer_their_flags() {
    let offers = |source| jvm::flags_in_comments(source).into_iter().map(|offer| (offer.flags, offer.jdk)).collect();
    let expect = |source, wanted: &[(&str, Jdk)]| {
        let (found, wanted): (Vec<_>, Vec<_>) = (offers(source), wanted.iter().map(|&(a, b)| (a.into(), b)).collect());
        assert_eq!(found, wanted, "{source}");
    };
    expect(
        "/** VM参数：-verbose：gc -Xms20M-Xmx20M\r\n * –XX:SurvivorRatio=8。 */",
        &[("-verbose:gc -Xms20M -Xmx20M -XX:SurvivorRatio=8", Jdk::V21)],
    );
    expect("// -XX:+UseConcMarkSweepGC\n// -Xmn10m", &[("-XX:+UseConcMarkSweepGC -Xmn10m", Jdk::V8)]);
    expect("// -XX:+UseSerialGC\n// -XX:+UseG1GC", &[("-XX:+UseSerialGC", Jdk::V21), ("-XX:+UseG1GC", Jdk::V21)]);
    expect("/* -Xms：初始堆大小\n -Xmx: the limit\n -XX:NewRatio=n */", &[]);
    expect(
        "// -Xmx20m\n// -XX:-HandlePromotionFailure\n// -XX:SurvivorRation=8",
        &[("-Xmx20m -XX:SurvivorRatio=8", Jdk::V21)],
    );
    expect("// JDK 6 has -XX:PermSize and -XX:MaxPermSize", &[]);
    expect("String s = \"// -Xmx1g\"; char c = '\"';", &[]);
}

/// Among the extremes of its kind, or on its slider.
fn random_value(flag: Flag, random: &mut Rng) -> Value {
    let amount = match random.u8(..8) {
        0 => *random.choice(&[0.0, 1.0, 100.0, 4e9, 1e14, 2e19]).unwrap(),
        _ if flag.kind() == Kind::Size => (random.u64(1..2048) << random.u32(10..24)) as f64,
        _ if flag.kind() == Kind::Switch => random.u8(..2).into(),
        _ => random.u8(..20).into(),
    };
    flag.kind().value_of(amount)
}

fn random_line(random: &mut Rng) -> (CommandLine, Jdk) {
    let (jdk, mut line) = (*random.choice(Jdk::VARIANTS).unwrap(), CommandLine::default());
    line.choose(*random.choice(Collector::VARIANTS).unwrap(), jdk);
    let sizes = [Flag::InitialHeapSize, Flag::MaxHeapSize, Flag::NewSize, Flag::MaxNewSize, Flag::OldSize];
    for _ in 0..random.u8(..6) {
        let flags = if random.bool() { &sizes } else { Flag::VARIANTS };
        let flag = *random.choice(flags).unwrap();
        line.set(flag, random_value(flag, random), jdk);
    }
    (line, jdk)
}

#[test]
fn sizes_add_up_and_every_answer_can_be_read() {
    let (mut random, mut accepted) = (Rng::with_seed(1), 0);
    for _ in 0..10_000 {
        let (line, jdk) = random_line(&mut random);
        let settings = match jvm::resolve(&line, jdk, Machine::default()) {
            Ok(settings) => settings,
            Err(error) => {
                assert!(languages().all(|text| !text.flag_error(&error).cause.is_empty()));
                continue;
            }
        };
        assert!(languages().all(|text| settings.notes.iter().all(|note| !text.flag_note(note).is_empty())));
        let heap = settings.heap;
        assert!(heap.min <= heap.initial && heap.initial <= heap.max, "{jdk} {line}");
        let Some(sizes) = settings.generations else { continue };
        assert_eq!(sizes.eden + sizes.survivor * 2, sizes.young_initial, "{jdk} {line}");
        assert_eq!(sizes.young_max + sizes.old_max, heap.max, "{jdk} {line}");
        assert!(sizes.young_min <= sizes.young_initial && sizes.young_initial <= sizes.young_max, "{jdk} {line}");
        assert!(sizes.old_min <= sizes.old_initial && sizes.old_initial <= sizes.old_max, "{jdk} {line}");
        accepted += 1;
    }
    assert!(accepted > 1000, "{accepted}");
}

#[test]
fn a_value_that_is_set_reads_back() {
    let mut random = Rng::with_seed(3);
    for &jdk in Jdk::VARIANTS {
        for &flag in Flag::VARIANTS.iter().filter(|flag| flag.is_tunable() && flag.exists_in(jdk)) {
            let (slider, range) = (flag.slider(), flag.range(jdk));
            assert!(range.contains(slider.start()) && range.contains(slider.end()), "{flag:?} on {jdk}");
            let mut line = CommandLine::parse("-Dx=1 Main");
            line.choose(
                *Collector::VARIANTS.iter().find(|one| flag.affects(**one) && one.is_in(jdk)).unwrap_or(&Collector::G1),
                jdk,
            );
            line.set(flag, random_value(flag, &mut random), jdk);
            line.unset(flag);
            let usual = resolve(&line.to_string(), jdk).unwrap().value(flag);
            let value = if flag.kind() == Kind::Switch { (usual.as_u64() == 0).into() } else { usual };
            line.set(flag, value, jdk);
            let settings = resolve(&line.to_string(), jdk).unwrap_or_else(|error| panic!("{jdk} {line}: {error:?}"));
            assert_eq!((settings.value(flag), settings.origin(flag)), (value, Origin::User), "{jdk} {line}");
        }
    }
}

/// `UPDATE_DOCS=1 cargo test` rewrites the table.
#[test]
fn the_docs_list_the_flag_table() {
    let list = |items: Vec<String>, all: usize| if items.len() == all { "all".to_owned() } else { items.join(", ") };
    let mut table = "| Flag | JDKs | Collectors | Default | Meaning |\n|---|---|---|---|---|\n".to_owned();
    for &flag in Flag::VARIANTS {
        assert!(languages().all(|text| text.has(&format!("flag-{}", flag.name()))), "{flag:?}");
        let jdks: Vec<_> = Jdk::VARIANTS.iter().filter(|&&jdk| flag.exists_in(jdk)).collect();
        let default = flag.default(**jdks.last().expect("some JDK has the flag"));
        let collectors = Collector::VARIANTS.iter().filter(|&&collector| flag.affects(collector));
        table += &format!(
            "| `{}`{} | {} | {} | {} | {} |\n",
            flag.name(),
            flag.shorthand().map(|shorthand| format!(", `{shorthand}`")).unwrap_or_default(),
            list(jdks.iter().map(ToString::to_string).collect(), Jdk::VARIANTS.len()),
            list(collectors.map(|collector| collector.name().to_owned()).collect(), Collector::VARIANTS.len()),
            if default.is_unlimited() { "none".to_owned() } else { default.to_string() },
            Text::new(Language::English).flag_help(flag),
        );
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/flags.md");
    let page = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let (prose, listed) = page.split_at(page.find("| Flag | JDKs |").unwrap());
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, format!("{prose}{table}")).unwrap();
    } else {
        assert_eq!(listed, table, "run with UPDATE_DOCS=1");
    }
}
