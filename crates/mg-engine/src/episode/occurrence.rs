//! Observations cut into minutes, and sorted into the groups of a rule's `group_by`.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use mg_diagnosis::{Severity, State, Subject};
use mg_logs::{Minute, Run};
use mg_rules::Rule;

use crate::context::Context;
use crate::observation::{Observation, Presence};
use crate::observe::subjects;

/// A minute's matches, or a whole state, of one observation.
#[derive(Clone, Copy)]
pub(super) struct Occurrence<'s> {
    pub observation: &'s Observation,
    pub block: usize,
    pub run: Run,
    pub minute: Option<&'s Minute>,
}

impl Occurrence<'_> {
    pub(super) fn count(&self) -> u64 {
        self.minute.map_or(1, |minute| minute.count)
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

pub(super) fn occurrences<'s>(
    context: &Context,
    block: usize,
    observation: &'s Observation,
) -> Vec<Occurrence<'s>> {
    let occurrence =
        |first, last, minute| Occurrence { observation, block, run: Run { first, last }, minute };
    match &observation.presence {
        Presence::Current { since, .. } => {
            let since = since.unwrap_or(context.end);
            vec![occurrence(since, context.end.max(since), None)]
        }
        Presence::Ended(run) => vec![occurrence(run.first, run.last, None)],
        Presence::Repeated { minutes, .. } => minutes
            .iter()
            .map(|minute| occurrence(minute.first, minute.last, Some(minute)))
            .collect(),
    }
}

/// The occurrences of each group. Supporting evidence that lacks a key follows its subject.
pub(super) fn groups<'s>(
    context: &Context,
    rule: &Rule,
    observations: &'s [(usize, Observation)],
) -> Vec<Vec<Occurrence<'s>>> {
    let key_of = |observation: &'s Observation| -> Vec<Cow<'s, str>> {
        rule.file.group_by.iter().map(|name| subjects::key(context, observation, name)).collect()
    };
    let (supporting, firing): (Vec<_>, Vec<_>) =
        observations.iter().partition(|(block, _)| rule.blocks[*block].file.supporting);
    let mut groups: BTreeMap<Vec<Cow<str>>, Vec<Occurrence>> = BTreeMap::new();
    let mut keys: BTreeMap<&Subject, BTreeSet<Vec<Cow<str>>>> = BTreeMap::new();
    for (block, observation) in firing {
        let key = key_of(observation);
        if !supporting.is_empty() {
            keys.entry(&observation.subject).or_default().insert(key.clone());
        }
        groups.entry(key).or_default().extend(occurrences(context, *block, observation));
    }
    for (block, observation) in supporting {
        let own = key_of(observation);
        let fits = |key: &&Vec<Cow<str>>| {
            **key != own && own.iter().zip(*key).all(|(own, its)| own.is_empty() || own == its)
        };
        for key in keys.get(&observation.subject).into_iter().flatten().filter(fits).chain([&own]) {
            if let Some(group) = groups.get_mut(key) {
                group.extend(occurrences(context, *block, observation));
            }
        }
    }
    groups.into_values().collect()
}
