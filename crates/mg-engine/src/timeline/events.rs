//! The changes that only events remember, from one pass over them.

use mg_diagnosis::EntryKind;
use mg_index::Event;

use super::{Happening, new_leader, node_state, operator_state};
use crate::context::Context;

pub(super) fn happenings<'a>(context: &Context<'a>) -> Vec<Happening<'a>> {
    let mut all = Vec::new();
    for event in context.objects.of("Event").iter().map(Event) {
        match event.reason() {
            "OperatorStatusChanged" => all.extend(operator_changes(event)),
            "OperatorVersionChanged" => all.extend(operator_update(event)),
            "RevisionTriggered" | "StartingNewRevision" => all.extend(revision(event)),
            "NodeCurrentRevisionChanged" => all.extend(revision_reached(event)),
            "LeaderElection" => all.extend(election(context, event)),
            reason => all.extend(node_change(event, reason)),
        }
    }
    all
}

fn happening(event: Event<'_>, kind: EntryKind, text: String) -> Option<Happening<'_>> {
    let place = (&*event.0.path, event.message().line().into());
    let entry = Happening::new(kind, event.first()?, text, place).until(event.last()?);
    Some(Happening { count: event.count(), ..entry })
}

fn between<'t>(text: &'t str, before: &str, after: &str) -> Option<&'t str> {
    Some(text.split_once(before)?.1.split_once(after)?.0)
}

/// Most of these events only reword a message, and operators progress all the time.
fn operator_changes(event: Event<'_>) -> impl Iterator<Item = Happening<'_>> {
    let message = event.message().str();
    let leads = [("Available", "Available changed from "), ("Degraded", "Degraded changed from ")];
    leads.into_iter().filter_map(move |(condition, lead)| {
        let mut words = message.split_once(lead)?.1.split([' ', ',']);
        let (old, new) = (words.next()?, words.nth(1)?);
        let operator = between(message, "clusteroperator/", " ")?;
        let text = operator_state(operator, condition, new)
            .filter(|_| old != "Unknown" || new == "True")?;
        Some(happening(event, EntryKind::Operator, text)?.of_operator(operator))
    })
}

fn operator_update(event: Event<'_>) -> Option<Happening<'_>> {
    let message = event.message().str();
    let old = between(message, r#"version "operator" changed from ""#, "\"")?;
    let (operator, new) =
        (between(message, "clusteroperator/", " ")?, between(message, " to \"", "\"")?);
    let text = (!old.is_empty()).then(|| format!("Operator {operator} reached {new}"))?;
    Some(happening(event, EntryKind::Version, text)?.of_operator(operator))
}

/// What the operator that wrote an event runs.
fn operand(event: Event<'_>) -> &str {
    match event.0.namespace.trim_end_matches("-operator") {
        name @ "openshift-apiserver" => name,
        name => name.trim_start_matches("openshift-"),
    }
}

fn revision(event: Event<'_>) -> Option<Happening<'_>> {
    let message = event.message().str();
    let (number, trigger) = message.strip_prefix("new revision ")?.split_once(" triggered by ")?;
    let trigger = trigger.replace(['\\', '"'], "").replace(',', ", ");
    let text = format!("{} revision {number}: {trigger}", operand(event));
    revision_step(event, text)
}

fn revision_reached(event: Event<'_>) -> Option<Happening<'_>> {
    let message = event.message().str();
    let (node, number) = (between(message, "node \"", "\"")?, between(message, " to ", " ")?);
    let text = format!("{} runs revision {number}", operand(event));
    Some(revision_step(event, text)?.on(node))
}

/// A repeat of the event is only another attempt to record it.
fn revision_step(event: Event<'_>, text: String) -> Option<Happening<'_>> {
    let step = happening(event, EntryKind::Revision, text)?.of_operator(operand(event));
    Some(Happening { count: 1, ..step.until(event.first()?) })
}

/// These outlive the leader's log, which each new revision discards.
fn election<'a>(context: &Context<'a>, event: Event<'a>) -> Option<Happening<'a>> {
    let (_, _, lease) = event.about();
    if !matches!(lease, "kube-controller-manager" | "kube-scheduler") {
        return None;
    }
    let holder = event.message().str().strip_suffix(" became leader")?;
    let host = holder.split('_').next()?;
    let node = context.index.node_names.resolve(host).unwrap_or(host);
    Some(happening(event, EntryKind::Leader, new_leader(lease))?.on(node).of(lease))
}

fn node_change<'a>(event: Event<'a>, reason: &str) -> Option<Happening<'a>> {
    let (kind, word): (EntryKind, fn(&str) -> String) = match reason {
        "NodeReady" => (EntryKind::Node, |node| node_state(node, true)),
        "NodeNotReady" => (EntryKind::Node, |node| node_state(node, false)),
        "NodeNotSchedulable" => (EntryKind::Node, |node| format!("Node {node} was cordoned")),
        "NodeSchedulable" => (EntryKind::Node, |node| format!("Node {node} was uncordoned")),
        "RemovingNode" => (EntryKind::Node, |node| format!("Node {node} was removed")),
        "OSUpdateStarted" => (EntryKind::Version, |node| format!("Node {node} began an OS update")),
        "Starting" if event.message().str().starts_with("Starting kubelet") => {
            (EntryKind::Restart, |_| "kubelet started".to_owned())
        }
        _ => return None,
    };
    let ("Node", _, node) = event.about() else { return None };
    let component = if kind == EntryKind::Restart { "kubelet" } else { "" };
    Some(happening(event, kind, word(node))?.on(node).of(component))
}
