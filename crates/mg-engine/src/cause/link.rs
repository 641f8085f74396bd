//! Links findings to their likely causes. Rule files may declare cycles; the result has none.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use mg_diagnosis::{Scope, Severity, State, Subject};
use mg_index::wildcard;
use mg_logs::{Run, Time};
use mg_rules::format::{LinkFile, Role};

use super::structure;
use crate::context::Context;
use crate::episode::{Fault, Site};
use crate::innermost::fingerprint;
use crate::observation::captured;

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

/// The faults, and what is needed to compare them.
pub(super) struct Linker<'s, 'a> {
    pub context: &'s Context<'a>,
    pub faults: &'s mut [Fault],
    /// For each fault, its subjects' workloads.
    pub workloads: Vec<BTreeSet<Subject>>,
}

/// A cause and an effect, as indexes of faults.
pub(super) type Edge = (usize, usize);

pub(crate) fn link(context: &Context, faults: &mut [Fault]) {
    let workloads = faults
        .iter()
        .map(|fault| fault.subjects.iter().map(|subject| context.workload(subject)).collect())
        .collect();
    // What is planned is linked like a fault, and excused afterwards.
    faults
        .iter_mut()
        .filter(|fault| is_planned(context, fault))
        .for_each(|fault| fault.severity = Severity::Warning);
    let mut linker = Linker { context, faults, workloads };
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
    excuse(context, faults);
}

fn is_planned(context: &Context, fault: &Fault) -> bool {
    context.library.rules[fault.rule].file.planned
}

/// Lowers to `info` what is planned, and what began with that and has no other cause.
fn excuse(context: &Context, faults: &mut [Fault]) {
    let mut excused: BTreeSet<usize> =
        (0..faults.len()).filter(|&index| is_planned(context, &faults[index])).collect();
    let Some(began) =
        excused.iter().filter_map(|&index| faults[index].span).map(|span| span.first).min()
    else {
        return excused.into_iter().for_each(|index| faults[index].severity = Severity::Info);
    };
    let follows = |fault: &Fault, excused: &BTreeSet<usize>| {
        let is_new = fault.span.is_none_or(|span| span.first + NOTICE >= began);
        is_new
            && (fault.role == Role::Cause || !fault.has_unknown_error())
            && !fault.causes.is_empty()
            && fault.causes.iter().all(|cause| excused.contains(cause))
    };
    while let Some(next) = (0..faults.len())
        .find(|index| !excused.contains(index) && follows(&faults[*index], &excused))
    {
        excused.insert(next);
    }
    for (index, fault) in faults.iter_mut().enumerate() {
        if excused.contains(&index) {
            fault.severity = Severity::Info;
        } else {
            fault.causes.retain(|cause| !excused.contains(cause));
        }
    }
}

impl Linker<'_, '_> {
    /// Resolves messages that began and stopped with a declared cause that is over. Left to wait
    /// for their own quiet time, they would outlive it and pass for causes.
    fn end_with_causes(&mut self) {
        let has_paused = |fault: &Fault| {
            let said_once = fault.count <= fault.subjects.len() as u64;
            fault.is_active()
                && !fault.is_current
                && !self.context.library.rules[fault.rule].file.resolved_when.never_by_quiet
                && (said_once
                    || fault.span.is_some_and(|span| self.context.now.since(span.last) >= LULL))
        };
        let mut paused: BTreeSet<usize> =
            (0..self.faults.len()).filter(|&index| has_paused(&self.faults[index])).collect();
        if paused.is_empty() {
            return;
        }
        // Each is linked as history, and restored if that finds it no cause.
        paused.iter().for_each(|&index| self.faults[index].state = State::Resolved);
        let mut edges = self.declared(false);
        edges.retain(|&(cause, effect)| {
            let (cause, effect) = (&self.faults[cause], &self.faults[effect]);
            let spans = cause.span.zip(effect.span);
            !cause.is_active() && spans.is_some_and(|(own, its)| its.last <= own.last + SLACK)
        });
        while let Some((_, effect)) =
            edges.iter().find(|(cause, effect)| paused.contains(effect) && !paused.contains(cause))
        {
            paused.remove(effect);
        }
        paused.iter().for_each(|&index| self.faults[index].state = State::Active);
    }

