//! How to diagnose.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use jiff::Timestamp;
use mg_diagnosis::Window;
use mg_logs::{MomentError, Time};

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
    /// List every idle gap. Otherwise the longest 2,000 are listed, and the rest counted.
    pub every_gap: bool,
    /// Rank what happened from this time on, resolved or not.
    pub since: Option<Moment>,
    /// Rank what happened up to this time, resolved or not.
    pub until: Option<Moment>,
    /// Also tell this object's [`Story`](crate::Story).
    pub story_of: Option<ObjectName>,
    /// The number of threads, or 0 for one on each core.
    pub jobs: usize,
    /// Multiplies every limit on inputs.
    pub raise_limits: u64,
}

/// An object, as a person names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ObjectName {
    /// Its kind, as `oc` takes it: `deploy`, `pods`, `Node`.
    pub kind: String,
    /// Its name, or the start of it.
    pub name: String,
    /// Its namespace, where the name alone does not say.
    pub namespace: Option<String>,
}

impl Default for Options {
    fn default() -> Options {
        let (rules, only, skip) = Default::default();
        Options {
            rules,
            only,
            skip,
            gap: Duration::from_secs(120),
            every_gap: false,
            since: None,
            until: None,
            story_of: None,
            jobs: 0,
            raise_limits: 1,
        }
    }
}

impl Options {
    /// The time that `since` and `until` ask about, in a gather taken at `gathered`.
    pub fn window(&self, gathered: Option<Timestamp>) -> Result<Option<Window>, Error> {
        let asked = [self.since, self.until].map(|moment| moment.map(|moment| moment.0));
        let ends = mg_logs::Moment::place(asked, gathered.map(Time::from)).map_err(wrong)?;
        let [since, until] = ends.map(|end| end.map(Time::timestamp));
        Ok(since.or(until).map(|_| Window { since, until }))
    }
}

/// A point in time: a [`Timestamp`], or text such as `13:10` (UTC, on the gather's date),
/// `2024-10-24T13:10:00Z` or `90m` (before the gather).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment(mg_logs::Moment);

impl From<Timestamp> for Moment {
    fn from(time: Timestamp) -> Moment {
        Moment(mg_logs::Moment::At(time.into()))
    }
}

impl FromStr for Moment {
    type Err = Error;

    fn from_str(text: &str) -> Result<Moment, Error> {
        text.parse().map(Moment).map_err(wrong)
    }
}

fn wrong(error: MomentError) -> Error {
    Error::Options(error.to_string())
}
