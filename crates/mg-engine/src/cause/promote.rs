//! Lets a fault count that has not met its thresholds, or that no rule knows.
//!
//! Damage comes first. An operator that says only "timed out waiting for the condition" is damage
//! that nothing explains, so the errors on the paths beneath it are weighed, and the best one is
//! promoted. The same error beneath a healthy operator explains nothing, and stays out of the report.

use std::cmp::Reverse;
use std::time::Duration;

use foldhash::HashSet;
use mg_cluster::{Capability, ClusterPhase, Relation};
use mg_diagnosis::Severity;
use mg_index::Pod;
use mg_logs::{ErrorClass, Level};
use mg_rules::Role;
use mg_sort::Order;

use super::gate::LIVED_WITH;
use super::link::{Basis, Link};
use crate::context::Context;
use crate::episode::{Fault, Grade};
use crate::observation::{Excerpt, Weight};

/// A hard error that has lasted this long is not merely slow.
const PERSISTENT: Duration = Duration::from_secs(3 * 60);
/// The same while the cluster installs or updates, and everything restarts.
const PERSISTENT_IN_FLUX: Duration = Duration::from_secs(15 * 60);
/// An error that began at most this long before the damage is new.
const NEW: Duration = Duration::from_secs(30 * 60);
/// An error that came this soon after its pod started has always been there.
const FROM_THE_START: Duration = Duration::from_secs(10 * 60);
/// Of the unknown errors of a paste that explain nothing, the report shows this many.
const MOST_UNKNOWN: usize = 3;

/// How well a candidate explains some damage. Less is better, and the first field matters most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_old: bool,
    is_inconclusive: bool,
    is_one_off: bool,
    class: ErrorClass,
    is_unknown: bool,
    is_only_worded: bool,
    distance: u8,
    level: Reverse<Level>,
    count: Reverse<u64>,
    /// Of two errors, the one that a program ended on.
    line: Reverse<u64>,
}

/// Shows what rules found in lines that a person chose, and lets a pasted state with a hard error count.
pub(super) fn excerpts(context: &Context, faults: &mut [Fault]) {
    let has_no_age = context.is_paste() && context.phase() == ClusterPhase::Settled;
    for fault in
        faults.iter_mut().filter(|fault| !fault.is_unknown && fault.grade != Grade::Established)
    {
        match fault.excerpt {
            Some(Excerpt::Failure) => fault.promote(),
            Some(Excerpt::Inconclusive) if !fault.is_shown() => fault.grade = Grade::Promoted,
            _ if has_no_age && fault.is_current && fault.has_hard_error() => fault.promote(),
            _ => {}
        }
    }
}

/// Promotes, for each piece of damage that nothing explains, the candidate that explains it best.
pub(super) fn explanations(context: &Context, faults: &mut [Fault], admitted: &[Link]) {
    drop_repeats(faults);
    let mut effects = vec![Vec::new(); faults.len()];
    admitted
        .iter()
        .filter(|link| {
            !link.basis.is_last_resort() || matches!(link.basis, Basis::OperatorOrder(..))
        })
        .for_each(|link| effects[link.cause].push(link.effect));
    let mut explained = vec![false; faults.len()];
    for index in
        (0..faults.len()).filter(|&own| faults[own].counts() && faults[own].names_a_cause(context))
    {
        spread(index, faults, &effects, &mut explained);
    }
    // Why a node is down may be open, but what its loss did needs no other explanation.
    for (index, fault) in faults.iter().enumerate() {
        if fault.counts() && fault.is_active() && fault.rule(context).breaks(Capability::NODES) {
            let was_explained = explained[index];
            spread(index, faults, &effects, &mut explained);
            explained[index] = was_explained;
        }
    }
    // A promoted error that points at a peer is damage in its turn.
    for _ in 0..3 {
        let mut offers: Vec<(Merit, &Link)> = admitted
            .iter()
            .filter_map(|link| Some((merit(context, faults, link)?, link)))
            .collect();
        offers.order_by(|a, b| a.0.cmp(&b.0));
        let mut has_grown = false;
        for (_, link) in offers {
            let (cause, effect) = (link.cause, link.effect);
            let says_more = match &link.basis {
                Basis::SameRecord => faults[cause].role < Role::Wrapper,
                Basis::Named(entity) => {
                    entity.kind == "Service" && !is_explained_by_another(effect, admitted, faults)
                }
                _ => false,
            };
            if explained[effect] && !says_more || faults[cause].counts() {
                continue;
            }
            has_grown = true;
            if is_inner_error(&faults[cause], &faults[effect], link) {
                take_inner_error(faults, cause, effect);
                spread(effect, faults, &effects, &mut explained);
                continue;
            }
            faults[cause].promote();
            if faults[cause].names_a_cause(context) {
                explained[cause] = true;
            }
            effects[cause].iter().for_each(|&next| spread(next, faults, &effects, &mut explained));
        }
        if !has_grown {
            break;
        }
    }
    for (fault, _) in
        faults.iter_mut().zip(explained).filter(|(fault, explained)| !fault.counts() && !explained)
    {
        if is_damage_itself(context, fault) {
            fault.promote();
        }
    }
    if context.is_paste() {
        pasted_causes(faults, admitted);
    }
    unknown_in_excerpts(faults);
}

