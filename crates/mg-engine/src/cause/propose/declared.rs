//! The links that rule files declare between named rules.

use mg_diagnosis::Subject;
use mg_index::wildcard;
use mg_rules::format::{LinkFile, Shared};
use mg_sort::Groups;

use super::join::{MOST_SUBJECTS, sharing};
use crate::cause::link::{Basis, Link, SLACK};
use crate::context::Context;
use crate::episode::Fault;
use crate::observation::captured;

pub(super) fn links(context: &Context, faults: &[Fault]) -> Vec<Link> {
    let ids = faults.iter().map(|fault| fault.rule(context).file.id.as_str());
    let by_id: Groups<&str, usize> = ids.zip(0..).collect();
    let mut links = Vec::new();
    for (_, own) in by_id.iter() {
        let file = &faults[own[0]].rule(context).file;
        let as_cause = file.causes.iter().map(|declared| (declared, true));
        for (declared, is_cause) in as_cause.chain(file.caused_by.iter().map(|own| (own, false))) {
            let named =
                by_id.iter().filter(|(id, _)| **id != file.id && wildcard(&declared.rule, id));
            let others = named.flat_map(|(_, others)| others).copied();
            let others: Vec<usize> = others
                .filter(|&other| is_among(context, &faults[other], &declared.among))
                .collect();
            let (causes, effects) = if is_cause { (own, &others) } else { (&others, own) };
            let keys = |fault: usize| shared_values(context, &faults[fault], declared.shared());
            let pairs = sharing(faults, causes, effects, keys).into_iter();
            links.extend(pairs.filter_map(|pair| link(faults, declared, pair)));
        }
    }
    links
}

fn link(faults: &[Fault], declared: &LinkFile, pair: (usize, usize, String)) -> Option<Link> {
    let (cause, effect, shared) = pair;
    let basis = match (declared.rule.contains('*'), declared.shared()) {
        // "Anything on this node" is no evidence for what shows on other nodes too.
        (true, Shared::Node) if !faults[effect].nodes.is_subset(&faults[cause].nodes) => {
            return None;
        }
        (true, Shared::Node) => Basis::RunsOn(shared),
        (true, Shared::Nothing) => Basis::DeclaredForAny,
        (false, Shared::Nothing) => Basis::Declared(None),
        (_, Shared::Owner | Shared::Subject) => Basis::Declared(Some(shared)),
        _ => Basis::Declared(declared.same.as_ref().map(|what| format!("{what} {shared}"))),
    };
    let slack = declared.within.map_or(SLACK, |span| span.0);
    Some(Link { cause, effect, basis, slack, outlasts: declared.outlasts })
}

/// What a fault has of the thing that a link asks to be the same.
fn shared_values(context: &Context, fault: &Fault, shared: Shared) -> Vec<String> {
    let subjects = fault.subjects.iter().take(MOST_SUBJECTS);
    let whole = |entity: &Subject| match &*entity.namespace {
        "" => format!("{} {}", entity.kind, entity.name),
        namespace => format!("{} {namespace}/{}", entity.kind, entity.name),
    };
    let mut values: Vec<String> = match shared {
        Shared::Nothing => return vec![String::new()],
        Shared::Node => fault.nodes.iter().cloned().collect(),
        Shared::Owner => subjects.map(|own| whole(&context.workload(own))).collect(),
        Shared::Subject => subjects.map(whole).collect(),
        Shared::Namespace => {
            let named = captured(&fault.captures, "namespace").map(str::to_owned);
            subjects.map(|own| own.namespace.clone()).chain(named).collect()
        }
        Shared::Name => subjects.map(|own| own.name.clone()).collect(),
        Shared::Kind => subjects.map(|own| own.kind.clone()).collect(),
        Shared::Reporter => vec![fault.reporter.clone()],
        Shared::Capture(name) => Vec::from_iter(captured(&fault.captures, name).map(str::to_owned)),
    };
    values.retain(|value| !value.is_empty());
    values
}

/// Whether a fault is in one of the places of a link's `in`.
fn is_among(context: &Context, fault: &Fault, places: &[String]) -> bool {
    let is_there = |subject: &Subject| {
        let own =
            if subject.kind == "ClusterOperator" { &subject.name } else { &subject.namespace };
        places.iter().any(|place| wildcard(place, own))
    };
    let may_be_master = |name: &String| context.node(name).is_none_or(|node| node.is_etcd_member());
    places.is_empty()
        || places.iter().any(|place| place == "control-plane")
            && fault.nodes.iter().any(may_be_master)
        || fault.subjects.iter().any(is_there)
}
