//! A finding before it is worded: one episode with its subjects and its best evidence.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use mg_diagnosis::{Scope, Severity, State, Subject};
use mg_logs::{Captures, Run};
use mg_rules::format::Role;
use mg_rules::{Rule, Test};

use super::split::{Episode, Occurrence};
use crate::context::Context;
use crate::innermost::innermost;
use crate::observation::{Observation, Presence, Quote, Weight, captured};

const MOST_QUOTES: usize = 8;

pub(crate) struct Fault {
    pub rule: usize,
    pub role: Role,
    pub state: State,
    pub severity: Severity,
    pub scope: Scope,
    /// Set for a state that is still within this, its usual time.
    pub grace: Option<Duration>,
    /// Whether an object still says so. Objects date their states loosely.
    pub is_current: bool,
    /// The subject of the best evidence, then the others in order.
    pub subjects: Vec<Subject>,
    /// The node of the best evidence, if it has one.
    pub node: String,
    pub nodes: BTreeSet<String>,
    pub reporter: String,
    pub span: Option<Run>,
    /// The stretches of a stall or an outage, which analyzers time exactly.
    pub periods: Vec<Run>,
    pub count: u64,
    /// The figures of the rule's `measure`, sorted.
    pub values: Vec<f32>,
    /// Those of the best evidence come first.
    pub captures: Captures,
    pub quotes: Vec<Quote>,
    /// Every line that was kept, shown or not.
    pub sites: BTreeSet<Site>,
    pub error: Option<String>,
    /// Its likely direct causes, as indexes of faults.
    pub causes: Vec<usize>,
}

/// A member, a line, and the text: one YAML line can hold a message of many lines.
pub(crate) type Site = (Arc<str>, u64, String);

impl Fault {
    pub(super) fn new(context: &Context, rule_index: usize, episode: Episode) -> Fault {
        let rule = &context.library.rules[rule_index];
        let Episode { occurrences, state, severity, grace } = episode;
        let own = || {
            occurrences.iter().filter(|occurrence| !rule.blocks[occurrence.block].file.supporting)
        };
        let candidates = candidates(rule, &occurrences);
        let lead = candidates
            .first()
            .map_or(occurrences[0].observation, |candidate| candidate.observation);
        let others: BTreeSet<&Subject> = own()
            .map(|occurrence| &occurrence.observation.subject)
            .filter(|other| **other != lead.subject)
            .collect();
        let subjects: Vec<Subject> = [&lead.subject].into_iter().chain(others).cloned().collect();
        let mut values: Vec<f32> = own()
            .filter_map(|occurrence| occurrence.minute)
            .flat_map(|minute| minute.values.iter().copied())
            .collect();
        values.sort_by(f32::total_cmp);
        let captures = captures(&candidates, lead);
        let quotes = choose(&candidates);
        let has_unknown_error = quotes
            .first()
            .filter(|quote| quote.weight == Weight::UnknownError)
            .map(|quote| quote.line.text.as_str());
        let is_exact = |occurrence: &&Occurrence| {
            matches!(rule.blocks[occurrence.block].test, Test::Analyzer(_))
        };
        let periods = Run::join(
            own().filter(is_exact).map(|occurrence| occurrence.run).collect(),
            Duration::ZERO,
        );
        let platform = subjects.iter().any(|subject| context.is_of_platform(subject));
        // The gather's own pods are seconds old, and are no part of the cluster.
        let is_the_gather = subjects.iter().all(|subject| context.is_of_the_gather(subject));
        Fault {
            rule: rule_index,
            role: rule.file.role,
            state,
            severity: if is_the_gather { Severity::Info } else { severity },
            scope: rule.file.scope.unwrap_or(if platform {
                Scope::Platform
            } else {
                Scope::Workload
            }),
            grace,
            is_current: occurrences.iter().any(Occurrence::is_current),
            node: lead.node.clone(),
            nodes: own()
                .map(|occurrence| &occurrence.observation.node)
                .filter(|node| !node.is_empty())
                .collect::<BTreeSet<_>>()
                .into_iter()
                .cloned()
                .collect(),
            reporter: lead.reporter.clone(),
            span: span(context, own()),
            periods: if own().any(|occurrence| is_exact(&occurrence) && !occurrence.is_current()) {
                periods
            } else {
                Vec::new()
            },
            count: count(own()),
            sites: candidates
                .iter()
                .map(|c| {
                    (Arc::clone(&c.quote.path), c.quote.line.number, c.quote.line.text.clone())
                })
                .collect(),
            error: captured(&captures, "error")
                .or(has_unknown_error)
                .map(innermost)
                .filter(|error| !error.is_empty()),
            subjects,
            values,
            captures,
            quotes,
            causes: Vec::new(),
        }
    }

    pub(crate) fn is_active(&self) -> bool {
        self.state == State::Active
    }

    /// Whether its best evidence is an error that no rule knows.
    pub(crate) fn has_unknown_error(&self) -> bool {
        self.quotes.first().is_some_and(|quote| quote.weight == Weight::UnknownError)
    }

    /// The stretches in which it showed.
    pub(crate) fn stretches(&self) -> &[Run] {
        if self.periods.is_empty() { self.span.as_slice() } else { &self.periods }
    }
}