/// What someone pasted beside the harm that it is known to do counts, however young it looks.
fn pasted_causes(faults: &mut [Fault], admitted: &[Link]) {
    let is_due = |link: &Link, faults: &[Fault]| {
        let (cause, effect) = (&faults[link.cause], &faults[link.effect]);
        !link.basis.is_last_resort()
            && cause.is_shown()
            && cause.is_active()
            && !cause.counts()
            && cause.full_severity > Severity::Info
            && effect.counts()
            && effect.role >= Role::Wrapper
    };
    while let Some(link) = admitted.iter().find(|link| is_due(link, faults)) {
        faults[link.cause].promote();
    }
}

/// Whether a fault that counts already leads to this one through the name in its error.
fn is_explained_by_another(effect: usize, admitted: &[Link], faults: &[Fault]) -> bool {
    let mut named = admitted
        .iter()
        .filter(|link| link.effect == effect && matches!(link.basis, Basis::Named(_)));
    named.any(|link| faults[link.cause].counts() && faults[link.cause].role != Role::Symptom)
}

/// An unknown error that a finding already quotes is no news.
fn drop_repeats(faults: &mut [Fault]) {
    let shown = || faults.iter().filter(|fault| fault.is_shown() && fault.is_active());
    let quotes = shown()
        .flat_map(|fault| &fault.quotes)
        .filter(|quote| quote.weight != Weight::Log || quote.matched.is_empty());
    let lines: HashSet<_> = quotes.map(|quote| (quote.path.clone(), quote.line.number)).collect();
    let errors: HashSet<(String, String)> = shown()
        .filter(|fault| fault.counts())
        .filter_map(|fault| {
            Some((
                fault.subjects[0].namespace.clone(),
                fault.error.as_ref()?.fingerprint()?.to_owned(),
            ))
        })
        .collect();
    for fault in faults.iter_mut().filter(|fault| fault.is_unknown) {
        let error = fault.error.as_ref().and_then(|error| error.fingerprint());
        if fault.sites.iter().any(|(path, line, _)| lines.contains(&(path.clone(), *line)))
            || error.is_some_and(|error| {
                errors.contains(&(fault.subjects[0].namespace.clone(), error.to_owned()))
            })
        {
            fault.full_severity = Severity::Info;
            fault.excerpt = None;
        }
    }
}

/// Marks a fault as explained, and all that it leads to.
fn spread(start: usize, faults: &[Fault], effects: &[Vec<usize>], explained: &mut [bool]) {
    let mut open = vec![start];
    while let Some(next) = open.pop() {
        if !std::mem::replace(&mut explained[next], true) && faults[next].is_shown() {
            open.extend(&effects[next]);
        }
    }
}

/// `None` if the link's cause is no candidate for its effect.
fn merit(context: &Context, faults: &[Fault], link: &Link) -> Option<Merit> {
    let (cause, effect) = (&faults[link.cause], &faults[link.effect]);
    let is_damage =
        effect.is_shown() && effect.is_active() && effect.full_severity > Severity::Info;
    let can_explain =
        !cause.counts() && cause.role != Role::Symptom && cause.full_severity > Severity::Info;
    let class = if cause.role == Role::Cause { ErrorClass::Own } else { cause.class() };
    if !is_damage || !can_explain || cause.is_unknown && class == ErrorClass::Waiting {
        return None;
    }
    let lead = cause.onset().zip(effect.onset()).map(|(cause, effect)| effect.since(cause));
    let is_chosen = cause.excerpt == Some(Excerpt::Failure);
    let merit = Merit {
        is_old: !is_chosen && lead.is_some_and(|lead| lead > NEW),
        is_inconclusive: cause.excerpt == Some(Excerpt::Inconclusive),
        is_one_off: !is_chosen
            && !cause.is_current
            && cause.count < 3
            && cause.level() < Level::Fatal,
        class,
        is_unknown: cause.is_unknown,
        is_only_worded: cause.level() <= Level::Worded,
        distance: distance(cause, effect, link),
        level: Reverse(cause.level()),
        count: Reverse(cause.count),
        line: Reverse(cause.quotes.first().map_or(0, |quote| quote.line.number)),
    };
    let is_fit = if effect.counts() || matches!(effect.grade, Grade::Promoted) {
        explains_damage(context, cause, link, &merit)
            && (effect.counts() || is_inner_error(cause, effect, link))
    } else {
        !merit.is_old && explains_early_damage(context, cause, effect, link, &merit)
    };
    is_fit.then_some(merit)
}

