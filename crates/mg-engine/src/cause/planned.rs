//! Planned maintenance, a label that is applied last.

use std::time::Duration;

use foldhash::HashSet;
use mg_diagnosis::Severity;
use mg_rules::Role;

use crate::context::Context;
use crate::episode::Fault;

/// A node is drained and shut down for some minutes before it is seen to be gone.
const NOTICE: Duration = Duration::from_secs(5 * 60);

fn is_planned(context: &Context, fault: &Fault) -> bool {
    fault.is_shown() && fault.rule(context).file.planned
}

/// What is planned is linked like any fault.
pub(super) fn treat_as_faults(context: &Context, faults: &mut [Fault]) {
    for fault in faults.iter_mut().filter(|fault| is_planned(context, fault)) {
        fault.severity = Severity::Warning;
    }
}

/// Lowers to `info` what is planned, and its expected symptoms: those that began with it and have no
/// other cause. If more nodes are down than may be, that is no plan, and nothing is lowered.
pub(super) fn label(context: &Context, faults: &mut [Fault]) {
    let mut expected: HashSet<usize> =
        (0..faults.len()).filter(|&own| is_planned(context, &faults[own])).collect();
    let nodes: HashSet<&String> = expected.iter().flat_map(|&index| &faults[index].nodes).collect();
    let members = nodes
        .iter()
        .filter(|name| context.node(name).is_some_and(|node| node.is_etcd_member()))
        .count();
    let (most_members, most_workers) = context.nodes_that_may_be_down();
    if expected.is_empty()
        || members > most_members
        || most_workers.is_some_and(|most| nodes.len() - members > most)
    {
        return;
    }
    let began = expected.iter().filter_map(|&index| faults[index].onset()).min();
    let follows = |fault: &Fault, expected: &HashSet<usize>| {
        began.is_some_and(|began| fault.onset().is_none_or(|onset| onset + NOTICE >= began))
            && (fault.role < Role::Symptom
                && !fault.is_unknown
                && fault.nodes.iter().all(|node| nodes.contains(node))
                || !fault.has_hard_error())
            && !fault.causes.is_empty()
            && fault.causes.iter().all(|cause| expected.contains(&cause.fault))
    };
    loop {
        let next: Vec<usize> = (0..faults.len())
            .filter(|own| !expected.contains(own) && follows(&faults[*own], &expected))
            .collect();
        if next.is_empty() {
            break;
        }
        expected.extend(next);
    }
    for (index, fault) in faults.iter_mut().enumerate() {
        if expected.contains(&index) {
            (fault.severity, fault.full_severity) = (Severity::Info, Severity::Info);
        } else {
            fault.causes.retain(|cause| !expected.contains(&cause.fault));
        }
    }
}
