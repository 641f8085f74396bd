//! Links findings to their likely causes. Rule files may declare cycles; the result has none.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use mg_diagnosis::{Scope, Severity, State, Subject};
use mg_index::wildcard;
use mg_logs::{Run, Time};

use super::draft::Site;
use super::{Draft, structure};
use crate::format::{LinkFile, Role};
use crate::innermost::fingerprint;
use crate::scene::Scene;
use crate::sighting::captured;

/// Clocks differ, and a cause is often logged a little after its first effect.
const SLACK: Duration = Duration::from_secs(60);
/// Log rotation can hide the start of a cause, but not by any length.
const LATE_CAUSE: Duration = Duration::from_secs(30 * 60);
/// A state is dated loosely, but one that is this much older than an ended cause is not its effect.
const OLD_STATE: Duration = Duration::from_secs(3 * 3600);
/// A node is drained and shut down for some minutes before it is seen to be gone.
const NOTICE: Duration = Duration::from_secs(5 * 60);
/// Messages that have paused for less than this may still be coming.
const LULL: Duration = Duration::from_secs(30);
const MOST_CAUSES: usize = 6;

/// How far apart a cause and its effect may be.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    slack: Duration,
    outlasts: bool,
}

impl Reach {
    pub(super) const USUAL: Reach = Reach { slack: SLACK, outlasts: false };
}

/// The drafts, and what is needed to compare them.
pub(super) struct Linker<'s, 'a> {
    pub scene: &'s Scene<'a>,
    pub drafts: &'s mut [Draft],
    /// For each draft, its subjects' workloads.
    pub workloads: Vec<BTreeSet<Subject>>,
}

/// A cause and an effect, as indexes of drafts.
pub(super) type Edge = (usize, usize);

pub(super) fn link(scene: &Scene, drafts: &mut [Draft]) {
    let workloads = drafts
        .iter()
        .map(|draft| draft.subjects.iter().map(|subject| scene.workload(subject)).collect())
        .collect();
    // What is planned is linked like a fault, and excused afterwards.
    drafts
        .iter_mut()
        .filter(|draft| is_planned(scene, draft))
        .for_each(|draft| draft.severity = Severity::Warning);
    let mut linker = Linker { scene, drafts, workloads };
    linker.end_with_causes();
    // The surer kinds of link come first, since a later one cannot close a cycle.
    linker.add(linker.same_record());
    linker.add(linker.declared(false));
    linker.add_for_roots(structure::by_ownership(&linker));
    linker.add_for_roots(linker.same_error());
    linker.add(linker.declared(true));
    linker.add_for_roots(structure::by_dependency(&linker));
    structure::within_operators(&mut linker);
    linker.prefer_present_causes();
    excuse(scene, drafts);
}

fn is_planned(scene: &Scene, draft: &Draft) -> bool {
    scene.library.rules[draft.rule].file.planned
}

/// Lowers to `info` what is planned, and what began with that and has no other cause.
fn excuse(scene: &Scene, drafts: &mut [Draft]) {
    let mut excused: BTreeSet<usize> =
        (0..drafts.len()).filter(|&index| is_planned(scene, &drafts[index])).collect();
    let Some(began) =
        excused.iter().filter_map(|&index| drafts[index].span).map(|span| span.first).min()
    else {
        return excused.into_iter().for_each(|index| drafts[index].severity = Severity::Info);
    };
    let follows = |draft: &Draft, excused: &BTreeSet<usize>| {
        let is_new = draft.span.is_none_or(|span| span.first + NOTICE >= began);
        is_new
            && (draft.role == Role::Cause || !draft.has_news())
            && !draft.causes.is_empty()
            && draft.causes.iter().all(|cause| excused.contains(cause))
    };
    while let Some(next) = (0..drafts.len())
        .find(|index| !excused.contains(index) && follows(&drafts[*index], &excused))
    {
        excused.insert(next);
    }
    for (index, draft) in drafts.iter_mut().enumerate() {
        if excused.contains(&index) {
            draft.severity = Severity::Info;
        } else {
            draft.causes.retain(|cause| !excused.contains(cause));
        }
    }
}

impl Linker<'_, '_> {
    /// Resolves messages that began and stopped with a declared cause that is over. Left to wait
    /// for their own quiet time, they would outlive it and pass for causes.
    fn end_with_causes(&mut self) {
        let has_paused = |draft: &Draft| {
            let said_once = draft.count <= draft.subjects.len() as u64;
            draft.is_active()
                && !draft.standing
                && !self.scene.library.rules[draft.rule].file.resolved_when.never_by_quiet
                && (said_once
                    || draft.span.is_some_and(|span| self.scene.now.since(span.last) >= LULL))
        };
        let mut paused: BTreeSet<usize> =
            (0..self.drafts.len()).filter(|&index| has_paused(&self.drafts[index])).collect();
        if paused.is_empty() {
            return;
        }
        // Each is linked as history, and restored if that finds it no cause.
        paused.iter().for_each(|&index| self.drafts[index].state = State::Resolved);
        let mut edges = self.declared(false);
        edges.retain(|&(cause, effect)| {
            let (cause, effect) = (&self.drafts[cause], &self.drafts[effect]);
            let spans = cause.span.zip(effect.span);
            !cause.is_active() && spans.is_some_and(|(own, its)| its.last <= own.last + SLACK)
        });
        while let Some((_, effect)) =
            edges.iter().find(|(cause, effect)| paused.contains(effect) && !paused.contains(cause))
        {
            paused.remove(effect);
        }
        paused.iter().for_each(|&index| self.drafts[index].state = State::Active);
    }

