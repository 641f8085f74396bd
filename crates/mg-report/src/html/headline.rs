//! The first screen: what broke first, its proof and the next step.

use mg_diagnosis::{Diagnosis, Evidence, Finding, Severity};

use super::context::{Context, Link};
use super::graph::Graph;
use crate::advice::{self, NextStep};
use crate::quote::Quote;
use crate::story::Chain;
use crate::words::{self, Label};

pub(super) struct Headline<'a> {
    pub(super) root: &'a Finding,
    pub(super) heading: &'static str,
    /// To the first time that it happened.
    pub(super) link: Link,
    pub(super) facts: String,
    pub(super) quote: Option<Quote>,
    pub(super) step: Option<NextStep>,
    pub(super) graph: Option<Graph>,
}

impl<'a> Headline<'a> {
    pub(super) fn of(chain: &Chain<'a>, context: &Context<'a>) -> Self {
        let (root, Context { diagnosis, clock, .. }) = (chain.root, context);
        let is_episode = |other: &&Finding| {
            other.rule == root.rule && other.subjects == root.subjects && other.first_seen.is_some()
        };
        let episodes = || diagnosis.findings.iter().filter(is_episode);
        let first = episodes().min_by_key(|episode| episode.first_seen).unwrap_or(root);
        let when = words::when(root, *clock, diagnosis.cluster.gathered_at);
        let when = match first.first_seen.filter(|&time| Some(time) != root.first_seen) {
            Some(time) => format!(
                "first at {}, {} times in all · {when}",
                clock.time(time),
                episodes().count()
            ),
            None => when,
        };
        let [confidence, subjects] = [advice::confidence(root), words::subjects(root, 4)];
        let is_told = diagnosis.summary.contains(&first.title);
        Self {
            root,
            heading: match diagnosis.undetermined {
                Some(_) => "Lowest known fault",
                None if diagnosis.has_active(Severity::Warning) => "What broke first",
                None => "The worst that has ended",
            },
            link: context.link(first, if is_told { words::brief(first) } else { &first.title }),
            facts: words::join(
                [root.severity.label(), root.state.label(), &when, &confidence, &subjects],
                " · ",
            ),
            quote: first_evidence(first, diagnosis).map(|seen| Quote::brief(seen, *clock)),
            step: advice::next_steps(root).into_iter().next(),
            graph: Graph::of(chain, context),
        }
    }
}

/// The evidence of a finding's first time. Its best evidence can be of the longest or the latest.
fn first_evidence<'a>(finding: &'a Finding, diagnosis: &'a Diagnosis) -> Option<&'a Evidence> {
    let best = finding.evidence.first()?;
    let first_stall = finding.periods.first().and_then(|period| {
        let is_first = |start| period.start.duration_since(start).as_secs() == 0;
        let mut gaps = diagnosis.gaps.iter();
        gaps.find(|gap| {
            is_first(gap.start) && finding.nodes.contains(&gap.node) && !gap.evidence.is_empty()
        })
    });
    let alike = finding.evidence.iter().filter(|other| {
        other.time.is_some() && other.note == best.note && other.matched == best.matched
    });
    let earliest = first_stall.map(|gap| &gap.evidence[0]).into_iter().chain(alike);
    earliest.min_by_key(|seen| seen.time).or(Some(best))
}
