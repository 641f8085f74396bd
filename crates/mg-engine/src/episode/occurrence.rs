//! Observations cut into minutes, and sorted into the groups of a rule's `group_by`.

use std::borrow::Cow;
use std::time::Duration;

use foldhash::{HashMap, HashSet};
use mg_diagnosis::{Severity, State, Subject};
use mg_logs::{Run, Time};
use mg_rules::Rule;
use mg_sort::Order;

use crate::context::Context;
use crate::observation::{Minutes, Observation, Presence};
use crate::observe::subjects;

/// An event's repeats are spread over at most this many points between its first and last time.
const MOST_POINTS: u64 = 240;

/// A minute's matches, a whole state, or all repeats of an event that never paused.
#[derive(Clone, Copy)]
pub(super) struct Occurrence<'s> {
    pub observation: &'s Observation,
    pub block: usize,
    pub run: Run,
    pub count: u64,
    /// The figures of the rule's `measure`.
    pub values: &'s [f32],
}

impl<'s> Occurrence<'s> {
    /// The repeats that it stands for, if they are an event's and more than one.
    fn repeats(&self) -> Option<(Run, u64)> {
        match self.observation.presence {
            Presence::Repeated { minutes: Minutes::Spread { run, count }, .. } => {
                (self.run.first < self.run.last).then_some((run, count))
            }
            _ => None,
        }
    }

    /// Itself, or an event's repeats one by one.
    pub(super) fn by_the_minute(self) -> impl Iterator<Item = Occurrence<'s>> {
        let repeats = self.repeats();
        let points = repeats.into_iter().flat_map(|(run, count)| spread(run, count));
        let at =
            move |(time, count)| Occurrence { run: Run { first: time, last: time }, count, ..self };
        points.map(at).chain(repeats.is_none().then_some(self))
    }

    /// The first of [`Occurrence::by_the_minute`], by which it is sorted.
    pub(super) fn start(&self) -> Run {
        self.repeats().map_or(self.run, |_| Run { last: self.run.first, ..self.run })
    }

    /// Whether it stands for messages, and not for a state or a stretch.
    pub(super) fn is_minute(&self) -> bool {
        matches!(self.observation.presence, Presence::Repeated { .. })
    }

    pub(super) fn is_current(&self) -> bool {
        matches!(self.observation.presence, Presence::Current { .. })
    }
}

/// How far an episode has come toward being a finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    /// It meets its rule's thresholds.
    Established,
    /// It goes on, and has not yet lasted this long, its usual time. It is shown as `info`.
    Early(Duration),
    /// It meets them, in an install that is younger than this, its usual time. It is shown as `info`.
    EarlyInInstall(Duration),
    /// It is below the thresholds, or no rule knows it. It is shown only if it is promoted.
    Candidate,
    /// It was early or a candidate, and explains damage or was chosen by a person.
    Promoted,
}

/// The occurrences that make one finding.
pub(super) struct Episode<'s> {
    pub occurrences: Vec<Occurrence<'s>>,
    pub state: State,
    pub grade: Grade,
    /// Its severity once it counts.
    pub severity: Severity,
}

/// An event whose repeats are closer than `pause` stays whole: a large gather has millions of repeats.
pub(super) fn occurrences<'s>(
    context: &Context,
    block: usize,
    observation: &'s Observation,
    pause: Duration,
) -> Vec<Occurrence<'s>> {
    let occurrence = |first, last, count, values| Occurrence {
        observation,
        block,
        run: Run { first, last },
        count,
        values,
    };
    match &observation.presence {
        Presence::Current { since, .. } => {
            let since = since.unwrap_or(context.end);
            vec![occurrence(since, context.end.max(since), 1, &[])]
        }
        Presence::Ended(run) => vec![occurrence(run.first, run.last, 1, &[])],
        Presence::Repeated { minutes: Minutes::Listed(minutes), .. } => minutes
            .iter()
            .map(|minute| occurrence(minute.first, minute.last, minute.count, &minute.values))
            .collect(),
        Presence::Repeated { minutes: Minutes::Spread { run, count }, .. } => {
            let steps = points(*run, *count) as u32 - 1;
            if steps > 0
                && !run.length().is_zero()
                && run.length() / steps + Duration::from_secs(1) < pause
            {
                return vec![occurrence(run.first, run.last, *count, &[])];
            }
            spread(*run, *count).map(|(time, share)| occurrence(time, time, share, &[])).collect()
        }
    }
}

fn points(run: Run, count: u64) -> u64 {
    count.min(run.length().as_secs() / 60 + 2).min(MOST_POINTS)
}

/// Evenly spaced times, about one a minute, each with its share of the count.
fn spread(run: Run, count: u64) -> impl Iterator<Item = (Time, u64)> {
    let points = points(run, count);
    (0..points).map(move |point| {
        let part = (points - 1 - point) as f64 / (points - 1).max(1) as f64;
        (
            run.last - run.length().mul_f64(part),
            count * (point + 1) / points - count * point / points,
        )
    })
}

/// For each group, the places of its observations. Supporting evidence that lacks a key follows its
/// subject, and so can be in several.
pub(super) fn groups<'s>(
    context: &Context,
    rule: &Rule,
    observations: &'s [(usize, Box<Observation>)],
) -> Vec<Vec<usize>> {
    let key_of = |observation: &'s Observation| -> Vec<Cow<'s, str>> {
        rule.file.group_by.iter().map(|name| subjects::key(context, observation, name)).collect()
    };
    let (supporting, firing): (Vec<_>, Vec<_>) = (0..observations.len())
        .partition(|&place| rule.blocks[observations[place].0].file.supporting);
    let mut groups: HashMap<Vec<Cow<str>>, Vec<usize>> = HashMap::default();
    let mut keys: HashMap<&Subject, HashSet<Vec<Cow<str>>>> = HashMap::default();
    for place in firing {
        let observation = &observations[place].1;
        let key = key_of(observation);
        if !supporting.is_empty() {
            keys.entry(&observation.subject).or_default().insert(key.clone());
        }
        groups.entry(key).or_default().push(place);
    }
    for place in supporting {
        let observation = &observations[place].1;
        let own = key_of(observation);
        let fits = |key: &&Vec<Cow<str>>| {
            **key != own && own.iter().zip(*key).all(|(own, its)| own.is_empty() || own == its)
        };
        for key in keys.get(&observation.subject).into_iter().flatten().filter(fits).chain([&own]) {
            if let Some(group) = groups.get_mut(key) {
                group.push(place);
            }
        }
    }
    let mut groups = Vec::from_iter(groups);
    groups.order_by(|a, b| a.0.cmp(&b.0));
    groups.into_iter().map(|(_, group)| group).collect()
}
