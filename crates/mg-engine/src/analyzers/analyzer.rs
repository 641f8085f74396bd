//! What all analyzers share.

use mg_index::{Object, Pod};

use crate::context::Context;
use crate::observation::Observation;

/// The observations, or the data that was lacking to look for any.
pub(crate) type Outcome = Result<Vec<Observation>, &'static str>;

pub(crate) struct Analyzer {
    /// As a rule's `analyzer` names it. Part of the rule format.
    pub name: &'static str,
    /// The kinds that it reads, besides those that are always read.
    pub kinds: &'static [&'static str],
    /// The bulky fields that it needs kept, by their last name.
    pub fields: &'static [&'static str],
    /// The captures that it offers to the rule's texts.
    pub captures: &'static [&'static str],
    pub run: fn(&Context) -> Outcome,
}

/// The objects of a kind, or `what` is lacking if the input does not say that there are none.
pub(super) fn collected<'a>(
    context: &Context<'a>,
    kind: &str,
    what: &'static str,
) -> Result<&'a [Object], &'static str> {
    context.objects.was_collected(kind, None).then(|| context.objects.of(kind)).ok_or(what)
}

/// Whether a pod has neither ended nor been asked to.
pub(super) fn is_live(pod: Pod) -> bool {
    !matches!(pod.phase(), "Succeeded" | "Failed") && pod.0.deleted().is_none()
}

impl Analyzer {
    /// An analyzer that needs no more than is always read.
    pub(super) const fn new(
        name: &'static str,
        captures: &'static [&'static str],
        run: fn(&Context) -> Outcome,
    ) -> Analyzer {
        Analyzer { name, kinds: &[], fields: &[], captures, run }
    }
}
