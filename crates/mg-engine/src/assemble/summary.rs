//! The verdict, and the summary: one sentence for the cause and one for its harm.

use foldhash::HashSet;
use mg_cluster::writer_of;
use mg_diagnosis::wording::list;
use mg_diagnosis::{Diagnosis, Finding, Scope, Severity, State, Verdict};
use mg_index::Log;
use mg_logs::ErrorClass;
use mg_rules::format::Role;
use mg_sort::Order;

use super::{coverage, finding};
use crate::context::Context;
use crate::episode::Fault;

const NOTHING_THEN: &str = "No fault was found in the time asked about";

pub(super) fn conclude(context: &Context, undetermined: Option<String>, diagnosis: &mut Diagnosis) {
    let blind_spot = coverage::blind_spot(context);
    diagnosis.verdict = match blind_spot {
        _ if diagnosis.has_active(Severity::Critical) => Verdict::Failing,
        _ if diagnosis.has_active(Severity::Warning) => Verdict::Degraded,
        None => Verdict::Healthy,
        Some(_) => Verdict::Unknown,
    };
    let chain = headline_chain(&diagnosis.findings);
    let is_sick = matches!(diagnosis.verdict, Verdict::Failing | Verdict::Degraded);
    let is_asked_about = diagnosis.window.is_some_and(|window| {
        chain.iter().any(|member| {
            member
                .first_seen
                .zip(member.last_seen)
                .is_some_and(|(first, last)| window.overlaps(first, last))
        })
    });
    let all_clear = coverage::all_clear(context);
    diagnosis.summary = match chain.first() {
        Some(_) if is_asked_about => format!("In the time asked about: {}.", story(&chain)),
        Some(headline) if is_sick && diagnosis.window.is_some() => {
            format!("{NOTHING_THEN}. At the end of the gather: {}.", headline.title)
        }
        _ if diagnosis.window.is_some() => format!("{NOTHING_THEN}."),
        None => format!("{all_clear}."),
        Some(headline)
            if is_sick
                && headline.scope == Scope::Workload
                && coverage::platform_is_well(context) =>
        {
            format!("The platform is well, but an add-on or application is not: {}.", story(&chain))
        }
        Some(_) if is_sick => format!("{}.", story(&chain)),
        Some(headline) => format!("{all_clear}; earlier, and since resolved: {}.", headline.title),
    };
    diagnosis.undetermined = undetermined.filter(|_| is_sick);
}

/// The headline and all that it led to, in rank order. Empty if there is no fault at all.
fn headline_chain(findings: &[Finding]) -> Vec<&Finding> {
    let mut chain: Vec<&Finding> = findings.first().into_iter().collect();
    let mut ids: HashSet<&String> = chain.iter().map(|headline| &headline.id).collect();
    for finding in findings {
        if finding.caused_by.iter().any(|cause| ids.contains(cause)) && ids.insert(&finding.id) {
            chain.push(finding);
        }
    }
    chain.retain(|member| member.severity > Severity::Info);
    chain
}

/// The headline, then its first effect and its worst ends.
fn story(chain: &[&Finding]) -> String {
    let (headline, effects) = (chain[0], &chain[1..]);
    let any_active = effects.iter().any(|effect| effect.state == State::Active);
    let mut effects: Vec<&&Finding> =
        effects.iter().filter(|effect| effect.state == State::Active || !any_active).collect();
    effects.order_by_key(|effect| std::cmp::Reverse(effect.severity));
    let mut told = HashSet::from_iter([&headline.rule, &headline.brief]);
    effects.retain(|effect| told.insert(&effect.rule) && told.insert(&effect.brief));
    match list(effects.iter().map(|effect| &effect.brief), 3) {
        briefs if briefs.is_empty() => headline.title.clone(),
        briefs => format!("{}. It likely led to {briefs}", headline.title.trim_end_matches('.')),
    }
}

/// What would settle the cause, when the headline is not one.
pub(super) fn undetermined(context: &Context, headline: &Fault) -> Option<String> {
    if headline.names_a_cause(context) {
        return None;
    }
    if let Some(text) = &headline.rule(context).file.settled_by {
        let is_named = headline.role == Role::Wrapper && headline.error.is_some();
        return (!is_named).then(|| finding::word(context, headline, text));
    }
    let subject = &headline.subjects[0];
    let is_its_own = |log: &Log| {
        let writer = writer_of(log);
        writer == *subject
            || context
                .dependents(&writer)
                .iter()
                .any(|own| own.subject == *subject && own.distance <= 3)
    };
    let what = format!("{} {}", subject.kind, subject.name);
    Some(match headline.class() {
        _ if subject.kind == "Log" => "The rest of this log, or a must-gather.".to_owned(),
        ErrorClass::Peer => "The state and the logs of what its error fails to reach.".to_owned(),
        _ if context.index.logs.iter().any(is_its_own) => format!(
            "The logs of {what} are here, and no error in them explains this. What changed just \
             before it began may."
        ),
        _ => format!("The events and logs of {what} from just before it began."),
    })
}
