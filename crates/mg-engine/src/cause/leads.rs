//! Quotes what a pod or a node began to say when it failed, where no cause was found.
//!
//! "Timed out waiting for the port" explains nothing, and neither does an error that came once. So
//! neither is promoted to a cause. But if it was new when the damage began, it is the best lead that
//! a reader has, and it becomes the finding's second piece of evidence.

use std::cmp::Reverse;
use std::time::Duration;

use foldhash::HashMap;
use mg_cluster::{subject, writer_of};
use mg_diagnosis::Subject;
use mg_index::Event;
use mg_logs::{ErrorChain, Level, Time};

use crate::context::Context;
use crate::episode::Fault;
use crate::observation::{Quote, Weight};
use crate::observe::unknown::is_a_nodes_word_on_a_pod;

/// A probe or a heartbeat takes about this long to notice.
const BEFORE: Duration = Duration::from_secs(5 * 60);
/// What begins later is rather a consequence.
const AFTER: Duration = Duration::from_secs(60);

/// An error, and how often it came.
struct Lead {
    quote: Quote,
    began: Time,
    count: u64,
}

pub(crate) fn add(context: &Context, faults: &mut [Fault], stray_events: &[Event]) {
    let is_bare = |fault: &Fault| {
        fault.counts()
            && fault.is_active()
            && fault.is_current
            && fault.causes.is_empty()
            && !fault.names_a_cause(context)
            && fault.quotes.first().is_some_and(|quote| quote.weight != Weight::UnknownError)
    };
    let mut leads: HashMap<Subject, Vec<Lead>> = faults
        .iter()
        .filter(|own| is_bare(own))
        .map(|own| (own.subjects[0].clone(), Vec::new()))
        .collect();
    if leads.is_empty() {
        return;
    }
    for log in &context.index.logs {
        let writer = writer_of(log);
        let Some(known) = leads.get_mut(&writer) else { continue };
        let templates =
            log.stream.templates.iter().filter(|own| {
                own.supports.is_none() && !is_a_nodes_word_on_a_pod(&writer, &own.first)
            });
        known.extend(templates.map(|own| Lead {
            quote: Quote::of_log(log, &own.first),
            began: own.first.time,
            count: own.count,
        }));
    }
    for event in stray_events {
        let (kind, namespace, name) = event.about();
        let (Some(known), Some(began)) =
            (leads.get_mut(&subject(kind, namespace, name)), event.first())
        else {
            continue;
        };
        let quote = Quote::of_value(event.0, event.message(), Some(began));
        known.push(Lead { quote, began, count: event.count() });
    }
    for fault in faults.iter_mut().filter(|own| is_bare(own)) {
        let Some(onset) = fault.onset() else { continue };
        let is_new = |lead: &&Lead| {
            (onset - BEFORE..=onset + AFTER).contains(&lead.began)
                && fault.quotes.iter().all(|own| own.line != lead.quote.line)
        };
        let best = leads[&fault.subjects[0]].iter().filter(is_new).min_by_key(|lead| {
            let class = ErrorChain::parse(&lead.quote.line.text).class;
            let is_routine = lead.quote.level() <= Level::Worded && lead.count == 1;
            (is_routine, lead.count < 3, class, Reverse(lead.quote.level()), lead.began)
        });
        if let Some(lead) = best {
            fault.quotes.insert(1, lead.quote.clone().noted("began with it"));
        }
    }
}
