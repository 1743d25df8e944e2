//! Instants by the calendar, for what happened on a real JVM.

use super::Time;
use std::fmt;

const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;
/// The days from 0000-03-01 to 1970-01-01. A year that begins in March has its leap day last.
const EPOCH: i64 = 719_468;

/// An instant, and the time zone that it was logged in. It prints as HotSpot logs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct WallClock {
    pub unix_millis: i64,
    pub offset_minutes: i16,
}

impl WallClock {
    /// `millis` counts from the local midnight.
    pub fn on(year: i64, month: i64, day: i64, millis: i64, offset_minutes: i16) -> Self {
        let days = days_before(year - i64::from(month < 3)) + (153 * ((month + 9) % 12) + 2) / 5 + day - 1 - EPOCH;
        Self { unix_millis: days * DAY + millis - i64::from(offset_minutes) * MINUTE, offset_minutes }
    }

    pub fn after(self, time: Time) -> Self {
        Self { unix_millis: self.unix_millis.saturating_add(time.millis().round() as i64), ..self }
    }

    pub fn before(self, time: Time) -> Self {
        Self { unix_millis: self.unix_millis.saturating_sub(time.millis().round() as i64), ..self }
    }

    pub fn since(self, earlier: Self) -> Time {
        Time::from_millis(self.unix_millis.saturating_sub(earlier.unix_millis).max(0).unsigned_abs())
    }

    /// The first instant from this one on at which the local time is a multiple of `step`.
    pub fn round_up(self, step: Time) -> Self {
        let lacking = self.local_millis().saturating_neg().rem_euclid((step.millis() as i64).max(1));
        self.after(Time::from_millis(lacking.unsigned_abs()))
    }

    /// `2027-01-02`
    pub fn date(self) -> String {
        let days = self.local_millis().div_euclid(DAY) + EPOCH;
        let at_most = days * 400 / days_before(400) + 1;
        let year = (at_most - 2..=at_most).rfind(|&year| days_before(year) <= days).unwrap_or(at_most);
        let of_year = days - days_before(year);
        let since_march = (5 * of_year + 2) / 153;
        let (month, day) = ((since_march + 2) % 12 + 1, of_year - (153 * since_march + 2) / 5 + 1);
        format!("{:04}-{month:02}-{day:02}", year + i64::from(month < 3))
    }

    /// `16:45`, `16:45:37` or `16:45:37.218`: as much as tells instants `step` apart.
    pub fn time_of_day(self, step: Time) -> String {
        let millis = self.local_millis().rem_euclid(DAY);
        let minutes = format!("{:02}:{:02}", millis / MINUTE / 60, millis / MINUTE % 60);
        match step.millis() as i64 {
            MINUTE.. => minutes,
            1000.. => format!("{minutes}:{:02}", millis / 1000 % 60),
            _ => format!("{minutes}:{:02}.{:03}", millis / 1000 % 60, millis % 1000),
        }
    }

    pub fn is_midnight(self) -> bool {
        self.local_millis().rem_euclid(DAY) == 0
    }

    fn local_millis(self) -> i64 {
        self.unix_millis.saturating_add(i64::from(self.offset_minutes) * MINUTE)
    }
}

fn days_before(year: i64) -> i64 {
    year * 365 + year / 4 - year / 100 + year / 400
}

impl fmt::Display for WallClock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (sign, zone) = (if self.offset_minutes < 0 { '-' } else { '+' }, self.offset_minutes.unsigned_abs());
        write!(f, "{}T{}{sign}{:02}{:02}", self.date(), self.time_of_day(Time::TICK), zone / 60, zone % 60)
    }
}
