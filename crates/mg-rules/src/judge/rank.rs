//! Orders findings: the worst chain first, and in each chain a cause before its effects.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use mg_diagnosis::{Scope, Severity, Window};

use super::{Draft, structure};
use crate::format::Role;
use crate::scene::Scene;

pub(super) fn rank(scene: &Scene, mut drafts: Vec<Draft>, window: Option<Window>) -> Vec<Draft> {
    let mut effects = vec![Vec::new(); drafts.len()];
    for (effect, draft) in drafts.iter().enumerate() {
        draft.causes.iter().for_each(|&cause| effects[cause].push(effect));
    }
    let chains: Vec<BTreeSet<usize>> =
        (0..drafts.len()).map(|root| chain(root, &effects)).collect();
    confine(&mut drafts, &chains);

    let mut by_weight: Vec<usize> = (0..drafts.len()).collect();
    by_weight.sort_by_cached_key(|&index| weight(scene, &drafts, index, &chains[index], window));
    let order = causes_first(&drafts, &effects, &by_weight);
    let mut place = vec![0; drafts.len()];
    order.iter().enumerate().for_each(|(rank, &index)| place[index] = rank);
    let mut ranked: Vec<(usize, Draft)> = place.iter().copied().zip(drafts).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    let renumber = |(_, mut draft): (usize, Draft)| {
        draft.causes.iter_mut().for_each(|cause| *cause = place[*cause]);
        draft.causes.sort_unstable();
        draft
    };
    ranked.into_iter().map(renumber).collect()
}

/// A finding and everything that it led to.
fn chain(root: usize, effects: &[Vec<usize>]) -> BTreeSet<usize> {
    let (mut chain, mut open) = (BTreeSet::from([root]), vec![root]);
    while let Some(next) = open.pop() {
        open.extend(effects[next].iter().filter(|&&effect| chain.insert(effect)));
    }
    chain
}

/// A fault that stays within an add-on or application is at most a warning.
fn confine(drafts: &mut [Draft], chains: &[BTreeSet<usize>]) {
    let hurts_platform =
        |draft: &Draft| draft.scope == Scope::Platform && draft.severity > Severity::Info;
    let spreads: Vec<bool> = chains
        .iter()
        .map(|chain| chain.iter().any(|&member| hurts_platform(&drafts[member])))
        .collect();
    for (draft, spreads) in drafts.iter_mut().zip(spreads) {
        if spreads {
            draft.scope = Scope::Platform;
        } else if draft.scope == Scope::Workload {
            draft.severity = draft.severity.min(Severity::Warning);
        }
    }
}

/// Less is more important.
fn weight(
    scene: &Scene,
    drafts: &[Draft],
    index: usize,
    chain: &BTreeSet<usize>,
    window: Option<Window>,
) -> impl Ord + use<> {
    let draft = &drafts[index];
    let members = || chain.iter().map(|&member| &drafts[member]);
    let is_asked_for = |draft: &Draft| match window {
        Some(window) => draft.span.map_or(draft.is_active(), |_| {
            draft
                .stretches()
                .iter()
                .any(|run| window.overlaps(run.first.timestamp(), run.last.timestamp()))
        }),
        None => draft.is_active(),
    };
    let faults = || members().filter(|member| member.severity > Severity::Info);
    let current = faults().any(is_asked_for);
    let counted = || faults().filter(|member| !current || is_asked_for(member));
    let worst = counted().map(|member| member.severity).max().unwrap_or(Severity::Info);
    let urgency = (
        worst == Severity::Info,
        !(current || worst == Severity::Info && is_asked_for(draft)),
        draft.scope,
        Reverse(worst),
    );
    // Among equals, something that can be repaired comes before a bare symptom.
    let is_bare = draft.role == Role::Symptom && !draft.has_news();
    let depth = (
        is_bare,
        draft.role == Role::Symptom,
        Reverse(counted().map(|member| member.rule).collect::<BTreeSet<_>>().len()),
    );
    let own = (Reverse(draft.severity), !is_asked_for(draft), structure::layer(scene, draft));
    // Any install leaves errors behind, but not a stall or an outage.
    let is_routine = !current && draft.periods.is_empty();
    (urgency, is_routine, depth, own, draft.span.is_none(), draft.span, index)
}

/// Each root is followed by those of its effects that no earlier root led to.
fn causes_first(drafts: &[Draft], effects: &[Vec<usize>], by_weight: &[usize]) -> Vec<usize> {
    let mut weight = vec![0; drafts.len()];
    by_weight.iter().enumerate().for_each(|(rank, &index)| weight[index] = rank);
    let (mut order, mut placed) = (Vec::new(), vec![false; drafts.len()]);
    for &root in by_weight.iter().filter(|&&index| drafts[index].causes.is_empty()) {
        let members = chain(root, effects);
        let mut ready = BinaryHeap::from([Reverse((weight[root], root))]);
        while let Some(Reverse((_, next))) = ready.pop() {
            if std::mem::replace(&mut placed[next], true) {
                continue;
            }
            order.push(next);
            let is_ready = |effect: usize| {
                drafts[effect].causes.iter().all(|cause| placed[*cause] || !members.contains(cause))
            };
            ready.extend(
                effects[next]
                    .iter()
                    .filter(|&&effect| is_ready(effect))
                    .map(|&effect| Reverse((weight[effect], effect))),
            );
        }
    }
    order
}
