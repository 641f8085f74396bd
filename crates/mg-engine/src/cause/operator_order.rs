//! Where a fault sits in the operators' dependency order, and what it can explain there.

use std::time::Duration;

use mg_cluster::{Capability, ClusterPhase, OPERATORS, subject};
use mg_diagnosis::Severity;
use mg_rules::{Block, Role};

use crate::context::Context;
use crate::episode::Fault;

/// Operators wait some minutes before they report a fault, and notice one after some more.
const SOON: Duration = Duration::from_secs(20 * 60);

/// Why a lower fault does not explain a higher operator's.
pub(super) enum Objection {
    OnlyWorkers,
    OwnError,
    TooSlight,
}

/// Whether it is the plain report that an operator is unavailable or degraded.
pub(super) fn is_operator_status(context: &Context, fault: &Fault) -> bool {
    let is_condition = |block: &Block| {
        block.file.condition.is_some() && block.file.kind.as_deref() == Some("ClusterOperator")
    };
    fault.role == Role::Symptom
        && fault.full_severity > Severity::Info
        && fault.rule(context).blocks.iter().all(is_condition)
}

/// The parts of the order that a fault says are down: those that its rule breaks, and one that its
/// error says it waits for, if the input shows nothing else of that.
pub(super) fn parts_down<'f, 'a: 'f>(context: &Context<'a>, fault: &'f Fault) -> Vec<&'f str> {
    let is_part = |name: &&str| OPERATORS.names().any(|part| part == *name);
    let broken = fault.rule(context).file.breaks.0.iter().map(String::as_str).filter(is_part);
    let error = fault.error.as_ref().filter(|_| fault.subjects[0].kind == "ClusterOperator");
    let words = error.into_iter().flat_map(|error| error.telling.split(' ').take(2));
    let awaited = words.filter(|word| word.contains('-')).filter(is_part).filter(|part| {
        OPERATORS.needs(&fault.subjects[0].name, part)
            && context.object(&subject("ClusterOperator", "", part)).is_none()
    });
    broken.chain(awaited).collect()
}

/// An error of its own must not vanish beneath an unrelated fault, nor an outage beneath an operator
/// that is merely degraded.
pub(super) fn objection(
    context: &Context,
    cause: &Fault,
    effect: &Fault,
    operator: &str,
) -> Option<Objection> {
    let onsets = cause.onset().zip(effect.onset());
    let together = onsets.is_none_or(|(cause, effect)| effect.since(cause) <= SOON);
    let in_step = together || context.phase() == ClusterPhase::Installing;
    if is_few_of_many_workers(context, cause) {
        let misses_them = OPERATORS.runs_on_every_node(operator)
            || OPERATORS.needs(operator, Capability::WORKERS);
        let is_elsewhere = !effect.nodes.is_empty() && effect.nodes.is_disjoint(&cause.nodes);
        return match effect.has_hard_error() {
            _ if !misses_them || is_elsewhere => Some(Objection::OnlyWorkers),
            true => Some(Objection::OwnError),
            false => None,
        };
    }
    let is_critical = cause.full_severity == Severity::Critical;
    let is_down = is_critical || !parts_down(context, cause).is_empty();
    let (holds, objection) = match (is_down, effect.has_hard_error()) {
        (true, false) => return None,
        (true, true) => (together || in_step && is_critical, Objection::OwnError),
        (false, false) if effect.full_severity < Severity::Critical => {
            (in_step, Objection::TooSlight)
        }
        (false, false) => (together && cause.has_hard_error(), Objection::TooSlight),
        (false, true) => (false, Objection::OwnError),
    };
    (!holds).then_some(objection)
}

/// Whether it is about workers only, and leaves two that are Ready to take their pods.
pub(crate) fn is_few_of_many_workers(context: &Context, fault: &Fault) -> bool {
    let rule = fault.rule(context);
    let is_worker = |name: &String| context.is_worker(&subject("Node", "", name));
    let is_about_workers = rule.breaks(Capability::WORKERS)
        || rule.breaks(Capability::NODES)
            && !fault.nodes.is_empty()
            && fault.nodes.iter().all(is_worker);
    let mut ready = context.nodes().filter(|node| node.is_ready() && !node.is_etcd_member());
    is_about_workers && ready.nth(1).is_some()
}

/// How high in the dependency order a fault sits. Nodes and the like are lowest.
pub(crate) fn layer(context: &Context, fault: &Fault) -> usize {
    let lead = &fault.subjects[0];
    let parts = Some(parts_down(context, fault)).filter(|parts| !parts.is_empty());
    let operators = parts.unwrap_or_else(|| context.operators_of(lead));
    let layer = operators.iter().map(|operator| OPERATORS.layer(operator)).min();
    layer.unwrap_or(if lead.kind == "ClusterVersion" { usize::MAX } else { 0 })
}