    /// Where two findings could each explain the other, the deeper and earlier one wins.
    pub(super) fn add(&mut self, mut edges: Vec<Edge>) {
        edges.retain(|&(_, effect)| !is_planned(self.scene, &self.drafts[effect]));
        edges.sort_by_cached_key(|&(cause, effect)| {
            let draft = &self.drafts[cause];
            (draft.role, !draft.is_active(), draft.span.map(|span| span.first), cause, effect)
        });
        for (cause, effect) in edges {
            let known = &self.drafts[effect].causes;
            if known.len() < MOST_CAUSES && !known.contains(&cause) && !self.descends(cause, effect)
            {
                self.drafts[effect].causes.push(cause);
            }
        }
    }

    /// Adds links only to findings that have no cause yet.
    fn add_for_roots(&mut self, mut edges: Vec<Edge>) {
        edges.retain(|&(_, effect)| {
            self.drafts[effect].causes.iter().all(|&cause| self.is_own_echo(cause, effect))
        });
        self.add(edges);
    }

    /// A symptom that merely restates its effect, and has no cause itself, explains nothing yet.
    fn is_own_echo(&self, cause: usize, effect: usize) -> bool {
        let draft = &self.drafts[cause];
        draft.role == Role::Symptom
            && draft.causes.is_empty()
            && draft.subjects.contains(&self.drafts[effect].subjects[0])
    }

    /// Whether `draft` is `ancestor`, or one of its effects.
    fn descends(&self, draft: usize, ancestor: usize) -> bool {
        let (mut seen, mut open) = (BTreeSet::new(), vec![draft]);
        while let Some(next) = open.pop() {
            if next == ancestor {
                return true;
            }
            open.extend(self.drafts[next].causes.iter().filter(|&&cause| seen.insert(cause)));
        }
        false
    }

    /// Whether time and severity allow the link.
    pub(super) fn plausible(&self, (cause, effect): Edge, reach: Reach) -> bool {
        let (cause, effect) = (&self.drafts[cause], &self.drafts[effect]);
        if cause.severity == Severity::Info && effect.severity > Severity::Info {
            return false;
        }
        let (Some(before), Some(after)) = (cause.span, effect.span) else {
            return cause.state == effect.state || cause.is_active();
        };
        let near = |run: &Run, time: Time| {
            run.first - reach.slack <= time && time <= run.last + reach.slack
        };
        match (cause.is_active(), effect.is_active()) {
            (true, true) => {
                effect.standing
                    || effect.role == Role::Symptom
                    || before.first.since(after.first) <= LATE_CAUSE.max(reach.slack)
            }
            (false, true) if !reach.outlasts => false,
            (false, true) if effect.standing => {
                after.first <= before.last + reach.slack
                    && before.first.since(after.first) <= OLD_STATE
            }
            (false, true) => near(&before, after.first),
            (_, false) => effect
                .stretches()
                .iter()
                .any(|own| cause.stretches().iter().any(|run| near(run, own.first))),
        }
    }

    /// The links of the rule files: those that name a rule, or those with a `*`.
    fn declared(&self, wild: bool) -> Vec<Edge> {
        let rules = &self.scene.library.rules;
        let mut by_id: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        self.drafts.iter().enumerate().for_each(|(index, draft)| {
            by_id.entry(&rules[draft.rule].file.id).or_default().push(index)
        });
        let mut edges = Vec::new();
        for own in by_id.values() {
            let file = &rules[self.drafts[own[0]].rule].file;
            let links = file
                .causes
                .iter()
                .map(|link| (link, true))
                .chain(file.caused_by.iter().map(|link| (link, false)));
            for (link, is_cause) in links.filter(|(link, _)| link.rule.contains('*') == wild) {
                let others = by_id
                    .iter()
                    .filter(|(id, _)| **id != file.id && wildcard(&link.rule, id))
                    .flat_map(|(_, drafts)| drafts);
                for &other in others.filter(|&&other| self.is_among(other, &link.among)) {
                    let pairs =
                        own.iter().map(|&own| if is_cause { (own, other) } else { (other, own) });
                    edges.extend(pairs.filter(|&edge| self.fits(edge, link, wild)));
                }
            }
        }
        edges
    }

    fn is_among(&self, draft: usize, places: &[String]) -> bool {
        let place = |subject: &Subject| {
            if subject.kind == "ClusterOperator" {
                subject.name.clone()
            } else {
                subject.namespace.clone()
            }
        };
        let may_be_master =
            |name: &String| self.scene.node(name).is_none_or(|node| node.is_control_plane());
        places.is_empty()
            || places.iter().any(|place| place == "control-plane")
                && self.drafts[draft].nodes.iter().any(may_be_master)
            || self.drafts[draft]
                .subjects
                .iter()
                .map(place)
                .any(|own| places.iter().any(|place| wildcard(place, &own)))
    }

