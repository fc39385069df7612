//! A date in UTC, and the seed that comes of it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use time::{Date, Month, OffsetDateTime};

/// How far back [`Day::of_seed`] looks.
const REMEMBERED_DAYS: usize = 3660;

/// Written `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Day(Date);

impl Day {
    pub fn today() -> Self {
        Self::at(now().as_secs())
    }

    /// From seconds since 1970.
    pub fn at(seconds: u64) -> Self {
        let moment = i64::try_from(seconds).ok().and_then(|seconds| OffsetDateTime::from_unix_timestamp(seconds).ok());
        Self(moment.map_or(Date::MAX, OffsetDateTime::date))
    }

    /// As a person may write it: `today`, or the year, month and day with `-`, `/` or `.` between them.
    pub fn typed(text: &str) -> Result<Self, &'static str> {
        let day = match text.trim().split(['-', '/', '.']).collect::<Vec<_>>()[..] {
            [word] if word.eq_ignore_ascii_case("today") => Some(Self::today()),
            [year, month, day] => format!("{year}-{month:0>2}-{day:0>2}").parse().ok(),
            _ => None,
        };
        day.ok_or("expected today, or a date such as 2026-12-25 or 2026/12/5")
    }

    pub fn seed(self) -> u64 {
        xxhash_rust::xxh64::xxh64(self.to_string().as_bytes(), 0)
    }

    /// The day whose seed this is, if it is a Daily's so far.
    pub fn of_seed(seed: u64, today: Self) -> Option<Self> {
        std::iter::successors(Some(today), |day| Some(day.before()))
            .take(REMEMBERED_DAYS)
            .find(|day| day.seed() == seed)
    }

    pub fn before(self) -> Self {
        Self(self.0.previous_day().unwrap_or(self.0))
    }

    pub fn after(self) -> Self {
        Self(self.0.next_day().unwrap_or(self.0))
    }

    /// Whether its boards take entries, which they do until the next day ends.
    pub fn is_open(self, today: Self) -> bool {
        self == today || self == today.before()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(out, "{year:04}-{:02}-{day:02}", u8::from(month))
    }
}

impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (year, (month, day)) =
                text.split_once('-').and_then(|(year, rest)| Some((year, rest.split_once('-')?)))?;
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok().map(Self)
        };
        // The seed is a hash of the text, so a day has one spelling.
        parse().filter(|day| day.to_string() == text).ok_or("expected a date such as 2026-12-25")
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

/// Since 1970.
pub fn now() -> std::time::Duration {
    web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).unwrap_or_default()
}
