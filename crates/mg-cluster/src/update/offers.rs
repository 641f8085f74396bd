//! The releases that the update service offers a cluster.

use std::cmp::Reverse;

use mg_index::Condition;
use mg_sort::Order;
use mg_yaml::Value;
use serde::Serialize;

use super::release::Release;
use crate::citation::Citation;
use crate::cluster::Cluster;

/// A release that the cluster can be updated to.
#[derive(Clone, Debug, Serialize)]
pub struct Offer {
    /// Its version.
    pub version: String,
    /// False if one of its risks applies to the cluster, or could not be evaluated.
    pub recommended: bool,
    /// The risks that the update service declares for it.
    pub risks: Vec<OfferedRisk>,
    /// Where the ClusterVersion lists it.
    #[serde(flatten)]
    pub citation: Citation,
}

/// A risk of a conditional update, as the cluster itself evaluated it.
#[derive(Clone, Debug, Serialize)]
pub struct OfferedRisk {
    /// Its name.
    pub name: String,
    /// What goes wrong.
    pub message: String,
    /// Where to read more.
    pub url: String,
    /// Whether it applies to the cluster, if that is known.
    pub applies: Option<bool>,
}

impl Cluster<'_> {
    /// The offers, the newest first.
    pub fn update_offers(&self) -> Vec<Offer> {
        let Some(object) = self.version.object else { return Vec::new() };
        let offer = |version: Value, recommended, risks| Offer {
            version: version.str().to_owned(),
            recommended,
            risks,
            citation: self.cite(object, version),
        };
        let conditional = object.get("status.conditionalUpdates").items().map(|update| {
            let mut conditions = update.get("conditions").items().map(Condition);
            let verdict = conditions.find(|condition| condition.kind() == "Recommended");
            let risks = update.get("risks").items().map(|own| risk(own, verdict)).collect();
            let recommended = verdict.is_some_and(|verdict| verdict.status() == "True");
            offer(update.path("release.version"), recommended, risks)
        });
        let plain = object.get("status.availableUpdates").items();
        let plain = plain.map(|update| offer(update.get("version"), true, Vec::new()));
        // A conditional update whose risks do not apply is in both lists.
        let mut all: Vec<Offer> = conditional.chain(plain).collect();
        all.order_by_cached_key(|own| Reverse((Release::parse(&own.version), own.version.clone())));
        all.dedup_by(|a, b| a.version == b.version);
        all
    }
}

/// The condition is about all the risks together, and its message links to those that count.
fn risk(risk: Value, verdict: Option<Condition>) -> OfferedRisk {
    let text = |key| risk.get(key).str().to_owned();
    let (name, url) = (text("name"), text("url"));
    let applies = verdict.and_then(|verdict| {
        let is_named = verdict.reason() == name
            || verdict.message().split_whitespace().any(|word| word == url);
        match verdict.status() {
            "True" => Some(false),
            "False" => Some(is_named),
            _ => None,
        }
    });
    OfferedRisk { name, message: text("message"), url, applies }
}
