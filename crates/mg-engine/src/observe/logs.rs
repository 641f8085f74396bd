//! Observations in logs.

use std::time::Duration;

use mg_cluster::writer_of;
use mg_index::{Log, Origin};
use mg_logs::{Line, Minute, Run, Tally, Time};
use mg_sort::{Groups, Order};

use super::{Observations, excerpt, slim, subjects};
use crate::context::Context;
use crate::observation::{Minutes, Observation, Presence, Quote, captured};

const FROM_THE_START: Duration = Duration::from_secs(120);

pub(crate) fn observe(context: &Context) -> Observations {
    let (library, mut observations) = (context.library, Observations::new());
    for files in context.index.writers() {
        // The files of one writer follow or repeat each other, so their tallies are merged.
        let mut keyed = Vec::new();
        for log in files {
            let applies = |tally: &&Tally| {
                log.origin != Origin::Loose || library.applies(tally.signature, log)
            };
            for tally in log.stream.tallies.iter().filter(applies) {
                let names = &library.matcher.signatures()[tally.signature].key;
                let key: Vec<_> = names
                    .iter()
                    .map(|name| captured(&tally.samples.first()?.captures, name))
                    .collect();
                keyed.push(((tally.signature, tally.overflow, key), (log, tally)));
            }
        }
        for ((signature, ..), tallies) in Groups::from(keyed) {
            if let Some(block) = library.block_of(signature) {
                let mut observation =
                    subjects::complete(context, &block.file, observation(context, &tallies));
                if block.file.last_words {
                    crate::last_words::add_from_context(&mut observation);
                }
                observations.push(slim(context, signature, observation));
            }
        }
    }
    observations
}

fn observation(context: &Context, tallies: &[(&Log, &Tally)]) -> Observation {
    let (log, first) = tallies[0];
    let horizon = horizon(context, log);
    let mut minutes = merge(tallies.iter().flat_map(|(_, tally)| &tally.minutes));
    let mut quotes: Vec<Quote> =
        tallies.iter().flat_map(|(log, tally)| quotes(log, tally)).collect();
    quotes.order_by_key(|quote| quote.line.time);
    quotes.dedup_by(|a, b| {
        a.path != b.path && a.line.time == b.line.time && a.line.text == b.line.text
    });
    // A console log without times is what the reporter saw last.
    if log.origin == Origin::Loose && log.stream.activity.last.is_none() {
        minutes.iter_mut().for_each(|minute| (minute.first, minute.last) = (horizon, horizon));
    }
    let mut captures =
        first.samples.first().map(|sample| sample.captures.clone()).unwrap_or_default();
    if first.overflow {
        let key = &context.library.matcher.signatures()[first.signature].key;
        captures.retain(|(name, _)| {
            key.iter().any(|part| **part == **name)
                && !["node", "pod", "machine"].contains(&&**name)
        });
        captures.iter_mut().for_each(|(_, value)| "others".clone_into(value));
        quotes.iter_mut().for_each(|quote| quote.captures.clear());
    }
    if let Origin::Container { container, .. } = &log.origin {
        captures.push(("container".into(), container.clone()));
    }
    let count = minutes.iter().map(|minute| minute.count).sum();
    let excerpt =
        quotes.last().and_then(|last| excerpt::of_lines(context, log, &last.line, count, true));
    let presence = Presence::Repeated { minutes: Minutes::Listed(minutes), horizon };
    Observation {
        earliest: earliest(context, log, &presence),
        excerpt,
        node: log.node.clone(),
        reporter: log.component.clone(),
        captures,
        quotes,
        ..Observation::new(writer_of(log), presence)
    }
}

/// What shows from the first lines of a log that was cut may be as old as its pod.
pub(super) fn earliest(context: &Context, log: &Log, presence: &Presence) -> Option<Time> {
    let Presence::Repeated { minutes: Minutes::Listed(minutes), .. } = presence else {
        return None;
    };
    let delay = minutes.first()?.first.since(log.stream.activity.span()?.first);
    (delay <= FROM_THE_START).then(|| context.unlogged_since(log))?
}

/// A loose log was saved at its own time, so quiet after its end proves nothing. But an install
/// that has since completed overrules its log.
pub(super) fn horizon(context: &Context, log: &Log) -> Time {
    let overruled = |last: &Line| log.is_installer() && context.version.installed_after(last.time);
    match &log.stream.activity.last {
        Some(last) if log.origin == Origin::Loose && !overruled(last) => last.time,
        _ => context.now,
    }
}

/// Copies of the same lines count once: where two minutes overlap, the larger stands.
pub(super) fn merge<'t>(minutes: impl Iterator<Item = &'t Minute>) -> Vec<Minute> {
    let mut merged: Vec<Minute> = minutes.cloned().collect();
    merged.order_by_key(|minute| (minute.first, minute.last));
    merged.dedup_by(|next, kept| {
        let run = |minute: &Minute| Run { first: minute.first, last: minute.last };
        let copy = run(next).overlaps(run(kept));
        if copy {
            kept.last = kept.last.max(next.last);
            if next.count > kept.count {
                (kept.count, kept.values) = (next.count, std::mem::take(&mut next.values));
            }
        }
        copy
    });
    merged
}

fn quotes<'t>(log: &'t Log, tally: &'t Tally) -> impl Iterator<Item = Quote> + 't {
    let samples = tally.samples.iter().map(|sample| Quote {
        matched: sample.matched.clone(),
        context: sample.context.clone(),
        captures: sample.captures.clone(),
        ..Quote::of_log(log, &sample.line)
    });
    samples.chain(tally.last.iter().map(|line| Quote::of_log(log, line)))
}
