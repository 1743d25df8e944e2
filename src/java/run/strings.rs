//! Strings in the heap, and the table of interned ones.

use super::to_ref;
use crate::heap::{Heap, Ref};
use crate::java::arithmetic;
use crate::java::program::StringLayout;
use crate::jvm::{Jdk, Primitive};
use rustc_hash::FxHashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::sync::{Arc, LazyLock};

/// The array of a string or a builder: chars, or bytes that hold one unit each, or two where it is wide.
#[derive(Clone, Copy)]
pub struct Units {
    pub array: Ref,
    pub is_wide: bool,
}

impl Units {
    #[inline]
    pub fn count(self, heap: &Heap) -> u32 {
        heap.length(self.array) >> u32::from(self.is_wide)
    }

    #[inline(always)]
    pub fn get(self, heap: &Heap, index: u32) -> u16 {
        if !self.is_wide {
            return heap.element(self.array, index) as u16;
        }
        (heap.element(self.array, 2 * index) | heap.element(self.array, 2 * index + 1) << 8) as u16
    }

    /// As much of `text` as the array has room for from `start` on.
    pub fn store(self, heap: &mut Heap, start: u32, text: &[u16]) {
        let text = &text[..text.len().min(self.count(heap).saturating_sub(start) as usize)];
        if self.is_wide {
            heap.set_elements(self.array, 2 * start, text.iter().flat_map(|unit| unit.to_le_bytes()).map(u64::from));
        } else {
            heap.set_elements(self.array, start, text.iter().map(|&unit| unit.into()));
        }
    }

    /// As much of `range` as the array has.
    pub fn append_to(self, text: &mut Vec<u16>, heap: &Heap, range: Range<u32>) {
        text.extend((range.start..range.end.min(self.count(heap))).map(|index| self.get(heap, index)));
    }
}

/// It holds its strings weakly, as HotSpot's does, and knows them by a 64-bit hash of their text.
#[derive(Clone, Default)]
pub struct Interned {
    strings: Arc<FxHashMap<u64, Ref>>,
    sweeps: u64,
}

fn key(text: &[u16]) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

/// The textbook question whether `s.intern() == s` has another answer for these.
pub fn is_interned_at_start(text: &[u16], jdk: Jdk) -> bool {
    static RELEASES: LazyLock<FxHashMap<Vec<u16>, &str>> = LazyLock::new(|| {
        let rows = include_str!("../../../assets/java/interned.tsv").lines().filter_map(|row| row.split_once('\t'));
        rows.flat_map(|(jdks, words)| words.split(' ').map(move |word| (word.encode_utf16().collect(), jdks))).collect()
    });
    RELEASES.get(text).is_some_and(|jdks| jdks.split(',').any(|number| number.parse() == Ok(jdk.number())))
}

impl Interned {
    pub fn find(&self, text: &[u16]) -> Option<Ref> {
        self.strings.get(&key(text)).copied()
    }

    pub fn add(&mut self, text: &[u16], string: Ref) -> Ref {
        *Arc::make_mut(&mut self.strings).entry(key(text)).or_insert(string)
    }

    pub fn forget_freed(&mut self, heap: &Heap) {
        let has_swept = std::mem::replace(&mut self.sweeps, heap.sweeps()) != heap.sweeps();
        if has_swept && self.strings.values().any(|&string| heap.was_freed(string)) {
            Arc::make_mut(&mut self.strings).retain(|_, string| !heap.was_freed(*string));
        }
    }
}

/// Adds a primitive, or else a string, to `text`.
pub fn append(text: &mut Vec<u16>, heap: &Heap, layout: StringLayout, kind: Option<Primitive>, bits: i64) {
    let string = to_ref(bits);
    match kind {
        Some(kind) => arithmetic::append(text, kind, bits),
        None if string.is_null() => text.extend("null".encode_utf16()),
        None => {
            let is_wide = heap.word(string, layout.coder) != 0;
            Units { array: heap.reference(string, layout.value), is_wide }.append_to(text, heap, 0..u32::MAX);
        }
    }
}

/// `%.2f`, or `%.2e` where `is_scientific`, of a number that is not negative. Java rounds the shortest decimal that
/// reads back as the number, and rounds halves up.
pub fn rounded_decimal(value: f64, precision: usize, is_scientific: bool) -> String {
    let shortest = format!("{value:e}");
    let Some((mantissa, Ok(mut exponent))) = shortest.split_once('e').map(|(left, right)| (left, right.parse::<i64>()))
    else {
        return shortest.replace("inf", "Infinity");
    };
    let leading = if is_scientific { 0 } else { (-exponent).max(0) as usize };
    let mut whole = if is_scientific { 1 } else { exponent.max(0) as usize + 1 };
    let mut digits: Vec<u8> =
        std::iter::repeat_n(b'0', leading).chain(mantissa.bytes().filter(u8::is_ascii_digit)).collect();
    let rounds_up = digits.get(whole + precision).is_some_and(|&digit| digit >= b'5');
    digits.resize(whole + precision, b'0');
    if rounds_up {
        let nines = digits.iter().rev().take_while(|&&digit| digit == b'9').count();
        let kept = digits.len() - nines;
        digits[kept..].fill(b'0');
        match kept.checked_sub(1) {
            Some(last) => digits[last] += 1,
            None if is_scientific => (digits[0], exponent) = (b'1', exponent + 1),
            None => (whole, _) = (whole + 1, digits.insert(0, b'1')),
        }
    }
    if precision > 0 {
        digits.insert(whole, b'.');
    }
    let digits: String = digits.into_iter().map(char::from).collect();
    if is_scientific { format!("{digits}e{exponent:+03}") } else { digits }
}
