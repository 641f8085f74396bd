//! The links that no rule declares: who owns what, and which operator needs which.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use mg_diagnosis::{Scope, Severity, Subject};

use super::Draft;
use super::link::{Edge, Linker, Reach};
use crate::format::Role;
use crate::scene::Scene;

/// Operators wait some minutes before they report a fault, and notice one after some more.
const SOON: Duration = Duration::from_secs(20 * 60);
const EARLY: Duration = Duration::from_secs(5 * 60);

/// A failing pod explains its Deployment, and either explains the operator whose namespace it is.
pub(super) fn by_ownership(linker: &Linker) -> Vec<Edge> {
    let (scene, drafts) = (linker.scene, &*linker.drafts);
    let mut about: BTreeMap<&Subject, Vec<usize>> = BTreeMap::new();
    for (index, draft) in drafts.iter().enumerate().filter(|(_, draft)| draft.role >= Role::Wrapper)
    {
        draft.subjects.iter().for_each(|subject| about.entry(subject).or_default().push(index));
    }
    let effects =
        |subject: &Subject| about.get(subject).into_iter().flatten().copied().collect::<Vec<_>>();
    let mut edges = BTreeSet::new();
    for (cause, draft) in drafts.iter().enumerate() {
        for subject in draft.subjects.iter().filter(|subject| {
            !matches!(&*subject.kind, "Node" | "ClusterOperator" | "ClusterVersion")
        }) {
            let deeper =
                effects(subject).into_iter().filter(|&effect| draft.role < drafts[effect].role);
            let owners = scene.owners(subject).iter().flat_map(effects).collect::<Vec<_>>();
            let operators = scene
                .operators_of(subject)
                .into_iter()
                .flat_map(|name| effects(&crate::scene::subject("ClusterOperator", "", name)));
            edges.extend(deeper.chain(owners).chain(operators).map(|effect| (cause, effect)));
        }
    }
    // Some pod of every namespace logs a common error, which proves nothing about its owners.
    edges.retain(|&(cause, effect)| {
        drafts[cause].role != Role::Generic
            || drafts[effect].subjects.contains(&drafts[cause].subjects[0])
    });
    // An operator's own error says more than that its pods are short, if nothing says why they are.
    let is_bare = |draft: &Draft| {
        draft.role == Role::Symptom && draft.error.is_none() && draft.causes.is_empty()
    };
    let is_explained = |draft: usize| edges.iter().any(|&(_, effect)| effect == draft);
    let turn = |(cause, effect): Edge| {
        let is_backwards = drafts[effect].has_news()
            && is_operator_status(scene, &drafts[effect])
            && is_bare(&drafts[cause])
            && !is_explained(cause);
        if is_backwards { (effect, cause) } else { (cause, effect) }
    };
    edges.iter().copied().map(turn).filter(|&edge| linker.plausible(edge, Reach::USUAL)).collect()
}

