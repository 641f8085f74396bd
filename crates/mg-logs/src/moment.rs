//! Times as a person gives them, and their place on the calendar.

use std::str::FromStr;
use std::time::Duration;

use jiff::tz::Offset;
use jiff::{Timestamp, civil};

use crate::time::{Time, parse_duration};

const DAY: Duration = Duration::from_secs(86_400);

/// A point in time as a person gives it. Without a zone it is UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// `2024-03-05T13:10:00Z`
    At(Time),
    /// `13:10` or `13:10:05`: this long after the midnight of the gather's date.
    OfDay(Duration),
    /// `10m`: this long before the gather.
    Before(Duration),
}

/// Why a time cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum MomentError {
    /// It is in no known form.
    #[error(
        "write a time that exists, like 13:10 (UTC), 2024-10-24T13:10:00Z, or 90m for that long before the gather"
    )]
    Unreadable,
    /// It counts from the gather, whose time is not known.
    #[error("nothing in this input tells when it was gathered; give a full date and time")]
    Unplaceable,
    /// The period would be empty.
    #[error("the start, {}, is after the end, {}", .0.timestamp(), .1.timestamp())]
    Reversed(Time, Time),
}

impl FromStr for Moment {
    type Err = MomentError;

    fn from_str(text: &str) -> Result<Moment, MomentError> {
        let text = text.trim().trim_end_matches(" UTC").replace('/', "-");
        let text = text.replace(" +", "+").replace(" -", "-");
        let in_utc = || Offset::UTC.to_timestamp(text.parse::<civil::DateTime>().ok()?).ok();
        if let Some(time) = text.parse::<Timestamp>().ok().or_else(in_utc) {
            return Ok(Moment::At(time.into()));
        }
        // A bare number, which jiff would take for an hour, is more likely a duration without its unit.
        let of_day = text.split_once(':').and_then(|(hour, rest)| {
            let time: civil::Time =
                format!("{hour:0>2}:{}", rest.trim_end_matches('Z')).parse().ok()?;
            Some(Moment::OfDay(time.duration_since(civil::Time::midnight()).unsigned_abs()))
        });
        of_day.or_else(|| parse_duration(&text).map(Moment::Before)).ok_or(MomentError::Unreadable)
    }
}

impl Moment {
    /// The start and the end of a period, in a gather taken at `now`.
    pub fn place(
        [since, until]: [Option<Moment>; 2],
        now: Option<Time>,
    ) -> Result<[Option<Time>; 2], MomentError> {
        // Just after midnight, "since 23:50" can only mean yesterday, and so does an end after it.
        let is_yesterday = |span, now: Time| matches!(since, Some(Moment::OfDay(start)) if midnight(now) + start > now && span >= start);
        let place = |moment| match (moment, now) {
            (Moment::At(time), _) => Ok(time),
            (Moment::Before(span), Some(now)) => Ok((now - span).max(Time::UNDATED)),
            (Moment::OfDay(span), Some(now)) if is_yesterday(span, now) => {
                Ok(midnight(now) + span - DAY)
            }
            (Moment::OfDay(span), Some(now)) => Ok(midnight(now) + span),
            (_, None) => Err(MomentError::Unplaceable),
        };
        match [since.map(place).transpose()?, until.map(place).transpose()?] {
            [Some(since), Some(until)] if since > until => Err(MomentError::Reversed(since, until)),
            ends => Ok(ends),
        }
    }
}

fn midnight(time: Time) -> Time {
    Time::UNDATED + DAY * (time.minute().max(0) / 1440) as u32
}
