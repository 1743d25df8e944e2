//! The failures that a log names in words, which the sizes of a pause do not give away.

use crate::hotspot::Lines;
use crate::hotspot::log::{self, LONGEST_LINE};
use memchr::memmem;
use std::io::{BufRead, BufReader, Read};
use std::ops::Range;
use std::path::Path;

const CHUNK: u64 = 256 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Marker {
    /// A promotion failure, or under G1 an evacuation failure.
    NoRoomToCopy,
    ConcurrentModeFailure,
}

/// A first letter that comes in either case is left out.
const WORDS: [(&str, Marker); 7] = [
    ("romotion failed", Marker::NoRoomToCopy),
    ("o-space ", Marker::NoRoomToCopy),
    ("(Evacuation Failure", Marker::NoRoomToCopy),
    // JDK 8 and older: `[GC (Allocation Failure) --[PSYoungGen`, `[GC pause (young)-- 60M`, `[GC-- 60M`
    (") --", Marker::NoRoomToCopy),
    (")-- ", Marker::NoRoomToCopy),
    ("[GC--", Marker::NoRoomToCopy),
    ("oncurrent mode failure", Marker::ConcurrentModeFailure),
];

/// Each with the number of its line, as [`GcLog::lines_of_pause`](log::GcLog::lines_of_pause) counts them.
#[derive(Clone, Debug, Default)]
pub struct Markers {
    found: Vec<(usize, Marker)>,
    lines: usize,
}

impl Markers {
    pub fn of_lines(lines: &Lines) -> Self {
        let mut markers = Self::default();
        lines.pieces().for_each(|piece| markers.scan(piece));
        markers
    }

    /// Reads the files once more. A pipe cannot be, and so has none.
    pub fn of_files(paths: &[impl AsRef<Path>]) -> Self {
        let (mut markers, mut piece) = (Self::default(), Vec::new());
        let files = log::in_order(paths).ok().filter(|files| files.iter().all(|file| file.is_file()));
        for source in files.iter().flatten().map_while(|file| log::open(file).ok()) {
            let mut source = BufReader::new(source);
            loop {
                piece.clear();
                // What was read before an error still counts.
                let read = source.by_ref().take(CHUNK).read_to_end(&mut piece);
                let rest = read.and_then(|_| source.by_ref().take(LONGEST_LINE.get()).read_until(b'\n', &mut piece));
                markers.scan(&piece);
                if !rest.is_ok_and(|count| count > 0) {
                    break markers.lines += usize::from(piece.last().is_some_and(|&last| last != b'\n'));
                }
            }
        }
        markers
    }

    fn scan(&mut self, text: &[u8]) {
        let places = |(word, marker): (&'static str, Marker)| memmem::find_iter(text, word).map(move |at| (at, marker));
        let mut places: Vec<_> = WORDS.into_iter().flat_map(places).collect();
        places.sort_unstable();
        let mut done = 0;
        for (at, marker) in places {
            self.lines += memchr::memchr_iter(b'\n', &text[done..at]).count();
            done = at;
            // `-Xlog:gc+heap=debug` and `-XX:+PrintAdaptiveSizePolicy` speak of a to-space that is well.
            let is_harmless = text[at..]
                .strip_prefix(b"o-space ")
                .is_some_and(|rest| !rest.starts_with(b"exhausted") && !rest.starts_with(b"overflow"));
            self.found.extend((!is_harmless).then_some((self.lines + 1, marker)));
        }
        self.lines += memchr::memchr_iter(b'\n', &text[done..]).count();
    }

    /// A marker is in the record of its pause, or without details on the line before it.
    pub(super) fn of_pauses(&self, lines_of_pause: &[Range<usize>]) -> Vec<(usize, Marker)> {
        let owner = |&(line, marker): &(usize, Marker)| {
            let index = lines_of_pause.partition_point(|lines| lines.end <= line);
            (lines_of_pause.get(index)?.start <= line + 1).then_some((index, marker))
        };
        self.found.iter().filter_map(owner).collect()
    }
}
