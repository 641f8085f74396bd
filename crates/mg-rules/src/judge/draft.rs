//! A finding before it is worded: one episode with its subjects and its best evidence.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use mg_diagnosis::{Scope, Severity, State, Subject};
use mg_logs::{Captures, Run};

use super::episode::{Episode, Piece};
use crate::format::Role;
use crate::innermost::innermost;
use crate::library::{Rule, Test};
use crate::scene::Scene;
use crate::sighting::{Presence, Quote, Sighting, Weight, captured};

const MOST_QUOTES: usize = 8;

pub(crate) struct Draft {
    pub rule: usize,
    pub role: Role,
    pub state: State,
    pub severity: Severity,
    pub scope: Scope,
    /// Set for a state that is still within this, its usual time.
    pub grace: Option<Duration>,
    /// Whether an object still says so. Objects date their states loosely.
    pub standing: bool,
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
    /// Its likely direct causes, as indexes of drafts.
    pub causes: Vec<usize>,
}

/// A member, a line, and the text: one YAML line can hold a message of many lines.
pub(crate) type Site = (Arc<str>, u64, String);

impl Draft {
    pub(super) fn new(scene: &Scene, rule_index: usize, episode: Episode) -> Draft {
        let rule = &scene.library.rules[rule_index];
        let Episode { pieces, state, severity, grace } = episode;
        let own = || pieces.iter().filter(|piece| !rule.blocks[piece.block].file.supporting);
        let candidates = candidates(rule, &pieces);
        let lead = candidates.first().map_or(pieces[0].sighting, |candidate| candidate.sighting);
        let others: BTreeSet<&Subject> = own()
            .map(|piece| &piece.sighting.subject)
            .filter(|other| **other != lead.subject)
            .collect();
        let subjects: Vec<Subject> = [&lead.subject].into_iter().chain(others).cloned().collect();
        let mut values: Vec<f32> = own()
            .filter_map(|piece| piece.minute)
            .flat_map(|minute| minute.values.iter().copied())
            .collect();
        values.sort_by(f32::total_cmp);
        let captures = captures(&candidates, lead);
        let quotes = choose(&candidates);
        let has_news = quotes
            .first()
            .filter(|quote| quote.weight == Weight::News)
            .map(|quote| quote.line.text.as_str());
        let is_exact = |piece: &&Piece| matches!(rule.blocks[piece.block].test, Test::Analyzer(_));
        let periods =
            Run::join(own().filter(is_exact).map(|piece| piece.run).collect(), Duration::ZERO);
        let platform = subjects.iter().any(|subject| scene.is_of_platform(subject));
        // The gather's own pods are seconds old, and are no part of the cluster.
        let is_the_gather =
            subjects.iter().all(|subject| subject.namespace.starts_with("openshift-must-gather-"));
        Draft {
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
            standing: pieces.iter().any(Piece::stands),
            node: lead.node.clone(),
            nodes: own()
                .map(|piece| &piece.sighting.node)
                .filter(|node| !node.is_empty())
                .collect::<BTreeSet<_>>()
                .into_iter()
                .cloned()
                .collect(),
            reporter: lead.reporter.clone(),
            span: span(scene, own()),
            periods: if own().any(|piece| is_exact(&piece) && !piece.stands()) {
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
                .or(has_news)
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
    pub(crate) fn has_news(&self) -> bool {
        self.quotes.first().is_some_and(|quote| quote.weight == Weight::News)
    }

    /// The stretches in which it showed.
    pub(crate) fn stretches(&self) -> &[Run] {
        if self.periods.is_empty() { self.span.as_slice() } else { &self.periods }
    }
}

/// Two blocks that match the same lines count them once.
fn count<'s>(pieces: impl Iterator<Item = &'s Piece<'s>>) -> u64 {
    let mut by_source: BTreeMap<_, BTreeMap<usize, u64>> = BTreeMap::new();
    for piece in pieces {
        let source = piece.sighting.quotes.first().map(|quote| &quote.path);
        *by_source
            .entry((source, piece.run.first.minute()))
            .or_default()
            .entry(piece.block)
            .or_default() += piece.count();
    }
    by_source.values().filter_map(|by_block| by_block.values().max()).sum()
}

fn span<'s>(scene: &Scene, pieces: impl Iterator<Item = &'s Piece<'s>>) -> Option<Run> {
    let is_dated = |piece: &&Piece| match piece.sighting.presence {
        Presence::Standing { since, .. } => since.is_some(),
        _ => piece.run.first.is_dated(),
    };
    let (mut stands, mut span) = (false, None::<Run>);
    for piece in pieces.inspect(|piece| stands |= piece.stands()).filter(is_dated) {
        let known = span.unwrap_or(piece.run);
        span = Some(Run {
            first: known.first.min(piece.run.first),
            last: known.last.max(piece.run.last),
        });
    }
    span.map(|span| if stands { Run { last: span.last.max(scene.end), ..span } } else { span })
}

struct Candidate<'s> {
    sighting: &'s Sighting,
    quote: &'s Quote,
    block: usize,
    /// Its place among the quotes of its sighting.
    place: usize,
    /// Whether an analyzer chose it, and its order.
    curated: bool,
}

/// The quotes that fall in the episode, the best first.
fn candidates<'s>(rule: &Rule, pieces: &[Piece<'s>]) -> Vec<Candidate<'s>> {
    let mut order = Vec::new();
    let mut runs: BTreeMap<*const Sighting, Run> = BTreeMap::new();
    for piece in pieces {
        let run = runs.entry(piece.sighting).or_insert_with(|| {
            order.push(piece);
            piece.run
        });
        *run = Run { first: run.first.min(piece.run.first), last: run.last.max(piece.run.last) };
    }
    // Of several stalls or outages, the longest speaks for all.
    let is_curated = |piece: &Piece| matches!(rule.blocks[piece.block].test, Test::Analyzer(_));
    order.sort_by_key(|piece| Reverse(is_curated(piece).then(|| piece.run.length())));
    let mut candidates = Vec::new();
    for piece in order {
        let (sighting, run) = (piece.sighting, runs[&(piece.sighting as *const _)]);
        let distance =
            |quote: &&Quote| run.first.since(quote.line.time).max(quote.line.time.since(run.last));
        let mut quotes: Vec<&Quote> = sighting
            .quotes
            .iter()
            .filter(|quote| piece.minute.is_none() || distance(quote).is_zero())
            .collect();
        if quotes.is_empty() {
            quotes.extend(sighting.quotes.iter().min_by_key(distance));
        }
        let curated = is_curated(piece);
        candidates.extend(quotes.into_iter().enumerate().map(|(place, quote)| Candidate {
            sighting,
            quote,
            block: piece.block,
            place,
            curated,
        }));
    }
    candidates.sort_by_key(|candidate| {
        let supporting = rule.blocks[candidate.block].file.supporting;
        let time =
            Some(candidate.quote.line.time).filter(|time| time.is_dated() && !candidate.curated);
        let weight = if candidate.curated { Weight::News } else { candidate.quote.weight };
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

fn captures(candidates: &[Candidate], lead: &Sighting) -> Captures {
    let offered = candidates
        .iter()
        .flat_map(|candidate| candidate.quote.captures.iter().chain(&candidate.sighting.captures));
    let mut captures = Captures::new();
    for (name, value) in offered.chain(&lead.captures) {
        if !value.is_empty() && captured(&captures, name).is_none() {
            captures.push((Arc::clone(name), value.clone()));
        }
    }
    captures
}
