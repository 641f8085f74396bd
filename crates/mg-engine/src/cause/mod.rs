//! Links faults to their causes.
//!
//! Pure functions propose links, each with its basis. One gate admits or refuses every one of them.
//! Candidates that explain damage through an admitted link are promoted, and one pass then picks
//! the links that the report shows, which have no cycle.

mod ended;
mod gate;
pub(crate) mod leads;
mod link;
mod operator_order;
mod planned;
mod promote;
mod propose;
mod select;

pub(crate) use operator_order::{is_few_of_many_workers, layer};

use crate::context::Context;
use crate::episode::Fault;

/// Fills in the causes and the rivals of each fault.
pub(crate) fn link(context: &Context, faults: &mut [Fault]) {
    planned::treat_as_faults(context, faults);
    promote::excerpts(context, faults);
    let proposed = propose::all(context, faults);
    ended::end_with_causes(context, faults, &proposed);
    let (mut admitted, mut refused) = (Vec::new(), Vec::new());
    for link in proposed {
        match gate::admit(context, faults, &link) {
            Ok(()) => admitted.push(link),
            Err(refusal) => refused.push((link, refusal)),
        }
    }
    if context.promotes {
        promote::explanations(context, faults, &admitted);
    }
    select::choose(context, faults, admitted, refused);
    promote::held_up(context, faults);
    planned::label(context, faults);
}