/// An operator's trouble follows from that of an operator it needs.
pub(super) fn by_dependency(linker: &Linker) -> Vec<Edge> {
    let (scene, drafts) = (linker.scene, &*linker.drafts);
    let faults = || {
        drafts.iter().enumerate().filter(|(_, draft)| {
            draft.is_active() && draft.severity > Severity::Info && draft.scope == Scope::Platform
        })
    };
    let causes: Vec<(usize, Vec<&str>)> = faults()
        .map(|(index, draft)| (index, broken_by(scene, draft)))
        .filter(|(_, parts)| !parts.is_empty())
        .collect();
    let mut edges = Vec::new();
    for (effect, draft) in faults().filter(|(_, draft)| draft.role == Role::Symptom) {
        let own: BTreeSet<&str> =
            draft.subjects.iter().flat_map(|subject| scene.operators_of(subject)).collect();
        for (cause, broken) in &causes {
            let needs = |operator: &&str| {
                broken.iter().any(|part| {
                    scene.library.operators.needs(operator, part)
                        || operator == part && breaks(scene, &drafts[*cause]).is_some()
                })
            };
            if *cause != effect
                && !own.is_empty()
                && own.iter().all(needs)
                && explains(scene, &drafts[*cause], draft)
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
fn explains(scene: &Scene, cause: &Draft, effect: &Draft) -> bool {
    let together = cause.span.zip(effect.span).is_none_or(|(cause, effect)| {
        cause.first.since(effect.first) <= EARLY && effect.first.since(cause.first) <= SOON
    });
    let in_step = scene.version.installing || together;
    if is_one_of_many_workers(scene, cause) {
        let is_on_workers = layer(scene, effect) >= scene.library.operators.layer("network");
        return is_on_workers && !effect.has_news();
    }
    match (
        cause.severity == Severity::Critical || breaks(scene, cause).is_some(),
        effect.has_news(),
    ) {
        (true, false) => true,
        (true, true) => together || in_step && cause.severity == Severity::Critical,
        (false, false) if effect.severity < Severity::Critical => in_step,
        (false, false) => together && cause.has_news(),
        (false, true) => false,
    }
}

/// Whether it is about workers only, and leaves two that are Ready to take their pods.
fn is_one_of_many_workers(scene: &Scene, draft: &Draft) -> bool {
    let is_worker = |name: &String| scene.node(name).is_some_and(|node| !node.is_control_plane());
    let others = || scene.nodes().filter(|node| node.is_ready() && !node.is_control_plane()).nth(1);
    let is_about_workers = match breaks(scene, draft) {
        Some("nodes") => !draft.nodes.is_empty() && draft.nodes.iter().all(is_worker),
        part => part == Some("workers"),
    };
    is_about_workers && others().is_some()
}

/// Ties the findings about one operator to each other. A line that no rule knows is the likelier
/// cause of the known symptoms beside it; otherwise those say more than "degraded" does.
pub(super) fn within_operators(linker: &mut Linker) {
    let drafts = &*linker.drafts;
    let is_status = |draft: &Draft| is_operator_status(linker.scene, draft);
    let mut edges = Vec::new();
    for (status, whole) in drafts.iter().enumerate().filter(|(_, draft)| is_status(draft)) {
        let lines = drafts.iter().enumerate().filter(|(_, part)| {
            !is_status(part) && part.is_active() && !part.sites.is_disjoint(&whole.sites)
        });
        for (line, part) in lines {
            let unexplained = part.role == Role::Symptom && part.causes.is_empty();
            edges.push(if unexplained && whole.has_news() {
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
fn is_operator_status(scene: &Scene, draft: &Draft) -> bool {
    let is_condition = |block: &crate::library::Block| {
        block.file.condition.is_some() && block.file.kind.as_deref() == Some("ClusterOperator")
    };
    draft.role == Role::Symptom
        && draft.severity > Severity::Info
        && scene.library.rules[draft.rule].blocks.iter().all(is_condition)
}

fn breaks<'a>(scene: &Scene<'a>, draft: &Draft) -> Option<&'a str> {
    scene.library.rules[draft.rule].file.breaks.as_deref()
}

/// The parts of the dependency order that a finding says are not working.
fn broken_by<'d, 'a: 'd>(scene: &Scene<'a>, draft: &'d Draft) -> Vec<&'d str> {
    // An operator that is degraded by a higher one, as kube-controller-manager is by monitoring,
    // has that as its cause by now and so cannot be made the cause of it.
    let operators = draft
        .subjects
        .iter()
        .filter(|_| is_operator_status(scene, draft))
        .map(|subject| subject.name.as_str());
    breaks(scene, draft).into_iter().chain(operators).collect()
}

/// How high in the dependency order a finding sits. Nodes and the like are lowest.
pub(super) fn layer(scene: &Scene, draft: &Draft) -> usize {
    let subject = &draft.subjects[0];
    let operators =
        breaks(scene, draft).map_or_else(|| scene.operators_of(subject), |part| vec![part]);
    let layer = operators.iter().map(|operator| scene.library.operators.layer(operator)).min();
    layer.unwrap_or(if subject.kind == "ClusterVersion" { usize::MAX } else { 0 })
}
