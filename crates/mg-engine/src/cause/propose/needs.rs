//! Links what breaks a capability to what needs it.

use mg_cluster::{Capability, Extent};
use mg_logs::ErrorClass;
use mg_rules::Role;

use super::join::{MOST_SUBJECTS, sharing};
use crate::cause::link::{Basis, Link, SLACK};
use crate::context::Context;
use crate::episode::Fault;

pub(super) fn links(context: &Context, faults: &[Fault]) -> Vec<Link> {
    let with = |test: &dyn Fn(&Fault) -> bool| -> Vec<usize> {
        (0..faults.len()).filter(|&index| test(&faults[index])).collect()
    };
    let all = Capability::all();
    let breakers: Vec<Vec<usize>> =
        all.iter().map(|own| with(&|fault| breaks(context, fault, own))).collect();
    let mut links = Vec::new();
    for needed in all {
        let effects = with(&|fault| needs(context, fault, needed));
        let beneath = needed.beneath();
        for (capability, causes) in all.iter().zip(&breakers) {
            let is_direct = std::ptr::eq(capability, needed);
            if !is_direct && !beneath.iter().any(|own| std::ptr::eq(*own, capability)) {
                continue;
            }
            let keys = |fault: usize| places(context, &faults[fault], capability.extent);
            let pairs = sharing(faults, causes, &effects, keys).into_iter();
            let pairs = pairs.filter(|(cause, effect, _)| {
                faults[*cause].rule != faults[*effect].rule
                    || faults[*cause].subjects != faults[*effect].subjects
                        && faults[*cause].rule(context).breaks(Capability::PODS)
                    || faults[*cause].is_unknown
            });
            links.extend(pairs.map(|(cause, effect, place)| {
                let node = Some(place).filter(|_| capability.extent == Extent::Node);
                let slack = capability.noticed_within.unwrap_or(SLACK);
                Link {
                    slack,
                    ..Link::new(cause, effect, Basis::Needs { capability, node, is_direct })
                }
            }));
        }
    }
    links
}

/// Its rule says so, or it brings down the pods or the node that provide the capability.
fn breaks(context: &Context, fault: &Fault, capability: &Capability) -> bool {
    let rule = fault.rule(context);
    let is_member = |name: &String| context.node(name).is_none_or(|node| node.is_etcd_member());
    rule.breaks(&capability.name)
        || rule.breaks(Capability::PODS) && capability.is_provided_by(&fault.subjects[0])
        || rule.breaks(Capability::NODES)
            && capability.is_provided_by_control_plane()
            && fault.nodes.iter().any(is_member)
}

/// Its rule says so, or its error is that the capability's address did not answer.
fn needs(context: &Context, fault: &Fault, capability: &Capability) -> bool {
    let calls_it = || {
        fault.role != Role::Cause
            && fault.class() == ErrorClass::Peer
            && fault.quotes.first().is_some_and(|quote| capability.is_named_in(&quote.line.text))
    };
    fault.rule(context).file.needs.0.contains(&capability.name) || calls_it()
}

/// Where a fault has a capability of this extent.
fn places(context: &Context, fault: &Fault, extent: Extent) -> Vec<String> {
    match extent {
        Extent::Cluster => vec![String::new()],
        Extent::Node => fault.nodes.iter().cloned().collect(),
        Extent::Workload => {
            let workloads =
                fault.subjects.iter().take(MOST_SUBJECTS).map(|own| context.workload(own));
            workloads.map(|own| format!("{}/{}", own.namespace, own.name)).collect()
        }
    }
}
