//! Sound inputs for each target, and the damage that is done to them.

use super::targets::{NEXT_READING, Target};
use super::writer::Hprof;
use fastrand::Rng;
use std::io::Read;
use std::path::{Path, PathBuf};
use tenure::hotspot::live::{Counters, Facts, Recording, Snapshot};
use tenure::session::{self, RealRun, Session};
use tenure::units::Time;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
#[rustfmt::skip]
const EXTREMES: [&str; 14] = [
    "0", "1", "-1", "255", "65536", "2147483647", "4294967296", "999999999999", "1152921504606846975",
    "18446744073709551615", "0.000000001", "1e308", "inf", "NaN",
];
const SIGNS: [&str; 16] = ["\n", " ", "\"", "'", "\\", "(", ")", "[", "]", "{", "}", "->", "#", "–", "\u{a0}", "堆"];

/// In the order of their names.
pub fn files(folder: &str, extension: &str) -> Vec<(PathBuf, Vec<u8>)> {
    let entries = Path::new(ROOT).join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = entries.filter(|path| path.extension().is_some_and(|own| own == extension)).collect();
    paths.sort();
    paths.into_iter().map(|path| (path.clone(), std::fs::read(path).unwrap())).collect()
}

fn contents(folders: &[&str], extension: &str) -> Vec<Vec<u8>> {
    folders.iter().flat_map(|folder| files(folder, extension)).map(|file| file.1).collect()
}

fn readings(zipped: &[u8]) -> Vec<Vec<u8>> {
    let mut bytes = Vec::new();
    flate2::read::GzDecoder::new(zipped).read_to_end(&mut bytes).unwrap();
    let used = |file: &[u8]| file[..u32::from_le_bytes(file[8..12].try_into().unwrap()) as usize].to_vec();
    bytes.chunks(32 << 10).map(used).collect()
}

fn real_sessions() -> [Session; 2] {
    let readings = readings(&contents(&["tests/fixtures/live"], "gz")[0]);
    let readings: Vec<_> = readings.iter().map(|file| Counters::parse(file).unwrap()).collect();
    let mut recording = Recording::new(Facts::read(7, &readings[0]));
    readings.iter().for_each(|reading| recording.push(Snapshot::read(reading, recording.facts().scheme, Time::ZERO)));
    let log = [Path::new(ROOT).join("tests/gclogs/jdk8-serial-verbose.log")];
    let log = RealRun::open_log(&log, &mut |_| std::ops::ControlFlow::Continue(())).unwrap();
    [RealRun::of_recording(recording), log].map(Session::of_real)
}

pub fn seeds(target: Target) -> Vec<Vec<u8>> {
    let built_in = || session::samples().iter().chain(session::lessons()).map(session::Sample::session);
    let of_words = |words: &[&str]| words.iter().map(|word| word.as_bytes().to_vec()).collect::<Vec<_>>();
    match target {
        Target::Units => of_words(&["1.5 MB", "1_024k", "0,25 s", "250µs", "12:30", "3 days", "150MB/s", "2GiB/min"]),
        Target::Flags => {
            let pasted = of_words(&[
                "export JAVA_OPTS=\"-Xss1m -Xminf0.2 \\\n -XX:MaxRAMPercentage=75.0 -XX:+UseZGC\" # heap",
                "C:\\jdk\\bin\\java.exe -cp 'a b' -XX:MaxRAM=0x40000000 ^\n -XX:OldSize=8m -XX:NewRatio=3 -jar a.jar -Xmx1g",
                "-XX:+UnlockExperimentalVMOptions -XX:G1NewSizePercent=10 -XX:G1HeapRegionSize=4m -XX:+UseG1GC",
                "-XX:+UseShenandoahGC -XX:ActiveProcessorCount=9 -XX:ObjectAlignmentInBytes=16 -XX:MinHeapSize=8m",
            ]);
            built_in().map(|session| session.inputs.flags.into_bytes()).chain(pasted).collect()
        }
        Target::Java => {
            let small = built_in().filter_map(|session| Some(session.inputs.source.code()?.as_bytes().to_vec()));
            small.chain(contents(&["tests/java"], "java")).collect()
        }
        Target::Log => {
            let parts = |log: Vec<u8>| [0, log.len() / 2].map(|start| log[start..log.len().min(start + 8000)].to_vec());
            contents(&["tests/gclogs"], "log").into_iter().flat_map(parts).collect()
        }
        Target::Hprof => [4, 8].map(|id_size| Hprof::shop(id_size, 6, 8).finish()).into(),
        Target::Counters => {
            contents(&["tests/fixtures/live"], "gz").iter().map(|zipped| readings(zipped).join(NEXT_READING)).collect()
        }
        Target::Ron => {
            let manual = std::fs::read_to_string(Path::new(ROOT).join("docs/workloads.md")).unwrap();
            let workloads = manual.split("```ron\n").skip(1).filter_map(|rest| Some(rest.split_once("```")?.0.into()));
            let files = contents(&["saved", "tests/fixtures", "tests/fixtures/badly-tuned"], "ron");
            files.into_iter().chain(workloads).chain(real_sessions().map(|session| session.to_ron().into())).collect()
        }
    }
}

/// One change. Text is changed by whole words and lines, which takes it further into a reader than single bytes do.
pub fn damage(target: Target, bytes: &[u8], donor: &[u8], random: &mut Rng) -> Vec<u8> {
    if matches!(target, Target::Hprof | Target::Counters) && bytes.len() > 16 {
        return overwrite(bytes.to_vec(), random);
    }
    let by_lines = random.u8(..4) == 0;
    let ends = |byte: &u8| if by_lines { *byte == b'\n' } else { !byte.is_ascii_alphanumeric() };
    let mut words: Vec<_> = bytes.split_inclusive(ends).map(<[u8]>::to_vec).collect();
    let others: Vec<_> = if random.bool() { donor } else { bytes }.split_inclusive(ends).collect();
    let Some(at) = random.choice(0..words.len()) else { return donor.to_vec() };
    match random.u8(..8) {
        0 => drop(words.remove(at)),
        1 => words.insert(at, random.choice(others).unwrap_or_default().to_vec()),
        2 => words.insert(at, SIGNS[random.usize(..SIGNS.len())].into()),
        3 | 4 => {
            if let Some(number) = words[at..].iter_mut().find(|word| word[0].is_ascii_digit()) {
                let digits = number.iter().take_while(|byte| byte.is_ascii_digit()).count();
                number.splice(..digits, EXTREMES[random.usize(..EXTREMES.len())].bytes());
            }
        }
        _ => {
            let alike: Vec<_> = others.into_iter().filter(|other| other.last() == words[at].last()).collect();
            words[at] = random.choice(alike).unwrap_or_default().to_vec();
        }
    }
    words.concat()
}

/// Keeps every offset.
fn overwrite(mut bytes: Vec<u8>, random: &mut Rng) -> Vec<u8> {
    let [at, from] = [(); 2].map(|()| random.usize(..bytes.len() - 8));
    match random.u8(..5) {
        0 => bytes[at] = random.u8(..),
        1 => bytes[at] = random.u8(..0x24),
        2 => bytes[at..at + 4 + 4 * random.usize(..2)].fill([0, 0x7f, 0xff][random.usize(..3)]),
        3 => bytes.copy_within(from..from + 8, at),
        _ => bytes[at] = bytes[at].wrapping_add(24),
    }
    bytes
}
