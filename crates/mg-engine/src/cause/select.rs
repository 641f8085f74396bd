//! Picks, of the admitted links, those that the report shows. They have no cycle.

use foldhash::HashSet;
use mg_rules::Role;
use mg_sort::Order;

use super::gate::Refusal;
use super::link::{Basis, Link};
use crate::context::Context;
use crate::episode::{Cause, Fault, Grade};

const MOST_CAUSES: usize = 6;
const MOST_RIVALS: usize = 4;

pub(super) fn choose(
    context: &Context,
    faults: &mut [Fault],
    mut admitted: Vec<Link>,
    mut refused: Vec<(Link, Refusal)>,
) {
    let is_shown = |link: &Link| faults[link.cause].is_shown() && faults[link.effect].is_shown();
    admitted.retain(is_shown);
    refused.retain(|(link, _)| is_shown(link));
    // Where two faults could each explain the other, the deeper and earlier one wins.
    let key = |link: &Link| {
        let cause = &faults[link.cause];
        let depth =
            (!cause.counts(), cause.role, !cause.names_a_cause(context), !cause.is_active());
        (turn(faults, link), depth, cause.onset(), link.cause, link.effect)
    };
    admitted.order_by_cached_key(key);
    let turns: Vec<u8> = admitted.iter().map(|link| turn(faults, link)).collect();
    let (mut current, mut open) = (None, HashSet::default());
    for (link, turn) in admitted.into_iter().zip(turns) {
        if link.basis.is_last_resort() && current.replace(turn) != Some(turn) {
            open = (0..faults.len()).filter(|&index| is_unexplained(faults, index)).collect();
        }
        let (cause, effect) = (&faults[link.cause], &faults[link.effect]);
        let is_known = effect.causes.iter().any(|known| known.fault == link.cause);
        if is_known
            || effect.causes.len() == MOST_CAUSES
            || link.basis.is_last_resort() && !open.contains(&link.effect)
        {
            continue;
        }
        let is_held_back = matches!(cause.grade, Grade::EarlyInInstall(_));
        if !cause.counts()
            && effect.counts()
            && !(is_held_back && cause.causes.iter().any(|own| faults[own.fault].counts()))
        {
            refused.push((link, Refusal::OnlyInformation));
        } else if leads_to(faults, link.effect, link.cause) {
            refused.push((link, Refusal::FollowsFromTheEffect));
        } else {
            let reason =
                link.basis.reason(&cause.rule(context).file.id, &effect.rule(context).file.id);
            // One line shows both, so the cause is as old as the effect, however it was dated.
            let is_one_state = effect.is_current && matches!(link.basis, Basis::SameRecord);
            let onset = effect.onset().filter(|_| is_one_state);
            if let (Some(span), Some(onset)) = (&mut faults[link.cause].span, onset) {
                span.first = span.first.min(onset);
            }
            let basis = link.basis.name();
            faults[link.effect].causes.push(Cause { fault: link.cause, basis, reason });
        }
    }
    prefer_present_causes(faults);
    record_rivals(faults, refused);
}

/// When a link is considered. A bare symptom gets to explain an operator that has an error of its
/// own only after that error has had the chance to explain the symptom.
fn turn(faults: &[Fault], link: &Link) -> u8 {
    let (cause, effect) = (&faults[link.cause], &faults[link.effect]);
    match &link.basis {
        Basis::Dependent { to, .. }
            if to.kind == "ClusterOperator"
                && cause.role == Role::Symptom
                && effect.has_hard_error() =>
        {
            Basis::SameOperator(String::new()).precedence()
        }
        basis => basis.precedence(),
    }
}

/// A symptom that merely restates its effect, and has no cause itself, explains nothing yet. Neither
/// does what is only information.
fn is_unexplained(faults: &[Fault], effect: usize) -> bool {
    faults[effect].causes.iter().map(|cause| &faults[cause.fault]).all(|cause| {
        cause.role == Role::Symptom
            && cause.causes.is_empty()
            && cause.subjects.contains(&faults[effect].subjects[0])
    })
}

/// Whether `fault` is `ancestor`, or one of its effects.
fn leads_to(faults: &[Fault], ancestor: usize, fault: usize) -> bool {
    any_ancestor(faults, fault, |index| index == ancestor)
}

fn any_ancestor(faults: &[Fault], of: usize, test: impl Fn(usize) -> bool) -> bool {
    let (mut seen, mut open) = (HashSet::default(), vec![of]);
    while let Some(next) = open.pop() {
        if test(next) {
            return true;
        }
        let causes = faults[next].causes.iter().map(|cause| cause.fault);
        open.extend(causes.filter(|&cause| seen.insert(cause)));
    }
    false
}

/// A cause that has ended is only a guess beside one that goes on.
fn prefer_present_causes(faults: &mut [Fault]) {
    for effect in 0..faults.len() {
        let is_present_root = |index: usize| {
            let fault = &faults[index];
            fault.is_active() && fault.role != Role::Symptom && fault.causes.is_empty()
        };
        let (present, ended): (Vec<usize>, Vec<usize>) = faults[effect]
            .causes
            .iter()
            .map(|cause| cause.fault)
            .partition(|&cause| faults[cause].is_active());
        if !ended.is_empty()
            && present.iter().any(|&cause| any_ancestor(faults, cause, is_present_root))
        {
            faults[effect].causes.retain(|cause| present.contains(&cause.fault));
        }
    }
}

/// Keeps for each fault a few refusals, of rivals that count and did not become its cause in another way.
fn record_rivals(faults: &mut [Fault], mut refused: Vec<(Link, Refusal)>) {
    refused.order_by_key(|(link, _)| {
        let cause = &faults[link.cause];
        (!cause.is_active(), !cause.counts(), link.basis.precedence(), link.cause)
    });
    for (link, refusal) in refused {
        let known = &faults[link.effect].rivals;
        if known.len() < MOST_RIVALS
            && known.iter().all(|(rival, _)| *rival != link.cause)
            && !leads_to(faults, link.cause, link.effect)
            && faults[link.cause].causes.iter().all(|own| own.fault != link.effect)
        {
            faults[link.effect].rivals.push((link.cause, refusal.to_string()));
        }
    }
}
