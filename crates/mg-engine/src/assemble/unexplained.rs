//! Ranks the errors that nothing explains. Most real faults are in no catalogue.

use std::cmp::Reverse;
use std::time::Duration;

use mg_diagnosis::wording::safe;
use mg_diagnosis::{Severity, Unexplained};
use mg_index::{Event, Log, Origin};
use mg_logs::{ErrorTemplate, Level, Run, Time, message_of, template, template_id};
use mg_sort::{Groups, Order, SortedSet};

use super::evidence::{evidence, timestamp};
use crate::context::Context;
use crate::judge::Judgement;
use crate::observation::Quote;

/// An error goes on if it had been coming for a while, and has paused neither for long by its own
/// standard nor for longer than this.
const RECENT: Duration = Duration::from_secs(600);
const A_WHILE: Duration = Duration::from_secs(120);
const NEAR_ONSET: Duration = Duration::from_secs(300);

/// Where one template showed.
#[derive(Clone, Copy)]
enum Reporter<'a> {
    Log(&'a Log, &'a ErrorTemplate),
    Event(Event<'a>),
}

impl Reporter<'_> {
    fn run(self) -> Run {
        match self {
            Reporter::Log(_, template) => {
                Run { first: template.first.time, last: template.last.time }
            }
            Reporter::Event(event) => Run {
                first: event.first().unwrap_or(Time::UNDATED),
                last: event.last().unwrap_or(Time::UNDATED),
            },
        }
    }

    fn is_error(&self) -> bool {
        !matches!(self, Reporter::Log(_, template) if template.level < Level::Error)
    }

    fn count(self) -> u64 {
        match self {
            Reporter::Log(_, template) => template.count,
            Reporter::Event(event) => event.count(),
        }
    }

    fn namespace(&self) -> &str {
        match self {
            Reporter::Log(log, _) => log.pod().map_or("", |(namespace, _)| namespace),
            Reporter::Event(event) => event.about().1,
        }
    }

    fn is_copy_of(self, other: Reporter) -> bool {
        matches!((self, other), (Reporter::Log(a, _), Reporter::Log(b, _)) if a.writer() == b.writer())
            && self.run().overlaps(other.run())
    }
}

struct Group<'a> {
    sources: Vec<Reporter<'a>>,
    run: Run,
    count: u64,
    ongoing: bool,
}

pub(super) fn unexplained(context: &Context, judgement: &Judgement) -> Vec<Unexplained> {
    let mut by_template = Vec::new();
    for log in context.index.logs.iter().filter(|log| log.origin != Origin::Collector) {
        log.stream
            .templates
            .iter()
            .filter(|own| own.level >= Level::Warning && own.supports.is_none())
            .filter(|own| message_of(&own.first.text).contains(char::is_alphabetic))
            .for_each(|template| by_template.push((template.id, Reporter::Log(log, template))));
    }
    let mut scratch = Vec::new();
    for &event in &judgement.stray_events {
        let id = template_id(event.message().str().as_bytes(), &mut scratch);
        by_template.push((id, Reporter::Event(event)));
    }
    let mut groups: Vec<Group> = Groups::from(by_template)
        .into_values()
        .filter_map(|sources| group(context, sources))
        .collect();

    let faults = || {
        judgement.faults.iter().filter(|fault| fault.is_active() && fault.severity > Severity::Info)
    };
    let onset = faults().next().and_then(|headline| headline.span).map(|span| span.first);
    let roots = || faults().filter(|fault| fault.causes.is_empty());
    let operators: SortedSet<&str> = roots()
        .flat_map(|fault| &fault.subjects)
        .flat_map(|subject| context.operators_of(subject))
        .collect();
    let namespaces: SortedSet<&str> =
        roots().flat_map(|fault| &fault.subjects).map(|subject| &*subject.namespace).collect();
    let is_failing = |source: &Reporter| {
        let namespace = source.namespace();
        !namespace.is_empty()
            && (namespaces.contains(namespace)
                || !operators.is_empty()
                    && mg_cluster::OPERATORS.owning(namespace).any(|own| operators.contains(own)))
    };
    groups.order_by_cached_key(|group| {
        let at_onset = onset.is_some_and(|onset| {
            onset.since(group.run.first).max(group.run.first.since(onset)) <= NEAR_ONSET
        });
        let score = 3 * u8::from(group.ongoing)
            + 2 * u8::from(at_onset)
            + 2 * u8::from(group.sources.iter().any(is_failing));
        (
            Reverse(score),
            !group.sources.iter().any(Reporter::is_error),
            Reverse(group.count),
            group.run,
        )
    });
    // What has become a finding is explained.
    let promoted =
        judgement.faults.iter().filter(|fault| fault.is_unknown || fault.has_hard_error());
    let told: SortedSet<(&str, u64)> = promoted
        .flat_map(|fault| &fault.quotes)
        .map(|quote| (&*quote.path, quote.line.number))
        .collect();
    let is_told = |source: &Reporter| match *source {
        Reporter::Log(log, template) => [&template.first, &template.last]
            .iter()
            .any(|line| told.contains(&(&*log.path, line.number))),
        Reporter::Event(event) => told.contains(&(&*event.0.path, event.message().line().into())),
    };
    groups
        .iter()
        .filter(|group| !group.sources.iter().any(is_told))
        .take(Unexplained::MOST)
        .map(|group| describe(context, group))
        .collect()
}

fn group<'a>(context: &Context, mut sources: Vec<Reporter<'a>>) -> Option<Group<'a>> {
    sources.dedup_by(|next, kept| {
        let copy = next.is_copy_of(*kept);
        if copy && next.count() > kept.count() {
            *kept = *next;
        }
        copy
    });
    let run = Run {
        first: sources.iter().map(|source| source.run().first).min()?,
        last: sources.iter().map(|source| source.run().last).max()?,
    };
    let count: u64 = sources.iter().map(|source| source.count()).sum();
    let usual_pause = run.length().div_f64(count.max(1) as f64);
    let is_due = context.now.since(run.last) <= (usual_pause * 3).clamp(A_WHILE, RECENT);
    let ongoing = count >= 3 && run.length() >= A_WHILE && is_due;
    Some(Group { sources, run, count, ongoing })
}

fn describe(context: &Context, group: &Group) -> Unexplained {
    let latest = group
        .sources
        .iter()
        .rev()
        .max_by_key(|source| source.run().last)
        .unwrap_or(&group.sources[0]);
    let (source, quotes) = match *latest {
        Reporter::Log(log, template) => (
            log.source(),
            [&template.last, &template.first].map(|line| Quote::of_log(log, line)).to_vec(),
        ),
        Reporter::Event(event) => (
            format!("{} events", event.reason()),
            vec![Quote::of_value(event.0, event.message(), event.last())],
        ),
    };
    let mut examples: Vec<_> = quotes.iter().map(|quote| evidence(context, quote)).collect();
    examples.dedup();
    Unexplained {
        // From the masked example, since a template no longer shows what was a credential.
        template: safe(&template(message_of(&examples[0].text)), 300),
        count: group.count,
        source,
        ongoing: group.ongoing,
        first_seen: timestamp(group.run.first),
        last_seen: timestamp(group.run.last),
        evidence: examples,
    }
}
