//! The silences that a report lists.

use mg_diagnosis::Gap;
use mg_sort::Order;

use super::evidence::evidence;
use crate::context::Context;
use crate::gap::Stall;

/// Lists the gaps of the window asked about in time order.
pub(super) fn list(context: &Context) -> Vec<Gap> {
    let all = crate::gaps::all(context);
    let telling = all.telling.iter().filter(|gap| gap.is_in(context.question.window));
    let mut gaps: Vec<_> = telling.chain(&all.idle).collect();
    gaps.order_by_key(|gap| gap.order());
    gaps.into_iter().map(|found| gap(context, found)).collect()
}

fn gap(context: &Context, gap: &crate::gap::Gap) -> Gap {
    let (log, line) = gap.before;
    Gap {
        path: context.index.bundle.short_path(&log.path).to_owned(),
        line: line.number,
        node: log.node.clone(),
        source: if gap.stall == Some(Stall::Host) { "host".to_owned() } else { log.source() },
        start: gap.run.first.timestamp(),
        end: gap.run.last.timestamp(),
        seconds: gap.run.length().as_secs(),
        class: gap.class,
        reason: gap.reason.clone(),
        evidence: gap.evidence.iter().map(|quote| evidence(context, quote)).collect(),
    }
}
