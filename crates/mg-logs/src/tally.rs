//! Matches counted by minute, with a few of them kept as evidence.

use std::sync::Arc;
use std::time::Duration;

use crate::record::Line;
use crate::signature::Captures;
use crate::time::Time;

/// A match after this much quiet may begin an episode, so it is kept as a sample.
const BURST_GAP: Duration = Duration::from_secs(120);
const FIRST_SAMPLES: usize = 4;
const LATEST_SAMPLES: usize = 12;
const VALUES_A_MINUTE: usize = 1024;

/// The matches of one signature, with one set of key captures, in one log.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// The signature's index.
    pub signature: usize,
    /// True for the matches whose key was one too many to keep apart.
    pub overflow: bool,
    /// The minutes in which it matched, in order.
    pub minutes: Vec<Minute>,
    /// The first match of the first few and the latest few bursts.
    pub samples: Vec<Sample>,
    /// The last match, if it is not a sample.
    pub last: Option<Line>,
}

/// The matches within one minute.
#[derive(Clone, Debug, PartialEq)]
pub struct Minute {
    /// The first of them.
    pub first: Time,
    /// The last of them.
    pub last: Time,
    /// How many there were.
    pub count: u64,
    /// The values of the signature's measure. Beyond 1,024, only a new worst is added.
    pub values: Vec<f32>,
}

impl Minute {
    /// A minute with `count` matches at one time.
    pub fn at(time: Time, count: u64) -> Minute {
        Minute { first: time, last: time, count, values: Vec::new() }
    }
}

/// One match, kept whole.
#[derive(Clone, Debug)]
pub struct Sample {
    /// The line on which the match starts.
    pub line: Line,
    /// The text that matched, as far as it is on that line.
    pub matched: String,
    /// What the patterns captured.
    pub captures: Captures,
    /// The lines around it.
    pub context: Arc<[Line]>,
}

impl Tally {
    /// Counts a match, and says whether it should be kept as a sample.
    pub(crate) fn count(&mut self, time: Time, value: Option<f64>) -> bool {
        let apart = |last: &Minute| time.since(last.last).max(last.first.since(time)) > BURST_GAP;
        let begins_burst = self.minutes.last().is_none_or(apart);
        let minute = self.minute(time);
        (minute.first, minute.last) = (minute.first.min(time), minute.last.max(time));
        minute.count += 1;
        if let Some(value) = value.map(|value| value as f32)
            && (minute.values.len() < VALUES_A_MINUTE
                || minute.values.iter().all(|&kept| value > kept))
        {
            minute.values.truncate(VALUES_A_MINUTE);
            minute.values.push(value);
        }
        begins_burst
    }

    fn minute(&mut self, time: Time) -> &mut Minute {
        // Standard output and standard error are interleaved, so times step back a little.
        let recent =
            self.minutes.iter().rev().take(3).position(|m| m.first.minute() == time.minute());
        if recent.is_none() {
            self.minutes.push(Minute::at(time, 0));
        }
        let index = self.minutes.len() - 1 - recent.unwrap_or(0);
        &mut self.minutes[index]
    }

    pub(crate) fn keep(&mut self, sample: Sample) {
        if self.samples.len() == FIRST_SAMPLES + LATEST_SAMPLES {
            self.samples.remove(FIRST_SAMPLES);
        }
        self.samples.push(sample);
        self.last = None;
    }

    /// Takes over the counts of a tally that had to make room.
    pub(crate) fn absorb(&mut self, other: Tally) {
        for theirs in other.minutes {
            let ours = self.minute(theirs.first);
            (ours.first, ours.last) = (ours.first.min(theirs.first), ours.last.max(theirs.last));
            ours.count += theirs.count;
        }
        if self.samples.is_empty() {
            self.samples = other.samples;
        }
    }

    pub(crate) fn retime(&mut self, moved: &dyn Fn(Time) -> Time) {
        for minute in &mut self.minutes {
            (minute.first, minute.last) = (moved(minute.first), moved(minute.last));
        }
        self.minutes.sort_by_key(|minute| minute.first);
        let samples = self.samples.iter_mut().map(|sample| &mut sample.line);
        samples.chain(&mut self.last).for_each(|line| line.time = moved(line.time));
    }
}