    /// Where two findings could each explain the other, the deeper and earlier one wins.
    pub(super) fn add(&mut self, mut edges: Vec<Edge>) {
        edges.retain(|&(_, effect)| !is_planned(self.context, &self.faults[effect]));
        edges.sort_by_cached_key(|&(cause, effect)| {
            let fault = &self.faults[cause];
            (fault.role, !fault.is_active(), fault.span.map(|span| span.first), cause, effect)
        });
        for (cause, effect) in edges {
            let known = &self.faults[effect].causes;
            if known.len() < MOST_CAUSES && !known.contains(&cause) && !self.descends(cause, effect)
            {
                self.faults[effect].causes.push(cause);
            }
        }
    }

    /// Adds links only to findings that have no cause yet.
    fn add_for_roots(&mut self, mut edges: Vec<Edge>) {
        edges.retain(|&(_, effect)| {
            self.faults[effect].causes.iter().all(|&cause| self.is_own_echo(cause, effect))
        });
        self.add(edges);
    }

    /// A symptom that merely restates its effect, and has no cause itself, explains nothing yet.
    fn is_own_echo(&self, cause: usize, effect: usize) -> bool {
        let fault = &self.faults[cause];
        fault.role == Role::Symptom
            && fault.causes.is_empty()
            && fault.subjects.contains(&self.faults[effect].subjects[0])
    }

    /// Whether `fault` is `ancestor`, or one of its effects.
    fn descends(&self, fault: usize, ancestor: usize) -> bool {
        let (mut seen, mut open) = (BTreeSet::new(), vec![fault]);
        while let Some(next) = open.pop() {
            if next == ancestor {
                return true;
            }
            open.extend(self.faults[next].causes.iter().filter(|&&cause| seen.insert(cause)));
        }
        false
    }

    /// Whether time and severity allow the link.
    pub(super) fn plausible(&self, (cause, effect): Edge, reach: Reach) -> bool {
        let (cause, effect) = (&self.faults[cause], &self.faults[effect]);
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
                effect.is_current
                    || effect.role == Role::Symptom
                    || before.first.since(after.first) <= LATE_CAUSE.max(reach.slack)
            }
            (false, true) if !reach.outlasts => false,
            (false, true) if effect.is_current => {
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
        let rules = &self.context.library.rules;
        let mut by_id: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        self.faults.iter().enumerate().for_each(|(index, fault)| {
            by_id.entry(&rules[fault.rule].file.id).or_default().push(index)
        });
        let mut edges = Vec::new();
        for own in by_id.values() {
            let file = &rules[self.faults[own[0]].rule].file;
            let links = file
                .causes
                .iter()
                .map(|link| (link, true))
                .chain(file.caused_by.iter().map(|link| (link, false)));
            for (link, is_cause) in links.filter(|(link, _)| link.rule.contains('*') == wild) {
                let others = by_id
                    .iter()
                    .filter(|(id, _)| **id != file.id && wildcard(&link.rule, id))
                    .flat_map(|(_, faults)| faults);
                for &other in others.filter(|&&other| self.is_among(other, &link.among)) {
                    let pairs =
                        own.iter().map(|&own| if is_cause { (own, other) } else { (other, own) });
                    edges.extend(pairs.filter(|&edge| self.fits(edge, link, wild)));
                }
            }
        }
        edges
    }

