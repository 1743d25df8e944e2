//! Snapshots in a few bytes each: a mask of the numbers that changed, then by how much.
//!
//! Sessions hold these bytes, so the order of the numbers is fixed. New ones go at the end.

use super::{Snapshot, Work};
use crate::timeline::{Ages, Cause, Occupancy, Population, Usage};
use crate::units::{Bytes, Time};

/// Each number is stored plus one, so that zero says "not recorded".
type Row = [u64; 64];

#[derive(Clone, Debug, PartialEq)]
pub struct Packed {
    pub bytes: Vec<u8>,
    pub causes: Vec<Cause>,
    last: Row,
}

impl Packed {
    pub fn new() -> Self {
        Self { bytes: Vec::new(), causes: Vec::new(), last: [0; _] }
    }

    pub fn push(&mut self, snapshot: &Snapshot) {
        let cause = self.causes.iter().position(|&cause| cause == snapshot.cause).unwrap_or_else(|| {
            self.causes.push(snapshot.cause);
            self.causes.len() - 1
        });
        let row = row_of(snapshot, cause);
        let changed = || (0..row.len()).filter(|&index| row[index] != self.last[index]);
        put(&mut self.bytes, changed().map(|index| 1 << index).sum());
        for index in changed() {
            let change = row[index].wrapping_sub(self.last[index]).cast_signed();
            put(&mut self.bytes, ((change << 1) ^ (change >> 63)).cast_unsigned());
        }
        self.last = row;
    }
}

/// It ends with a `None` where the bytes are damaged.
pub fn unpack(mut bytes: &[u8], causes: &[Cause]) -> impl Iterator<Item = Option<Snapshot>> {
    let mut row: Row = [0; _];
    let mut next = move |bytes: &mut &[u8]| {
        let mask = take(bytes)?;
        for (_, number) in row.iter_mut().enumerate().filter(|(index, _)| mask >> index & 1 == 1) {
            let change = take(bytes)?;
            *number = number.wrapping_add((change >> 1) ^ (change & 1).wrapping_neg());
        }
        snapshot_of(&row, causes)
    };
    std::iter::from_fn(move || {
        let snapshot = (!bytes.is_empty()).then(|| next(&mut bytes))?;
        if snapshot.is_none() {
            bytes = &[];
        }
        Some(snapshot)
    })
}

fn put(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn take(bytes: &mut &[u8]) -> Option<u64> {
    let length = bytes.iter().take(10).position(|&byte| byte < 0x80)? + 1;
    Some(bytes.split_off(..length)?.iter().rfold(0, |number, &byte| number << 7 | u64::from(byte & 0x7f)))
}

fn row_of(snapshot: &Snapshot, cause: usize) -> Row {
    let Snapshot { uptime, occupancy, phases, ages, population, .. } = snapshot;
    let mut numbers = vec![Some(uptime.nanos()), Some(cause as u64), *phases];
    let [first, second] = [0, 1].map(|index| occupancy.survivors.map(|pair| pair[index]));
    for usage in [Some(occupancy.heap), occupancy.eden, first, second, occupancy.old, occupancy.metaspace] {
        numbers.extend(each(usage.map(|usage| [usage.used, usage.capacity].map(Bytes::get))));
    }
    for work in snapshot.works() {
        numbers.extend(each(work.map(|work| [work.count, work.time.nanos()])));
        numbers.extend(each(work.and_then(|work| work.last).map(|(entry, exit)| [entry.nanos(), exit.nanos()])));
    }
    numbers.extend(each(population.map(|all| [all.classes, all.unloaded, all.threads, all.daemons])));
    numbers.extend(each(ages.as_ref().map(|ages| [ages.threshold.into(), ages.max_threshold.into()])));
    numbers.push(ages.as_ref().and_then(|ages| ages.desired).map(Bytes::get));
    numbers.extend(each(ages.as_ref().map(|ages| ages.bytes.map(Bytes::get))));
    std::array::from_fn(|index| numbers.get(index).copied().flatten().map_or(0, |number| number.saturating_add(1)))
}

fn each<const N: usize>(numbers: Option<[u64; N]>) -> [Option<u64>; N] {
    numbers.map_or([None; N], |numbers| numbers.map(Some))
}

fn snapshot_of(row: &Row, causes: &[Cause]) -> Option<Snapshot> {
    let mut row = Numbers(row);
    let ([uptime, cause], phases) = (row.next()?, row.next().map(|[phases]| phases));
    let [heap, eden, first, second, old, metaspace] = std::array::from_fn(|_| {
        row.next().map(|[used, capacity]| Usage { used: Bytes::new(used), capacity: Bytes::new(capacity) })
    });
    let [young, full, other] = std::array::from_fn(|_| {
        let (totals, last) = (row.next(), row.next().map(|times: [u64; 2]| times.map(Time::from_nanos).into()));
        totals.map(|[count, time]| Work { count, time: Time::from_nanos(time), last })
    });
    let population =
        row.next().map(|[classes, unloaded, threads, daemons]| Population { classes, unloaded, threads, daemons });
    let (thresholds, desired, bytes) = (row.next(), row.next(), row.next());
    let ages = thresholds.zip(bytes).map(|([threshold, max_threshold], bytes)| Ages {
        bytes: bytes.map(Bytes::new),
        threshold: threshold as u8,
        max_threshold: max_threshold as u8,
        desired: desired.map(|[desired]| Bytes::new(desired)),
    });
    let survivors = first.zip(second).map(Into::into);
    let occupancy = Occupancy { heap: heap?, eden, survivors, old, direct: None, metaspace };
    let cause = *causes.get(usize::try_from(cause).ok()?)?;
    Some(Snapshot { uptime: Time::from_nanos(uptime), occupancy, young, full, other, phases, cause, ages, population })
}

struct Numbers<'a>(&'a [u64]);

impl Numbers<'_> {
    fn next<const N: usize>(&mut self) -> Option<[u64; N]> {
        let (numbers, rest) = self.0.split_first_chunk::<N>()?;
        self.0 = rest;
        (!numbers.contains(&0)).then(|| numbers.map(|number| number - 1))
    }
}
