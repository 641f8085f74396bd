//! Ends the messages that began and stopped with their cause.

use std::time::Duration;

use foldhash::HashSet;
use mg_diagnosis::State;

use super::gate;
use super::link::{Basis, Link, SLACK};
use crate::context::Context;
use crate::episode::Fault;

/// Messages that have paused for less than this may still be coming.
const LULL: Duration = Duration::from_secs(30);

/// Left to wait for their own quiet time, such messages would outlive their cause and pass for one.
pub(super) fn end_with_causes(context: &Context, faults: &mut [Fault], proposed: &[Link]) {
    let has_paused = |fault: &Fault| {
        let said_once = fault.count <= fault.subjects.len() as u64;
        fault.is_active()
            && !fault.is_current
            && !fault.rule(context).file.resolved_when.never_by_quiet
            && (said_once || fault.span.is_some_and(|span| context.now.since(span.last) >= LULL))
    };
    let mut paused: HashSet<usize> =
        (0..faults.len()).filter(|&index| has_paused(&faults[index])).collect();
    // Each is linked as history, and restored if that finds it no cause.
    paused.iter().for_each(|&index| faults[index].state = State::Resolved);
    let ends_it = |link: &&Link| {
        let (cause, effect) = (&faults[link.cause], &faults[link.effect]);
        matches!(link.basis, Basis::Declared(_) | Basis::Needs { .. })
            && paused.contains(&link.effect)
            && !cause.is_active()
            && cause.counts()
            && cause.span.zip(effect.span).is_some_and(|(own, its)| its.last <= own.last + SLACK)
            && gate::admit(context, faults, link).is_ok()
    };
    let mut links: Vec<&Link> = proposed.iter().filter(ends_it).collect();
    let mut before = 0;
    while links.len() != before {
        before = links.len();
        links.retain(|link| {
            let is_over = !paused.contains(&link.cause);
            if is_over {
                paused.remove(&link.effect);
            }
            !is_over
        });
    }
    paused.iter().for_each(|&index| faults[index].state = State::Active);
}
