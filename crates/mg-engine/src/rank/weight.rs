//! What makes one chain of faults more important than another.

use std::cmp::Reverse;

use mg_cluster::{Capability, ClusterPhase};
use mg_diagnosis::{Scope, Severity, Window};
use mg_logs::{ErrorChain, ErrorClass, Level, Run, Time, has_header};
use mg_rules::Role;
use mg_sort::{Order, SortedSet};

use crate::cause;
use crate::context::Context;
use crate::episode::{Fault, Grade};
use crate::observation::Quote;

/// Less is more important, and an earlier field matters more than all after it.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Weight {
    is_outside_window: bool,
    is_information: bool,
    is_over: bool,
    scope: Scope,
    /// Set for a chain that is over.
    history: Option<History>,
    /// Whoever pasted more than an operator's bare status, or a row that harms nothing, took that for the cause.
    is_only_a_pasted_status: bool,
    worst: Reverse<Severity>,
    is_beside_the_update: bool,
    is_bare: bool,
    is_symptom: bool,
    kinds_of_harm: Reverse<usize>,
    /// Set for lines that a person chose.
    telling: Option<Telling>,
    severity: Reverse<Severity>,
    layer: usize,
    onset: (bool, Option<Time>),
    /// Set for an unknown error among chosen lines, which often have no times.
    line: Option<u64>,
}

/// How much an ended fault mattered.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct History {
    /// Any install leaves errors behind, but not a stall or an outage.
    is_routine: bool,
    is_bare: bool,
    harm_of_incident: Reverse<usize>,
    /// Of the outages of one incident, the gravest leads.
    gravity: Reverse<Option<Severity>>,
    harm: Reverse<usize>,
}

/// How much the error of an excerpt tells.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Telling {
    is_routine: bool,
    is_a_warning: bool,
    class: ErrorClass,
    is_unknown: bool,
    level: Reverse<Level>,
    count: Reverse<u64>,
    has_known_reason: Reverse<bool>,
}

pub(super) fn of_all(
    context: &Context,
    faults: &[Fault],
    chains: &[SortedSet<usize>],
    window: Option<Window>,
) -> Vec<Weight> {
    let chain =
        |index: usize| chains[index].iter().map(|&member| &faults[member]).collect::<Vec<_>>();
    let mut weights: Vec<Weight> = (0..faults.len())
        .map(|index| weight(context, &faults[index], &chain(index), window))
        .collect();
    add_incidents(faults, &mut weights);
    weights
}

fn is_asked_for(fault: &Fault, window: Option<Window>) -> bool {
    let overlaps =
        |window: Window, run: &Run| window.overlaps(run.first.timestamp(), run.last.timestamp());
    match window.filter(|_| fault.span.is_some()) {
        Some(window) => fault.stretches().iter().any(|run| overlaps(window, run)),
        None => fault.is_active(),
    }
}

fn weight(context: &Context, root: &Fault, chain: &[&Fault], window: Option<Window>) -> Weight {
    let is_information = !chain.iter().any(|member| member.counts());
    // What does not count yet is ordered by what it would be.
    let severity = |fault: &Fault| match fault.grade {
        _ if !is_information => fault.severity,
        Grade::Established => Severity::Info,
        Grade::Promoted | Grade::Candidate => fault.full_severity.min(Severity::Warning),
        Grade::Early(_) | Grade::EarlyInInstall(_) => fault.full_severity,
    };
    let harmful = || chain.iter().copied().filter(|member| is_information || member.counts());
    let is_current = harmful().any(|member| is_asked_for(member, window));
    let counted = || harmful().filter(|member| !is_current || is_asked_for(member, window));
    let is_updating = context.phase() == ClusterPhase::Updating;
    // An update takes one worker after another down, and moves on without it.
    let harm = |member: &Fault| match is_updating && cause::is_few_of_many_workers(context, member)
    {
        true => severity(member).min(Severity::Warning),
        false => severity(member),
    };
    let is_awaited = |member: &Fault| {
        member.subjects[0].kind == "ClusterOperator" && context.is_awaited(&member.subjects[0].name)
    };
    // A node that is down says where to look, and a program's last words say what it died of.
    let is_located = root.rule(context).breaks(Capability::NODES)
        || root.is_unknown && root.level() == Level::Fatal;
    let is_bare = root.role >= Role::Generic && !root.names_a_cause(context) && !is_located;
    let is_status = match &*root.subjects[0].kind {
        "ClusterOperator" | "ClusterVersion" => true,
        "Log" => root.reporter.is_empty() && root.role == Role::Symptom,
        _ => false,
    };
    let is_row = |own: &Quote| !own.is_from_log && !own.is_message;
    let is_harmless_row = chain.len() == 1
        && root.quotes.first().is_some_and(is_row)
        && root.rule(context).file.breaks.0.is_empty()
        && root.full_severity < Severity::Critical;
    let has_ended = !counted().any(Fault::is_active);
    Weight {
        is_outside_window: window.is_some() && !is_current,
        is_information,
        is_over: !is_current,
        scope: root.scope,
        history: has_ended.then(|| {
            let harmed: SortedSet<_> = counted().flat_map(|member| &member.subjects).collect();
            let harm = Reverse(harmed.len());
            History {
                is_routine: root.periods.is_empty() || root.role == Role::Symptom,
                is_bare: root.role == Role::Symptom,
                harm_of_incident: harm,
                gravity: Reverse((!root.periods.is_empty()).then_some(root.severity)),
                harm,
            }
        }),
        is_only_a_pasted_status: context.is_paste() && (is_bare && is_status || is_harmless_row),
        worst: Reverse(counted().map(harm).max().unwrap_or(Severity::Info)),
        is_beside_the_update: is_updating && !counted().any(is_awaited),
        is_bare,
        is_symptom: root.role == Role::Symptom,
        kinds_of_harm: Reverse(counted().map(|member| member.rule).collect::<SortedSet<_>>().len()),
        telling: root.excerpt.filter(|_| root.grade == Grade::Promoted).map(|_| Telling {
            is_routine: root.level() == Level::Routine && root.role != Role::Cause,
            is_a_warning: root.level() == Level::Warning || is_called_routine(root),
            class: if root.role == Role::Cause { ErrorClass::Own } else { root.class() },
            is_unknown: root.is_unknown,
            level: Reverse(root.level()),
            count: Reverse(root.count),
            has_known_reason: Reverse(
                root.error.as_ref().is_some_and(ErrorChain::has_known_reason),
            ),
        }),
        severity: Reverse(severity(root)),
        layer: cause::layer(context, root),
        onset: (root.span.is_none(), root.onset()),
        line: root
            .excerpt
            .and(root.quotes.first())
            .filter(|_| root.is_unknown)
            .map(|quote| quote.line.number),
    }
}

