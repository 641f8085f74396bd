//! The links that no rule declares: who owns what, and which operator needs which.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use mg_diagnosis::{Scope, Severity, Subject};
use mg_rules::format::Role;

use super::link::{Edge, Linker, Reach};
use crate::context::Context;
use crate::episode::Fault;

/// Operators wait some minutes before they report a fault, and notice one after some more.
const SOON: Duration = Duration::from_secs(20 * 60);
const EARLY: Duration = Duration::from_secs(5 * 60);

/// A failing pod explains its Deployment, and either explains the operator whose namespace it is.
pub(super) fn by_ownership(linker: &Linker) -> Vec<Edge> {
    let (context, faults) = (linker.context, &*linker.faults);
    let mut about: BTreeMap<&Subject, Vec<usize>> = BTreeMap::new();
    for (index, fault) in faults.iter().enumerate().filter(|(_, fault)| fault.role >= Role::Wrapper)
    {
        fault.subjects.iter().for_each(|subject| about.entry(subject).or_default().push(index));
    }
    let effects =
        |subject: &Subject| about.get(subject).into_iter().flatten().copied().collect::<Vec<_>>();
    let mut edges = BTreeSet::new();
    for (cause, fault) in faults.iter().enumerate() {
        for subject in fault.subjects.iter().filter(|subject| {
            !matches!(&*subject.kind, "Node" | "ClusterOperator" | "ClusterVersion")
        }) {
            let deeper =
                effects(subject).into_iter().filter(|&effect| fault.role < faults[effect].role);
            let owners = context.owners(subject).iter().flat_map(effects).collect::<Vec<_>>();
            let operators = context
                .operators_of(subject)
                .into_iter()
                .flat_map(|name| effects(&mg_cluster::subject("ClusterOperator", "", name)));
            edges.extend(deeper.chain(owners).chain(operators).map(|effect| (cause, effect)));
        }
    }
    // Some pod of every namespace logs a common error, which proves nothing about its owners.
    edges.retain(|&(cause, effect)| {
        faults[cause].role != Role::Generic
            || faults[effect].subjects.contains(&faults[cause].subjects[0])
    });
    // An operator's own error says more than that its pods are short, if nothing says why they are.
    let is_bare = |fault: &Fault| {
        fault.role == Role::Symptom && fault.error.is_none() && fault.causes.is_empty()
    };
    let is_explained = |fault: usize| edges.iter().any(|&(_, effect)| effect == fault);
    let turn = |(cause, effect): Edge| {
        let is_backwards = faults[effect].has_unknown_error()
            && is_operator_status(context, &faults[effect])
            && is_bare(&faults[cause])
            && !is_explained(cause);
        if is_backwards { (effect, cause) } else { (cause, effect) }
    };
    edges.iter().copied().map(turn).filter(|&edge| linker.plausible(edge, Reach::USUAL)).collect()
}

/// An operator's trouble follows from that of an operator it needs.
pub(super) fn by_dependency(linker: &Linker) -> Vec<Edge> {
    let (context, faults) = (linker.context, &*linker.faults);
    let serious = || {
        faults.iter().enumerate().filter(|(_, fault)| {
            fault.is_active() && fault.severity > Severity::Info && fault.scope == Scope::Platform
        })
    };
    let causes: Vec<(usize, Vec<&str>)> = serious()
        .map(|(index, fault)| (index, broken_by(context, fault)))
        .filter(|(_, parts)| !parts.is_empty())
        .collect();
    let mut edges = Vec::new();
    for (effect, fault) in serious().filter(|(_, fault)| fault.role == Role::Symptom) {
        let own: BTreeSet<&str> =
            fault.subjects.iter().flat_map(|subject| context.operators_of(subject)).collect();
        for (cause, broken) in &causes {
            let needs = |operator: &&str| {
                broken.iter().any(|part| {
                    mg_cluster::OPERATORS.needs(operator, part)
                        || operator == part && breaks(context, &faults[*cause]).is_some()
                })
            };
            if *cause != effect
                && !own.is_empty()
                && own.iter().all(needs)
                && explains(context, &faults[*cause], fault)
                && linker.plausible((*cause, effect), Reach::USUAL)
            {
                edges.push((*cause, effect));
            }
        }
    }
    edges
}

