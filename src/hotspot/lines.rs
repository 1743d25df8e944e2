//! The text of a log, with an index by which any line is found at once.

use std::sync::Arc;

/// Lines between two entries of the index.
const STRIDE: usize = 64;
/// A piece takes in more text until it is this long.
const PIECE: usize = 64 << 10;

/// Kept as bytes, since an application's output among the records may be in any encoding. Clones share the text, and
/// adding to one copies only its last piece.
#[derive(Clone, Default)]
pub struct Lines {
    pieces: Vec<Arc<Piece>>,
    size: usize,
}

/// Whole lines, but for the end of the last piece.
struct Piece {
    bytes: Vec<u8>,
    starts: Vec<usize>,
    /// How many lines the earlier pieces hold, and how many this one.
    before: usize,
    count: usize,
}

impl Lines {
    pub fn new(bytes: Vec<u8>) -> Self {
        let mut lines = Self { pieces: Vec::new(), size: bytes.len() };
        lines.push(bytes);
        lines
    }

    pub fn append(&mut self, bytes: &[u8]) {
        let open = self.pieces.pop_if(|last| last.bytes.len() < PIECE || !last.bytes.ends_with(b"\n"));
        self.size += bytes.len();
        self.push([open.as_ref().map_or(&[][..], |open| &open.bytes), bytes].concat());
    }

    fn push(&mut self, mut bytes: Vec<u8>) {
        // A line that may still go on is kept apart from a long piece, which then never needs to be copied.
        let whole = memchr::memrchr(b'\n', &bytes).map_or(0, |end| end + 1);
        let rest = bytes.split_off(if whole < PIECE { bytes.len() } else { whole });
        for bytes in [bytes, rest].into_iter().filter(|bytes| !bytes.is_empty()) {
            let later = memchr::memchr_iter(b'\n', &bytes).map(|end| end + 1);
            let mut count = 0;
            let all = std::iter::once(0).chain(later).filter(|&start| start < bytes.len()).inspect(|_| count += 1);
            let starts = all.enumerate().filter(|(index, _)| index % STRIDE == 0).map(|(_, start)| start).collect();
            self.pieces.push(Arc::new(Piece { bytes, starts, before: self.count(), count }));
        }
    }

    /// The text, in order.
    pub fn pieces(&self) -> impl Iterator<Item = &[u8]> {
        self.pieces.iter().map(|piece| &piece.bytes[..])
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn count(&self) -> usize {
        self.pieces.last().map_or(0, |last| last.before + last.count)
    }

    /// From line `first` on, each with its number. Lines count from 1.
    pub fn from(&self, first: usize) -> impl Iterator<Item = (usize, &[u8])> {
        let index = first.saturating_sub(1);
        let pieces = &self.pieces[self.pieces.partition_point(|piece| piece.before + piece.count <= index)..];
        let lines = pieces.iter().flat_map(move |piece| {
            let index = index.saturating_sub(piece.before);
            piece.bytes[piece.starts[index / STRIDE]..].split_inclusive(|&byte| byte == b'\n').skip(index % STRIDE)
        });
        (index + 1..).zip(lines.map(<[u8]>::trim_ascii_end))
    }
}

impl PartialEq for Lines {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.pieces().flatten().eq(other.pieces().flatten())
    }
}

impl std::fmt::Debug for Lines {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} lines", self.count())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_any_line() {
        let text: Vec<_> = (1..=200).map(|number| number.to_string()).collect();
        let lines = Lines::new(text.join("\r\n").into_bytes());
        assert_eq!(lines.count(), 200);
        for number in 1..=200 {
            assert_eq!(lines.from(number).next(), Some((number, number.to_string().as_bytes())));
        }
        assert_eq!(lines.from(201).next(), None);
    }

    #[test]
    fn text_that_comes_in_any_pieces_has_the_same_lines() {
        let text: String = (1..=60_000).map(|number| format!("{number}\n")).collect();
        let (mut random, mut lines, mut rest) = (fastrand::Rng::with_seed(1), Lines::default(), text.as_bytes());
        while !rest.is_empty() {
            let piece;
            (piece, rest) = rest.split_at(random.usize(..40_000).min(rest.len()));
            lines.append(piece);
        }
        assert_eq!(lines, Lines::new(text.into_bytes()));
        for number in (1..=60_000).step_by(7) {
            assert_eq!(lines.from(number).next(), Some((number, number.to_string().as_bytes())));
        }
        assert_eq!((lines.count(), lines.from(1).count()), (60_000, 60_000));
    }
}
