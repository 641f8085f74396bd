//! Proposes links. Nothing here looks at time, and nothing changes a fault.

mod declared;
mod join;
mod needs;
mod operators;
mod structure;
mod text;

use super::link::Link;
use crate::context::Context;
use crate::episode::Fault;

pub(super) fn all(context: &Context, faults: &[Fault]) -> Vec<Link> {
    let by_rules = || [declared::links(context, faults), needs::links(context, faults)];
    let by_cluster = || {
        [
            text::same_record(faults),
            structure::links(context, faults),
            operators::by_order(context, faults),
            operators::within_one(context, faults),
            text::same_error(context, faults),
            text::pasted_together(context, faults),
        ]
    };
    let (by_rules, by_cluster) = rayon::join(by_rules, by_cluster);
    let links = by_rules.into_iter().chain(by_cluster).flatten();
    // What is planned has no cause, and no fault is its own.
    links
        .filter(|link| link.cause != link.effect && !faults[link.effect].rule(context).file.planned)
        .collect()
}