    fn is_among(&self, fault: usize, places: &[String]) -> bool {
        let place = |subject: &Subject| {
            if subject.kind == "ClusterOperator" {
                subject.name.clone()
            } else {
                subject.namespace.clone()
            }
        };
        let may_be_master =
            |name: &String| self.context.node(name).is_none_or(|node| node.is_control_plane());
        places.is_empty()
            || places.iter().any(|place| place == "control-plane")
                && self.faults[fault].nodes.iter().any(may_be_master)
            || self.faults[fault]
                .subjects
                .iter()
                .map(place)
                .any(|own| places.iter().any(|place| wildcard(place, &own)))
    }

    fn fits(&self, edge: Edge, link: &LinkFile, wild: bool) -> bool {
        let (cause, effect) = (&self.faults[edge.0], &self.faults[edge.1]);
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
        for (index, fault) in self.faults.iter().enumerate() {
            fault.sites.iter().for_each(|site| by_site.entry(site).or_default().push(index));
        }
        let deeper = |&(cause, effect): &Edge| self.faults[cause].role < self.faults[effect].role;
        let edges: BTreeSet<Edge> =
            by_site.values().flat_map(|same| pairs(same)).filter(deeper).collect();
        edges.into_iter().filter(|&edge| self.plausible(edge, Reach::USUAL)).collect()
    }

    /// Findings with one innermost error are one fault, which the deepest of them stands for.
    fn same_error(&self) -> Vec<Edge> {
        let mut by_error: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (index, fault) in self.faults.iter().enumerate() {
            if let Some(print) = fault.error.as_deref().and_then(fingerprint) {
                by_error.entry(print).or_default().push(index);
            }
        }
        let depth = |&index: &usize| {
            let fault = &self.faults[index];
            (
                !fault.is_active(),
                fault.role,
                fault.scope,
                structure::layer(self.context, fault),
                fault.span,
                index,
            )
        };
        let edges = by_error.values().flat_map(|same| {
            let deepest = same.iter().copied().min_by_key(depth);
            same.iter().filter_map(move |&other| Some((deepest?, other)))
        });
        edges
            .filter(|&edge| {
                self.faults[edge.1].role > Role::Cause && self.plausible(edge, Reach::USUAL)
            })
            .collect()
    }

    /// A cause that has ended is only a guess beside one that goes on.
    fn prefer_present_causes(&mut self) {
        let is_present = |fault: &Fault| {
            fault.is_active() && fault.role != Role::Symptom && fault.causes.is_empty()
        };
        for effect in 0..self.faults.len() {
            let mut causes = self.faults[effect].causes.clone();
            let present = |cause: usize| {
                (0..self.faults.len())
                    .any(|root| is_present(&self.faults[root]) && self.descends(cause, root))
            };
            let has_ended = |cause: &usize| !self.faults[*cause].is_active();
            if causes.iter().any(has_ended)
                && causes.iter().any(|cause| !has_ended(cause) && present(*cause))
            {
                causes.retain(|cause| !has_ended(cause));
                self.faults[effect].causes = causes;
            }
        }
    }
}

/// A link to "anything" is no evidence, so the effect must not be older than its cause.
pub(super) fn begins_with(cause: &Fault, effect: &Fault, reach: Reach) -> bool {
    let plain_symptom = effect.role == Role::Symptom
        && effect.is_current
        && (!effect.has_unknown_error() || effect.subjects[0].kind == "ClusterVersion")
        && cause.is_active();
    plain_symptom
        || cause
            .span
            .zip(effect.span)
            .is_none_or(|(cause, effect)| cause.first.since(effect.first) <= reach.slack)
}

fn share<'d, T: Ord>(a: &'d Fault, b: &'d Fault, part: impl Fn(&'d Subject) -> Option<T>) -> bool {
    let (few, many) = if a.subjects.len() < b.subjects.len() { (a, b) } else { (b, a) };
    let known: BTreeSet<T> = few.subjects.iter().filter_map(&part).collect();
    many.subjects.iter().filter_map(&part).any(|value| known.contains(&value))
}

fn pairs(items: &[usize]) -> impl Iterator<Item = Edge> + '_ {
    items.iter().flat_map(move |&a| items.iter().map(move |&b| (a, b)))
}
