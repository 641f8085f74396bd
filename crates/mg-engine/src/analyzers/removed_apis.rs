//! Callers that a later release will break.

use mg_cluster::subject_of;

use super::analyzer::{Analyzer, Outcome, collected};
use crate::context::Context;
use crate::observation::{Observation, Presence, Quote};

pub(super) const IN_USE: Analyzer = Analyzer {
    kinds: &["APIRequestCount"],
    fields: &["last24h"],
    ..Analyzer::new("removed-api-callers", &["release", "callers"], in_use)
};

fn in_use(context: &Context) -> Outcome {
    collected(context, "APIRequestCount", "API request counts")?;
    let observations = context.removed_apis_in_use().into_iter().map(|api| {
        Observation::new(subject_of(api.object), Presence::since(None))
            .capture("release", api.removed_in.str())
            .capture("callers", api.callers_in_words())
            .quoting([Quote::of_value(api.object, api.removed_in, None)])
    });
    Ok(observations.collect())
}
