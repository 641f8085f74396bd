//! One thing that stands in the way of an update.

use mg_diagnosis::wording::safe;
use mg_index::{Condition, Object};
use mg_yaml::Value;
use serde::Serialize;

use crate::citation::Citation;
use crate::cluster::Cluster;

const LONGEST_MESSAGE: usize = 600;

/// What a concern does to an update, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    /// The cluster refuses every update.
    Blocks,
    /// The cluster refuses a new minor version, and still takes patch releases.
    BlocksMinor,
    /// An update begins and does not finish.
    Stalls,
    /// An update finishes, and something may break.
    Risk,
    /// It is the step that the update is taking now.
    InProgress,
}

/// One thing that stands in the way of an update.
#[derive(Clone, Debug, Serialize)]
pub struct Concern {
    /// What it does to the update.
    pub effect: Effect,
    /// What it is, with the name of its object.
    pub text: String,
    /// Where the input shows it.
    #[serde(flatten)]
    pub citation: Citation,
}

impl Cluster<'_> {
    pub(super) fn concern(
        &self,
        effect: Effect,
        object: &Object,
        field: Value,
        text: String,
    ) -> Concern {
        Concern { effect, text: safe(&text, LONGEST_MESSAGE), citation: self.cite(object, field) }
    }

    /// `lead` and the condition's reason and message, if an object has the condition in this status.
    pub(super) fn concern_if(
        &self,
        effect: Effect,
        object: &Object,
        (kind, status): (&str, &str),
        lead: &str,
    ) -> Option<Concern> {
        let condition = object.condition(kind).filter(|own| own.status() == status)?;
        Some(self.concern(effect, object, condition.quotable(), explained(lead, condition)))
    }
}

fn explained(lead: &str, condition: Condition) -> String {
    match (condition.reason(), condition.message().trim()) {
        ("", "") => lead.to_owned(),
        (only, "") | ("", only) => format!("{lead}: {only}"),
        (reason, message) => format!("{lead} ({reason}): {message}"),
    }
}
