//! A card for each finding, with its evidence in context.

use std::collections::HashMap;

use mg_diagnosis::Finding;

use super::context::{Context, Link};
use crate::advice::{self, NextStep};
use crate::quote::Quote;
use crate::words;

/// The causes, and the effects, that a card links to.
const MOST_LINKS: usize = 12;

pub(super) struct Card<'a> {
    pub(super) finding: &'a Finding,
    pub(super) when: String,
    pub(super) subjects: String,
    pub(super) nodes: String,
    /// Each with the reason for the link.
    pub(super) causes: Vec<(Link, &'a str)>,
    pub(super) effects: Vec<Link>,
    pub(super) more_effects: usize,
    pub(super) steps: Vec<NextStep>,
    /// The Unix times from and to which it lasted, by which zooming narrows the list.
    pub(super) seconds: Option<(i64, i64)>,
    pub(super) quotes: Vec<Quote>,
}

pub(super) fn cards<'a>(context: &Context<'a>) -> Vec<Card<'a>> {
    let findings = &context.diagnosis.findings;
    let mut effects: HashMap<&str, Vec<&Finding>> = HashMap::new();
    for finding in findings {
        finding.caused_by.iter().for_each(|cause| effects.entry(cause).or_default().push(finding));
    }
    let card = |(rank, finding): (usize, &'a Finding)| {
        // The further down a finding ranks, the less of its evidence is worth the bytes.
        let quotes = if rank <= context.rows / 25 { 8 } else { 2 };
        Card::of(finding, effects.get(&*finding.id).map_or(&[], Vec::as_slice), quotes, context)
    };
    findings.iter().take(context.rows).enumerate().map(card).collect()
}

impl<'a> Card<'a> {
    fn of(finding: &'a Finding, effects: &[&Finding], quotes: usize, context: &Context) -> Self {
        let link = |other: &Finding| context.link(other, words::brief(other));
        let causes = finding.caused_by.iter().take(MOST_LINKS);
        let quotes = finding.evidence.iter().take(quotes);
        Self {
            finding,
            when: words::when(finding, context.clock, context.diagnosis.cluster.gathered_at),
            subjects: words::subjects(finding, 20),
            nodes: words::some_of(finding.nodes.iter().cloned(), finding.nodes.len(), 10),
            causes: causes
                .filter_map(|id| context.diagnosis.finding(id))
                .map(|cause| (link(cause), advice::reason(&cause.id, finding)))
                .collect(),
            more_effects: effects.len().saturating_sub(MOST_LINKS),
            steps: advice::next_steps(finding),
            seconds: context.period(finding).map(|it| (it.start.as_second(), it.end.as_second())),
            effects: effects.iter().take(MOST_LINKS).map(|&effect| link(effect)).collect(),
            quotes: quotes.map(|evidence| Quote::in_context(evidence, context.clock)).collect(),
        }
    }
}
