//! The one gate that every link must pass.

use std::fmt;
use std::time::Duration;

use mg_cluster::{Capability, ClusterPhase, Relation};
use mg_diagnosis::Scope;
use mg_diagnosis::wording::whole_length;
use mg_logs::{Run, Time};
use mg_rules::Role;

use super::link::{Basis, Link};
use super::operator_order;
use crate::context::Context;
use crate::episode::Fault;

/// An operator, or a rule for a symptom, reports a fault only some minutes after it began.
const REPORTING_DELAY: Duration = Duration::from_secs(5 * 60);
/// What worked beside a fault for this long is not harmed by it, unless it is part of the same thing.
pub(super) const LIVED_WITH: Duration = Duration::from_secs(2 * 3600);

/// Why a link does not hold. The cause is "it".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    BeganLater(Duration),
    HadEnded,
    NotAtThatTime,
    LongBefore(Duration),
    OnlyAnApplication,
    OnlyWorkers,
    EffectHasItsOwnError,
    TooSlight,
    OnlyInformation,
    FollowsFromTheEffect,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Refusal::BeganLater(by) => write!(f, "It began {} later.", whole_length(by)),
            Refusal::LongBefore(by) => {
                write!(f, "It began {} earlier, and did no such harm meanwhile.", whole_length(by))
            }
            Refusal::HadEnded => f.write_str("It has ended, and this goes on."),
            Refusal::NotAtThatTime => f.write_str("This did not begin while it lasted."),
            Refusal::OnlyAnApplication => {
                f.write_str("It is an application's fault, and no path leads from it to this.")
            }
            Refusal::OnlyWorkers => {
                f.write_str("It concerns only workers that this does not need.")
            }
            Refusal::EffectHasItsOwnError => f.write_str("This has an error of its own."),
            Refusal::TooSlight => f.write_str("It is too slight to bring this down."),
            Refusal::OnlyInformation => f.write_str("It is no fault itself."),
            Refusal::FollowsFromTheEffect => f.write_str("It follows from this."),
        }
    }
}

pub(super) fn admit(context: &Context, faults: &[Fault], link: &Link) -> Result<(), Refusal> {
    let (cause, effect) = (&faults[link.cause], &faults[link.effect]);
    by_path(context, cause, effect, link)?;
    by_time(context, cause, effect, link)?;
    by_age(context, cause, effect, link)
}

/// A link without a path through the cluster's structure needs more to speak for it.
fn by_path(context: &Context, cause: &Fault, effect: &Fault, link: &Link) -> Result<(), Refusal> {
    if link.basis.distance().is_some() {
        return Ok(());
    }
    let is_between_applications = effect.scope == Scope::Workload
        && matches!(link.basis, Basis::SameError | Basis::PastedTogether);
    if cause.scope == Scope::Workload && !is_between_applications {
        return Err(Refusal::OnlyAnApplication);
    }
    let is_on_workers = cause.rule(context).breaks(Capability::WORKERS)
        || cause.subjects.iter().all(|subject| context.is_worker(subject));
    if is_on_workers && effect.subjects.iter().all(|own| context.runs_only_on_control_plane(own)) {
        return Err(Refusal::OnlyWorkers);
    }
    match &link.basis {
        Basis::Needs { is_direct: false, .. } if effect.has_hard_error() => {
            Err(Refusal::EffectHasItsOwnError)
        }
        Basis::OperatorOrder(operator, _) => {
            match operator_order::objection(context, cause, effect, operator) {
                Some(operator_order::Objection::OnlyWorkers) => Err(Refusal::OnlyWorkers),
                Some(operator_order::Objection::OwnError) => Err(Refusal::EffectHasItsOwnError),
                Some(operator_order::Objection::TooSlight) => Err(Refusal::TooSlight),
                None => Ok(()),
            }
        }
        _ => Ok(()),
    }
}

/// How early a cause may have begun.
fn earliest_onset(cause: &Fault, span: Run) -> Time {
    let is_reported_late = cause.is_current
        && (cause.role == Role::Symptom || cause.subjects[0].kind == "ClusterOperator");
    let first = if is_reported_late { span.first - REPORTING_DELAY } else { span.first };
    cause.earliest.map_or(first, |earliest| earliest.min(first))
}

/// How late an effect may have begun. In an install everything starts out unavailable, and is a
/// fault from when it is overdue. The ClusterVersion keeps a condition's time while its cause changes.
fn latest_onset(context: &Context, effect: &Fault, span: Run) -> Time {
    match context.install_due() {
        _ if effect.is_current && effect.subjects[0].kind == "ClusterVersion" => span.last,
        Some(due) if effect.role >= Role::Wrapper && effect.is_active() => span.first.max(due),
        _ => span.first,
    }
}

fn by_time(context: &Context, cause: &Fault, effect: &Fault, link: &Link) -> Result<(), Refusal> {
    let has_outlived = !cause.is_active() && effect.is_active() && !link.outlasts;
    let (Some(before), Some(after)) = (cause.span, effect.span) else {
        return if has_outlived { Err(Refusal::HadEnded) } else { Ok(()) };
    };
    // Those who paste two snippets do not take care that they are of one time.
    let is_timeless = matches!(link.basis, Basis::SameRecord | Basis::SameOperator(_))
        || cause.excerpt.is_some()
            && cause.quotes.first().map(|own| &own.path)
                == effect.quotes.first().map(|own| &own.path);
    let (earliest, latest) = (earliest_onset(cause, before), latest_onset(context, effect, after));
    let later = earliest.since(latest);
    if effect.is_active() {
        return match later {
            _ if has_outlived => Err(Refusal::HadEnded),
            _ if is_timeless && cause.is_active() => Ok(()),
            later if later > link.slack => {
                Err(Refusal::BeganLater(before.first.since(after.first)))
            }
            _ if !cause.is_active() && after.first > before.last + link.slack => {
                Err(Refusal::NotAtThatTime)
            }
            _ => Ok(()),
        };
    }
    let is_within =
        |run: &Run, time: Time| run.first - link.slack <= time && time <= run.last + link.slack;
    let mut onsets = effect.stretches().iter().map(|own| own.first);
    let began_meanwhile =
        onsets.any(|onset| cause.stretches().iter().any(|run| is_within(run, onset)));
    if began_meanwhile { Ok(()) } else { Err(Refusal::NotAtThatTime) }
}

/// An old fault does not explain a new one that is merely near it.
fn by_age(context: &Context, cause: &Fault, effect: &Fault, link: &Link) -> Result<(), Refusal> {
    let is_loose = match &link.basis {
        _ if cause.is_unknown && !cause.is_current => true,
        Basis::Dependent { relation, .. } => *relation == Relation::Operates,
        Basis::SameEntity(entity) => matches!(&*entity.kind, "ClusterOperator" | "Node"),
        Basis::OperatorOrder(..) | Basis::RunsOn(_) | Basis::DeclaredForAny => true,
        basis => basis.distance().is_none() && effect.names_a_cause(context),
    };
    let lead = cause.onset().zip(effect.onset()).map(|(cause, effect)| effect.since(cause));
    match lead.filter(|lead| is_loose && *lead > LIVED_WITH && cause.periods.is_empty()) {
        // What was down all along, such as a node, harms whatever comes to need it.
        Some(_) if cause.is_current && matches!(link.basis, Basis::RunsOn(_)) => Ok(()),
        Some(_) if context.phase() == ClusterPhase::Installing => Ok(()),
        Some(lead) => Err(Refusal::LongBefore(lead)),
        None => Ok(()),
    }
}
