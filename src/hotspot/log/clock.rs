//! The times that a line is stamped with.

use super::scan::Cursor;
use crate::units::{Time, WallClock};

/// Milliseconds beyond this count from 1970, for no JVM has been up for thirty years.
const LONGEST_UPTIME_MILLIS: u64 = 1_000_000_000_000;

/// `2027-01-02T16:45:37.218+0000`
fn wall_clock(text: &[u8]) -> Option<WallClock> {
    let [_, _, _, _, b'-', _, _, b'-', _, _, b'T', _, _, b':', _, _, b':', _, _, _, _, _, _, sign, _, _, _, _] = text
    else {
        return None;
    };
    let digit = |sum: i64, byte: &u8| byte.is_ascii_digit().then(|| sum * 10 + i64::from(byte - b'0'));
    let field = |from: usize, to: usize| text[from..to].iter().try_fold(0, digit);
    let zone = (field(24, 26)? * 60 + field(26, 28)?) as i16;
    let millis = ((field(11, 13)? * 60 + field(14, 16)?) * 60 + field(17, 19)?) * 1000 + field(20, 23)?;
    Some(WallClock::on(field(0, 4)?, field(5, 7)?, field(8, 10)?, millis, if *sign == b'-' { -zone } else { zone }))
}

#[derive(Clone, Copy, Default)]
pub struct Stamp {
    pub uptime: Option<Time>,
    pub wall: Option<WallClock>,
}

impl Stamp {
    pub fn after(self, time: Time) -> Self {
        Self { uptime: self.uptime.map(|uptime| uptime + time), wall: self.wall.map(|wall| wall.after(time)) }
    }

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
                stamp.wall = wall_clock(field).or(stamp.wall);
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
            if let Some(wall) = wall_clock(&field[date..]) {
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
