//! What every part of the page needs to know.

use std::collections::HashSet;

use mg_diagnosis::wording::abridge;
use mg_diagnosis::{Diagnosis, Finding, Period, State};

use crate::node_names::SharedAffixes;
use crate::story::Story;
use crate::words::{Clock, Label};

pub(super) struct Context<'a> {
    pub(super) diagnosis: &'a Diagnosis,
    pub(super) story: &'a Story<'a>,
    pub(super) clock: Clock,
    pub(super) shared: &'a SharedAffixes,
    /// The length of the longest lists.
    pub(super) rows: usize,
    /// The ids of the findings that have a card to link to.
    pub(super) ids_with_cards: HashSet<&'a str>,
}

/// A link to a finding's card.
pub(super) struct Link {
    pub(super) anchor: String,
    pub(super) class: &'static str,
    pub(super) text: String,
}

impl Context<'_> {
    pub(super) fn anchor(&self, id: &str) -> String {
        if self.ids_with_cards.contains(id) { id.to_owned() } else { "findings".to_owned() }
    }

    /// From a finding's start to its end, or to the gather if it had not ended.
    pub(super) fn period(&self, finding: &Finding) -> Option<Period> {
        let start = finding.first_seen.or(finding.last_seen)?;
        let now = self.diagnosis.cluster.gathered_at.filter(|_| finding.state == State::Active);
        Some(Period { start, end: now.or(finding.last_seen).unwrap_or(start) })
    }

    pub(super) fn link(&self, finding: &Finding, text: &str) -> Link {
        let (anchor, class) = (self.anchor(&finding.id), finding.severity.label());
        Link { anchor, class, text: abridge(text, 160) }
    }
}
