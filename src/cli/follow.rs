//! `tenure log --follow`: a line for each pause, as it is logged.

use super::diagnostics::{Failure, note};
use super::log::{Options, heap_change, names, pause_answer};
use crate::hotspot::log::{self, Foreign, GcLog, LogError, Reader};
use crate::hotspot::tail::{self, Bookmark, Tail};
use crate::session::Pacing;
use crate::text::{Explanation, Text};
use crate::tr;
use crate::tuning::lacks_pauses;
use std::io::{self, BufRead, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

/// As `tail` does, it begins with the last few. JSON has them all.
const EARLIER_SHOWN: usize = 10;

enum Source {
    File(Tail),
    Input(Receiver<io::Result<Vec<u8>>>),
}

impl Source {
    /// Empty while there is nothing new, and `None` at the end of standard input.
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        match self {
            Self::File(tail) => tail.read().map(Some),
            Self::Input(pieces) => match pieces.try_recv() {
                Ok(piece) => piece.map(Some),
                Err(error) => Ok((error == TryRecvError::Empty).then(Vec::new)),
            },
        }
    }

    fn standard_input() -> Self {
        let (sender, pieces) = mpsc::sync_channel(4096);
        thread::spawn(move || each_piece(io::stdin().lock(), |piece| sender.send(piece).is_ok()));
        Self::Input(pieces)
    }
}

/// Until the end, an error, or `take` gives false.
fn each_piece(mut source: impl BufRead, mut take: impl FnMut(io::Result<Vec<u8>>) -> bool) {
    loop {
        let piece = source.fill_buf().map(<[u8]>::to_vec);
        let length = piece.as_ref().map_or(0, Vec::len);
        source.consume(length);
        if piece.as_ref().is_ok_and(Vec::is_empty) || !take(piece) || length == 0 {
            return;
        }
    }
}

pub fn execute(options: &Options, out: &mut impl Write, text: Text) -> Result<(), Failure> {
    let refused = |error: LogError| Failure::Input(text.log_error(&error));
    let files = log::in_order(&options.logs).map_err(refused)?;
    let Some((newest, earlier)) = files.split_last() else { return Ok(()) };
    let unreadable = |path: &Path, error| refused(LogError::Read { path: path.to_owned(), error });
    let mut source = if newest == Path::new("-") {
        Source::standard_input()
    } else if tail::may_grow(newest) {
        // A file with no GC line may yet get one, but not one that is known to be something else.
        match log::read(&[newest], &mut |_| ControlFlow::Continue(())) {
            Ok(_) | Err(LogError::NotALog { found: Foreign::Empty | Foreign::Unknown, .. }) => {}
            Err(error) => return Err(refused(error)),
        }
        Source::File(Tail::open(Bookmark::after(newest, &[])).map_err(|error| unreadable(newest, error))?)
    } else {
        let cause = tr!(text, "follow-cannot-grow", name = newest.display().to_string());
        return Err(Failure::Input(Explanation::new(cause, tr!(text, "follow-cannot-grow-fix"))));
    };
    let mut reader = Reader::default();
    for path in earlier {
        let mut fed = Ok(());
        each_piece(io::BufReader::new(log::open(path).map_err(|error| unreadable(path, error))?), |piece| {
            fed = piece.map_err(|error| unreadable(path, error)).and_then(|piece| reader.feed(&piece).map_err(refused));
            fed.is_ok()
        });
        fed?;
    }

    let skips_earlier = !options.json && matches!(source, Source::File(_));
    let mut printer = Printer { is_json: options.json, text, printed: 0, run: 0, has_warned: false };
    let (mut pacing, mut is_first, mut is_stale, mut runs) = (Pacing::default(), true, true, Vec::new());
    loop {
        loop {
            match source.read().map_err(|error| unreadable(newest, error))? {
                Some(piece) if piece.is_empty() => break,
                Some(piece) => reader.feed(&piece).map_err(refused)?,
                None => return Ok(printer.print(&reader.finish().map_err(refused)?, usize::MAX, out)?),
            }
            is_stale = true;
        }
        // Later lines may add to the newest pause, so it waits until the next look.
        let mut settled = count(&runs);
        if is_stale && let Some(fresh) = pacing.when_due(|| reader.so_far()) {
            (runs, is_stale) = (fresh, false);
            settled = settled.max(count(&runs).saturating_sub(1));
        }
        if std::mem::take(&mut is_first) && skips_earlier {
            printer.printed = count(&runs).saturating_sub(EARLIER_SHOWN);
            if count(&runs) == 0 {
                note(tr!(text, "follow-waiting"), text);
            }
        }
        printer.print(&runs, settled, out)?;
        thread::sleep(Pacing::LOOK_EVERY);
    }
}

fn count(runs: &[GcLog]) -> usize {
    runs.iter().map(|run| run.timeline.pauses.len()).sum()
}

struct Printer {
    is_json: bool,
    text: Text,
    /// Pauses, counted through all runs.
    printed: usize,
    run: usize,
    has_warned: bool,
}

impl Printer {
    fn print(&mut self, runs: &[GcLog], until: usize, out: &mut impl Write) -> io::Result<()> {
        let text = self.text;
        if runs.last().is_some_and(lacks_pauses) && !std::mem::replace(&mut self.has_warned, true) {
            note(tr!(text, "gclog-hides-pauses"), text);
        }
        let all = runs.iter().enumerate().flat_map(|(run, log)| (0..log.timeline.pauses.len()).map(move |n| (run, n)));
        for (run, index) in all.take(until).skip(self.printed) {
            let (log, pause) = (&runs[run], &runs[run].timeline.pauses[index]);
            self.printed += 1;
            if self.is_json {
                super::json::write(&pause_answer(log, run, index), out)?;
                continue;
            }
            if std::mem::replace(&mut self.run, run) != run {
                writeln!(out, "{}", tr!(text, "follow-new-run", number = run + 1))?;
            }
            let at = match log.started {
                Some(started) => started.after(pause.uptime).to_string(),
                None if log.has_times => format!("{:.3} s", pause.uptime.secs()),
                None => format!("#{index}"),
            };
            let ([name, cause], length) = (names(pause, text), pause.length.to_string());
            writeln!(out, "{at:>11}  {length:>8}  {:<19}  {name} · {cause}", heap_change(pause, text))?;
        }
        out.flush()
    }
}
