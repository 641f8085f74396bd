//! The picture's time axis. Positions are seconds from its start.

use std::ops::Range;

use jiff::Timestamp;
use mg_diagnosis::State;

use crate::html::context::Context;
use crate::story::Chain;

const HOUR: i64 = 3600;
const DAY: i64 = 24 * HOUR;

/// Browsers lose precision beyond this, and logs rarely reach back so far.
const LONGEST: i64 = 90 * DAY;

/// The distances between ticks. The script reads them from the page.
const STEPS: [i64; 16] = [
    5,
    15,
    30,
    60,
    120,
    300,
    600,
    900,
    1800,
    HOUR,
    3 * HOUR,
    6 * HOUR,
    12 * HOUR,
    DAY,
    4 * DAY,
    14 * DAY,
];

pub(crate) struct Axis {
    /// The Unix time of position 0.
    pub(crate) origin: i64,
    pub(crate) length: i64,
    /// What is shown at first: the hours that matter.
    pub(crate) view: Range<i64>,
}

impl Axis {
    pub(super) fn of(context: &Context) -> Option<Self> {
        let diagnosis = context.diagnosis;
        let activity =
            diagnosis.lanes.iter().flat_map(|l| &l.active).flat_map(|p| [p.start, p.end]);
        let findings =
            diagnosis.findings.iter().flat_map(|f| [f.first_seen, f.last_seen]).flatten();
        let events = diagnosis.timeline.iter().map(|entry| entry.time);
        let gaps = diagnosis.gaps.iter().flat_map(|gap| [gap.start, gap.end]);
        let times: Vec<_> =
            activity.chain(findings).chain(events).chain(gaps).map(|t| t.as_second()).collect();
        let last = *times.iter().max()?;
        let now = diagnosis.cluster.gathered_at.map_or(last, |now| now.as_second());
        // One wrong clock must not push everything else out of the picture.
        let end = last.clamp(now, now + DAY);
        let start = times.into_iter().filter(|&time| time >= end - LONGEST).min()?.min(end - 60);
        let window = diagnosis.window.unwrap_or_default();
        let start = window.since.map_or(start, |since| since.as_second().max(start));
        let end = window.until.map_or(end, |until| until.as_second().min(end)).max(start + 20);
        let margin = (end - start).min(6 * HOUR) / 60 + 1;
        let mut axis =
            Self { origin: start - margin, length: end - start + 2 * margin, view: 0..0 };
        axis.view = match diagnosis.window {
            Some(_) => 0..axis.length,
            None => axis.first_view(context.story.told.first()),
        };
        Some(axis)
    }

    fn first_view(&self, headline: Option<&Chain>) -> Range<i64> {
        let Some((chain, first)) = headline.and_then(|c| Some((c, c.root.first_seen?))) else {
            return (self.length - 6 * HOUR).max(0)..self.length;
        };
        let ends = chain.members().map(|finding| match finding.state {
            State::Active => self.length,
            State::Resolved => self.at(finding.last_seen.unwrap_or(first)),
        });
        let (start, end) = (self.at(first), ends.max().unwrap_or(self.length));
        let margin = ((end - start) / 3).max(20 * 60);
        let view = (start - margin).max(0)..(end + margin).min(self.length);
        let is_needless = self.length <= 3 * HOUR || (view.end - view.start) * 2 > self.length;
        if view.is_empty() || is_needless { 0..self.length } else { view }
    }

    pub(super) fn at(&self, time: Timestamp) -> i64 {
        (time.as_second() - self.origin).clamp(0, self.length)
    }

    pub(super) fn holds(&self, time: Timestamp) -> bool {
        time.as_second() >= self.origin
    }

    pub(crate) fn view_box(&self) -> String {
        format!("{} 0 {} 24", self.view.start, self.view.end - self.view.start)
    }

    pub(crate) fn steps(&self) -> String {
        STEPS.map(|step| step.to_string()).join(" ")
    }

    /// The first view's ticks: how far along each is, in percent, and its label.
    pub(crate) fn ticks(&self) -> Vec<(String, String)> {
        let (start, span) = (self.origin + self.view.start, self.view.end - self.view.start);
        let step = STEPS.into_iter().find(|step| span / step < 10).unwrap_or(LONGEST);
        let times = (start.div_euclid(step) + 1..).map(|n| n * step);
        let tick = |time: i64| {
            let format = match step {
                _ if time % DAY == 0 => "%b %d",
                ..60 => "%H:%M:%S",
                _ => "%H:%M",
            };
            let label = Timestamp::from_second(time).ok()?.strftime(format).to_string();
            Some((format!("{:.2}", (time - start) as f64 * 100.0 / span as f64), label))
        };
        times.take_while(|&time| time < start + span).filter_map(tick).collect()
    }
}