/// Whether only its words tell of a failure, against the level that its program gave it.
fn is_called_routine(fault: &Fault) -> bool {
    fault.level() == Level::Worded
        && fault.quotes.first().is_some_and(|own| has_header(&own.line.text))
}

/// Ended faults that overlap are one incident, and stand together by the harm that all of them did.
fn add_incidents(faults: &[Fault], weights: &mut [Weight]) {
    let is_root = |index: &usize| faults[*index].causes.is_empty() && faults[*index].counts();
    let ended = (0..faults.len()).filter(is_root).filter(|&index| weights[index].history.is_some());
    let mut ended: Vec<(Run, usize)> =
        ended.filter_map(|index| Some((faults[index].span?, index))).collect();
    ended.order();
    let mut incidents: Vec<(Time, Vec<usize>)> = Vec::new();
    for (span, index) in ended {
        match incidents.last_mut() {
            Some((end, members)) if span.first <= *end => {
                *end = span.last.max(*end);
                members.push(index);
            }
            _ => incidents.push((span.last, vec![index])),
        }
    }
    for (_, members) in incidents {
        let harm = members
            .iter()
            .filter_map(|&own| weights[own].history.as_ref())
            .map(|own| own.harm.0)
            .sum();
        for index in members {
            weights[index].history.iter_mut().for_each(|own| own.harm_of_incident = Reverse(harm));
        }
    }
}

impl Weight {
    /// What put a root behind the one before it, or else ahead of the one after it.
    pub(super) fn reason(&self, before: Option<&Weight>, after: Option<&Weight>) -> String {
        match (before, after) {
            (Some(before), _) => format!(
                "It comes after the root cause above it, because that {}.",
                before.advantage_over(self)
            ),
            (None, Some(after)) => format!(
                "It comes before the next root cause, because it {}.",
                self.advantage_over(after)
            ),
            (None, None) => "It is the only root cause.".to_owned(),
        }
    }

    /// The first field in which it is ahead.
    fn advantage_over(&self, other: &Weight) -> &'static str {
        let advantages = [
            (
                self.is_outside_window != other.is_outside_window,
                "lies in the time that was asked about",
            ),
            (
                self.is_information != other.is_information,
                "is a fault, and the other only information",
            ),
            (self.is_over != other.is_over, "is still going on"),
            (self.scope != other.scope, "harms the platform, and the other only an application"),
            (self.history != other.history, "did more harm"),
            (
                self.is_only_a_pasted_status != other.is_only_a_pasted_status,
                "says more than a bare status",
            ),
            (self.worst != other.worst, "leads to a more severe fault"),
            (self.is_beside_the_update != other.is_beside_the_update, "holds up the update"),
            (
                self.is_bare != other.is_bare || self.is_symptom != other.is_symptom,
                "names a cause, and the other a symptom",
            ),
            (self.kinds_of_harm != other.kinds_of_harm, "explains more"),
            (self.telling != other.telling, "has the more telling error"),
            (self.severity != other.severity, "is more severe"),
            (self.layer != other.layer, "is lower in the operators' order"),
            (self.onset != other.onset, "began first"),
            (self.line != other.line, "stands first in the text"),
        ];
        advantages
            .into_iter()
            .find(|(differs, _)| *differs)
            .map_or("is its equal and was found first", |(_, why)| why)
    }
}