/// Two blocks that match the same lines count them once.
fn count<'s>(occurrences: impl Iterator<Item = &'s Occurrence<'s>>) -> u64 {
    let mut by_source: BTreeMap<_, BTreeMap<usize, u64>> = BTreeMap::new();
    for occurrence in occurrences {
        let source = occurrence.observation.quotes.first().map(|quote| &quote.path);
        *by_source
            .entry((source, occurrence.run.first.minute()))
            .or_default()
            .entry(occurrence.block)
            .or_default() += occurrence.count();
    }
    by_source.values().filter_map(|by_block| by_block.values().max()).sum()
}

fn span<'s>(
    context: &Context,
    occurrences: impl Iterator<Item = &'s Occurrence<'s>>,
) -> Option<Run> {
    let is_dated = |occurrence: &&Occurrence| match occurrence.observation.presence {
        Presence::Current { since, .. } => since.is_some(),
        _ => occurrence.run.first.is_dated(),
    };
    let (mut stands, mut span) = (false, None::<Run>);
    for occurrence in
        occurrences.inspect(|occurrence| stands |= occurrence.is_current()).filter(is_dated)
    {
        let known = span.unwrap_or(occurrence.run);
        span = Some(Run {
            first: known.first.min(occurrence.run.first),
            last: known.last.max(occurrence.run.last),
        });
    }
    span.map(|span| if stands { Run { last: span.last.max(context.end), ..span } } else { span })
}

struct Candidate<'s> {
    observation: &'s Observation,
    quote: &'s Quote,
    block: usize,
    /// Its place among the quotes of its observation.
    place: usize,
    /// Whether an analyzer chose it, and its order.
    curated: bool,
}

/// The quotes that fall in the episode, the best first.
fn candidates<'s>(rule: &Rule, occurrences: &[Occurrence<'s>]) -> Vec<Candidate<'s>> {
    let mut order = Vec::new();
    let mut runs: BTreeMap<*const Observation, Run> = BTreeMap::new();
    for occurrence in occurrences {
        let run = runs.entry(occurrence.observation).or_insert_with(|| {
            order.push(occurrence);
            occurrence.run
        });
        *run = Run {
            first: run.first.min(occurrence.run.first),
            last: run.last.max(occurrence.run.last),
        };
    }
    // Of several stalls or outages, the longest speaks for all.
    let is_curated =
        |occurrence: &Occurrence| matches!(rule.blocks[occurrence.block].test, Test::Analyzer(_));
    order
        .sort_by_key(|occurrence| Reverse(is_curated(occurrence).then(|| occurrence.run.length())));
    let mut candidates = Vec::new();
    for occurrence in order {
        let (observation, run) =
            (occurrence.observation, runs[&(occurrence.observation as *const _)]);
        let distance =
            |quote: &&Quote| run.first.since(quote.line.time).max(quote.line.time.since(run.last));
        let mut quotes: Vec<&Quote> = observation
            .quotes
            .iter()
            .filter(|quote| occurrence.minute.is_none() || distance(quote).is_zero())
            .collect();
        if quotes.is_empty() {
            quotes.extend(observation.quotes.iter().min_by_key(distance));
        }
        let curated = is_curated(occurrence);
        candidates.extend(quotes.into_iter().enumerate().map(|(place, quote)| Candidate {
            observation,
            quote,
            block: occurrence.block,
            place,
            curated,
        }));
    }
    candidates.sort_by_key(|candidate| {
        let supporting = rule.blocks[candidate.block].file.supporting;
        let time =
            Some(candidate.quote.line.time).filter(|time| time.is_dated() && !candidate.curated);
        let weight = if candidate.curated { Weight::UnknownError } else { candidate.quote.weight };
        (
            supporting,
            weight,
            candidate.block,
            if candidate.curated { 0 } else { candidate.place.min(1) },
            time.is_none(),
            time,
        )
    });
    candidates
}

/// A few lines of each kind rather than many of one, and the latest, which shows how long it lasted.
fn choose(candidates: &[Candidate]) -> Vec<Quote> {
    let mut taken: BTreeMap<(usize, Weight), usize> = BTreeMap::new();
    let mut chosen: Vec<&Quote> = Vec::new();
    let is_new = |chosen: &[&Quote], quote: &Quote| {
        !chosen.iter().any(|c| c.path == quote.path && c.line == quote.line)
    };
    for candidate in candidates {
        let taken = taken.entry((candidate.block, candidate.quote.weight)).or_default();
        if (candidate.curated || *taken < 3)
            && chosen.len() < MOST_QUOTES
            && is_new(&chosen, candidate.quote)
        {
            *taken += 1;
            chosen.push(candidate.quote);
        }
    }
    let latest = candidates
        .iter()
        .filter(|candidate| candidate.quote.weight == Weight::Log)
        .max_by_key(|c| c.quote.line.time);
    chosen.extend(latest.map(|candidate| candidate.quote).filter(|quote| is_new(&chosen, quote)));
    chosen.into_iter().cloned().collect()
}

fn captures(candidates: &[Candidate], lead: &Observation) -> Captures {
    let offered = candidates.iter().flat_map(|candidate| {
        candidate.quote.captures.iter().chain(&candidate.observation.captures)
    });
    let mut captures = Captures::new();
    for (name, value) in offered.chain(&lead.captures) {
        if !value.is_empty() && captured(&captures, name).is_none() {
            captures.push((Arc::clone(name), value.clone()));
        }
    }
    captures
}
