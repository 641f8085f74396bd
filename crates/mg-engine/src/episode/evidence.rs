//! Chooses the lines that stand for an episode.

use std::cmp::Reverse;
use std::sync::Arc;

use foldhash::HashMap;
use mg_logs::{Captures, ErrorChain, ErrorClass, Run};
use mg_rules::{Role, Rule, Test};
use mg_sort::Order;

use super::occurrence::Occurrence;
use crate::observation::{Observation, Quote, Weight, captured};

const MOST_QUOTES: usize = 8;
/// Only this many of a wrapper's lines are compared by their inner error.
const MOST_READ: usize = 64;

/// A quote that can stand for an episode.
pub(super) struct Proof<'s> {
    pub observation: &'s Observation,
    pub quote: &'s Quote,
    block: usize,
    /// Its place among the quotes of its observation.
    place: usize,
    /// Whether an analyzer chose it, and its order.
    curated: bool,
}

/// The quotes that fall in the episode, the best first.
pub(super) fn ordered<'s>(rule: &Rule, occurrences: &[Occurrence<'s>]) -> Vec<Proof<'s>> {
    let mut order = Vec::new();
    let mut runs: HashMap<*const Observation, Run> = HashMap::default();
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
    order.order_by_key(|occurrence| {
        Reverse(is_curated(occurrence).then(|| occurrence.start().length()))
    });
    let mut proofs = Vec::new();
    for occurrence in order {
        let (observation, run) =
            (occurrence.observation, runs[&(occurrence.observation as *const _)]);
        let distance =
            |quote: &&Quote| run.first.since(quote.line.time).max(quote.line.time.since(run.last));
        let mut quotes: Vec<&Quote> = observation
            .quotes
            .iter()
            .filter(|quote| !occurrence.is_minute() || distance(quote).is_zero())
            .collect();
        if quotes.is_empty() {
            quotes.extend(observation.quotes.iter().min_by_key(distance));
        }
        let curated = is_curated(occurrence);
        proofs.extend(quotes.into_iter().enumerate().map(|(place, quote)| Proof {
            observation,
            quote,
            block: occurrence.block,
            place,
            curated,
        }));
    }
    // A wrapper is worth as much as its inner error. Analyzers have chosen their own order.
    let (is_wrapper, mut unread) = (rule.file.role == Role::Wrapper && proofs.len() > 1, MOST_READ);
    proofs.order_by_cached_key(|proof| {
        let is_vague = is_wrapper && !proof.curated && {
            let Quote { captures, line, weight, .. } = proof.quote;
            unread = unread.saturating_sub(1);
            let captures =
                if *weight == Weight::Event { &proof.observation.captures } else { captures };
            let error = captured(captures, "error").unwrap_or(&line.text);
            unread == 0
                || ErrorChain::parse(error).class == ErrorClass::Waiting
                || !error.contains(' ')
        };
        let supporting = rule.blocks[proof.block].file.supporting;
        let time = Some(proof.quote.line.time).filter(|time| time.is_dated() && !proof.curated);
        let weight = if proof.curated { Weight::UnknownError } else { proof.quote.weight };
        (
            supporting,
            // A traced script shows each command before its message.
            is_vague || proof.quote.line.text.starts_with("+ "),
            weight,
            proof.block,
            // Of the errors that a wrapper's events carry, the commonest.
            Reverse((is_wrapper && weight == Weight::Event).then(|| proof.observation.count())),
            if proof.curated { 0 } else { proof.place.min(1) },
            time.is_none(),
            time,
        )
    });
    proofs
}

/// A few lines of each kind rather than many of one, and the latest, which shows how long it lasted.
pub(super) fn choose(proofs: &[Proof]) -> Vec<Quote> {
    let mut taken: HashMap<(usize, Weight), usize> = HashMap::default();
    let mut chosen: Vec<&Quote> = Vec::new();
    let is_new = |chosen: &[&Quote], quote: &Quote| {
        !chosen.iter().any(|c| c.path == quote.path && c.line == quote.line)
    };
    for proof in proofs {
        let taken = taken.entry((proof.block, proof.quote.weight)).or_default();
        if (proof.curated || *taken < 3)
            && chosen.len() < MOST_QUOTES
            && is_new(&chosen, proof.quote)
        {
            *taken += 1;
            chosen.push(proof.quote);
        }
    }
    let latest = proofs
        .iter()
        .filter(|proof| proof.quote.weight == Weight::Log)
        .max_by_key(|c| c.quote.line.time);
    chosen.extend(latest.map(|proof| proof.quote).filter(|quote| is_new(&chosen, quote)));
    chosen.into_iter().cloned().collect()
}

pub(super) fn captures(proofs: &[Proof], lead: &Observation) -> Captures {
    let offered = proofs
        .iter()
        .flat_map(|proof| proof.quote.captures.iter().chain(&proof.observation.captures));
    let mut captures = Captures::new();
    for (name, value) in offered.chain(&lead.captures) {
        if !value.is_empty() && captured(&captures, name).is_none() {
            captures.push((Arc::clone(name), value.clone()));
        }
    }
    captures
}
