//! The claims of lessons, put to real JVMs.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tenure::hotspot::log;
use tenure::learn::{Ending, Marked, Observed, Words};
use tenure::session::{Session, lessons};
use tenure::simulation::Inputs;
use tenure::text::Text;

#[test]
fn every_lesson_has_all_its_text_in_both_languages_and_asks_something() {
    for sample in lessons() {
        let lesson = sample.session().lesson.unwrap();
        let questions = lesson.steps.iter().flat_map(|step| &step.ask);
        let asked = questions.clone().flat_map(|ask| ask.choices.iter().map(|choice| &choice.text).chain([&ask.text]));
        let told = lesson.steps.iter().flat_map(|step| [&step.say, &step.explain]).chain([&lesson.title]);
        assert!(
            questions.count() >= 2 && told.chain(asked).all(|Words { en, zh }| en.is_empty() == zh.is_empty()),
            "{}",
            sample.id
        );
    }
}

/// In the interpreter, as the model runs it. The first class has `main`.
fn on_a_real_jvm(inputs: &Inputs, code: &str) -> Observed {
    let (folder, jdk) = (tempfile::tempdir().unwrap(), inputs.jdk.number());
    let tool = |name| {
        let mut command =
            Command::new(PathBuf::from(std::env::var_os(format!("JDK{jdk}_HOME")).unwrap()).join("bin").join(name));
        command.current_dir(&folder);
        command
    };
    let main = code.split_whitespace().skip_while(|word| *word != "class").nth(1).unwrap();
    fs::write(folder.path().join(main).with_extension("java"), code).unwrap();
    let compiled = tool("javac")
        .args(["-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", &format!("{main}.java")])
        .output()
        .unwrap();
    assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
    let logging: &[_] = if jdk == 8 { &["-Xloggc:gc.log", "-XX:+PrintGCDetails"] } else { &["-Xlog:gc*:file=gc.log"] };
    let machine = [
        format!("-XX:ActiveProcessorCount={}", inputs.machine.cpus),
        format!("-XX:MaxRAM={}", inputs.machine.ram.get()),
    ];
    let ran = tool("java")
        .arg("-Xint")
        .args(logging)
        .args(machine)
        .args(inputs.flags.split_whitespace())
        .args(["-cp", ".", main])
        .output()
        .unwrap();
    let [stdout, stderr] = [ran.stdout, ran.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let ending = match stderr.split_once("in thread \"main\"") {
        _ if ran.status.success() => Ending::Normally,
        _ if stderr.contains("OutOfMemoryError") => Ending::OutOfMemory(stderr.clone()),
        Some((_, thrown)) => Ending::Exception(thrown.to_owned()),
        None => Ending::Refused,
    };
    let log = fs::read_to_string(folder.path().join("gc.log")).unwrap_or_default();
    let timeline = log::read_text(&log).map(|mut runs| runs.remove(0).timeline).unwrap_or_default();
    Observed { ending, timeline, stdout, log }
}

/// `LESSON` may name the file of a lesson to check in place of the built-in ones.
#[test]
#[ignore = "needs JDK8_HOME to JDK25_HOME"]
fn what_a_lesson_claims_of_a_program_is_true_of_hotspot() {
    let sessions = match std::env::var_os("LESSON") {
        Some(path) => vec![Session::load(path.as_ref()).unwrap()],
        None => lessons().iter().map(|lesson| lesson.session()).collect(),
    };
    let (mut flaws, mut checked, mut seen) = (Vec::new(), 0, HashMap::new());
    for Session { lesson, inputs, .. } in sessions {
        let lesson = lesson.unwrap();
        for ((step, inputs), number) in lesson.steps.iter().zip(lesson.inputs(&inputs)).zip(1..) {
            let is_real = |inputs: &Inputs| {
                inputs.source.code().is_some() && inputs.interventions.is_empty() && !inputs.flags.contains("--")
            };
            if step.model_only || !inputs.iter().all(is_real) {
                continue;
            }
            let [before, after] = inputs.each_ref().map(|inputs| {
                seen.entry(format!("{inputs:?}"))
                    .or_insert_with(|| on_a_real_jvm(inputs, inputs.source.code().unwrap()))
                    .clone()
            });
            let (real, model) =
                (Marked::of_observed(step, &before, &after), Marked::of(step, &inputs, || false).unwrap());
            if real.right != model.right || !real.untrue.is_empty() {
                let claims = step
                    .ask
                    .iter()
                    .flat_map(|ask| &ask.choices)
                    .map(|choice| &choice.when)
                    .chain(real.untrue.iter().map(|claim| &claim.0));
                let numbers: Vec<_> = claims
                    .flat_map(|claim| claim.numbers(&before, &after))
                    .map(|found| Text::default().found(&found))
                    .collect();
                let (title, printed) = (&lesson.title.en, after.stdout.chars().take(300).collect::<String>());
                flaws.push(format!(
                    "{title}, step {number}: right {:?}, not {:?}; untrue {:?}; {numbers:?}; {:?}; {printed:?}",
                    real.right, model.right, real.untrue, real.endings
                ));
            }
            checked += 1;
        }
    }
    println!("{checked} steps were checked");
    assert!(flaws.is_empty(), "{}", flaws.join("\n"));
}
