//! The time filters. They count from the gather, whose time is known only once it has been read.

use std::time::Duration;

use mg_logs::{Envelope, Framing, Moment, Time};

use crate::Error;

const DAY: Duration = Duration::from_secs(86_400);

/// The period that a query is limited to. Both ends belong to it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Window {
    /// Its start.
    pub since: Option<Moment>,
    /// Its end.
    pub until: Option<Moment>,
}

/// A [`Window`] placed on the calendar.
#[derive(Clone, Copy, Debug)]
pub struct Period {
    since: Option<Time>,
    until: Option<Time>,
    /// Gives a year to the times that lack one.
    now: Option<Time>,
}

impl Window {
    pub(crate) fn is_open(self) -> bool {
        self.since.is_none() && self.until.is_none()
    }

    /// `now` is the time of the gather, if anything in the input tells it.
    pub fn place(self, now: Option<Time>) -> Result<Period, Error> {
        let ends = Moment::place([self.since, self.until], now);
        let [since, until] = ends.map_err(|error| Error::Question(error.to_string()))?;
        // A log without years is taken to be from around the date that was asked for.
        let asked = until.or(since).filter(|time| time.has_year()).map(|time| time + 182 * DAY);
        Ok(Period { since, until, now: now.filter(|now| now.has_year()).or(asked) })
    }
}

impl Period {
    pub(crate) fn settle(self, time: Time) -> Time {
        self.now.map_or(time, |now| time.settle(now))
    }

    /// What has no time lies only in a period without ends.
    pub(crate) fn holds(self, time: Option<Time>) -> bool {
        self.overlaps(time, time)
    }

    /// Whether any part of a run lies in it.
    pub fn overlaps(self, first: Option<Time>, last: Option<Time>) -> bool {
        self.since.is_none_or(|since| last.is_some_and(|last| self.settle(last) >= since))
            && self.until.is_none_or(|until| first.is_some_and(|first| self.settle(first) <= until))
    }
}

/// The time of the last line in `text` that has one.
pub(crate) fn last_time(text: &[u8], framing: Framing) -> Option<Time> {
    text.rsplit(|&byte| byte == b'\n').find_map(|line| Envelope::read(line, framing).outer_time())
}