/// On a node, the unit that failed is nearer to its own errors than the other units are.
fn distance(cause: &Fault, effect: &Fault, link: &Link) -> u8 {
    let is_same_unit = || {
        cause.reporter == effect.reporter
            || effect.captures.iter().any(|(_, value)| *value == cause.reporter)
    };
    match &link.basis {
        Basis::SameEntity(entity) if entity.kind == "Node" && !is_same_unit() => 2,
        basis => basis.distance().unwrap_or(u8::MAX),
    }
}

/// The further away and the less known an error is, the more must speak for it.
fn explains_damage(context: &Context, cause: &Fault, link: &Link, merit: &Merit) -> bool {
    let is_steady = !merit.is_old && cause.count >= 3;
    match &link.basis {
        Basis::PastedTogether => !merit.is_inconclusive,
        Basis::Dependent { relation: Relation::Awaits, from, .. } => {
            from.kind != "ClusterOperator"
                && merit.class.is_hard()
                && !merit.is_one_off
                && !merit.is_only_worded
        }
        Basis::RunsOn(_) => is_steady && merit.class.is_hard() && !merit.is_only_worded,
        basis if basis.is_last_resort() => false,
        basis if basis.distance().is_none() => {
            is_steady
                && cause.grade != Grade::Established
                && (!cause.is_unknown || merit.class.is_hard() && !merit.is_only_worded)
        }
        _ if merit.is_inconclusive => {
            merit.distance == 0 && !context.is_noise(&cause.quotes[0].line.text)
        }
        _ if merit.is_one_off => {
            merit.distance <= 1
                && !merit.is_old
                && (!cause.is_unknown || is_last_words(context, cause))
        }
        _ if merit.is_old => {
            merit.class.is_hard()
                && cause.subjects[0].kind != "Node"
                && !was_always_there(context, cause)
        }
        _ => true,
    }
}

/// Whether an error is the last that its log has, and no passing remark.
fn is_last_words(context: &Context, fault: &Fault) -> bool {
    let Some(quote) = fault.quotes.last().filter(|quote| quote.is_from_log) else { return true };
    let mut logs = context.index.logs.iter().filter(|log| log.path == quote.path);
    fault.class().is_hard()
        && logs.any(|log| log.stream.tail.iter().any(|line| line.number == quote.line.number))
}

/// Several errors recur for ever in a healthy cluster.
fn was_always_there(context: &Context, fault: &Fault) -> bool {
    let started = context.object(&fault.subjects[0]).and_then(|pod| pod.time("status.startTime"));
    let onset = fault.earliest.or(fault.onset());
    started
        .zip(onset)
        .is_some_and(|(started, onset)| started <= onset && onset.since(started) <= FROM_THE_START)
}

/// A grace period is for things that are merely slow. The same hard error at every try is not that,
/// and neither is a workload that has had no pod at all for some minutes.
fn explains_early_damage(
    context: &Context,
    cause: &Fault,
    effect: &Fault,
    link: &Link,
    merit: &Merit,
) -> bool {
    let has_no_pod = || {
        let workload =
            context.object(&effect.subjects[0]).filter(|own| own.get("spec.replicas").exists());
        workload.is_some_and(|own| !context.selected_pods(own).into_iter().any(Pod::is_healthy))
    };
    let is_hard = merit.class.is_hard() && !(cause.is_unknown && merit.is_only_worded);
    let is_near = merit.distance <= 3
        && !matches!(link.basis, Basis::Dependent { relation: Relation::Awaits, .. });
    let is_outage = || {
        context.phase() == ClusterPhase::Settled
            && !cause.is_unknown
            && cause.duration() > PERSISTENT + Duration::from_secs(60)
            && has_no_pod()
    };
    is_near
        && !merit.is_one_off
        && has_persisted(context, cause)
        && effect.duration() >= PERSISTENT
        && (is_hard || is_outage())
}

