//! How to diagnose.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use jiff::Timestamp;
use mg_diagnosis::Window;
use mg_logs::{Time, parse_duration};

use crate::Error;

/// How to diagnose. Start from [`Options::default`]; each field is a flag of the command.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// More rule files, or directories of them. A rule replaces the built-in one of the same id.
    pub rules: Vec<PathBuf>,
    /// If there are any, report only the rules that match one of these globs.
    pub only: Vec<String>,
    /// Do not report the rules that match one of these globs.
    pub skip: Vec<String>,
    /// The shortest silence that counts as a gap.
    pub gap: Duration,
    /// Rank what happened from this time on, resolved or not.
    pub since: Option<Moment>,
    /// Rank what happened up to this time, resolved or not.
    pub until: Option<Moment>,
    /// The number of threads, or 0 for one on each core.
    pub jobs: usize,
    /// Multiplies every limit on inputs.
    pub raise_limits: u64,
}

impl Default for Options {
    fn default() -> Options {
        let (rules, only, skip) = Default::default();
        Options {
            rules,
            only,
            skip,
            gap: Duration::from_secs(120),
            since: None,
            until: None,
            jobs: 0,
            raise_limits: 1,
        }
    }
}

impl Options {
    /// The time that `since` and `until` ask about, in a gather taken at `gathered`.
    pub fn window(&self, gathered: Option<Timestamp>) -> Result<Option<Window>, Error> {
        let resolve =
            |moment: Option<Moment>| moment.map(|moment| moment.resolve(gathered)).transpose();
        match (resolve(self.since)?, resolve(self.until)?) {
            (None, None) => Ok(None),
            (Some(since), Some(until)) if since > until => {
                // "13:10 to 15:00" of a gather at 14:43: only the end was taken for yesterday's.
                let next_day = Time::from(until) + DAY;
                match self.until {
                    Some(Moment::TimeOfDay(_))
                        if next_day >= since.into()
                            && gathered < Some(next_day.timestamp())
                            && Time::from(since).since(until.into()) > DAY / 2 =>
                    {
                        Ok(Some(Window { since: Some(since), until: Some(next_day.timestamp()) }))
                    }
                    _ => Err(Error::Options(format!(
                        "--since ({since}) is later than --until ({until})"
                    ))),
                }
            }
            (since, until) => Ok(Some(Window { since, until })),
        }
    }
}

const DAY: Duration = Duration::from_secs(86_400);

/// A point in time, as a person gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Moment {
    /// `2024-10-24T13:10:00Z`. Without a zone it is UTC.
    At(Timestamp),
    /// `13:10`: this long after midnight UTC, within the day before the gather.
    TimeOfDay(Duration),
    /// `90m`: this long before the gather.
    Ago(Duration),
}

impl Moment {
    fn resolve(self, gathered: Option<Timestamp>) -> Result<Timestamp, Error> {
        let undated = || {
            Error::Options(
                "the input tells no time, so --since and --until cannot be placed".to_owned(),
            )
        };
        let time = match self {
            Moment::At(time) => return Ok(time),
            Moment::Ago(span) => Time::from(gathered.ok_or_else(undated)?) - span,
            Moment::TimeOfDay(of_day) => {
                let end = Time::from(gathered.ok_or_else(undated)?);
                let past_midnight = end.since(Time::UNDATED).as_micros() % DAY.as_micros();
                let today = end - Duration::from_micros(past_midnight as u64) + of_day;
                if today > end { today - DAY } else { today }
            }
        };
        Ok(time.max(Time::UNDATED).timestamp())
    }
}

impl FromStr for Moment {
    type Err = Error;

    fn from_str(text: &str) -> Result<Moment, Error> {
        let text = text.trim().trim_end_matches(" UTC");
        let dated = |text: &str| {
            ["", ":00", "T00:00:00"]
                .iter()
                .find_map(|rest| Time::parse(&format!("{}{rest}", text.trim_end_matches('Z'))))
        };
        let midnight = "2000-01-01";
        let of_day = || {
            Some(dated(&format!("{midnight}T{text:0>5}"))?.since(dated(midnight)?))
                .filter(|span| *span < DAY)
        };
        let moment = dated(text).map(|time| Moment::At(time.timestamp()));
        moment.or_else(|| of_day().map(Moment::TimeOfDay)).or_else(|| parse_duration(text).map(Moment::Ago)).ok_or_else(|| {
            Error::Options("write a time like 13:10 (UTC), 2024-10-24T13:10:00Z, or 90m for that long before the gather".to_owned())
        })
    }
}
