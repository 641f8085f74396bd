//! Machine config pools, their nodes, and how far each node is in a rollout.

use mg_diagnosis::PoolProgress;
use mg_index::{Node, Object};
use mg_logs::Time;
use mg_sort::Order;
use mg_yaml::Value;

use crate::cluster::Cluster;
use crate::selector::LabelSelector;

/// A machine config pool with its nodes.
#[derive(Clone, Debug)]
pub(super) struct Pool<'a> {
    /// The MachineConfigPool.
    pub object: &'a Object,
    /// Its nodes, by name.
    pub nodes: Vec<Node<'a>>,
    /// Whether the config that it rolls out is the target version's. The machine config operator
    /// is the last to be updated, and until then a pool is content with the old version.
    has_new_config: bool,
}

/// How far a node is in an update.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NodeStep {
    /// Its turn has not come.
    Pending,
    /// Its pods are being evicted.
    Draining,
    /// It writes the new config, or reboots into it.
    Updating,
    /// It runs the new config.
    Updated,
}

/// One of the annotations in which the machine config daemon keeps a node's state.
pub(crate) fn daemon_note<'a>(node: Node<'a>, key: &str) -> Value<'a> {
    node.0.get("metadata.annotations").get(&format!("machineconfiguration.openshift.io/{key}"))
}

pub(super) fn is_degraded(node: Node) -> bool {
    matches!(daemon_note(node, "state").str(), "Degraded" | "Unreconcilable")
}

pub(super) fn is_cordoned(node: Node) -> bool {
    node.0.get("spec.unschedulable").as_bool() == Some(true)
}

/// Whether the daemon has been given a config that it has not finished applying.
pub(crate) fn is_changing_config(node: Node) -> bool {
    daemon_note(node, "currentConfig").str() != daemon_note(node, "desiredConfig").str()
}

/// Only so many of a pool's nodes may be unavailable, so each that is holds up the others.
fn is_available(node: Node) -> bool {
    node.is_ready() && !is_cordoned(node) && !is_changing_config(node) && !is_degraded(node)
}

impl<'a> Pool<'a> {
    /// Whether it is paused.
    pub(super) fn is_paused(&self) -> bool {
        self.object.get("spec.paused").as_bool() == Some(true)
    }

    /// How far one of its nodes is.
    pub(super) fn step_of(&self, node: Node) -> NodeStep {
        let note = |key| daemon_note(node, key).str();
        let wanted = self.object.get("spec.configuration.name").str();
        let awaits_drain = note("desiredDrain").starts_with("drain")
            && note("desiredDrain") != note("lastAppliedDrain");
        if !self.has_new_config || note("currentConfig").is_empty() {
            NodeStep::Pending
        } else if note("currentConfig") == wanted {
            NodeStep::Updated
        } else if note("desiredConfig") != wanted {
            NodeStep::Pending
        } else if awaits_drain || note("state") == "Done" {
            NodeStep::Draining
        } else {
            NodeStep::Updating
        }
    }

    /// Its counts. Without its Nodes, they are those that the pool itself reports.
    pub(super) fn progress(&self) -> PoolProgress {
        let (name, paused) = (self.object.name.to_string(), self.is_paused());
        if self.nodes.is_empty() {
            let count = |key| self.object.get("status").get(key).as_u64().unwrap_or(0);
            return PoolProgress {
                name,
                paused,
                nodes: count("machineCount"),
                updated: if self.has_new_config { count("updatedMachineCount") } else { 0 },
                available: count("machineCount").saturating_sub(count("unavailableMachineCount")),
                degraded: count("degradedMachineCount"),
                ..PoolProgress::default()
            };
        }
        let count = |wanted: &dyn Fn(Node) -> bool| {
            self.nodes.iter().filter(|&&node| wanted(node)).count() as u64
        };
        let is_busy =
            |node: Node| matches!(self.step_of(node), NodeStep::Draining | NodeStep::Updating);
        PoolProgress {
            name,
            paused,
            nodes: self.nodes.len() as u64,
            updated: count(&|node| self.step_of(node) == NodeStep::Updated),
            available: count(&is_available),
            progressing: count(&|node| is_busy(node) && !is_degraded(node)),
            draining: count(&|node| self.step_of(node) == NodeStep::Draining),
            degraded: count(&is_degraded),
        }
    }

    /// Since when some of its nodes have lacked its config.
    pub(super) fn outdated_since(&self) -> Option<Time> {
        self.object.condition("Updated").filter(|updated| updated.status() == "False")?.since()
    }
}

impl<'a> Cluster<'a> {
    /// The pools, in the order in which they claim a node: master, the custom ones, worker.
    pub(super) fn pools(&self) -> Vec<Pool<'a>> {
        let mut objects: Vec<&Object> = self.objects.of("MachineConfigPool").iter().collect();
        objects.order_by_key(|pool| (&*pool.name != "master", &*pool.name == "worker"));
        let is_managed = |node: &Node| node.0.label("kubernetes.io/os") != Some("windows");
        let mut unclaimed: Vec<Node> = self.nodes().filter(is_managed).collect();
        let pool = |object: &'a Object| {
            let selector = LabelSelector::stored(object.get("spec.nodeSelector"));
            let claims = |node: &mut Node| !selector.is_empty() && selector.selects(node.0);
            let nodes = unclaimed.extract_if(.., claims).collect();
            Pool { object, nodes, has_new_config: self.has_new_config(object) }
        };
        objects.into_iter().map(pool).collect()
    }

    fn has_new_config(&self, pool: &Object) -> bool {
        let operator = self.objects.find("ClusterOperator", "", "machine-config");
        if !self.version.updating || operator.is_some_and(|own| self.is_at_target(own)) {
            return true;
        }
        let progressing = operator.and_then(|operator| operator.condition("Progressing"));
        let began = match progressing {
            Some(progressing) if progressing.status() != "True" => return false,
            Some(progressing) => progressing.since().max(self.version.started),
            None => self.version.started,
        };
        pool.condition("Updated").is_some_and(|updated| updated.since() >= began)
    }

    /// Whether a cluster operator reports the version that is being rolled out.
    pub(super) fn is_at_target(&self, operator: &Object) -> bool {
        operator.get("status.versions").items().any(|version| {
            version.get("name").str() == "operator"
                && version.get("version").str() == self.version.target
        })
    }
}
