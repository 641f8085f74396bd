//! Evidence as the HTML report quotes it.

use mg_diagnosis::Evidence;
use mg_sort::Order;

use crate::printable::{clip, excerpt};
use crate::words::{self, Clock};

/// A piece of evidence.
pub(crate) struct Quote {
    pub(crate) place: String,
    pub(crate) caption: String,
    pub(crate) lines: Vec<QuotedLine>,
}

pub(crate) struct QuotedLine {
    pub(crate) number: u64,
    /// False for a line of context.
    pub(crate) is_evidence: bool,
    pub(crate) before: String,
    pub(crate) matched: String,
    pub(crate) after: String,
}

impl Quote {
    pub(crate) fn brief(evidence: &Evidence, clock: Clock) -> Self {
        Self::of(evidence, clock, 400)
    }

    pub(crate) fn in_context(evidence: &Evidence, clock: Clock) -> Self {
        let mut quote = Self::of(evidence, clock, 2000);
        let context = evidence.context.iter().filter(|line| line.line != evidence.line).take(12);
        quote.lines.extend(context.map(|line| QuotedLine {
            number: line.line,
            is_evidence: false,
            before: clip(&line.text, 300).into_owned(),
            matched: String::new(),
            after: String::new(),
        }));
        quote.lines.order_by_key(|line| line.number);
        quote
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
            lines: vec![QuotedLine {
                number: evidence.line,
                is_evidence: true,
                before,
                matched,
                after,
            }],
        }
    }
}
