//! How sure it is that a finding names a cause. A wrong `high` is the worst bug, so it is rare.

use mg_diagnosis::Confidence;
use mg_logs::{ErrorClass, Level};
use mg_rules::Role;
use mg_sort::SortedSet;

use crate::context::Context;
use crate::episode::{Fault, Grade};
use crate::observation::Weight;

/// Only the first roots are compared with each other.
const MOST_COMPARED: usize = 50;

/// `roots` are in rank order.
pub(super) fn judge(
    context: &Context,
    faults: &mut [Fault],
    roots: &[usize],
    chains: &[SortedSet<usize>],
) {
    for fault in faults.iter_mut() {
        fault.confidence = by_itself(context, fault);
        if !fault.causes.is_empty() {
            fault.confidence = fault.confidence.min(Confidence::Medium);
        }
    }
    let compared = &roots[..roots.len().min(MOST_COMPARED)];
    for &root in roots {
        // Another fault of the same time that explains the same harm, or that could be the greater one.
        let is_rival = |&other: &usize| {
            let (own, its) = (&faults[root], &faults[other]);
            let is_as_bad =
                its.state == own.state && its.scope <= own.scope && its.severity >= own.severity;
            let overlaps = own.span.zip(its.span).is_none_or(|(own, its)| own.overlaps(its));
            other != root
                && its.counts()
                && (is_as_bad && overlaps || !chains[root].is_disjoint(&chains[other]))
        };
        if faults[root].confidence == Confidence::High && compared.iter().any(is_rival) {
            faults[root].confidence = Confidence::Medium;
        }
    }
}

fn by_itself(context: &Context, fault: &Fault) -> Confidence {
    // A program that fails with an error of its own says why. An operator may only pass one on.
    let is_own_failure = fault.role == Role::Wrapper
        && fault.class() == ErrorClass::Own
        && fault.level() >= Level::Error
        && fault
            .quotes
            .first()
            .is_some_and(|own| own.is_from_log || own.weight == Weight::UnknownError);
    // What has ended left less behind to check it by, unless it was timed exactly.
    let is_checkable = fault.is_active() || !fault.periods.is_empty();
    match fault.grade {
        _ if !fault.counts() || !fault.names_a_cause(context) => Confidence::Low,
        Grade::Established if is_checkable && (fault.role == Role::Cause || is_own_failure) => {
            Confidence::High
        }
        _ if fault.is_unknown
            && (fault.class() != ErrorClass::Own || fault.level() == Level::Worded) =>
        {
            Confidence::Low
        }
        _ => Confidence::Medium,
    }
}
