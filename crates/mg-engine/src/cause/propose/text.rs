//! Links that the text of the evidence suggests.

use foldhash::HashMap;
use mg_diagnosis::Severity;
use mg_logs::{ErrorClass, Level};
use mg_rules::Role;
use mg_sort::SortedSet;

use super::join::sharing;
use crate::cause::link::{Basis, Link};
use crate::context::Context;
use crate::episode::{Fault, Site};
use crate::observation::Excerpt;

/// Where two rules match one line, the one that names a cause explains the other.
pub(super) fn same_record(faults: &[Fault]) -> Vec<Link> {
    let mut by_site: HashMap<&Site, Vec<usize>> = HashMap::default();
    for (index, fault) in faults.iter().enumerate().filter(|(_, fault)| !fault.is_unknown) {
        fault.sites.iter().for_each(|site| by_site.entry(site).or_default().push(index));
    }
    let pairs = by_site.values().flat_map(|same| {
        same.iter().flat_map(move |&cause| same.iter().map(move |&effect| (cause, effect)))
    });
    let deeper: SortedSet<(usize, usize)> =
        pairs.filter(|&(cause, effect)| faults[cause].role < faults[effect].role).collect();
    deeper.into_iter().map(|(cause, effect)| Link::new(cause, effect, Basis::SameRecord)).collect()
}

/// A rule that names the cause of an error explains all who have that error. Two that merely share
/// it are not each other's cause.
pub(super) fn same_error(context: &Context, faults: &[Fault]) -> Vec<Link> {
    let fingerprint = |fault: usize| faults[fault].error.as_ref()?.fingerprint();
    let (causes, effects): (Vec<usize>, Vec<usize>) = (0..faults.len())
        .filter(|&fault| faults[fault].is_shown() && fingerprint(fault).is_some())
        .partition(|&fault| {
            faults[fault].role <= Role::Generic && faults[fault].names_a_cause(context)
        });
    let pairs = sharing(faults, &causes, &effects, |fault| Vec::from_iter(fingerprint(fault)));
    pairs.into_iter().map(|(cause, effect, _)| Link::new(cause, effect, Basis::SameError)).collect()
}

/// What one section of a paste shows can explain another, although no object connects them.
pub(super) fn pasted_together(context: &Context, faults: &[Fault]) -> Vec<Link> {
    let is_failure = |fault: &Fault| {
        fault.excerpt == Some(Excerpt::Failure) && fault.full_severity > Severity::Info
    };
    let (causes, effects): (Vec<usize>, Vec<usize>) = (0..faults.len())
        .filter(|&fault| context.is_paste() && faults[fault].is_active())
        .partition(|&fault| faults[fault].names_a_cause(context));
    let causes: Vec<usize> =
        causes.into_iter().filter(|&fault| is_failure(&faults[fault])).collect();
    // A rule for a cause says enough, even if it cannot say everything.
    let effects: Vec<usize> =
        effects.into_iter().filter(|&fault| faults[fault].role > Role::Generic).collect();
    let mut pairs = sharing(faults, &causes, &effects, |_| vec![()]);
    // What does not say why explains nothing that says as much.
    pairs.retain(|&(cause, effect, ())| {
        let is_vague = faults[cause].is_unknown && !faults[cause].class().gives_a_reason();
        !is_vague
            || faults[effect].role != Role::Wrapper
            || faults[effect].class() > ErrorClass::Vague
    });
    // Any error that a program logged says more than the bare state of a pod.
    let with = |test: &dyn Fn(&Fault) -> bool| -> Vec<usize> {
        effects.iter().copied().filter(|&fault| test(&faults[fault])).collect()
    };
    let logged = with(&|fault| {
        is_failure(fault)
            && fault.level() >= Level::Error
            && fault.quotes.iter().any(|own| own.is_from_log)
    });
    let bare = with(&|fault| {
        let is_state = fault.quotes.iter().all(|own| !own.is_from_log);
        fault.subjects[0].kind == "Pod" && fault.error.is_none() && is_state
    });
    pairs.extend(sharing(faults, &logged, &bare, |_| vec![()]));
    pairs
        .into_iter()
        .map(|(cause, effect, ())| Link::new(cause, effect, Basis::PastedTogether))
        .collect()
}
