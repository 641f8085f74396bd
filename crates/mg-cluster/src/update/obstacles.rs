//! What stalls an update or puts it at risk, whether or not one is under way.

use std::time::Duration;

use mg_diagnosis::wording::counted;
use mg_index::{Node, Object};
use mg_sort::Order;

use super::concern::{Concern, Effect};
use super::pools::{Pool, daemon_note, is_changing_config, is_cordoned, is_degraded};
use crate::cluster::Cluster;

/// Operators pass through bad states during an update that goes well.
const BLIP: Duration = Duration::from_secs(5 * 60);

impl Cluster<'_> {
    /// The nodes, pools, operators, budgets and alerts that an update would run into.
    pub fn update_obstacles(&self) -> Vec<Concern> {
        let of = |kind| self.objects.of(kind).iter();
        let mut nodes: Vec<Node> = self.nodes().collect();
        nodes.order_by_key(|&node| !is_degraded(node));
        let mut all: Vec<_> = nodes.into_iter().filter_map(|n| self.node_obstacle(n)).collect();
        all.extend(self.pools().iter().flat_map(|pool| self.pool_obstacles(pool)).flatten());
        // One that the update has yet to pass is the likelier to hold it up.
        let mut operators: Vec<&Object> = of("ClusterOperator").collect();
        operators.order_by_key(|operator| self.is_at_target(operator));
        all.extend(operators.into_iter().filter_map(|operator| self.operator_obstacle(operator)));
        all.extend(self.version.object.and_then(|version| {
            self.concern_if(
                Effect::Stalls,
                version,
                ("Failing", "True"),
                "ClusterVersion is failing",
            )
        }));
        // The only node of a cluster is never drained.
        if self.nodes().count() != 1 {
            all.extend(of("PodDisruptionBudget").filter_map(|own| self.budget_obstacle(own)));
        }
        all.extend(of("Alert").filter_map(|alert| self.alert_risk(alert)));
        all.order_by_key(|concern| concern.effect);
        all
    }

    fn node_obstacle(&self, node: Node) -> Option<Concern> {
        let stalls = |field, what: &str| {
            let text = format!("Node {} {what}", node.0.name);
            Some(self.concern(Effect::Stalls, node.0, field, text))
        };
        if is_degraded(node) {
            let reason = daemon_note(node, "reason");
            stalls(reason, &format!("is degraded: {}", reason.str()))
        } else if daemon_note(node, "state").str() == "Working" && is_changing_config(node) {
            // It is cordoned and reboots by design.
            None
        } else if let Some(ready) = node.0.condition("Ready").filter(|_| !node.is_ready()) {
            let lead = format!("Node {} is not Ready", node.0.name);
            self.concern_if(Effect::Stalls, node.0, ("Ready", ready.status()), &lead)
        } else if is_cordoned(node) && !is_changing_config(node) {
            stalls(node.0.get("spec.unschedulable"), "is cordoned, which its pool counts as down")
        } else if is_changing_config(node) && !daemon_note(node, "currentConfig").exists() {
            stalls(daemon_note(node, "desiredConfig"), "reports no current machine config")
        } else {
            None
        }
    }

    fn pool_obstacles(&self, pool: &Pool) -> [Option<Concern>; 2] {
        let (object, nodes) = (pool.object, pool.progress().nodes);
        let paused = (pool.is_paused() && nodes > 0).then(|| {
            let nodes = counted(nodes as usize, "node");
            let text =
                format!("Pool {} is paused, so its {nodes} will not be updated", object.name);
            self.concern(Effect::Stalls, object, object.get("spec.paused"), text)
        });
        // A pool only repeats what its degraded nodes say.
        let is_told = pool.nodes.iter().any(|&node| is_degraded(node));
        let lead = format!("Pool {} is degraded", object.name);
        let kinds = ["RenderDegraded", "NodeDegraded", "Degraded"];
        let degraded = kinds[..if is_told { 1 } else { 3 }]
            .iter()
            .find_map(|kind| self.concern_if(Effect::Stalls, object, (kind, "True"), &lead));
        [paused, degraded]
    }

    fn operator_obstacle(&self, operator: &Object) -> Option<Concern> {
        let states = [("Available", "False", "unavailable"), ("Degraded", "True", "degraded")];
        states.into_iter().find_map(|(kind, status, word)| {
            let since = operator.condition(kind)?.since();
            let is_blip = since.is_some_and(|since| self.end.since(since) < BLIP);
            let effect =
                if is_blip && self.version.updating { Effect::Risk } else { Effect::Stalls };
            let lead = format!("Operator {} is {word}", operator.name);
            self.concern_if(effect, operator, (kind, status), &lead)
        })
    }

    fn budget_obstacle(&self, budget: &Object) -> Option<Concern> {
        let allowed = budget.get("status.disruptionsAllowed");
        let count = |key| budget.get("status").get(key).as_u64().unwrap_or(0);
        let (pods, healthy) = (count("expectedPods"), count("currentHealthy"));
        if allowed.as_u64() != Some(0) || pods == 0 {
            return None;
        }
        // The platform's own budgets are used up during each of its rollouts, and then recover.
        let is_passing = healthy < pods && count("desiredHealthy") < pods;
        let effect = match is_passing && self.is_platform(&budget.namespace) {
            true => Effect::Risk,
            false => Effect::Stalls,
        };
        let text = format!(
            "PodDisruptionBudget {}/{} allows no disruption, so a drain waits: {healthy} of {} \
             healthy, and it must keep {}",
            budget.namespace,
            budget.name,
            counted(pods as usize, "pod"),
            count("desiredHealthy"),
        );
        Some(self.concern(effect, budget, allowed, text))
    }

    fn alert_risk(&self, alert: &Object) -> Option<Concern> {
        let (name, level) = (alert.get("labels.alertname"), alert.get("labels.severity").str());
        // That one fires on every cluster whose alerts go nowhere.
        if alert.get("state").str() != "firing"
            || !matches!(level, "warning" | "critical")
            || name.str() == "AlertmanagerReceiversNotConfigured"
        {
            return None;
        }
        let labels = ["namespace", "poddisruptionbudget", "name", "node"];
        let about = labels.iter().filter_map(|key| alert.get("labels").get(key).as_str());
        let about = std::iter::once(level).chain(about).collect::<Vec<_>>().join(", ");
        let texts = ["summary", "description", "message"];
        let said = texts.iter().find_map(|key| alert.get("annotations").get(key).as_str());
        let said = said.map(|said| format!(": {said}")).unwrap_or_default();
        let text = format!("Alert {} is firing ({about}){said}", name.str());
        Some(self.concern(Effect::Risk, alert, name, text))
    }
}
