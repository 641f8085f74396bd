//! What changed between two gathers of one cluster.

use mg_diagnosis::State;
use mg_sort::{Groups, Order};
use serde::Serialize;

use super::run::{Run, Seen};
use super::state::{self, StateChange};

#[derive(Clone, Debug, Serialize)]
pub(super) struct Change {
    /// The numbers of the cluster's first and last gathers.
    pub(super) before: usize,
    pub(super) after: usize,
    pub(super) state: Vec<StateChange>,
    /// The groups of state that only one of the two gathers has.
    pub(super) state_not_compared: Vec<String>,
    /// Active only afterwards, or begun and resolved between the two.
    pub(super) new: Vec<Seen>,
    pub(super) gone: Vec<Seen>,
    pub(super) unchanged: Vec<Seen>,
    /// Active before, and the later gather lacks the data to tell.
    pub(super) not_checked: Vec<Seen>,
}

pub(super) fn changes(runs: &[Run]) -> Vec<Change> {
    let clusters: Groups<&str, &Run> =
        runs.iter().filter_map(|run| Some((run.digest.identity.as_deref()?, run))).collect();
    let change = |gathers: Vec<&Run>| {
        let before = gathers.iter().min_by_key(|run| run.gathered_at)?;
        Some(between(before, gathers.iter().max_by_key(|run| run.gathered_at)?))
    };
    let mut changes: Vec<_> =
        clusters.into_values().filter(|g| g.len() > 1).filter_map(change).collect();
    changes.order_by_key(|change| change.before);
    changes
}

fn between(before: &Run, after: &Run) -> Change {
    let is_active = |finding: &Seen| finding.state == State::Active;
    let is_active_in = |run: &Run, finding: &Seen| {
        run.digest.findings.iter().any(|other| is_active(other) && is_same(finding, other))
    };
    let began_between =
        |f: &Seen| before.gathered_at.is_some() && f.first_seen > before.gathered_at;
    let later = after.digest.findings.iter().filter(|f| is_active(f) || began_between(f));
    let (unchanged, new) = later.cloned().partition(|f| is_active(f) && is_active_in(before, f));
    let earlier = before.digest.findings.iter().filter(|f| is_active(f) && !is_active_in(after, f));
    let (not_checked, gone) = earlier.cloned().partition(|finding| {
        let has_ended = after.digest.findings.iter().any(|other| is_same(finding, other));
        !has_ended && (!after.complete || after.digest.not_checked.contains(&finding.rule))
    });
    let (state, state_not_compared) =
        state::between(&before.digest.settings, &after.digest.settings);
    Change {
        before: before.number,
        after: after.number,
        state,
        state_not_compared,
        new,
        gone,
        unchanged,
        not_checked,
    }
}

fn is_same(a: &Seen, b: &Seen) -> bool {
    let share_subject = || a.subjects.iter().any(|subject| b.subjects.contains(subject));
    a.rule == b.rule && (a.subjects == b.subjects || share_subject())
}
