//! The cluster as it stood at the time of the gather.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What kind of cluster was diagnosed. Text that is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Cluster {
    /// The ClusterVersion's cluster id.
    pub id: String,
    /// The infrastructure name.
    pub name: String,
    /// The OpenShift version that it runs, or is being installed or updated to.
    pub version: String,
    /// Such as "installing for 52m" or "updating from 4.17.3 for 2h"; empty when settled.
    pub progress: String,
    /// Such as `AWS`, `Azure` or `None`.
    pub platform: String,
    /// The end of the gather, or else the latest time in the input.
    #[schemars(with = "Option<String>")]
    pub gathered_at: Option<Timestamp>,
    /// True when nothing in the input states a year. Times then carry the year 1972 or 1971.
    pub year_unknown: bool,
    /// All Node objects.
    pub nodes: NodeCount,
    /// Control-plane nodes.
    pub control_plane: NodeCount,
    /// Nodes that only have a vote in etcd, beside two control-plane nodes.
    #[serde(default)]
    pub arbiters: NodeCount,
    /// The other nodes. The total counts workers that were asked for and never joined.
    pub workers: NodeCount,
}

/// How many nodes there are, and how many of them are Ready.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct NodeCount {
    /// All of them.
    pub total: u64,
    /// Those that are Ready.
    pub ready: u64,
}

/// The names that identify a cluster and its owner.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Names {
    /// The cluster's name and its infrastructure name.
    pub cluster: Vec<String>,
    /// Cluster ids.
    pub ids: Vec<String>,
    /// The cluster's domain and its base domain.
    pub domains: Vec<String>,
    /// The names of nodes, Machines and hosts.
    pub hosts: Vec<String>,
    /// Cloud account, subscription, tenant and project ids, and resource groups.
    pub accounts: Vec<String>,
    /// The folders of the inputs as they were given, where the diagnosis names them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub folders: Vec<String>,
}

/// Tables of the cluster's main objects.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Inventory {
    /// Every node.
    pub nodes: Vec<NodeRow>,
    /// Every cluster operator.
    pub operators: Vec<OperatorRow>,
    /// Every Machine.
    pub machines: Vec<MachineRow>,
    /// Unhealthy pods, platform pods first, at most 500.
    pub pods: Vec<PodRow>,
    /// How many pods are unhealthy in all.
    pub unhealthy_pods: u64,
}

/// A node.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct NodeRow {
    /// Its name.
    pub name: String,
    /// Whether it is Ready.
    pub healthy: bool,
    /// As `oc get nodes` shows it.
    pub status: String,
    /// Its roles, joined by commas.
    pub roles: String,
    /// The kubelet's version.
    pub version: String,
    /// Its internal address.
    pub address: String,
}

/// A cluster operator.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OperatorRow {
    /// Its name.
    pub name: String,
    /// Whether it is available and not degraded.
    pub healthy: bool,
    /// The version that it reports.
    pub version: String,
    /// The status of its Available condition.
    pub available: String,
    /// The status of its Progressing condition.
    pub progressing: String,
    /// The status of its Degraded condition.
    pub degraded: String,
    /// The message of its worst condition.
    pub message: String,
}

/// A Machine.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct MachineRow {
    /// Its name.
    pub name: String,
    /// Whether it is Running.
    pub healthy: bool,
    /// Its phase.
    pub phase: String,
    /// The node that it became.
    pub node: String,
    /// Its error message.
    pub message: String,
}

/// An unhealthy pod.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PodRow {
    /// Its namespace.
    pub namespace: String,
    /// Its name.
    pub name: String,
    /// As `oc get pods` shows it.
    pub status: String,
    /// Ready containers over all containers.
    pub ready: String,
    /// Restarts of its containers.
    pub restarts: u64,
    /// Its node.
    pub node: String,
}
