//! The times that a line is stamped with.

use super::scan::Cursor;
use crate::units::Time;
use std::fmt;

const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;
/// The days from 0000-03-01 to 1970-01-01. A year that begins in March has its leap day last.
const EPOCH: i64 = 719_468;
/// Milliseconds beyond this count from 1970, for no JVM has been up for thirty years.
const LONGEST_UPTIME_MILLIS: u64 = 1_000_000_000_000;

/// An instant, and the time zone that it was logged in. It prints as HotSpot logs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct WallClock {
    pub unix_millis: i64,
    pub offset_minutes: i16,
}

impl WallClock {
    pub fn after(self, time: Time) -> Self {
        Self { unix_millis: self.unix_millis.saturating_add(time.millis().round() as i64), ..self }
    }

    pub(super) fn before(self, time: Time) -> Self {
        Self { unix_millis: self.unix_millis.saturating_sub(time.millis().round() as i64), ..self }
    }

    pub(super) fn since(self, earlier: Self) -> Time {
        Time::from_millis(self.unix_millis.saturating_sub(earlier.unix_millis).max(0).unsigned_abs())
    }

    /// `2027-01-02T16:45:37.218+0000`
    fn parse(text: &[u8]) -> Option<Self> {
        let [_, _, _, _, b'-', _, _, b'-', _, _, b'T', _, _, b':', _, _, b':', _, _, _, _, _, _, sign, _, _, _, _] =
            text
        else {
            return None;
        };
        let field = |from: usize, to: usize| Cursor(&text[from..to]).whole().map(u64::cast_signed);
        let (month, zone) = (field(5, 7)?, field(24, 26)? * 60 + field(26, 28)?);
        let year = field(0, 4)? - i64::from(month < 3);
        let days = days_before(year) + (153 * ((month + 9) % 12) + 2) / 5 + field(8, 10)? - 1 - EPOCH;
        let offset = if *sign == b'-' { -zone } else { zone };
        let minutes = field(11, 13)? * 60 + field(14, 16)? - offset;
        let unix_millis = days * DAY + minutes * MINUTE + field(17, 19)? * 1000 + field(20, 23)?;
        Some(Self { unix_millis, offset_minutes: offset as i16 })
    }
}

fn days_before(year: i64) -> i64 {
    year * 365 + year / 4 - year / 100 + year / 400
}

impl fmt::Display for WallClock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let local = self.unix_millis.saturating_add(i64::from(self.offset_minutes) * MINUTE);
        let (days, millis) = (local.div_euclid(DAY) + EPOCH, local.rem_euclid(DAY));
        let at_most = days * 400 / days_before(400) + 1;
        let year = (at_most - 2..=at_most).rfind(|&year| days_before(year) <= days).unwrap_or(at_most);
        let of_year = days - days_before(year);
        let since_march = (5 * of_year + 2) / 153;
        let (month, day) = ((since_march + 2) % 12 + 1, of_year - (153 * since_march + 2) / 5 + 1);
        let (minutes, zone) = (millis / MINUTE, self.offset_minutes.unsigned_abs());
        write!(f, "{:04}-{month:02}-{day:02}T", year + i64::from(month < 3))?;
        write!(f, "{:02}:{:02}:{:02}.{:03}", minutes / 60, minutes % 60, millis / 1000 % 60, millis % 1000)?;
        write!(f, "{}{:02}{:02}", if self.offset_minutes < 0 { '-' } else { '+' }, zone / 60, zone % 60)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Stamp {
    pub uptime: Option<Time>,
    pub wall: Option<WallClock>,
}

impl Stamp {
    pub fn is_known(self) -> bool {
        self.uptime.is_some() || self.wall.is_some()
    }

    /// `[2027-01-02T16:45:37.218+0000][2.573s][info][gc]`, in any selection. They are read from the right, so that a
    /// container's prefix does not matter, and uptime is met before `timenanos`.
    pub fn of_decorators(text: &[u8]) -> Self {
        let (mut stamp, mut rest) = (Self::default(), text.trim_ascii_end());
        while let Some(inside) = rest.strip_suffix(b"]")
            && let Some(open) = memchr::memrchr(b'[', inside)
        {
            rest = &inside[..open];
            let field = inside[open + 1..].trim_ascii();
            let millis = field.ends_with(b"ms").then(|| Cursor(field).whole()).flatten();
            if let Some(millis) = millis.filter(|millis| (LONGEST_UPTIME_MILLIS..1 << 50).contains(millis)) {
                stamp.wall = Some(WallClock { unix_millis: millis.cast_signed(), offset_minutes: 0 });
            } else if field.ends_with(b"s") && !field.contains(&b' ') {
                stamp.uptime = stamp.uptime.or_else(|| Cursor(field).last_time());
            } else {
                stamp.wall = WallClock::parse(field).or(stamp.wall);
            }
        }
        stamp
    }

    /// The end of `2022-08-01T17:17:33.375+0000: 0.163: #0: `, of which each part may be missing.
    pub fn before_record(text: &[u8]) -> Self {
        let (mut stamp, mut rest) = (Self::default(), text);
        // Two threads may print their stamps into each other.
        for _ in 0..5 {
            let Some(field) = rest.strip_suffix(b": ") else { break };
            let date = field.len().saturating_sub(28);
            if let Some(wall) = WallClock::parse(&field[date..]) {
                (stamp.wall, rest) = (stamp.wall.or(Some(wall)), &field[..date]);
                continue;
            }
            let length = field.iter().rev().take_while(|byte| matches!(byte, b'0'..=b'9' | b'.' | b',' | b'#')).count();
            let number;
            (rest, number) = field.split_at(field.len() - length);
            let mut cursor = Cursor(number);
            if matches!(number, [.., b'.' | b',', _, _, _]) {
                stamp.uptime = stamp.uptime.or(cursor.seconds().filter(|_| cursor.0.is_empty()));
            }
        }
        stamp
    }
}
