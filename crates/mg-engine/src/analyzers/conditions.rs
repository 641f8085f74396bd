//! Conditions that say that an object does not work, on objects of any kind.

use mg_cluster::{failing_conditions, subject_of};

use super::analyzer::{Analyzer, Outcome};
use crate::context::Context;
use crate::observation::Observation;
use crate::observe::messages::{current_state, quotes_of};
use crate::observe::statement::Statement;

pub(super) const FAILING: Analyzer =
    Analyzer { kinds: &["*"], ..Analyzer::new("failing-conditions", &["condition"], failing) };

fn failing(context: &Context) -> Outcome {
    let objects = context
        .objects
        .iter()
        .filter(|object| failing_conditions(object).next().is_some())
        .filter(|object| context.is_paste() || !context.has_operator_to_speak_for(object));
    let mut observations = Vec::new();
    for object in objects {
        for condition in failing_conditions(object) {
            let state = format!("{}={}", condition.kind(), condition.status());
            let note = format!("{state} {}", condition.reason());
            let quotes = quotes_of(context.library, object, &Statement::of_condition(condition));
            let observation =
                Observation::new(subject_of(object), current_state(object, condition.since()));
            let quotes = quotes.into_iter().map(|quote| quote.noted(note.trim_end()));
            observations.push(observation.capture("condition", state).quoting(quotes));
        }
    }
    Ok(observations)
}
