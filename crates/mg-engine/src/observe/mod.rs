//! Finds observations in logs, events and objects.

pub(crate) mod excerpt;
pub(crate) mod logs;
pub(crate) mod messages;
pub(crate) mod objects;
pub(crate) mod statement;
pub(crate) mod subjects;
pub(crate) mod unknown;

use mg_rules::Purpose;

use crate::context::Context;
use crate::observation::Observation;

/// The observations of one rule, each with the index of its block.
#[derive(Default)]
pub(crate) struct RuleObservations {
    pub faults: Vec<(usize, Box<Observation>)>,
    pub recoveries: Vec<Observation>,
}

/// Observations in text, each with the index of the signature that matched.
pub(crate) type Observations = Vec<(usize, Box<Observation>)>;

/// A recovery is never quoted, and a large gather has very many.
fn slim(
    context: &Context,
    signature: usize,
    mut observation: Observation,
) -> (usize, Box<Observation>) {
    if matches!(context.library.purposes[signature], Purpose::Recovery { .. }) {
        observation.quotes = Vec::new();
    }
    observation.captures.shrink_to_fit();
    (signature, Box::new(observation))
}