    fn fits(&self, edge: Edge, link: &LinkFile, wild: bool) -> bool {
        let (cause, effect) = (&self.drafts[edge.0], &self.drafts[edge.1]);
        let shares = match link.same.as_deref() {
            // An application's trouble reaches others only through something that they share.
            None => cause.scope == Scope::Platform,
            Some("node") if wild => {
                !effect.nodes.is_empty() && effect.nodes.is_subset(&cause.nodes)
            }
            Some("node") => !cause.nodes.is_disjoint(&effect.nodes),
            Some("owner") => !self.workloads[edge.0].is_disjoint(&self.workloads[edge.1]),
            Some("subject") => share(cause, effect, Some),
            Some("namespace") => share(cause, effect, |subject| {
                Some(&subject.namespace).filter(|name| !name.is_empty())
            }),
            Some(name) => captured(&cause.captures, name)
                .is_some_and(|value| captured(&effect.captures, name) == Some(value)),
        };
        let reach =
            Reach { slack: link.within.map_or(SLACK, |span| span.0), outlasts: link.outlasts };
        shares && self.plausible(edge, reach) && (!wild || begins_with(cause, effect, reach))
    }

    /// Where two rules match one line, the one that names a cause explains the other.
    fn same_record(&self) -> Vec<Edge> {
        let mut by_site: BTreeMap<&Site, Vec<usize>> = BTreeMap::new();
        for (index, draft) in self.drafts.iter().enumerate() {
            draft.sites.iter().for_each(|site| by_site.entry(site).or_default().push(index));
        }
        let deeper = |&(cause, effect): &Edge| self.drafts[cause].role < self.drafts[effect].role;
        let edges: BTreeSet<Edge> =
            by_site.values().flat_map(|same| pairs(same)).filter(deeper).collect();
        edges.into_iter().filter(|&edge| self.plausible(edge, Reach::USUAL)).collect()
    }

    /// Findings with one innermost error are one fault, which the deepest of them stands for.
    fn same_error(&self) -> Vec<Edge> {
        let mut by_error: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (index, draft) in self.drafts.iter().enumerate() {
            if let Some(print) = draft.error.as_deref().and_then(fingerprint) {
                by_error.entry(print).or_default().push(index);
            }
        }
        let depth = |&index: &usize| {
            let draft = &self.drafts[index];
            (
                !draft.is_active(),
                draft.role,
                draft.scope,
                structure::layer(self.scene, draft),
                draft.span,
                index,
            )
        };
        let edges = by_error.values().flat_map(|same| {
            let deepest = same.iter().copied().min_by_key(depth);
            same.iter().filter_map(move |&other| Some((deepest?, other)))
        });
        edges
            .filter(|&edge| {
                self.drafts[edge.1].role > Role::Cause && self.plausible(edge, Reach::USUAL)
            })
            .collect()
    }

    /// A cause that has ended is only a guess beside one that goes on.
    fn prefer_present_causes(&mut self) {
        let is_present = |draft: &Draft| {
            draft.is_active() && draft.role != Role::Symptom && draft.causes.is_empty()
        };
        for effect in 0..self.drafts.len() {
            let mut causes = self.drafts[effect].causes.clone();
            let present = |cause: usize| {
                (0..self.drafts.len())
                    .any(|root| is_present(&self.drafts[root]) && self.descends(cause, root))
            };
            let has_ended = |cause: &usize| !self.drafts[*cause].is_active();
            if causes.iter().any(has_ended)
                && causes.iter().any(|cause| !has_ended(cause) && present(*cause))
            {
                causes.retain(|cause| !has_ended(cause));
                self.drafts[effect].causes = causes;
            }
        }
    }
}

/// A link to "anything" is no evidence, so the effect must not be older than its cause.
pub(super) fn begins_with(cause: &Draft, effect: &Draft, reach: Reach) -> bool {
    let plain_symptom = effect.role == Role::Symptom
        && effect.standing
        && (!effect.has_news() || effect.subjects[0].kind == "ClusterVersion")
        && cause.is_active();
    plain_symptom
        || cause
            .span
            .zip(effect.span)
            .is_none_or(|(cause, effect)| cause.first.since(effect.first) <= reach.slack)
}

fn share<'d, T: Ord>(a: &'d Draft, b: &'d Draft, part: impl Fn(&'d Subject) -> Option<T>) -> bool {
    let (few, many) = if a.subjects.len() < b.subjects.len() { (a, b) } else { (b, a) };
    let known: BTreeSet<T> = few.subjects.iter().filter_map(&part).collect();
    many.subjects.iter().filter_map(&part).any(|value| known.contains(&value))
}

fn pairs(items: &[usize]) -> impl Iterator<Item = Edge> + '_ {
    items.iter().flat_map(move |&a| items.iter().map(move |&b| (a, b)))
}