fn has_persisted(context: &Context, fault: &Fault) -> bool {
    let is_in_flux = context.phase() != ClusterPhase::Settled
        || fault
            .node
            .as_ref()
            .zip(fault.onset())
            .is_some_and(|(node, onset)| context.is_in_flux(node, onset));
    let least = if is_in_flux { PERSISTENT_IN_FLUX } else { PERSISTENT };
    fault.is_active() && fault.duration() >= least && (fault.is_current || fault.count >= 3)
}

/// Whether its subject is failing, with this hard error all along.
fn is_damage_itself(context: &Context, fault: &Fault) -> bool {
    fault.grade != Grade::Established
        && fault.full_severity > Severity::Info
        && fault.role != Role::Symptom
        && (fault.role == Role::Cause || fault.has_hard_error() && fault.level() > Level::Worded)
        && has_persisted(context, fault)
        && context.is_failing_by_itself(&fault.subjects[0])
        && !(fault.is_unknown && was_lived_with(context, fault))
}

/// Whether its subject stayed ready for long while the error came.
fn was_lived_with(context: &Context, fault: &Fault) -> bool {
    let unready =
        context.object(&fault.subjects[0]).and_then(|own| own.condition("Ready")?.since());
    unready.zip(fault.onset()).is_some_and(|(unready, onset)| unready.since(onset) > LIVED_WITH)
}

/// Whether an unknown error is what a wrapper on the same unit or container failed to carry.
fn is_inner_error(cause: &Fault, effect: &Fault, link: &Link) -> bool {
    cause.is_unknown
        && effect.role == Role::Wrapper
        && matches!(link.basis, Basis::SameEntity(_))
        && distance(cause, effect, link) == 0
        && cause.class() < effect.class()
}

fn take_inner_error(faults: &mut [Fault], inner: usize, wrapper: usize) {
    let (error, quote) = (faults[inner].error.clone(), faults[inner].quotes[0].clone());
    let shows_failure = faults[inner].excerpt.take() == Some(Excerpt::Failure);
    faults[inner].full_severity = Severity::Info;
    let wrapper = &mut faults[wrapper];
    wrapper.error = error;
    wrapper.quotes.insert(0, quote.weighing(Weight::UnknownError));
    if !wrapper.counts() && (shows_failure || wrapper.excerpt.is_none()) {
        wrapper.promote();
    }
}

/// No error of a paste is lost: the most telling ones are shown, also if they explain nothing.
fn unknown_in_excerpts(faults: &mut [Fault]) {
    let mut hidden: Vec<&mut Fault> =
        faults.iter_mut().filter(|fault| !fault.is_shown() && fault.excerpt.is_some()).collect();
    hidden.order_by_cached_key(|fault| {
        let line = fault.quotes.first().map(|quote| quote.line.number);
        (
            Reverse(fault.excerpt),
            fault.class(),
            Reverse(fault.level()),
            Reverse(fault.count),
            Reverse(line),
        )
    });
    for fault in hidden.into_iter().take(MOST_UNKNOWN) {
        fault.grade = Grade::Promoted;
        if fault.excerpt == Some(Excerpt::Failure) {
            fault.promote();
        }
    }
}

/// What a young install or a grace period excused counts after all, once a fault is found to hold it up.
pub(super) fn held_up(context: &Context, faults: &mut [Fault]) {
    let is_held_up = |fault: &Fault, faults: &[Fault]| {
        let mut causes = fault.causes.iter().map(|cause| &faults[cause.fault]);
        match fault.grade {
            Grade::EarlyInInstall(_) => causes.any(Fault::counts),
            Grade::Early(_) if fault.full_severity > Severity::Info => {
                // A bare symptom, such as its own operator's status, does not show that it will last.
                let is_real = |cause: &Fault| {
                    cause.role != Role::Symptom
                        || !cause.causes.is_empty()
                        || cause.rule(context).breaks(Capability::NODES)
                };
                causes.any(|cause| cause.counts() && cause.is_active() && is_real(cause))
                    && has_persisted(context, fault)
            }
            _ => false,
        }
    };
    loop {
        let held_up: Vec<usize> =
            (0..faults.len()).filter(|&index| is_held_up(&faults[index], faults)).collect();
        if held_up.is_empty() {
            return;
        }
        for index in held_up {
            (faults[index].grade, faults[index].severity) =
                (Grade::Established, faults[index].full_severity);
        }
    }
}
