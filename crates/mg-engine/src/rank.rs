//! Orders findings: the worst chain first, and in each chain a cause before its effects.

mod confidence;
mod weight;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashSet;
use mg_diagnosis::{Scope, Severity, Window};
use mg_sort::{Order, SortedSet};

use crate::context::Context;
use crate::episode::Fault;

/// The faults that the report shows, in its order.
pub(crate) fn rank(
    context: &Context,
    mut faults: Vec<Fault>,
    window: Option<Window>,
) -> Vec<Fault> {
    let mut effects = vec![Vec::new(); faults.len()];
    for (effect, fault) in faults.iter().enumerate() {
        fault.causes.iter().for_each(|cause| effects[cause.fault].push(effect));
    }
    let chains: Vec<SortedSet<usize>> =
        (0..faults.len()).map(|root| chain(root, &effects)).collect();
    settle_scopes(&mut faults, &chains);

    let weights = weight::of_all(context, &faults, &chains, window);
    let mut by_weight: Vec<usize> =
        (0..faults.len()).filter(|&own| faults[own].is_shown()).collect();
    by_weight.order_by_key(|&index| (&weights[index], index));
    let roots: Vec<usize> =
        by_weight.iter().copied().filter(|&own| faults[own].causes.is_empty()).collect();
    for (place, &root) in roots.iter().enumerate() {
        let before = place.checked_sub(1).map(|place| &weights[roots[place]]);
        let after = roots.get(place + 1).map(|&next| &weights[next]);
        faults[root].rank_reason = weights[root].reason(before, after);
    }
    confidence::judge(context, &mut faults, &roots, &chains);
    renumber(causes_first(&faults, &effects, &chains, &by_weight), faults)
}

/// A fault and everything that it led to.
fn chain(root: usize, effects: &[Vec<usize>]) -> SortedSet<usize> {
    let (mut chain, mut open) = (HashSet::from_iter([root]), vec![root]);
    while let Some(next) = open.pop() {
        open.extend(effects[next].iter().filter(|&&effect| chain.insert(effect)));
    }
    chain.into_iter().collect()
}

/// A fault that harms the platform is the platform's. One that stays within an add-on or an
/// application is at most a warning.
fn settle_scopes(faults: &mut [Fault], chains: &[SortedSet<usize>]) {
    let hurts_platform =
        |member: &usize| faults[*member].scope == Scope::Platform && faults[*member].counts();
    let spreads: Vec<bool> = chains.iter().map(|chain| chain.iter().any(hurts_platform)).collect();
    for (fault, spreads) in faults.iter_mut().zip(spreads) {
        if spreads {
            fault.scope = Scope::Platform;
        } else if fault.scope == Scope::Workload {
            fault.severity = fault.severity.min(Severity::Warning);
        }
    }
}

/// Each root is followed by those of its effects that no earlier root led to.
fn causes_first(
    faults: &[Fault],
    effects: &[Vec<usize>],
    chains: &[SortedSet<usize>],
    by_weight: &[usize],
) -> Vec<usize> {
    let mut weight = vec![0; faults.len()];
    by_weight.iter().enumerate().for_each(|(rank, &index)| weight[index] = rank);
    let (mut order, mut placed) = (Vec::new(), vec![false; faults.len()]);
    for &root in by_weight.iter().filter(|&&index| faults[index].causes.is_empty()) {
        let mut ready = BinaryHeap::from([Reverse((weight[root], root))]);
        while let Some(Reverse((_, next))) = ready.pop() {
            if std::mem::replace(&mut placed[next], true) {
                continue;
            }
            order.push(next);
            let is_ready = |effect: &&usize| {
                let mut causes = faults[**effect].causes.iter().map(|cause| cause.fault);
                causes.all(|cause| placed[cause] || !chains[root].contains(&cause))
            };
            let next = effects[next].iter().filter(is_ready);
            ready.extend(next.map(|&effect| Reverse((weight[effect], effect))));
        }
    }
    order
}

/// The faults of `order`, whose causes and rivals are then given by their new places.
fn renumber(order: Vec<usize>, mut faults: Vec<Fault>) -> Vec<Fault> {
    let mut place = vec![None; faults.len()];
    order.iter().enumerate().for_each(|(rank, &index)| place[index] = Some(rank));
    let mut places = place.iter();
    faults.order_by_cached_key(|_| places.next().copied().flatten().unwrap_or(usize::MAX));
    faults.truncate(order.len());
    for fault in &mut faults {
        fault.causes.iter_mut().for_each(|cause| cause.fault = place[cause.fault].unwrap_or(0));
        fault.causes.order_by_key(|cause| cause.fault);
        fault.rivals.iter_mut().for_each(|(rival, _)| *rival = place[*rival].unwrap_or(0));
        if !fault.causes.is_empty() {
            "It stands after its causes.".clone_into(&mut fault.rank_reason);
        }
    }
    faults
}