/// An error of its own must not vanish beneath an unrelated fault, nor an outage beneath an operator
/// that is merely degraded.
fn explains(context: &Context, cause: &Fault, effect: &Fault) -> bool {
    let together = cause.span.zip(effect.span).is_none_or(|(cause, effect)| {
        cause.first.since(effect.first) <= EARLY && effect.first.since(cause.first) <= SOON
    });
    let in_step = context.version.installing || together;
    if is_one_of_many_workers(context, cause) {
        let is_on_workers = layer(context, effect) >= mg_cluster::OPERATORS.layer("network");
        return is_on_workers && !effect.has_unknown_error();
    }
    match (
        cause.severity == Severity::Critical || breaks(context, cause).is_some(),
        effect.has_unknown_error(),
    ) {
        (true, false) => true,
        (true, true) => together || in_step && cause.severity == Severity::Critical,
        (false, false) if effect.severity < Severity::Critical => in_step,
        (false, false) => together && cause.has_unknown_error(),
        (false, true) => false,
    }
}

/// Whether it is about workers only, and leaves two that are Ready to take their pods.
fn is_one_of_many_workers(context: &Context, fault: &Fault) -> bool {
    let is_worker = |name: &String| context.node(name).is_some_and(|node| !node.is_control_plane());
    let others =
        || context.nodes().filter(|node| node.is_ready() && !node.is_control_plane()).nth(1);
    let is_about_workers = match breaks(context, fault) {
        Some("nodes") => !fault.nodes.is_empty() && fault.nodes.iter().all(is_worker),
        part => part == Some("workers"),
    };
    is_about_workers && others().is_some()
}

/// Ties the findings about one operator to each other. A line that no rule knows is the likelier
/// cause of the known symptoms beside it; otherwise those say more than "degraded" does.
pub(super) fn within_operators(linker: &mut Linker) {
    let faults = &*linker.faults;
    let is_status = |fault: &Fault| is_operator_status(linker.context, fault);
    let mut edges = Vec::new();
    for (status, whole) in faults.iter().enumerate().filter(|(_, fault)| is_status(fault)) {
        let lines = faults.iter().enumerate().filter(|(_, part)| {
            !is_status(part) && part.is_active() && !part.sites.is_disjoint(&whole.sites)
        });
        for (line, part) in lines {
            let unexplained = part.role == Role::Symptom && part.causes.is_empty();
            edges.push(if unexplained && whole.has_unknown_error() {
                (status, line)
            } else {
                (line, status)
            });
        }
    }
    edges.retain(|&edge| linker.plausible(edge, Reach::USUAL));
    linker.add(edges);
}

/// Whether it is the plain report that an operator is unavailable or degraded.
fn is_operator_status(context: &Context, fault: &Fault) -> bool {
    let is_condition = |block: &mg_rules::Block| {
        block.file.condition.is_some() && block.file.kind.as_deref() == Some("ClusterOperator")
    };
    fault.role == Role::Symptom
        && fault.severity > Severity::Info
        && context.library.rules[fault.rule].blocks.iter().all(is_condition)
}

fn breaks<'a>(context: &Context<'a>, fault: &Fault) -> Option<&'a str> {
    context.library.rules[fault.rule].file.breaks.as_deref()
}

/// The parts of the dependency order that a finding says are not working.
fn broken_by<'d, 'a: 'd>(context: &Context<'a>, fault: &'d Fault) -> Vec<&'d str> {
    // An operator that is degraded by a higher one, as kube-controller-manager is by monitoring,
    // has that as its cause by now and so cannot be made the cause of it.
    let operators = fault
        .subjects
        .iter()
        .filter(|_| is_operator_status(context, fault))
        .map(|subject| subject.name.as_str());
    breaks(context, fault).into_iter().chain(operators).collect()
}

/// How high in the dependency order a finding sits. Nodes and the like are lowest.
pub(crate) fn layer(context: &Context, fault: &Fault) -> usize {
    let subject = &fault.subjects[0];
    let operators =
        breaks(context, fault).map_or_else(|| context.operators_of(subject), |part| vec![part]);
    let layer = operators.iter().map(|operator| mg_cluster::OPERATORS.layer(operator)).min();
    layer.unwrap_or(if subject.kind == "ClusterVersion" { usize::MAX } else { 0 })
}
