//! Orders findings: the worst chain first, and in each chain a cause before its effects.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use mg_diagnosis::{Scope, Severity, Window};
use mg_rules::format::Role;

use crate::cause;
use crate::context::Context;
use crate::episode::Fault;

pub(crate) fn rank(
    context: &Context,
    mut faults: Vec<Fault>,
    window: Option<Window>,
) -> Vec<Fault> {
    let mut effects = vec![Vec::new(); faults.len()];
    for (effect, fault) in faults.iter().enumerate() {
        fault.causes.iter().for_each(|&cause| effects[cause].push(effect));
    }
    let chains: Vec<BTreeSet<usize>> =
        (0..faults.len()).map(|root| chain(root, &effects)).collect();
    confine(&mut faults, &chains);

    let mut by_weight: Vec<usize> = (0..faults.len()).collect();
    by_weight.sort_by_cached_key(|&index| weight(context, &faults, index, &chains[index], window));
    let order = causes_first(&faults, &effects, &by_weight);
    let mut place = vec![0; faults.len()];
    order.iter().enumerate().for_each(|(rank, &index)| place[index] = rank);
    let mut ranked: Vec<(usize, Fault)> = place.iter().copied().zip(faults).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    let renumber = |(_, mut fault): (usize, Fault)| {
        fault.causes.iter_mut().for_each(|cause| *cause = place[*cause]);
        fault.causes.sort_unstable();
        fault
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
fn confine(faults: &mut [Fault], chains: &[BTreeSet<usize>]) {
    let hurts_platform =
        |fault: &Fault| fault.scope == Scope::Platform && fault.severity > Severity::Info;
    let spreads: Vec<bool> = chains
        .iter()
        .map(|chain| chain.iter().any(|&member| hurts_platform(&faults[member])))
        .collect();
    for (fault, spreads) in faults.iter_mut().zip(spreads) {
        if spreads {
            fault.scope = Scope::Platform;
        } else if fault.scope == Scope::Workload {
            fault.severity = fault.severity.min(Severity::Warning);
        }
    }
}

/// Less is more important.
fn weight(
    context: &Context,
    faults: &[Fault],
    index: usize,
    chain: &BTreeSet<usize>,
    window: Option<Window>,
) -> impl Ord + use<> {
    let fault = &faults[index];
    let members = || chain.iter().map(|&member| &faults[member]);
    let is_asked_for = |fault: &Fault| match window {
        Some(window) => fault.span.map_or(fault.is_active(), |_| {
            fault
                .stretches()
                .iter()
                .any(|run| window.overlaps(run.first.timestamp(), run.last.timestamp()))
        }),
        None => fault.is_active(),
    };
    let serious = || members().filter(|member| member.severity > Severity::Info);
    let current = serious().any(is_asked_for);
    let counted = || serious().filter(|member| !current || is_asked_for(member));
    let worst = counted().map(|member| member.severity).max().unwrap_or(Severity::Info);
    let urgency = (
        worst == Severity::Info,
        !(current || worst == Severity::Info && is_asked_for(fault)),
        fault.scope,
        Reverse(worst),
    );
    // Among equals, something that can be repaired comes before a bare symptom.
    let is_bare = fault.role == Role::Symptom && !fault.has_unknown_error();
    let depth = (
        is_bare,
        fault.role == Role::Symptom,
        Reverse(counted().map(|member| member.rule).collect::<BTreeSet<_>>().len()),
    );
    let own = (Reverse(fault.severity), !is_asked_for(fault), cause::layer(context, fault));
    // Any install leaves errors behind, but not a stall or an outage.
    let is_routine = !current && fault.periods.is_empty();
    (urgency, is_routine, depth, own, fault.span.is_none(), fault.span, index)
}

/// Each root is followed by those of its effects that no earlier root led to.
fn causes_first(faults: &[Fault], effects: &[Vec<usize>], by_weight: &[usize]) -> Vec<usize> {
    let mut weight = vec![0; faults.len()];
    by_weight.iter().enumerate().for_each(|(rank, &index)| weight[index] = rank);
    let (mut order, mut placed) = (Vec::new(), vec![false; faults.len()]);
    for &root in by_weight.iter().filter(|&&index| faults[index].causes.is_empty()) {
        let members = chain(root, effects);
        let mut ready = BinaryHeap::from([Reverse((weight[root], root))]);
        while let Some(Reverse((_, next))) = ready.pop() {
            if std::mem::replace(&mut placed[next], true) {
                continue;
            }
            order.push(next);
            let is_ready = |effect: usize| {
                faults[effect].causes.iter().all(|cause| placed[*cause] || !members.contains(cause))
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
