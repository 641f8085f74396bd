//! Proposes links. Nothing here looks at time, and nothing changes a fault.

mod declared;
mod join;
mod needs;
mod operators;
mod structure;
mod text;

use foldhash::HashSet;

use super::link::{Basis, Link};
use crate::context::Context;
use crate::episode::Fault;
use crate::parallel;

pub(super) fn all(context: &Context, faults: &[Fault]) -> Vec<Link> {
    let by_rules = || [declared::links(context, faults), needs::links(context, faults)];
    let by_cluster = || {
        let same_record = text::same_record(faults);
        let others = [
            structure::links(context, faults),
            operators::by_order(context, faults),
            operators::within_one(context, faults),
            text::same_error(context, faults),
            text::pasted_together(context, faults),
        ];
        (same_record, others)
    };
    let (by_rules, (same_record, others)) = parallel::join(by_rules, by_cluster);
    // What one line shows to be why a rule's fault came about is no victim of another of its faults.
    let explains: HashSet<_> =
        same_record.iter().map(|link| (link.cause, faults[link.effect].rule)).collect();
    let is_backwards = |link: &Link| {
        matches!(link.basis, Basis::Needs { .. })
            && explains.contains(&(link.effect, faults[link.cause].rule))
    };
    let links = by_rules
        .into_iter()
        .chain([same_record])
        .chain(others)
        .flatten()
        .filter(|link| !is_backwards(link));
    // What is planned has no cause, and no fault is its own.
    links
        .filter(|link| link.cause != link.effect && !faults[link.effect].rule(context).file.planned)
        .collect()
}
