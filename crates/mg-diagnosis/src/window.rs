//! Keeps a diagnosis to the time that was asked about.

use crate::{Diagnosis, Finding, Period, State, Window};

impl Window {
    /// Whether a finding showed in this time. One without a time is taken to be as old as it must.
    pub fn holds(&self, finding: &Finding) -> bool {
        let Some(first) = finding.first_seen.or(finding.last_seen) else {
            return finding.state == State::Active;
        };
        match finding.state {
            State::Active => self.until.is_none_or(|until| first <= until),
            State::Resolved if finding.periods.is_empty() => {
                self.overlaps(first, finding.last_seen.unwrap_or(first))
            }
            State::Resolved => finding.periods.iter().any(|p| self.overlaps(p.start, p.end)),
        }
    }

    /// The part of `period` that lies inside.
    fn cut(&self, Period { start, end }: Period) -> Option<Period> {
        self.overlaps(start, end).then(|| Period {
            start: self.since.map_or(start, |since| start.max(since)),
            end: self.until.map_or(end, |until| end.min(until)),
        })
    }
}

impl Diagnosis {
    /// Drops the events, log activity and unexplained errors that lie outside `window`. The
    /// findings stay, because the verdict rests on them.
    pub fn keep_to_window(&mut self) {
        let Some(window) = self.window else { return };
        self.timeline.retain(|entry| window.overlaps(entry.time, entry.end.unwrap_or(entry.time)));
        self.unexplained.retain(|error| {
            let seen = error.first_seen.zip(error.last_seen);
            seen.is_none_or(|(first, last)| window.overlaps(first, last))
        });
        for lane in &mut self.lanes {
            lane.active = lane.active.iter().filter_map(|&period| window.cut(period)).collect();
        }
    }
}
