//! A card for each finding, with its evidence in context.

use std::collections::HashMap;

use mg_diagnosis::{Evidence, Finding};

use super::{Context, Link};
use crate::printable::{clip, excerpt};
use crate::words::{self, Clock};

/// The causes, and the effects, that a card links to.
const MOST_LINKS: usize = 12;

pub(super) struct Card<'a> {
    pub(super) finding: &'a Finding,
    pub(super) when: String,
    pub(super) subjects: String,
    pub(super) nodes: String,
    pub(super) causes: Vec<Link>,
    pub(super) effects: Vec<Link>,
    pub(super) proofs: Vec<Proof>,
}

pub(super) fn cards<'a>(context: &Context<'a>) -> Vec<Card<'a>> {
    let findings = &context.diagnosis.findings;
    let mut effects: HashMap<&str, Vec<&Finding>> = HashMap::new();
    for finding in findings {
        finding.caused_by.iter().for_each(|cause| effects.entry(cause).or_default().push(finding));
    }
    let card = |(rank, finding): (usize, &'a Finding)| {
        // The further down a finding ranks, the less of its evidence is worth the bytes.
        let proofs = if rank <= context.rows / 25 { 8 } else { 2 };
        Card::of(finding, effects.get(&*finding.id).map_or(&[], Vec::as_slice), proofs, context)
    };
    findings.iter().take(context.rows).enumerate().map(card).collect()
}

impl<'a> Card<'a> {
    pub(super) fn of(
        finding: &'a Finding,
        effects: &[&Finding],
        proofs: usize,
        context: &Context,
    ) -> Self {
        let link = |other: &Finding| context.link(other, words::brief(other));
        let causes = finding.caused_by.iter().take(MOST_LINKS);
        let proofs = finding.evidence.iter().take(proofs);
        Self {
            finding,
            when: words::when(finding, context.clock, context.diagnosis.cluster.gathered_at),
            subjects: words::subjects(finding, if proofs.len() == 0 { 4 } else { 20 }),
            nodes: words::some_of(finding.nodes.iter().cloned(), finding.nodes.len(), 10),
            causes: causes.filter_map(|id| context.diagnosis.finding(id)).map(link).collect(),
            effects: effects.iter().take(MOST_LINKS).map(|&effect| link(effect)).collect(),
            proofs: proofs.map(|evidence| Proof::in_context(evidence, context.clock)).collect(),
        }
    }
}

/// A piece of evidence.
pub(crate) struct Proof {
    pub(crate) place: String,
    pub(crate) caption: String,
    pub(crate) lines: Vec<ProofLine>,
}

pub(crate) struct ProofLine {
    pub(crate) number: u64,
    /// False for a line of context.
    pub(crate) is_proof: bool,
    pub(crate) before: String,
    pub(crate) matched: String,
    pub(crate) after: String,
}

impl Proof {
    pub(crate) fn brief(evidence: &Evidence, clock: Clock) -> Self {
        Self::of(evidence, clock, 400)
    }

    fn in_context(evidence: &Evidence, clock: Clock) -> Self {
        let mut proof = Self::of(evidence, clock, 2000);
        let context = evidence.context.iter().filter(|line| line.line != evidence.line).take(12);
        proof.lines.extend(context.map(|line| ProofLine {
            number: line.line,
            is_proof: false,
            before: clip(&line.text, 300).into_owned(),
            matched: String::new(),
            after: String::new(),
        }));
        proof.lines.sort_by_key(|line| line.number);
        proof
    }

    fn of(evidence: &Evidence, clock: Clock, length: usize) -> Self {
        let matched = evidence.matched.as_deref().unwrap_or_default();
        let text = excerpt(&evidence.text, Some(matched), length);
        let [before, matched, after] = match text.split_once(matched) {
            Some((before, after)) => [before, matched, after],
            None => [&text, "", ""],
        }
        .map(str::to_owned);
        Self {
            place: words::place(&evidence.path, evidence.line),
            caption: words::caption(evidence, clock),
            lines: vec![ProofLine {
                number: evidence.line,
                is_proof: true,
                before,
                matched,
                after,
            }],
        }
    }
}
