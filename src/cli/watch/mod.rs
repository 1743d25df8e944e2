//! `tenure watch`: lists the running JVMs, or prints one's counters as they change.

mod draft;
mod list;
mod sample;

use super::diagnostics::{self, Failure};
use super::{json, signals};
use crate::hotspot::live::{self, Facts, Snapshot, Watch, WatchError};
use crate::jvm::Collector;
use crate::text::Text;
use crate::tr;
use crate::units::Time;
use draft::Draft;
use sample::{cells, line, sample_answer, titles};
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

const NOT_COUNTED: &str = "-";
/// How soon Ctrl-C is noticed.
const NAP: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
#[group(id = "watch-options")]
pub struct Options {
    pub pid: Option<u32>,
    #[arg(long, value_name = "N", requires = "pid", value_parser = clap::value_parser!(u64).range(1..))]
    pub samples: Option<u64>,
    #[arg(long, value_name = "TIME", requires = "pid", default_value = "1s")]
    pub interval: Time,
    #[arg(long, value_name = "OUT.ron", requires = "pid")]
    pub save: Option<PathBuf>,
    #[arg(long)]
    pub json: bool,
}

pub fn execute(options: &Options, out: &mut impl Write, text: Text) -> Result<(), Failure> {
    let Some(pid) = options.pid else { return list::write(options.json, out, text) };
    let watch = live::find(pid).and_then(|jvm| Watch::open(&jvm));
    let mut watch = watch.map_err(|error| Failure::Input(text.watch_error(pid, error)))?;
    let Some(path) = &options.save else {
        return follow(&mut watch, options, &AtomicBool::new(false), |_| Ok(()), out, text);
    };
    let mut draft = Draft::new(path, watch.facts().clone());
    let is_stopped = signals::catch(&[signals::SIGINT, signals::SIGTERM])?;
    let followed = follow(&mut watch, options, &is_stopped, |snapshot| draft.push(snapshot), out, text);
    draft.finish().and(followed)
}

fn follow(
    watch: &mut Watch,
    options: &Options,
    is_stopped: &AtomicBool,
    mut keep: impl FnMut(Snapshot) -> Result<(), Failure>,
    out: &mut impl Write,
    text: Text,
) -> Result<(), Failure> {
    let pid = watch.facts().pid;
    for caveat in watch.facts().caveats() {
        diagnostics::note(text.caveat(caveat), text);
    }
    if !options.json {
        let [jdk, collector] = jdk_and_collector(watch.facts());
        writeln!(out, "{}  JDK {jdk}  {collector}  {}", watch.facts().main, watch.facts().flags)?;
        writeln!(out, "{}", line(titles(text), text))?;
    }
    for index in 0..options.samples.unwrap_or(u64::MAX) {
        if index > 0 && !sleep(options.interval, is_stopped) {
            break;
        }
        let snapshot = match watch.sample() {
            Ok(snapshot) => snapshot,
            Err(WatchError::Ended) => {
                diagnostics::note(text.watch_error(pid, WatchError::Ended).cause, text);
                break;
            }
            Err(error) => return Err(Failure::Input(text.watch_error(pid, error))),
        };
        keep(snapshot.clone())?;
        if options.json {
            json::write(&sample_answer(&snapshot), out)?;
        } else {
            writeln!(out, "{}", line(cells(&snapshot), text))?;
        }
        out.flush()?;
    }
    Ok(())
}

/// Whether it slept to the end.
fn sleep(time: Time, is_stopped: &AtomicBool) -> bool {
    let (began, time) = (Instant::now(), Duration::from_nanos(time.nanos()));
    while !is_stopped.load(Ordering::Relaxed) {
        let Some(rest) = time.checked_sub(began.elapsed()) else { return true };
        thread::sleep(rest.min(NAP));
    }
    false
}

fn jdk_and_collector(facts: &Facts) -> [String; 2] {
    [cell(facts.jdk), cell(facts.collector().map(Collector::name))]
}

fn cell(value: Option<impl ToString>) -> String {
    value.map_or_else(|| NOT_COUNTED.to_owned(), |value| value.to_string())
}

fn title(name: &str, text: Text) -> String {
    tr!(text, &format!("live-column-{name}"))
}
