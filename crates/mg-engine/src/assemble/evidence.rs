//! Quotes as a report holds them: masked and shortened.

use mg_diagnosis::wording::safe;
use mg_diagnosis::{ContextLine, Evidence};
use mg_logs::Time;

use crate::context::Context;
use crate::observation::Quote;

const LONGEST_TEXT: usize = 1200;
const LONGEST_CONTEXT: usize = 300;

pub(super) fn timestamp(time: Time) -> Option<jiff::Timestamp> {
    time.is_dated().then(|| time.timestamp())
}

pub(super) fn evidence(context: &Context, quote: &Quote) -> Evidence {
    let text = safe(&quote.line.text, LONGEST_TEXT);
    let around = quote
        .context
        .iter()
        .map(|line| ContextLine { line: line.number, text: safe(&line.text, LONGEST_CONTEXT) });
    Evidence {
        path: safe(context.index.bundle.short_path(&quote.path), usize::MAX),
        line: quote.line.number,
        time: timestamp(quote.line.time),
        // Only a part of the masked text is safe to repeat.
        matched: Some(quote.matched.clone())
            .filter(|matched| !matched.is_empty() && text.contains(matched)),
        note: Some(quote.note.clone()).filter(|note| !note.is_empty()),
        context: around.collect(),
        text,
    }
}
