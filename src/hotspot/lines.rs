//! The text of a log, with an index by which any line is found at once.

/// Lines between two entries of the index.
const STRIDE: usize = 64;

/// Kept as bytes, since an application's output among the records may be in any encoding.
#[derive(Default, PartialEq)]
pub struct Lines {
    bytes: Vec<u8>,
    starts: Vec<usize>,
    count: usize,
}

impl Lines {
    pub fn new(bytes: Vec<u8>) -> Self {
        let later = memchr::memchr_iter(b'\n', &bytes).map(|end| end + 1);
        let mut count = 0;
        let all = std::iter::once(0).chain(later).filter(|&start| start < bytes.len()).inspect(|_| count += 1);
        let starts = all.enumerate().filter(|(index, _)| index % STRIDE == 0).map(|(_, start)| start).collect();
        Self { bytes, starts, count }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// From line `first` on, each with its number. Lines count from 1.
    pub fn from(&self, first: usize) -> impl Iterator<Item = (usize, &[u8])> {
        let index = first.saturating_sub(1);
        let rest = self.starts.get(index / STRIDE).map_or(&[][..], |&start| &self.bytes[start..]);
        let lines = rest.split_inclusive(|&byte| byte == b'\n').skip(index % STRIDE);
        (index + 1..).zip(lines.map(<[u8]>::trim_ascii_end))
    }
}

impl std::fmt::Debug for Lines {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} lines", self.count)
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
}
