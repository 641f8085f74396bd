//! What makes a cluster refuse an update.

use mg_index::Object;
use mg_yaml::{Filter, Limits};

use super::concern::{Concern, Effect};
use super::release::Release;
use crate::cluster::Cluster;

const NOT_UPGRADEABLE: (&str, &str) = ("Upgradeable", "False");

impl Cluster<'_> {
    /// What blocks an update to `target`, or else to the next minor version.
    pub fn update_blockers(&self, target: Option<Release>) -> Vec<Concern> {
        let running = Release::parse(self.version.target);
        let operators = self.objects.of("ClusterOperator").iter().filter_map(|operator| {
            let lead = format!("Operator {} says Upgradeable=False", operator.name);
            self.concern_if(Effect::BlocksMinor, operator, NOT_UPGRADEABLE, &lead)
        });
        let operators: Vec<Concern> = operators.collect();
        let gates = running.map(|running| self.open_gates(running)).unwrap_or_default();
        let overrides = self.overrides();
        // The ClusterVersion repeats the others. It is all that there is when they were not collected.
        let own = self.version.object.and_then(|version| {
            let condition = version.condition("Upgradeable")?;
            let is_repeat = match condition.reason() {
                "AdminAckRequired" => !gates.is_empty(),
                "ClusterVersionOverridesSet" => overrides.is_some(),
                _ => !operators.is_empty() && condition.message().starts_with("Cluster operator "),
            };
            let lead = "ClusterVersion says Upgradeable=False";
            self.concern_if(Effect::BlocksMinor, version, NOT_UPGRADEABLE, lead)
                .filter(|_| !is_repeat)
        });
        let next = running.map(Release::next_minor).max(target);
        let add_ons = self.objects.of("ClusterServiceVersion").iter();
        let add_ons = add_ons.filter_map(|add_on| self.add_on_limit(add_on, next?));
        let always = self.refused_release().into_iter().chain(overrides);
        always.chain(own).chain(gates).chain(operators).chain(add_ons).collect()
    }

    pub(super) fn refused_release(&self) -> Option<Concern> {
        let lead = "The release that was asked for is not accepted";
        self.concern_if(Effect::Blocks, self.version.object?, ("ReleaseAccepted", "False"), lead)
    }

    fn overrides(&self) -> Option<Concern> {
        let version = self.version.object?;
        let mut overrides = version.get("spec.overrides").items();
        let unmanaged = overrides.find(|own| own.get("unmanaged").as_bool() == Some(true))?;
        let (kind, name) = (unmanaged.get("kind").str(), unmanaged.get("name").str());
        let text = format!("ClusterVersion has overrides: {kind} {name} is unmanaged");
        Some(self.concern(Effect::Blocks, version, unmanaged, text))
    }

    /// A gate named `ack-4.12-...` holds on 4.12 until `admin-acks` has the same key as "true".
    fn open_gates(&self, running: Release) -> Vec<Concern> {
        let find = |namespace, name| self.objects.find("ConfigMap", namespace, name);
        let (Some(gates), Some(acks)) = (
            find("openshift-config-managed", "admin-gates"),
            find("openshift-config", "admin-acks"),
        ) else {
            return Vec::new();
        };
        let prefix = format!("ack-{}.{}-", running.minor.0, running.minor.1);
        let is_open =
            |key: &str| key.starts_with(&prefix) && acks.get("data").get(key).str() != "true";
        let open = gates.get("data").entries().filter(|(key, _)| is_open(key));
        open.map(|(key, why)| {
            let text = format!(
                "ConfigMap openshift-config/admin-acks lacks the acknowledgement {key}: {}",
                why.str()
            );
            self.concern(Effect::BlocksMinor, gates, why, text)
        })
        .collect()
    }

    /// An add-on states the last OpenShift that it supports in JSON inside an annotation.
    fn add_on_limit(&self, add_on: &Object, next: Release) -> Option<Concern> {
        if add_on.get("status.reason").str() == "Copied" {
            return None;
        }
        ["operatorframework.io/properties", "olm.properties"].iter().find_map(|key| {
            let note = add_on.get("metadata.annotations").get(key);
            let parsed = mg_yaml::parse(note.str().as_bytes(), &Filter::all(), &Limits::default());
            let root = parsed.documents.first()?.root();
            let mut properties = root.items().chain(root.get("properties").items());
            let limit =
                properties.find(|own| own.get("type").str() == "olm.maxOpenShiftVersion")?;
            let limit = limit.get("value").str().trim_matches('"');
            let (namespace, name) = (&add_on.namespace, &add_on.name);
            let text = format!("Add-on {namespace}/{name} supports OpenShift only up to {limit}");
            (Release::parse(limit)?.minor < next.minor)
                .then(|| self.concern(Effect::BlocksMinor, add_on, note, text))
        })
    }
}
