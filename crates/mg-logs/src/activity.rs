//! When a log spoke, and the lines beside its silences.

use std::collections::VecDeque;
use std::time::Duration;

use crate::record::{Line, Record};
use crate::time::Time;

/// Lines closer than this are one run. A busy host is never silent for much longer.
const RUN_GAP: Duration = Duration::from_secs(10);
/// A larger step back is a new year or a reset clock, not interleaved output.
const STEP_BACK: Duration = Duration::from_secs(3600);
/// A log that speaks every few minutes for a month is all silences; only the latest keep text.
const QUOTED_SILENCES: usize = 2000;
/// Enough to show that a log was alive during another's stall.
const PASSING_LINES: usize = 180;
const LONGEST_EDGE: usize = 400;

/// When one log spoke.
#[derive(Clone, Debug, Default)]
pub struct Activity {
    /// Stretches without a silence of more than ten seconds, in order.
    pub runs: Vec<Run>,
    /// The silences of at least the length asked for, in order.
    pub silences: Vec<Silence>,
    /// The first dated line.
    pub first: Option<Line>,
    /// The last dated line.
    pub last: Option<Line>,
    /// The first line after each boot marker.
    pub boots: Vec<Line>,
    /// For a log that is never long silent, a line about every minute, of its latest hours.
    pub passing: VecDeque<Line>,
    latest: Option<Time>,
}

/// A stretch of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Run {
    /// Its start.
    pub first: Time,
    /// Its end.
    pub last: Time,
}

impl Run {
    /// How long it lasts.
    pub fn length(self) -> Duration {
        self.last.since(self.first)
    }

    /// Whether the two share a moment.
    pub fn overlaps(self, other: Run) -> bool {
        self.first <= other.last && other.first <= self.last
    }

    /// Sorts `runs` and joins those that are at most `bridge` apart.
    pub fn join(mut runs: Vec<Run>, bridge: Duration) -> Vec<Run> {
        runs.sort_unstable();
        runs.dedup_by(|next, kept| {
            let near = next.first.since(kept.last) <= bridge;
            if near {
                kept.last = kept.last.max(next.last);
            }
            near
        });
        runs
    }
}

/// A long silence.
#[derive(Clone, Debug)]
pub struct Silence {
    /// The last line before it.
    pub before: Line,
    /// The first line after it.
    pub after: Line,
    /// What changed in between.
    pub discontinuity: Discontinuity,
}

/// What a journal shows to have changed between two lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Discontinuity {
    /// Nothing: one process wrote both.
    #[default]
    None,
    /// The process.
    Process,
    /// The host booted.
    Boot,
}

impl Activity {
    /// Notes a new record. `previous` is the one before it, if there is one.
    pub(crate) fn begin(
        &mut self,
        record: &Record,
        previous: &Record,
        discontinuity: Discontinuity,
        shortest: Duration,
    ) {
        let time = record.time;
        if !time.is_dated() {
            return;
        }
        if discontinuity == Discontinuity::Boot {
            self.boots.push(record.line(0, LONGEST_EDGE));
        }
        match self.latest {
            None => self.first = Some(record.line(0, LONGEST_EDGE)),
            Some(latest) if time.since(latest) >= shortest || latest.since(time) > STEP_BACK => {
                if let Some(old) = self.silences.len().checked_sub(QUOTED_SILENCES) {
                    let old = &mut self.silences[old];
                    (old.before.text, old.after.text) = (String::new(), String::new());
                }
                let (before, after) = (self.last_line(previous), record.line(0, LONGEST_EDGE));
                self.silences.push(Silence { before, after, discontinuity });
                self.runs.push(Run { first: time, last: time });
                self.latest = Some(time);
            }
            Some(latest) if latest.minute() < time.minute() => {
                if self.passing.len() == PASSING_LINES {
                    self.passing.pop_front();
                }
                self.passing.push_back(record.line(0, LONGEST_EDGE / 2));
            }
            Some(_) => {}
        }
        self.speak(time);
    }

    /// Notes a line, whether or not it begins a record.
    pub(crate) fn speak(&mut self, time: Time) {
        if !time.is_dated() {
            return;
        }
        self.latest = self.latest.max(Some(time));
        match self.runs.last_mut() {
            Some(run) if time.since(run.last) <= RUN_GAP => run.last = run.last.max(time),
            _ => self.runs.push(Run { first: time, last: time }),
        }
    }

    pub(crate) fn end(&mut self, last: &Record) {
        self.last = self.latest.map(|_| self.last_line(last));
        // `shrink_to_fit` would leave a list that is over half full where it is.
        (self.runs, self.silences) = (self.runs.to_vec(), self.silences.drain(..).collect());
    }

    fn last_line(&self, record: &Record) -> Line {
        let line = record.line(record.line_count() - 1, LONGEST_EDGE);
        Line { time: self.latest.unwrap_or(line.time), ..line }
    }

    /// From the first line to the last.
    pub fn span(&self) -> Option<Run> {
        Some(Run { first: self.runs.first()?.first, last: self.runs.last()?.last })
    }

    pub(crate) fn retime(&mut self, moved: &dyn Fn(Time) -> Time, shortest: Duration) {
        for run in &mut self.runs {
            *run = Run { first: moved(run.first), last: moved(run.last) };
        }
        self.runs = Run::join(std::mem::take(&mut self.runs), RUN_GAP.min(shortest / 2));
        let edges =
            self.silences.iter_mut().flat_map(|silence| [&mut silence.before, &mut silence.after]);
        for line in edges
            .chain(&mut self.first)
            .chain(&mut self.last)
            .chain(&mut self.boots)
            .chain(&mut self.passing)
        {
            line.time = moved(line.time);
        }
        self.silences.retain(|silence| silence.after.time.since(silence.before.time) >= shortest);
    }
}
